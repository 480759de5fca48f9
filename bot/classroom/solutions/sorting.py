"""Whether a pupil's words are a solution or a question, given where and when they were sent."""

from dataclasses import dataclass

from bot.classroom.grading.evaluators import Evaluators
from bot.classroom.offloading import read_aside
from bot.classroom.solutions.entries import Aim, Entry, Response
from bot.classroom.solutions.showing import seen_mark
from bot.store import classes
from bot.store.classes import Class, Role
from bot.store.engine.database import Reader
from bot.store.solutions.submissions import DECIDED, Mark, Submission
from bot.telegram_ids import writes_as_chat
from evaluator.reading import Intent, fingerprint
from evaluator.reading.intents import Classification, Cue, Signs, classify, says_only
from evaluator.rules import Rule, first_rule

HINT_REQUEST_WORDS = 10


@dataclass(frozen=True, slots=True)
class Heard:
    """A message, what the classifier made of it, and the pupil's last solution."""

    entry: Entry
    read: Classification
    last: Submission | None
    was_labelled: bool
    """A teacher has marked these very words as a solution."""

    @property
    def signs(self) -> Signs:
        return self.read.signs

    def is_a(self, intent: Intent) -> bool:
        return self.read.intent is intent


async def sort(
    db: Reader, evaluators: Evaluators, entry: Entry, last: Submission | None
) -> Intent | Response:
    """Return `SOLUTION`, `QUESTION`, or what to do instead."""
    if entry.said:
        return entry.said
    read = await read_among(db, entry.klass, entry.person_id, entry.text, entry.problem.statement)
    was_labelled = False
    if read.intent is not Intent.SOLUTION:
        fitted = await evaluators.current(entry.problem, entry.klass)
        was_labelled = fitted.labelled.get(fingerprint(entry.text)) in DECIDED
    rule = first_rule(_RULES, Heard(entry, read, last, was_labelled))
    return rule.outcome if rule else Response.ASK


async def read_among(
    db: Reader, klass: Class, person_id: int, text: str, statement: str
) -> Classification:
    """Classify a pupil's text, knowing the names of their classmates."""
    read = await read_aside(classify, text, statement)
    if read.intent is not Intent.SOLUTION or not read.signs.stray_words:
        return read
    pupils = await classes.members(db, klass.id, Role.PUPIL)
    names = [pupil.name for pupil in pupils if pupil.id != person_id]
    return await read_aside(classify, text, statement, names)


def is_on_topic(signs: Signs) -> bool:
    """Whether a message that was sent to nobody in particular speaks of the problem."""
    if signs.has(Cue.CLASSMATE, Cue.EVERYDAY) or signs.names_a_classmate:
        return False
    has_maths = signs.has_mathematics or signs.amounts or signs.has(Cue.MATHS, Cue.BECAUSE)
    return bool(has_maths or signs.stated_words or signs.has(Cue.STUCK, Cue.HINT, Cue.MARKING))


def _is_passing_talk(m: Heard) -> bool:
    if m.entry.aim is not Aim.FOLLOWING:
        return False
    is_awaited = m.last is not None and seen_mark(m.last) in (Mark.BARE, Mark.UNFINISHED)
    if m.is_a(Intent.UNCLEAR) and not (is_awaited and m.signs.new_amounts):
        return True
    return not (is_on_topic(m.signs) or (m.is_a(Intent.SOLUTION) and m.signs.has_equation))


def _asks_for_a_hint(m: Heard) -> bool:
    is_brief = len(m.signs.words) <= HINT_REQUEST_WORDS and not m.signs.has_mathematics
    return m.is_a(Intent.QUESTION) and is_brief and m.signs.has(Cue.HINT)


def _is_about_the_verdict(m: Heard) -> bool:
    """Whether it objects to a verdict that cannot be appealed now. The teacher should hear it."""
    objects = m.signs.has(Cue.DISAGREES, Cue.PROTESTS) and not m.signs.amounts
    return m.last is not None and objects and not m.signs.has(Cue.BECAUSE)


def _cannot_be_asked(m: Heard) -> bool:
    """Whether they write as a channel, and so cannot press a button as its author."""
    return writes_as_chat(m.entry.person_id)


_RULES: tuple[Rule[Heard, Intent | Response], ...] = (
    Rule(
        "teacher_talks", lambda m: m.entry.by_teacher and not m.is_a(Intent.SOLUTION), Response.NONE
    ),
    Rule("says_done", lambda m: says_only(Cue.DONE, m.entry.text), Response.NONE),
    Rule("passing_talk", _is_passing_talk, Response.NONE),
    Rule("about_the_verdict", _is_about_the_verdict, Intent.QUESTION),
    Rule("solution", lambda m: m.is_a(Intent.SOLUTION) or m.was_labelled, Intent.SOLUTION),
    Rule("chatter", lambda m: m.is_a(Intent.CHATTER), Response.NONE),
    Rule("wants_a_hint", lambda m: _asks_for_a_hint(m) and m.entry.problem.hints, Response.HINT),
    Rule("question", lambda m: m.is_a(Intent.QUESTION) or _cannot_be_asked(m), Intent.QUESTION),
)
