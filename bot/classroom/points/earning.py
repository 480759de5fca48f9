"""The points that one solution earns.

A solution is correct only with full points. One with part of them is stored as incorrect, with the
teacher's share or the rubric's ticks beside it, so a change of worth changes everyone's points.
"""

from collections.abc import Sequence
from typing import Protocol

from babel.numbers import format_decimal

from bot.store.problems import StoredProblem
from bot.store.solutions.credit import Ticks
from bot.store.solutions.submissions import Mark, MarkedBy
from evaluator import Verdict
from evaluator.model import ItemVerdict, RubricItem


class Marked(Protocol):
    """A submission, or a gradebook's entry for it."""

    @property
    def mark(self) -> Mark: ...
    @property
    def marked_by(self) -> MarkedBy: ...
    @property
    def share(self) -> float | None: ...
    @property
    def ticks(self) -> Ticks | None: ...
    @property
    def verdict(self) -> Verdict | None: ...


def earned(marked: Marked, problem: StoredProblem) -> float | None:
    """Return the points that its mark gives, or None while it is neither correct nor incorrect."""
    if marked.mark is Mark.CORRECT:
        return problem.points
    if marked.mark is not Mark.INCORRECT:
        return None
    standing = ticks(marked, problem)
    share = share_of_ticks(standing, problem.task.rubric) if standing else marked.share
    return (share or 0) * problem.points


def is_partial(marked: Marked, problem: StoredProblem) -> bool:
    """Whether it earns some of the points, but is not correct."""
    return marked.mark is Mark.INCORRECT and bool(earned(marked, problem))


def counts_points(marked: Marked, problem: StoredProblem) -> bool:
    """Whether its points say more than ✅ or ❌ does."""
    return problem.points != 1 or bool(problem.task.rubric) or is_partial(marked, problem)


def ticks(marked: Marked, problem: StoredProblem) -> Ticks:
    """Return the items that its mark rests on. Empty if it was marked without them."""
    count = len(problem.task.rubric)
    if marked.mark is Mark.CORRECT:
        return (True,) * count
    if marked.mark is not Mark.INCORRECT:
        return ()
    if marked.marked_by is MarkedBy.BOT:
        return tuple(item.met for item in guesses(marked, problem))
    return marked.ticks if marked.ticks and len(marked.ticks) == count else ()


def guesses(marked: Marked, problem: StoredProblem) -> tuple[ItemVerdict, ...]:
    """Return the bot's guess for each item, or nothing if it has made none on this rubric."""
    items = marked.verdict.items if marked.verdict else ()
    return items if len(items) == len(problem.task.rubric) else ()


def share_of_ticks(ticked: Ticks, rubric: Sequence[RubricItem]) -> float:
    total = sum(item.points for item in rubric)
    met = sum(item.points for item, tick in zip(rubric, ticked, strict=True) if tick)
    return met / total if total else 0


def written(points: float, language: str) -> str:
    """Write points to two decimal places at most, with the language's decimal sign."""
    return format_decimal(round(points, 2), "0.##", locale=language)
