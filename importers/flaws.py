"""What can be wrong with an export, by kind, so that a chat can say it in its own language."""

from enum import StrEnum, auto

from evaluator.errors import InputError


class Flaw(StrEnum):
    CUT_OFF = auto()
    DAMAGED = auto()
    ENCODING = auto()
    DATES = auto()
    COLUMNS = auto()
    NO_TEXT = auto()
    NO_NAMES = auto()
    EMPTY = auto()
    NESTED = auto()
    UNKNOWN_FORMAT = auto()
    TOO_BIG = auto()
    UNKNOWN_TEACHER = auto()

    def caution(self, sentence: str) -> "Caution":
        caution = Caution(sentence)
        caution.flaw = self
        return caution

    def error(self, sentence: str) -> "UnreadableExport":
        error = UnreadableExport(sentence)
        error.flaw = self
        return error


class Caution(str):
    """A warning in English, for the command line, which knows its kind."""

    flaw: Flaw


class UnreadableExport(InputError):
    """An export that cannot be imported at all."""

    flaw: Flaw
