"""What a chat message is. Taking a solution for chatter would lose it, so doubt is `UNCLEAR`."""

import pytest

from benchmarks.intents.__main__ import FOLDER, measure
from evaluator.reading import Intent, intent
from evaluator.reading.intents import classify

PROBLEM = "There are 6 bags with 8 sweets in each. Tom eats 5. How many sweets are left?"
SOLUTIONS = [
    "43", "43?", "6x8=48-5=43", "i think its 43", "43 sweets", "forty three", "hi miss, I got 43",
    "Answer: 43 thanks", "sorry its late 48-5=43", "6*8-5", "you times 6 by 8 and take away 5",
    "x=43", "3/4", "ok 43", "48-5=43 is that right?", "Відповідь: 43", "у мене вийшло 43",
    "добрий день, 43 цукерки", "сорок три", "ответ 43", "получилось 43 вроде", "then 48-5=43",
    "а потім 48-5=43", "и ещё минус 5, будет 43", "=43", "so 43", "oops I meant 43",
]  # fmt: skip
QUESTIONS = [
    "when is it due?", "I don't get it", "can I have a hint", "what page is it on",
    "do we have to show working?", "how do you do number 3?", "???", "help",
    "does Tom eat 5 from each bag?", "is it due on the 5th?", "idk how to do this",
    "can we use a calculator", "what does each mean", "а коли здавати?", "я не зрозумів умову",
    "підкажіть будь ласка", "можна здати завтра?", "як це робити", "а треба писати розв'язок?",
    "а это на оценку?", "не понимаю как решать", "до скольки сдавать", "можно фото скинуть?",
    "а 2 задачу тоже надо делать?",
]  # fmt: skip
CHATTER = [
    "thanks", "ok", "👍", "lol", "hi everyone", "Good morning!", "thank you miss", "that was easy",
    "see you tomorrow", "hahahaha", "okkk", "brb", "thanks a lot", "I will send it in 5 minutes",
    "good luck guys", "one sec", "happy birthday Max!", "дякую!", "всім привіт", "ок, зроблю",
    "дякую, зрозуміла", "я захворів, здам завтра", "скину через 10 хвилин", "ахахахах", "добраніч",
    "спасибо большое", "всем пока", "щас решу", "ясно", "+", ")))", "пасиб", "я опоздаю на 5 минут",
    "спасибооо",
]  # fmt: skip
MIGHT_BE_SOLUTIONS = [
    "y is not the bigger one",
    "they are the same size", "it is easy to split equal piles",
    "We use one unit so we do not get the total wrong.",
    "is it 43?", "43 чи ні?", "not sure but maybe 43", "I don't understand but I got 43",
    "homework: 43", "дз 43", "you times the bags by the sweets", "triangle", "B",
    "треба помножити і відняти", "не знаю правильно ли, 43", "how I did it: 6 times 8 then take 5",
    "коли Том з'їв 5, стало 43", "when he eats 5 there are 43",
]  # fmt: skip


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        *((text, Intent.SOLUTION) for text in SOLUTIONS),
        *((text, Intent.QUESTION) for text in QUESTIONS),
        *((text, Intent.CHATTER) for text in CHATTER),
    ],
)
def test_a_message_is_told_for_what_it_is(text, expected):
    assert intent(text, PROBLEM) is expected


@pytest.mark.parametrize("text", MIGHT_BE_SOLUTIONS)
def test_what_might_be_a_solution_is_never_dropped(text):
    assert intent(text, PROBLEM) in (Intent.SOLUTION, Intent.UNCLEAR)


@pytest.mark.parametrize(
    ("text", "question"), [("no", "Is 91 prime?"), ("так", "Чи ділиться 91 на 7?")]
)
def test_yes_or_no_is_a_solution_only_where_it_was_asked_for(text, question):
    assert intent(text, question) is Intent.SOLUTION
    assert intent(text, PROBLEM) is Intent.CHATTER


BUS = "A bus has 52 seats and 14 windows. 4 are broken and 23 are taken. How many seats are free?"


@pytest.mark.parametrize(
    ("text", "rule"),
    [
        ("52 - 4 = 48. Do I need the windows?", "question_with_sums"),
        ("Should I take 215 from 48 x 6", "question_with_sums"),
        ("does the driver count as 1 passenger", "question"),
        ("no Ben, 52 - 4 = 48 is wrong", "sum_of_someone_else"),
        ("How many work? 52 - 4 = 48", "working"),
        ("can you check mine", "nudge"),
    ],
)
def test_the_rule_that_decided_is_named(text, rule):
    assert classify(text, BUS).rule == rule


def test_a_classmates_name_makes_talk_of_a_sum_but_a_name_in_the_problem_does_not():
    assert classify("ben its 48 - 5 = 43", PROBLEM).intent is Intent.SOLUTION
    assert classify("ben its 48 - 5 = 43", PROBLEM, ["Ben Okafor"]).intent is Intent.UNCLEAR
    assert classify("tom has 48 - 5 = 43", PROBLEM, ["Tom Hart"]).intent is Intent.SOLUTION


def test_no_message_of_the_tuning_batch_is_lost_and_hardly_any_is_marked_amiss():
    counts = measure(FOLDER / "tuning.yaml")
    assert counts[Intent.SOLUTION, Intent.CHATTER] == counts[Intent.QUESTION, Intent.CHATTER] == 0
    assert counts[Intent.QUESTION, Intent.SOLUTION] + counts[Intent.CHATTER, Intent.SOLUTION] <= 2
    assert counts[Intent.SOLUTION, Intent.UNCLEAR] * 20 <= counts[Intent.SOLUTION, Intent.SOLUTION]


@pytest.mark.parametrize("text", ["половина це поділити на 2", "so divide by 4", "умножить на 7"])
def test_a_number_to_multiply_or_divide_by_is_not_taken_for_the_answer(text):
    assert intent(text, PROBLEM) is Intent.UNCLEAR
