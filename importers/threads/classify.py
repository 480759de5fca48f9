"""Tell a pupil's work from questions and chatter."""

import re
from enum import Enum, auto

from evaluator.tuning.importing import CLEAR_OVERLAP, SOME_OVERLAP
from importers.privacy.spelling import is_eponym
from importers.threads.clues import terms_of
from importers.threads.problem_index import Tie
from importers.threads.records import FoundProblem
from importers.threads.tasks import FORMULA
from importers.vocabulary import Cue, Scan

_DIVISION = re.compile(r"\d ?[:-] ?\d+ ?=")
_CLOCK_OR_CONTACT = re.compile(
    r"\b\d{1,2}:[0-5]\d\b(?! ?=)|\b[\w.]{1,64}@\S+|https?://\S+|@\w+"
    r"|(?<![\d)])\+\d[\d ()-]{10,}|[\d ()]{3,8}-\d{2,4}-[\d-]{2,5}(?! ?[\d=])|\b0\d{9,10}\b"
    r"|(?:\(\d{3}\) ?|\b\d{3}\.)\d{3}[ .-]\d{4}\b|\b0\d{2,4}(?: \d{2,6}){1,3}\b"
)
_MAY_HOLD_CONTACT = re.compile(r"@|://|[:.(-]\d\d|\+\d|0(?<!\d0)\d\d")
_BARE_ANSWER = re.compile(r"\W*[\d.,/ ]+\s?[^\W\d]{0,12}\W*")
_OPENING_QUESTION = re.compile(r"[^.!\n?]{0,100}\?")
_NUMBER = re.compile(r"\d+")
_PROSE_LENGTH = 12  # tokens


class MessageKind(Enum):
    WORK = auto()
    MAYBE_WORK = auto()  # only a teacher's verdict would show that it was
    QUESTION = auto()
    NUDGE = auto()  # asks for a verdict on earlier work
    CHATTER = auto()


def _without_contacts(text: str) -> str:
    return _CLOCK_OR_CONTACT.sub(" ", text) if _MAY_HOLD_CONTACT.search(text) else text


def shows_working(text: str) -> bool:
    return bool(FORMULA.search(_without_contacts(text)) or _DIVISION.search(text))


def is_bare_answer(text: str) -> bool:
    return bool(_BARE_ANSWER.fullmatch(_without_contacts(text)) and _NUMBER.search(text))


def is_related(scan: Scan, tie: Tie) -> bool:
    if Cue.CHATTER in scan.cues:
        return tie.overlap >= CLEAR_OVERLAP
    speaks_maths = scan.cues & {Cue.MATHS, Cue.ANSWER} or _NUMBER.search(
        _without_contacts(scan.text)
    )
    return bool(speaks_maths) or tie.overlap >= SOME_OVERLAP


def classify(scan: Scan, tie: Tie | None) -> MessageKind:
    text, cues = _without_contacts(scan.text), scan.cues
    if FORMULA.search(text) or _DIVISION.search(text):
        asks = Cue.ENQUIRY in cues and "=" not in text and ("?" in text or Cue.ANSWER not in cues)
        return MessageKind.QUESTION if asks else MessageKind.WORK
    numbers = len(_NUMBER.findall(text))
    overlap = tie.overlap if tie else 0
    named = bool(tie and tie.named)
    if Cue.NUDGE in cues and numbers < 2 and len(scan.words) < _PROSE_LENGTH:
        return MessageKind.NUDGE
    if numbers and is_bare_answer(text):
        return MessageKind.WORK if named else MessageKind.MAYBE_WORK
    reasons = Cue.ANSWER in cues
    evidence = min(overlap, 2) + 1.5 * reasons + named + min(numbers, 3) / 2
    evidence += 0.5 * (len(scan.words) >= _PROSE_LENGTH) - (Cue.CHATTER in cues)
    opens_with_question = bool(_OPENING_QUESTION.match(text))
    evidence += 0.5 * (Cue.MATHS in cues)
    evidence += Cue.THEOREM in cues and any(map(is_eponym, scan.tokens))
    if opens_with_question and (not (reasons and numbers) or "? " in text or Cue.ENQUIRY in cues):
        return MessageKind.QUESTION
    if scan.opens_with(Cue.WHETHER) and not (numbers or reasons):
        return MessageKind.QUESTION
    if Cue.ENQUIRY in cues or scan.opens_with(Cue.ASKS, within=2):
        evidence -= 1.5
        if evidence < 2.5:
            return MessageKind.QUESTION
    if evidence >= 2.5:
        return MessageKind.WORK
    return MessageKind.MAYBE_WORK if evidence >= 1 else MessageKind.CHATTER


def reads_as_solution(scan: Scan, problem: FoundProblem) -> bool:
    """For doubtful work that no teacher marked. The maths reader is too slow for every message."""
    from evaluator.reading import Intent, intent

    shared = terms_of(scan) & (problem.terms | problem.learnt_terms)
    if Cue.CHATTER in scan.cues or not any(len(term) > 1 for term in shared):
        return False
    return intent(scan.text, problem.statement) is Intent.SOLUTION
