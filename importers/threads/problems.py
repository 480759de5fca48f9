"""Find the problems in a teacher's message."""

import re
from dataclasses import dataclass
from functools import cache

from importers.vocabulary import Cue, Phrase, Scan, Vocabulary, listed

MAX_STATEMENT_LENGTH = 4096
STORY_LENGTH = 70  # a question this long tells its own story; a shorter one may be a hint

FORMULA = re.compile(
    r"[\w)²³] ?[=<>≤≥≈] ?[-−(√]?\w"  # a relation
    r"|[\d)] ?[+*×·⋅÷/^−] ?[\d(a-zх]|[√²³]|\d[a-zх]\b"
)
_LEAD_IN = re.compile(r"[^\d.!?:\n]{3,40}[.!:\n]+\s*(?=\S.{10})")
_NUMBER = re.compile(r"\d+")
_VERDICTS = frozenset({Cue.CORRECT, Cue.INCORRECT, Cue.DISAGREE, Cue.AGREE, Cue.PRAISE, Cue.HINT})


@dataclass(frozen=True, slots=True)
class Piece:
    """A numbered part of a message, without its heading."""

    number: int | None
    text: str
    marked: bool = False  # headed "Q3" or "Задача 3", not merely "3)"


def _alternatives(cue: Cue) -> str:
    return "|".join(map(re.escape, sorted(listed(cue), key=len, reverse=True)))


@cache
def _heading() -> re.Pattern[str]:
    marker = rf"(?:{_alternatives(Cue.MARKER)})\.? ?[№#]? ?"
    return re.compile(
        rf"(?:^[^\w\n№#(]{{0,4}}|(?<=[.!?:] )|(?<=, )(?=№))(?:{marker}"
        r"(?P<marked>\d{1,4})(?![\d,.]\d)\b"
        r"(?:[*_]*(?: ?\([^()\n]{1,30}\))?[.:)]|[*_]* [-–—](?= ))?"
        r"|(?P<bare>\d{1,2})(?:\*?[.)](?!\d)|\ufe0f?\u20e3))[*_]*\s*",
        re.IGNORECASE | re.MULTILINE,
    )


@cache
def _key_line() -> re.Pattern[str]:
    answer, reference = _alternatives(Cue.ANSWER_LINE), _alternatives(Cue.REFERENCE_LINE)
    reference = "['’ʼ]?я".join(reference.split("я"))
    return re.compile(rf"^(?:(?P<answer>{answer})|{reference}) ?:\s*", re.IGNORECASE | re.MULTILINE)


def split_numbered(text: str) -> tuple[str, list[Piece]]:
    """The text before the first heading, and the numbered pieces."""
    headings = list(_heading().finditer(text))
    if any(heading["marked"] for heading in headings):
        headings = [heading for heading in headings if heading["marked"]]
    kept: list[re.Match[str]] = []
    for heading in headings:
        number = int(heading["marked"] or heading["bare"])
        if heading["marked"] or not kept or number > int(kept[-1]["bare"]):
            kept.append(heading)
    ends = [heading.start() for heading in kept[1:]] + [len(text)]
    pieces = [
        Piece(int(at["marked"] or at["bare"]), text[at.end() : end].strip(), bool(at["marked"]))
        for at, end in zip(kept, ends, strict=False)
    ]
    return (text[: kept[0].start()] if kept else text).strip(), pieces


def split_key(text: str) -> tuple[str, str | None, str | None]:
    """A statement, and the "Answer:" and "Solution:" lines under it."""
    lines = list(_key_line().finditer(text))
    ends = [line.start() for line in lines[1:]] + [len(text)]
    found = {
        bool(line["answer"]): text[line.end() : end].strip() or None
        for line, end in zip(lines, ends, strict=False)
    }
    return text[: lines[0].start()].strip() if lines else text, found.get(True), found.get(False)


def find_problems(scan: Scan, vocabulary: Vocabulary, *, marking: bool) -> tuple[str, list[Piece]]:
    """What precedes the problems, and the problems. `marking`: a solution awaits an answer."""
    text = scan.text
    if len(text) < 8:
        return text, []
    preamble, pieces = split_numbered(text)
    if pieces:
        lead = vocabulary.scan(preamble)
        if Cue.ASIDE in lead.cues and not lead.cues & {Cue.ANNOUNCE, Cue.TASK} and len(pieces) < 2:
            return text, []
        set_pieces = [p for p in pieces if _sets_task(vocabulary.scan(p.text), headed=p.marked)]
        if set_pieces and (pieces[0].marked or len(set_pieces) * 2 > len(pieces)):
            return preamble, [p for p in pieces if p in set_pieces or len(p.text) > STORY_LENGTH]
        if Cue.TASK in lead.cues and all(FORMULA.search(piece.text) for piece in pieces):
            order = preamble.splitlines()[-1]
            if len(order) < STORY_LENGTH and Cue.ASKS not in scan.cues:
                return "", [Piece(piece.number, f"{order} {piece.text}") for piece in pieces]
    announced = any(Cue.ANNOUNCE in p.cues or _is_heading(p.cues) for p in _opening(scan))
    if not _sets_task(scan, headed=False):
        return text, []
    if not announced:
        responds = any(p.cues & _VERDICTS and p.start == 0 for p in scan.phrases) or bool(
            scan.cues & {Cue.CORRECT, Cue.INCORRECT} and len(_NUMBER.findall(text)) < 2
        )
        is_brief = len(text) < STORY_LENGTH and Cue.TASK not in scan.cues
        if any(Cue.ASIDE in p.cues for p in _opening(scan)) or (marking and (responds or is_brief)):
            return text, []
    return "", [strip_lead_in(text, vocabulary)]


def strip_lead_in(text: str, vocabulary: Vocabulary) -> Piece:
    """Without an opening such as "Last one!" or "Сьома.", which is no part of the problem."""
    if lead := _LEAD_IN.match(text):
        scan = vocabulary.scan(lead[0])
        number = next((p.ordinal for p in scan.phrases if p.ordinal and len(scan.words) < 4), None)
        announces = Cue.ANNOUNCE in scan.cues or any(_is_heading(p.cues) for p in scan.phrases)
        if (number or announces) and not scan.cues & {Cue.TASK, Cue.ASKS}:
            return Piece(number, text[lead.end() :])
    return Piece(None, text)


def _is_heading(cues: frozenset[Cue]) -> bool:
    return Cue.MARKER in cues and Cue.ABOUT in cues


def _opening(scan: Scan) -> list[Phrase]:
    return [phrase for phrase in scan.phrases if phrase.start < 6]


def _sets_task(scan: Scan, *, headed: bool) -> bool:
    text = scan.text
    if len(text) > MAX_STATEMENT_LENGTH:
        return False
    numbers = len(_NUMBER.findall(text))
    if Cue.TASK in scan.cues:
        return headed or bool(numbers) or len(text) >= 35
    if "?" in text and Cue.ASKS in scan.cues:
        if Cue.ASIDE in scan.cues:
            return (headed or numbers >= 2) and len(text) >= STORY_LENGTH
        return (
            (headed and len(text) >= 15) or numbers >= 2 or len(text) >= STORY_LENGTH - 25 * numbers
        )
    if headed and "?" in text and len(text) >= 40 and Cue.ASIDE not in scan.cues:
        return True
    if not headed and text.endswith("?") and numbers >= 2 and len(text) > STORY_LENGTH:
        return not scan.cues & {Cue.ASIDE, Cue.CHATTER}
    if not headed or scan.cues & (_VERDICTS | {Cue.ASIDE, Cue.ANSWER}):
        return False
    return bool(FORMULA.search(text)) or (numbers > 0 and ("?" in text or len(text) > STORY_LENGTH))
