"""How each line of working is judged, and what is concluded."""

import pytest

from evaluator.formal import LineStanding, Move, check_work
from evaluator.maths.sets import Mismatch
from evaluator.reading import read_solution, read_statement


def checked(statement, solution):
    read = read_statement(statement)
    return check_work(read, None, read_solution(solution.replace("⏎", "\n"), read))


@pytest.mark.parametrize(
    ("statement", "line", "move"),
    [
        ("Solve 3(x-2)=2x+7", "3x-2x=7+6", Move.REARRANGED),
        ("Solve 4/(x-3)=2/(x+1)", "4(x+1)=2(x-3)", Move.CLEARED),
        ("Solve 1/(x²-x)+1/(x²-1)=1", "x+1+x=x(x²-1)", Move.CLEARED),
        ("Solve √(2x+7)=x+2", "x²+2x-3=0", Move.SQUARED),
        ("Solve (x-4)²=16", "x-4=-4", Move.ROOT_TAKEN),
        ("Solve lg(x+1)-lg(x-1)=1", "x+1=10(x-1)", Move.LOGS_DROPPED),
        ("Solve 4^(x+1)=8^(x-1)", "2x+2=3x-3", Move.LOGS_TAKEN),
        ("Solve |x-2|=2x-1", "2-x=2x-1", Move.CASE),
        ("Solve sin x(2cos x-1)=0", "2cos x-1=0", Move.ZERO_PRODUCT),
        ("Solve x⁴-5x²-36=0", "t²-5t-36=0", Move.SUBSTITUTED),
        ("Solve x-y=3, xy=28", "(y+3)y=28", Move.SUBSTITUTED),
        ("Solve 2x²-7x+3=0", "D=25", Move.FORMULA),
        ("Solve x²-5x+6=0", "x1+x2=5", Move.FORMULA),
        ("Solve 3x+2y=19, x-y=3", "Δx=-25", Move.FORMULA),
        ("Solve cos 2x=1/2", "2x=±60°+360°n", Move.SOLVED),
        ("Solve log₂(x-1)<2", "x-1>0", Move.DOMAIN),
        ("Solve 0.5^x>8", "-x>3", Move.LOGS_TAKEN),
        ("Differentiate f(x)=x² sin x", "f'(x)=2x sin x+x² cos x", Move.FORMULA),
        ("Find ∫(6x²+3)dx", "∫6x²dx=2x³", Move.IDENTITY),
    ],
)
def test_a_line_follows_by_a_known_move(statement, line, move):
    first = checked(statement, line).lines[0]
    assert (first.standing, first.move, first.grounded) == (LineStanding.FOLLOWS, move, True)


@pytest.mark.parametrize(
    ("statement", "solution", "quoted", "witness"),
    [
        ("Solve 3(x-2)=2x+7", "3x-2=2x+7⏎x=9", "3x-2=2x+7", "x = 13"),
        ("Solve (x-3)²=2x+9", "x²+9=2x+9", "x²+9=2x+9", "x = 8"),
        ("Solve |2x-3|=9", "2x-3=-9⏎2x=-12", "2x=-12", "x = -3"),
        ("Solve x²-5x+6=0", "D=25+24=49", "D=25+24", "D = 1"),
        ("Solve 7-3x≥19", "-3x≥12, x≥-4", "x≥-4", "x = -10"),
        ("Solve x-y=3, x+y=7", "x=3-y", "x=3-y", "x = 5, y = 2"),
        ("Tom has some coins. How many?", "2x+3=11⏎2x=14", "2x=14", "x = 4"),
    ],
)
def test_the_first_false_line_has_a_witness(statement, solution, quoted, witness):
    line = next(
        one for one in checked(statement, solution).lines if one.standing is LineStanding.FALSE
    )
    assert (solution[slice(*line.span)], line.witness) == (quoted, witness)


def test_a_line_after_a_false_one_follows_from_it_but_is_not_grounded():
    wrong, after = checked("Solve 3(x-2)=2x+7", "3x-2=2x+7⏎x=9").lines
    assert wrong.origin is not None
    assert (after.standing, after.sources, after.grounded) == (LineStanding.FOLLOWS, (0,), False)


def test_keeping_the_roots_is_not_following():
    work = checked("Solve log₂x+log₂(x-2)=3", "x+(x-2)=2·3⏎x=4")
    assert (work.lines[0].standing, work.proven) == (LineStanding.UNCHECKED, False)


@pytest.mark.parametrize(
    ("statement", "solution"),
    [
        (
            "Solve |x-1|+|x+2|=5",
            "x<-2: -x+1-x-2=5, x=-3⏎-2≤x<1: 3=5⏎x≥1: 2x+1=5, x=2⏎Answer: -3, 2",
        ),
        ("Solve (x-1)/(x+2)≥0", "x-1=0, x=1⏎x+2=0, x=-2⏎test x=0: -1/2<0⏎x<-2 or x≥1"),
        ("Solve √(2x+7)=x+2", "x²+2x-3=0⏎x=1, x=-3⏎Перевірка: √1=-1 ні⏎Відповідь: 1"),
        ("Solve 4^x-6·2^x+8<0", "t=2^x>0⏎t²-6t+8<0⏎2<t<4⏎1<x<2"),
        ("Solve x²+2x+5=0", "D=4-20=-16<0⏎no roots"),
        ("Solve 2cos x+1=0 for 0°≤x≤360°", "cos x=-1/2⏎x=120, 240"),
        ("Find the tangent to y=x²+1 at x=2", "y'=2x, k=4⏎y-5=4(x-2)⏎y=4x-3"),
        ("Solve x²-7x+10=0", "2+5=7, 2·5=10⏎x=2, x=5"),
        ("Solve z²+4z+13=0", "D=16-52=-36⏎z=(-4±6i)/2=-2±3i"),
        ("Work out 347 × 26", "347×20=6940⏎347×6=2082⏎6940+2082=9022"),
        ("Find the modulus of the vector a(2; -3; 6)", "√(4+9+36)=7"),
    ],
)
def test_cases_boundaries_and_checks_leave_sound_work_proven(statement, solution):
    assert checked(statement, solution).proven


@pytest.mark.parametrize(
    ("statement", "solution", "mismatch", "true_so_far"),
    [
        ("Solve x²=8x", "x=8", Mismatch.LOST, True),
        ("Solve √(2x+7)=x+2", "x²+2x-3=0⏎x=1, x=-3", Mismatch.EXTRANEOUS, True),
        ("Solve 5-2x>11", "-2x>6⏎x>-3", Mismatch.REVERSED, False),
        ("Solve x²≤9", "Answer: (-3; 3)", Mismatch.ENDPOINT, False),
        ("Solve 2cos x=1", "cos x=1/2⏎x=±π/3", Mismatch.NO_PERIOD, False),
        ("Find ∫2x dx", "Answer: x²", Mismatch.NO_CONSTANT, False),
        ("Factorise 2x³-18x", "2x(x²-9)", Mismatch.UNFINISHED, True),
        ("Solve x+y=5, xy=6", "Answer: (2; 3), (3; 3)", Mismatch.DIFFERENT, False),
    ],
)
def test_a_wrong_conclusion_says_how_it_is_wrong(statement, solution, mismatch, true_so_far):
    conclusion = checked(statement, solution).conclusion
    assert (conclusion.mismatch, conclusion.true_so_far) == (mismatch, true_so_far)


@pytest.mark.parametrize(
    ("statement", "solution"),
    [
        ("Solve x³-6x²+11x-6=0", "x³-6x²+11x=6⏎x=1, x=2, x=3"),
        ("Solve x+y=5, x-y=1", "x=y+1⏎Answer: (3; 2)"),
        ("Solve 5-2x>11", "x<-3"),
        ("Solve (x-6)(x+4)<0", "x-6<0 and x+4<0⏎Answer: (-4; 6)"),
        ("Розв'яжіть (x-5)/(x+1)≤0", "ОДЗ: x>-1⏎x-5≤0⏎Відповідь: (-1; 5]"),
        ("Find f'(2) if f(x)=x²", "f(2)=2²=4"),
        ("If a+b=5 and ab=6, find a²+b².", "a²+b²=5+6+2=13"),
    ],
)
def test_true_lines_that_do_not_show_the_way_prove_nothing(statement, solution):
    work = checked(statement, solution)
    assert (work.conclusion.mismatch, work.proven) == (None, False)


@pytest.mark.parametrize(
    ("statement", "solution"),
    [
        ("Solve (x-2)²>0", "Answer: all numbers except 2"),
        ("Решите x²=9", "Ответ: 3 с плюсом и с минусом"),
        ("Solve 2sin²x=sin x for 0°≤x<360°", "sinx=0: 0,180⏎sinx=1/2: 30,150"),
        ("Find the inverse of the matrix [[4, 3], [2, 2]].", "top row 1, -1.5 bottom row -1, 2"),
    ],
)
def test_a_conclusion_that_may_say_more_is_never_certainly_wrong(statement, solution):
    work = checked(statement, solution)
    assert work.task is not None
    assert not (work.conclusion and work.conclusion.mismatch and work.conclusion.certain)


def test_an_equation_in_a_story_is_a_set_up_that_later_lines_rest_on():
    set_up, cleared = checked("How fast is the boat?", "24/(x+2)+24/(x-2)=5⏎5x²-48x-20=0").lines
    assert (set_up.move, set_up.standing) == (Move.SET_UP, LineStanding.UNCHECKED)
    assert (cleared.standing, cleared.sources) == (LineStanding.FOLLOWS, (0,))


def test_work_past_the_budget_is_left_unchecked_and_unproven():
    padding = "⏎".join(f"√(x+{n})+|x-{n}|+|x+1|={n}x²" for n in range(2, 70))
    work = checked("Solve 2x+3=11", f"2x=8⏎{padding}⏎Answer: 4")
    assert len(work.lines) < 69
    assert not work.proven
