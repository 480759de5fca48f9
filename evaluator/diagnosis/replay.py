"""Name a false link by replaying it with one mistake at a time."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass
from fractions import Fraction

from evaluator.diagnosis import variants
from evaluator.diagnosis.faulty_rules import Where
from evaluator.diagnosis.likeness import Fit, WrittenEquation, WrittenExpression, look_alike
from evaluator.diagnosis.names import Diagnosis
from evaluator.diagnosis.patterns import replaced
from evaluator.maths.expressions import has, letters, number, size
from evaluator.maths.tree import Expr, Op
from evaluator.tuning.diagnosis import SLIPS

MAX_SIZE = 60
"""Nodes. A mistake in a larger line is not named."""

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
    """Find the mistakes that give most exactly what was written, from any of these sources.

    Among those that fit equally well, a faulty rule is a better account than a changed sign, which
    can mimic many of them.
    """
    found: defaultdict[tuple[Fit, int], set[Diagnosis]] = defaultdict(set)
    for link in links:
        is_small = max(size(link.source), size(link.written)) <= MAX_SIZE
        if is_small and link.compared_with(link.written)(link.source) is Fit.NONE:
            for rank, name, fit in _trials(link):
                if fit >= least:
                    found[fit, rank].add(name)
    return found[max(found)] if found else ()


def is_slip(link: FalseLink) -> bool:
    """Whether it is a plain slip in calculating: a wrong result, or one number a little off."""
    if max(size(link.source), size(link.written)) > MAX_SIZE:
        return False
    if link.where is Where.NUMBERS and _is_plain(link.source) and _is_plain(link.written):
        return True
    to_source = link.compared_with(link.source)
    kept = {value for _, value in variants.literals(link.source)}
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


def _trials(link: FalseLink) -> Iterator[tuple[int, Diagnosis, Fit]]:
    to_written, to_source = link.compared_with(link.written), link.compared_with(link.source)
    for name, variant in variants.by_faulty_rules(link.source, link.where):
        yield 2, name, to_written(variant)
    for variant in variants.with_a_sign_changed(link.source):
        yield 1, Diagnosis.SIGN, to_written(variant)
    for variant in variants.with_a_sign_changed(link.written):
        yield 1, Diagnosis.SIGN, to_source(variant)
    if link.where is Where.EQUATIONS:
        for variant in variants.with_terms_moved_as_they_are(link.source):
            yield 1, Diagnosis.SIGN, to_written(variant)
    if _is_miscopy(link, to_written):
        yield 0, Diagnosis.MISCOPIED, Fit.EXACT


def _is_miscopy(link: FalseLink, to_written: Callable[[Expr], Fit]) -> bool:
    """Whether the line above, with one number written for a like one, is the written line."""
    old: set[Fraction] = {value for _, value in variants.literals(link.source)}
    new = {value for _, value in variants.literals(link.written)}
    if not has(link.written, *(op for op in Op if op not in (Op.NUM, Op.NEG, Op.TUPLE, Op.VAR))):
        return False
    return any(
        look_alike(before, after) and to_written(variant) is Fit.EXACT
        for before, after, variant in variants.with_a_number_changed(link.source, old, new)
    )
