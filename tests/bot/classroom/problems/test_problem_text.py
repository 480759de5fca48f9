import pytest

from bot.classroom.problems import problem_text


def parts(text):
    read = problem_text.read(text).parts
    return [(letter, task.statement, task.answer, task.reference) for letter, task in read]


@pytest.mark.parametrize(
    "text",
    [
        "Find:\na) 2+3\nb) 4*5\nAnswer: a) 5 b) 20",
        "Find: a) 2+3; b) 4*5\nAnswers: a) 5; b) 20",
        "Find:\n(a) 2+3\n(b) 4*5\nAnswer:\n(a) 5\n(b) 20",
        "Find:\nA) 2+3\nB) 4*5\nAnswer: b) 20, a) 5",
        "Find:\na) 2+3\nAnswer: 5\nb) 4*5\nAnswer: 20",
        "Find:\na) 2+3\nAnswer a): 5\nb) 4*5\nAnswer b): 20",
        "Find:\na) 2+3\nb) 4*5\nAnswer to part a: 5\nAnswer (b): 20",
        "Find:\na) 2+3\nb) 4*5\nAnswer: a) 5\nb) 20\nDeadline: Friday",
    ],
)
def test_parts_however_they_are_typed(text):
    assert parts(text) == [("a", "Find:\na) 2+3", "5", None), ("b", "Find:\nb) 4*5", "20", None)]


def test_cyrillic_parts_with_a_latin_a_and_their_own_solutions():
    text = "Обчисліть:\na) 2+3\nб) (4+1)·4\nВідповідь: а) 5; б) 20\nРозв’язання: б) 5·4"
    assert parts(text) == [
        ("а", "Обчисліть:\nа) 2+3", "5", None),
        ("б", "Обчисліть:\nб) (4+1)·4", "20", "5·4"),
    ]


def test_a_part_may_have_no_answer():
    text = "Let n be odd.\na) What is n mod 2?\nb) Prove that n² is odd.\nAnswer: a) 1"
    assert [(letter, answer) for letter, _, answer, _ in parts(text)] == [("a", "1"), ("b", None)]


@pytest.mark.parametrize(
    "text",
    [
        "Which is prime?\na) 4\nb) 7\nAnswer: b",
        "Which is prime?\na) 4\nb) 7\nAnswer: b) 7",
        "Which is prime?\na) 4\nb) 7\nc) 5\nAnswer: b) and c)",
        "Which is prime?\na) 4\nb) 7",
        "Expand:\n(x + a) (x + b)",
        "Simplify:\nsin (a) cos (b) + f(a)",
        "Find:\na) 2+3\nAnswer: a) 5\nb) 20",
    ],
)
def test_options_and_brackets_are_no_parts(text):
    [(letter, statement, _, _)] = parts(text)
    assert (letter, statement) == ("", text.partition("\nAnswer")[0])


@pytest.mark.parametrize(
    ("text", "statement", "due"),
    [
        ("Вклад 100 ₽.\nСрок: 3 года\nСколько выйдет?", None, None),
        (
            "Скільки буде 2+2?\nТермін: завтра 18:00\nВідповідь: 4",
            "Скільки буде 2+2?",
            "завтра 18:00",
        ),
        ("Due: Friday\nWhat is 2+2?", "What is 2+2?", "Friday"),
    ],
)
def test_a_deadline_line(text, statement, due):
    read = problem_text.read(text)
    assert (read.parts[0][1].statement, read.due) == (statement or text, due)
