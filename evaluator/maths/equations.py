"""Give `Step.holds` for equations: a step holds when it keeps the solutions.

That is all that can be said without the task. Whether a line follows is for `evaluator.formal`.
"""

from fractions import Fraction

from evaluator.maths import algebra
from evaluator.maths.arithmetic import decimal_places, last_place, same
from evaluator.maths.expressions import branch, evaluate
from evaluator.maths.polynomials import Polynomial, common_factor, root_polynomial
from evaluator.maths.tree import Expr, Op

MAX_EFFORT = 400
"""Of all the equations of a text, by `algebra.effort`. Those past it are left unchecked."""

_REMEMBERED = 4


class Equations:
    """What the equations so far have established."""

    def __init__(self) -> None:
        self._spent = 0
        self.forget()

    def forget(self) -> None:
        self._values: dict[str, Fraction] = {}
        self._earlier: list[Expr] = []
        self._roots: dict[str, list[Polynomial]] = {}
        self._solving = ""
        """The variable of the last equation, if that was in one variable and is not solved yet."""
        self._bounds: list[tuple[str, Fraction, bool]] = []
        """Of each inequality: its variable, its boundary, and whether the solutions lie above."""
        self._bounding = False
        """Whether the last inequality is not solved yet."""

    def check(
        self, left: Expr, right: Expr, supposed: bool = False, chained: bool = False
    ) -> bool | None:
        """Judge the next equation and remember it.

        `supposed`: it is tried rather than derived. `chained`: a third side follows, so two
        sides with variables are meant to be one expression.
        """
        difference = branch(Op.SUB, left, right)
        variables = difference.variables()
        if not self._affords(difference, len(variables)):
            return None
        roots = root_polynomial(difference) if len(variables) == 1 else None
        both = left.value is None and right.value is None
        if roots == () or (roots is None and both and algebra.equivalent(left, right)):
            return True
        solving, self._solving = self._solving, ""
        holds: bool | None = self._is_satisfied(left, right) or None
        if roots is None:
            holds = holds or self._restates(difference, left, right) or None
        else:
            (name,) = variables
            is_identity = both and chained
            must_follow = not supposed and (solving == name or (is_identity and len(roots) == 1))
            holds = self._follow_roots(name, roots, right, holds, must_follow)
            is_open = not (_is_solved(left, right) or supposed or is_identity)
            self._solving = name if is_open and name not in self._values else ""
        self._remember(left, right, difference)
        return holds

    def _follow_roots(
        self, name: str, roots: Polynomial, right: Expr, holds: bool | None, must_follow: bool
    ) -> bool | None:
        """Judge an equation in one variable by the roots of those before it."""
        if self._keeps_a_root(name, roots, right):
            holds = True
        elif not holds and must_follow:
            holds, self._roots[name] = False, []
        self._roots[name] = [*self._roots.get(name, [])[-_REMEMBERED:], roots]
        return holds

    def check_inequality(self, left: Expr, right: Expr, greater: bool) -> bool | None:
        """A linear inequality must keep its direction, and its boundary when it is solved."""
        difference = branch(Op.SUB, left, right)
        variables = difference.variables()
        is_simple = len(variables) == 1 and self._affords(difference, 1)
        line = algebra.linear(difference) if is_simple else None
        if line is None:
            return None
        name, boundary = min(variables), line[0]
        bound = name, boundary, greater == (line[1] > 0)
        earlier, self._bounds = self._bounds, [*self._bounds[-_REMEMBERED:], bound]
        bounding, self._bounding = self._bounding, not _is_solved(left, right)
        if earlier and earlier[-1][:2] == bound[:2]:
            return earlier[-1] == bound
        if bound in earlier:
            return True
        # Another boundary may be a condition of its own, but the opposite one is a lost sign.
        is_flipped = bool(earlier) and earlier[-1][:2] == (name, -boundary)
        return False if is_flipped and bounding and not self._bounding else None

    def is_identity(self, left: Expr, right: Expr) -> bool | None:
        difference = branch(Op.SUB, left, right)
        affordable = self._affords(difference, len(difference.variables()))
        return algebra.equivalent(left, right) if affordable else None

    def _affords(self, difference: Expr, variables: int) -> bool:
        self._spent += algebra.effort(difference) * min(variables, 3)
        return self._spent <= MAX_EFFORT

    def _is_satisfied(self, left: Expr, right: Expr) -> bool:
        first, second = evaluate(left, self._values), evaluate(right, self._values)
        return first is not None and second is not None and same(first, second)

    def _keeps_a_root(self, name: str, roots: Polynomial, right: Expr) -> bool:
        for earlier in self._roots.get(name, []):
            if len(common_factor(earlier, roots)) > 1 or earlier == roots:
                return True
            if len(earlier) == len(roots) == 2 and right.op == "num" and right.value is not None:
                places = decimal_places(right.value) or 0
                rounded = decimal_places(earlier[0]) not in range(places + 1)
                if rounded and abs(earlier[0] - roots[0]) < last_place(places):
                    return True
        return False

    def _restates(self, difference: Expr, left: Expr, right: Expr) -> bool:
        """Whether it is an earlier equation rearranged, or solves one."""
        if left.op == "var" and right.value is not None:
            point = {**self._values, left.name: right.value}
            return any(
                left.name in earlier.variables() and evaluate(earlier, point) == 0
                for earlier in self._earlier
            )
        return bool(self._earlier) and bool(algebra.same_equation(self._earlier[-1], difference))

    def _remember(self, left: Expr, right: Expr, difference: Expr) -> None:
        self._earlier = [*self._earlier[-_REMEMBERED:], difference]
        for name, other in ((left, right), (right, left)):
            if (
                name.op == "var"
                and name.name not in other.variables()
                and (value := evaluate(other, self._values)) is not None
            ):
                self._values[name.name] = value
                return


def _is_solved(left: Expr, right: Expr) -> bool:
    return (left.op == "var" and right.value is not None) or (
        right.op == "var" and left.value is not None
    )
