"""A claim with its place among the lexemes."""

from dataclasses import dataclass, field

from evaluator.maths.tree import Expr, Op
from evaluator.reading.model import Claim, Joint, Purpose, Relation

EQUALITIES = frozenset({Relation.EQUAL, Relation.ABOUT})


def has_letters(side: Expr) -> bool:
    return side.value is None and bool(side.variables())


@dataclass(slots=True)
class Placed:
    """A claim, read from lexeme `first` up to lexeme `end`, while its purposes are gathered."""

    claim: Claim
    first: int
    end: int
    joint: Joint = Joint.NEW_LINE
    cues: frozenset[str] = frozenset()
    """The roles of the words that lead up to it."""
    purposes: set[Purpose] = field(default_factory=set)

    @property
    def is_condition(self) -> bool:
        """Tell whether it is an inequality or a membership, with a letter in it."""
        claim = self.claim
        return not EQUALITIES.issuperset(claim.relations) and any(map(has_letters, claim.sides))

    @property
    def concludes(self) -> bool:
        """Tell whether it ends a case or a check: it is the answer, or a "so" opens it."""
        return Purpose.ANSWER in self.purposes or "opening_so" in self.cues

    @property
    def gives_value(self) -> bool:
        """Tell whether it is a lone value, or of the form `x = value`."""
        claim = self.claim
        is_named = claim.sides[0].op is Op.VAR and EQUALITIES.issuperset(claim.relations)
        return is_named or not claim.relations
