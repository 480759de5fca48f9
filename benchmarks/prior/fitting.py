"""Logistic regressions with few features, each held to its natural sign."""

import json
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np
from sklearn.linear_model import LogisticRegression

from benchmarks.prior.lessons import SHORT, Episode
from evaluator import Options
from evaluator.evidence.finding import Case, Feature
from evaluator.evidence.mistake import Suspect, suspects
from evaluator.methods.hybrid.study import Study

_WORKING = [
    Feature.DETAIL,
    Feature.FALSE_STEP,
    Feature.ON_PATH,
    Feature.KNOWN_MISTAKE,
    Feature.IRRELEVANT,
]
_ROUTE = [
    Feature.DERIVED,
    Feature.FOLLOWS,
    Feature.FALSE_ROUTE,
    Feature.UNTRACED,
    Feature.OFF_PATH,
    Feature.LEFT_OUT,
]
_WORDING = [
    Feature.LENGTH,
    Feature.ON_TOPIC,
    Feature.REFERENCE_WORDS,
    Feature.REFERENCE_LIKENESS,
    Feature.REFERENCE_MEANING,
    Feature.NEGATION,
]
_KEY_NEARBY = [Feature.KEY_MENTIONED, Feature.KEY_CONCLUDED, Feature.REJECTED_ANSWER]
_FIRMNESS = [
    Feature.MARKED_ANSWER,
    Feature.CALCULATED_ANSWER,
    Feature.DOUBTFUL_READING,
    Feature.THIN_KEY,
]
_FEATURES = {
    Case.RIGHT: [*_WORKING, *_ROUTE, Feature.LENGTH, Feature.REASON_ASKED],
    Case.CLAIM: [*_WORKING, *_WORDING],
    Case.WRONG: [*_KEY_NEARBY, *_FIRMNESS, Feature.FALSE_STEP, Feature.KNOWN_MISTAKE],
    Case.MISSING: [*_WORKING, *_KEY_NEARBY, Feature.LENGTH],
    Case.UNKEYED: [*_WORKING, *_ROUTE, Feature.REJECTED_ANSWER],
    Case.OPEN: [*_WORKING, *_WORDING],
}
_WORDED_CASES = (Case.CLAIM, Case.OPEN)
# Not fitted: a right answer with no working passes, barely, until the teacher shows otherwise.
_BARE = {"log_odds": 0.4, "weights": {}, "means": {}}
# How many solutions each suite counts for. The small ones are the most like a real class.
_SUITE_SIZES = {
    "word-problems": 600,
    "first-mistake": 600,
    "classroom": 400,
    "explanations": 1500,
    SHORT: 500,
}
# Real children's vague reasons are harder to tell from good ones than a model's imitations.
_DOUBT_IN_IMITATIONS = 0.04


class Sample(NamedTuple):
    suite: str
    problem: str
    case: Case
    values: dict[Feature, float]
    correct: bool


class Search(NamedTuple):
    """A wrong solution's suspects, and which of them lie in the step that people marked."""

    problem: str
    suspects: list[Suspect]
    guilty: list[bool]


@dataclass
class Observations:
    samples: list[Sample] = field(default_factory=list)
    searches: list[Search] = field(default_factory=list)


def observe(episodes: Iterable[Episode], embeddings: str) -> Observations:
    seen = Observations()
    for episode in episodes:
        problem = episode.problem
        worded = problem.reference and episode.suite in ("explanations", "classroom")
        study = Study(problem, episode.labels, Options(embeddings=embeddings if worded else None))
        for row in episode.tests:
            work = study.read(row.solution or "")
            evidence = study.examine(work)
            case = evidence.standing.case
            values = {finding.feature: finding.value for finding in evidence.findings}
            seen.samples.append(Sample(episode.suite, problem.id, case, values, bool(row.result)))
            if (marked := row.extra.get("mistake")) and case is Case.WRONG:
                found = suspects(work, study.quantities)
                guilty = [marked[0] <= each.span[0] < marked[1] for each in found]
                seen.searches.append(Search(problem.id, found, guilty))
    return seen


def fit_prior(seen: Observations) -> str:
    """The text of a prior's file."""
    plain = {
        case: _fit_case(seen.samples, case, [f for f in used if f != Feature.REFERENCE_MEANING])
        for case, used in _FEATURES.items()
    }
    document = {
        "plain": plain | {Case.BARE: _BARE},
        "with_embeddings": {
            case: _fit_case(seen.samples, case, _FEATURES[case]) for case in _WORDED_CASES
        },
        "mistake": _fit_mistake(seen.searches),
    }
    return json.dumps(document, indent=1) + "\n"


def _fit_case(samples: Sequence[Sample], case: Case, features: list[Feature]) -> dict[str, Any]:
    sizes = Counter(sample.suite for sample in samples)
    chosen = [sample for sample in samples if sample.case is case]
    weight = np.array([_SUITE_SIZES[each.suite] / sizes[each.suite] for each in chosen])
    doubted = case in (Case.RIGHT, Case.CLAIM)
    doubt = np.array([_DOUBT_IN_IMITATIONS * (doubted and e.suite == SHORT) for e in chosen])
    target = np.abs(np.array([each.correct for each in chosen]) - doubt)
    while True:
        table = np.array([[each.values.get(f, 0) for f in features] for each in chosen])
        # Each row stands once as correct and once as wrong, weighted by how far it is either.
        model = LogisticRegression(C=2, max_iter=1000).fit(
            np.vstack([table, table]),
            np.repeat([1, 0], len(chosen)),
            sample_weight=np.concatenate([weight * target, weight * (1 - target)]),
        )
        agreement = model.coef_[0] * [feature.sign for feature in features]
        if agreement.min() > 0.01 or len(features) == 1:
            break
        features = [f for index, f in enumerate(features) if index != agreement.argmin()]
    means = np.average(table, axis=0, weights=weight)
    titles = [feature.title for feature in features]
    return {
        "log_odds": round(float(model.decision_function([means])[0]), 3),
        "weights": _rounded(titles, model.coef_[0]),
        "means": _rounded(titles, means),
    }


def _fit_mistake(searches: Sequence[Search]) -> dict[str, float]:
    """Rank the first guilty suspect above each innocent one of the same solution."""
    names = list(next(each for search in searches for each in search.suspects).clues)
    gaps, weights = [], []
    for _, found, guilty in searches:
        if any(guilty) and not all(guilty):
            table = np.array([list(suspect.clues.values()) for suspect in found])
            inside = np.flatnonzero(guilty)
            culprit = next((i for i in inside if found[i].clues["strays"]), inside[0])
            innocent = table[~np.array(guilty)]
            gaps.append(table[culprit] - innocent)
            weights += [1 / len(innocent)] * len(innocent)
    stacked = np.vstack(gaps)
    model = LogisticRegression(C=0.3, fit_intercept=False, max_iter=1000).fit(
        np.vstack([stacked, -stacked]), np.repeat([1, 0], len(stacked)), sample_weight=weights * 2
    )
    return _rounded(names, model.coef_[0])


def _rounded(names: Sequence[str], values: Iterable[float]) -> dict[str, float]:
    return {name: round(float(value), 3) for name, value in zip(names, values, strict=True)}
