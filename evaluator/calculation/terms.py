"""A calculation as one tree over the statement's numbers."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from enum import Enum
from fractions import Fraction
from typing import NamedTuple

from evaluator.reading import Expr, Op, calculate, number_text, render
from evaluator.story.quantities import Given

_LONGEST_DENOMINATOR = 100


class Guise(Enum):
    """How a given enters a calculation: 20% may be 20, 0.2, 1.2, 0.8 or a division by 5."""

    PLAIN = "plain"
    SHARE = "share"
    GROWN = "grown"
    SHRUNK = "shrunk"
    INVERSE = "inverse"
    NUMERATOR = "numerator"
    DENOMINATOR = "denominator"


def guises(given: Given) -> dict[Guise, Fraction]:
    found = {Guise.PLAIN: given.value}
    share = given.value / 100 if given.percent else given.value
    if given.percent:
        found[Guise.SHARE] = share
    if share > 0 and (given.percent or share < 1):
        found |= {Guise.GROWN: 1 + share, Guise.SHRUNK: 1 - share, Guise.INVERSE: 1 / share}
    if not given.percent and 1 < share.denominator <= _LONGEST_DENOMINATOR and "/" in given.text:
        found[Guise.NUMERATOR] = Fraction(share.numerator)
        found[Guise.DENOMINATOR] = Fraction(share.denominator)
    return found


class Term(NamedTuple):
    op: str
    """`num` for a leaf, else as in `Expr`."""
    value: Fraction
    args: tuple["Term", ...] = ()
    given: int | None = None
    """Which of the statement's numbers a leaf stands for."""
    guise: Guise = Guise.PLAIN
    size: int = 1
    """How many nodes it has."""

    def walk(self) -> Iterator["Term"]:
        """Every node, in the order in which it would be worked out."""
        for arg in self.args:
            yield from arg.walk()
        yield self

    def leaves(self) -> list["Term"]:
        return [node for node in self.walk() if not node.args]

    def givens(self) -> frozenset[int]:
        return frozenset(leaf.given for leaf in self.leaves() if leaf.given is not None)


def join(op: str, *args: Term) -> Term | None:
    """Apply an operation to terms. None if it is undefined."""
    value = calculate(op, *(arg.value for arg in args))
    return None if value is None else Term(op, value, args, size=1 + sum(a.size for a in args))


def arrangements(every: Term, kinds: Iterable[Term]) -> Term | None:
    """Build `every!/(a!·b!·…)`, the number of orders of things of several kinds."""
    above, below, *others = (join("!", leaf) for leaf in (every, *kinds))
    for other in others:
        below = below and other and join("*", below, other)
    return above and below and join("/", above, below)


def in_factorials(term: Term, givens: Iterable[Given]) -> Term | None:
    """Rewrite `C(5, 3)` or `(3 + 2)!/(3!·2!)` as `5!/(3!·2!)`. None for anything else."""
    if term.op == "/" and term.args[0].op == "!" and (total := term.args[0].args[0]).op == "+":
        above = join("!", Term("num", total.value))
        return above and join("/", above, term.args[1])
    if term.op != "C":
        return None
    every, chosen = term.args
    rest = every.value - chosen.value
    given = next((g.index for g in givens if g.value == rest and g.index != chosen.given), None)
    return arrangements(every, (chosen, Term("num", rest, (), given)))


def in_shares(term: Term, givens: Sequence[Given]) -> Term:
    """Rewrite `80 · 25 : 100` and `80 : 100 · 25` as `80 · 0.25`, where the statement says 25%."""
    term = term._replace(args=tuple(in_shares(arg, givens) for arg in term.args))
    if term.op not in ("*", "/"):
        return term
    factors = list(_factors(term))
    hundred, percent = _hundred_and_percentage(factors, givens)
    if hundred is None or percent is None:
        return term
    product: Term | None = percent._replace(value=percent.value / 100, guise=Guise.SHARE)
    for below, factor in factors:
        if product and factor is not hundred and factor is not percent:
            product = join("/", product, factor) if below else join("*", factor, product)
    return product if product and product.value == term.value else term


def _hundred_and_percentage(
    factors: Sequence[tuple[bool, Term]], givens: Sequence[Given]
) -> tuple[Term | None, Term | None]:
    """Find a 100 among the divisors, and a percentage among the multipliers."""
    hundred = next((f for below, f in factors if below and not f.args and f.value == 100), None)
    plain = (f for below, f in factors if not below and f.guise is Guise.PLAIN)
    return hundred, next(
        (f for f in plain if f.given is not None and givens[f.given].percent), None
    )


def _factors(term: Term, below: bool = False) -> Iterator[tuple[bool, Term]]:
    if term.op not in ("*", "/"):
        yield below, term
        return
    yield from _factors(term.args[0], below)
    yield from _factors(term.args[1], below != (term.op == "/"))


def with_givens(term: Term, replacements: Mapping[int, Given]) -> Term | None:
    """Do the same calculation on another problem's numbers, if they all fit."""
    if term.args:
        args = [new for arg in term.args if (new := with_givens(arg, replacements))]
        return join(term.op, *args) if len(args) == len(term.args) else None
    if term.given is None:
        return term
    given = replacements.get(term.given)
    value = guises(given).get(term.guise) if given else None
    return None if given is None or value is None else term._replace(value=value, given=given.index)


def written(term: Term) -> str:
    """Write it as one line: `221 + 35 - 101 = 155`."""
    value = number_text(term.value)
    return f"{render(_expression(term))} = {value}" if term.args else value


def steps(term: Term) -> list[str]:
    """Set it out as a pupil would, one operation to a line."""
    lines = (written(one_step(node)) for node in term.walk() if node.args and node.op != "!")
    return list(dict.fromkeys(lines)) or [written(term)]


def one_step(node: Term) -> Term:
    return node._replace(
        args=tuple(one_step(arg) if arg.op == "!" else Term("num", arg.value) for arg in node.args)
    )


def _expression(term: Term) -> Expr:
    return Expr(Op(term.op), tuple(map(_expression, term.args)), (0, 0), term.value)
