"""The pieces that a teacher's text is cut into. Every character belongs to one."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from bot.store.problems import StyledSpan


class PieceRole(StrEnum):
    """What a piece is. Pupils are shown only the statement."""

    STATEMENT = "statement"
    ANSWER = "answer"
    SOLUTION = "solution"
    HINT = "hint"
    DEADLINE = "deadline"
    POINTS = "points"
    TOPIC = "topic"
    RUBRIC = "rubric"
    WRONG = "wrong"
    TITLE = "title"
    POST_AT = "post_at"
    LEFT_OUT = "left_out"


@dataclass(frozen=True, slots=True)
class StyledText:
    """A text whose spoilers and links stay in place when it is cut and joined."""

    text: str = ""
    styles: tuple[StyledSpan, ...] = ()

    def cut(self, start: int, end: int | None = None) -> "StyledText":
        end = len(self.text) if end is None else end
        kept = (
            StyledSpan(max(span.start, start) - start, min(span.end, end) - start, span.url)
            for span in self.styles
            if span.start < end and start < span.end
        )
        return StyledText(self.text[start:end], tuple(kept))

    def strip(self, trailing: str = "") -> "StyledText":
        """Without the blank space around it, and without any `trailing` signs."""
        end = len(self.text.rstrip().rstrip(trailing).rstrip())
        return self.cut(min(end, len(self.text) - len(self.text.lstrip())), end)

    def __add__(self, other: "StyledText") -> "StyledText":
        shift = len(self.text)
        moved = (StyledSpan(s.start + shift, s.end + shift, s.url) for s in other.styles)
        return StyledText(self.text + other.text, (*self.styles, *moved))


@dataclass(frozen=True, slots=True)
class Piece:
    role: PieceRole
    typed: StyledText
    """As typed, with its heading and the blank space before it."""
    value: str
    """What it says, without its heading."""
    label: str = ""
    """The letter or number of the part that its heading names."""
    continues: bool = False
    """It is a further line of the piece before it."""
    doubtful: bool = False
    """Its role is only a guess. It counts for nothing until the teacher has said."""
    settled: bool = False
    """The teacher has been asked about it, and has answered."""
    other: str | None = None
    """What else a spreadsheet's cell may mean."""

    @classmethod
    def of(cls, role: PieceRole, value: str, *, settled: bool = False) -> "Piece":
        """One that stands on a line of its own, with no heading."""
        return cls(role, StyledText(f"\n{value}"), value, settled=settled)


def shown_text(pieces: Iterable[Piece]) -> StyledText:
    """What pupils would see of the pieces."""
    shown = (p.typed for p in pieces if p.role is PieceRole.STATEMENT and not p.doubtful)
    return sum(shown, StyledText()).strip()
