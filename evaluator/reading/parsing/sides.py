"""A stretch of mathematics: its sides, and the relations between them."""

from dataclasses import dataclass, field

from evaluator.maths.tree import Expr
from evaluator.reading.lexing.lexemes import OPERATOR, Lexeme
from evaluator.reading.parsing.parser import parse


@dataclass(slots=True)
class Side:
    """What stands between two relations."""

    items: list[Lexeme]
    relation: Lexeme | None = None
    """The one before it."""
    cut_short: bool = False
    """It goes on with something unreadable: `5 * the number of days`."""
    expression: Expr | None = None
    other: Expr | None = None
    """The expression as it may also be meant: `1/2x`, `√2x`."""

    def after_punctuation(self) -> "Side":
        """Give the side from the last sign that may be punctuation."""
        for index in range(len(self.items) - 2, -1, -1):
            if self.items[index].doubtful and self.items[index].kind == OPERATOR:
                rest = self.items[index + 1 :]
                return Side(rest, self.relation, self.cut_short, parse(rest))
        return self

    def certain(self) -> "Side":
        """Give the side up to the first sign that may be punctuation."""
        for index, item in enumerate(self.items):
            if item.doubtful:
                return Side(self.items[:index], self.relation, False, parse(self.items[:index]))
        return self


@dataclass(slots=True)
class Run:
    """Expressions joined by relations, from lexeme `first` up to lexeme `end`."""

    first: int
    end: int = 0
    sides: list[Side] = field(default_factory=list)
    labelled: bool = False
    """Words stand inside it, and were passed over: `5 apples + 3 pears`."""
    lead: Lexeme | None = None
    """An operator with no readable left operand: `the rest + 5 = 8`, "times it by 4"."""
