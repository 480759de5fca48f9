"""/review: one card that moves through all that awaits a teacher."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from bot.chat import roles
from bot.chat.feature import Arguments, Command, Feature
from bot.chat.features.labels import LABELS, label, take_back
from bot.chat.markup import chunks, line
from bot.chat.scene import Scene, Visit
from bot.chat.views import card as card_view
from bot.chat.views import verdict
from bot.classroom import exchange, marking, reviewing, work
from bot.classroom.refusal import Refusal
from bot.classroom.work import Work
from bot.delivery import jobs
from bot.delivery.events import Job, Posted
from bot.delivery.outgoing import TEXT_LIMIT
from bot.locales import Words, escape
from bot.store import classes, people, queue, submissions
from bot.store.classes import Role
from bot.store.database import Transaction
from bot.store.labels import Source
from bot.store.queue import Card
from bot.store.submissions import Mark, MarkedBy, Reason

_MOST_CHUNKS = 8


async def start_review(visit: Visit, cause: Posted | Arguments) -> None:
    if not visit.in_private:
        raise Refusal("only-private")
    await roles.taught_classes(visit)
    async with visit.transaction() as tx:
        card = await queue.add_card(tx, visit.person.id)
        await _deal(visit, tx, card, visit.words)


async def on_press(visit: Visit, arguments: Arguments) -> None:
    card_id, target_id, edition = arguments.numbers(3)
    choice = arguments.text(3)
    card = await _own_card(visit, card_id)
    if choice == "undo":
        await _undo(visit, card, target_id)
        return
    shown = await roles.taught_work(visit, target_id)
    if card.submission_id != target_id:
        visit.toast("card-moved-on")
        return
    async with visit.transaction() as tx:
        shown = await work.reload(tx, shown)
        if choice == "whole":
            await _show_whole(visit, tx, shown)
        elif choice == "comment":
            await _repeat_comment(visit, tx, card, shown)
        elif choice == "skip":
            await _advance(visit, tx, replace(card, skipped=(*card.skipped, target_id)))
        elif shown.submission.edition != edition:
            visit.toast("label-changed-text", alert=True)
            await _advance(visit, tx, card, first=target_id)
        else:
            await _decide(visit, tx, card, shown, choice)


async def on_reply(visit: Visit, message: Posted, key: str) -> None:
    """A reply to a card, or to a picture under it, is a comment for the pupil."""
    card = await _own_card(visit, int(key.partition(":")[0]))
    shown = await roles.taught_work(visit, card.submission_id) if card.submission_id else None
    if shown is None or shown.submission.person_id is None:
        raise Refusal("card-no-pupil")
    if not message.text.strip():
        raise Refusal("comment-not-text")
    async with visit.transaction() as tx:
        await _comment(visit, tx, card, shown, message.text)
        name = line(shown.submission.name, 40)
        await visit.send(tx, visit.words("comment-sent", name=name))


async def next_card(scene: Scene, data: Mapping[str, Any]) -> None:
    async with scene.transaction() as tx:
        if card := await queue.card(tx, data["card"]):
            words = Words(data["language"])
            await _deal(scene, tx, card, words, data["first"], data["shown"])


async def _own_card(visit: Visit, card_id: int) -> Card:
    card = await queue.card(visit.db, card_id)
    if card is None:
        raise Refusal("stale-button")
    if card.teacher_id != visit.person.id:
        raise Refusal("only-teachers")
    # The next solution may be from another class, where the role must hold too.
    if not await roles.classes_of(visit, Role.TEACHER):
        raise Refusal("only-teachers")
    return card


async def _decide(visit: Visit, tx: Transaction, card: Card, shown: Work, choice: str) -> None:
    submission = shown.submission
    mark = LABELS.get(choice.removeprefix("all-"))
    if submission.marked_by is MarkedBy.TEACHER and submission.reason is None:
        visit.toast("label-taken", alert=True)
    elif mark:
        given = [await label(visit, tx, shown, mark, Source.CARD)]
        for other_id, edition in card.alike if choice.startswith("all-") else ():
            other = await work.load(tx, other_id)
            if other and (other.submission.edition, other.submission.label_id) == (edition, None):
                given.append(await label(visit, tx, other, mark, Source.GROUP))
        card = replace(card, last_labels=tuple(filter(None, given)))
        visit.toast("label-saved")
    elif submission.mark is not Mark.QUESTION:
        raise Refusal("stale-button")
    elif choice == "solution":
        await submissions.update(tx, submission.id, mark=Mark.WAITING)
        await marking.enqueue(tx, submission.id, shown.klass.id, Reason.UNSURE, visit.now)
        await _advance(visit, tx, card, first=submission.id)
        return
    else:
        await queue.remove(tx, submission.id)
    await _advance(visit, tx, card)


async def _undo(visit: Visit, card: Card, label_id: int) -> None:
    if label_id not in card.last_labels:
        visit.toast("label-nothing-to-undo")
        return
    async with visit.transaction() as tx:
        undone = [found for each in card.last_labels if (found := await take_back(visit, tx, each))]
        if any(visit.checked_roles.get(found.klass.id) is not Role.TEACHER for found in undone):
            raise Refusal("only-teachers")
        first = undone[0].submission.id if undone else card.submission_id
        await _advance(visit, tx, replace(card, last_labels=()), first)
    visit.toast("label-undone" if undone else "label-nothing-to-undo")


async def _comment(visit: Visit, tx: Transaction, card: Card, shown: Work, text: str) -> None:
    remark_id = await exchange.comment(tx, shown.submission, text, visit.now)
    await verdict.tell_comment(tx, shown, remark_id, text)
    await _advance(visit, tx, card, first=shown.submission.id)


async def _repeat_comment(visit: Visit, tx: Transaction, card: Card, shown: Work) -> None:
    offer = await exchange.comment_to_offer(tx, shown.submission)
    if offer is None:
        raise Refusal("stale-button")
    await _comment(visit, tx, card, shown, offer.text)
    visit.toast("comment-sent", name=line(shown.submission.name, 40))


async def _show_whole(visit: Visit, tx: Transaction, shown: Work) -> None:
    past = [f"{sign} {text}" for sign, text in await card_view.history(tx, shown.submission)]
    texts = [f"📝 {shown.problem.statement}", f"✍️ {shown.submission.text}", *past]
    for chunk in chunks("\n\n".join(texts), TEXT_LIMIT)[:_MOST_CHUNKS]:
        await visit.send(tx, escape(chunk))


async def _advance(visit: Visit, tx: Transaction, card: Card, first: int | None = None) -> None:
    """The next card queues behind the label's refit, so it is never one that the label settles."""
    await queue.save_card(tx, replace(card, submission_id=None))
    data = {"card": card.id, "language": visit.words.language, "first": first}
    job = Job("next-card", data | {"shown": card.submission_id})
    await jobs.schedule(tx, job, jobs.lane_of_person(visit.person.id))


async def _deal(
    scene: Scene,
    tx: Transaction,
    card: Card,
    words: Words,
    first: int | None = None,
    shown_before: int | None = None,
) -> None:
    class_ids = [k.id for k in await classes.of_person(tx, card.teacher_id, Role.TEACHER)]
    card = await reviewing.deal(tx, card, class_ids, scene.now, first)
    await people.end_digest_round(tx, card.teacher_id)
    await card_view.show(scene, tx, card, class_ids, words, shown_before)


FEATURE = Feature(
    commands=[Command("review", start_review, order=15)],
    buttons={"review": start_review, "card": on_press},
    replies={"card": on_reply},
    jobs={"next-card": next_card},
)
