"""Words that their writer crossed out are not read: "~~Wrong~~ correct" says correct."""

import re

# A tilde also means "about", as in "~5 or ~6", but then a space comes before the second.
_SINGLE = re.compile(r"(?<![\w~])~(?=[^\s~])[^~\n]{0,500}[^\s~=(]~(?![\w~]) ?")
_DOUBLE = re.compile(r"~~[^~]{1,2000}~~ ?")


def without_struck(text: str, *, double: bool = False) -> str:
    """Remove crossed-out text.

    Discord crosses out between double tildes; WhatsApp and Slack between single.
    """
    if "~" not in text:
        return text
    return (_DOUBLE if double else _SINGLE).sub("", text).strip()
