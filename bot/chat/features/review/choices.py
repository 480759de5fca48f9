"""What a teacher can do with a card: its buttons, and a reply to it."""

from dataclasses import replace

from bot.chat import roles
from bot.chat.feature import Arguments
from bot.chat.features.review import comments, next_card
from bot.chat.features.review.labels import LABELS, label, mark_of_sign, take_back
from bot.chat.markup import NAME_LIMIT, chunks, line
from bot.chat.scene import Visit
from bot.chat.views import card as card_view
from bot.classroom import work
from bot.classroom.grading import marking, refitting
from bot.classroom.refusal import Refusal
from bot.classroom.review import appeals, reviewing
from bot.classroom.work import Work
from bot.delivery.jobs import lane_of_person
from bot.delivery.outgoing import TEXT_LIMIT
from bot.events import Posted
from bot.locales import escape
from bot.store.classes import Role
from bot.store.engine.database import Transaction
from bot.store.solutions import queue, submissions
from bot.store.solutions.labels import LabelSource
from bot.store.solutions.queue import Card
from bot.store.solutions.submissions import Mark, MarkedBy, Reason

_MOST_CHUNKS = 8


async def on_press(visit: Visit, arguments: Arguments) -> None:
    card_id, target_id, edition = arguments.numbers(3)
    choice = arguments.text(3)
    card = await next_card.own_card(visit, card_id)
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
            await next_card.advance(visit, tx, replace(card, skipped=(*card.skipped, target_id)))
        elif shown.submission.edition != edition:
            visit.toast("label-changed-text", alert=True)
            await next_card.advance(visit, tx, card, first=target_id)
        else:
            await _decide(visit, tx, card, shown, choice)


async def on_reply(visit: Visit, message: Posted, key: str) -> None:
    """A comment for the pupil on the card or, once it is empty, for the one marked last."""
    card = await next_card.own_card(visit, int(key.partition(":")[0]))
    last = None if card.submission_id else await reviewing.marked_last(visit.db, card)
    target_id = last.id if last else card.submission_id
    if target_id is None:
        raise Refusal("card-no-pupil")
    shown = await roles.taught_work(visit, target_id)
    if mark_of_sign(message.text) and shown.submission.mark is not Mark.QUESTION:
        raise Refusal("card-use-buttons")
    async with visit.transaction() as tx:
        await comments.pass_on(visit, tx, shown, message)
        await next_card.advance(visit, tx, card, first=card.submission_id)


async def _decide(visit: Visit, tx: Transaction, card: Card, shown: Work, choice: str) -> None:
    submission = shown.submission
    mark = LABELS.get(choice.removeprefix("all-"))
    if submission.marked_by is MarkedBy.TEACHER and submission.reason is None:
        visit.toast("label-taken", alert=True)
    elif mark:
        given = [await label(visit, tx, shown, mark, LabelSource.CARD)]
        for other_id, edition in card.alike if choice.startswith("all-") else ():
            other = await work.load(tx, other_id)
            if other and (other.submission.edition, other.submission.label_id) == (edition, None):
                given.append(await label(visit, tx, other, mark, LabelSource.GROUP))
        card = replace(card, last_labels=tuple(filter(None, given)))
        visit.toast("label-saved")
    elif submission.mark is not Mark.QUESTION:
        raise Refusal("stale-button")
    elif choice == "solution":
        await submissions.update(tx, submission.id, mark=Mark.WAITING)
        await marking.enqueue(tx, submission.id, shown.klass.id, Reason.UNSURE, visit.now)
        await refitting.schedule_refit(tx, shown.problem.id, lane_of_person(visit.person.id))
        await next_card.advance(visit, tx, card, first=submission.id)
        return
    else:
        await queue.remove(tx, submission.id)
    await next_card.advance(visit, tx, card)


async def _undo(visit: Visit, card: Card, label_id: int) -> None:
    if label_id not in card.last_labels:
        visit.toast("label-nothing-to-undo")
        return
    async with visit.transaction() as tx:
        undone = [found for each in card.last_labels if (found := await take_back(visit, tx, each))]
        if any(visit.checked_roles.get(found.klass.id) is not Role.TEACHER for found in undone):
            raise Refusal("only-teachers")
        first = undone[0].submission.id if undone else card.submission_id
        await next_card.advance(visit, tx, replace(card, last_labels=()), first)
    visit.toast("label-undone" if undone else "label-nothing-to-undo")


async def _repeat_comment(visit: Visit, tx: Transaction, card: Card, shown: Work) -> None:
    offer = await appeals.comment_to_offer(tx, shown.submission)
    if offer is None:
        raise Refusal("stale-button")
    await comments.send(visit, tx, shown, offer.text)
    await next_card.advance(visit, tx, card, first=shown.submission.id)
    visit.toast("comment-sent", name=line(shown.submission.name, NAME_LIMIT))


async def _show_whole(visit: Visit, tx: Transaction, shown: Work) -> None:
    past = [f"{sign} {text}" for sign, text in await card_view.history(tx, shown.submission)]
    texts = (f"📝 {shown.problem.statement}", shown.submission.text, "\n\n".join(past))
    for chunk in [chunk for text in texts for chunk in chunks(text, TEXT_LIMIT)][:_MOST_CHUNKS]:
        await visit.send(tx, escape(chunk))
