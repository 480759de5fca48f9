"""A teacher's review card: one solution, with all that is needed to label it."""

from collections.abc import Sequence
from dataclasses import replace

from bot.chat.feature import Note
from bot.chat.markup import (
    NAME_LIMIT,
    button,
    clip,
    highlighted,
    keyboard,
    length,
    line,
    quote,
    tagged,
)
from bot.chat.scene import Scene
from bot.chat.views import card_guess, comment
from bot.chat.views.card_buttons import CardButtons
from bot.chat.views.verdict_text import SIGNS
from bot.classroom import likeness, work
from bot.classroom.photos import second_opinions
from bot.classroom.review import appeals, reviewing
from bot.classroom.work import Work
from bot.delivery import outbox
from bot.delivery.outgoing import TEXT_LIMIT, File, Keyboard, Message
from bot.locales import Html, Words, join
from bot.store.engine.database import Reader, Transaction
from bot.store.keys import MessageKey
from bot.store.solutions import queue, remarks, submissions
from bot.store.solutions.queue import Card
from bot.store.solutions.submissions import Reason, Submission

_STATEMENT_LIMIT = 600
_LEAST_ROOM = 600
"""Characters for the solution itself. To keep them, the pupil's earlier messages give way."""
_HISTORY_LINES = 6
_HISTORY_LINE_LIMIT = 110
_CHANGE_TAGS = {"added": "b", "dropped": "s"}


async def show(
    scene: Scene,
    tx: Transaction,
    card: Card,
    class_ids: Sequence[int],
    words: Words,
    shown_before: int | None = None,
) -> None:
    """Draw the card. `shown_before` is the submission that it had, whose pictures make way."""
    left = (await queue.counts(tx, class_ids)).total()
    current = await work.load(tx, card.submission_id) if card.submission_id else None
    if current:
        html, buttons = await _render(scene, tx, card, current, left, words)
    else:
        html, buttons = words("card-only-skipped", count=left) if left else words("card-empty"), ()
    message = Message(html, buttons + await _second_thoughts(tx, card, words))
    await outbox.show(tx, card.teacher_id, MessageKey.CARD.of(card.id), message)
    if shown_before != card.submission_id:
        for key in _pictures(card, await work.load(tx, shown_before or 0)):
            await outbox.withdraw(tx, card.teacher_id, key)
    for key, picture in _pictures(card, current).items():
        await outbox.show(tx, card.teacher_id, key, picture)


async def history(db: Reader, submission: Submission) -> list[tuple[str, str]]:
    """List the pupil's other messages on the problem, and the exchange, each after its sign."""
    others = await submissions.of_pupil(db, submission.problem_id, submission.person_id)
    events = [(s.sent_at, SIGNS[s.mark], s.text or "🖼") for s in others if s.id != submission.id]
    events += [
        (remark.made_at, "🎓" if remark.kind is remarks.RemarkKind.COMMENT else "🙋", remark.text)
        for remark in await remarks.exchange(db, submission)
        if remark.text
    ]
    return [(sign, text) for _, sign, text in sorted(events, key=lambda event: event[0])]


async def _render(
    scene: Scene, db: Reader, card: Card, current: Work, left: int, words: Words
) -> tuple[Html, Keyboard]:
    submission, problem = current.submission, current.problem
    if len(card.ticks or ()) != len(problem.rubric):
        card = replace(card, ticks=None)  # The rubric has changed since the card was dealt.
    past = await history(db, submission)
    offer = await appeals.comment_to_offer(db, submission)
    notes = await _notes(scene, db, current, words)
    above = _heading(card, current, left, words)
    sections = [
        join([await card_guess.guess(db, current, words), *(note.html for note in notes)]),
        card_guess.items(current, card.ticks, words),
        earlier := _history(past, words),
        await _group(db, card, submission, words),
        words("card-offer", text=line(offer.text, 150)) if offer else None,
        _how_to_write(current, words),
    ]
    is_crowded = length(join([above, *sections], "\n\n")) > TEXT_LIMIT - _LEAST_ROOM
    below = join((s for s in sections if not (is_crowded and s is earlier)), "\n\n")
    room = max(TEXT_LIMIT - length(above) - length(below) - 2, 50)
    points = submission.verdict.key_points if submission.verdict else ()
    html = join([above, quote(highlighted(submission.text, points, room)), below])
    is_cut = is_crowded or _is_cut(current, past, room)
    opinion = await second_opinions.current(db, scene.services.config, current)
    choices = CardButtons(card, current, words, opinion.met if opinion else ())
    buttons = choices.rows(has_comment=bool(offer), is_cut=is_cut)
    return html, buttons + tuple(row for note in notes for row in note.buttons)


async def _notes(scene: Scene, db: Reader, current: Work, words: Words) -> list[Note]:
    return [
        note
        for feature in scene.features.every
        if feature.card_note and (note := await feature.card_note(scene, db, current, words))
    ]


def _heading(card: Card, current: Work, left: int, words: Words) -> Html:
    submission, problem = current.submission, current.problem
    reason = (submission.reason or Reason.UNSURE).name.lower()
    place = {"problem": problem.tag, "title": line(current.klass.title, NAME_LIMIT)}
    return join(
        [
            words("card-pinned", **place)
            if card.pinned
            else words("card-heading", left=left, **place),
            tagged("i", clip(problem.statement, _STATEMENT_LIMIT)),
            words("card-key", answer=line(problem.answer, 100)) if problem.answer else None,
            Html("\n" + words(f"card-{reason}", name=line(submission.name, NAME_LIMIT))),
        ]
    )


def _is_cut(current: Work, past: Sequence[tuple[str, str]], room: int) -> bool:
    return (
        length(current.submission.text) > room
        or length(current.problem.statement) > _STATEMENT_LIMIT
        or len(past) > _HISTORY_LINES
        or any(length(text) > _HISTORY_LINE_LIMIT for _, text in past)
    )


def _how_to_write(current: Work, words: Words) -> Html | None:
    if current.submission.person_id is None:
        return None
    public = None if comment.is_private(current) else words("comment-public")
    return tagged("i", join([words("card-how"), public], " "))


def _history(past: Sequence[tuple[str, str]], words: Words) -> Html | None:
    lines = [f"{sign} {line(text, _HISTORY_LINE_LIMIT)}" for sign, text in past[-_HISTORY_LINES:]]
    return join([words("card-earlier"), *lines]) if lines else None


async def _group(db: Reader, card: Card, submission: Submission, words: Words) -> Html:
    """Show the solutions that one tap may mark with this one, and count those of its method."""
    alike = [s for other, _ in card.alike if (s := await submissions.get(db, other))]
    method = likeness.method_of(submission) if submission.reason is Reason.UNSURE else None
    others = await queue.count_method(db, submission.problem_id, method) - 1 if method else 0
    return join(
        [
            words("card-same-method", count=others) if others > 0 else None,
            words("card-alike", count=len(alike)) if alike else None,
            *(
                join([f"• {line(other.name, 16)}:", _difference(submission, other, words)], " ")
                for other in alike
            ),
        ]
    )


def _difference(submission: Submission, other: Submission, words: Words) -> Html:
    if not likeness.differs_little(submission.text, other.text):
        return tagged("b", clip(other.text, 2 * likeness.DIFFERENCE_LIMIT).replace("\n", " ⏎ "))
    pieces = (
        tagged(_CHANGE_TAGS[kind], text) if kind in _CHANGE_TAGS else text
        for kind, text in likeness.differences(submission.text, other.text)
    )
    return join(pieces, "") or words("card-same-text")


async def _second_thoughts(db: Reader, card: Card, words: Words) -> Keyboard:
    """Offer to undo the last label, or to explain it to the pupil."""
    last = await reviewing.marked_last(db, card)
    if last is None:
        return ()
    undo = button(words.plain("button-undo"), "card", card.id, card.last_labels[0], 0, "undo")
    write = words.plain("button-write-to", name=line(last.name.partition(" ")[0], 12))
    return keyboard([undo, button(write, "comment", last.id) if last.person_id else None])


def _pictures(card: Card, shown: Work | None) -> dict[str, Message]:
    """Return the problem's picture and the pupil's originals, each a message under the card."""
    if shown is None:
        return {}
    submission, name = shown.submission, line(shown.submission.name, NAME_LIMIT)
    files = [("", File("photo", shown.problem.picture))] if shown.problem.picture else []
    files += [
        (name, File("photo" if each.kind == "photo" else "document", each.file_id))
        for each in submission.files
    ]
    return {
        MessageKey.CARD.of(card.id, submission.id, position): Message(
            join([shown.problem.tag, owner], " · "), file=file, silent=True
        )
        for position, (owner, file) in enumerate(files)
    }
