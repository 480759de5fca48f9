"""Tell a pupil's work from questions and chatter."""

import re
from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache

from evaluator.reading import Intent, intent
from evaluator.rules import Rule, first_rule
from evaluator.tuning.importing import CLEAR_OVERLAP, SAME_WORDING, SOME_OVERLAP
from importers.threads.clues import terms_of
from importers.threads.problem_index import Tie
from importers.threads.records import FoundProblem
from importers.threads.tasks import FORMULA
from importers.vocabulary import Scan, ThreadCue

_DIVISION = re.compile(r"\d ?[:-] ?\d+ ?=")
_CLOCK_OR_CONTACT = re.compile(
    r"\b\d{1,2}:[0-5]\d\b(?! ?=)|\b[\w.]{1,64}@\S+|https?://\S+|@\w+"
    r"|(?<![\d)])\+\d[\d ()-]{10,}|[\d ()]{3,8}-\d{2,4}-[\d-]{2,5}(?! ?[\d=])|\b0\d{9,10}\b"
    r"|(?:\(\d{3}\) ?|\b\d{3}\.)\d{3}[ .-]\d{4}\b|\b0\d{2,4}(?: \d{2,6}){1,3}\b"
)
_MAY_HOLD_CONTACT = re.compile(r"@|://|[:.(-]\d\d|\+\d|0(?<!\d0)\d\d")
_BARE_ANSWER = re.compile(r"\W*[\d.,/ ]+\s?[^\W\d]{0,12}\W*")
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
    if ThreadCue.CHATTER in scan.cues:
        return tie.overlap >= CLEAR_OVERLAP
    speaks_maths = scan.cues & {ThreadCue.MATHS, ThreadCue.ANSWER} or _NUMBER.search(
        _without_contacts(scan.text)
    )
    return bool(speaks_maths) or tie.overlap >= SOME_OVERLAP


def classify(scan: Scan, tie: Tie | None) -> MessageKind:
    """Sort a message by its words, as the bot does, and then by how it fits its problem."""
    text = _without_contacts(scan.text)
    message = _Message(
        intent=_intent(text, tie.problem.statement if tie else ""),
        text=text,
        scan=scan,
        overlap=tie.overlap if tie else 0,
        named=bool(tie and tie.named),
    )
    rule = first_rule(_RULES, message)
    return rule.outcome if rule else MessageKind.MAYBE_WORK


_intent = lru_cache(maxsize=4096)(intent)  # "thanks" comes thousands of times


@dataclass(frozen=True, slots=True)
class _Message:
    intent: Intent
    text: str
    scan: Scan
    overlap: float
    named: bool


def _nudges(message: _Message) -> bool:
    is_brief = len(_NUMBER.findall(message.text)) < 2 and len(message.scan.words) < _PROSE_LENGTH
    return ThreadCue.NUDGE in message.scan.cues and is_brief


def _fits_its_problem(message: _Message) -> bool:
    if is_bare_answer(message.text):
        return message.named
    numbers, cues = len(_NUMBER.findall(message.text)), message.scan.cues
    works = (
        numbers + bool(cues & {ThreadCue.ANSWER, ThreadCue.MATHS}) > 2
        and ThreadCue.CHATTER not in cues
    )
    if message.intent is not Intent.SOLUTION:
        return works or (message.overlap >= CLEAR_OVERLAP and ThreadCue.CHATTER not in cues)
    return works or message.named or message.overlap >= SAME_WORDING


def _only_asks(message: _Message) -> bool:
    """Whether it is a question, or a guess put as one, such as "is it 105?"."""
    scan = message.scan
    is_brief = len(scan.words) < _PROSE_LENGTH
    is_put_as_question = "?" in scan.text or (is_brief and scan.opens_with(ThreadCue.WHETHER))
    signs_of_work = ThreadCue.ANSWER in scan.cues, len(_NUMBER.findall(message.text)) > 2
    if message.intent is Intent.QUESTION:
        return not all(signs_of_work)
    return is_put_as_question and not (any(signs_of_work) or is_bare_answer(message.text))


def _is_off_the_subject(message: _Message) -> bool:
    speaks_maths = message.scan.cues & {ThreadCue.MATHS, ThreadCue.THEOREM} or _NUMBER.search(
        message.text
    )
    return not (speaks_maths or message.named or message.overlap >= SAME_WORDING)


# In a chat that is over, a teacher's later verdict can show what the bot would have had to ask.
_RULES: tuple[Rule[_Message, MessageKind], ...] = (
    Rule("an equation", lambda m: "=" in m.text and shows_working(m.text), MessageKind.WORK),
    Rule("a request for a verdict", _nudges, MessageKind.NUDGE),
    Rule(
        "a calculation",
        lambda m: m.intent is not Intent.QUESTION and shows_working(m.text),
        MessageKind.WORK,
    ),
    Rule("a question", _only_asks, MessageKind.QUESTION),
    Rule(
        "a pupil's verdict on a classmate",
        lambda m: m.scan.opens_with(ThreadCue.CORRECT) and not _NUMBER.search(m.text),
        MessageKind.CHATTER,
    ),
    Rule(
        "a solution that fits",
        lambda m: m.intent is not Intent.CHATTER and _fits_its_problem(m),
        MessageKind.WORK,
    ),
    Rule(
        "talk that does not fit",
        lambda m: m.intent is Intent.CHATTER and not _fits_its_problem(m),
        MessageKind.CHATTER,
    ),
    Rule(
        "unclear, and with nothing of the subject",
        lambda m: m.intent is Intent.UNCLEAR and _is_off_the_subject(m),
        MessageKind.CHATTER,
    ),
)


def reads_as_solution(scan: Scan, problem: FoundProblem) -> bool:
    """Whether doubtful work that no teacher marked is a solution, by all that is now known."""
    shared = terms_of(scan) & (problem.terms | problem.learnt_terms)
    if ThreadCue.CHATTER in scan.cues or not any(len(term) > 1 for term in shared):
        return False
    return _intent(scan.text, problem.statement) is Intent.SOLUTION
