"""Whether `expression = result` is true, on the kindest reading that the writing allows."""

from collections.abc import Callable
from fractions import Fraction
from typing import NamedTuple

from evaluator.maths import units
from evaluator.maths.arithmetic import PI, calculate, decimal_places, last_place, same
from evaluator.maths.expressions import HALF_DAY, clock_minutes, has, is_literal, operands
from evaluator.maths.tree import Division, Expr, Op, Unit
from evaluator.reading.parsing.nodes import IN_RADIANS, INVERSES
from evaluator.tuning.reading import CLOSE_ESTIMATE, ERROR_OF_PI, FAR_ESTIMATE

_HOURS = 24
_UNSTATED_FACTORS = {
    "money": (100,),
    "time": (60, 3600, 24, 7),
    "months": (12,),
    "length": (100, 1000, 12, 3),
    "mass": (1000, 16),
}

Override = Callable[[Expr], Fraction | None]


class Check(NamedTuple):
    holds: bool | None
    rounded: bool = False


def is_equal(left: Expr, right: Expr) -> bool:
    """Tell whether they are equal as written, or as pupils mean percentages, units and times."""
    if left.value is None or right.value is None:
        return False
    both_measured = left.unit is not None and right.unit is not None
    if both_measured and is_literal(left) and is_literal(right):
        return (
            left.unit is not None
            and right.unit is not None
            and units.convert(left.value, left.unit, right.unit) == right.value
        )
    if same(left.value, right.value):
        return True
    return any(
        same(actual, claimed) for actual, claimed in _other_readings(left, right)
    ) or _is_clock_sum(left, right)


def check_inexact(left: Expr, right: Expr, places: int, approximate: bool) -> Check:
    """Judge sides that are not equal. `approximate`: the pupil said "about" or "round"."""
    if left.value is None or right.value is None:
        return Check(None)
    scale = Fraction(1, 100) if right.op is Op.PERCENT else Fraction(1)
    written = right.value / scale
    is_decimal = (
        is_literal(right) and right.op is not Op.DIV and (places > 0 or written.denominator == 1)
    )
    slack = _input_slack(left) + (0 if is_literal(right) else _input_slack(right))
    for actual, claimed in [(left.value / scale, written), *_other_readings(left, right)]:
        error = abs(actual - claimed)
        ulp = last_place(places) * (claimed / written if written else 1)
        if is_decimal and error < ulp:
            is_rounding = places > 0 and (decimal_places(actual) is None or 2 * error <= ulp)
            return Check(approximate or is_rounding or None, rounded=True)
        if check := _check_estimate(error, abs(actual), slack, approximate):
            return check
    return Check(None if _units_may_explain(left, right) else False)


def _check_estimate(
    error: Fraction, size: Fraction, slack: Fraction, approximate: bool
) -> Check | None:
    if error <= slack * size or (approximate and error <= CLOSE_ESTIMATE * size):
        return Check(True, rounded=True)
    return Check(None, rounded=True) if approximate and error <= FAR_ESTIMATE * size else None


def check_literal(
    left: Expr, right: Expr, places: int, approximate: bool, mid_chain: bool
) -> Check | None:
    """Judge a lone number on the left. None if it is only a label, as in `3 pens = $6`."""
    if left.value is None or right.value is None:
        return Check(None) if left.op is Op.DIV else None
    if left.unit and right.unit and left.unit != right.unit and is_literal(right):
        return _check_conversion(left, left.unit, right, right.unit, places, approximate)
    check = check_inexact(left, right, places, approximate)
    if left.op is Op.DIV:
        top, bottom = (arg.value or 0 for arg in left.args)
        # "3/4 = 12" gives the size of a share; "3/4 = 0.7" and "12/4 = 4" are calculations.
        is_share = top < bottom and right.value >= 1 and not mid_chain
        return Check(None) if check.holds is False and is_share else check
    return check if check.holds else None


def _check_conversion(
    left: Expr, unit: Unit, right: Expr, target: Unit, places: int, approximate: bool
) -> Check | None:
    converted = units.convert(left.value or Fraction(0), unit, target)
    if converted is None:
        return None
    amount = Expr(Op.NUM, (), left.span, converted)
    check = check_inexact(amount, right._replace(unit=None), places, approximate)
    # "1 cm = 5 km" is a map's scale, and "1 day = 8 hours" a working day.
    is_rate = (
        left.value == 1
        or not units.CALENDAR.isdisjoint((unit.name, target.name))
        or (units.measures(unit, "length") and unit.size < target.size)
    )
    return Check(None) if check.holds is False and is_rate else check


def left_to_right(expression: Expr, start: Fraction | None = None) -> Fraction | None:
    """Give the value if the operations are done in the order written, as on a simple calculator."""
    if (
        expression.op not in (Op.ADD, Op.SUB, Op.MUL, Op.DIV)
        or expression.division is Division.FRACTION
    ):
        return expression.value if start is None else start
    first, second = expression.args
    value = left_to_right(first, start)
    if (
        second.op in (Op.MUL, Op.DIV)
        and second.division is not Division.FRACTION
        and expression.op in (Op.ADD, Op.SUB)
        and value is not None
    ):
        innermost = operands(second, Op.MUL, Op.DIV)[0].value
        joined = None if innermost is None else calculate(expression.op, value, innermost)
        return None if joined is None else left_to_right(second, joined)
    return (
        None
        if value is None or second.value is None
        else calculate(expression.op, value, second.value)
    )


def _other_readings(left: Expr, right: Expr) -> list[tuple[Fraction, Fraction]]:
    nodes = [*left.walk(), *right.walk()]
    pairs: list[tuple[Fraction | None, Fraction | None]] = []
    if any(node.op == Op.PERCENT for node in nodes):
        bare = _evaluate(left, _without_percent), _evaluate(right, _without_percent)
        pairs += [bare, (left.value, bare[1]), (_evaluate(left, _percent_of_left), right.value)]
    if left.value is not None and any(node.op in IN_RADIANS for node in nodes):
        pairs += _in_degrees(left, right)
    measures = {node.unit for node in nodes if node.unit}
    if measures:
        base = _in_base_units(left)
        pairs.append((base, _in_base_units(right)))
        if base is not None:
            pairs += [(base / unit.size, right.value) for unit in measures]
    return [(a, b) for a, b in pairs if a is not None and b is not None]


def _in_degrees(left: Expr, right: Expr) -> list[tuple[Fraction | None, Fraction | None]]:
    """Read `arcsin 0.5 = 30` and `π/6 = 30°` with the one side in degrees."""
    is_marked = any(side.unit and side.unit.name == "°" for side in (left, right))
    if (
        left.value is None
        or right.value is None
        or not (is_marked or has(left, *INVERSES.values()))
    ):
        return []
    if has(left, *IN_RADIANS):
        return [(left.value * 180 / PI, right.value)]
    return [(left.value * PI / 180, right.value)]


def _evaluate(expression: Expr, override: Override) -> Fraction | None:
    special = override(expression)
    if special is not None or not expression.args:
        return expression.value if special is None else special
    values = [_evaluate(arg, override) for arg in expression.args]
    known = [value for value in values if value is not None]
    return calculate(expression.op, *known) if len(known) == len(values) else None


def _without_percent(node: Expr) -> Fraction | None:
    return node.args[0].value if node.op == Op.PERCENT else None


def _percent_of_left(node: Expr) -> Fraction | None:
    """Work out `50 + 10%` as a shop's calculator does."""
    if (
        node.op not in (Op.ADD, Op.SUB)
        or node.args[1].op != Op.PERCENT
        or node.args[1].value is None
    ):
        return None
    base = _evaluate(node.args[0], _percent_of_left)
    return None if base is None else calculate(node.op, base, base * node.args[1].value)


def _in_base_units(expression: Expr) -> Fraction | None:
    return _evaluate(
        expression, lambda node: node.value * node.unit.size if node.unit and node.value else None
    )


def _is_clock_sum(left: Expr, right: Expr) -> bool:
    if not any(node.division is Division.CLOCK for node in (*left.walk(), right)):
        return False

    def minutes(node: Expr) -> Fraction | None:
        if node.value is not None and node.unit and units.measures(node.unit, "time"):
            return node.value * node.unit.size / 60
        return clock_minutes(node)

    actual, claimed = _evaluate(left, minutes), _evaluate(right, minutes)
    return actual is not None and claimed is not None and (actual - claimed) % HALF_DAY == 0


def is_dotted_clock_sum(left: Expr, right: Expr) -> bool:
    """Tell whether it holds in hours and minutes, as `22.40 + 7.35 = 6.15` does."""

    def minutes(node: Expr) -> Fraction | None:
        if node.op != Op.NUM or node.value is None:
            return clock_minutes(node)
        if node.unit and units.measures(node.unit, "time"):
            return node.value * node.unit.size / 60
        return node.value if node.value > _HOURS else node.value // 1 * 60 + node.value % 1 * 100

    actual, claimed = _evaluate(left, minutes), minutes(right)
    if left.op not in (Op.ADD, Op.SUB) or actual is None or claimed is None:
        return False
    return (actual - claimed) % HALF_DAY == 0


def lacks_brackets(left: Expr, right: Expr) -> bool:
    """Whether it is true with the brackets that a phone invites one to drop: `5+1/2=3`, `-5^2`."""
    if left.op in (Op.ADD, Op.SUB) and (last := left.args[1]).op == Op.DIV:
        top = calculate(
            left.op, left.args[0].value or Fraction(0), last.args[0].value or Fraction(0)
        )
        if top is not None and right.value is not None and last.args[1].value:
            return top / last.args[1].value == right.value

    def squared(node: Expr) -> Fraction | None:
        is_square = (
            node.op == Op.NEG and node.args[0].op == Op.POW and node.args[0].args[1].value == 2
        )
        return node.args[0].value if is_square else None

    return _evaluate(left, squared) == right.value


def _input_slack(expression: Expr) -> Fraction:
    """Give the relative error that rounded inputs, such as 0.33 or 3.14, can cause."""
    slack = Fraction(0)
    for node in expression.walk():
        if node.op == Op.PI:
            slack += ERROR_OF_PI
        elif node.op == Op.NUM and node.value and not units.measures(node.unit, "money"):
            places = decimal_places(node.value) or 0
            if places >= 2 and node.value * 10**places % 5 and _looks_rounded(node.value, places):
                slack += last_place(places) / abs(node.value)
    return slack


def _looks_rounded(value: Fraction, places: int) -> bool:
    if places > 2 or value == Fraction("3.14"):
        return True
    return any(
        abs(value * parts - round(value * parts)) < Fraction(parts, 100) for parts in (3, 6, 7)
    )


def _units_may_explain(left: Expr, right: Expr) -> bool:
    """Whether a conversion that the pupil did in their head could account for the difference."""
    nodes = [*left.walk(), *right.walk()]
    if any(node.division is Division.CLOCK for node in nodes) and left.op in (Op.ADD, Op.SUB):
        return right.division is not Division.CLOCK or not any(node.unit for node in left.walk())
    if not left.value or not right.value:
        return False
    ratio = max(left.value / right.value, right.value / left.value)
    if ratio == 100 and any(node.op == Op.PERCENT for node in nodes):
        return True
    return _is_unstated_conversion(left, {node.unit for node in nodes if node.unit}, ratio)


def _is_unstated_conversion(left: Expr, measures: set[Unit], ratio: Fraction) -> bool:
    if len({unit.dimension for unit in measures}) < len(measures):
        return not units.CALENDAR.isdisjoint(unit.name for unit in measures) or any(
            not node.unit for node in operands(left, Op.ADD, Op.SUB) if left.op in (Op.ADD, Op.SUB)
        )
    return any(
        ratio in _UNSTATED_FACTORS.get(base, ()) for unit in measures for base, _ in unit.dimension
    )
