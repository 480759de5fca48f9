"""Find the problems in a teacher's message."""

import re
from dataclasses import replace
from functools import cache

from importers.threads.headings import (
    MessagePart,
    split_bulleted,
    split_labelled,
    split_numbered,
    split_paragraphs,
)
from importers.threads.small_talk import is_heading, without_small_talk
from importers.threads.tasks import (
    FORMULA,
    MAX_STATEMENT_LENGTH,
    STORY_LENGTH,
    VERDICT_CUES,
    sets_task,
)
from importers.vocabulary import CuePhrase, Scan, ThreadCue, Vocabulary, alternatives

_WORKED_OUT = re.compile(r"(?:[\W\d]+|[a-zх] ?)=.*", re.DOTALL)
_SOLVED = re.compile(r"(?:^|[,.:;\n]|\b[^\W\d]{2,}) ?[a-zх] ?= ?-?[\d.,/]+(?! ?[-+*/\w])")
_NUMBER = re.compile(r"\d+")


@cache
def _key_line() -> re.Pattern[str]:
    answer, reference = alternatives(ThreadCue.ANSWER_LINE), alternatives(ThreadCue.REFERENCE_LINE)
    reference = "['’ʼ]?я".join(reference.split("я"))
    return re.compile(rf"^(?:(?P<answer>{answer})|{reference}) ?:\s*", re.IGNORECASE | re.MULTILINE)


def split_key(text: str) -> tuple[str, str | None, str | None]:
    """A statement, and the "Answer:" and "Solution:" lines under it."""
    lines = list(_key_line().finditer(text))
    ends = [line.start() for line in lines[1:]] + [len(text)]
    found = {
        bool(line["answer"]): text[line.end() : end].strip() or None
        for line, end in zip(lines, ends, strict=False)
    }
    return text[: lines[0].start()].strip() if lines else text, found.get(True), found.get(False)


def find_problems(
    scan: Scan, vocabulary: Vocabulary, *, marking: bool
) -> tuple[str, list[MessagePart]]:
    """What precedes the problems, and the problems. `marking`: a solution awaits an answer."""
    text = scan.text
    if len(text) < 8 or not (ThreadCue.TASK in scan.cues or "?" in text or _NUMBER.search(text)):
        return text, []
    if listed := _numbered_problems(scan, vocabulary) or _listed_problems(text, vocabulary):
        return listed
    piece = without_small_talk(text, vocabulary)
    announced = piece.number or any(
        ThreadCue.ANNOUNCE in phrase.cues or is_heading(phrase.cues) for phrase in _opening(scan)
    )
    if not sets_task(scan, headed=False):
        return text, []
    is_aside = any(ThreadCue.ASIDE in phrase.cues for phrase in _opening(scan))
    if not announced and (is_aside or (marking and _is_feedback(scan))):
        return text, []
    return text[: text.index(piece.text)], [piece]


def _is_feedback(scan: Scan) -> bool:
    """Whether a question is more likely a response to the work that awaits an answer."""
    opens_with_verdict = any(p.cues & VERDICT_CUES and p.start == 0 for p in scan.phrases)
    judges = (
        scan.cues & {ThreadCue.CORRECT, ThreadCue.INCORRECT} and len(_NUMBER.findall(scan.text)) < 2
    )
    is_brief = len(scan.text) < STORY_LENGTH and ThreadCue.TASK not in scan.cues
    return opens_with_verdict or bool(judges) or is_brief


def _numbered_problems(scan: Scan, vocabulary: Vocabulary) -> tuple[str, list[MessagePart]] | None:
    preamble, pieces = split_numbered(scan.text)
    if not pieces:
        return None
    lead = vocabulary.scan(preamble)
    if (
        ThreadCue.ASIDE in lead.cues
        and not lead.cues & {ThreadCue.ANNOUNCE, ThreadCue.TASK}
        and len(pieces) < 2
    ):
        return scan.text, []
    set_pieces = [p for p in pieces if sets_task(vocabulary.scan(p.text), headed=p.marked)]
    if set_pieces and (pieces[0].marked or len(set_pieces) * 2 >= len(pieces)):
        if not pieces[0].marked and _holds_givens(lead):
            return None
        return preamble, [p for p in pieces if p in set_pieces or _could_set_task(p, vocabulary)]
    return None if ThreadCue.ASKS in scan.cues else _exercises(lead, pieces)


def _exercises(lead: Scan, pieces: list[MessagePart]) -> tuple[str, list[MessagePart]] | None:
    """Find bare formulas under "Simplify:", which each of them needs, or under "Homework:"."""
    if not all(FORMULA.search(piece.text) for piece in pieces):
        return None
    if ThreadCue.TASK in lead.cues and len(order := lead.text.splitlines()[-1]) < STORY_LENGTH:
        return "", [replace(piece, text=f"{order} {piece.text}") for piece in pieces]
    is_homework = ThreadCue.ANNOUNCE in lead.cues and not lead.cues & {
        ThreadCue.ASIDE,
        ThreadCue.ANSWER,
    }
    is_worked = any(_WORKED_OUT.fullmatch(piece.text) for piece in pieces)
    return (lead.text, pieces) if is_homework and len(pieces) > 1 and not is_worked else None


def _listed_problems(text: str, vocabulary: Vocabulary) -> tuple[str, list[MessagePart]] | None:
    """Find problems in a lettered or bulleted list, or in paragraphs.

    Letters and bullets also mark the parts of one problem, so each must stand by itself.
    """
    for split in (split_labelled, split_bulleted):
        if found := _problems_in_list(*split(text), vocabulary):
            return found
    preamble, pieces = split_paragraphs(text)
    if len(pieces) > 1 and all(_stands_alone(vocabulary.scan(piece.text)) for piece in pieces):
        return preamble, pieces
    return None


def _problems_in_list(
    preamble: str, pieces: list[MessagePart], vocabulary: Vocabulary
) -> tuple[str, list[MessagePart]] | None:
    if not pieces or _holds_givens(lead := vocabulary.scan(preamble)):
        return None
    if len(pieces) == 1 and not (pieces[0].label and pieces[0].text[:1].isupper()):
        return None
    set_pieces = [p for p in pieces if sets_task(vocabulary.scan(p.text), headed=p.marked)]
    kept = [p for p in pieces if p in set_pieces or _could_set_task(p, vocabulary)]
    if len(set_pieces) > 1 or (set_pieces and kept == pieces):
        return preamble, [replace(piece, marked=True) for piece in kept]
    return _exercises(lead, pieces) if pieces[0].label and not FORMULA.search(preamble) else None


def _stands_alone(paragraph: Scan) -> bool:
    """Whether it has both givens and a question, unlike the two halves of one problem."""
    text = paragraph.text
    has_givens = len(_NUMBER.findall(text)) > 1 and ThreadCue.ASIDE not in paragraph.cues
    gives_order = any(p.cues & {ThreadCue.TASK, ThreadCue.ORDER} for p in _opening(paragraph))
    return has_givens and (gives_order or sets_task(paragraph, headed=False))


def _holds_givens(preamble: Scan) -> bool:
    """Whether the text above a list is a story that its items ask about."""
    if preamble.cues & {ThreadCue.ASIDE, ThreadCue.CHATTER, ThreadCue.ANNOUNCE}:
        return False
    return len(preamble.text) > 30 and len(_NUMBER.findall(preamble.text)) >= 2


def _could_set_task(piece: MessagePart, vocabulary: Vocabulary) -> bool:
    """Whether a piece sets a task, by the looser test for one among other problems."""
    scan = vocabulary.scan(piece.text)
    is_order = scan.opens_with(ThreadCue.ORDER) and ThreadCue.ASIDE not in scan.cues
    return is_order or len(piece.text) > STORY_LENGTH or sets_task(scan, headed=True)


def may_be_problem(scan: Scan) -> bool:
    """Whether a message with no cue of a problem would be one if pupils went on to solve it."""
    if not 12 <= len(scan.text) <= MAX_STATEMENT_LENGTH or not _NUMBER.search(scan.text):
        return False
    opening = (
        p for p in scan.phrases if p.start < 2 and (not p.start or scan.words[1] not in "+-")
    )
    opens_otherwise = any(p.cues & (VERDICT_CUES | {ThreadCue.ASIDE}) for p in opening)
    tells_story = len(scan.text) > STORY_LENGTH and len(_NUMBER.findall(scan.text)) > 2
    return (tells_story or not opens_otherwise) and not scan.cues & {
        ThreadCue.CORRECT,
        ThreadCue.INCORRECT,
    }


def is_evident_problem(scan: Scan) -> bool:
    """Whether it reads like nothing but a problem, as "Equations today. 7x = 14" does."""
    text, cues = scan.text, scan.cues
    judges = any(p.cues & VERDICT_CUES and scan.words[p.start] not in "+-" for p in scan.phrases)
    if judges or ThreadCue.ASIDE in cues or _SOLVED.search(text) or len(_NUMBER.findall(text)) < 2:
        return False
    is_lesson = cues & {ThreadCue.ANNOUNCE, ThreadCue.MATHS} and ThreadCue.CHATTER not in cues
    return bool(is_lesson or FORMULA.search(text))


def _opening(scan: Scan) -> list[CuePhrase]:
    return [phrase for phrase in scan.phrases if phrase.start < 6]
