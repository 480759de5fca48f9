"""Working as it is typed on a phone: steps on one line, brackets dropped, a check at the end."""

import pytest

from evaluator.reading import Match
from tests.evaluator.reading.reader import match, outcomes, read

TRAIN = "A train leaves at 22:40 and travels for 7 h 35 min. When does it arrive?"
FILM = "A film starts at 6:45 pm and lasts 110 minutes. What time does it end?"
CARS = "Два авто їдуть назустріч, 60 км/год і 75 км/год, між ними 270 км. Через скільки годин?"
BOAT = "Лодка прошла 36 км за 2 часа. Течение 3 км/ч. За сколько часов она вернётся?"
SYSTEM = "Решите систему: x + y = 17, x - y = 5"
QUADRATIC = "Решите уравнение x² - 5x + 6 = 0"
SIMPLIFY = "Simplify 3(2a - 1) - 2(a + 4)"
DAYS = "Сьогодні вівторок. Який день тижня буде через 45 днів?"
ENOUGH = "Хватит ли 500 рублей на 3 книги по 145 рублей и ручку за 70 рублей?"
ORDER = "Put in order from smallest to largest: 0.7, 2/3, 65%"


@pytest.mark.parametrize(
    ("text", "statement"),
    [
        ("12-9=3 -7+3=-4", ""),
        ("3-8=-5 -5*2=-10", ""),
        ("4+6=10 4/10=0,4", ""),
        ("1-4/9=5/9 180*5/9=100", ""),
        ("12 год 25 хв - 11 год 50 хв = 11 год 85 хв - 11 год 50 хв = 35 хв", ""),
        ("2 4/12+1 9/12=3 13/12=4 1/12", ""),
        ("22 год 40 хв + 7 год 35 хв = 29 год 75 хв = 30 год 15 хв", ""),
        ("22.40+7.35=6.15", TRAIN),
        ("8.30+0.45=9.15+0.15=9.30", TRAIN),
        ("120-48=72 then -30 = 42", ""),
        ("45:7=6 ост 3 вівторок+3", ""),
        ("14 more (35 vs 21) cos 56 / 8 = 7", ""),
        ("8 gos into 96 12 times", ""),
    ],
)
def test_true_working_holds(text, statement):
    assert set(outcomes(text, statement)) == {True}


@pytest.mark.parametrize(
    "text",
    [
        "x1=5+1/2=3",
        "-5^2-4*6=1",
        "2(1/3)+1(3/4)=49/12",
        "48-34=12\noops 14",
        "х:8=13 ост 5\nх=13*8+5",
        "8:35 is 110 mins on",
    ],
)
def test_what_may_be_meant_truly_is_not_false(text):
    assert False not in outcomes(text)


@pytest.mark.parametrize(
    ("text", "statement"),
    [
        ("22.40+7.35=6.15", "A hat costs 22.40 and a pin 7.35. What is the total?"),
        ("22.40+7.35=6.25", TRAIN),
        ("4+6=11 4/10=0,4", ""),
        ("5+3*2=16", ""),
        ("48-34=12\nso 14", ""),
        ("-2x>-6\nx<-3", ""),
        ("6a-3-2a+8=4a-11", SIMPLIFY),
        ("3x+4x=12x", "Simplify 3x + 4x"),
        ("6a-3-2a-8=4a-11=-7a", SIMPLIFY),
    ],
)
def test_false_working_is_still_caught(text, statement):
    assert False in outcomes(text, statement)


@pytest.mark.parametrize(
    ("key", "text", "statement"),
    [
        ("x < -3", "5-11>2x -6>2x -3>x", ""),
        ("-3", "5-2x=11 -2x=6 x=-3", ""),
        ("19", "x-4=15\nx=19\n(19-4):3+7=12\n12=12", "Solve (x - 4) : 3 + 7 = 12"),
        ("19", "x=19\n19-4=15\n15:3=5\n5+7=12", "Solve (x - 4) : 3 + 7 = 12"),
        ("11", "x=5\n2*5+1=11", "If x + 4 = 9, find 2x + 1"),
        ("£2.55", "she gets 2 pound 55 back from her £5", "7 pens cost 35p each. Change from £5?"),
        ("10:15", "о 10 15 бо другий почнеться о 9 30", ""),
        ("10:15", "чверть на одинадцяту", ""),
        ("10:15", "в четверть одиннадцатого", ""),
        ("1/3", "1-4/6=1/3 примерно 33%", ""),
        ("x ≤ 5", "take 5 then divide by 3 x≤5", "Solve 3x + 5 ≤ 20"),
        ("x ≤ 5", "15/3=5 x is less than or equal to 5", "Solve 3x + 5 ≤ 20"),
        ("-4", "днем +5 вечером -4", ""),
        ("8:35 pm", "finishes at 8:35 which is 110 mins after 6:45", FILM),
        ("2 год", "через 2 год, перший проїде 120 км а другий 150 км, 120+150=270", CARS),
        ("2 год", "за годину 135 за дві 270 отже через 2 години", CARS),
        ("3 ч", "(х+3)*2=36 х=15 36:(15-3)=3", BOAT),
        ("42", "42 left she read 48 on monday and 30 on tuesday", ""),
        ("(11; 6)", "х=11,у=6 проверка 11+6=17 11-6=5", SYSTEM),
        ("2; 3", "Д=25-24=1 х1=(5+1)/2=3 х2=(5-1)/2=2", QUADRATIC),
        ("2; 3", "2 и 3, в сумме 5 а если умножить 6", QUADRATIC),
        ("4a - 11", "3(2a-1)-2(a+4)=6a-3-2a-8=-11+4a", SIMPLIFY),
        ("п'ятниця", "43 середа 44 четвер 45 пятниця", DAYS),
        ("п'ятниця", "42 дні це вівторок, ще 3 дні буде пятниця", DAYS),
        ("п'ятниця", "пятниця бо 6 тижнів і 3 дні після вівторка", DAYS),
        ("п'ятниця", "вт ср чт пт", DAYS),
        ("нет", "нехватит надо 505", ENOUGH),
        ("no", "3x4=12 not enough", "Is $10 enough for 3 pens at $4?"),
        ("ні", "можна дати по 14 але 2 залишиться так що порівну не вийде", ""),
    ],
)
def test_the_answer_is_found(key, text, statement):
    assert match(key, text, statement) is Match.EQUAL


@pytest.mark.parametrize(
    ("key", "text", "statement", "expected"),
    [
        ("6:15", "18:15", TRAIN, Match.UNKNOWN),
        ("1/3", "33%", "", Match.UNKNOWN),
        ("1/3", "30%", "", Match.WRONG_VALUE),
        ("8:35", "20:35", FILM, Match.EQUAL),
        ("4 1/12", "2 4/12+1 9/12=3 13/12", "Write 2⅓ + 1¾ as a mixed number.", Match.WRONG_FORM),
        ("65%, 2/3, 0.7", "0.7, 2/3, 65%", ORDER, Match.WRONG_VALUE),
        ("п'ятниця", "вівторок бо тиждень повторюється", DAYS, Match.WRONG_VALUE),
    ],
)
def test_near_answers(key, text, statement, expected):
    assert match(key, text, statement) is expected


def test_a_capital_before_a_formula_is_no_unit():
    assert all(number.unit is None for number in read("m=4 n=10 P=m/n=0.4").numbers)
