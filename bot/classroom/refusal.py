"""Saying no to a person."""


class Refusal(Exception):
    """Ends a handler, undoes its transaction, and shows the person the text named `key`."""

    def __init__(self, key: str, /, **values: str | float) -> None:
        super().__init__(key)
        self.key = key
        self.values = values
