"""How a new message relates to the pupil's last solution, and whether it costs an attempt.

Nothing here looks at a mark that the pupil has not seen, or the bot's behaviour would give it away.
"""

import re
from dataclasses import dataclass
from enum import Enum, auto

from bot.classroom.grading.evaluators import STOPS_SHORT
from bot.classroom.solutions import matching
from bot.classroom.solutions.entries import Aim, Entry
from bot.classroom.solutions.showing import seen_mark
from bot.store.solutions.submissions import Mark, MarkedBy, Submission
from evaluator import Verdict
from evaluator.reading.intents import Signs
from evaluator.rules import Rule, first_rule

FRESH_SECONDS = 15 * 60
"""For this long after a solution's last message, the next one may carry it on."""
FREE_LINES = 12
"""Each line after this many costs an attempt."""
FREE_LOOSE_LINES = 3
"""The same, for a calculation with numbers from nowhere: each could be a guess at the answer."""

_NAMED_RESULT = re.compile(r"\W*[^\W\d]\w{0,2}\s*[=<>≤≥]+\s*[-−]?[\d.,/]+\W*")
_ALGEBRA = re.compile(r"\d[^\W\d_]\b|(?<![^\W\d_])[^\W\d_]\d? ?[-−+*/^²³=<>≤≥)]")
_WHOLE_STEP_BEFORE = re.compile(r"(?s).*(?:\n|[,;.] )")


class Continuation(Enum):
    FRESH = auto()
    """It is a new attempt, by itself."""
    ADDITION = auto()
    """It is the next line of the last solution."""
    OWED = auto()
    """It is the working that the last one was asked for, so it costs nothing."""
    MENDING = auto()
    """It is a new attempt, from the last one's first false step on."""


@dataclass(frozen=True, slots=True)
class Sequel:
    """A message, and the pupil's last solution to the same problem."""

    entry: Entry
    signs: Signs
    is_bare: bool
    """It is only an answer, or a list of them."""
    last: Submission
    last_written_at: float

    @property
    def seen(self) -> Mark:
        return seen_mark(self.last)

    @property
    def is_stale(self) -> bool:
        is_invited = self.seen in (Mark.BARE, Mark.UNFINISHED)
        return not is_invited and self.entry.sent_at - self.last_written_at > FRESH_SECONDS

    @property
    def starts_again(self) -> bool:
        """Whether it works from the same givens as the last one's first line did."""
        givens = matching.shared_numbers(self.last.text.partition("\n")[0], self._statement)
        is_one_line_of_algebra = _is_algebra(self.entry.text) and not self.has_several_steps
        if is_one_line_of_algebra and self.seen is not Mark.INCORRECT:
            return False
        return bool(givens) and givens <= set(matching.numbers(self.entry.text))

    @property
    def has_several_steps(self) -> bool:
        return self.entry.text.count("=") > 1

    @property
    def _statement(self) -> str:
        return self.entry.problem.statement


def link(sequel: Sequel) -> Continuation:
    rule = first_rule(_LINKS, sequel)
    return rule.outcome if rule else Continuation.ADDITION


def costs_attempt(sequel: Sequel) -> bool:
    """Whether an addition could be one more guess at the answer."""
    text, lines = sequel.entry.text, sequel.last.text.splitlines()
    if len(lines) >= FREE_LINES:
        return True
    if not sequel.signs.amounts:
        return False
    if sequel.last.concluded and sequel.seen is not Mark.BARE:
        return True
    if _is_result(text):
        # An equation's roots may come one to a message.
        allowed = 2 if _is_algebra(text) else 1
        return sum(map(_is_result, lines[1:])) >= allowed
    known = matching.numbers(f"{sequel.entry.problem.statement}\n{sequel.last.text}")
    is_loose = len(set(matching.numbers(text)) - set(known)) > 1 and not _is_algebra(text)
    return is_loose and len(lines) >= FREE_LOOSE_LINES


def sound_beginning(crossed: Submission) -> str:
    """Return what a crossed solution says before its first false step."""
    text, verdict = crossed.text, crossed.verdict
    if verdict and _only_stops_short(verdict) and crossed.marked_by is MarkedBy.BOT:
        return text
    end = verdict.mistake[0] if verdict and verdict.mistake else len(text.rstrip())
    before = _WHOLE_STEP_BEFORE.match(text[:end])
    return before[0].rstrip(" \n,;") if before else ""


def _only_stops_short(verdict: Verdict) -> bool:
    return verdict.diagnosis in STOPS_SHORT and not verdict.marks_answer


def _is_algebra(text: str) -> bool:
    return _ALGEBRA.search(text) is not None


def _is_result(line: str) -> bool:
    """Whether it states a value without working it out: "16", "so 16", "x = 7"."""
    signs = Signs(line)
    return bool(_NAMED_RESULT.fullmatch(line) or (signs.amounts and not signs.has_mathematics))


def _mends(s: Sequel) -> bool:
    if s.is_bare:
        # A bare answer gets no verdict, but `x = 7` may end working that came line by line.
        return _is_algebra(s.entry.text) and s.last.edition > 1
    return s.signs.has_mathematics and not s.starts_again


def _is_second_guess(s: Sequel) -> bool:
    return s.is_bare and bool(s.signs.amounts)


def _is_rewritten(s: Sequel) -> bool:
    return s.starts_again and s.has_several_steps


def _is_second_solution(s: Sequel) -> bool:
    """Whether a message in reply to the problem itself stands beside work that still waits."""
    is_next_line = s.signs.has_mathematics and not (s.last.concluded or s.has_several_steps)
    return s.entry.aim is Aim.NAMED and not is_next_line


_LINKS: tuple[Rule[Sequel, Continuation], ...] = (
    Rule("edited", lambda s: s.entry.aim is Aim.EDITED, Continuation.FRESH),
    Rule("stale", lambda s: s.is_stale or not s.last.readable, Continuation.FRESH),
    Rule("mends_a_cross", lambda s: s.seen is Mark.INCORRECT and _mends(s), Continuation.MENDING),
    Rule("after_a_verdict", lambda s: s.seen in (Mark.CORRECT, Mark.INCORRECT), Continuation.FRESH),
    Rule("second_guess", lambda s: s.seen is Mark.BARE and _is_second_guess(s), Continuation.FRESH),
    Rule("working_owed", lambda s: s.seen is Mark.BARE and s.signs.has_equation, Continuation.OWED),
    Rule("rewritten", lambda s: s.seen is Mark.UNFINISHED and _is_rewritten(s), Continuation.OWED),
    Rule("invited", lambda s: s.seen is not Mark.WAITING, Continuation.ADDITION),
    Rule("starts_again", lambda s: s.starts_again, Continuation.FRESH),
    Rule("second_solution", _is_second_solution, Continuation.FRESH),
)
