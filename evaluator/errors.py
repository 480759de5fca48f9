"""The one error that users are meant to read, and advice that several of them give."""


class InputError(ValueError):
    """Bad input. The message is one sentence: the file, line or key at fault, and the fix."""


def how_to_install(extra: str) -> str:
    # Without -e the code is copied, and a later `git pull` upgrades nothing.
    return f"run in Mathmark's folder: .venv/bin/pip install -c constraints.txt -e '.[{extra}]'"
