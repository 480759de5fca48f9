import pytest

from evaluator import Options, Problem, fit
from evaluator.diagnosis.backsolve import needed_value, replay
from evaluator.diagnosis.regrouping import regroupings
from evaluator.diagnosis.suspects import suspects as suspects_in
from evaluator.methods.hybrid.study import Study

PENCILS = Problem(
    "A shop has 7 boxes of 12 pencils. It sells 30 pencils, and packs the rest in bags of 6. "
    "How many bags does it fill?",
    "9",
    "7 * 12 = 84 pencils. 84 - 30 = 54 are left. 54 / 6 = 9 bags.",
)
BOOK = Problem(
    "У книжці 90 сторінок. Оля читала 4 дні по 15 сторінок, а решту прочитала за 5 днів порівну. "
    "Скільки сторінок на день вона читала потім?",
    "6",
    "4 · 15 = 60. 90 - 60 = 30. 30 : 5 = 6.",
)


def suspects(problem, text):
    study = Study(problem, [], Options())
    found = suspects_in(study.read(text), study.casebook)
    return {text[slice(*each.link.span)]: each.clues for each in found}


def having(clue, text):
    return [step for step, clues in suspects(PENCILS, text).items() if clues.get(clue)]


@pytest.mark.parametrize(
    ("rest", "reached", "right", "expected"),
    [
        ("19 + 5 = 24, 24 * 3 = 72", 72, 267, 84),
        ("100 - 19 = 81", 81, 16, 84),
        ("19 + 1 = 20, 340 / 20 = 17", 17, 4, 84),
        ("19 * 2 = 38, 38 + 19 = 57", 57, 7.5, 2.5),
        ("19 * 0 = 0", 0, 9, None),
        ("8 * 5 = 40", 40, 9, None),
        ("", 19, 84, 84),
    ],
)
def test_working_backwards_finds_what_a_step_should_have_given(rest, reached, right, expected):
    later = Study(PENCILS, [], Options()).read(rest).links
    assert needed_value(19.0, later, reached, right) == expected


def test_a_step_too_many_is_told_from_the_steps_that_carry_it_on():
    text = "7 * 12 = 84, 84 - 30 = 54, 54 - 12 = 42, 42 / 6 = 7"
    assert having("superfluous", text) == ["54 - 12 = 42"]
    assert having("after_mended_by_one_change", text) == ["42 / 6 = 7"]


def test_the_wrong_given_in_the_right_place_is_noticed():
    text = "7 * 12 = 84, 84 - 12 = 72, 72 / 6 = 12"
    assert having("first_mended_by_another_number", text) == ["84 - 12 = 72"]


def test_the_sentence_that_claims_to_answer_the_question_is_noticed():
    text = "7 * 12 = 84 pencils. So it fills 84 - 6 = 78 bags. Answer: 78"
    assert having("answers_the_question", text) == ["84 - 6 = 78"]


def test_a_sentence_with_no_calculation_is_a_suspect():
    assert "12" in suspects(PENCILS, "There are 12 boxes. 12 * 12 = 144. Answer: 144")


def test_steps_long_after_the_way_was_lost_are_no_suspects():
    text = "7 + 12 = 19, 19 + 30 = 49, 49 + 6 = 55, 55 * 2 = 110, 110 + 1 = 111"
    assert list(suspects(PENCILS, text)) == ["7 + 12 = 19", "19 + 30 = 49", "49 + 6 = 55"]


@pytest.mark.parametrize(
    ("problem", "text", "step"),
    [
        (PENCILS, "7 * 12 = 84, 84 + 30 = 114, 114 / 6 = 19", "84 + 30 = 114"),
        (PENCILS, "7 * 12 = 78, 78 - 30 = 48, 48 / 6 = 8", "7 * 12 = 78"),
        (PENCILS, "7 * 12 = 84\n84 - 30 = 54\n54 - 12 = 42\n42 / 6 = 7", "54 - 12 = 42"),
        (PENCILS, "7 * 12 = 84\n84 - 30 = 54\n54 * 6 = 324\nAnswer: 324", "54 * 6 = 324"),
        (BOOK, "1) 4·15=60\n2) 90+60=150\n3) 150:5=30\nВідповідь: 30", "90+60=150"),
        (BOOK, "1) 90-15=75\n2) 75:5=15\nВідповідь: 15", "90-15=75"),
    ],
)
def test_the_first_wrong_step_of_a_short_solution_is_pointed_at(problem, text, step):
    assert text[slice(*fit(problem).grade(text).mistake)] == step


@pytest.mark.parametrize(
    "text",
    [
        "7 - 12 = -5, -5 + 5 = 0, 30 / 0 = 4. Answer: 4",
        "7 + 12 = 19, 39 - 19 = 20, 19 - 39 = -20, 60 / 20 = 3. Answer: 3",
        f"7 * {'9' * 320} = {'8' * 320}, {'8' * 320} - 30 = 5. Answer: 5",
    ],
)
def test_values_that_cannot_be_worked_backwards_still_get_a_mistake(text):
    assert fit(PENCILS).grade(text).mistake is not None


def test_regrouping_finds_the_other_way_round_and_no_other_operation():
    values = regroupings(Study(PENCILS, [], Options()).read("14 - 9 = 5, 5 * 36 = 180"))
    assert {14 * 36, 9 * 36, 5, 180} <= values
    assert not {14 + 9, 14 * 9, 36 - 9} & values


def test_a_replaced_value_is_carried_through_the_later_steps():
    links = Study(PENCILS, [], Options()).read("14 + 9 = 23, 23 * 36 = 828, 828 / 4 = 207").links
    assert replay(links[1:], 23, 5) == {23: 5, 828: 180, 207: 45}
