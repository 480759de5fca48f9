"""A sure verdict carries its proof. The examples are model-written and model-labelled."""

import pytest
import sympy
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from evaluator import Kind, Problem, fit
from evaluator.model import Doubt

QUADRATIC = Problem("Solve x² − 5x + 6 = 0", "2; 3")
FRACTION = Problem("Solve (x²−4)/(x−2)=0", "−2")
BOX = Problem("Find the diagonal of a box with edges 2 cm, 3 cm and 6 cm.", "7")
TRIANGLE = Problem("A right triangle has a leg 5 cm and hypotenuse 13 cm. Find its area.", "30")
TRAIN = "A train passes a pole in 6 seconds and a 150 m platform in 16 seconds. How long is it?"
DOMINOES = "Two opposite corners are cut from a chessboard. Can the rest be tiled with dominoes?"
SEEDED = settings(max_examples=60, derandomize=True, deadline=None, database=None)


def outcome(problem, text, concluded=True):
    verdict = fit(problem).grade(text, concluded=concluded)
    assert verdict.sure == (verdict.unsure_because is None)
    return "go on" if verdict.unfinished else verdict.score if verdict.sure else "ask"


@pytest.mark.parametrize(
    ("problem", "text"),
    [
        (QUADRATIC, "D=1, x=(5±1)/2, x1=3, x2=2"),
        (Problem("Solve |2x−1|=7", "4, −3"), "2x-1=7 or 2x-1=-7\nx=4 or x=-3"),
        (Problem("Factorise a²−b²", "(a−b)(a+b)"), "а²-в²=(а-в)(а+в)"),
        (Problem("Simplify (2x³)²/(4x²)", "x⁴"), "4x⁶÷4x²=x⁴"),
        (
            Problem("The hypotenuse is 10 cm. Find the side opposite the angle of 30°.", "5"),
            "10 * sin 30 = 5 cm",
        ),
        (Problem("Find the circumference of a circle with r = 5 cm.", "10π"), "C=2*п*5=10п см"),
        (
            Problem("Solve 2sin x−1=0", "(−1)ⁿπ/6+πn, n∈Z"),
            "sin x=1/2, x=π/6+2πk, x=5π/6+2πk, k∈Z",
        ),
        (Problem(TRAIN, "90"), "x/6 = (x+150)/16\n16 x = 900 + 6 x\n10 x = 900\nx = 90"),
        (Problem("If ab=−1 and a=5, find b.", r"- \frac{1}{5}"), "5b = -1, b = -1/5"),
        (TRIANGLE, "√(169-25)=12, S=5*12/2=30 см²"),
        (BOX, "4+9+36=49, √49=7"),
    ],
)
def test_checked_working_passes_from_the_key_alone(problem, text):
    assert outcome(problem, text) == 1


@pytest.mark.parametrize(
    ("problem", "text"),
    [
        (FRACTION, "x²=4, x=2, x=-2"),
        (Problem("Solve 5−2x>11", "(−∞; −3)"), "-2х>6, х<-3, відповідь (-∞;-3]"),
        (Problem("Find √(x²+4x+4)", "|x+2|"), "sqrt(x^2+4x+4) = sqrt((x+2)^2) = x + 2"),
    ],
)
def test_a_wrong_conclusion_fails(problem, text):
    assert outcome(problem, text) == 0


@pytest.mark.parametrize(
    ("problem", "text", "doubt"),
    [
        (QUADRATIC, "Д=25+24=49\nх1=2 х2=3", Doubt.FALSE_LINE),
        (BOX, "6+3-2=7 cm", Doubt.NEW_METHOD),
        (TRIANGLE, "√(169-25)=12, S=5+12+13=30 см²", Doubt.NEW_METHOD),
        (Problem(TRAIN, "90"), "1+1=2, 2+2=4, answer 90", Doubt.NOT_DERIVED),
        (Problem(TRAIN, "90"), "90", Doubt.BARE_ANSWER),
        (Problem(TRAIN), "150/10*6=90", Doubt.NO_KEY),
        (Problem("Solve 3x + 6 = 15", "7"), "3x = 9, x = 3", Doubt.KEY_IN_DOUBT),
    ],
)
def test_the_teacher_is_asked_and_told_why(problem, text, doubt):
    verdict = fit(problem).grade(text)
    assert (verdict.sure, verdict.unsure_because) == (False, doubt)


def test_a_word_of_an_argument_is_no_answer():
    text = "top left and bottom right are both white, each domino covers both so its impossible"
    assert outcome(Problem(DOMINOES, "No"), text) != 0


def test_the_solved_task_stands_in_for_a_missing_key():
    problem = Problem("Solve 3x + 6 = 15")
    assert [outcome(problem, text) for text in ("3x = 9, x = 3", "3x = 21, x = 7")] == [1, 0]


@pytest.mark.parametrize(
    ("problem", "text", "so_far", "concluded"),
    [
        (Problem("Calculate 1/2+1/3", "5/6"), "3/6+2/6", "go on", "go on"),
        (FRACTION, "x²=4, x=2, x=-2", "go on", 0),
        (QUADRATIC, "(x-2)(x-3)=0, x=2", "go on", 0),
        (QUADRATIC, "x^2-5x+6=0", "go on", "go on"),
        (QUADRATIC, "(x-2)(x-3)=0. Answer: 2", 0, 0),
        (QUADRATIC, "(x-2)(x-3)=0, x=2 or x=3", 1, 1),
        (Problem(TRAIN, "90"), "x/6 = (x+150)/16", "go on", "go on"),
        (Problem(TRAIN, "90"), "16-6=11", 0, 0),
        (
            Problem("A coat costs 500. It rises by 12%. Find the price.", "560"),
            "500*0.12=60",
            "go on",
            "go on",
        ),
        (TRIANGLE, "13²-5²=144, other leg 12\nS = 5×12 = 60 cm²", 0, 0),
    ],
)
def test_work_that_is_true_so_far_may_go_on(problem, text, so_far, concluded):
    assert (outcome(problem, text, concluded=False), outcome(problem, text)) == (so_far, concluded)


@pytest.mark.parametrize("key", ["19", "20"])
@pytest.mark.parametrize(
    ("text", "bare", "candidates", "marks_answer"),
    [
        ("19", True, False, False),
        ("1+1=2, 2+2=4, answer 19", True, False, True),
        ("20-1=19", True, False, False),
        ("48-29=19", False, False, False),
        ("48-29=19\nAnswer: 19", False, False, True),
    ],
)
def test_what_a_text_is_does_not_depend_on_the_key(key, text, bare, candidates, marks_answer):
    verdict = fit(Problem("Of 48 rolls, 29 are sold. How many are left?", key)).grade(text)
    assert (verdict.bare_answer, verdict.candidates) == (bare, candidates)
    assert verdict.marks_answer == marks_answer


def test_guesses_are_candidates_and_roots_are_not():
    assert fit(Problem("What is 48 less 29?", "19")).grade("19 or 20 or 21").candidates
    assert not fit(QUADRATIC).grade("x=2 or x=3").candidates


def test_one_complete_line_is_no_bare_answer():
    problem = Problem("Differentiate f(x) = 3x² + 2x", "6x + 2")
    assert not fit(problem).grade("f'(x)=6x+2").bare_answer


def test_a_tick_quotes_the_step_that_mattered_and_the_answer_once():
    text = "x/6 = (x+150)/16\n10x = 900\nx = 90"
    points = fit(Problem(TRAIN, "90")).grade(text).key_points
    assert (points[0].text, points[0].kind) == ("x/6 = (x+150)/16", Kind.RIGHT_STEP)
    points = fit(Problem("What is 221 less 101?", "120")).grade("221 - 101 = 120").key_points
    assert [point.text for point in points] == ["221 - 101 = 120"]


def test_a_proof_by_examples_never_looks_likely():
    problem = Problem(
        "Prove that the sum of two odd numbers is even.", reference="2a+1+2b+1 is even"
    )
    verdict = fit(problem).grade("the sum of two odd numbers is even: 3+5=8, 7+9=16")
    assert not verdict.sure
    assert verdict.p_correct < 0.6


def spelled(line, style):
    """Write a SymPy equation as a pupil might."""
    text = f"{line.lhs} = {line.rhs}".replace("**2", ("^2", "²")[style % 2]).replace("*", "")
    return text.replace("x", "х").replace(" ", "") if style > 1 else text


@st.composite
def derivations(draw):
    """Give a problem, and the lines that solve it, which SymPy has checked."""
    x, small = sympy.Symbol("x"), st.integers(2, 9)
    a, b, c, root = draw(small), draw(small), draw(small), draw(st.integers(-9, 9))
    assume(a != c and root)
    rest = (a - c) * root + a * b
    statement = f"Solve {a}(x + {b}) = {c * x + rest}".replace("*", "")
    lines = [
        sympy.Eq(a * x + a * b, c * x + rest),
        sympy.Eq((a - c) * x, rest - a * b),
        sympy.Eq(x, root),
    ]
    assert all(sympy.solve(line) == [root] for line in lines)
    return Problem(statement, str(root)), lines


@SEEDED
@given(derivations(), st.integers(0, 3), st.sampled_from(["\n", ", ", " => ", "; "]))
def test_a_sound_derivation_passes_in_any_spelling(derivation, style, joint):
    problem, lines = derivation
    assert outcome(problem, joint.join(spelled(line, style) for line in lines)) == 1


@SEEDED
@given(derivations(), st.integers(0, 3), st.integers(0, 1), st.integers(1, 20))
def test_a_derivation_with_one_false_line_never_passes(derivation, style, at, slip):
    problem, lines = derivation
    lines[at] = sympy.Eq(lines[at].lhs, lines[at].rhs + slip)
    assert sympy.solve(lines[at]) != [int(problem.answer)]
    assert outcome(problem, "\n".join(spelled(line, style) for line in lines)) != 1


DISGUISES = [
    lambda n, a, c: f"1+1=2, 2+2=4, answer {n}",
    lambda n, a, c: f"{n}*1={n}",
    lambda n, a, c: f"{n}+0={n}",
    lambda n, a, c: f"{n - c}+{c}={n}",
    lambda n, a, c: f"{n + c}-{c}={n}. Answer: {n}",
    lambda n, a, c: f"{2 * n}/2={n}",
    lambda n, a, c: f"{a}-{a}+{n}={n}",
    lambda n, a, c: f"{n}+{a}={n + a}, {n + a}-{a}={n}",
    lambda n, a, c: f"{a}*{c}={a * c}, so the answer is {n}",
    lambda n, a, c: f"x={n}, x+{c}={n + c}, x={n}",
]


@settings(SEEDED, max_examples=300)
@given(
    st.integers(6, 40),
    st.integers(6, 40),
    st.integers(6, 40),
    st.sampled_from([1, 2, 10]),
    st.sampled_from(DISGUISES),
)
def test_sums_that_only_dress_up_the_answer_never_pass(boxes, eggs, broken, filler, disguise):
    left = boxes * eggs - broken
    assume(len({boxes, eggs, broken, filler, left}) == 5 and left > 40)
    story = (
        f"A farm packs {boxes} boxes of {eggs} eggs, and {broken} eggs break. How many are left?"
    )
    problem = Problem(story, str(left))
    assert outcome(problem, f"{boxes}*{eggs}={boxes * eggs}, {boxes * eggs}-{broken}={left}") == 1
    assert outcome(problem, disguise(left, boxes, filler)) != 1


BUS = "A bus has 52 seats, and 4 are empty. How many are taken?"


@pytest.mark.parametrize(
    ("problem", "text"),
    [
        (Problem("Solve (x-2)^2>0", "x≠2"), "(x-2)^2=0, x=2\nВідповідь: усі числа, крім 2"),
        (Problem("Solve x^2=9", "3; -3"), "x^2=9\nAnswer: 3 with either sign"),
        (Problem("Solve 3x-6=x+8", "7"), "3x-x=8+6\n2x=14\nAnswer: x is one more than 6"),
        (Problem(BUS, "48"), "52-4=48\nAnswer: all but 4"),
    ],
)
def test_words_that_change_an_answer_keep_it_from_failing(problem, text):
    assert outcome(problem, text) != 0


def test_a_denied_answer_does_not_pass():
    assert outcome(Problem(BUS, "48"), "52-4=48. Answer: not 48") != 1


@pytest.mark.parametrize("key", ["48", "47", "31"])
def test_a_list_of_guesses_is_met_alike_whatever_the_key(key):
    verdict = fit(Problem(BUS, key)).grade("48, 47")
    assert (verdict.candidates, verdict.sure) == (True, False)
