"""The words and buttons of a verdict. They quote nothing but the pupil's own text."""

import math
from dataclasses import dataclass

from bot.chat.markup import NAME_LIMIT, button, clip, keyboard, length, line, quote
from bot.chat.scene import Scene
from bot.chat.views import verdict_reasons
from bot.classroom import attempts, deadlines
from bot.classroom.points import earning
from bot.classroom.problems import repeats
from bot.classroom.review import appeals
from bot.classroom.solutions import matching
from bot.classroom.solutions.showing import is_hidden, seen_mark
from bot.classroom.work import Work
from bot.delivery.outgoing import TEXT_LIMIT, Brief, Button, Keyboard
from bot.locales import Html, Words, join
from bot.store.engine.database import Reader
from bot.store.problems import ProblemState
from bot.store.solutions.submissions import UNDECIDED, Mark, MarkedBy, Reason, Submission
from bot.telegram_ids import is_private_chat_of, writes_as_chat

QUOTE_LIMIT = 1500
BRIEF_LIMIT = 250
"""Characters of reasons, in a verdict that shares its message with others."""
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
    if work.problem.state is ProblemState.WITHDRAWN:
        html = words("verdict-problem-withdrawn", **address(work))
        return VerdictText(html, brief=Brief(html))
    top, *reasons = await summary(db, work, words, scene.now)
    own = await _pupils_buttons(db, work, words)
    if in_group and submission.mark is Mark.QUESTION:
        return VerdictText(top, keyboard(own), Brief(top))
    notes = [
        note
        for feature in scene.features.every
        if feature.verdict_note and (note := await feature.verdict_note(scene, db, work, words))
    ]
    heading = None if any(note.replaces for note in notes) else top
    rest = join([*reasons, await _footnote(db, work, words), *(note.html for note in notes)])
    room = min(QUOTE_LIMIT, TEXT_LIMIT - length(top) - length(rest) - 2)
    is_moved = not (in_group or is_private_chat_of(submission.person_id, submission.chat_id))
    html = join(
        [heading, quote(clip(submission.text, room)) if is_moved and room > 1 else None, rest]
    )
    extra = tuple(row for note in notes for row in note.buttons)
    if not in_group:
        return VerdictText(html, keyboard(own[:2], own[2:]) + extra)
    brief = None if notes else _brief(submission, top, reasons, own)
    return VerdictText(html, _group_buttons(submission, own, words) + extra, brief)


async def summary(db: Reader, work: Work, words: Words, now: float) -> list[Html]:
    """Write the headline, and then the reasons for the mark."""
    submission, problem = work.submission, work.problem
    key = _headline_key(work)
    if key == "verdict-unfinished" and not await deadlines.in_time_for(
        db, problem, submission.person_id or 0, now
    ):
        key = "verdict-unfinished-late"
    points = None if is_hidden(submission) else earning.earned(submission, problem)
    lines = [words(key, **address(work))]
    if points is not None and earning.counts_points(submission, problem):
        earned, worth = (earning.written(p, words.language) for p in (points, problem.points))
        lines[0] = join([lines[0], words("verdict-points", points=earned, worth=worth)], " ")
    is_over = bool(problem.task.rubric) and not await repeats.open_setting(db, problem, now)
    return lines + await verdict_reasons.reasons(work, words, is_over=is_over)


def _headline_key(work: Work) -> str:
    submission = work.submission
    if is_hidden(submission):
        return "verdict-held" if work.problem.deadline else "verdict-held-until-closed"
    if submission.mark is Mark.BARE and submission.verdict and submission.verdict.candidates:
        return "verdict-candidates"
    if earning.is_partial(submission, work.problem):
        return "verdict-partial"
    return f"verdict-{submission.mark}"


def address(work: Work) -> dict[str, str]:
    return {"name": line(work.submission.name, NAME_LIMIT), "problem": work.problem.tag}


async def _footnote(db: Reader, work: Work, words: Words) -> Html | None:
    submission = work.submission
    if submission.mark is Mark.CAPPED:
        wait = await attempts.wait_after(db, submission, work.klass)
        return words("verdict-next-attempt", minutes=math.ceil(wait / 60)) if wait else None
    if submission.reason is Reason.APPEAL:
        return words("verdict-appealed")
    if submission.marked_by is not MarkedBy.TEACHER or submission.held:
        return None
    is_upheld = submission.mark is not Mark.CORRECT and await appeals.was_appealed(db, submission)
    return words("verdict-looked-again" if is_upheld else "verdict-by-teacher")


async def _pupils_buttons(db: Reader, work: Work, words: Words) -> list[Button]:
    """List what the pupil may do next. Each text starts with its emoji, for a brief to keep."""
    submission, mark = work.submission, seen_mark(work.submission)
    if writes_as_chat(submission.person_id or 0):
        return []
    offered = []
    if mark is Mark.UNFINISHED:
        offered.append(
            button(words.plain("button-done"), "done", submission.id, submission.edition)
        )
    if submission.reason is Reason.QUESTION and _may_be_a_solution(work):
        offered.append(button(words.plain("button-was-my-solution"), "my-solution", submission.id))
    if await appeals.may_appeal(db, submission):
        text = "button-ask-teacher" if mark in UNDECIDED else "button-disagree"
        offered.append(button(words.plain(text), "appeal", submission.id))
    if work.problem.hints and mark in (Mark.INCORRECT, Mark.UNFINISHED, Mark.QUESTION):
        offered.append(button(words.plain("button-hint"), "hint", work.problem.id))
    return offered


def _may_be_a_solution(work: Work) -> bool:
    """Whether a question has a number of its own, or may be an answer in words."""
    text, given = work.submission.text, set(matching.numbers(work.problem.statement))
    is_typed = bool(work.submission.message_id)
    return is_typed and (not set(matching.numbers(text)) <= given or not (given or "?" in text))


def _label(text: str, submission: Submission, mark: Mark) -> Button:
    return button(text, "label", submission.id, submission.edition, mark, submission.label_id or 0)


def _undo(submission: Submission, text: str) -> Button | None:
    return button(text, "undo", submission.id, submission.label_id) if submission.label_id else None


def _group_buttons(submission: Submission, own: list[Button], words: Words) -> Keyboard:
    labels = [
        _label("✅", submission, Mark.CORRECT),
        _label("❌", submission, Mark.INCORRECT),
        _label(words.plain("button-not-solution"), submission, Mark.IGNORED),
    ]
    others = [*own, _undo(submission, words.plain("button-undo"))]
    return keyboard(labels, others[:2], others[2:])


def _brief(submission: Submission, top: Html, reasons: list[Html], own: list[Button]) -> Brief:
    name = line(submission.name.partition(" ")[0], 12)
    buttons = (
        _label(f"✅ {name}", submission, Mark.CORRECT),
        _label(f"❌ {name}", submission, Mark.INCORRECT),
        _undo(submission, "↩️"),
        *(Button(each.text.partition(" ")[0], each.data) for each in own),
    )
    kept = reasons[:1] if submission.mark is Mark.CORRECT else reasons
    while length(join(kept)) > BRIEF_LIMIT:
        kept = kept[:-1]
    return Brief(join([top, *kept]), tuple(each for each in buttons if each))
