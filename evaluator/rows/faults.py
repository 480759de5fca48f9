"""What is wrong with a table and where, as values, so that a chat can say it in any language."""

from dataclasses import dataclass
from enum import StrEnum, auto

from evaluator.errors import InputError


@dataclass(frozen=True, slots=True)
class RowPlace:
    file: str
    line: int
    sheet: str | None = None

    def __str__(self) -> str:
        if self.sheet is None:
            return f"{self.file}, line {self.line}"
        return f"{self.file}, sheet {self.sheet}, row {self.line}"


class RowFault(StrEnum):
    ENCODING = auto()
    WORKBOOK = auto()
    NO_HEADER = auto()
    TWO_COLUMNS = auto()
    QUOTES = auto()
    EXTRA_CELLS = auto()
    YAML = auto()
    SPOILT_CELL = auto()
    VALUE = auto()
    TOO_BIG = auto()


class TableError(InputError):
    """A fault in a table. `message` names the file itself if the fault has no `place`."""

    def __init__(self, fault: RowFault, place: RowPlace | None, message: str) -> None:
        super().__init__(fault, place, message)
        self.fault, self.place, self._message = fault, place, message

    def __str__(self) -> str:
        return f"{self.place}: {self._message}" if self.place else self._message
