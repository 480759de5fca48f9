"""Keep text from being run as a formula when a CSV file is opened in a spreadsheet."""

import re

# Text that already has apostrophes before such a sign gets one more, so that reading can undo it.
_FORMULA = re.compile(r"'*(?:[\t\r]|\s*[=+\-@])")


def guard_cell(text: str) -> str:
    """Put an apostrophe before text that a spreadsheet would take for a formula."""
    return f"'{text}" if _FORMULA.match(text) else text


def unguard_cell(text: str) -> str:
    """Undo `guard_cell`."""
    return text[1:] if text.startswith("'") and _FORMULA.match(text) else text
