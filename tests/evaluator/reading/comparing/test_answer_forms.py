"""Answers that are more than one number, and demands on how they are written."""

import pytest

from evaluator.reading import Form, Match, describe_key
from tests.evaluator.reading.reader import cases, match

SAME = {
    "x ≤ -2": ["x<=-2", "x =< -2"],
    "{1,2}": ["{2,1}", "{1,2,2}"],
    "x^(n+1)": ["x*x^n"],
    "x^2y": ["yx^2"],
    "sin(2x)": ["sin 2x"],
    "rhombus": ["its a rombus"],
    "unlikely": ["not very likely"],
    "2, 5": [
        "5, 2", "2 and 5", "x=2 or x=5", "x1=5, x2=2", "х₁ = 2; х₂ = 5", "{5; 2}", "2 і 5",
        "x = 2\nx = 5", "2,5", "2 или 5",
    ],
    "x = -3, x = 3": [
        "±3", "x = ±3", r"x=\pm 3", "3 and -3", "+-3", "plus or minus 3", "плюс-мінус 3",
    ],
    "{1, 2, 3}": ["{3,2,1}", "1,2,3", r"\{1, 3, 2\}", "1 2 3", "1, 2 та 3"],
    "1,5; 2,5": ["2.5, 1.5", "1,5 и 2,5", "3/2; 5/2"],
    "(2, -1)": [
        "(2;-1)", "(2,-1)", "x=2, y=-1", "y = -1, x = 2", r"\left(2, -1\right)", "A(2; −1)",
    ],
    "x = 4, y = 7": ["y=7 and x=4", "(4; 7)", "х=4 у=7"],
    "[1; 4)": [
        "[1, 4)", "[1,4)", "1 ≤ x < 4", "1<=x<4", "x ∈ [1; 4)", "x>=1 and x<4", "4 > x ≥ 1",
        r"1 \le x < 4", "х є [1;4)",
    ],
    "x > 3": [
        "3 < x", "(3; +∞)", "(3, inf)", r"(3, \infty)", "x is greater than 3", "х більше за 3",
        "х больше 3", "х більше 3", "2x>6, x>3",
    ],
    "x < 1 or x > 5": ["(-∞; 1) ∪ (5; +∞)", "x>5 або x<1", "(-inf,1)U(5,inf)"],
    "x ≠ 2": ["x != 2", "(-∞;2)∪(2;∞)"],
    "2:3": ["4:6", "2 : 3", "2 to 3", "2 до 3", "2 к 3"],
    "7 r 2": [
        "7 remainder 2", "7 (ост. 2)", "7 ост 2", "7R2", "37:5=7 (остача 2)", "7 и 2 в остатке",
        "7 with 2 left over",
    ],
    "2x + 6": ["6+2x", "2(x+3)", "2х+6", "x+x+6", "2*x+6", "(x+3)·2", "y = 2x + 6"],
    "(x-1)(x+1)": ["x^2-1", "x²−1", "(x+1)(x-1)", "-1+x*x"],
    "a^2 + 2ab + b^2": ["(a+b)^2", "b²+2ba+a²"],
    "x/2": ["0.5x", r"\frac{x}{2}", "½x", "x:2"],
    "y = 3x - 2": [
        "3x - y - 2 = 0", "y+2=3x", "2y = 6x - 4", "3x-2=y", "у=3х-2", "y = -2 + 3x",
        "f(x) = 3x - 2",
    ],
    "x^2 + y^2 = 25": ["y^2 + x^2 - 25 = 0"],
    "yes": ["Yes!", "yeah it can", "так", "да, можно", "Так, бо 12 ділиться на 3", "true", "yess"],
    "ні": ["no", "Ні, не можна", "нет", "No, because 7 is odd", "неможливо", "No it can't"],
    "likely": ["it is likely", "Likely.", "likley", "ймовірно"],
    "even": ["парне", "it's an even number", "not odd", "чётное"],
    "no solution": ["no solutions", "коренів немає", "∅", "решений нет", "there are no real roots"],
    "B": ["b", "(B)", "B)", "Answer: B", "option b", "I think it's B because it is bigger"],
    "triangle": ["a triangle", "Triangle", "triangel", "it is a triangle"],
    "Tuesday": ["on tuesday", "у вівторок", "во вторник", "Tues"],
    "<": ["<", "3/5 < 2/3", "менше", "less than"],
    "0.5 or 50%": ["1/2", "50%"],
    "12 або 13": ["12", "13"],
    "a) 5 b) 8": ["a) 5, b) 8", "а) 5\nб) 8", "b) 8 a) 5", "5 and 8"],
    "5 apples and 3 pears": ["3 pears, 5 apples", "5 and 3"],
}  # fmt: skip
DIFFERENT = {
    "2, 5": ["2", "2, 5, 7", "-2, 5", "x=5"],
    "±3": ["3", "x=-3"],
    "(2, -1)": ["(-1, 2)", "(2, 1)", "x=-1, y=2"],
    "[1; 4)": ["[1; 4]", "(1; 4)", "[1; 4.5)", "1 < x < 4", "[0; 4)"],
    "x > 3": ["x ≥ 3", "x < 3", "3", "x > -3", "3 > x", "x = 3"],
    "2:3": ["3:2", "2:5"],
    "7 r 2": ["7 r 1", "7", "2 r 7"],
    "2x + 6": ["2x + 3", "2(x+6)", "8x", "2x - 6"],
    "(x+1)^2": ["x^2+1"],
    "x": ["|x|", "x^2"],
    "y = 3x - 2": ["y = 3x + 2", "x = 3y - 2", "y = 2x - 3", "0 = 0"],
    "x - y + 4 = 0": ["x + y - 9 = 0"],
    "yes": ["no", "ні", "нет, нельзя", "not true"],
    "no": ["yes", "Так, можна"],
    "likely": ["unlikely", "not likely", "certain"],
    "even": ["odd", "not even", "непарне"],
    "B": ["C", "Answer: (a)"],
    "no solution": ["x = 4", "infinitely many"],
    "<": [">", "3/5 > 2/3", "="],
    "a) 5 b) 8": ["a) 8 b) 5"],
    "5 apples and 3 pears": ["3 apples and 5 pears"],
}  # fmt: skip


@pytest.mark.parametrize(("key", "solution"), cases(SAME))
def test_one_answer_in_another_form_is_right(key, solution):
    assert match(key, solution) is Match.EQUAL


@pytest.mark.parametrize(("key", "solution"), cases(DIFFERENT))
def test_a_similar_looking_answer_is_wrong(key, solution):
    assert match(key, solution) is Match.WRONG_VALUE


@pytest.mark.parametrize(
    ("statement", "key", "right", "wrong"),
    [
        ("Write 6/18 in its simplest form.", "1/3", "6/18 = 1/3", "3/9"),
        ("Скоротіть дріб 12/16.", "3/4", "3/4", "6/8"),
        ("Сократите дробь 12/16.", "3/4", "12/16=6/8=3/4", "0,75"),
        ("Simplify the ratio 10:15.", "2:3", "2:3", "4:6"),
        ("Simplify 3x + 2x + 1.", "5x + 1", "1+5x", "2x+3x+1"),
        ("Simplify √50.", "5√2", "5 root 2", "√50"),
        ("Work out 22/7 to 2 decimal places.", "3.14", "3.14", "3.143"),
        ("Work out 22/7 to 2 d.p.", "3.14", "≈3.14", "3.1429"),
        ("Обчисліть 10:3 і округліть до десятих.", "3,3", "3,3", "3,33"),
        ("Округлите 4567 до сотен.", "4600", "≈ 4600", "4567"),
        ("Round 2.675 to the nearest hundredth.", "2.68", "2.68", "2.675"),
        ("Give 1234 to 2 significant figures.", "1200", "1200", "1230"),
        ("Write 0.4 as a fraction.", "2/5", "4/10", "0.4"),
        ("Write 3/8 as a decimal.", "0.375", ".375", "3/8"),
        ("Write 7/2 as a mixed number.", "3 1/2", "3½", "3.5"),
        ("Write 2 1/4 as an improper fraction.", "9/4", "9/4", "2 1/4"),
        ("Write 0.2 as a percentage.", "20%", "20", "0.2"),
        ("Write 4500 in standard form.", "4.5 × 10^3", "4.5x10^3", "45 x 10^2"),
        ("Factorise x^2 - 9.", "(x-3)(x+3)", "(x+3)(x-3)", "x*x-9"),
        ("Розкладіть 12 на прості множники.", "2·2·3", "12 = 2²·3", "4·3"),
        ("Expand 3(x + 2).", "3x + 6", "3(x+2) = 3x+6", "3(2+x)"),
        ("Work out 17 × 6.", "102", "17x6=102", "17 x 6"),
        ("Work out 17 × 6.", "102", "102", "6*17"),
        ("Find the exact area of a circle of radius 2.", "4π", "4pi", "12.57"),
    ],
)
def test_a_demand_of_form_is_enforced(statement, key, right, wrong):
    assert match(key, right, statement) is Match.EQUAL
    assert match(key, wrong, statement) is Match.WRONG_FORM


@pytest.mark.parametrize(
    ("statement", "key", "solution", "expected"),
    [
        ("Put 3, 1, 2 in ascending order.", "1, 2, 3", "1 2 3", Match.EQUAL),
        ("Put 3, 1, 2 in ascending order.", "1, 2, 3", "1<2<3", Match.EQUAL),
        ("Put 3, 1, 2 in ascending order.", "1, 2, 3", "3, 2, 1", Match.WRONG_VALUE),
        ("Solve x^2 - 5x + 6 = 0.", "2 or 3", "x = 3", Match.WRONG_VALUE),
        ("Solve x^2 - 5x + 6 = 0.", "2 or 3", "D=1\nx1=(5+1)/2=3\nx2=(5-1)/2=2", Match.EQUAL),
        ("Ann has 5, Bob has 7. Who has more?", "Bob", "bob has more than Ann", Match.EQUAL),
        ("Ann has 5, Bob has 7. Who has more?", "Bob", "Ann", Match.WRONG_VALUE),
        ("У Олі 5 книг, у Петра 7. У кого більше?", "у Петра", "Петро", Match.EQUAL),
        ("Which is bigger, 3/5 or 2/3?", "2/3", "2/3 is bigger than 3/5", Match.EQUAL),
        ("Which is bigger, 3/5 or 2/3?", "2/3", "3/5 is bigger than 2/3", Match.WRONG_VALUE),
        ("Which is bigger, 0.5 or 0.45?", "0.5", "0.5 because 50 is more than 45", Match.EQUAL),
        ("Which is bigger, 0.5 or 0.45?", "0.5", "0.5 > 0.45", Match.EQUAL),
        ("Is 91 prime?", "no", "91 = 7 x 13 so it isn't prime", Match.EQUAL),
        ("Is Sam right?", "no", "Sam is wrong because 3x4 is 12", Match.EQUAL),
        ("Is Sam right?", "yes", "he is correct, 3x4 is 12", Match.EQUAL),
        ("Is Sam right?", "no", "he is not right", Match.EQUAL),
        ("Чи вистачить 50 грн?", "так", "48<50, отже вистачить", Match.EQUAL),
        ("Хватит ли 50 рублей?", "да", "не хватит", Match.WRONG_VALUE),
        ("What is the next number: 2, 4, 8?", "16", "2, 4, 8, 16", Match.EQUAL),
    ],
)
def test_the_question_says_what_sort_of_answer_is_meant(statement, key, solution, expected):
    assert match(key, solution, statement) is expected


@pytest.mark.parametrize(
    ("key", "kind", "text", "unit", "alternatives"),
    [
        ("4,25 кг", Form.NUMBER, "4.25", "kg", ()),
        ("0.5 or 50%", Form.NUMBER, "0.5", None, ("50 %",)),
        ("x >= 2", Form.INTERVAL, "[2; ∞)", None, ()),
        ("2:30 pm", Form.TIME, "14:30", None, ()),
        ("Так", Form.YES_NO, "yes", None, ()),
    ],
)
def test_a_key_is_described_as_it_was_read(key, kind, text, unit, alternatives):
    found = describe_key(key)
    assert (found.kind, found.text, found.unit, found.alternatives) == (
        kind,
        text,
        unit,
        alternatives,
    )
