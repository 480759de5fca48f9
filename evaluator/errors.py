"""The one error that users are meant to read."""


class InputError(ValueError):
    """Bad input. The message is one sentence: the file, line or key at fault, and the fix."""
