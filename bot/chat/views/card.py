"""A teacher's review card: one solution, with all that is needed to label it."""

from collections.abc import Sequence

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
from bot.chat.views import comment
from bot.chat.views.verdict import MOST_POINTS, SIGNS, explain
from bot.classroom import likeness, work
from bot.classroom.review import appeals, reviewing
from bot.classroom.work import Work
from bot.delivery import outbox
from bot.delivery.outgoing import TEXT_LIMIT, Button, File, Keyboard, Message
from bot.locales import Html, Words, join
from bot.store.engine.database import Reader, Transaction
from bot.store.keys import MessageKey
from bot.store.solutions import labels, queue, remarks, submissions
from bot.store.solutions.queue import Card
from bot.store.solutions.remarks import Remark
from bot.store.solutions.submissions import DECIDED, Mark, Reason, Submission

_STATEMENT_LIMIT = 600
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
    """`shown_before` is the submission that the card had, whose pictures make way."""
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
    """(sign, text) for the pupil's other messages on the problem and the exchange, in order."""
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
    alike = [s for other, _ in card.alike if (s := await submissions.get(db, other))]
    past = await history(db, submission)
    offer = await appeals.comment_to_offer(db, submission)
    notes = [
        note
        for feature in scene.features.every
        if feature.card_note and (note := await feature.card_note(scene, db, current, words))
    ]
    reason = (submission.reason or Reason.UNSURE).name.lower()
    title = line(current.klass.title, NAME_LIMIT)
    above = join(
        [
            words("card-heading", problem=problem.tag, title=title, left=left),
            tagged("i", clip(problem.statement, _STATEMENT_LIMIT)),
            words("card-key", answer=line(problem.answer, 100)) if problem.answer else None,
            Html("\n" + words(f"card-{reason}", name=line(submission.name, NAME_LIMIT))),
        ]
    )
    sections = [
        join([await _opinion(db, current, words), *(note.html for note in notes)]),
        _history(past, words),
        _alike(submission, alike, words),
        words("card-offer", text=line(offer.text, 150)) if offer else None,
        _how_to_write(current, words),
    ]
    below = join(sections, "\n\n")
    room = max(TEXT_LIMIT - length(above) - length(below) - 2, 50)
    points = submission.verdict.key_points if submission.verdict else ()
    html = join([above, quote(highlighted(submission.text, points, room)), below])
    is_cut = (
        length(submission.text) > room
        or length(problem.statement) > _STATEMENT_LIMIT
        or len(past) > _HISTORY_LINES
        or any(length(text) > _HISTORY_LINE_LIMIT for _, text in past)
    )
    buttons = _buttons(card, submission, offer, is_cut, words)
    return html, buttons + tuple(row for note in notes for row in note.buttons)


def _how_to_write(current: Work, words: Words) -> Html | None:
    if current.submission.person_id is None:
        return None
    public = None if comment.is_private(current) else words("comment-public")
    return tagged("i", join([words("card-how"), public], " "))


async def _opinion(db: Reader, current: Work, words: Words) -> Html | None:
    submission, problem = current.submission, current.problem
    verdict = submission.verdict
    if verdict is None:
        is_typed = submission.person_id and submission.readable
        unread = is_typed and submission.mark is not Mark.QUESTION
        return words("card-no-guess") if unread else None
    has_grounds = (
        any(point.sign < 0 for point in verdict.key_points) or problem.answer or problem.reference
    )
    if not has_grounds and not await labels.count(db, problem.id):
        return words("card-nothing-learnt")
    confidence = verdict.p_correct if verdict.score else 1 - verdict.p_correct
    guess = words("card-guess", score=verdict.score, percent=min(round(100 * confidence), 99))
    decided = submission.mark in DECIDED
    standing = words("card-standing", sign=SIGNS[submission.mark]) if decided else None
    points = (explain(point, words, 60) for point in verdict.key_points[:MOST_POINTS])
    return join([join([standing, guess], " "), *points])


def _history(past: Sequence[tuple[str, str]], words: Words) -> Html | None:
    lines = [f"{sign} {line(text, _HISTORY_LINE_LIMIT)}" for sign, text in past[-_HISTORY_LINES:]]
    return join([words("card-earlier"), *lines]) if lines else None


def _alike(submission: Submission, alike: Sequence[Submission], words: Words) -> Html | None:
    lines = [words("card-alike", count=len(alike))]
    for other in alike:
        changes = likeness.differences(submission.text, other.text)
        pieces = (
            tagged(_CHANGE_TAGS[kind], text) if kind in _CHANGE_TAGS else text
            for kind, text in changes
        )
        difference = join(pieces, "") or words("card-same-text")
        lines.append(join([f"• {line(other.name, 16)}:", difference], " "))
    return join(lines) if alike else None


def _buttons(
    card: Card, submission: Submission, offer: Remark | None, is_cut: bool, words: Words
) -> Keyboard:
    def choice(key: str, action: str, **values: str | float) -> Button:
        text = words.plain(key, **values)
        return button(text, "card", card.id, submission.id, submission.edition, action)

    skip = choice("button-skip", "skip")
    whole = choice("button-whole", "whole") if is_cut else None
    if submission.mark is Mark.QUESTION:
        answers = [choice("button-no-reply", "dismiss"), choice("button-is-solution", "solution")]
        return keyboard(answers, [whole, skip])
    count = len(card.alike) + 1
    together = [
        choice("button-all", f"all-{mark}", count=count, sign=SIGNS[mark])
        for mark in (Mark.CORRECT, Mark.INCORRECT)
    ]
    return keyboard(
        [choice("button-correct", Mark.CORRECT), choice("button-incorrect", Mark.INCORRECT)],
        together if card.alike else [],
        [choice("button-send-comment", "comment") if offer else None],
        [choice("button-not-solution", Mark.IGNORED), whole, skip],
    )


async def _second_thoughts(db: Reader, card: Card, words: Words) -> Keyboard:
    """For the solution just marked: take the label back, or explain it to the pupil."""
    last = await reviewing.marked_last(db, card)
    if last is None:
        return ()
    undo = button(words.plain("button-undo"), "card", card.id, card.last_labels[0], 0, "undo")
    write = words.plain("button-write-to", name=line(last.name.partition(" ")[0], 12))
    return keyboard([undo, button(write, "comment", last.id) if last.person_id else None])


def _pictures(card: Card, shown: Work | None) -> dict[str, Message]:
    """The problem's picture and the pupil's originals, each a message under the card."""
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
