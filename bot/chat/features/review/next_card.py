"""Opening a card, and moving it on."""

from dataclasses import replace
from typing import TypedDict

from bot.chat import roles
from bot.chat.feature import Arguments
from bot.chat.features.review import digest
from bot.chat.scene import Scene, Visit
from bot.chat.views import card as card_view
from bot.classroom.refusal import Refusal
from bot.classroom.review import reviewing
from bot.delivery import jobs
from bot.delivery.jobs import JobKind
from bot.events import Posted
from bot.locales import Words
from bot.store import classes, erasure, people
from bot.store.classes import Role
from bot.store.engine.database import Transaction
from bot.store.keys import MessageKey
from bot.store.solutions import queue
from bot.store.solutions.queue import Card


class CardToFill(TypedDict):
    card: int
    language: str
    first: int | None
    shown: int | None


NEXT_CARD_JOB = JobKind[CardToFill]("next-card")


async def start(visit: Visit, cause: Posted | Arguments) -> None:
    if not visit.in_private:
        raise Refusal("only-private")
    await roles.taught_classes(visit)
    await open_card(visit)


async def open_card(visit: Visit, pinned: int | None = None) -> None:
    """Send a new card, which moves through the queue or stays on the submission `pinned`."""
    async with visit.transaction() as tx:
        # What they type next is no longer their own try at a problem.
        await people.update(tx, visit.person.id, solving_id=None)
        card = await queue.add_card(tx, visit.person.id, pinned)
        old = await queue.drop_old_cards(tx, visit.person.id)
        await erasure.drop_messages(tx, [MessageKey.CARD.of(card_id) for card_id in old])
        await _deal(visit, tx, card, visit.words)


async def own_card(visit: Visit, card_id: int) -> Card:
    card = await queue.card(visit.db, card_id)
    if card is None:
        raise Refusal("stale-button")
    if card.teacher_id != visit.person.id:
        raise Refusal("only-teachers")
    # The next solution may be from another class, where the role must hold too.
    if not await roles.classes_of(visit, Role.TEACHER):
        raise Refusal("only-teachers")
    return card


async def advance(visit: Visit, tx: Transaction, card: Card, first: int | None = None) -> None:
    """Have the card moved on, or to `first`. Its ticks are kept if it stays where it is.

    This queues behind a label's refit, so the next solution is never one that the label settles.
    """
    ticks = card.ticks if first == card.submission_id else None
    await queue.save_card(tx, replace(card, submission_id=None, ticks=ticks))
    language, shown = visit.words.language, card.submission_id
    job = NEXT_CARD_JOB({"card": card.id, "language": language, "first": first, "shown": shown})
    await jobs.schedule(tx, job, jobs.lane_of_person(visit.person.id))


async def next_card(scene: Scene, data: CardToFill) -> None:
    async with scene.transaction() as tx:
        if card := await queue.card(tx, data["card"]):
            words = Words(data["language"])
            await _deal(scene, tx, card, words, data["first"], data["shown"])


async def redraw(scene: Scene, tx: Transaction, card: Card, words: Words) -> None:
    """Draw the card again, on the same solution."""
    class_ids = await _classes_taught(tx, card)
    await card_view.show(scene, tx, card, class_ids, words, card.submission_id)


async def _classes_taught(tx: Transaction, card: Card) -> list[int]:
    return [klass.id for klass in await classes.of_person(tx, card.teacher_id, Role.TEACHER)]


async def _deal(
    scene: Scene,
    tx: Transaction,
    card: Card,
    words: Words,
    first: int | None = None,
    shown_before: int | None = None,
) -> None:
    class_ids = await _classes_taught(tx, card)
    card = await reviewing.deal(tx, card, class_ids, scene.now, first)
    if not card.pinned:
        await digest.retire(scene, tx, card.teacher_id)
    await card_view.show(scene, tx, card, class_ids, words, shown_before)
