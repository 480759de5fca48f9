"""One key for texts that differ only in case, spacing or sentence punctuation."""

import hashlib
import re
import unicodedata
from functools import lru_cache

_PIECE = re.compile(r"\d+(?:[.,]\d+)*|(?<![\w.)])\.\d+|[^\W\d_]+|\.{3,}|\n|\S")
_PAUSES = frozenset(".,;?!:\n")
_IGNORED = frozenset('"«»“”„')
_APOSTROPHE = re.compile(r"(?<=[^\W\d_])['’ʼ`](?=[^\W\d_])")


@lru_cache(maxsize=64)
def fingerprint(text: str) -> str:
    """Hash a text, keeping whatever could change its mathematics: `1.5` is not `15`."""
    visible = text
    if not text.replace("\n", "").isprintable():
        visible = "".join(one for one in text if unicodedata.category(one) not in ("Cf", "Cs"))
    plain = _APOSTROPHE.sub("", unicodedata.normalize("NFC", visible).casefold())
    found = [piece for piece in _PIECE.finditer(plain) if piece[0] not in _IGNORED]
    pieces = [piece[0] for piece in found]
    kept: list[str] = []
    paused = False
    for index, piece in enumerate(pieces):
        before, following = kept[-1] if kept else " ", pieces[index + 1 : index + 3]
        if _is_operator(before, piece, following, paused):
            kept.append(piece)
        elif piece in _PAUSES or (
            piece.startswith("..") and not (before[-1].isdigit() or before in "+*")
        ):
            paused = True
        else:
            if paused and _would_join(before, piece, following):
                kept.append(";")
            kept.append(piece)
            paused = False
    return hashlib.sha256(" ".join(kept).encode()).hexdigest()[:32]


def _is_operator(before: str, piece: str, following: list[str], paused: bool) -> bool:
    """Tell a factorial's `!` and a division's `:` from punctuation."""
    if piece == "!":
        return _ends_operand(before) and not paused
    return piece == ":" and _ends_operand(before) and any(map(_starts_operand, following[:1]))


def _ends_operand(piece: str) -> bool:
    return (
        piece[-1].isdigit()
        or piece in ")!"
        or (len(piece) == 1 and piece.isalpha() and piece.isascii())
    )


def _starts_operand(piece: str) -> bool:
    return piece[0].isdigit() or piece in "(-" or (len(piece) == 1 and piece.isalpha())


def _would_join(before: str, piece: str, following: list[str]) -> bool:
    """Whether dropping the pause would make one number or one sum of two: `2, 500` or `5, -3`."""
    if not _ends_operand(before):
        return False
    is_group = before.isdigit() and len(before) <= 3 and len(piece) == 3 and piece.isdigit()
    return is_group or piece in "-−(" or (piece.isdigit() and following[:1] == ["/"])
