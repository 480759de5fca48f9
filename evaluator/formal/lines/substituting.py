"""Find the two or more earlier lines from which an equation comes, by substituting or adding.

To substitute one equation into the others, the samples are moved to points at which it holds.
"""

from collections.abc import Callable, Iterator

from evaluator.formal.lines import moves
from evaluator.formal.lines.forms import Equation
from evaluator.formal.lines.ledger import (
    Fact,
    Judgement,
    LineLedger,
    follows,
)
from evaluator.formal.lines.samples import Samples, varies
from evaluator.formal.model import Condition, Move
from evaluator.maths.expressions import variable
from evaluator.maths.tree import Op
from evaluator.reading import Relation

_MOST_HELPERS = 5


def by_a_plain_substitution(ledger: LineLedger, new: Fact) -> Judgement | None:
    return _substitution(ledger, new, moves.is_rearranged)


def by_substituting(ledger: LineLedger, new: Fact) -> Judgement | None:
    return None if new.value else _substitution(ledger, new, moves.move_between)


def by_adding(ledger: LineLedger, new: Fact) -> Judgement | None:
    facts = [
        fact
        for fact in ledger.sources()
        if fact.is_equation and fact.grounded and fact.values is None and _is_true(ledger, fact)
    ][-6:]
    if len(facts) < 2 or all(len(fact.equation.letters) == 1 for fact in facts):
        return None
    weights = moves.is_combination(new.equation, [fact.equation for fact in facts], ledger.samples)
    if weights is None:
        return None
    used = [fact for fact, weight in zip(facts, weights, strict=True) if abs(weight) > 1e-7]
    return follows(Move.COMBINED, *used, is_work=not new.value)


def by_known_values(ledger: LineLedger, new: Fact) -> Judgement | None:
    """See if it holds at the values found so far, as a check does."""
    known = ledger.known_values()
    if new.value or not new.equation.letters <= known.keys():
        return None
    used = [known[name] for name in sorted(new.equation.letters)]
    point = dict(fact.value for fact in used if fact.value)
    return follows(Move.SUBSTITUTED, *used, is_work=False) if new.holds(point) else None


def by_an_unsaid_substitution(ledger: LineLedger, new: Fact) -> Judgement | None:
    """Read a new letter as the square, sine or power in which the last equation is written."""
    if len(new.equation.letters) != 1 or new.equation.letters <= ledger.letters or new.value:
        return None
    (name,) = new.equation.letters
    for fact in [one for one in ledger.sources() if not one.value][:2] if ledger.task else ():
        for atom in fact.equation.atoms:
            view = ledger.samples.given({name: ledger.samples.of(atom)})
            if moves.is_rearranged(new.equation, fact.equation, view):
                ledger.define(name, atom)
                meaning = Condition(variable(name), Relation.EQUAL, atom)
                ledger.facts.append(Fact(meaning, move=Move.DEFINED))
                return follows(Move.SUBSTITUTED, fact)
    return None


def _substitution(
    ledger: LineLedger, new: Fact, relates: Callable[[Equation, Equation, Samples], object]
) -> Judgement | None:
    """Find two lines of which one, put into the other, gives this."""
    sources = [fact for fact in ledger.sources() if fact.values is None]
    if all(len(fact.equation.letters) == 1 for fact in sources):
        return None
    for helpers, view in _views(ledger, new):
        put_in = frozenset[str]().union(*(helper.equation.letters for helper in helpers))
        if not varies(view.of(new.equation.difference)):
            is_consequence = not helpers[0].value and new.equation.letters <= put_in
            if is_consequence and view.agree(new.condition.left, new.condition.right):
                return follows(Move.SUBSTITUTED, *helpers)
            continue
        for fact in sources:
            names = fact.equation.letters
            if fact in helpers or not names <= put_in | new.equation.letters:
                continue
            if len(names | new.equation.letters) > 1 and _comes_from(new, fact, view, relates):
                return follows(Move.SUBSTITUTED, fact, *helpers, is_work=not new.value)
    return None


def _comes_from(
    new: Fact, old: Fact, view: Samples, relates: Callable[[Equation, Equation, Samples], object]
) -> bool:
    if new.value:
        letter = new.condition.left if new.condition.left.op == Op.VAR else new.condition.right
        return moves.solves(letter, new.value[1], old.equation, view)
    return bool(relates(new.equation, old.equation, view))


def _views(ledger: LineLedger, new: Fact) -> Iterator[tuple[tuple[Fact, ...], Samples]]:
    """Yield the samples on which one earlier equation holds, or several values or definitions."""
    samples = ledger.samples
    facts = [fact for fact in ledger.sources() if fact.is_equation and fact.values is None]
    values = [one for one in facts if one.value and one.equation.letters != new.equation.letters]
    others = [fact for fact in facts if len(fact.equation.letters) > 1]
    for fact in values[:_MOST_HELPERS] + others[:_MOST_HELPERS]:
        yield from (((fact,), view) for view in fact.views(samples))
    yield from _all_values(samples, values)
    yield from _all_meanings(samples, others)


def _all_values(samples: Samples, values: list[Fact]) -> Iterator[tuple[tuple[Fact, ...], Samples]]:
    latest = {fact.value[0]: fact for fact in reversed(values) if fact.value}
    if len(latest) > 1:
        numbers = dict(fact.value for fact in latest.values() if fact.value)
        yield tuple(latest.values()), samples.given(numbers)


def _all_meanings(
    samples: Samples, facts: list[Fact]
) -> Iterator[tuple[tuple[Fact, ...], Samples]]:
    meanings = [one for one in reversed(facts) if one.condition.left.op == Op.VAR][:_MOST_HELPERS]
    if len(meanings) > 1:
        for left, _, right in (fact.condition for fact in meanings):
            samples = samples.given({left.name: samples.of(right)})
        yield tuple(meanings), samples


def _is_true(ledger: LineLedger, fact: Fact) -> bool:
    return not ledger.points or all(fact.outcomes(ledger.points))
