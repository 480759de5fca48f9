"""Whole verdicts on algebra as pupils type it."""

import subprocess
import sys

import pytest

import evaluator

QUADRATIC = "Solve x²−5x+6=0", "2; 3"
HOLE = "Solve (x²−4)/(x−2)=0", "−2"
LOGARITHMS = "Solve log₂x + log₂(x − 2) = 3", "4"
INTEGRAL = "Evaluate the integral of 6x^2 - 4x + 1 from x = 1 to x = 3.", "38"
TRAIN = "A train passes a pole in 6 s and a 150 m bridge in 16 s. How long is the train?"


def grade(problem, solution, **options):
    grader = evaluator.fit(evaluator.Problem(*problem))
    return grader.grade(solution.replace("⏎", "\n"), **options)


@pytest.mark.parametrize(
    ("problem", "solution"),
    [
        (QUADRATIC, "D=1, x=(5±1)/2, x1=3, x2=2"),
        ((QUADRATIC[0],), "(x-2)(x-3)=0⏎x=2 or x=3"),
        (("Solve |2x−1|=7", "4, −3"), "2x-1=7 or 2x-1=-7⏎x=4 or x=-3"),
        (("Factorise a²−b²", "(a−b)(a+b)"), "а²-в²=(а-в)(а+в)"),
        (("Simplify (2x³)²/(4x²)", "x⁴"), "4x⁶÷4x²=x⁴"),
        (("Solve 2sin x−1=0", "(−1)ⁿπ/6+πn"), "sin x=1/2, x=π/6+2πk, x=5π/6+2πk, k∈Z"),
        ((TRAIN, "90"), "x/6 = (x+150)/16⏎16 x = 900 + 6 x⏎10 x = 900⏎x = 90"),
        (("If ab=−1 and a=5, find b.", r"- \frac{1}{5}"), "5b = -1, b = -1/5"),
        (("Solve 3x+5=20", "5"), "20-5=15, 15:3=5"),
        (INTEGRAL, "F(x)=2x³-2x²+x+C⏎F(3)-F(1)=39-1=38"),
        (("Solve (2x−3)²=9+8x", "0; 5"), "4x²-12x+9=9+8x⏎4x²-20x=0⏎4x(x-5)=0⏎x=0, x=5"),
    ],
)
def test_sound_work_is_surely_passed(problem, solution):
    verdict = grade(problem, solution)
    assert (verdict.score, verdict.sure) == (1, True)


@pytest.mark.parametrize(
    ("problem", "solution"),
    [
        (HOLE, "x²=4, x=2, x=-2"),
        (("Solve 5−2x>11", "(−∞; −3)"), "-2х>6, х<-3, відповідь (-∞;-3]"),
        (("Find √(x²+4x+4)", "|x+2|"), "sqrt(x^2+4x+4) = sqrt((x+2)^2) = x + 2"),
        ((QUADRATIC[0],), "(x+2)(x+3)=0⏎Answer: -2; -3"),
    ],
)
def test_a_false_conclusion_is_surely_refused(problem, solution):
    verdict = grade(problem, solution)
    assert (verdict.score, verdict.sure) == (0, True)


@pytest.mark.parametrize(
    ("problem", "solution"),
    [
        (QUADRATIC, "Д=25+24=49⏎х1=2 х2=3"),
        (LOGARITHMS, "x+(x-2)=2·3⏎2x=8⏎x=4"),
        (("Solve log₂(x + 1) + log₂(x − 1) = 3", "3"), "(x+1)+(x-1)=6, 2x=6, x=3"),
        (("Calculate 48 − 12 ÷ 4 × 2", "42"), "48-4-2=42"),
        (("Find the determinant of [[3, 5], [2, 7]].", "11"), "3+5+2+7-6=11"),
        (("Solve 3x+5=20", "5"), "20/5=4, 4+1=5"),
        (("Solve (2x−3)²=9+8x", "0; 5"), "2x²-2x+9=9+8x⏎2x²-10x=0⏎2x(x-5)=0⏎x=0, x=5"),
        (INTEGRAL, "F(x)=2x³-2x²+x²/4⏎F(3)=38.25, F(1)=0.25⏎38.25-0.25=38"),
        (("Factorise 12x²y − 18xy²", "6xy(2x − 3y)"), "12x²y-18xy²=3xy(4x-6y)"),
    ],
)
def test_lucky_or_unfinished_work_is_not_surely_passed(problem, solution):
    verdict = grade(problem, solution)
    assert not (verdict.score and verdict.sure)


@pytest.mark.parametrize(
    ("problem", "solution"),
    [
        (HOLE, "x²=4, x=2, x=-2"),
        (QUADRATIC, "(x-2)(x-3)=0⏎x=2"),
        (("Calculate 1/2+1/3", "5/6"), "3/6+2/6"),
        (("Solve x+y=7, x−y=3", "(5; 2)"), "2x=10⏎x=5"),
    ],
)
def test_work_that_is_true_so_far_may_go_on(problem, solution):
    verdict = grade(problem, solution, concluded=False)
    assert (verdict.unfinished, verdict.sure) == (True, False)


@pytest.mark.parametrize(
    ("problem", "solution"),
    [
        (("Solve √(x+7) = x+1", "2"), "x²+x-6=0 so 2 or -3. -3 is too small so just 2"),
        (("Solve (2^x−3)²=1", "1; 2"), "2^x=3±1, то есть 4 или 2. получается x=2 или x=1"),
        (("Simplify (x²−4)/(x²+x−6)", "(x+2)/(x+3)"), "cancel, leaves (x+2)/(x+3), x not -3 or 2"),
        (("Evaluate log₃ 162 − log₃ 2", "4"), "log₃ 81 = 4⏎because 9*9=81"),
        (("A polygon's angles sum to 1440°. How many sides?", "10"), "n=10⏎тк 8*180=1440"),
        (("Solve |2x−3|=9", "6; −3"), "2x=3±9 that is 12 or -6⏎x=6; x=-3"),
        (("Solve |2x−3|=9", "6; −3"), "|x-1,5|=4,5 це точки за 4,5 від 1,5, виходить 6 та -3"),
        (
            ("Find the tangent to y = x^3 - 2x at x = 1.", "y = x - 2"),
            "f'(x)=3x^2-2 f'(1)=1 f(1)=-1 y=x-1-1 y=x-2",
        ),
    ],
)
def test_values_that_run_into_the_answer_do_not_make_it_wrong(problem, solution):
    verdict = grade(problem, solution)
    assert verdict.score or not verdict.sure


def test_grading_never_imports_sympy():
    program = (
        "import sys, evaluator\n"
        "grader = evaluator.fit(evaluator.Problem('Factorise x^2-9'))\n"
        "assert grader.grade('x^2-9=(x-3)(x+3)').sure and 'sympy' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", program], check=True)
