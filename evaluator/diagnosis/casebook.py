"""What is known of a problem's correct solutions, for telling where a wrong one leaves them."""

from collections.abc import Callable, Collection, Hashable, Sequence
from functools import cached_property
from itertools import permutations

import numpy as np

from evaluator.calculation.formula_file import formulas_for
from evaluator.derivation import Derivation, Link, Setting, amount
from evaluator.diagnosis.backsolve import rough
from evaluator.diagnosis.patterns import parse
from evaluator.diagnosis.ways import Ways
from evaluator.formal import Line
from evaluator.maths.evaluation import sample
from evaluator.maths.expressions import alternatives, has, letters
from evaluator.maths.tree import Expr, Op
from evaluator.reading import Relation, render
from evaluator.story.quantities import Story

_SCHOOL_OPERATIONS = (Op.PI, Op.ROOT, Op.POW, Op.SIN, Op.COS, Op.TAN, Op.COMBINATIONS, Op.FACTORIAL)
_ALGEBRA_FORMULAS = tuple(
    map(parse, ("b**2 - 4*a*c", "(-b + sqrt(d))/(2*a)", "(-b - sqrt(d))/(2*a)", "-b/(2*a)"))
)
_MEASURES = ("area", "volume", "angle")
_MOST_LETTERS = 4
_TRIAL_VALUES = (1.7, 0.6, 3.1, 2.3)


class Casebook:
    """Made once for each fit of a problem's evaluator."""

    def __init__(
        self,
        setting: Setting,
        accepted: Sequence[Derivation],
        answers: Collection[float],
        unneeded: Callable[[Derivation], Collection[int]],
    ) -> None:
        """`accepted` begins with the reference. `answers` are the numbers that are right.

        `unneeded` gives the bits of the givens that a solution should not have calculated with.
        """
        self.setting = setting
        self.accepted = accepted
        self.answers = answers
        self.unneeded = unneeded

    @cached_property
    def ways(self) -> Ways:
        return Ways(self.setting.givens, self.accepted, self.answers)

    @cached_property
    def known(self) -> set[float]:
        """The statement's numbers, and the results of correct solutions."""
        return set(map(rough, (*self.setting.givens.bits, *self.ways.results)))

    @property
    def story(self) -> Story:
        return self.setting.givens.story

    @cached_property
    def on_a_school_method(self) -> set[float]:
        """The values on the way, where there is no model but school formulas lead to the key."""
        key = self.setting.key
        methods = self.setting.school_methods(key) if key and not self.ways.models else ()
        values = {amount(node.value) for each in methods for node in each.term.walk() if node.args}
        return values - self.setting.givens.forms.keys()

    def accepts(self, link: Link) -> bool:
        """Whether the reference or an accepted solution has this very step."""
        step = _identity(link)
        return step is not None and step in self._accepted_steps

    def accepts_line(self, line: Line) -> bool:
        return _line_identity(line) in self._accepted_steps

    @cached_property
    def stated_values(self) -> dict[str, Expr]:
        """The letters whose values the statement gives, as in `q = −2`."""
        claims = self.setting.statement.claims
        pairs = (each.sides for each in claims if each.relations == (Relation.EQUAL,))
        return {a.name: b for a, b in pairs if a.op == Op.VAR and b.value is not None}

    @cached_property
    def _accepted_steps(self) -> set[Hashable]:
        links = (_identity(link) for each in self.accepted for link in each.links)
        lines = (_line_identity(line) for each in self.accepted for line in each.algebra.lines)
        return {*links, *lines}

    def knows_formula(self, written: Expr) -> bool:
        """Whether it is a school formula or a correct solution's, whatever its letters."""
        names = sorted(letters(written))
        if len(names) > _MOST_LETTERS:
            return True
        claims = (claim for each in self.ways.models for claim in each.reading.claims)
        known = [*_ALGEBRA_FORMULAS, *(each.tree for each in formulas_for(self.story))]
        known += (side for claim in claims for side in claim.sides)
        orders = np.array(list(permutations(_TRIAL_VALUES[: len(names)])))
        values = sample(alternatives(written)[0], dict(zip(names, orders.T, strict=True)))
        return any(
            np.isclose(
                values, sample(tree, dict(zip(letters(tree), _TRIAL_VALUES, strict=False)))
            ).any()
            for tree in known
            if len(letters(tree)) == len(names)
        )

    def turns_on_a_formula(self, work: Derivation) -> bool:
        """Whether the problem is one of applying school formulas, rather than a plain story."""
        claims = (claim for each in (work, *self.ways.models) for claim in each.reading.claims)
        is_figure = any(each.gives in _MEASURES for each in formulas_for(self.story))
        is_bookwork = is_figure or "advanced" in self.story.cues or self.on_a_school_method
        if is_bookwork and "percent" not in self.setting.statement.topics:
            return True
        return any(has(side, *_SCHOOL_OPERATIONS) for claim in claims for side in claim.sides)


def _identity(link: Link) -> Hashable:
    """Give what two ways of writing one step share. None for a number that is only mentioned."""
    if link.formula and link.formula.args:
        return link.value, tuple(sorted(operand.value for operand in link.operands))
    if link.line:
        return _line_identity(link.line)
    return link.step and (render(link.step.expression), render(link.step.result))


def _line_identity(line: Line) -> Hashable:
    left, relation, right = line.written
    return render(left), relation, render(right)
