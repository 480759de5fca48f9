"""A right answer is judged by what stands behind it, and never by how long that is."""

import pytest

from evaluator import Kind, Label, Problem, fit

ROLLS = Problem("A baker made 48 rolls and 15 pies. She sold 29 rolls. How many are left?", "19")
CRATES = Problem(
    "A van holds 14 crates of 36 bottles. 9 crates are dropped off. How many bottles remain?",
    "180",
    "14 - 9 = 5 crates remain, and 5 * 36 = 180 bottles.",
)


def test_more_words_around_complete_working_change_nothing():
    evaluator = fit(ROLLS)
    terse = evaluator.grade("48-29=19")
    wordy = evaluator.grade("First I read it twice.\n\n**Working:** 48 - 29 = 19\n\nAnswer: 19")
    assert (terse.score, terse.sure) == (1, True)
    assert wordy.p_correct == pytest.approx(terse.p_correct)


def test_rejected_short_excuses_are_not_held_against_short_working():
    labels = [Label(text, False) for text in ("19 i guessed", "19 no idea why")]
    labels += [Label("she had 48 and sold 29 of them, and 48 - 29 = 19 rolls are left", True)]
    assert fit(ROLLS, labels).grade("48-29=19").p_correct > 0.9


@pytest.mark.parametrize(
    ("text", "excuse"),
    [("19 i guessed", "guessed"), ("19 бо так виходить", "так виходить"), ("19, наугад", "наугад")],
)
def test_an_excuse_is_named_and_goes_to_the_teacher(text, excuse):
    verdict = fit(ROLLS).grade(text)
    assert not verdict.sure
    assert (excuse, -1) in [(point.text, point.sign) for point in verdict.key_points]


@pytest.mark.parametrize(
    "text", ["14*36=504, 9*36=324, 504-324=180", "(14-9)*36=180", "36*5=180 as 5 crates are left"]
)
def test_any_way_from_the_needed_givens_is_accepted(text):
    verdict = fit(CRATES).grade(text)
    assert (verdict.score, verdict.sure) == (1, True)
    assert Kind.WRONG_STEP not in [point.kind for point in verdict.key_points]


@pytest.mark.parametrize("text", ["9 * 20 = 180", "100 + 80 = 180"])
def test_true_sums_that_skip_the_givens_do_not_earn_the_answer(text):
    assert fit(CRATES).grade(text).score == 0


def test_the_calculation_outweighs_a_sentence_that_repeats_its_result():
    points = fit(ROLLS).grade("48 - 29 = 19, so 19 rolls are left").key_points
    assert [point.kind for point in points] == [Kind.RIGHT_STEP, Kind.RIGHT_ANSWER]


@pytest.mark.parametrize(
    "statement",
    [
        "Prove that the sum of two odd numbers is even.",
        "Why is the sum of two odd numbers even? Explain.",
        "Доведіть, що сума двох непарних чисел парна.",
    ],
)
@pytest.mark.parametrize(
    "text", ["Each has one left over, and those two make a pair.", "2a+1 + 2b+1 = 2a+2b+2"]
)
def test_the_end_of_a_proof_is_no_key_to_be_sure_by(statement, text):
    problem = Problem(statement, reference="(2a+1) + (2b+1) = 2(a+b+1)")
    assert not fit(problem).grade(text).sure


def test_a_right_number_does_not_settle_a_problem_that_wants_its_proof():
    problem = Problem("Find the least multiple of 12 and 15, and prove that it is least.", "60")
    assert not fit(problem).grade("12 * 5 = 60").sure
