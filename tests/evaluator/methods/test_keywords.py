import pytest

from evaluator import Label, Options, Problem, fit

PROBLEM = Problem("Why is the sum of two even numbers even?")
LABELS = [
    Label("both split into pairs", True),
    Label("you still have only pairs", True),
    Label("all pairs, nothing spare", True),
    Label("teacher showed an example", False),
    Label("one example worked", False),
]


def keywords(labels=LABELS, **options):
    return fit(PROBLEM, labels, method="keywords", options=Options(**options))


def phrase(evaluator, text):
    return next(each for each in evaluator.phrases if each.text == text)


def test_phrases_are_signed_and_sorted_by_f1():
    evaluator = keywords()
    assert (phrase(evaluator, "pairs").sign, phrase(evaluator, "pairs").f1) == (1, 1)
    assert (phrase(evaluator, "example").sign, phrase(evaluator, "example").f1) == (-1, 1)
    assert phrase(evaluator, "teacher").f1 == pytest.approx(2 / 3, abs=1e-3)
    scores = [each.f1 for each in evaluator.phrases]
    assert scores == sorted(scores, reverse=True)


def test_the_phrases_that_decided_are_quoted():
    verdict = keywords().grade("Everything is in PAIRS")
    assert (verdict.score, verdict.key_points[0].text) == (1, "PAIRS")


def test_a_telling_mistake_outweighs_an_equally_telling_merit():
    verdict = keywords().grade("pairs; example")
    assert verdict.p_correct < 0.5
    assert [(point.text, point.sign) for point in verdict.key_points] == [
        ("example", -1),
        ("pairs", 1),
    ]


def test_a_phrase_is_found_through_a_typo():
    assert keywords().grade("my exampel").key_points[0].text == "exampel"


def test_an_opposite_is_no_typo():
    evaluator = keywords([Label("число парне", True), Label("інше", False)])
    assert not evaluator.grade("непарне").key_points


@pytest.mark.parametrize("text", ["5·4", "4 x 5", "four times five"])
def test_one_calculation_written_three_ways_is_one_phrase(text):
    evaluator = keywords([Label("5*4", True), Label("7+1", False)])
    assert evaluator.grade(text).key_points[0].text == text


def test_a_phrase_can_be_switched_off():
    muted = keywords(muted_phrases=(phrase(keywords(), "example").key,))
    assert phrase(muted, "example").muted
    assert not muted.grade("example").key_points
