"""What a table holds that was not read, so that the user can be told."""

from dataclasses import dataclass
from enum import StrEnum, auto

from evaluator.rows.faults import RowPlace

_MOST_OF_A_KIND = 200
_SHOWN_LENGTH = 80


class Omission(StrEnum):
    COLUMN = auto()
    """A column with something in it, whose heading is unknown or missing."""
    HIDDEN_ROW = auto()
    COMMENT = auto()
    TITLE = auto()
    """A row above the header."""
    TOTAL = auto()
    SHEET = auto()
    """A workbook's sheet that is hidden, or has no header."""


@dataclass(frozen=True, slots=True)
class LeftOut:
    """One thing that was not read.

    `text` is a column's heading or letter, a sheet's name, or the beginning of a row.
    """

    kind: Omission
    place: RowPlace
    text: str

    def __str__(self) -> str:
        what = {
            Omission.COLUMN: "the column `{}` is not one that Mathmark knows, and was not read",
            Omission.HIDDEN_ROW: "the row `{}` is hidden, and was not read",
            Omission.COMMENT: "`{}` was taken for a comment",
            Omission.TITLE: "`{}` stands above the header, and was not read",
            Omission.TOTAL: "`{}` was taken for a total",
            Omission.SHEET: "the sheet `{}` is hidden or has no header, and was not read",
        }[self.kind]
        return f"{self.place}: {what.format(self.text)}."


class Omissions:
    """Collects what a reader leaves out. A column counts once, and each kind has a cap."""

    def __init__(self) -> None:
        self._by_kind: dict[Omission, dict[object, LeftOut]] = {kind: {} for kind in Omission}

    def add(self, kind: Omission, place: RowPlace, text: str) -> None:
        found = self._by_kind[kind]
        if len(found) < _MOST_OF_A_KIND:
            shown = " ".join(text[:_SHOWN_LENGTH].split())
            found.setdefault(
                shown if kind is Omission.COLUMN else place, LeftOut(kind, place, shown)
            )

    def all(self) -> tuple[LeftOut, ...]:
        return tuple(each for found in self._by_kind.values() for each in found.values())
