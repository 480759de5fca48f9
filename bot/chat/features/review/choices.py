"""What a teacher can do with a card: its buttons, and a reply to it."""

from dataclasses import replace
from fractions import Fraction

from bot.chat import roles
from bot.chat.feature import Arguments
from bot.chat.features.review import comments, labels, next_card
from bot.chat.markup import NAME_LIMIT, chunks, line
from bot.chat.scene import Visit
from bot.chat.views import card as card_view
from bot.chat.views import card_buttons
from bot.classroom import work
from bot.classroom.grading import marking, refitting
from bot.classroom.points import awards, rubrics
from bot.classroom.points.awards import Award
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
            await next_card.advance(visit, tx, replace(card, ticks=None), first=target_id)
        elif choice in ("solution", "dismiss"):
            await _sort_question(visit, tx, card, shown, choice)
        elif choice.removeprefix("all-") in labels.LABELS:
            award = labels.LABELS[choice.removeprefix("all-")]
            await _decide(visit, tx, card, shown, award, with_alike=choice.startswith("all-"))
        elif choice == "share":
            await _decide(visit, tx, card, shown, _share_on(arguments))
        else:
            await _use_rubric(visit, tx, card, shown, arguments)


async def on_reply(visit: Visit, message: Posted, key: str) -> None:
    """Take a mark or a comment for the pupil on the card or, once it is empty, the last marked."""
    card = await next_card.own_card(visit, int(key.partition(":")[0]))
    last = None if card.submission_id else await reviewing.marked_last(visit.db, card)
    target_id = last.id if last else card.submission_id
    if target_id is None:
        raise Refusal("card-no-pupil")
    shown = await roles.taught_work(visit, target_id)
    is_mark = awards.looks_like_mark(message.text) and not message.attachment
    async with visit.transaction() as tx:
        if not is_mark or shown.submission.mark is Mark.QUESTION:
            await comments.pass_on(visit, tx, shown, message)
            await next_card.advance(visit, tx, card, first=card.submission_id)
        elif card.seen_edition not in (None, shown.submission.edition):
            await visit.send(tx, visit.words("label-changed-text"))
            await next_card.advance(visit, tx, replace(card, ticks=None), first=target_id)
        else:
            award = awards.read(message.text, shown.problem.points, visit.words.language)
            label_id = await labels.label(visit, tx, shown, award, LabelSource.REPLY)
            await labels.confirm(visit, tx, await work.reload(tx, shown))
            marked = replace(card, last_labels=(label_id,)) if label_id else card
            await next_card.advance(visit, tx, marked)


async def _decide(
    visit: Visit,
    tx: Transaction,
    card: Card,
    shown: Work,
    award: Award,
    *,
    with_alike: bool = False,
) -> None:
    submission = shown.submission
    if submission.marked_by is MarkedBy.TEACHER and submission.label_id != card.seen_label:
        await labels.say_taken(visit, tx, shown)
    else:
        given = [await labels.label(visit, tx, shown, award, LabelSource.CARD)]
        for other_id, edition in card.alike if with_alike else ():
            other = await work.load(tx, other_id)
            if other and (other.submission.edition, other.submission.label_id) == (edition, None):
                given.append(await labels.label(visit, tx, other, award, LabelSource.GROUP))
        card = replace(card, last_labels=tuple(filter(None, given)))
        labels.say_saved(visit, await work.reload(tx, shown))
    await next_card.advance(visit, tx, card)


def _share_on(arguments: Arguments) -> Award:
    given, out_of = Arguments(arguments.values[4:]).numbers(2)
    if not 0 < given < out_of:
        raise Refusal("stale-button")
    return awards.of_share(Fraction(given, out_of))


async def _use_rubric(
    visit: Visit, tx: Transaction, card: Card, shown: Work, arguments: Arguments
) -> None:
    """Flip an item, take the outside model's ticks, or confirm the ticks as they stand."""
    choice, rubric, ticks = arguments.text(3), shown.problem.rubric, card.ticks
    if arguments.text(4) != rubrics.digest(rubric) or not ticks or len(ticks) != len(rubric):
        visit.toast("rubric-changed", alert=True)
        await next_card.advance(visit, tx, card, first=shown.submission.id)
    elif choice in ("ticks", "all-ticks"):
        await _decide(visit, tx, card, shown, awards.of_ticks(ticks), with_alike=choice != "ticks")
    elif choice == "tick":
        changed = replace(card, ticks=card_buttons.ticks_after(ticks, arguments.text(5)))
        await queue.save_card(tx, changed)
        await next_card.redraw(visit, tx, changed, visit.words)
    else:
        raise Refusal("stale-button")


async def _sort_question(
    visit: Visit, tx: Transaction, card: Card, shown: Work, choice: str
) -> None:
    """Make a question a solution, or dismiss it as needing no reply."""
    submission = shown.submission
    if submission.marked_by is MarkedBy.TEACHER:
        await labels.say_taken(visit, tx, shown)
    elif submission.mark is not Mark.QUESTION:
        raise Refusal("stale-button")
    elif choice == "solution":
        await submissions.update(tx, submission.id, mark=Mark.WAITING)
        await marking.enqueue(tx, submission.id, shown.klass.id, Reason.UNSURE, visit.now)
        await refitting.schedule_refit(tx, shown.problem.id, lane_of_person(visit.person.id))
        await next_card.advance(visit, tx, replace(card, ticks=None), first=submission.id)
        return
    else:
        await queue.remove(tx, submission.id)
    await next_card.advance(visit, tx, card)


async def _undo(visit: Visit, card: Card, label_id: int) -> None:
    if label_id not in card.last_labels:
        visit.toast("label-nothing-to-undo")
        return
    async with visit.transaction() as tx:
        taken = [await labels.take_back(visit, tx, each) for each in card.last_labels]
        undone = [found for found in taken if found]
        if any(visit.checked_roles.get(found.klass.id) is not Role.TEACHER for found in undone):
            raise Refusal("only-teachers")
        first = undone[0].submission.id if undone else card.submission_id
        await next_card.advance(visit, tx, replace(card, last_labels=(), ticks=None), first)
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
