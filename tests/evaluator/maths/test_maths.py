"""Evaluating, comparing and solving expression trees."""

import math
import random
from fractions import Fraction

import pytest
import sympy

from evaluator.maths.algebra import agreement, equivalent, same_up_to_constant
from evaluator.maths.calculus import derivative
from evaluator.maths.evaluation import real_value, value_at
from evaluator.maths.expressions import branch
from evaluator.maths.sets import Mismatch, Reals, Stretch, difference, same_families
from evaluator.maths.solving import Constraint, roots, solve, solve_system
from evaluator.maths.tree import Op
from evaluator.reading import read_statement


def sides(text):
    return read_statement(f"Given {text}").claims[0].sides


def tree(text):
    return sides(f"w = {text}")[1]


def zero_of(equation):
    return branch(Op.SUB, *sides(equation))


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("√8 - 2√2", 0),
        ("√2·√2", 2),
        ("sin 30°", Fraction(1, 2)),
        ("cos(π/2)", 0),
        ("log₂ 48 - log₂ 3", 4),
        ("27^(2/3)", 9),
        ("tan 90°", None),
        ("√(-4)", None),
        ("9^(9^9)", None),
    ],
)
def test_constants_are_exact_or_have_no_value(text, value):
    assert tree(text).value == value


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("(1+2i)(1-i)", 3 + 1j),
        ("|3-4i|", 5),
        ("2·(1; 2; 3) - (1; 1; 1)", (1, 3, 5)),
        ("det([[3, 5], [2, 7]])", 11),
        ("∫₀⁴ √x dx", 16 / 3),
        ("(1; 2) + (1; 2; 3)", None),
    ],
)
def test_structures_and_integrals_are_evaluated(text, value):
    assert value_at(tree(text)) == (value and pytest.approx(value))


@pytest.mark.parametrize(
    ("equation", "holds"),
    [
        ("sin²x + cos²x - 1 = 0", True),
        ("√(x²) = |x|", True),
        ("√(x²) = x", False),
        ("(x+y)² = x² + y²", False),
        ("ln(x²) = 2ln(x)", True),
        ("|x - 100| = 100 - x", False),
        ("√(-1-x²) = x", None),
    ],
)
def test_expressions_are_compared_at_both_signs_small_and_large(equation, holds):
    assert equivalent(*sides(equation)) is holds


def test_a_difference_comes_with_a_point_that_shows_it():
    ((name, value),) = agreement(*sides("√(x²) = x")).witness
    assert (name, value < 0) == ("x", True)


def test_antiderivatives_may_differ_by_a_constant():
    assert same_up_to_constant(tree("sin²x"), tree("-cos(2x)/2"))
    assert not same_up_to_constant(tree("sin²x"), tree("cos(2x)/2"))


@pytest.mark.parametrize(
    "function", ["x^3*sin(2*x)", "ln(x^2+1)/x", "sqrt(3*x+1)", "2^x*tan(x)", "x^x"]
)
def test_derivatives_agree_with_sympy(function):
    expected = sympy.sympify(function).diff("x").subs("x", 0.7)
    assert real_value(derivative(tree(function), "x"), {"x": 0.7}) == pytest.approx(float(expected))


def test_roots_of_polynomials_agree_with_sympy():
    chance, x = random.Random(1), sympy.Symbol("x")
    for _ in range(15):
        polynomial = sympy.Poly([chance.randint(1, 4), *chance.choices(range(-9, 10), k=4)], x)
        expected = sorted({float(root) for root in polynomial.real_roots()})
        written = str(polynomial.as_expr()).replace("**", "^")
        assert roots(tree(written), "x") == pytest.approx(expected)


@pytest.mark.parametrize(
    ("equation", "expected"),
    [
        ("√(x+2) = x", [2]),
        ("(x²-4)/(x-2) = 0", [-2]),
        ("(2^x - 8)² = 0", [3]),
        ("ln(x) = -5", [math.exp(-5)]),
        ("√x = x", [0, 1]),
        ("2^x = 0", []),
    ],
)
def test_other_equations_are_scanned_within_their_domain(equation, expected):
    assert roots(zero_of(equation), "x") == pytest.approx(expected)


def test_a_solution_set_may_be_an_interval_or_repeat():
    assert solve([Constraint(zero_of("|x| + |x-1| = 1"))], "x") == Reals((Stretch(0, 1),))
    waves = solve([Constraint(zero_of("sin(x) = 1/2"), frozenset({1}))], "x")
    assert [x in waves for x in (math.pi / 6, 1, 3, 1 + 20 * math.pi)] == [False, True, False, True]


def test_a_system_gives_all_its_pairs_or_none_if_they_are_endless():
    found = solve_system([zero_of("y = x + 1"), zero_of("x² + y² = 25")], "xy")
    assert sorted(found.items) == [(-4, -3), (3, 4)]
    assert solve_system([zero_of("y = x + 1"), zero_of("2y = 2x + 2")], "xy") is None


def test_families_are_compared_as_sets_whatever_their_letters():
    both = [tree("π/6 + 2πk"), tree("5π/6 + 2πn")]
    assert same_families([tree("(-1)^n·π/6 + πn")], both)
    assert not same_families([tree("±π/6 + 2πn")], both)


@pytest.mark.parametrize(
    ("found", "mismatch"),
    [
        (Stretch(-math.inf, -3, False, True), Mismatch.ENDPOINT),
        (Stretch(-3, math.inf, False, False), Mismatch.REVERSED),
        (Stretch(-math.inf, -5, False, False), Mismatch.LOST),
        (Stretch(-math.inf, 0, False, False), Mismatch.EXTRANEOUS),
        (Stretch(-4, 0), Mismatch.DIFFERENT),
    ],
)
def test_a_difference_between_sets_is_named(found, mismatch):
    truth = Reals((Stretch(-math.inf, -3, False, False),))
    assert difference(Reals((found,)), truth).mismatch is mismatch
