"""Short explanations, as children type them."""

import pytest

from evaluator.reading import Intent, Match, intent, read_key, read_solution, read_statement
from tests.evaluator.reading.reader import match, outcomes, read

PATTERN = "The pattern goes 5, 9, 13, 17. What is the 10th number?"
PENCILS = "3 pencils cost 45p. How much do 12 pencils cost?"
GREATEST = "Which is the greatest: 4.3, 4.09, 4.125 or 4?"
BIGGER = "Which is bigger, 2/3 or 3/5?"
RAIN = "The probability of rain is 0.85. Which word describes this?"
PRIME = "Is 51 a prime number?"
SAM = "Sam says 8/24 is the same as 1/3. Is he right?"
SIMPLIFY = "Write 12/18 in its simplest form."
SEATS = "A bus has 42 seats. 17 are taken. How many seats are free?"


@pytest.mark.parametrize(
    ("statement", "key", "solution"),
    [
        (PATTERN, "41", "41 it goes up in 4s"),
        (PATTERN, "41", "i got 41 from the 4 times table"),
        (PENCILS, "180p", "one pound eighty because each one is 15p"),
        (PENCILS, "180p", "180 - i found 1/3 which was 15 and went on"),
        ("Work out 1/3 + 1/4.", "7/12", "1/3 = 4/12 and 1/4 = 3/12 add them 7/12"),
        ("How likely is a 7 on a dice?", "impossible", "it has 1 to 6 so it is not possible"),
        (PENCILS, "£1.80", "1 pound 80"),
        (PENCILS, "180p", "its 1.80 cause 45+45+45+45"),
        ("A cat weighs 4 pounds and costs 90p. What do 2 weigh?", "8 lb", "8 pounds"),
        (GREATEST, "4.3", "4.300 is more then 4.090 and 4.125"),
        (GREATEST, "4.3", "4.3 the 3 is worth more than the 1 in 4.125"),
        (GREATEST, "4.3", "4.125 looks biggest but 4.3 has more tenths"),
        (BIGGER, "2/3", "2/3 its only 1/3 from a whole and 3/5 is 2/5 away"),
        ("Что больше: 5/6 или 7/8?", "7/8", "больше 7/8 т.к. 42>40"),
        (RAIN, "likely", "Likely\n0.5 is even chance and 1 is certain"),
        (RAIN, "likely", "if it was 1 it would be certain but its 0.85 wich is likely"),
        (RAIN, "likely", "not certain cos it isnt 1 but its likly"),
        (RAIN, "likely", "Certain. No wait, likely"),
        (PRIME, "no", "51 isnt prime, it can be divided by 3"),
        (PRIME, "no", "no a prime only has 2 factors"),
        (PRIME, "no", "no three seventeens make 51"),
        (SAM, "yes", "Sam is corect 3x8=24"),
        (SAM, "yes", "i agree with sam"),
        (SAM, "yes", "no number is left over so yes"),
        (SIMPLIFY, "2/3", "two thirds, they are both in the 6 times table"),
        (SIMPLIFY, "2/3", "it simplifys to 2 over 3 as 12÷6=2 and 18÷6=3"),
        (SIMPLIFY, "2/3", "2/3 is 12/18 simplified"),
        ("Work out 1/4 ÷ 3.", "1/12", "one 12th as each quater has 3 bits"),
        ("Work out 1/4 + 1/6.", "5/12", "5 12ths"),
        ("Work out 3/5 × 4.", "2 2/5", "12/5 is 2 wholes and 2 fifths"),
        ("Work out -9 + 4.", "-5", "- 5 because you go up 4 from -9"),
        ("If 3y = 27, what is y?", "9", "3 x 9 = 27"),
        ("Solve 2x+3=11", "4", "try 4: 2*4+3=11"),
        ("Solve x² - 5x + 6 = 0", "2; 3", "(x-2)(x-3)=0 x=2 або x=3"),
        ("Коли почався урок?", "2:30", "пів на третю"),
        ("Когда начался урок?", "2:30", "в полтретьего"),
        ("", "(0; 1]", "]0;1]"),
        ("", "[-2; 1)", "[-2; 1["),
        ("", "x ≥ 2", "x=>2"),
        ("", "x ≠ 2", "x<>2"),
        ("", "2", "3x=6 => x=2"),
    ],
)
def test_the_answer_is_found_among_its_reasons(statement, key, solution):
    assert match(key, solution, statement) is Match.EQUAL


@pytest.mark.parametrize(
    ("statement", "key", "solution"),
    [
        (GREATEST, "4.3", "4.09 is biggest it has a 9 and 4.3 only has a 3"),
        (BIGGER, "2/3", "3/5 is bigger then 2/3 cos 5 is bigger"),
        (BIGGER, "2/3", "2/3 is smaller so 3/5"),
        (RAIN, "likely", "certain because it is very likely"),
        (PRIME, "no", "it is prime because you cant divide it"),
        ("If 3y = 27, what is y?", "9", "3 + 24 = 27"),
    ],
)
def test_the_key_in_a_reason_is_not_the_answer(statement, key, solution):
    assert match(key, solution, statement) is Match.WRONG_VALUE


@pytest.mark.parametrize(
    ("statement", "key", "solution", "doubtful"),
    [
        (SEATS, "25", "more than 25", True),
        (SEATS, "25", "it cant be 30", True),
        (SEATS, "25", "foo(2)", True),
        (SEATS, "25", "25'", True),
        (PRIME, "no", "you can divide it by 3", True),
        (BIGGER, "2/3", "10-9=1", True),
        (SEATS, "25", "it is 30", False),
        (PRIME, "no", "it is prime", False),
    ],
)
def test_an_answer_that_is_only_implied_is_doubtful(statement, key, solution, doubtful):
    problem = read_statement(statement)
    assert read_solution(solution, problem, read_key(key, problem)).answer.doubtful is doubtful


def test_dropping_the_brackets_is_a_false_step_and_no_copy_of_the_statement():
    statement = "Solve 3(x-2) = x + 8"
    assert outcomes("3x-2=x+8\n2x=10\nx=5", statement)[0] is False
    assert outcomes("3(x-2)=x+8\n2x=14\nx=7", statement) == [True, True]


def test_a_time_with_a_dot_is_not_called_false():
    assert False not in outcomes("2.45 + 1 hour = 3.45 + 50 min = 4.35pm")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Nice one", Intent.CHATTER),
        ("а когда сдавать", Intent.QUESTION),
        ("дайте ще 5 хвилин", Intent.UNCLEAR),
        ("my phone is at 5%", Intent.UNCLEAR),
        ("25 are free", Intent.SOLUTION),
    ],
)
def test_a_number_in_small_talk_is_no_solution(text, expected):
    assert intent(text, SEATS) is expected


@pytest.mark.parametrize(
    ("solution", "bare"),
    [("the smallest is 0.35", True), ("0.4 is bigger so it has to be 0.35", False)],
)
def test_comparing_with_a_given_is_a_reason(solution, bare):
    assert read(solution, "Which is smaller, 0.4 or 0.35? Explain.").bare is bare
