"""A draft: what a teacher typed or uploaded, and all that they have since said about it."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from pydantic import TypeAdapter

from bot.classroom.problems import deadline_text
from bot.classroom.problems.typed import assembling, numbering, sets, splitting
from bot.classroom.problems.typed.pieces import Piece, PieceRole, StyledText, shown_text
from bot.classroom.problems.typed.questions import DraftDoubt, Question
from bot.store.classes import Class
from bot.store.homework import Homework
from evaluator.rows import LeftOut

HEAD = 0
"""The place of the entry that holds for all the problems: title, times and shared opening."""
_PUBLIC = (
    PieceRole.STATEMENT,
    PieceRole.DEADLINE,
    PieceRole.POINTS,
    PieceRole.TOPIC,
    PieceRole.TITLE,
)


@dataclass(frozen=True, slots=True)
class DraftEntry:
    """One problem as it was typed."""

    pieces: tuple[Piece, ...] = ()
    picture: str | None = None
    row: int | None = None
    """Where it stands in a sheet."""


@dataclass(frozen=True, slots=True)
class DraftSource:
    """The teacher's message that a draft was read from."""

    chat_id: int
    message_id: int
    text: str


@dataclass(frozen=True, slots=True)
class Draft:
    entries: tuple[DraftEntry, ...]
    """The head, and then the problems."""
    typed_at: float
    """What "tomorrow" is counted from."""
    is_homework: bool = False
    class_id: int = 0
    """0 until the teacher has chosen."""
    origin: DraftSource | None = None
    other_readings: tuple[str, ...] = ()
    """What else may have been typed, before Telegram's app rewrote it."""
    left_out: tuple[LeftOut, ...] = ()
    """What of a sheet was not read."""
    editing: int | None = None
    """The posted problem that it changes, if it is no new one."""
    role: PieceRole = PieceRole.STATEMENT
    """What an edit was typed as."""
    must_confirm: bool = False
    """Even if it is wholly understood, it is shown first."""
    follows_edit: bool = False
    """It was read from an edit of a message whose problems are posted already."""
    is_another: bool = False
    """It was read from such an edit, which has changed the problems too much to be followed."""

    @property
    def has_statement(self) -> bool:
        return any(shown_text(entry.pieces).text for entry in self.entries)

    @property
    def has_answer(self) -> bool:
        """Whether it has a key, or a question about numbers and then what may be one."""
        pieces = [piece for entry in self.entries for piece in entry.pieces]
        asks = re.search(r"\d[^\d?]*\?", shown_text(pieces).text) is not None
        return any(
            piece.role is PieceRole.ANSWER and (asks or not piece.doubtful) for piece in pieces
        )

    @property
    def has_secrets(self) -> bool:
        """Whether it has anything that pupils should not see, or not yet."""
        pieces = (piece for entry in self.entries for piece in entry.pieces)
        return any(piece.doubtful or piece.role not in _PUBLIC for piece in pieces)

    @property
    def is_sheet(self) -> bool:
        return self.entries[-1].row is not None

    def to_json(self) -> str:
        return _DRAFT.dump_json(self).decode()

    @classmethod
    def from_json(cls, body: str) -> "Draft":
        return _DRAFT.validate_json(body)

    def with_picture(self, picture: str | None) -> "Draft":
        return replace(
            self, entries=(replace(self.entries[HEAD], picture=picture), *self.entries[1:])
        )

    def with_pieces(self, entry: int, pieces: Sequence[Piece]) -> "Draft":
        changed = replace(self.entries[entry], pieces=tuple(pieces))
        return replace(self, entries=(*self.entries[:entry], changed, *self.entries[entry + 1 :]))


_DRAFT = TypeAdapter(Draft)


def read(
    typed: StyledText, now: float, picture: str | None = None, *, is_homework: bool = False
) -> Draft:
    """Read a message as one problem or as a homework."""
    found = sets.split(typed, is_homework=is_homework)
    if found is None:
        pieces = splitting.split(typed)
        is_set = any(
            p.role in (PieceRole.TITLE, PieceRole.POST_AT) and not p.doubtful for p in pieces
        )
        if not (is_homework or is_set):
            return Draft((DraftEntry((), picture), DraftEntry(tuple(pieces))), now)
        found = sets.gathered((), [pieces])
    entries = (DraftEntry(found.head, picture), *map(DraftEntry, found.problems))
    return Draft(entries, now, is_homework=True)


def read_change(typed: StyledText, role: PieceRole, problem_id: int, now: float) -> Draft:
    """Read a new statement, key or other line for a posted problem."""
    pieces = splitting.split(typed, role)
    return Draft((DraftEntry(), DraftEntry(tuple(pieces))), now, editing=problem_id, role=role)


def reread(draft: Draft, typed: StyledText) -> Draft:
    """Read another text in place of the draft's own."""
    if draft.editing:
        fresh = read_change(typed, draft.role, draft.editing, draft.typed_at)
    else:
        fresh = read(
            typed, draft.typed_at, draft.entries[HEAD].picture, is_homework=draft.is_homework
        )
    return replace(draft, entries=fresh.entries, is_homework=fresh.is_homework)


def in_place_of(draft: Draft, set_: Homework, klass: Class) -> Draft:
    """A new reading of a scheduled homework's message keeps the times that it does not name."""
    roles = {piece.role for entry in draft.entries for piece in entry.pieces}
    for role, moment in ((PieceRole.POST_AT, set_.post_at), (PieceRole.DEADLINE, set_.deadline)):
        if moment and role not in roles:
            draft = set_line(draft, role, deadline_text.written(moment, klass.time_zone))
    return replace(draft, class_id=klass.id, is_homework=True)


def from_old_sheet(assignments: Sequence[Mapping[str, Any]], now: float) -> Draft:
    """Read a sheet as the first release saved it, to be posted as it would have posted it."""
    entries = []
    for row, old in enumerate(assignments, 1):
        pieces = [Piece.of(PieceRole.DEADLINE, old["due"])] if old["due"] else []
        for place, (letter, task) in enumerate(old["parts"]):
            own = f"{letter}) " + task["statement"].rpartition(f"{letter}) ")[2]
            pieces.append(Piece.of(PieceRole.STATEMENT, own if place else task["statement"]))
            for role, value in (
                (PieceRole.ANSWER, task["answer"]),
                (PieceRole.SOLUTION, task["reference"]),
            ):
                pieces += (
                    [replace(Piece.of(role, value, settled=True), label=letter)] if value else []
                )
        entries.append(DraftEntry(tuple(pieces), row=row))
    return Draft((DraftEntry(), *entries), now)


def settle(
    draft: Draft, entry: int, place: int, role: PieceRole, value: str | None = None
) -> Draft:
    """Take the teacher's word for what a piece is, and with `value` for what it says."""
    pieces = list(draft.entries[entry].pieces)
    further = next(
        (n for n in range(place + 1, len(pieces)) if not pieces[n].continues), len(pieces)
    )
    for n in range(place + 1, further):
        pieces[n] = replace(pieces[n], role=role if value is None else PieceRole.LEFT_OUT)
    was = pieces[place]
    # A retyped value, or one that has only now been given its role, may raise new questions.
    settled = value is None and not was.doubtful
    pieces[place] = replace(
        was, role=role, value=value or was.value, doubtful=False, settled=settled, other=None
    )
    if role is PieceRole.ANSWER:
        pieces = _without_rival_answers(pieces, place)
    return draft.with_pieces(entry, pieces)


def reword(draft: Draft, like: Piece, value: str | None) -> Draft:
    """Give a new value, or none, to every piece that says the same, as a sheet's rows may."""
    for n, entry in enumerate(draft.entries):
        for place, piece in enumerate(entry.pieces):
            if (piece.role, piece.value) == (like.role, like.value):
                draft = settle(draft, n, place, like.role if value else PieceRole.LEFT_OUT, value)
    return draft


def set_line(draft: Draft, role: PieceRole, value: str | None) -> Draft:
    """Set or remove the title, the deadline or the time to post at, for all the problems."""
    for n, entry in enumerate(draft.entries):
        kept = (replace(p, role=PieceRole.LEFT_OUT) if p.role is role else p for p in entry.pieces)
        draft = draft.with_pieces(
            n, [replace(p, doubtful=p.doubtful and p.role is not PieceRole.LEFT_OUT) for p in kept]
        )
    added = [Piece.of(role, value)] if value else []
    return draft.with_pieces(HEAD, [*draft.entries[HEAD].pieces, *added])


def with_lines(draft: Draft, entry: int, typed: Sequence[Piece]) -> Draft:
    """Put newly typed lines in place of a problem's lines of the same roles."""
    for piece in typed:
        if piece.role in sets.OF_THE_SET and not piece.doubtful:
            draft = set_line(draft, piece.role, piece.value)
    own = [piece for piece in typed if piece.role not in sets.OF_THE_SET or piece.doubtful]
    roles = {piece.role for piece in own} - {PieceRole.STATEMENT}
    entry = max(entry, HEAD + 1)
    return draft.with_pieces(
        entry, [*(p for p in draft.entries[entry].pieces if p.role not in roles), *own]
    )


def key_in_order(draft: Draft, question: Question) -> Draft | None:
    """Give the values of an unlettered key to the parts, or to the problems, in order.

    None if the question is about no such key, or the counts differ.
    """
    pieces = draft.entries[question.entry].pieces
    if question.doubt is DraftDoubt.ROLE and pieces[question.piece].role is PieceRole.ANSWER:
        return _key_for_each_problem(draft, question)
    labels = numbering.run_in(shown_text(pieces).text)
    keys = [each.value for each in assembling.fields_of(pieces) if each.role is PieceRole.ANSWER]
    values = assembling.in_order("\n".join(keys))
    if question.doubt is not DraftDoubt.KEY_FOR_PARTS or len(values) != len(labels):
        return None
    keyed = (
        replace(Piece.of(PieceRole.ANSWER, v), label=k) for k, v in zip(labels, values, strict=True)
    )
    others = (piece for piece in pieces if piece.role is not PieceRole.ANSWER)
    return draft.with_pieces(question.entry, [*others, *keyed])


def _key_for_each_problem(draft: Draft, question: Question) -> Draft | None:
    values = assembling.in_order(draft.entries[question.entry].pieces[question.piece].value)
    if not 1 < len(values) == len(draft.entries) - 1 == question.entry:
        return None
    draft = settle(draft, question.entry, question.piece, PieceRole.LEFT_OUT)
    for n, value in enumerate(values, 1):
        draft = draft.with_pieces(n, [*draft.entries[n].pieces, Piece.of(PieceRole.ANSWER, value)])
    return draft


def _without_rival_answers(pieces: Sequence[Piece], place: int) -> list[Piece]:
    """A piece that the teacher calls the answer replaces the others under the same part."""
    above = shown_text(pieces[:place]).text
    label = pieces[place].label

    def is_rival(n: int, piece: Piece) -> bool:
        is_further_line = n > place and all(p.continues for p in pieces[place + 1 : n + 1])
        if n == place or is_further_line or piece.role is not PieceRole.ANSWER or piece.doubtful:
            return False
        between = shown_text(pieces[:n]).text
        is_same_part = len(numbering.marks_in(between)) == len(numbering.marks_in(above))
        return piece.label == label and is_same_part

    return [
        replace(p, role=PieceRole.LEFT_OUT) if is_rival(n, p) else p for n, p in enumerate(pieces)
    ]
