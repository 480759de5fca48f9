"""Whether a solution may belong to a problem that was not recognised."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from evaluator.tuning.importing import CLEAR_OVERLAP, SAME_BATCH, SOME_OVERLAP
from importers.message import ExportedMessage
from importers.threads.clues import numbers_of, terms_of, total_weight
from importers.threads.problem_index import Tie
from importers.threads.records import Attempt, FoundProblem, TieStrength
from importers.threads.tasks import STORY_LENGTH
from importers.vocabulary import Scan, ThreadCue

REMEMBERED = 12
FEWEST_WORDS = 8  # of a problem with no digit and no question mark


@dataclass(frozen=True, slots=True)
class _Interlude:
    text: str
    time: datetime
    topic: str | None
    terms: frozenset[str]
    is_feedback: bool


class Interludes:
    """Teachers' recent messages that were not taken for problems, but could have been."""

    def __init__(self) -> None:
        self._recent: deque[_Interlude] = deque(maxlen=REMEMBERED)

    def note(
        self, message: ExportedMessage, scan: Scan, marked: Sequence[Attempt], *, answers: bool
    ) -> None:
        """Remember a teacher's message, if it could have set work.

        `marked`: the solutions that it speaks of. `answers`: it is said to a pupil.
        """
        if _could_set_work(message, scan, marked) and not (answers and _only_tells(message, scan)):
            terms = terms_of(scan)
            self._recent.append(
                _Interlude(scan.text, message.time, message.topic, terms, bool(marked))
            )

    def footing(self, scan: Scan, tie: Tie, topic: str | None) -> TieStrength:
        if not self._recent:
            return TieStrength.FIRM
        problem, terms = tie.problem, terms_of(scan)
        by_time = not (tie.named or tie.hinted)
        support = total_weight(terms & problem.terms) + total_weight(terms & problem.learnt_terms)
        footing = TieStrength.FIRM
        for interlude in reversed(self._recent):
            # One that pupils went on to solve has become the problem itself.
            is_same = problem.statement and problem.statement in interlude.text
            if interlude.topic != topic or is_same:
                continue
            if problem.time - interlude.time > SAME_BATCH:
                if not by_time or support >= SOME_OVERLAP:
                    break
                if total_weight(terms & interlude.terms) > 1:  # a late answer to it
                    return TieStrength.STRAY
            elif by_time or not interlude.is_feedback:
                if _draws_on(interlude, terms, problem, support):
                    return TieStrength.STRAY
                if by_time and _comes_between(interlude, terms, problem, support):
                    footing = TieStrength.WEAK
        return footing


def _could_set_work(message: ExportedMessage, scan: Scan, marked: Sequence[Attempt]) -> bool:
    if marked:  # "Correct. Now the same for 20 pens"
        return len(scan.text) > STORY_LENGTH or bool(numbers_of(scan))
    if message.media in ("photo", "file", "other") or numbers_of(scan):
        return True
    is_wordy = len(scan.words) >= FEWEST_WORDS and ThreadCue.ASIDE not in scan.cues
    return is_wordy or "?" in scan.text or ThreadCue.TASK in scan.cues


def _only_tells(message: ExportedMessage, scan: Scan) -> bool:
    asks = "?" in scan.text or scan.cues & {ThreadCue.TASK, ThreadCue.ANNOUNCE}
    return not (asks or message.media or "://" in scan.text) and len(numbers_of(scan)) < 2


def _comes_between(
    interlude: _Interlude, terms: frozenset[str], problem: FoundProblem, support: float
) -> bool:
    """Time alone cannot reach past it; and past one with numbers, nor can one shared number."""
    if interlude.is_feedback or interlude.time < problem.time:
        return False
    is_partial = _has_long_number(interlude.terms) and _has_long_number(problem.terms - terms)
    return support < (CLEAR_OVERLAP if is_partial else SOME_OVERLAP)


def _has_long_number(terms: frozenset[str]) -> bool:
    return any(term[0].isdigit() and len(term) > 1 for term in terms)


def _draws_on(
    interlude: _Interlude, terms: frozenset[str], problem: FoundProblem, support: float
) -> bool:
    if not problem.statement:  # a picture, with nothing to compare
        return False
    borrowed = (terms & interlude.terms) - problem.terms - problem.learnt_terms
    if interlude.is_feedback and "?" not in interlude.text:
        return total_weight(borrowed) > max(support, 1)
    has_own_givens = any(term[0].isdigit() for term in interlude.terms - problem.terms)
    fits_as_well = total_weight(terms & interlude.terms) >= max(support, SOME_OVERLAP)
    if fits_as_well and (borrowed or has_own_givens):
        return True
    # "And for 20 pens?" keeps some givens, and puts its own in the place of another.
    unused = problem.terms - terms - interlude.terms
    return _has_long_number(borrowed) and _has_long_number(unused)
