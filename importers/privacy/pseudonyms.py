"""Stable pseudonyms, keyed by a secret that stays with the teacher."""

import hmac
import os
import re
import secrets
import tempfile
from pathlib import Path

from platformdirs import user_data_path

from evaluator.errors import InputError

KEY_BYTES = 32
MIN_KEY_BYTES = 16
DIGITS = 6
PSEUDONYM = re.compile(rf"\bP-[0-9a-f]{{{DIGITS},}}\b")


def default_key_path() -> Path:
    return user_data_path("mathmark") / "pseudonym.key"


def load_key(path: Path | None = None) -> bytes:
    """Read the secret, making it on first use. The key is the file's bytes, less outer space."""
    path = (path or default_key_path()).expanduser()
    try:
        if not path.exists():
            _make_key(path)
        with path.open("rb") as file:
            key = file.read(4096).removeprefix(b"\xef\xbb\xbf").strip()
    except OSError as error:
        raise InputError(
            f"Cannot use the key file {path} ({error.strerror}); name another with --key-file."
        ) from error
    if len(key) < MIN_KEY_BYTES:
        raise InputError(
            f"The key file {path} holds fewer than {MIN_KEY_BYTES} characters, so its pseudonyms "
            "could be guessed; restore it, or delete it to have a new one made."
        )
    return key


def _make_key(path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.NamedTemporaryFile("w", dir=path.parent, delete=False) as file:  # mode 0600
        file.write(secrets.token_hex(KEY_BYTES) + "\n")
        file.flush()
        os.fsync(file.fileno())
    draft = Path(file.name)
    try:
        # Unlike a rename, a link cannot replace the key that another run has just made.
        os.link(draft, path)
    except FileExistsError:
        pass
    except OSError:  # a memory stick has no links
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


class Pseudonyms:
    """Gives each identity its own pseudonym; the second to want one gets a longer one."""

    def __init__(self, key: bytes) -> None:
        self._key = key
        self._given: dict[str, str] = {}
        self._taken: set[str] = set()

    def of(self, identity: str) -> str:
        if identity not in self._given:
            digest = hmac.new(self._key, identity.encode(errors="replace"), "sha256").hexdigest()
            choices = (f"P-{digest[:length]}" for length in range(DIGITS, len(digest) + 1, 2))
            self._given[identity] = next(name for name in choices if name not in self._taken)
            self._taken.add(self._given[identity])
        return self._given[identity]
