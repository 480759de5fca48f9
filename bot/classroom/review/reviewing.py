"""Which solution a teacher should see next, and which are like it."""

import asyncio
import itertools
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace

from bot.classroom import likeness
from bot.classroom.points import earning
from bot.store import problems
from bot.store.engine.database import Reader, Transaction
from bot.store.solutions import labels, queue, submissions
from bot.store.solutions.credit import Ticks
from bot.store.solutions.queue import Card
from bot.store.solutions.submissions import Mark, Reason, Submission

LOOK_AHEAD = 200
GROUP_LIMIT = 6
GROUP_LIMIT_WITH_RUBRIC = 3
_TEACHING = (Reason.UNSURE, Reason.ARCHIVE)


async def deal(
    tx: Transaction, card: Card, class_ids: Sequence[int], now: float, first: int | None = None
) -> Card:
    """Move the card to the next solution, or to `first` if that is free, and claim it."""
    alike: list[Submission] = []
    if card.pinned:
        chosen = await submissions.get(tx, card.pinned)
    else:
        front = await queue.front(tx, card, class_ids, now, LOOK_AHEAD)
        chosen = next((s for s in front if s.id == first), None) or await _most_urgent(tx, front)
        alike = await asyncio.to_thread(_alike, chosen, front) if chosen else []
        claimed = [s.id for s in (chosen, *alike) if s]
        await queue.claim(tx, card.teacher_id, class_ids, claimed, now)
    kept = card.ticks if chosen and chosen.id == first else None
    card = replace(
        card,
        submission_id=chosen.id if chosen else None,
        alike=tuple((s.id, s.edition) for s in alike),
        ticks=await _ticks_to_show(tx, chosen, kept) if chosen else None,
        seen_label=chosen.label_id if chosen else None,
        seen_edition=chosen.edition if chosen else None,
    )
    await queue.save_card(tx, card)
    return card


async def marked_last(db: Reader, card: Card) -> Submission | None:
    """Return the solution that the card showed when it was last used to label."""
    label = await labels.get(db, card.last_labels[0]) if card.last_labels else None
    return await submissions.get(db, label.submission_id) if label else None


def most_instructive(waiting: Sequence[Submission], labelled: Mapping[int, int]) -> Submission:
    """Choose the one whose label should settle the most others; among equals, the oldest.

    A label settles the solutions that use its method, and tells on those that reach its answer,
    the more so where the bot is torn. It also tells on the rest of its problem, the more so while
    that has few labels.
    """
    typed = [s for s in waiting if s.readable]
    ending = {s.id: (s.problem_id, likeness.last_number(s.text)) for s in typed}
    method = {s.id: (s.problem_id, likeness.method_of(s) or s.fingerprint) for s in typed}
    same_ending, same_method = Counter(ending.values()), Counter(method.values())
    same_problem = Counter(s.problem_id for s in waiting)

    def gain(submission: Submission) -> float:
        if not submission.readable:
            return 0
        problem_id = submission.problem_id
        p = submission.verdict.p_correct if submission.verdict else 0.5
        return (
            same_method[method[submission.id]]
            + same_ending[ending[submission.id]] * (0.5 + 2 * p * (1 - p))
            + same_problem[problem_id] / (2 + labelled[problem_id])
        )

    return max(waiting, key=lambda s: (round(gain(s), 1), -s.id))


async def _most_urgent(db: Reader, front: Sequence[Submission]) -> Submission | None:
    if not front or front[0].reason not in _TEACHING:
        return next(iter(front), None)
    rivals = [s for s in front if s.reason is front[0].reason]
    counts = {p: await labels.count(db, p) for p in {s.problem_id for s in rivals}}
    return await asyncio.to_thread(most_instructive, rivals, counts)


def _alike(chosen: Submission, front: Sequence[Submission]) -> list[Submission]:
    if chosen.reason not in _TEACHING:
        return []
    others = (s for s in front if s.id != chosen.id and s.reason is chosen.reason)
    limit = GROUP_LIMIT_WITH_RUBRIC if chosen.verdict and chosen.verdict.items else GROUP_LIMIT
    return list(itertools.islice((s for s in others if likeness.are_alike(chosen, s)), limit))


async def _ticks_to_show(db: Reader, chosen: Submission, kept: Ticks | None) -> Ticks | None:
    """Return the teacher's own ticks where there are any, and else the bot's guesses."""
    problem = await problems.get(db, chosen.problem_id)
    if problem is None or not problem.rubric or chosen.mark is Mark.QUESTION:
        return None
    count = len(problem.rubric)
    given = kept if kept and len(kept) == count else earning.ticks(chosen, problem)
    guessed = [item.met for item in earning.guesses(chosen, problem)]
    pairs = itertools.zip_longest(given, guessed or [False] * count)
    return tuple(guess if tick is None else tick for tick, guess in pairs)
