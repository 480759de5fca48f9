"""A draft as its teacher sees it: what pupils would see, what stays hidden, and one question."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import takewhile
from zoneinfo import ZoneInfo

from babel.dates import format_datetime

from bot.chat.markup import NAME_LIMIT, button, clip, grid, keyboard, length, line, tagged
from bot.chat.views import formulas, post, post_key
from bot.chat.views.pages import packed
from bot.classroom.points.rubrics import MOST_ITEMS
from bot.classroom.problems import drafts, sheets
from bot.classroom.problems.assignment import Assignment, Part
from bot.classroom.problems.drafts import Draft, DraftEntry
from bot.classroom.problems.typed.pieces import Piece, PieceRole, StyledText
from bot.classroom.problems.typed.questions import DraftDoubt, Question
from bot.classroom.problems.understanding import Understood
from bot.classroom.problems.vocabulary import has
from bot.delivery.outgoing import Button, Keyboard, Message
from bot.locales import Html, Words, join
from bot.store.classes import Class
from evaluator.rows import Omission

ROLE_CHOICES = (
    PieceRole.ANSWER,
    PieceRole.SOLUTION,
    PieceRole.HINT,
    PieceRole.DEADLINE,
    PieceRole.STATEMENT,
    PieceRole.LEFT_OUT,
)
_MOST_NAMED = 15
"""Of each kind of thing that a sheet leaves unread."""


@dataclass(frozen=True, slots=True)
class DraftView:
    draft_id: int
    draft: Draft
    understood: Understood
    klass: Class
    words: Words

    def messages(self) -> list[Message]:
        """As few as hold it. The last has the question, or the way to post, and its buttons."""
        closing, buttons = self._closing()
        *earlier, last = packed([self._heading(), *self._entries(), *self._left_out(), closing])
        cancel = self._button("button-cancel", "draft-cancel")
        return [*map(Message, earlier), Message(last, buttons + keyboard([cancel]))]

    def _heading(self) -> Html:
        words, read = self.words, self.understood
        if self.draft.editing or self.draft.follows_edit:
            return words("draft-change")
        lines = [words("draft-heading", title=line(self.klass.title, NAME_LIMIT))]
        lines += [words("draft-another")] if self.draft.is_another else []
        if self.draft.is_homework:
            lines.append(join([post.HOMEWORK_SIGN, tagged("b", title_of(read, words))], " "))
            lines += [self._moment("draft-post-at", read.post_at)] if read.post_at else []
            lines += [self._moment("post-deadline", read.deadline)] if read.deadline else []
        if len(read.assignments) > 1:
            lines.append(words("draft-count", count=len(read.assignments)))
        return join(lines)

    def _entries(self) -> list[Html]:
        pairs = zip(self.draft.entries[1:], self.understood.assignments, strict=True)
        return [html for n, pair in enumerate(pairs, 1) for html in self._entry(n, *pair)]

    def _entry(self, number: int, entry: DraftEntry, assignment: Assignment) -> list[Html]:
        words, sections = self.words, []
        is_one = len(self.understood.assignments) == 1
        for part in assignment.parts:
            label = words("draft-shown") if is_one else tagged("b", f"{number}{part.letter}.")
            shown = join(
                [label, "🖼" * bool(assignment.picture), post.worth(part.points, words)], " "
            )
            if part.statement:
                sections.append(join([shown, _quoted(part, 3600 if is_one else 700)]))
            sections.append(self._hidden(part, 300 if is_one else 100))
        has_solution = any(p.role is PieceRole.SOLUTION and not p.doubtful for p in entry.pieces)
        if has_solution and not any(part.reference for part in assignment.parts):
            sections.append(words("draft-solution-unused"))
        if assignment.deadline and not self.draft.is_homework:
            sections.append(self._moment("post-deadline", assignment.deadline))
        whole = join(sections)
        return [whole] if length(whole) < 3000 else sections

    def _hidden(self, part: Part, limit: int) -> Html:
        words = self.words
        may_gain_key = not part.answer and (self.understood.questions or self.draft.editing)
        lines = [
            None if may_gain_key else post_key.key_reading(part.task, words),
            *post_key.hidden_lines(part, words, limit),
            post_key.solution_warning(part.task, words),
            words("sheet-maybe-date")
            if self.draft.is_sheet and sheets.may_be_spoilt(part.answer)
            else None,
        ]
        label = words("draft-hidden") if len(self.understood.assignments) == 1 else "🔒"
        return join([label, join(lines)], " ") if any(lines) else Html()

    def _left_out(self) -> list[Html]:
        lines = []
        for kind in Omission:
            found = [each for each in self.draft.left_out if each.kind is kind]
            by_name = kind in (Omission.COLUMN, Omission.SHEET)
            names = [line(each.text, 40) if by_name else str(each.place.line) for each in found]
            listed = ", ".join(names[:_MOST_NAMED]) + ", …" * (len(names) > _MOST_NAMED)
            lines += (
                [self.words(f"sheet-left-out-{kind.replace('_', '-')}", names=listed)]
                if names
                else []
            )
        return [join(lines)]

    def _closing(self) -> tuple[Html, Keyboard]:
        if self.draft.other_readings:
            return self._which_reading(self.draft.other_readings)
        if questions := self.understood.questions:
            more = self.words("draft-more", count=len(questions) - 1) if questions[1:] else None
            return join([self._question(questions[0]), more]), self._choices(questions[0])
        return self.words("draft-ready"), self._posting_buttons()

    def _which_reading(self, others: Sequence[str]) -> tuple[Html, Keyboard]:
        typed = self.draft.origin.text if self.draft.origin else ""
        readings = [typed, *others]
        differing = [_differing_line(each, readings) for each in readings]
        choices = [
            button(line(text, 50), "draft-reading", self.draft_id, n)
            for n, text in enumerate(differing)
        ]
        return self.words("doubt-reading"), grid(choices, 1)

    def _question(self, question: Question) -> Html:
        entry = self.draft.entries[question.entry]
        piece, words = entry.pieces[question.piece], self.words
        is_about_role = question.doubt is DraftDoubt.ROLE
        further = takewhile(lambda each: each.continues, entry.pieces[question.piece + 1 :])
        first = piece.typed.text if is_about_role else piece.value
        text = line(" ".join((first, *(each.value for each in further))), 300)
        asked = words(question.reason or f"doubt-{question.doubt}", text=text, limit=MOST_ITEMS)
        where = None
        if entry.row:
            where = words("draft-in-row", row=str(entry.row))
        elif question.entry and len(self.draft.entries) > 2:
            where = words("draft-in-problem", number=question.entry)
        return join(["❓", where, asked], " ")

    def _choices(self, question: Question) -> Keyboard:
        piece = self.draft.entries[question.entry].pieces[question.piece]

        def choice(text: str, how: str) -> Button:
            return button(text, "draft-mend", self.draft_id, question.entry, question.piece, how)

        options = [choice(self._weekday(moment), f"at{int(moment)}") for moment in question.moments]
        if question.doubt is DraftDoubt.CELL:
            options += [
                choice(line(piece.value, 30), "keep"),
                choice(line(piece.other or "", 30), "other"),
            ]
        if drafts.key_in_order(self.draft, question):
            options.append(choice(self.words.plain("mend-in-order"), "in-order"))
        named = [choice(self.words.plain(f"mend-{how}"), how) for how in _mends(question, piece)]
        is_loose = question.doubt is DraftDoubt.SECOND_DEADLINE and self.draft.is_sheet
        return grid(options, 1) + grid(named, 2) + keyboard([self._toggle() if is_loose else None])

    def _posting_buttons(self) -> Keyboard:
        key = "draft-schedule" if self.understood.post_at else "sheet-post"
        text = self.words.plain(key, title=line(self.klass.title, 30))
        roles = [
            PieceRole.DEADLINE,
            *((PieceRole.TITLE, PieceRole.POST_AT) if self.draft.is_homework else ()),
        ]
        lines = [
            self._button(f"draft-set-{role.replace('_', '-')}", "draft-line", role)
            for role in roles
        ]
        toggle = self._toggle() if len(self.draft.entries) > 2 else None
        return keyboard([button(text, "draft-post", self.draft_id)], lines, [toggle])

    def _toggle(self) -> Button:
        is_set = self.draft.is_homework
        return self._button(
            "draft-as-loose" if is_set else "draft-as-set", "draft-as", int(not is_set)
        )

    def _button(self, key: str, action: str, *more: int | str) -> Button:
        return button(self.words.plain(key), action, self.draft_id, *more)

    def _moment(self, key: str, moment: float) -> Html:
        return self.words(key, moment=post.local_time(moment, self.klass, self.words))

    def _weekday(self, moment: float) -> str:
        local = datetime.fromtimestamp(moment, ZoneInfo(self.klass.time_zone))
        return format_datetime(local, "EEEE, d MMMM, HH:mm", locale=self.words.language)


def title_of(read: Understood, words: Words) -> str:
    return read.title or words.plain("homework-untitled")


def _mends(question: Question, piece: Piece) -> Sequence[str]:
    """The names of the usual ways to settle a question, the likeliest first."""
    if question.doubt in (DraftDoubt.ROLE, DraftDoubt.SECOND_ANSWER):
        points = [PieceRole.POINTS] if has(piece.typed.text, "point_units") else []
        roles = dict.fromkeys((piece.role, *points, *ROLE_CHOICES))
        for_one = (
            (PieceRole.ANSWER, PieceRole.SOLUTION, PieceRole.WRONG, PieceRole.RUBRIC)
            if question.entry == drafts.HEAD
            else ()
        )
        return [role.replace("_", "-") for role in roles if role not in for_one]
    if question.doubt in (DraftDoubt.KEY_FOR_PARTS, DraftDoubt.PARTS_OF_KEY):
        return ("type", "keep")
    if question.doubt is DraftDoubt.CELL:
        return ("type",)
    may_be_text = (
        question.reason == "deadline-unreadable" or question.doubt is DraftDoubt.NO_MESSAGE
    )
    return ("type", "left-out", *(("statement",) if may_be_text else ()))


def _quoted(part: Part, limit: int) -> Html:
    text = formulas.in_unicode(StyledText(part.statement, part.styles))
    kept = len(clip(text.text, limit))
    shown = text if kept == len(text.text) else text.cut(0, kept - 1) + StyledText("…")
    return Html(f"<blockquote>{formulas.readable(shown)}</blockquote>")


def _differing_line(reading: str, readings: Sequence[str]) -> str:
    """The stretch of a reading where it first differs from the others."""
    same = next(
        (n for n, signs in enumerate(zip(*readings, strict=False)) if len(set(signs)) > 1), 0
    )
    return reading[max(0, same - 12) :]
