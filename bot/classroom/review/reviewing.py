"""Which solution a teacher should see next, and which are like it."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace

from bot.classroom import likeness
from bot.store.engine.database import Reader, Transaction
from bot.store.solutions import labels, queue, submissions
from bot.store.solutions.queue import Card
from bot.store.solutions.submissions import Reason, Submission

LOOK_AHEAD = 200
GROUP_LIMIT = 6
_TEACHING = (Reason.UNSURE, Reason.ARCHIVE)


async def deal(
    tx: Transaction, card: Card, class_ids: Sequence[int], now: float, first: int | None = None
) -> Card:
    """Move the card to the next solution, or to `first` if that is free, and claim it."""
    front = await queue.front(tx, card, class_ids, now, LOOK_AHEAD)
    chosen = next((s for s in front if s.id == first), None)
    if front and not chosen:
        rivals = [s for s in front if s.reason is front[0].reason]
        chosen = rivals[0]
        if chosen.reason in _TEACHING:
            counts = {p: await labels.count(tx, p) for p in {s.problem_id for s in rivals}}
            chosen = most_instructive(rivals, counts)
    alike = _alike(chosen, front) if chosen else []
    claimed = [s.id for s in (chosen, *alike) if s]
    await queue.claim(tx, card.teacher_id, class_ids, claimed, now)
    card = replace(
        card,
        submission_id=chosen.id if chosen else None,
        alike=tuple((s.id, s.edition) for s in alike),
    )
    await queue.save_card(tx, card)
    return card


async def marked_last(db: Reader, card: Card) -> Submission | None:
    """The solution that the card showed when it was last used to label."""
    label = await labels.get(db, card.last_labels[0]) if card.last_labels else None
    return await submissions.get(db, label.submission_id) if label else None


def most_instructive(waiting: Sequence[Submission], labelled: Mapping[int, int]) -> Submission:
    """The one whose label should settle the most others; among equals, the oldest.

    A label settles solutions that end in the same number, the more so where the bot is torn.
    It also tells on the rest of its problem, the more so while that has few labels.
    """
    ending = {s.id: (s.problem_id, likeness.last_number(s.text)) for s in waiting}
    same_ending = Counter(ending[s.id] for s in waiting if s.readable)
    same_text = Counter((s.problem_id, s.fingerprint) for s in waiting if s.readable)
    same_problem = Counter(s.problem_id for s in waiting)

    def gain(submission: Submission) -> float:
        if not submission.readable:
            return 0
        problem_id = submission.problem_id
        p = submission.verdict.p_correct if submission.verdict else 0.5
        return (
            same_text[problem_id, submission.fingerprint]
            + same_ending[ending[submission.id]] * (0.5 + 2 * p * (1 - p))
            + same_problem[problem_id] / (2 + labelled[problem_id])
        )

    return max(waiting, key=lambda s: (round(gain(s), 1), -s.id))


def _alike(chosen: Submission, front: Sequence[Submission]) -> list[Submission]:
    if chosen.reason not in _TEACHING:
        return []
    others = (s for s in front if s.id != chosen.id and s.reason is chosen.reason)
    return [s for s in others if likeness.are_alike(chosen, s)][:GROUP_LIMIT]
