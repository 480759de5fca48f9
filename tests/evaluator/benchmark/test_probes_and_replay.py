from dataclasses import replace

import pytest

from evaluator import Options, Problem, fit
from evaluator.benchmark.probes import faithfulness, invariance
from evaluator.benchmark.replay import lessons, replay
from evaluator.benchmark.rewrites import other_notation, other_order, other_spacing
from evaluator.rows import Row
from tests.support.toy_methods import toy_methods  # noqa: F401


@pytest.mark.parametrize(
    ("rewrite", "text", "expected"),
    [
        (other_notation, "6*4=24, 9 - 2 = 7", "6×4=24, 9 − 2 = 7"),
        (other_notation, "1) 8:2=4 (кг)", "1) 8÷2=4 (кг)"),
        (other_notation, "**5** at 1:30, pages 3-4, so 2/4 = 1/2 and 1/2 = 50%", None),
        (other_order, "1) 6+4=10, then 2.5 * 4 = 10", "1) 4+6=10, then 4 * 2.5 = 10"),
        (other_order, "120:5=24*3=72; 9-2+3=10; 2 x 3+4=10; 1,5+2=3,5; 8-5=3", None),
        (other_spacing, "so then 6+4=10, 2 * 3 = 6", "so  then 6 + 4 = 10, 2*3=6"),
        (other_spacing, "1 000, 1 1/2, -5", None),
    ],
)
def test_rewrites_keep_the_meaning(rewrite, text, expected):
    assert rewrite(text) == (expected or text)


@pytest.mark.parametrize(
    ("text", "sign", "faithful"), [("so 5", 1, True), ("so 5", -1, False), ("5 is 5", 1, False)]
)
def test_a_key_point_is_faithful_if_removing_it_moves_the_probability_back(text, sign, faithful):
    evaluator = fit(Problem("", "5"), method="contains")
    verdict = evaluator.grade(text)
    verdict = replace(verdict, key_points=(replace(verdict.key_points[0], sign=sign),))
    assert faithfulness(evaluator, text, verdict) == {"removals": 1, "faithful": faithful}


def test_invariance_catches_a_method_that_depends_on_spelling():
    evaluator = fit(Problem("", "=6"), method="contains")
    tally = invariance(evaluator, "2*3=6", evaluator.grade("2*3=6"))
    assert (tally["rewrites"], tally["held"], "held_spacing" in tally) == (3, 2, False)


def test_replay_learns_from_taps_and_never_from_sure_verdicts():
    arrivals = [("a", True), ("a", True), ("b", False), ("a", False), ("a", False)]
    lesson = [Row(Problem("", id="p"), text, result) for text, result in arrivals]
    outcomes = [list(tally)[-1] for tally in replay(lesson, "remembers", Options())]
    assert outcomes == ["taps", "right", "taps", "wrong", "wrong"]


def test_a_lesson_is_a_seeded_sample_of_one_problem():
    rows = [Row(Problem("", id=f"p{n % 2}"), str(n), True) for n in range(40)]
    first, second = lessons(rows, class_size=10, seed=0)
    assert (len(first), {row.problem.id for row in second}) == (10, {"p1"})
    assert [first, second] == lessons(rows, 10, seed=0) != lessons(rows, 10, seed=1)
