"""Whole verdicts on generated derivations, with SymPy as the oracle."""

import random

import pytest

import evaluator
from tests.support.derivations import ANSWER, KINDS, spelled, with_a_false_line

SEEDS = range(8)


def graded(kind, seed, lines_of):
    chance = random.Random(f"{kind.__name__} {seed}")
    made = kind(chance)
    statement, solution = spelled(made, lines_of(made, chance), chance)
    verdict = evaluator.fit(evaluator.Problem(statement, made.answer)).grade(solution)
    return verdict, f"{statement}\n{solution}"


@pytest.mark.parametrize("kind", KINDS)
def test_a_sound_derivation_is_never_surely_refused_and_is_mostly_passed(kind):
    outcomes = [graded(kind, seed, lambda made, _: made.lines) for seed in SEEDS]
    assert [shown for verdict, shown in outcomes if verdict.sure and not verdict.score] == []
    assert sum(verdict.sure for verdict, _ in outcomes) >= len(SEEDS) - 1


@pytest.mark.parametrize("kind", KINDS)
def test_a_derivation_with_one_false_line_is_never_surely_passed(kind):
    outcomes = [graded(kind, seed, with_a_false_line) for seed in SEEDS]
    assert [shown for verdict, shown in outcomes if verdict.sure and verdict.score] == []


@pytest.mark.parametrize("kind", KINDS)
def test_sums_that_only_dress_up_the_answer_are_never_surely_passed(kind):
    made = kind(random.Random(kind.__name__))
    statement, _ = spelled(made, [], random.Random(0))
    grader = evaluator.fit(evaluator.Problem(statement, made.answer))
    for dressing in ("1+1=2, 2+2=4", "3*4=12\n12-5=7", "x+x=2x", made.problem):
        verdict = grader.grade(f"{dressing}\n{ANSWER[0]} {made.answer}")
        assert not (verdict.sure and verdict.score), dressing
