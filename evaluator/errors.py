"""The one error that users are meant to read, and advice that several of them give."""

import sys
from pathlib import Path


class InputError(ValueError):
    """Bad input. The message is one sentence: the file, line or key at fault, and the fix."""


def how_to_install(extra: str) -> str:
    """The command that adds an extra to this installation, as the end of a sentence."""
    if Path(sys.prefix, "uv-receipt.toml").exists():
        command = "uv tool install --reinstall --python 3.13 -c constraints.txt"
    else:
        # Without -e the code is copied, and a later `git pull` upgrades nothing.
        command = f"{sys.executable} -m pip install -c constraints.txt -e"
    return f'run in Mathmark\'s clone: {command} ".[{extra}]"'
