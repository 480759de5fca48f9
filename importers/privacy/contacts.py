"""Find phones, e-mails, links, handles and card numbers, without touching sums."""

import re
from functools import partial

# A bare number counts as a phone only if it is a valid one here, and written like one.
REGIONS = ("UA", "GB", "US", "RU", "PL")

_DOMAINS = "com|org|net|edu|gov|info|io|me|ua|ru|uk|pl|de|app|dev|ly|gl|gg|be|us|co|link|site|tv"
_ADDRESS = re.compile(
    r"(?P<link>(?<![\w+.-])(?:(?:[a-z]{2,10}://|www\.)[^\s<>]*[^\s<>.,;:!?)»\"']"
    rf"|(?:[a-z0-9-]{{1,63}}\.){{1,4}}(?:{_DOMAINS})/[^\s<>]*[^\s<>.,;:!?)»\"']"
    r"|(?:[a-z0-9-]{1,63}\.){0,3}[a-z][a-z0-9-]{2,62}\.(?:com|org|net|edu|ua|ru|uk|io)\b(?![@.]\w)))"
    r"|(?P<email>(?<![\w.+'-])[\w.+'-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63})*\.[^\W\d_]{2,})"
    r"|(?P<handle>(?<![\w@])@[a-z_][\w.]{1,40}\w(?:#\d{4})?)"
    r"|(?P<file>(?<![\w.()@-])[\w()@-]{1,100}\.(?:jpe?g|png|heic|webp|pdf|docx?|xlsx?|mp4|opus|vcf)\b)"
    r"|(?P<card>\b[A-Z]{2}\d{2}(?: ?[A-Z]{4})?(?: ?\d){14,26}\b)",
    re.IGNORECASE,
)
_MAY_HOLD_ADDRESS = re.compile(r"@|://|\.[a-zA-Z]{2}|[A-Z]{2}\d\d")
_DIGITS = re.compile(r"(?<![\w+])\+?\(?\d(?:[ \u00a0\u202f().\u2011–-]{0,2}\d){6,22}(?!\w)")
_OPERATOR_BEFORE = re.compile(r"(?:[=*×·÷/^<>√+]|[\d)]\s?[:−-])\s?$|\d[,.]$")
_OPERATOR_AFTER = re.compile(r"\s?(?:[=*×·÷/^<>+]|[:−]\s?\d)")
_OPERAND_BEFORE = re.compile(r"[\d)] ?$")
_PHONE_WORD = re.compile(
    r"\b(?:phone|mobile|cell|call|ring (?:me|us|on)|text (?:me|us)|tel|whatsapp|viber"
    r"|(?:my|new|m[ou]m'?s?|dad'?s?) number|тел|телефон\w*|моб|мобіл\w+|мобил\w+|вайбер\w*"
    r"|(?:по|за|пере)?д?звон\w*|набер\w+|(?:мій|мой|нов|мамин)\w* номер|номер (?:мами|мамы))"
    r"\b\D{0,25}$",
    re.IGNORECASE,
)
_CARD_WORD = re.compile(
    r"\b(?:card|карт(?:[ауиые]|к[ауиі]|очку)|приват\w*|моно|монобанк\w*|сбер\w*)\b\D{0,25}$",
    re.IGNORECASE,
)
_MASKED_CARD = re.compile(r"\b\d{4}(?: ?\d\d)?(?: ?[*•]{2,8}){1,3} ?\d{4}\b(?<!\d\*\*\d{4})")
_RUN_TOGETHER = re.compile(r"[78]9\d{9}|8?0[3-9]\d{8}|[78]7[04-7]\d{8}")  # RU, UA and KZ mobiles
_CARD_GROUPS = re.compile(r"\d{4}([ -])\d{4}\1\d{4}\1\d{4}")
_LOCAL_GROUPS = re.compile(r"\(?0\d{2,4}\)?(?:[ .-]{0,2}\d){6,8}|\(\d{3}\) ?\d{3}[ -]\d{2}-?\d{2}")
_DASHED_GROUPS = re.compile(r"(?:[178][ -])?\(?\d{3}\)?[ .-]\d{3}[.-](?:\d{4}|\d\d-\d\d)")
_PHONE_AFTER_ANSWER = re.compile(  # "x=5. 067 123 45 67" is one run of digits
    r"(?<= )(?:\(?0[3-9]\d(?:[ ().-]{0,2}\d){7,8}|8[ (-]{0,2}9\d\d[ )-]{0,2}\d{3}(?:[ -]?\d\d){2})$"
)
_DATE = re.compile(r"\d\d[.-]\d\d[.-](?:19|20)\d\d\b")
_TAIL = 9  # digits that a phone keeps with or without its country code


def phone_tail(text: str) -> str | None:
    """What identifies the phone that `text` consists of, if it does."""
    if not _DIGITS.fullmatch(text.strip()):
        return None
    return re.sub(r"\D", "", text)[-_TAIL:]


def hide_contacts(text: str, known_phones: set[str], statement: str = "") -> str:
    """Replace phones, addresses, links and cards by placeholders.

    A number that the problem's `statement` gives is mathematics, whatever it looks like.
    """
    hide_number = partial(_hide_number, known_phones, statement)
    if _MAY_HOLD_ADDRESS.search(text):
        text = _ADDRESS.sub(lambda match: f"[{match.lastgroup}]", text)
    if "**" in text or "••" in text:
        text = _MASKED_CARD.sub("[card]", text)
    return _DIGITS.sub(hide_number, text)


def _hide_number(known_phones: set[str], statement: str, match: re.Match[str]) -> str:
    number, text = match[0], match.string
    digits = re.sub(r"\D", "", number)
    before = text[max(0, match.start() - 40) : match.start()]
    if digits[-_TAIL:] in known_phones:
        return "[phone]"
    if _OPERATOR_AFTER.match(text, match.end()):
        return number
    if _OPERATOR_BEFORE.search(before):
        return _PHONE_AFTER_ANSWER.sub("[phone]", number)
    if len(digits) >= 13 and _CARD_WORD.search(before):
        return "[card]"
    if _DATE.match(number):
        return number
    if _PHONE_WORD.search(before):
        return "[phone]"
    if number == digits and digits[0] != "0" and digits in statement:
        return number
    if len(digits) == 16 and _is_card(number, digits):
        return "[card]"
    return (
        "[phone]"
        if _is_phone(number, digits, before)
        else _PHONE_AFTER_ANSWER.sub("[phone]", number)
    )


def _is_card(number: str, digits: str) -> bool:
    """Whether these digits may be a bank card's.

    People mistype cards, so the check digit cannot rule one out.
    """
    if digits[0] in "45" and number == digits and len(set(digits)) > 4:
        return True
    return digits[0] in "2456" and bool(_CARD_GROUPS.fullmatch(number) or _passes_luhn(digits))


def _is_phone(number: str, digits: str, before: str) -> bool:
    if number.startswith("+"):
        return len(digits) >= 10 and (not _OPERAND_BEFORE.search(before) or _is_valid(number))
    if digits == "0123456789" or len(digits) < 10:
        return False
    if any(shape.fullmatch(number) for shape in (_LOCAL_GROUPS, _DASHED_GROUPS, _RUN_TOGETHER)):
        return True
    if digits.startswith("00") and digits[2] != "0":
        return _is_valid(f"+{digits[2:]}") or len(re.findall(r"\d+", number)) in (2, 3)
    # "380671234567" and "8 916 123 45 67" are phones; "9876543210" and "2 125 551 234" are not.
    groups = re.findall(r"\d+", number)
    is_thousands = len(groups[0]) <= 3 and all(len(group) == 3 for group in groups[1:])
    if digits.startswith("380") and len(digits) == 12:
        return _is_valid(f"+{digits}")
    return 1 < len(groups) <= 5 and not is_thousands and len(groups[1]) > 2 and _is_valid(number)


def _is_valid(number: str) -> bool:
    import phonenumbers  # slow to load, and most chats never need it

    for region in REGIONS:
        try:
            if phonenumbers.is_valid_number(phonenumbers.parse(number, region)):
                return True
        except phonenumbers.NumberParseException:
            continue
    return False


def _passes_luhn(digits: str) -> bool:
    doubled = (sum(divmod(2 * int(digit), 10)) for digit in digits[-2::-2])
    return (sum(doubled) + sum(map(int, digits[::-2]))) % 10 == 0
