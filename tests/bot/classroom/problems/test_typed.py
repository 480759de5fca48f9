"""What teachers type. The examples are model-written and model-labelled."""

import contextlib
from datetime import UTC, datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.classroom.problems import drafts, understanding
from bot.classroom.problems.typed import fields, splitting
from bot.classroom.problems.typed.pieces import StyledText
from bot.classroom.refusal import Refusal

MONDAY_NOON = datetime(2026, 3, 2, 12, tzinfo=UTC).timestamp()
TASKS = ["What is 7 · 8?", "Calculate 7 · 8.", "Скільки буде 7 · 8?", "Вычислите 7 · 8."]


def read(text):
    draft = drafts.read(StyledText(text.replace("⏎", "\n")), MONDAY_NOON)
    return understanding.understand(draft, "UTC", MONDAY_NOON)


def clear_parts(text):
    found = read(text)
    assert not found.questions
    return [part for assignment in found.assignments for part in assignment.parts]


def keyed(text):
    return [(part.letter, part.statement, part.answer) for part in clear_parts(text)]


@pytest.mark.parametrize(
    "key",
    [
        *["⏎Answer: 56", "⏎Answer - 56", "⏎Ans. 56", " (Answer: 56)", " The answer is 56"],
        *[" Answer: 56", "⏎answer 56", " ans=56", "⏎⏎ANSWER = 56.", "⏎Correct answer is 56"],
        *["⏎Answer⏎56", "⏎Answer → 56", "⏎**Answer:** 56", "⏎✅ Answer: 56", " [ans 56]"],
        *["⏎Key: 56", "⏎Відповідь. 56", "⏎відповідь 56", " (Відп. 56)", "⏎Відповідь — 56"],
        *["⏎Правильна відповідь 56", "⏎Вiдповiдь: 56", "⏎В-дь: 56", " Ответ. 56", "⏎отв 56"],
        *["⏎Ответ будет 56", "⏎Answer: 56⏎Thanks!"],
    ],
)
def test_the_usual_spellings_of_a_key_are_read(key):
    for task in TASKS:
        assert keyed(task + key) == [("", task, "56")]


@pytest.mark.parametrize(
    "tail",
    [
        *[" 56", "⏎56", " (56)", " [56]", "⏎= 56", " -> 56", "⏎✅ 56", "⏎A: 56", "⏎Anwser: 56"],
        *["⏎(should be 56)", "⏎They should get 56.", "⏎for the bot: 56", "⏎Answer -56"],
        *["⏎має вийти 56", "⏎Должно получиться 56", "⏎Otvet: 56", "⏎7*8=56", "⏎7*8=56⏎Answer: 56"],
        *["⏎It comes to 56 in the end⏎Answer: 56", "⏎Give your answer as a number: 56"],
    ],
)
def test_what_may_be_a_key_is_hidden_and_asked_about(tail):
    for task in TASKS:
        found = read(task + tail)
        assert found.questions
        assert found.assignments[0].parts[0].statement == task


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("Work out 3/4 + 1/8 = 7/8", "Work out 3/4 + 1/8"),
        ("Solve x+y=10, x-y=4⏎⏎x=7 y=3", "Solve x+y=10, x-y=4"),
        ("Make y the subject: x+y=10⏎y=10-x", "Make y the subject: x+y=10"),
        ("Factorise a²-b²⏎(a-b)(a+b)", "Factorise a²-b²"),
        ("Знайди суму кутів шестикутника (720°) 2 бали", "Знайди суму кутів шестикутника"),
        ("Сколько будет 120+40? Для проверки: 160.", "Сколько будет 120+40?"),
        ("Скільки коштують 3 кг?⏎1) 3*25=75 (грн)⏎2) 75+18=93 (грн)", "Скільки коштують 3 кг?"),
        ("Calculate 15% of 80, should be 12", "Calculate 15% of 80"),
        ("Вычисли 15% от 80 (получится 12)", "Вычисли 15% от 80"),
        ("Find x: 3x=12 so x=4", "Find x: 3x=12"),
        ("Find the area. Answer in cm²: 24", "Find the area."),
        ("Ребята, дз до понедельника: решить 2^x = 64. (ответ 6)", "решить 2^x = 64."),
        ("Діти, на завтра! 3/5 від 120⏎в-дь 72", "3/5 від 120"),
        ("Знайдіть похідну f(x)=x³-2x⏎f'(x)=3x²-2", "Знайдіть похідну f(x)=x³-2x"),
        ("Задача на завтра. Найдите 2+2.⏎Ответ: 4", "Найдите 2+2."),
        ("What day follows Monday answer: Tuesday", "What day follows Monday"),
        ("Calculate 15 + 28 answer 43", "Calculate 15 + 28"),
        ("Simplify 2x+3x = 5x", "Simplify 2x+3x"),
        ("Solve 2x+3=7, x=2", "Solve 2x+3=7"),
        ("Solve 2x+3=7 -> x=2", "Solve 2x+3=7"),
        ("Розв’яжи рівняння: 2х+3=7⏎х=2", "Розв’яжи рівняння: 2х+3=7"),
        ("Solve 2x+3=7⏎2x=4⏎x=2⏎Answer: 2", "Solve 2x+3=7"),
        ("Write 4:6 in its simplest form - 2:3", "Write 4:6 in its simplest form"),
        ("Is 91 prime?⏎no", "Is 91 prime?"),
        ("Which is prime?⏎a) 4⏎b) 7 ✅", "Which is prime?\na) 4\nb) 7"),
        (
            "Ann won 4 games. How many points has she?⏎12 points",
            "Ann won 4 games. How many points has she?",
        ),
        ("What is 2+2? Reply by Thursday.⏎Answer: 4", "What is 2+2?"),
        ("What is 2+2? Try using your fingers.⏎Answer: 4", "What is 2+2?"),
    ],
)
def test_what_is_tacked_on_to_a_task_is_hidden_and_asked_about(text, shown):
    found = read(text)
    assert found.questions
    assert found.assignments[0].parts[0].statement == shown


@pytest.mark.parametrize(
    "statement",
    [
        "I think of a number, double it and add 5. The answer is 17. What is my number?",
        "Tom's answer is 36. He is wrong. What is 6×7?",
        "Find the area of a circle of radius 3. Give your answer to 2 d.p.",
        "Знайдіть площу круга радіуса 3. Відповідь округліть до сотих.",
        "Найдите 15% от 80. Ответ дайте в кг.",
        "Working together, two pumps fill a tank in 4 h. One takes 6 h. How long does the other?",
        "Solution A has 20% salt. Solution B has 50%. How much salt is in 100 g of each?",
        "Marks: 3, 5, 7, 9\nFind the mean.",
        "Вклад 100 ₽.\nСрок: 3 года\nСколько выйдет?",
        "The train is due at 14:30. It is 25 minutes late. When does it arrive?",
        "Solve the equation.\nx+2=4",
        "Solve the system:\nx+y=5\nx-y=1",
        "Evaluate 3a+b when a = 2, b = 5",
        "Find the limit of sin x / x as x → 0",
        "Find the distance between A (1, 2) and B (4, 6)",
        "Find the area of a circle with r=2. Take π = 3.14.",
        "Дано: трикутник АВС, АВ=5, ВС=12, кут В=90°\nЗнайти: АС",
        "Solve 2x = 8",
        "Find the largest sum of those 15 answers.",
        "Ann gave 15 answers. 3 were wrong. How many were right?",
        "The equation x² = a has 2 solutions. Find the least whole a.",
        "Рівняння має 2 розв'язки. Знайдіть їх суму.",
        "Tom got 5 points. Ann got 2 points. Who won?",
        "Prove that 3 + 7 + … + (4n−1) = n(2n+1) for every positive integer n.",
        "Tom does his homework on Monday for 20 minutes. How many seconds is that?",
        "Find a number such that if you add 5 you get 12",
        "Fill in: 5 + ? = 12",
        "Prove that 1+2+3 = 6",
        "Expand:\n(x + a) (x + b)",
        "Simplify:\nsin (a) cos (b) + f(a)",
        "Which is prime?\na) 4\nb) 7",
    ],
)
def test_a_plain_statement_is_left_whole_with_or_without_a_key(statement):
    assert keyed(statement) == [("", statement, None)]
    assert keyed(f"{statement}⏎Answer: b") == [("", statement, "b")]


@pytest.mark.parametrize(
    "after",
    [
        *["⏎Бали: 2", "⏎Hint: subtract 1", "⏎Deadline Friday 18:00", "⏎Working: 8-1", "⏎2 marks"],
        *[". Due tomorrow 9am", " Hint: 8-1 Points: 2", ", worth 2 points", " (2 бали)"],
        *["⏎Термін п'ятниця 18:00", "⏎Подсказка - вычти 1", "⏎Topic: equations 2", "⏎Good luck!"],
    ],
)
def test_the_key_stays_whatever_follows_it(after):
    [part] = clear_parts(f"Solve x+1=8⏎Answer: 7{after}")
    assert part.answer == "7"


@pytest.mark.parametrize("key", ["2 solutions.", "14 points", "3 answers", "5 hints"])
def test_a_heading_word_may_be_the_keys_unit(key):
    assert keyed(f"How many?⏎Answer: {key}") == [("", "How many?", key)]


@pytest.mark.parametrize("after", ["8-1=7", "9", "Friday", "Answer: 9", "Points: 0", "Wrong: 9"])
def test_an_unclear_line_after_the_key_is_asked_about(after):
    found = read(f"Solve x+1=8⏎Answer: 7⏎{after}")
    assert (len(found.questions), found.assignments[0].parts[0].answer) == (1, "7")


@pytest.mark.parametrize(
    "text",
    [
        "Find:⏎a) 2+3⏎b) 4*5⏎Answer: a) 5 b) 20",
        "Find: a) 2+3; b) 4*5⏎Answers: a) 5; b) 20",
        "Find:⏎(a) 2+3⏎(b) 4*5⏎Answer:⏎(a) 5⏎(b) 20",
        "Find:⏎A) 2+3⏎B) 4*5⏎Answer: b) 20, a) 5",
        "Find:⏎a) 2+3⏎Answer: 5⏎b) 4*5⏎Answer: 20",
        "Find:⏎a) 2+3⏎Answer a): 5⏎b) 4*5⏎Answer b): 20",
        "Find:⏎a) 2+3⏎b) 4*5⏎Answer to part a: 5⏎Answer (b): 20",
        "Find:⏎a) 2+3⏎b) 4*5⏎Answer: a) 5⏎b) 20⏎Deadline: Friday",
        "Find:⏎1) 2+3⏎2) 4*5⏎Answer: 1) 5 2) 20",
        "Find:⏎1. 2+3⏎2. 4*5⏎Answers: 1. 5; 2. 20",
        "Find:⏎a. 2+3⏎b. 4*5⏎Answer: a. 5 b. 20",
        "Find: (i) 2+3 (ii) 4*5⏎Answers: (i) 5 (ii) 20",
        "Find:⏎a) 2+3⏎b) 4*5⏎Answers:⏎a - 5⏎b - 20",
        "Find:⏎a) 2+3⏎b) 4*5⏎Answer: 1) 5 2) 20",
        "Find:⏎a) 2+3 Ans: 5⏎b) 4*5 Ans: 20",
    ],
)
def test_parts_however_they_are_typed(text):
    assert keyed(text) == [("a", "Find:\na) 2+3", "5"), ("b", "Find:\nb) 4*5", "20")]


@pytest.mark.parametrize(
    "text",
    [
        "Find:⏎a) 2+3⏎b) 4*5⏎Answer: 5; 20",
        "Find:⏎a) 2+3⏎b) 4*5⏎Answer: 5",
        "Find:⏎a) 2+3⏎b) 4*5⏎Answer: a) 5 b) 20 c) 7",
        "Find:⏎a) 2+3⏎Answer: a) 5⏎b) 20",
        "Find:⏎a) 2+3? (5)⏎b) 4*5? (20)",
        "Find:⏎a) 2+3⏎b) 4*5⏎a) 5 b) 20",
    ],
)
def test_a_key_that_does_not_fit_the_parts_is_asked_about(text):
    found = read(text)
    assert found.questions
    assert not any("20" in part.statement for part in found.assignments[0].parts)


def test_cyrillic_parts_with_a_latin_a_and_their_own_solutions():
    text = "Обчисліть:⏎a) 2+3⏎б) (4+1)·4⏎Відповідь: а) 5; б) 20⏎Розв’язання: б) 5·4"
    found = [(p.letter, p.answer, p.reference) for p in clear_parts(text)]
    assert found == [("а", "5", None), ("б", "20", "5·4")]


def test_a_part_may_have_no_answer():
    text = "Let n be odd.⏎a) What is n mod 2?⏎b) Prove that n² is odd.⏎Answer: a) 1"
    assert [(p.letter, p.answer) for p in clear_parts(text)] == [("a", "1"), ("b", None)]


@pytest.mark.parametrize(
    "text",
    [
        "Which is prime?⏎a) 4⏎b) 7⏎Answer: b) 7",
        "Which is prime?⏎a) 4⏎b) 7⏎c) 5⏎Answer: b) and c)",
        "What is 2^5?⏎1) 10⏎2) 25⏎3) 32⏎Answer: 3",
        "Find a number such that:⏎1) its digits add up to 9⏎2) it is even⏎Answer: 90",
        "Скільки всього?⏎Розв'язання:⏎1) 48-29=19⏎2) 48+19=67⏎Відповідь: 67",
    ],
)
def test_options_conditions_and_steps_are_no_parts(text):
    [part] = clear_parts(text)
    assert part.letter == ""


@pytest.mark.parametrize(
    ("points", "each"),
    [("Points: 4", [2, 2]), ("Points: 3 each", [3, 3]), ("Бали: a) 1 b) 2", [1, 2])],
)
def test_parts_share_the_points(points, each):
    assert [p.points for p in clear_parts(f"Find:⏎a) 2+3⏎b) 4*5⏎{points}")] == each


def test_hints_wrong_answers_and_a_rubric():
    [part] = clear_parts(
        "Find 15% of 80.⏎Answer: 12⏎Wrong: 68 - That is what is left⏎If 1200: divide by 100⏎"
        "Hints:⏎1. Find 10% first⏎2. Then 5%⏎Rubric:⏎- finds 10% - 1⏎- correct answer (2)"
    )
    assert [(w.answer, w.message) for w in part.wrong_answers] == [
        ("68", "That is what is left"),
        ("1200", "divide by 100"),
    ]
    assert part.hints == ("Find 10% first", "Then 5%")
    assert [(i.text, i.points) for i in part.rubric] == [("finds 10%", 1), ("correct answer", 2)]
    assert (part.statement, part.answer, part.points) == ("Find 15% of 80.", "12", 3)


@pytest.mark.parametrize(
    "text",
    [
        "an example - 1\nx = 2 is rejected - 2",
        "an example (1); x = 2 is rejected (2 points)",
        "1) an example\n2) x = 2 is rejected: 2 бали",
        "1 point for an example\n2 points: x = 2 is rejected",
    ],
)
def test_a_rubrics_items(text):
    found = [(item.text, item.points) for item in fields.rubric_items(text)]
    assert found == [("an example", 1), ("x = 2 is rejected", 2)]


def test_leading_numbers_are_points_unless_they_count_up():
    assert [item.points for item in fields.rubric_items("2 an example\n1 a bound")] == [2, 1]
    assert [item.points for item in fields.rubric_items("1 an example\n2 a bound")] == [1, 1]


def test_a_text_of_too_many_lines_is_refused():
    with pytest.raises(Refusal, match="problem-too-dense"):
        read("Find 2+2." + "\na" * splitting.MOST_LINES)


@pytest.mark.parametrize(
    ("text", "title"),
    [
        ("Sums⏎1. Find 2+3.⏎Answer: 5⏎2. Find 4*5.⏎Answer: 20⏎Deadline: Friday", "Sums"),
        ("Homework, due Friday⏎1) Find 2+3.⏎2) Find 4*5.⏎Answers:⏎1) 5⏎2) 20", "Homework"),
        ("ДЗ на п'ятницю⏎№245. Find 2+3. (Відп. 5)⏎№247. Find 4*5.⏎Відповідь: 20", "ДЗ"),
        ("Due: Friday⏎Problem 1: Find 2+3.⏎Problem 2: Find 4*5.⏎Answers: 1. 5 2. 20", ""),
        (
            "HW⏎1) Find 2+3.⏎Solution:⏎1) 2+2=4⏎2) 4+1=5⏎Answer: 5⏎2) Find 4*5.⏎Ans 20⏎Due Friday",
            "HW",
        ),
    ],
)
def test_a_homework_however_it_is_typed(text, title):
    assert keyed(text) == [("", "Find 2+3.", "5"), ("", "Find 4*5.", "20")]
    found = read(text)
    assert (found.title, f"{datetime.fromtimestamp(found.deadline, UTC):%a}") == (title, "Fri")


BITS = [
    *["Answer", "Hint", "Solution", "Due", "Points", "Rubric", "Wrong", "Відповідь", "Homework"],
    *["Find", "Friday", "a)", "b)", "1.", "2.", "1)", "2)", "(", ")", "[", "?", ":", "-", "=", "."],
    *["5", "x", "2 marks", "✅", " ", " ", " ", "\n", "\n"],
]


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(BITS), max_size=25).map("".join))
def test_every_character_is_in_one_piece_and_nothing_crashes(text):
    pieces = splitting.split(StyledText(text))
    assert "".join("".join(piece.typed.text for piece in pieces).split()) == "".join(text.split())
    with contextlib.suppress(Refusal):
        read(text)


@pytest.mark.parametrize("line", ["О: 56", "A: 56", "Key: 56", "Result: 56", "for the bot: 56"])
@pytest.mark.parametrize("field", ["Hint: count in sevens", "Wrong answer: 15 - you added"])
def test_a_loosely_headed_key_never_joins_what_pupils_will_read(field, line):
    found = read(f"{TASKS[0]}⏎{field}⏎{line}")
    [part] = found.assignments[0].parts
    assert "56" not in f"{part.statement} {part.hints} {part.wrong_answers}"
    assert found.questions or part.answer == "56"


def test_points_and_a_deadline_may_follow_the_key_in_one_sentence():
    [part] = clear_parts(f"{TASKS[0]}⏎Answer: 56. Worth 2 points, due Friday")
    assert (part.answer, part.points) == ("56", 2)
