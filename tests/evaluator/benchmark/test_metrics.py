import random

import pytest
from sklearn.metrics import brier_score_loss, f1_score

from evaluator import KeyPoint, Kind, Problem, Verdict
from evaluator.benchmark.metrics import Figure, resample, verdict_tally
from evaluator.rows import Row


def graded(result, verdict, problem="a", **extra):
    return problem, verdict_tally(Row(Problem(""), "2+2=5\nso 5", result, extra=extra), verdict)


def figures(tallies):
    return {name: Figure.of(samples) for name, samples in resample(tallies, seed=0).items()}


def test_figures_agree_with_scikit_learn():
    chance = random.Random(1)
    ps = [chance.random() for _ in range(200)]
    truth = [chance.random() < p**2 for p in ps]
    found = figures(
        [graded(t, Verdict(round(p), p, False)) for t, p in zip(truth, ps, strict=True)]
    )
    f1 = f1_score(truth, [p > 0.5 for p in ps], average="macro")
    assert found["macro_f1"].value == pytest.approx(f1, abs=1e-4)
    assert found["brier"].value == pytest.approx(brier_score_loss(truth, ps), abs=1e-4)
    assert {"sure_accuracy", "mistake_f1", "taps_per_100"}.isdisjoint(found)


def test_over_and_under_confidence_do_not_cancel():
    tallies = [
        graded(i < 5, Verdict(int(p > 0.5), p, False)) for p in (0.1, 0.9) for i in range(10)
    ]
    assert figures(tallies)["calibration_error"].value == 0.4


def test_a_key_point_explains_only_if_it_quotes_its_span():
    quotes = [(KeyPoint((0, 3), text, 1, 1, Kind.KEY_PHRASE),) for text in ("2+2", "2+3")]
    tallies = [graded(True, Verdict(1, 1, True, points)) for points in (*quotes, (), ())]
    assert figures(tallies)["sure_explained"].value == 0.25


@pytest.mark.parametrize("marked", [[0, 5], "[0, 5]"])
def test_a_mistake_is_found_only_inside_the_marked_step(marked):
    spans = [(0, 6), (2, 5), (0, 9), None]
    tallies = [graded(False, Verdict(0, 0, True, mistake=span), mistake=marked) for span in spans]
    found = figures([*tallies, graded(True, Verdict(1, 1, True))])
    assert (found["mistake_found"].value, found["mistake_f1"].value) == (0.5, 0.6667)


def test_whole_problems_are_resampled():
    def width(problem_of):
        tallies = [graded(i < 200, Verdict(1, 1, True), problem_of(i)) for i in range(400)]
        accuracy = figures(tallies)["accuracy"]
        return accuracy.high - accuracy.low

    binomial = pytest.approx(2 * 1.96 * (0.25 / 400) ** 0.5, abs=0.01)
    assert width(str) == binomial
    assert width(lambda i: "only one") == binomial
    assert width(lambda i: str(i // 40)) > 0.5
