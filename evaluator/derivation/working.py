"""A derivation seen as the one calculation that it performs, for comparing and publishing it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from evaluator.calculation.terms import Term
from evaluator.derivation.accounts import Account
from evaluator.derivation.givens import Givens, amount
from evaluator.derivation.ledger import Ledger
from evaluator.derivation.links import Link
from evaluator.derivation.set_up import ROOT_OF
from evaluator.model import Span
from evaluator.story.quantities import Story
from evaluator.tuning import grading as tuning

_CONVERSIONS = frozenset({7, 12, 24, 60, 100, 1000})


@dataclass(frozen=True, slots=True)
class Working:
    """What one solution calculates."""

    lines: tuple[tuple[Span, Term], ...]
    """Each step, with all that led to it."""
    term: Term | None
    """The calculation that gives its answer."""
    touched: frozenset[int]
    """The givens that it calculates with anywhere, or may have used in the head."""
    traced: bool
    """Every number of `term` is a given or common knowledge."""
    guessed: bool
    """Some number of `term` could have come about in another way."""
    literal: bool
    """No step was filled in, and no given may be common knowledge, like the 12 of "12 months"."""

    @property
    def clear(self) -> bool:
        return self.traced and not self.guessed

    def abridges(self, other: "Working") -> bool:
        """Whether it starts from a number that `other` works out: `10 · 85`, after "10 buses"."""
        if not (self.term and other.term):
            return False
        found = {node.value for node in other.term.walk() if node.args}
        return any(leaf.given is None and leaf.value in found for leaf in self.term.leaves())


def working_from(ledger: Ledger, links: Sequence[Link], givens: Givens, is_number: bool) -> Working:
    """Lay out a ledger. An answer that is not one number has no one calculation."""
    story = givens.story
    lines = {at: each for at, each in ledger.by_link.items() if _is_arithmetic(each)}
    readings = [each for each in ledger.conclusion if is_number and _is_arithmetic(each)]
    best, rivals = next(iter(readings), None), readings[1:]
    bits = 0
    for account in (*ledger.by_link.values(), *ledger.conclusion[:1]):
        bits |= account.givens
    for link in links:
        for operand in () if link.formula else link.operands:
            bits |= givens.bits.get(operand.value, 0)
    touched = frozenset(g.index for g in story.givens if givens.bits[amount(g.value)] & bits)
    term = best.term if best else None
    spread = _Spreader(story, term)
    return Working(
        lines=tuple((links[at].span, spread(each.term)) for at, each in sorted(lines.items())),
        term=term and spread(term),
        touched=touched,
        traced=best is not None and not best.conjured,
        guessed=best is not None and _is_guessed(best, rivals, list(lines.values()), givens),
        literal=best is not None and _is_literal(best, bits, story),
    )


def _is_arithmetic(account: Account) -> bool:
    return all(node.op != ROOT_OF for node in account.term.walk())


def _is_guessed(
    best: Account, rivals: Sequence[Account], lines: Sequence[Account], givens: Givens
) -> bool:
    """Whether another reading is as likely, or a result was taken up under another number."""
    close = (
        each
        for each in rivals
        if each.rank - best.rank <= 1 and each.freedom - best.freedom < tuning.AS_LIKELY
    )
    on_route = {node.value for node in best.term.walk()}
    idle = {each.term.value for each in lines} - on_route
    return any(each.givens != best.givens for each in close) or any(
        amount(value) not in givens.forms for value in idle
    )


def _is_literal(best: Account, touched: int, story: Story) -> bool:
    uses = Counter(leaf.value for leaf in best.term.leaves() if leaf.given is not None)
    spare = uses - Counter(given.value for given in story.givens)
    is_common = bool(spare.keys() & _CONVERSIONS & story.constants)
    return not best.mental and touched == best.givens and not is_common


class _Spreader:
    """Where the statement has one number twice, its second mention is taken for the second."""

    def __init__(self, story: Story, term: Term | None) -> None:
        self._places: dict[tuple[int, int], int] = {}
        mentions: Counter[Fraction] = Counter()
        for node in term.walk() if term else ():
            for at, leaf in enumerate(node.args):
                if leaf.given is not None and (id(node.args), at) not in self._places:
                    value = story.givens[leaf.given].value
                    equal = [given.index for given in story.givens if given.value == value]
                    self._places[id(node.args), at] = equal[mentions[value] % len(equal)]
                    mentions[value] += 1

    def __call__(self, term: Term) -> Term:
        args = (
            self(arg)
            if arg.args
            else arg._replace(given=self._places.get((id(term.args), at), arg.given))
            for at, arg in enumerate(term.args)
        )
        return term._replace(args=tuple(args))
