"""A message's formatting, the repairs that it may need, and the result of making them."""

from dataclasses import dataclass
from enum import Enum, auto

from evaluator.model import Span


@dataclass(frozen=True, slots=True)
class Entity:
    """A formatted piece of a message. `kind` is Telegram's name, such as `bold` or `spoiler`."""

    kind: str
    span: Span
    url: str | None = None


@dataclass(frozen=True, slots=True)
class Restored:
    """The likeliest reading of what was typed. The spans are in its `text`."""

    text: str
    other_readings: tuple[str, ...] = ()
    """Whole texts that make sense too. If there are any, ask which was meant."""
    spoilers: tuple[Entity, ...] = ()
    links: tuple[Entity, ...] = ()


class Typed(Enum):
    """Whether the signs that an app may have replaced were really typed."""

    YES = auto()
    PROBABLY = auto()
    PERHAPS = auto()
    NO = auto()


Edit = tuple[int, int, str]
"""The start and end of what arrived, and the text to put there."""


@dataclass(frozen=True, slots=True)
class Repair:
    """The edits for the likelier reading of one place, and for the other if it makes sense too."""

    likelier: tuple[Edit, ...]
    other: tuple[Edit, ...] | None = None


def repair_for(
    typed: Typed, if_typed: tuple[Edit, ...], otherwise: tuple[Edit, ...] = ()
) -> Repair:
    return {
        Typed.YES: Repair(if_typed),
        Typed.PROBABLY: Repair(if_typed, otherwise),
        Typed.PERHAPS: Repair(otherwise, if_typed),
        Typed.NO: Repair(otherwise),
    }[typed]
