"""Logistic regressions with few features, each held to its natural sign and near a first guess."""

import json
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import expit

from benchmarks.prior.lessons import SHORT, WORKED
from benchmarks.prior.observing import Sample
from evaluator.evidence.finding import Case, Indicator

Array = NDArray[np.float64]

# Some faults are too rare in the data to be weighed from nothing. So each weight starts from a
# first guess at its size, in log-odds, and the data moves it from there.
_FAULTS = {
    Indicator.FALSE_STEP: 3.0,
    Indicator.MISLEADING_STEP: 3.0,
    Indicator.IRRELEVANT: 3.0,
    Indicator.KNOWN_MISTAKE: 0.7,
}
_ROUTE = {
    Indicator.DERIVED: 1.0,
    Indicator.UNTRACED: 1.5,
    Indicator.OFF_PATH: 1.0,
    Indicator.LEFT_OUT: 1.0,
    Indicator.SHORT_CUT: 5.0,
}
_PATH = {Indicator.ON_PATH: 2.0, Indicator.NO_PATH: 1.0}
_REASON = {
    Indicator.NUMBERS: 1.0,
    Indicator.OPERATION: 0.5,
    Indicator.METHOD: 1.0,
    Indicator.EXCUSE: 1.5,
    Indicator.NO_REASON: 1.5,
}
_WORDING = {
    Indicator.ON_TOPIC: 0.0,
    Indicator.REFERENCE_WORDS: 2.0,
    Indicator.REFERENCE_LIKENESS: 2.0,
    Indicator.REFERENCE_MEANING: 4.0,
    Indicator.NEGATION: 0.5,
}
# Meaning says much of what the words themselves do.
_BESIDE_MEANING = {Indicator.REFERENCE_WORDS: 0.5, Indicator.REFERENCE_LIKENESS: 1.5}
_KEY_NEARBY = {
    Indicator.KEY_MENTIONED: 1.0,
    Indicator.KEY_CONCLUDED: 2.0,
    Indicator.REJECTED_ANSWER: 1.0,
}
_FIRMNESS = {
    Indicator.MARKED_ANSWER: 1.5,
    Indicator.CALCULATED_ANSWER: 1.0,
    Indicator.KEY_CALCULATED: 1.0,
    Indicator.KEY_PASSED: 2.0,
    Indicator.DOUBTFUL_READING: 1.0,
    Indicator.THIN_KEY: 1.0,
    Indicator.FALSE_STEP: 1.0,
    Indicator.IRRELEVANT: 1.5,
    Indicator.KNOWN_MISTAKE: 1.0,
}
_GUESSES = {
    Case.RIGHT: _FAULTS | _ROUTE | _PATH | _REASON | {Indicator.UNCHALLENGED: 2.5},
    Case.CLAIM: _FAULTS | _PATH | _REASON | _WORDING,
    Case.WRONG: _KEY_NEARBY | _FIRMNESS,
    Case.MISSING: _FAULTS | _PATH | _REASON | _KEY_NEARBY | _WORDING,
    Case.UNKEYED: _FAULTS | _ROUTE | _PATH | {Indicator.REJECTED_ANSWER: 2.0},
    Case.OPEN: _FAULTS | _PATH | _REASON | _WORDING,
}
_TRUST_IN_GUESSES = 1.5
# Not fitted: a right answer with no working passes, barely, until the teacher shows otherwise
# or the statement asks for a reason.
_BARE = {"log_odds": 0.4, "weights": {"reason_asked": -1.2}, "means": {"reason_asked": 0}}
# How many solutions each suite counts for. The small ones are the most like a real class.
_SUITE_SIZES = {
    "word-problems": 600,
    "first-mistake": 600,
    "classroom": 400,
    "explanations": 1500,
    SHORT: 400,
    WORKED: 150,
}
# Real children's vague reasons are harder to tell from good ones than a model's imitations, so
# this share of the imitations' labels is taken to be the other way.
_DOUBT_IN_IMITATIONS = {True: 0.04, False: 0.2}


def fit_prior(seen: Sequence[Sample]) -> str:
    """The text of a prior's file."""
    plain = {
        case: _fit_case(seen, case, _without_meaning(guesses)) for case, guesses in _GUESSES.items()
    }
    document = {
        "plain": plain | {Case.BARE: _BARE},
        "with_embeddings": {
            case: _fit_case(seen, case, guesses | _BESIDE_MEANING)
            for case, guesses in _GUESSES.items()
            if Indicator.REFERENCE_MEANING in guesses
        },
    }
    return json.dumps(document, indent=1) + "\n"


def _without_meaning(guesses: Mapping[Indicator, float]) -> dict[Indicator, float]:
    return {f: guess for f, guess in guesses.items() if f is not Indicator.REFERENCE_MEANING}


def _target(sample: Sample) -> float:
    doubted = sample.suite == SHORT and sample.case in (Case.RIGHT, Case.CLAIM)
    if doubted and Indicator.MISLEADING_STEP not in sample.values:
        return abs(sample.correct - _DOUBT_IN_IMITATIONS[sample.correct])
    return sample.correct


def _fit_case(
    samples: Sequence[Sample], case: Case, guesses: Mapping[Indicator, float]
) -> dict[str, Any]:
    sizes = Counter(sample.suite for sample in samples)
    chosen = [sample for sample in samples if sample.case is case]
    counts = np.array([_SUITE_SIZES[each.suite] / sizes[each.suite] for each in chosen])
    target = np.array([_target(each) for each in chosen])
    table = np.array([[each.values.get(f, 0) for f in guesses] for each in chosen])
    means = np.average(table, axis=0, weights=counts)
    table = np.column_stack([np.ones(len(table)), table - means])
    start = np.array([0, *(feature.sign * guess for feature, guess in guesses.items())])
    trust = np.array([0, *[_TRUST_IN_GUESSES] * len(guesses)])

    def cost(weights: Array) -> tuple[float, Array]:
        log_odds, moved = table @ weights, weights - start
        loss = counts @ (np.logaddexp(0, log_odds) - target * log_odds) + trust @ moved**2 / 2
        return loss, table.T @ (counts * (expit(log_odds) - target)) + trust * moved

    bounds = [(None, None), *((0, None) if f.sign > 0 else (None, 0) for f in guesses)]
    fitted = minimize(cost, start, jac=True, bounds=bounds).x
    kept = np.abs(fitted[1:]) > 0.01
    titles = [feature.title for feature, keep in zip(guesses, kept, strict=True) if keep]
    return {
        "log_odds": round(float(fitted[0]), 3),
        "weights": _rounded(titles, fitted[1:][kept]),
        "means": _rounded(titles, means[kept]),
    }


def _rounded(names: Sequence[str], values: Iterable[float]) -> dict[str, float]:
    return {name: round(float(value), 3) for name, value in zip(names, values, strict=True)}
