"""The words and buttons of a verdict. They quote nothing but the pupil's own text."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from bot.chat.markup import NAME_LIMIT, button, clip, keyboard, line, quote
from bot.chat.scene import Scene
from bot.classroom import attempts
from bot.classroom.review import appeals
from bot.classroom.solutions.showing import is_hidden, seen_mark
from bot.classroom.work import Work
from bot.delivery.outgoing import Brief, Button, Keyboard
from bot.locales import Html, Words, join
from bot.store.engine.database import Reader
from bot.store.solutions.submissions import DECIDED, UNDECIDED, Mark, MarkedBy, Reason, Submission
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


@dataclass(frozen=True, slots=True)
class VerdictText:
    html: Html
    buttons: Keyboard = ()
    brief: Brief | None = None


async def compose(
    scene: Scene, db: Reader, work: Work, words: Words, *, in_group: bool
) -> VerdictText:
    """Write the verdict for the class's group, or for the pupil's private chat."""
    submission = work.submission
    top = headline(work, words)
    if in_group and submission.mark is Mark.QUESTION:
        return VerdictText(top, brief=Brief(top))
    notes = [
        note
        for feature in scene.features.every
        if feature.verdict_note and (note := await feature.verdict_note(scene, db, work, words))
    ]
    points = points_shown(submission)
    moved = not (in_group or is_private_chat_of(submission.person_id, submission.chat_id))
    html = join(
        [
            None if any(note.replaces for note in notes) else top,
            quote(clip(submission.text, 1500)) if moved else None,
            *(explain(point, words) for point in points),
            await _footnote(db, work, words),
            *(note.html for note in notes),
        ]
    )
    extra = tuple(row for note in notes for row in note.buttons)
    disagree = await _disagree_button(db, submission, words)
    if not in_group:
        return VerdictText(html, keyboard([disagree]) + extra)
    brief = None if notes else _brief(submission, top, points, disagree, words)
    return VerdictText(html, _group_buttons(submission, disagree, words) + extra, brief)


def headline(work: Work, words: Words) -> Html:
    if is_hidden(work.submission):
        key = "verdict-held" if work.problem.deadline else "verdict-held-until-closed"
        return words(key, **address(work))
    return words(f"verdict-{work.submission.mark}", **address(work))


def points_shown(submission: Submission) -> list[KeyPoint]:
    """Pick the key points that back the mark: a ❌ never says which parts were right."""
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


async def _footnote(db: Reader, work: Work, words: Words) -> Html | None:
    submission = work.submission
    if submission.mark is Mark.CAPPED:
        wait = await attempts.wait_after(db, submission, work.klass)
        return words("verdict-next-attempt", minutes=math.ceil(wait / 60)) if wait else None
    if submission.reason is Reason.APPEAL:
        return words("verdict-appealed")
    by_teacher = submission.marked_by is MarkedBy.TEACHER and not submission.held
    return words("verdict-by-teacher") if by_teacher else None


async def _disagree_button(db: Reader, submission: Submission, words: Words) -> Button | None:
    if not await appeals.may_appeal(db, submission):
        return None
    text = "button-ask-teacher" if submission.mark in UNDECIDED else "button-disagree"
    return button(words.plain(text), "appeal", submission.id)


def _label(text: str, submission: Submission, mark: Mark) -> Button:
    return button(text, "label", submission.id, submission.edition, mark, submission.label_id or 0)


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
    top: Html,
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
    html = join([top, *(explain(point, words, 40) for point in points[:1])])
    return Brief(html, tuple(each for each in buttons if each))
