"""True arithmetic that lands on the key is not always a solution. Examples are model-labelled."""

import pytest

from evaluator import Problem, fit

BOATS = Problem("There are 29 pupils. A boat takes 4. How many boats are needed?", "8")
SWEETS = Problem(
    "Tom and Ann share 56 sweets in the ratio 3:5. How many more does Ann get?",
    "14",
    "3+5=8 parts. 56÷8=7. Tom 21, Ann 35. 35−21=14",
)
JACKET = Problem("A jacket costs $80 after a 20% discount. What was the price before?", "$100")
RECTANGLE = Problem("A rectangle is 6 cm by 3 cm. Find its area.", "18 cm²")
TRIANGLE = Problem("A triangle has base 14 and height 9. Find its area.", "63", "14 × 9 ÷ 2 = 63")
DIGITS = Problem("How many 3-digit numbers use 1, 2, 3, 4, 5 with no repeats?", "60", "5·4·3 = 60")
PRIME = Problem("Is 91 a prime number? Explain.", "no")
SYSTEM = Problem("Решите систему: x + y = 17, x - y = 5", "(11; 6)")
BOUND = Problem("Solve 3x + 5 ≤ 20", "x ≤ 5")
FROST = Problem("Было -7°C, потеплело на 12, похолодало на 9. Какая температура?", "-4")
ENOUGH = Problem("Хватит ли 500 рублей на 3 книги по 145 и ручку за 70?", "нет")


@pytest.mark.parametrize(
    ("problem", "text"),
    [
        (BOATS, "4+4=8"),
        (Problem("Dad is 41 and Jo is 9. In how many years is he 3 times as old?", "7"), "9-2=7"),
        (SWEETS, "56/4=14"),
        (JACKET, "80+20=100"),
        (Problem("Mia had £35. She bought 3 books at £8 each. How much is left?", "£11"), "3+8=11"),
        (RECTANGLE, "6+3+6+3=18"),
        (PRIME, "no 91*1=91"),
        (PRIME, "no 90+1=91"),
    ],
)
def test_a_possible_coincidence_goes_to_the_teacher(problem, text):
    assert not fit(problem).grade(text).sure


@pytest.mark.parametrize(
    ("problem", "text"),
    [
        (BOATS, "29:4=7 r 1, 7+1=8"),
        (SWEETS, "56/8=7 7x2=14"),
        (SWEETS, "3x+5x=56 8x=56 x=7 2x=14"),
        (JACKET, "100-20=80 80/0.8=100"),
        (RECTANGLE, "6x3=18"),
        (TRIANGLE, "0.5*14*9=63"),
        (DIGITS, "5!/2!=120/2=60"),
        (Problem("In how many ways can 5 books be arranged?", "120"), "5*4*3*2*1=120"),
        (BOUND, "3x<=15 x<=5"),
        (Problem("What is the chance of over 4 on a die?", "1/3", "5 and 6: 2/6=1/3"), "2/6=1/3"),
        (PRIME, "no because 7x13=91"),
    ],
)
def test_a_real_method_passes_surely(problem, text):
    verdict = fit(problem).grade(text)
    assert (verdict.score, verdict.sure) == (1, True)


@pytest.mark.parametrize(
    ("problem", "text"),
    [
        (SYSTEM, "(17+5):2=11\n17-11=6"),
        (
            Problem("Масштаб 1:200000, на карте 4,5 см. Сколько км?", "9"),
            "9 км это 4,5 см, 200000см=2км",
        ),
        (BOUND, "15/3=5 so x can be 5 or less"),
        (Problem("Сума двох чисел 54, різниця 12.", "33 і 21"), "половина 27, 27+6=33, 27-6=21"),
        (FROST, "было минус 7 стало 5 потом минус 4"),
        (ENOUGH, "хватит только на книги"),
    ],
)
def test_an_answer_that_may_be_the_key_is_not_surely_failed(problem, text):
    verdict = fit(problem).grade(text)
    assert verdict.score or not verdict.sure
