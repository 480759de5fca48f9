"""Name a false link by replaying it with one mistake at a time."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache, reduce
from itertools import islice

from evaluator.diagnosis import variants
from evaluator.diagnosis.faulty_rules import Where
from evaluator.diagnosis.likeness import Fit, WrittenEquation, WrittenExpression, look_alike
from evaluator.diagnosis.names import Diagnosis
from evaluator.diagnosis.patterns import replaced, same_tree
from evaluator.maths.expressions import letters, number, size
from evaluator.maths.tree import Expr, Op
from evaluator.tuning.diagnosis import SLIPS

MAX_SIZE = 60
"""Nodes. A mistake in a larger line is not named."""

_CLEAR_WHEN_EXACT = (Diagnosis.POWER_RULE, Diagnosis.FALSE_DISTRIBUTION)
_MOST_VARIANTS = 300
_SHORTEST_COPY = 5
_PLAIN = (Op.NUM, Op.ADD, Op.SUB, Op.MUL, Op.DIV, Op.NEG, Op.PERCENT, Op.PI)


@dataclass(frozen=True, slots=True)
class FalseLink:
    """What a pupil started from, and what they wrongly made of it."""

    source: Expr
    written: Expr
    where: Where

    def compared_with(self, tree: Expr) -> Callable[[Expr], Fit]:
        kind = WrittenEquation if self.where is Where.EQUATIONS else WrittenExpression
        return kind(tree, letters(self.source) | letters(self.written)).fit


def between_expressions(source: Expr, written: Expr) -> FalseLink:
    where = Where.LETTERS if letters(source) | letters(written) else Where.NUMBERS
    return FalseLink(source, written, where)


def replayed(links: Iterable[FalseLink], least: Fit = Fit.ROOTS) -> Collection[Diagnosis]:
    """Find the mistakes that give the written line most exactly, and no worse than `least`."""
    found: defaultdict[tuple[Fit, int], set[Diagnosis]] = defaultdict(set)
    for link in links:
        for name, fit in _fitting(link):
            if fit >= least:
                found[fit, _precedence(name, fit)].add(name)
    return found[max(found)] if found else ()


def _precedence(name: Diagnosis, fit: Fit) -> int:
    """Break a tie between mistakes that can mimic one another. The higher is the likelier."""
    if name in _CLEAR_WHEN_EXACT and fit is Fit.EXACT:
        return 3
    return {Diagnosis.SIGN: 2, Diagnosis.FRACTION_RULE: 1}.get(name, 0)


def is_slip(link: FalseLink) -> bool:
    """Whether it is a plain slip in calculating: a wrong result, or one number a little off."""
    if max(size(link.source), size(link.written)) > MAX_SIZE:
        return False
    to_source = link.compared_with(link.source)
    if to_source(link.written):
        return False
    if link.where is Where.NUMBERS and _is_plain(link.source) and _is_plain(link.written):
        return True
    kept = _numbers(link.source)
    return any(
        to_source(replaced(link.written, path, number(value + slip)))
        for path, value in variants.literals(link.written)
        if value not in kept or not link.written.args or link.where is Where.EQUATIONS
        for size_of_slip in SLIPS
        for slip in (size_of_slip, -size_of_slip)
        if value + slip > 0
    )


def _is_plain(tree: Expr) -> bool:
    """Whether it has the four operations and whole powers alone."""
    return all(
        part.op in _PLAIN or (part.op == Op.POW and part.args[1].op == Op.NUM)
        for part in tree.walk()
    )


@lru_cache(maxsize=32)
def _fitting(link: FalseLink) -> list[tuple[Diagnosis, Fit]]:
    """List the mistakes that give the written line, however loosely."""
    if max(size(link.source), size(link.written)) > MAX_SIZE:
        return []
    to_written = link.compared_with(link.written)
    if to_written(link.source):
        return []
    to_source = link.compared_with(link.source)
    if _is_miscopy(link) or any(to_source(each) >= Fit.SCALED for each in _recopied(link)):
        return [(Diagnosis.MISCOPIED, Fit.EXACT)]
    trials = _trials(link, to_written, to_source)
    # Any operation on nothing gives a root of a product, so that shows no wrong one.
    is_zero = link.where is Where.EQUATIONS and any(side.value == 0 for side in link.source.args)
    return [
        (name, fit)
        for name, fit in trials
        if fit and not (name is Diagnosis.WRONG_OPERATION and (is_zero or fit is Fit.ROOTS))
    ]


def _trials(
    link: FalseLink, to_written: Callable[[Expr], Fit], to_source: Callable[[Expr], Fit]
) -> list[tuple[Diagnosis, Fit]]:
    """Make each mistake in turn, and say how well its result fits."""
    faulty = islice(variants.by_faulty_rules(link.source, link.where), _MOST_VARIANTS)
    signs = list(variants.with_a_sign_changed(link.source))
    if link.where is Where.EQUATIONS:
        signs += variants.with_terms_moved_as_they_are(link.source)
    trials = [
        *((name, to_written(variant)) for name, variant in faulty),
        *((Diagnosis.SIGN, to_written(variant)) for variant in signs),
        *((Diagnosis.SIGN, to_source(v)) for v in variants.with_a_sign_changed(link.written)),
    ]
    exact = {name for name, fit in trials if fit is Fit.EXACT}
    if exact <= {Diagnosis.SIGN}:
        repeated = variants.by_faulty_rules(link.source, link.where, repeatedly=True)
        # One wrong sign is likelier than a rule misused again and again, unless the numbers agree.
        trials += (
            (name, to_written(each))
            for name, each in islice(repeated, _MOST_VARIANTS)
            if not exact or link.where is Where.NUMBERS or _numbers(each) == _numbers(link.written)
        )
    return trials


def _numbers(tree: Expr) -> set[Fraction]:
    return {value for _, value in variants.literals(tree)}


def _recopied(link: FalseLink) -> Iterator[Expr]:
    """Put back each part of the source that the written line has with one digit changed."""
    old = _numbers(link.source)
    parts = [part for part in link.source.walk() if part.args]
    for path, value in variants.literals(link.written):
        for like in (each for each in old if path and look_alike(value, each)):
            mended = replaced(link.written, path, number(like))
            around = reduce(lambda tree, index: tree.args[index], path[:-1], mended)
            is_coefficient = around.op == Op.MUL or around is mended
            if not is_coefficient and any(same_tree(around, part) for part in parts):
                yield mended


def _is_miscopy(link: FalseLink) -> bool:
    """Whether it is its source over again, but for one digit or one plus or minus."""
    ours, theirs = list(link.source.walk()), list(link.written.walk())
    if len(ours) != len(theirs) or len(ours) < _SHORTEST_COPY:
        return False
    changes = [
        (old, new)
        for old, new in zip(ours, theirs, strict=True)
        if (old.op, old.name) != (new.op, new.name) or (not old.args and old.value != new.value)
    ]
    if len(changes) != 1:
        return False
    [(old, new)] = changes
    if old.op == new.op == Op.NUM and old.value is not None and new.value is not None:
        return look_alike(old.value, new.value)
    return {old.op, new.op} == {Op.ADD, Op.SUB}
