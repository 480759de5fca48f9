"""What a pupil is told about a submission. It quotes nothing but their own text."""

import math
from collections.abc import Sequence

from bot.chat.markup import NAME_LIMIT, button, clip, keyboard, line, quote
from bot.chat.scene import Scene
from bot.classroom import attempts
from bot.classroom.job_data import AboutSubmission
from bot.classroom.review import appeals
from bot.classroom.work import Work
from bot.delivery import outbox
from bot.delivery.jobs import JobKind
from bot.delivery.outgoing import Brief, Button, Keyboard, Message
from bot.locales import Html, Words, join, words_for
from bot.store.classes import VerdictMode
from bot.store.engine.database import Reader, Transaction
from bot.store.keys import MessageKey
from bot.store.solutions.submissions import (
    DECIDED,
    SOLUTIONS,
    UNDECIDED,
    Mark,
    MarkedBy,
    Reason,
    Submission,
)
from bot.telegram_ids import is_private_chat_of
from evaluator import KeyPoint

MOST_POINTS = 3
SIGNS = {
    Mark.CORRECT: "✅",
    Mark.INCORRECT: "❌",
    Mark.WAITING: "⏳",
    Mark.BARE: "⏳",
    Mark.UNFINISHED: "⏳",
    Mark.CAPPED: "⏸",
    Mark.LATE: "⏰",
    Mark.QUESTION: "❓",
    Mark.IGNORED: "💬",
}

UNREACHABLE_JOB = JobKind[AboutSubmission]("unreachable")


def is_hidden(submission: Submission) -> bool:
    """A request for working gives nothing away, so it is never held."""
    return submission.held and submission.mark in SOLUTIONS - {Mark.BARE}


def seen_mark(submission: Submission) -> Mark:
    """The mark as far as the pupil may know it."""
    return Mark.WAITING if is_hidden(submission) else submission.mark


def is_private(work: Work) -> bool:
    """What was public before the class went private is carried on privately too."""
    submission = work.submission
    went_private = work.klass.verdict_mode is VerdictMode.PRIVATE
    return submission.private or (went_private and (submission.person_id or 0) > 0)


def is_public_question(submission: Submission) -> bool:
    return submission.mark is Mark.QUESTION and not is_private_chat_of(
        submission.person_id, submission.chat_id
    )


def words_for_pupil(work: Work) -> Words:
    return words_for(work.submission.language if is_private(work) else None, work.klass.language)


def to_pupil(
    work: Work, html: Html, buttons: Keyboard = (), brief: Brief | None = None
) -> tuple[int, Message]:
    """A message where the pupil's verdict goes, in reply to their solution if that is there."""
    submission = work.submission
    chat_id = (submission.person_id or 0) if is_private(work) else work.klass.chat_id
    if chat_id != submission.chat_id:
        return chat_id, Message(html, buttons, brief=brief)
    return chat_id, Message(html, buttons, submission.message_id, submission.topic_id, brief=brief)


async def tell(scene: Scene, tx: Transaction, work: Work, was: Submission | None = None) -> None:
    """Send the verdict, or bring it up to date. `was` is the submission before a change."""
    submission = work.submission
    if submission.person_id is None:
        return
    if is_public_question(submission):
        await _acknowledge(tx, work)
        return
    private, words = is_private(work), words_for_pupil(work)
    notes = [
        note
        for feature in scene.features.every
        if feature.verdict_note and (note := await feature.verdict_note(scene, tx, work, words))
    ]
    points = points_shown(submission)
    headline = _headline(work, words)
    moved = private and not is_private_chat_of(submission.person_id, submission.chat_id)
    html = join(
        [
            None if any(note.replaces for note in notes) else headline,
            quote(clip(submission.text, 1500)) if moved else None,
            *(explain(point, words) for point in points),
            await _footnote(tx, work, words),
            *(note.html for note in notes),
        ]
    )
    extra = tuple(row for note in notes for row in note.buttons)
    brief = None
    disagree = None
    if await appeals.may_appeal(tx, submission):
        text = "button-ask-teacher" if submission.mark in UNDECIDED else "button-disagree"
        disagree = button(words.plain(text), "appeal", submission.id)
    if private:
        buttons = keyboard([disagree])
    else:
        buttons = _group_buttons(submission, disagree, words)
        brief = None if notes else _brief(submission, headline, points, disagree, words)
    chat_id, message = to_pupil(work, html, buttons + extra, brief)
    refused = UNREACHABLE_JOB({"submission": submission.id}) if moved and not was else None
    await outbox.show(
        tx, chat_id, MessageKey.VERDICT.of(submission.id), message, if_refused=refused
    )
    if was:
        await _announce_change(tx, work, was, scene.now)
    for feature in scene.features.every:
        if feature.on_told:
            await feature.on_told(scene, tx, work)


def points_shown(submission: Submission) -> list[KeyPoint]:
    """Only those that back the mark: a ❌ never says which parts were right."""
    verdict, mark = submission.verdict, seen_mark(submission)
    if verdict is None or mark not in DECIDED or verdict.score != (mark is Mark.CORRECT):
        return []
    backing = [point for point in verdict.key_points if (point.sign > 0) == bool(verdict.score)]
    return backing[:MOST_POINTS]


def explain(point: KeyPoint, words: Words, limit: int = 100) -> Html:
    meaning = words(f"point-{point.kind}", sign=point.sign)
    return words("verdict-point", quote=line(point.text, limit), meaning=meaning)


def address(work: Work) -> dict[str, str]:
    return {"name": line(work.submission.name, NAME_LIMIT), "problem": work.problem.tag}


async def _acknowledge(tx: Transaction, work: Work) -> None:
    """Where the question was asked, whatever the verdict mode: it gives nothing away."""
    question = work.submission
    html = _headline(work, Words(work.klass.language))
    reply_to = question.message_id if question.chat_id == work.klass.chat_id else None
    message = Message(html, (), reply_to, question.topic_id, brief=Brief(html), silent=True)
    await outbox.show(tx, work.klass.chat_id, MessageKey.VERDICT.of(question.id), message)


def _headline(work: Work, words: Words) -> Html:
    if is_hidden(work.submission):
        key = "verdict-held" if work.problem.deadline else "verdict-held-until-closed"
        return words(key, **address(work))
    return words(f"verdict-{work.submission.mark}", **address(work))


async def _footnote(db: Reader, work: Work, words: Words) -> Html | None:
    submission = work.submission
    if submission.mark is Mark.CAPPED:
        wait = await attempts.wait_after(db, submission, work.klass)
        return words("verdict-next-attempt", minutes=math.ceil(wait / 60)) if wait else None
    if submission.reason is Reason.APPEAL:
        return words("verdict-appealed")
    by_teacher = submission.marked_by is MarkedBy.TEACHER and not submission.held
    return words("verdict-by-teacher") if by_teacher else None


def _label(text: str, submission: Submission, mark: Mark) -> Button:
    return button(text, "label", submission.id, submission.edition, mark)


def _undo(submission: Submission, text: str) -> Button | None:
    return button(text, "undo", submission.id, submission.label_id) if submission.label_id else None


def _group_buttons(submission: Submission, disagree: Button | None, words: Words) -> Keyboard:
    return keyboard(
        [
            _label("✅", submission, Mark.CORRECT),
            _label("❌", submission, Mark.INCORRECT),
            _label(words.plain("button-not-solution"), submission, Mark.IGNORED),
        ],
        [disagree, _undo(submission, words.plain("button-undo"))],
    )


def _brief(
    submission: Submission,
    headline: Html,
    points: Sequence[KeyPoint],
    disagree: Button | None,
    words: Words,
) -> Brief:
    name = line(submission.name.partition(" ")[0], 12)
    buttons = (
        _label(f"✅ {name}", submission, Mark.CORRECT),
        _label(f"❌ {name}", submission, Mark.INCORRECT),
        _undo(submission, "↩️"),
        Button("🙋", disagree.data) if disagree else None,
    )
    html = join([headline, *(explain(point, words, 40) for point in points[:1])])
    return Brief(html, tuple(each for each in buttons if each))


async def _announce_change(tx: Transaction, work: Work, was: Submission, now: float) -> None:
    """An edit makes no sound, so a lost ✅ always gets a message, and other news where it can."""
    submission = work.submission
    before, after = seen_mark(was), seen_mark(submission)
    appeal_decided = was.reason is Reason.APPEAL and submission.reason is not Reason.APPEAL
    # A pupil who has just added to the solution is looking already.
    is_news = (after is not before or appeal_decided) and was.edition == submission.edition
    if before is Mark.CORRECT and after is not Mark.CORRECT:
        words = words_for_pupil(work)
        html = join([words("verdict-withdrawn", **address(work)), _headline(work, words)])
        await outbox.send(tx, *to_pupil(work, html))
    elif is_news and after in DECIDED and submission.reachable and submission.person_id:
        words = words_for(submission.language, work.klass.language)
        explained = [explain(point, words) for point in points_shown(submission)]
        html = join([words("verdict-changed"), _headline(work, words), *explained])
        solution = (
            submission.message_id
            if is_private_chat_of(submission.person_id, submission.chat_id)
            else None
        )
        # Under a verdict's key, so that a reply to it is taken to be about this solution.
        key = MessageKey.VERDICT.of(submission.id, submission.label_id, now)
        await outbox.show(tx, submission.person_id, key, Message(html, reply_to=solution))
