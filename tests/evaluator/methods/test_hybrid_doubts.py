"""Where a verdict could rest on a misreading or a trick, the teacher is asked."""

import pytest

from evaluator import Kind, Label, Problem, fit
from evaluator.derivation import derive, setting_of
from evaluator.evidence.finding import Indicator
from evaluator.evidence.reasons import reason_findings

STORY = "Tom has 221 seashells and 35 starfish. He gives away 101. How many seashells are left?"
SHELLS = Problem(STORY, "120")
PENCILS = Problem("3 pencils cost 45p. How much do 12 pencils cost? Explain.", "180p")
EQUATION = Problem("If 3y = 27, what is y? Explain.", "9")


@pytest.mark.parametrize(
    ("problem", "text"),
    [
        (PENCILS, "15p each so 10 is 150 and 2 is 30 add them 180"),
        (Problem("Find A if A/8 = 15/20.", "6"), "15/20=3/4 3/4=6/8"),
        (Problem("Is 51 a prime number?", "no"), "you can divide it by 3 so its not"),
        (SHELLS, "I have 2 questions"),
        (SHELLS, "перепишу через 10 хвилин"),
        (SHELLS, "It can't be 130"),
        (SHELLS, "more than 120"),
        (SHELLS, "120*1=120"),
        (SHELLS, "221-221+120=120"),
        (SHELLS, "60+60=120"),
        (EQUATION, "9 because y is 9"),
    ],
)
def test_the_teacher_is_asked(problem, text):
    assert not fit(problem).grade(text).sure


@pytest.mark.parametrize(
    ("problem", "text", "score"),
    [
        (PENCILS, "540 because you times 45 by 12", 0),
        (SHELLS, "221-101=120, 120+35=155", 0),
        (SHELLS, "he has 130 seashells", 0),
        (SHELLS, "221-101=120", 1),
        (Problem("Pens cost $7 each. What does 1 pen cost?", "7"), "7*1=7", 1),
    ],
)
def test_a_plain_case_is_still_settled(problem, text, score):
    verdict = fit(problem).grade(text)
    assert (verdict.score, verdict.sure) == (score, True)


@pytest.mark.parametrize(
    ("problem", "text"),
    [
        (EQUATION, "3 x 9 = 27"),
        (Problem("Each exterior angle is 40°. How many sides are there?", "9"), "9 x 40 = 360"),
    ],
)
def test_working_back_from_the_answer_is_not_failed_outright(problem, text):
    assert fit(problem).grade(text).p_correct > 0.25


def test_denying_the_key_earns_no_praise():
    verdict = fit(SHELLS).grade("The answer is not 120")
    assert Kind.RIGHT_ANSWER not in [point.kind for point in verdict.key_points]


def test_one_label_and_no_key_cannot_fail_sound_working():
    slip = Label("221+35-101=155", True)
    assert not fit(Problem(STORY), [slip]).grade("221-101=120").sure


def test_two_rejections_of_other_answers_end_that_doubt():
    labels = [Label("221-101=120", True), Label("221+101=322", False), Label("221-35=186", False)]
    assert not fit(Problem(STORY), labels[:2]).grade("221+35-101=155").sure
    verdict = fit(Problem(STORY), labels).grade("221+35-101=155")
    assert (verdict.score, verdict.sure) == (0, True)


def test_a_result_that_names_what_is_asked_is_finished():
    bus = "A bus has 42 seats. 17 are taken, 6 get on. The driver is 50. How many seats are free?"
    assert not fit(Problem(bus, "19")).grade("42-17+6=31 seats").unfinished


@pytest.mark.parametrize(
    ("text", "empty"),
    [
        ("2/3 because it is bigger", True),
        ("2/3 бо так", True),
        ("2/3 because 3/5 is 60%", False),
        ("2/3 because it is closer to a whole", False),
    ],
)
def test_a_reason_that_adds_nothing_is_noticed(text, empty):
    setting = setting_of("Which is bigger, 2/3 or 3/5?", "2/3")
    findings = reason_findings(derive(text, setting), setting.statement)
    assert (Indicator.NO_REASON in [finding.feature for finding in findings]) is empty


@pytest.mark.parametrize(
    ("key", "typed"),
    [("100", "1OO"), ("20", "2o"), ("3.5", "3-1/2"), ("-5", "5-"), ("1/3", "0.3\u0307")],
)
def test_an_answer_that_reads_two_ways_is_not_failed(key, typed):
    evaluator = fit(Problem("What is the number?", key))
    assert not evaluator.grade(f"Answer: {typed}").sure
    assert evaluator.grade("Answer: 7").sure
