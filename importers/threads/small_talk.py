"""Take the greetings, praise and announcements around a problem out of its statement."""

import re

from importers.threads.headings import MessagePart
from importers.threads.tasks import FORMULA
from importers.vocabulary import Scan, ThreadCue, Vocabulary

_OPENING = re.compile(r"[^.!?:\n]{2,70}[.!:\n]+(?!\d)[^\w\n(|√$-]*\s*(?=\S.{10})", re.DOTALL)
_ADDRESS = re.compile(r"[^.!?:,\n]{2,30}, *(?=\S.{10})")
_CLOSING = re.compile(r"(?<=[.!?\n])\s*[^\W\d][^.!?\n]{2,50}[.!]*[^\w?]*$")
_CLASS_NAME = re.compile(r"\b\d{1,2}(?:-?[A-ZА-ЯІЄ]|-[^\W\d]{1,2})\b")
_NUMBERED = re.compile(r"(?:[^\W\d]{1,5} ){0,3}[№#]?(\d{1,2})[*⭐]?(?:[,.:!)]| [-–—] )")
_SOCIAL = frozenset(
    {ThreadCue.SALUTATION, ThreadCue.PRAISE, ThreadCue.CORRECT, ThreadCue.THANKS, ThreadCue.CREDIT}
)
_MOST_SENTENCES = 4
_MOST_OTHER_WORDS = 3
_LONGEST_ANNOUNCEMENT = 41


def without_small_talk(text: str, vocabulary: Vocabulary) -> MessagePart:
    """Peel off sentences such as "Good morning 6C!" and "Сьома.", keeping any problem's number."""
    number = None
    for _ in range(_MOST_SENTENCES):
        leads = filter(None, (_OPENING.match(text), _ADDRESS.match(text)))
        lead = next((each for each in leads if _is_lead_in(vocabulary.scan(each[0]))), None)
        if lead is None:
            break
        number = _number_in(vocabulary.scan(lead[0])) or number
        text = text[lead.end() :]
    closing = _CLOSING.search(text, max(len(text) - 80, 0))
    if closing and "?" in text and _is_social(vocabulary.scan(closing[0].strip())):
        text = text[: closing.start()].rstrip()
    return MessagePart(number, text)


def is_heading(cues: frozenset[ThreadCue]) -> bool:
    """Whether a phrase is a word such as "problem", which may both head and name one."""
    return ThreadCue.MARKER in cues and ThreadCue.ABOUT in cues


def _is_lead_in(scan: Scan) -> bool:
    if scan.cues & {ThreadCue.TASK, ThreadCue.ASKS} or FORMULA.search(
        _CLASS_NAME.sub("", scan.text)
    ):
        return False
    if scan.text.rstrip().endswith(","):  # only a greeting may end there: "Hi all, what is …"
        return _is_social(scan) and not _other_words(scan)
    announces = ThreadCue.ANNOUNCE in scan.cues or any(is_heading(p.cues) for p in scan.phrases)
    number = _number_in(scan)
    is_brief = len(scan.text.strip()) <= _LONGEST_ANNOUNCEMENT
    heads = is_brief and (announces or number is not None) and set(_givens(scan)) <= {str(number)}
    return heads or _is_social(scan)


def _is_social(scan: Scan) -> bool:
    """Whether it greets, thanks or praises, and tells nothing that a story might need."""
    opening = [phrase for phrase in scan.phrases if phrase.cues & _SOCIAL and phrase.start < 2]
    if (
        not opening
        or _givens(scan)
        or scan.cues & {ThreadCue.TASK, ThreadCue.ASKS, ThreadCue.MATHS, ThreadCue.ORDER}
    ):
        return False
    # One word such as "now" or "next" also opens a story's own sentences.
    is_phrase = any(phrase.end - phrase.start > 1 for phrase in opening)
    return _other_words(scan) <= (_MOST_OTHER_WORDS if is_phrase else 0)


def _other_words(scan: Scan) -> int:
    """Count the words that are no name, and in no listed phrase."""
    known = {at for phrase in scan.phrases for at in range(phrase.start, phrase.end)}
    return sum(
        token.islower() and len(token) > 2 and at not in known
        for at, token in enumerate(scan.tokens)
    )


def _givens(scan: Scan) -> list[str]:
    """List the numbers that name no class."""
    classes = re.findall(r"\d+", " ".join(_CLASS_NAME.findall(scan.text)))
    return [
        word
        for at, word in enumerate(scan.words)
        if word[0].isdigit() and word not in classes
        if not (scan.has_at(at - 1, ThreadCue.CLASS) or scan.has_at(at + 1, ThreadCue.CLASS))
    ]


def _number_in(scan: Scan) -> int | None:
    """Find the number in "Третя, поки є час." or in "І ще 4*, для охочих."."""
    for phrase in scan.phrases:
        closes = not any(word.isalnum() for word in scan.words[phrase.end : phrase.end + 1])
        is_named = closes or scan.has_at(phrase.end, ThreadCue.ABOUT)
        if phrase.ordinal and (len(scan.words) < 4 or (phrase.start < 3 and is_named)):
            return phrase.ordinal
    found = _NUMBERED.match(scan.text)
    sets_work = scan.cues & {ThreadCue.ANNOUNCE, ThreadCue.MARKER} or "*" in scan.text
    return int(found[1]) if found and sets_work and found[1] in _givens(scan) else None
