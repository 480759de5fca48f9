"""Each calculation is checked, on the reading that is kindest to the pupil."""

import pytest

from evaluator.reading import render
from tests.evaluator.reading.reader import outcomes, read

TRUE_AND_FALSE = [
    ("7x8={}", "56", "54"), ("7 х 8 = {}", "56", "54"), ("7X8={}", "56", "54"),
    ("7·8={}", "56", "54"), ("7×8={}", "56", "54"), ("7•8={}", "56", "54"), ("7✖️8={}", "56", "54"),
    (r"7\*8={}", "56", "54"), ("56:8={}", "7", "6"), ("56 ÷ 8 = {}", "7", "6"),
    ("56 : 8 = {} (грн)", "7", "6"), ("12:04={}", "3", "5"), ("15−9={}", "6", "5"),
    ("15–9={}", "6", "5"), ("15 — 9 = {}", "6", "5"), ("3-10={}", "-7", "7"),
    ("2+3*4={}", "14", "15"), ("(2+3)·4={}", "20", "14"), ("3(4+1)={}", "15", "13"),
    ("-3*(-4)={}", "12", "-12"), ("0.1+0.2={}", "0.3", "0.4"), ("2,5+1,75={}", "4,25", "3,8"),
    ("1.1*1.1={}", "1.21", "1.11"), ("1,200+300={}", "1,500", "1,600"),
    ("2 500 * 4 = {}", "10 000", "1 000"), ("1/2+1/3={}", "5/6", "2/5"),
    ("1 1/2 + 2 1/4 = {}", "3 3/4", "3 2/6"), ("6 : 3/4 = {}", "8", "4,5"),
    ("½ × 10 = {}", "5", "20"), ("6/8={}", "3/4", "2/3"), ("3/4 of 20 = {}", "15", "16"),
    ("20% of 80 is {}", "16", "4"), ("20% від 80 = {}", "16", "4"), ("80*20%={}", "16", "4"),
    ("80 - 25% = {}", "60", "50"), ("7/20*100={}", "35%", "30%"), ("7/20={}", "35%", "30%"),
    ("2^5={}", "32", "10"), ("5²={}", "25", "10"), ("√49={}", "7", "8"), ("5!={}", "120", "25"),
    ("C(6,2)={}", "15", "30"), ("С₆²={}", "15", "30"), ("A(6,2)={}", "30", "15"),
    ("5!/(3!·2!)={}", "10", "20"), ("НСД(12;18)={}", "6", "3"), ("1+2+...+10={}", "55", "50"),
    (r"$\frac{{12}}{{4}} \times 5 = {}$", "15", "16"), (r"\(6 \cdot 7 = {}\)", "42", "48"),
    ("**6 * 7 = {}**", "42", "48"), ("six times seven is {}", "forty two", "forty"),
    ("9 plus 4 equals {}", "13", "12"), ("20 take away 6 is {}", "14", "15"),
    ("take 6 from 20 to get {}", "14", "15"), ("divide 24 by 8 and you get {}", "3", "4"),
    ("8 goes into 24 {} times", "three", "four"), ("24 shared by 4 is {}", "6", "8"),
    ("half of 18 is {}", "9", "8"), ("double 7 is {}", "14", "15"),
    ("3 lots of 5 makes {}", "15", "8"), ("i did 12 devided by 4 wich is {}", "3", "4"),
    ("I added 5 and 7 and got {}", "12", "13"), ("5 times by 4 = {}", "20", "9"),
    ("12 divided by 4 its {}", "3", "4"), ("шість помножити на сім буде {}", "42", "48"),
    ("від 20 відняти 6 буде {}", "14", "15"), ("до 5 додати 7 дорівнює {}", "12", "13"),
    ("24 поділив на 8 вийшло {}", "3", "4"), ("из 20 вычесть 6 получится {}", "14", "15"),
    ("24 делим на 8 получаем {}", "3", "4"),
    ("сто минус сорок равно {}", "шестьдесят", "пятьдесят"),
    ("17:5={}", "3 (ост. 2)", "3 (ост. 1)"), ("17 ÷ 5 = {}", "3 r 2", "2 r 7"),
    ("17/5 = {}", "3 remainder 2", "4 remainder 2"), ("10/3≈{}", "3.33", "4.5"),
    ("2/3={}", "0.67", "0.76"), ("22:7 ≈ {}", "3,14", "5"), ("π·4 = {}", "12.56", "14"),
    ("5 pens × $3 = {}", "$15", "$18"), ("60 км/год · 2 год = {}", "120 км", "30 км"),
    ("1 m + 20 cm = {}", "120 cm", "130 cm"), ("2 h = {}", "120 min", "200 min"),
    ("3 кг = {}", "3000 г", "300 г"), ("3 km = {}", "3000 m", "300 m"),
    ("9:40 + 35 min = {}", "10:15", "10:05"),
    ("1 год 20 хв + 50 хв = {}", "2 год 10 хв", "2 год 20 хв"),
    ("1) 48 : 6 = {} (кг) – в одному ящику", "8", "9"), ("3/4 {} 2/3", ">", "<"),
]  # fmt: skip
ALL_TRUE = [
    "1/3=5/15 2/5=6/15 5+6=11", "I took 27 from 84 and got 57",
    "120:5=24*3=72", "5+3=8x2=16-1=15", "100-20=80/4=20+1=21", "14 + 3*14 = 14 + 42 = 56",
    "1)12+8=20(кг)\n2)20:4=5(кг)", "1) 12+8=20 2) 20:4=5", "1. 12+8=20\n2. 20/4=5", "5+3=8,8*2=16",
    "5+3=8 8*2=16", "5+3=8 100-8=92", "3*4=12.12+1=13", "6x4=24 then times it by 2 is 48",
    "6x4=24 +6=30", "Day 2: 5+3=8", "12+8\n=20", "10/4=2.5≈3", "2 + 3 = 5; 5 · 2 = 10",
    "а) 2+3=5 б) 4*2=8", "5 add 3 times 2 is 16", "1/3=2/6=3/9", "0,5=1/2=50%", "25*4=100!",
    "36:4=9(м)-довжина",
]  # fmt: skip
NEVER_FALSE = [
    "1/3 x 5 = 5/15 and 2/5 x 3 = 6/15", "3/9 divided by 3 = 1/3",
    "3 pens = $6", "1 cm = 5 km on the map", "100% = 80", "1/4 = 12 pupils",
    "3 apples + 2 pears = $7", "the rest + 5 = 12", "7/2=3", "50/20 = 3 buses",
    "if 2+2=5 we get a contradiction", "on 12.03.2024 at 10:30", "pages 10-15 is 6 pages",
    "the score is 3:1", "5 - 7 клас", "1 день = 8 годин", "2+2=5 is wrong", "3+4 is not 8",
    "3 peaches * $.5 = $1.5 + 4 pears * $.5 = $2 + 2 kiwis * $1 = $2",
    "half their speed - 5 mph = (50 mph / 2) - 5 mph = 20 mph",
    "Rain = (twice the rain on Monday) + 1 inch. Rain = 4 inches + 1 inch",
    "13*r* = 52. Divide each side by 13, and we get *r* = 4.",
    r"\[ 2m = 4 \] Solving for \( m \): \[ m = \frac{4}{2} = 2 \]",
    "x + 2 = 7, x = 5. Now the second: x - 1 = 9, x = 10", "a) 2x = 8\nb) 3x = 9",
    "x^2 = 9, x = 3 or x = -3", "(x-2)(x-3)=0\nx-2=0\nx-3=0", "2x+3=11 |-3\n2x=8 |:2\nx=4",
    "2x+3=11 (-3)\n2x=8 (/2)\nx=4", "3x=10, x=3.33",
    "Cost1 = 200 + 5x\nCost2 = 25x\n200+5x=25x\nx=10", "Ціна₁ = 3x\nЦіна₂ = x + 8\n3x=x+8\nx=4",
    "Area1 = 3*4 = 12\nArea2 = 10\nArea1 + Area2 = 22",
]  # fmt: skip


@pytest.mark.parametrize(("pattern", "right", "wrong"), TRUE_AND_FALSE)
def test_a_calculation_is_checked_however_it_is_written(pattern, right, wrong):
    assert outcomes(pattern.format(right)) == [True]
    assert outcomes(pattern.format(wrong)) == [False]


@pytest.mark.parametrize("solution", ALL_TRUE)
def test_chains_and_numbered_actions_are_no_mistake(solution):
    assert set(outcomes(solution)) == {True}


@pytest.mark.parametrize("solution", NEVER_FALSE)
def test_what_only_looks_like_a_false_step_is_not_called_one(solution):
    assert False not in outcomes(solution)


@pytest.mark.parametrize(
    ("solution", "wrong"),
    [
        ("120:5=25*3=75", "120:5=25*3"),
        ("120:5=24*3=62", "24*3=62"),
        ("1) 12+8=20 (кг)\n2) 20:4=6 (кг)", "20:4=6 (кг)"),
        ("👍 so \u200b7 x 8 = 54 apples", "7 x 8 = 54"),
        ("2x+3=11\n2x=14\nx=7", "2x=14"),
        ("3(x-2)=12, 3x-2=12, 3x=14", "3x-2=12"),
        ("5х=35\nх=35-5\nх=30", "х=35-5"),
        ("x/4=8, x=2", "x=2"),
        ("Area1 = 3*4 = 12\nArea2 = 5*2 = 11", "5*2 = 11"),
        ("3 plus2=6", "3 plus2=6"),
        ("-2x > 6, x > -3", "x > -3"),
        ("x^2=16, x=8", "x=8"),
    ],
)
def test_only_the_wrong_step_is_false(solution, wrong):
    steps = read(solution).steps
    assert [solution[slice(*step.span)] for step in steps if step.holds is False] == [wrong]


@pytest.mark.parametrize(
    ("statement", "solution"),
    [
        ("Solve 3x + 5 = 20.", "3x = 15, x = 5"),
        ("Solve 3x + 5 = 20.", "3x=20-5\n3x=15\nx=15:3\nx=5\n3*5+5=20"),
        ("Розв'яжіть рівняння 2(х-1)=х+4.", "2х-2=х+4\n2х-х=4+2\nх=6"),
        ("Решите уравнение x² - 5x + 6 = 0.", "(x-2)(x-3)=0, x=2, x=3"),
        ("Solve 12/x = 4.", "12 = 4x so x = 3"),
        ("Expand (a+b)^2.", "(a+b)^2 = a^2+2ab+b^2"),
    ],
)
def test_an_equation_step_is_right_when_it_keeps_the_solutions(statement, solution):
    assert set(outcomes(solution, statement)) == {True}


def test_the_first_step_is_checked_against_the_statement():
    assert outcomes("3x = 25", "Solve 3x + 5 = 20.") == [False]


@pytest.mark.parametrize(
    ("solution", "calculation"),
    [
        ("I did 15 x 10", "15 * 10"),
        ("6, you times it by 4", "6 * 4"),
        ("треба 20 поділити на 5", "20/5"),
    ],
)
def test_a_calculation_with_no_result_is_kept(solution, calculation):
    assert [render(one) for one in read(solution).expressions] == [calculation]


@pytest.mark.parametrize(
    "solution", ["5·4", "4 x 5", "four times five", "5 помножити на 4", r"4 \times 5"]
)
def test_one_calculation_gives_the_same_tokens(solution):
    assert [token.text for token in read(solution).tokens] == ["4", "*", "5"]
