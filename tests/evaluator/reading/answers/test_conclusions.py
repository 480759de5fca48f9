"""Which of a solution's numbers is its answer."""

import pytest

from evaluator.reading import Match
from tests.evaluator.reading.reader import cases, match, read

SWEETS = "There are 6 bags with 8 sweets in each. Tom eats 5. How many sweets are left?"
ЦУКЕРКИ = "У 6 пакетах по 8 цукерок. Тарас з'їв 5. Скільки цукерок залишилося?"
КОНФЕТЫ = "В 6 пакетах по 8 конфет. Тарас съел 5. Сколько конфет осталось?"
CONCLUDE_43 = {
    SWEETS: [
        "43 sweets are left in the 6 bags", "43 because 6x8=48 and you take away 5",
        "its 43 cos 6 times 8 is 48", "6x8=48-5=43", "6*8=48 48-5=43", "6*8=48,48-5=43",
        "43. I did 6x8 and then took away 5", "i got 43 i did 6 times 8 then minus 5",
        "43 (48 - 5)", "43 = 48 - 5", "48-5=43. Check: 43+5=48", "48-5=43, and 43+5=48 so it works",
        "Answer: 42. Oops I mean 43", "42 no wait 43", "43, not 48", "not 48 but 43",
        "so there are 43, all together, in the bags.", "Answer: 6*8 - 5 = 48 - 5 = 43",
        "Final answer:\n43", "ans=43", "A: 43", "43 is my answer, there were 48 at first", "Q3. 43",
        "3) 43", "43\nTom Brown, class 5B", "48-5=43 sweets. sorry its 2 days late",
        "The answer is 43. This took me 10 minutes", "first 6 x 8 = 48\nthen -5\n=43",
        "6x8=48 -> 48-5 -> 43", "43 left after he ate 5", "i think 43?", "43 im 100% sure",
        "6 lots of 8 is 48 take away 5 leaves 43", "48-5=43 (page 12, number 4)", "42\n*43",
        "43 sweets\n6x8=48\n48-5=43", "43\n6x8=48", "Answer: 43\n\nSent at 10:15",
        "there is 43 left as he had 48 and ate 5", "you do 6 x 8 which is 48 and minus 5 to get 43",
    ],
    ЦУКЕРКИ: [
        "1) 6·8=48 (ц.) – було\n2) 48−5=43 (ц.)\nВідповідь: 43 цукерки.", "В-дь: 43",
        "Відп. 43 цук.", "43 бо 6*8=48 і мінус 5", "залишилось 43 цукерки у 6 пакетах",
        "6х8=48, 48-5=43 шт", "у мене вийшло 43", "відповіть 43", "№5 43",
        "43 (перевірка: 43+5=48)", "сорок три цукерки",
        "Відповідь: після того як він з'їв 5, залишилося 43", "48-5=43\nІваненко Оля 5-Б",
        "спочатку було 48 а стало 43", "43 цукерки, задача 2", "42, ой, 43",
    ],
    КОНФЕТЫ: [
        "1)6*8=48(к.)-было\n2)48-5=43(к.)-осталось\nОтвет:43 конфеты", "43 вроде", "отв: 43",
        "получилось 43 т.к. 48-5", "осталось 43 из 48", "шесть на восемь 48, минус пять 43",
        "Ответ: 43.\nПроверка: 43+5=48", "48-5=43 конфеты, 5 класс", "не 48, а 43",
    ],
}  # fmt: skip
CONCLUDE_48 = {
    SWEETS: [
        "Answer: 48. Some might say 43", "48-5=43 so the answer is 48", "48, not 43",
        "Answer: 43. Sorry, I meant 48", "43+5=48", "The answer is not 43, it is 48",
    ],
    ЦУКЕРКИ: ["48-5=43\nВідповідь: 48", "не 43, а 48"],
}  # fmt: skip
HEDGES = [
    "its either £4 or £5 depends how u round",
    "5 or 6", "6 or 5", "Answer: 5 or 6", "either 5 or 6", "5 або 6", "5 чи 6", "5 или 6",
    "5, maybe 6", "6 or maybe 5", "Answer: 4, 5, 6", "between 5 and 6", "то ли 5, то ли 6",
    "5 (or 6)", "±5", "Answer: 5. Or 6.", "може 5 а може 6", "5 cuts or 6 cuts", "five or six",
    "5 or -5", r"\boxed{6} or \boxed{5}", "Answer: 6 or answer: 5",
]  # fmt: skip


@pytest.mark.parametrize(("statement", "solution"), cases(CONCLUDE_43))
def test_the_conclusion_is_found_among_other_numbers(statement, solution):
    assert match("43", solution, statement) is Match.EQUAL
    assert read(solution, statement).answer.value.number == 43


@pytest.mark.parametrize(("statement", "solution"), cases(CONCLUDE_48))
def test_mentioning_the_right_number_is_not_concluding_it(statement, solution):
    assert match("43", solution, statement) is Match.WRONG_VALUE


@pytest.mark.parametrize("solution", HEDGES)
def test_a_hedge_is_not_an_answer(solution):
    assert match("5", solution) is Match.HEDGE


@pytest.mark.parametrize(
    "solution", ["yes or no", "так або ні", "может да, может нет", "може так а може й ні"]
)
def test_a_hedge_in_words_is_not_an_answer(solution):
    assert match("yes", solution) is Match.HEDGE


@pytest.mark.parametrize(
    ("key", "solution"),
    [
        ("1/4", "1/4 or 25%"),
        ("1.5 h", "1.5 hours or 90 minutes"),
        ("0.5", "0,5 або 1/2"),
        ("1/3", "1/3 or about 0.33"),
    ],
)
def test_one_answer_said_twice_is_no_hedge(key, solution):
    assert match(key, solution) is Match.EQUAL


@pytest.mark.parametrize(
    "solution", ["", "   ", "I don't know", "не знаю", "🙂", "it is not 43", "точно не 43"]
)
def test_no_conclusion_is_never_a_match(solution):
    assert match("43", solution, SWEETS) is Match.UNKNOWN


@pytest.mark.parametrize(
    ("statement", "key", "solution"),
    [
        (
            "Pies have 8 slices. How many pies does Kate need for 48 slices?",
            "6",
            "Kate needs 3 cheese pies and 3 ham pies, for a total of 6 pies.",
        ),
        (
            "Pies have 8 slices. How many pies does Kate need for 48 slices?",
            "6",
            "24/8=3. In total she needs 6 pies (3 cheese + 3 ham).",
        ),
        (
            "Kites cost $9. Ida has $14. How many kites can she afford?",
            "1",
            "14/9 = 1.56, so she gets 1 kite and keeps $14 - $9 = $5.",
        ),
        (
            "A bus takes 20 people. How many buses do 50 people need?",
            "3",
            "50/20 = 2.5 buses. You can't have half a bus so 3",
        ),
        (
            "Paul is 10 years older than John. Their ages add to 50. How old is Paul?",
            "30",
            "2x = 40, x = 20. So Paul is 30 years old and John is 20 years old.",
        ),
        (
            "Peeling takes 15 minutes and frying twice that. How long does it all take?",
            "45",
            "15*2=30. Adding peeling (15 minutes) to frying (30 minutes) gives a total of 45.",
        ),
        (
            "30 bees leave each hour. How many bees leave in 6 hours?",
            "180",
            "So 180 bees leave in the last 6 hours.",
        ),
        (
            "Ed sells 20 hens at $5 and gains $30. How much did he pay for them?",
            "70",
            "20*5=100, 100-30=70. So Ed bought the 20 hens he sold for $70.",
        ),
    ],
)
def test_a_conclusion_may_go_on_after_the_answer(statement, key, solution):
    assert match(key, solution, statement) is Match.EQUAL


@pytest.mark.parametrize(
    ("solution", "bare"),
    [
        ("43", True),
        ("Answer: 43 sweets", True),
        ("я думаю 43", True),
        ("48-5=43", False),
        ("43 because he ate some", False),
    ],
)
def test_an_answer_with_no_working_is_bare(solution, bare):
    assert read(solution, SWEETS).bare is bare


PAINT = (
    "Mia mixes 3 tins of blue with 5 tins of yellow. How many tins of yellow go with 12 of blue?"
)
VANS = "A van has 8 seats. How many vans do 53 people need?"
LARGER = "Which is larger, 0.7 or 0.65?"


@pytest.mark.parametrize(
    ("statement", "key", "solution"),
    [
        (PAINT, "20", "i got 20 becuase the blue is 4 times more so yellow is 4 times more aswell"),
        (PAINT, "20", "twenty. for every 3 blue theres 5 yellow and there is four 3s in 12"),
        (PAINT, "20", "20 I did 12/3=4 and timesed by 5"),
        (PAINT, "20", "4 lots of blue, so 20"),
        (PAINT, "20", "its 4 times more. so 20"),
        (VANS, "7", "7 with 3 spare seats because 56 - 53 = 3"),
        (VANS, "7", "8 goes into 53 6 times with 5 left over so one more van, 7"),
        (LARGER, "0.7", "0.7 because it is the same as 0.70 and 70 is more than 65"),
        (LARGER, "0.7", "70% is more than 65% so 0.7"),
        (LARGER, "0.7", "0.65 < 0.7"),
        ("Find the angle beside 110° on a line.", "70°", "seventy becuase 110 + 70 = 180"),
        (
            "A coat is $80, less 25%. What does it cost?",
            "$60",
            "60 dollars. 10% is 8, 5% is 4 so 20 off",
        ),
        ("3 of 9 marbles are red. What fraction?", "1/3", "one third, 3 goes into 9 three times"),
        ("3 of 9 marbles are red. What fraction?", "1/3", "1 third because 3 times 3 is 9"),
        (
            "У 6 коробках 48 олівців. Скільки їх у 9?",
            "72",
            "72, бо ще 3 коробки це половина від 48 тобто 24",
        ),
        ("В 6 коробках 48 мелков. Сколько их в 9?", "72", "72 потому что в одной 8"),
        (SWEETS, "43", "48 sweets. 48-5=43"),
        (ЦУКЕРКИ, "43", "буде 43 цукерки в 6 пакетах, не по 7 в кожному"),
        (КОНФЕТЫ, "43", "48-5=43к."),
        ("Find the mean of 2, 4, 5, 9, 0.", "4", "add them up to get 20 and divide by 5 so 4"),
        ("Скільки учнів у класі?", "28", "12+16=28(уч.)-всього в 5 класі"),
        (
            "Of 50 questions Amy gets 60%. How many is that?",
            "30",
            "If she answers 60% then 50*0.6=30",
        ),
        (
            "He has $20. How many movies at $10 can he see on 1 or 2 days?",
            "2",
            "With $20 he can see 2 movies",
        ),
        (
            "He has $30. How many movies at $7 can he see on Friday or Saturday?",
            "4",
            "$2 is left, so 4 movies",
        ),
        ("How many points?", "41", r"She scores **\boxed{41}** points in 3 rounds."),
        ("Find the total area.", "22", "Area1 = 3*4 = 12\nArea2 = 10\nArea1 + Area2 = 22"),
        ("Find n.", "890", "n+10=900, so n=890 and check 900/900=1"),
        ("Amy gets 60% of 50. How many is that?", "30", "Amy answers 60% of them, so 30"),
        ("He eats 15 slices. How many are left?", "15", "15+15=30. After eating he has 30-15=15"),
        ("After 20 hours, how much more has Bo?", "20", "Bo has $230, Al $210, a gap of $20."),
        ("На сколько больше?", "7", "на 7 больше чем 12"),
        ("Find the mean of 2, 4, 5, 9, 0.", "4", "total 20, 20÷5=4"),
        ("A taxi is $3 plus $2 a mile. What do m miles cost?", "2m + 3", "m*2+3"),
        (SWEETS, "43", "48 sweets, he eats 5 so 43"),
        (SWEETS, "43", "43 out of 48 are left"),
        ("Solve 3x + 5 = 20.", "5", "3x=15, x=5, 3*5+5=20"),
    ],
)
def test_an_answer_may_come_before_its_reason(statement, key, solution):
    assert match(key, solution, statement) is Match.EQUAL


def test_a_question_that_turns_to_how_long_is_not_yes_or_no():
    statement = "If one can takes 2 hours, how long, in hours, will it take to fill 3 cans?"
    assert read("2*3=6", statement).answer.value.number == 6
