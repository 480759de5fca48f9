"""A label is kept only where the solution's number, words and quantities agree with its problem."""

import pytest

from importers import ChatImport, ImportOptions
from importers.threads.small_talk import without_small_talk
from importers.vocabulary import built_in
from tests.support.chats import KEY, import_script, telegram_export, whatsapp_export

JARS = "A crate holds 14 jars. How many jars are in 6 crates?"
TRAINS = "Two trains leave towns 360 km apart at 50 and 70 km/h. When do they meet?"
AGES = "Мати втричі старша за доньку, а через 12 років буде вдвічі старша. Скільки років доньці?"
TILES = "Чи можна замостити дошку 7 на 7 плитками доміно?"


def labels(folder, script, **options):
    rows, _ = import_script(folder, script, teachers=["Ms Holm"], **options)
    return [(row.problem.statement, row.result) for row in rows if row.solution]


@pytest.mark.parametrize("heading", ["3) ", "третя: ", "про доньку "])
def test_a_solution_goes_to_the_problem_that_it_names(tmp_path, heading):
    script = f"""
        Ms Holm: Третя, поки є час. {AGES}
        Ms Holm: І ще 4*, для охочих. {TILES}
        Гліб Сич: {heading}3х+7=2х+14, х=7
        Ms Holm >1: -
    """
    assert labels(tmp_path, script) == [(AGES, False)]


def test_time_alone_does_not_outweigh_a_number_that_no_problem_has(tmp_path):
    script = f"""
        Ms Holm: Задача 4. {TILES}
        Гліб Сич: 3) 3х+7=2х+14, х=7
        Ms Holm >1: -
    """
    assert labels(tmp_path, script) == [(TILES, None)]


def test_a_problem_may_be_named_by_its_story(tmp_path):
    script = f"""
        1 09:00 Ms Holm: Problem 1. {TRAINS}
        1 10:00 Ms Holm: Problem 2. {JARS}
        1 10:05 Tobias Wren: the trains one is 3 hours because 120 an hour
        1 10:06 Ms Holm >1: Correct
    """
    assert labels(tmp_path, script) in ([(TRAINS, True)], [(TRAINS, None)])


@pytest.mark.parametrize(
    ("work", "verdict", "result"),
    [
        ("14 * 6 = 84", "Correct", True),
        ("14 + 6 = 20", "Wrong", False),
        ("14 + 6 = 20", "Correct", None),
        ("14 * 6 = 84", "Wrong", None),
        ("14 * 5 = 80, 80 + 4 = 84", "Wrong", False),
    ],
)
def test_a_label_against_the_key_goes_to_the_teacher(tmp_path, work, verdict, result):
    script = f"""
        Ms Holm: Problem 1. {JARS}⏎Answer: 84
        Tobias Wren >1: {work}
        Ms Holm >1: {verdict}
    """
    assert labels(tmp_path, script) == [(JARS, result)]


def test_a_cross_on_the_answer_that_others_had_accepted_goes_to_the_teacher(tmp_path):
    script = f"""
        Ms Holm: Problem 1. {JARS}
        Tobias Wren >1: 14 * 6 = 84
        Ms Holm >1: Correct
        Ada Finch >3: 6 * 14 = 84
        Ms Holm >1: Wrong
    """
    assert labels(tmp_path, script) == [(JARS, True), (JARS, None)]


@pytest.mark.parametrize(
    "typed",
    [
        "Good morning 6C! Today's problem: {}",
        "Hi all, {} Good luck!",
        "Morning Year 9 ☀️\n{}",
        "Well done Bartholomew and Siobhan! Next: {}",
        "Добрий день, 7-Б! Задача на сьогодні: {}",
        "Всем привет! Ещё одна. {}\nУспехов!",
    ],
)
def test_greetings_are_no_part_of_a_statement(typed):
    assert without_small_talk(typed.format(JARS), built_in()).text == JARS


@pytest.mark.parametrize(
    "statement",
    [
        "Now Ann has twice as many sweets. How many are in 3 bags of 8?",
        "Class 6C has 28 pupils. How many pairs can they make?",
        "Right triangles are drawn. How long is the hypotenuse if the legs are 3 and 4?",
        "Morning trains leave often. How many leave in 3 hours, at 4 an hour?",
        "Перша труба наповнює басейн за 6 годин, друга за 3. За скільки обидві?",
        "How many jars are in 6 crates of 14? Give reasons.",
    ],
)
def test_a_story_keeps_its_own_sentences(statement):
    assert without_small_talk(statement, built_in()).text == statement


@pytest.mark.parametrize(
    "typed",
    [
        f"Well done Bartholomew and Siobhan! Next: {JARS}",
        f"Problem 1, from Bartholomew: {JARS}",
        f"Problem 1. {JARS} From Bartholomew and Siobhan",
        f"Problem 1. {JARS[:-1]}, from Bartholomew?",
    ],
)
def test_people_beside_a_problem_are_not_its_characters(tmp_path, typed):
    script = f"Ms Holm: {typed}\nTobias Wren >1: 14 * 6 = 84, from Bartholomew\nMs Holm >1: Correct"
    path = tmp_path / "result.json"
    path.write_bytes(telegram_export(script))
    with ChatImport([path], KEY, ImportOptions(teachers=["Ms Holm"])) as found:
        rows, messages = list(found.rows()), list(found.messages())
    assert [row.result for row in rows] == [True]
    assert "Bartholomew" not in f"{rows} {messages}"
    assert "Siobhan" not in f"{rows} {messages}"


def test_the_characters_that_stay_are_listed(tmp_path):
    script = "Ms Holm: Problem 1. A baker gives Siobhan 14 buns a day. How many in 6 days?"
    rows, report = import_script(tmp_path, script, teachers=["Ms Holm"])
    assert "Siobhan" in rows[0].problem.statement
    assert list(report.characters) == ["Siobhan"]
    assert "Siobhan" in report.lines()[-1]


LESSON = [
    f"1 09:00 Ms Holm: Problem 1. {JARS}",
    "1 09:02 Tobias Wren: 10 * 6 = 60, 4 * 6 = 24",
    "1 09:03 Tobias Wren: 60 + 24 = 84",
    "1 09:04 Ms Holm: Correct",
]


@pytest.mark.parametrize(
    ("first", "cut", "second"),
    [
        (telegram_export, 1, telegram_export),
        (telegram_export, 2, telegram_export),
        (telegram_export, 3, telegram_export),
        (whatsapp_export, 3, telegram_export),
        (telegram_export, 4, whatsapp_export),
    ],
)
def test_overlapping_exports_give_a_solution_once(tmp_path, first, cut, second):
    paths = [tmp_path / "early.txt", tmp_path / "late.txt"]
    paths[0].write_bytes(first("\n".join(LESSON[:cut])))
    paths[1].write_bytes(second("\n".join(LESSON)))
    for order in (paths, paths[::-1]):
        with ChatImport(order, KEY, ImportOptions(teachers=["Ms Holm"])) as found:
            rows = [(row.solution, row.result) for row in found.rows()]
        assert rows == [("10 * 6 = 60, 4 * 6 = 24\n60 + 24 = 84", True)]


def test_a_file_cut_off_before_the_teacher_is_called_that(tmp_path):
    path = tmp_path / "result.json"
    whole = telegram_export("Tobias Wren: hello\n" + "\n".join(LESSON))
    path.write_bytes(whole[: whole.index(b"Problem 1")])
    with pytest.raises(ValueError, match="breaks off") as raised:
        ChatImport([path], KEY, ImportOptions(teachers=["Ms Holm"])).__enter__()
    assert "Nobody" not in str(raised.value)


def test_a_query_counts_against_work_that_lacks_the_accepted_answer(tmp_path):
    script = f"""
        Ms Holm: Hello from me today 😎 Problem 1: {JARS}
        Tobias Wren >1: 14 * 6 = 84
        Ms Holm >1: Correct
        Ada Finch >3: 6 * 14 = 84
        Ms Holm >1: Correct
        Ben Ross >5: 14 + 6 = 20
        Ms Holm >1: That is one crate and a handful
    """
    assert labels(tmp_path, script) == [(JARS, True), (JARS, True), (JARS, False)]
