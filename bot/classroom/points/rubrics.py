"""Changing a posted problem's rubric or worth, so that everyone's points follow."""

import hashlib
import re
from collections.abc import Sequence

from pydantic_core import to_json
from rapidfuzz import fuzz, process, utils

from bot.classroom.grading import marking, refitting
from bot.classroom.points import earning
from bot.classroom.refusal import Refusal
from bot.classroom.solutions import showing
from bot.store import problems, rubrics
from bot.store.engine.database import Transaction
from bot.store.problems import StoredProblem
from bot.store.solutions import submissions
from bot.store.solutions.credit import Ticks
from bot.store.solutions.submissions import Mark, MarkedBy, Reason, Submission
from evaluator import RubricItem

MOST_ITEMS = 12
LONGEST_ITEM = 200
MOST_POINTS = 100
_SAME_ITEM_RATIO = 85

Origins = Sequence[int | None]
"""For each item, its place in the rubric before the change. None for a new one."""


def digest(rubric: Sequence[RubricItem]) -> str:
    """Return a few characters by which a button can tell that the rubric has changed."""
    return hashlib.sha256(repr(tuple(rubric)).encode()).hexdigest()[:4]


def check(items: Sequence[RubricItem]) -> None:
    """Refuse a rubric that a card could not show, or whose points make no sense."""
    if len(items) > MOST_ITEMS or any(len(item.text) > LONGEST_ITEM for item in items):
        raise Refusal("rubric-too-big", items=MOST_ITEMS, length=LONGEST_ITEM)
    if not all(0 < item.points <= MOST_POINTS for item in items):
        raise Refusal("rubric-bad-points", most=MOST_POINTS)


async def replace(
    tx: Transaction,
    problem: StoredProblem,
    items: Sequence[RubricItem],
    now: float,
    points: float | None = None,
    origins: Origins | None = None,
) -> None:
    """Store a new rubric, and the worth, which by default is the sum of its items.

    Teachers' ticks stay with their items, which are told by their words unless `origins` is given.
    """
    old = problem.rubric
    worth = points or sum(item.points for item in items) or problem.points
    await problems.update(tx, problem.id, rubric=to_json(items).decode(), points=worth)
    origins = _origins_by_words(old, items) if origins is None else origins
    if list(origins) != list(range(len(old))):
        await _move_ticks(tx, problem, origins)
        await _mark_again(tx, problem, origins, now)
    if tuple(items) != old:
        # No verdict is this new yet, but the redo has the outside model asked again.
        await refitting.relearn(tx, problem.id, redo_from=problem.revision + 1)
    await showing.redraw(tx, problem.id)


def _origins_by_words(old: Sequence[RubricItem], new: Sequence[RubricItem]) -> Origins:
    """Pair items of the same words first, and then those in which a letter or two was mended."""
    free = {place: item.text for place, item in enumerate(old)}
    origins: list[int | None] = [None] * len(new)
    for least in (100, _SAME_ITEM_RATIO):
        for place, item in enumerate(new):
            # "Case 1" and "case 2" are nearly the same words, and are different items.
            rivals = {p: text for p, text in free.items() if _digits(text) == _digits(item.text)}
            found = process.extractOne(
                item.text,
                rivals,
                scorer=fuzz.ratio,
                processor=utils.default_process,
                score_cutoff=least,
            )
            if found and origins[place] is None:
                origins[place] = found[2]
                del free[found[2]]
    return origins


def _digits(text: str) -> str:
    return re.sub(r"\D", "", text)


async def _move_ticks(tx: Transaction, problem: StoredProblem, origins: Origins) -> None:
    for label in await rubrics.ticked_labels(tx, problem.id):
        moved = _moved(label.ticks, origins)
        if all(origin is None for origin in origins):
            # None of the items is left, so the pupil keeps the share that they had earned.
            share = earning.share_of_ticks(label.ticks, problem.rubric)
            await rubrics.rewrite_label(tx, label.id, Mark.INCORRECT, share or None, None)
        elif all(moved):
            await rubrics.rewrite_label(tx, label.id, Mark.CORRECT, None, None)
        else:
            await rubrics.rewrite_label(tx, label.id, Mark.INCORRECT, None, moved)
    for card in await rubrics.ticked_cards(tx, problem.id):
        await rubrics.rewrite_card(tx, card.id, _moved(card.ticks, origins))


def _moved(ticks: Ticks, origins: Origins) -> Ticks:
    return tuple(None if origin is None else ticks[origin] for origin in origins)


async def _mark_again(
    tx: Transaction, problem: StoredProblem, origins: Origins, now: float
) -> None:
    """Reopen what may now earn other points. A ✅ stands, and so does a teacher's label."""
    await rubrics.forget_guesses(tx, problem.id)
    for each in still_counting(await submissions.of_problem(tx, problem.id)):
        if each.marked_by is MarkedBy.BOT:
            await submissions.update(tx, each.id, mark=Mark.WAITING)
            reason = Reason.APPEAL if each.reason is Reason.APPEAL else Reason.UNSURE
            await marking.enqueue(tx, each.id, problem.class_id, reason, now)
        elif each.marked_by is MarkedBy.TEACHER and each.ticks and None in origins:
            reason = each.reason or Reason.NEW_ITEM
            await marking.enqueue(tx, each.id, problem.class_id, reason, now)


def still_counting(sent: Sequence[Submission]) -> list[Submission]:
    """Return the solutions without full points, but for those of pupils who have them since."""
    done = {each.person_id for each in sent if each.mark is Mark.CORRECT} | {None}
    return [each for each in sent if each.mark is Mark.INCORRECT and each.person_id not in done]
