"""All of a conclusion is read, and compared with all of the key."""

import pytest

from evaluator.reading import Match, compare, describe_key, read_key, read_solution, read_statement
from tests.evaluator.reading.reader import match

QUADRATIC = "Solve x² − 5x + 6 = 0."
RADICAL = "Solve √(x + 7) = x + 1."
SYSTEM = "Solve x + y = 5, xy = 6."
SINE = "Solve 2sin x − 1 = 0."
FAMILY = "(−1)ⁿπ/6 + πn, n ∈ Z"
INTEGRAL = "Find the integral of 6x² + 4x."
ARC = "(π/6 + 2πn; 5π/6 + 2πn), n ∈ Z"


def answer(statement: str, key: str, solution: str):
    problem = read_statement(statement)
    return read_solution(solution, problem, read_key(key, problem)).answer


@pytest.mark.parametrize(
    ("statement", "key", "solution"),
    [
        (QUADRATIC, "2; 3", "D=1, x=(5±1)/2, x1=3, x2=2"),
        (QUADRATIC, "2; 3", "x-2=0\nx=2\nx-3=0\nx=3"),
        (QUADRATIC, "x = 2 or x = 3", "корені 3 і 2"),
        (QUADRATIC, "2; 3", "Відповідь:\nx1=2\nx2=3"),
        (QUADRATIC, "2; 3", "x=2, x=3\nx=3: 9-15+6=0"),
        ("Solve |2x − 1| = 7.", "4, −3", "2x-1=7 or 2x-1=-7\nx=4 or x=-3"),
        ("Solve x⁴ − 5x² = 36.", "±3", "t=x², t=9, t=-4 ∅\nх=±3"),
        ("Solve x² + 4 = 0.", "±2i", "x=2i, x=-2i"),
        ("Solve x² + 1 = 0.", "∅", "D<0, no real roots"),
        (RADICAL, "2", "х1=2, х2=-3 - сторонній корінь"),
        (RADICAL, "x=2; x=-3 не підходить", "x=2"),
        (RADICAL, "2", "x = -3 or 2. x can't be -3"),
        (RADICAL, "2", "x=2, x=-3\nCheck:\nx=2: √9=3\nx=-3: √4=2≠-2"),
        (RADICAL, "2", "x=2, x=-3\nonly one is positive, so x=2"),
        ("Solve (x² − 4)/(x − 2) = 0.", "−2", "x=±2, x≠2"),
        (SYSTEM, "(2; 3), (3; 2)", "x=2,y=3 or x=3,y=2"),
        (SYSTEM, "x = 2, y = 3 or x = 3, y = 2", "x1=3, x2=2\ny1=2, y2=3"),
        (SYSTEM, "(2; 3), (3; 2)", "x=2 або x=3; (3;2) і (2;3)"),
        ("Solve sin 2x = 0 on [0; π].", "0; π/2; π", "x=πk/2, k=0,1,2 so x=0, π/2, π"),
        ("Solve x + 1 = 6.", "5", "x=5 (-1)"),
        ("Find the probability.", "5/36", "P = 5/36 ≈ 0,14"),
        ("How many times as fast is 180 km in 4 h as 45 km in 3 h?", "3", "45:3=15, 45:15=3"),
        (SINE, FAMILY, "sin x=1/2, x=π/6+2πk, x=5π/6+2πk, k∈Z"),
        (SINE, FAMILY, "x=30°+360°m or x=150°+360°m"),
        ("Solve sin x > 1/2.", ARC, "π/6+2πk<x<5π/6+2πk"),
        ("Solve x² − 4x > 5.", "x < −1 or x > 5", "(-inf,-1) U (5,inf)"),
        ("Find the domain of 1/(x − 2).", "x ≠ 2", "R\\{2}"),
        ("Find the domain of √(x − √5).", "[√5, +∞)", "x ≥ √5"),
        (INTEGRAL, "2x³ + 2x² + C", "2x^2(x+1) + 5 + K"),
        ("Simplify 1 − sin²x.", "cos²x", "cos(x)^2"),
        ("Find A⁻¹.", "[[1, -3/2], [-1, 2]]", "1/2*[[2,-3],[-2,4]]"),
        ("Find A⁻¹.", "[[1, -3/2], [-1, 2]]", "adj=(2 -3; -2 4), inverse=(1 -1.5; -1 2)"),
        ("Find the exact volume.", "96π", "12π*8=96π (about 301.6)"),
        ("Solve x² − 2x < 24.", "(-4; 6)", "знаки + - +\n-4<х<6"),
        ("Solve |2x − 5| = x + 2.", "1; 7", "x=1;7. права частина 3 і 9 додатна, все норм"),
        ("Find the domain of 1/(x − 2).", "x ≠ 2", "Answer: all numbers except 2"),
        ("Find the domain of 1/(x² − 4).", "усі числа, крім 2 і -2", "x≠2, x≠-2"),
        ("Find the domain of 1/(x − 2).", "x ≠ 2", "Ответ: любое число, кроме х=2"),
        ("Solve x² = 9.", "±3", "Ответ: 3 с плюсом и с минусом"),
        ("Find the angle.", "π/6", "30°"),
        ("Find the angle.", "52°15'", "52.25°"),
        ("Find 2A.", "[(2,4),(6,10)]", r"\begin{pmatrix} 2 & 4 \\ 6 & 10 \end{pmatrix}"),
        ("Find the circumference, if r = 5.", "10π", "C=2*п*5=10п см"),
        ("ab = −1 and a = 5. Find b.", r"- \frac{1}{5}", "5b = -1, b = -1/5"),
        ("Can dominoes cover it?", "No", "top left and bottom right are white, so its impossible"),
    ],
)
def test_the_same_answer_is_equal(statement, key, solution):
    assert match(key, solution, statement) is Match.EQUAL
    found = answer(statement, key, solution)
    assert found.whole
    assert not found.unfinished


@pytest.mark.parametrize(
    ("statement", "key", "solution"),
    [
        ("Solve (x² − 4)/(x − 2) = 0.", "−2", "x²=4, x=2, x=-2"),
        (RADICAL, "2", "Відповідь: -3; 2"),
        (RADICAL, "2", "Answer: all but 2"),
        ("Solve 2x = 6.", "3", "Answer: 3 with either sign"),
        (QUADRATIC, "2; 3", "x=(5±1)/2\nx=3"),
        (SYSTEM, "(2; 3), (3; 2)", "x=2, y=3"),
        (SINE, FAMILY, "x=π/6+2πk"),
        (SINE, FAMILY, "x=π/6, x=5π/6"),
        ("Solve sin x > 1/2.", ARC, "π/6+2πk≤x≤5π/6+2πk"),
        ("Solve 5 − 2x > 11.", "(−∞; −3)", "-2х>6, х<-3, відповідь (-∞;-3]"),
        ("Find √(x² + 4x + 4).", "|x + 2|", "sqrt((x+2)^2) = x + 2"),
        (INTEGRAL, "2x³ + 2x² + C", "2x³ + 2x²"),
        ("Find the extremes.", "max = 5, min = -1", "max = -1, min = 5"),
        ("Find 2A.", "[[2, 4], [6, 10]]", "[[2, 6], [4, 10]]"),
    ],
)
def test_another_answer_is_wrong(statement, key, solution):
    assert match(key, solution, statement) is Match.WRONG_VALUE


@pytest.mark.parametrize(
    ("statement", "key", "solution"),
    [
        ("1/2 + 1/3", "5/6", "3/6+2/6"),
        (QUADRATIC, "2; 3", "D=25-24=1"),
        (QUADRATIC, "2; 3", "x=(5±1)/2"),
        ("Solve 2x + 1 = 7.", "3", "2x=6"),
        ("Solve 5 − 2x > 11.", "x < −3", "-2x>6"),
    ],
)
def test_a_step_on_the_way_is_unfinished(statement, key, solution):
    assert answer(statement, key, solution).unfinished


@pytest.mark.parametrize("solution", ["Answer: 7 ⊕ 3", "x1=10, x2=-3"])
def test_an_answer_with_more_beside_it_is_not_called_wrong(solution):
    assert not answer("How many hours does it take?", "10", solution).whole
    assert match("10", solution, "How many hours does it take?") is Match.UNKNOWN


def test_roots_that_words_may_go_on_to_choose_from_are_doubtful():
    assert answer(RADICAL, "2", "x=2, x=-3 but the second is not ok").doubtful


@pytest.mark.parametrize(
    "text",
    [
        "5 ⊕ 3",
        "25_7",
        "12 apples in 3 boxes",
        "Yes, 15",
        "increases on (0; 2), decreases on (2; 5)",
    ],
)
def test_a_key_that_is_not_wholly_read_is_never_compared(text):
    key = read_key(text)
    assert not key.whole
    assert compare(read_solution(key.alternatives[0].text).answer, key) is Match.UNKNOWN
    assert describe_key(text).unread


@pytest.mark.parametrize(
    ("text", "language", "expected"),
    [
        ("2.5 km/h", "uk", ("2,5", "км/год")),
        ("2.5 km/h", "en", ("2.5", "km/h")),
        ("no", "ru", ("нет", None)),
        ("gcd(12; 18)", "uk", ("НСД(12; 18)", None)),
    ],
)
def test_a_key_is_described_in_the_language_of_the_class(text, language, expected):
    description = describe_key(text, language=language)
    assert (description.text, description.unit) == expected


def test_loose_numbers_that_may_be_part_of_the_set_are_doubtful():
    solution = "sinx=0: 0,180\nsinx=1/2: 30,150"
    assert answer("Solve 2sin²x = sin x.", "0°, 30°, 150°, 180°", solution).doubtful


@pytest.mark.parametrize("statement", ["", "Solve 2x = 96."])
def test_a_denied_value_is_no_answer(statement):
    assert match("48", "Answer: not 48", statement) is not Match.EQUAL


@pytest.mark.parametrize(
    "solution", ["Ответ: от -3 до +∞", "Answer: from -3 up", "Відповідь: більше за -3"]
)
def test_an_interval_in_words_is_not_called_wrong(solution):
    assert match("(-3; +∞)", solution, "Solve −2x + 3 < 9.") in (Match.UNKNOWN, Match.HEDGE)
