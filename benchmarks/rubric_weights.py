"""Fit the weights that combine a rubric item's evidence, or cross-validate them by problem."""

import argparse
import json
import random
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, replace
from pathlib import Path

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit

from evaluator import EMBEDDING_MODEL, Label, Options, Problem
from evaluator.benchmark.suites import load_suites
from evaluator.rows import labels_by_problem, problems_by_id
from evaluator.rubrics.grader import RubricGrader
from evaluator.rubrics.learning import Lesson, Vector
from evaluator.rubrics.measures import Measure
from evaluator.rubrics.weights import WEIGHTS_FILE, RubricWeights, variant_name

LABEL_COUNTS = (0, 5, 12, 12)
_PENALTY = 1.0
_AGAINST = (
    Measure.ITEM_MATHEMATICS_MISSING,
    Measure.ITEM_DENIED,
    Measure.EXCUSE,
    Measure.EXAMPLES_ONLY,
    Measure.FALSE_STEP,
    Measure.WRONG_ANSWER,
)
_EITHER_WAY = (Measure.BASE, Measure.POSITION, Lesson.PRIOR_FADING, Lesson.OTHER_ITEMS)
_BOUNDS: dict[str, tuple[int | None, int | None]] = {
    **dict.fromkeys(_AGAINST, (None, 0)),
    **dict.fromkeys(_EITHER_WAY, (None, None)),
}

Taught = tuple[Problem, Sequence[Label]]
Example = tuple[Mapping[str, float], bool]


def fit_weights(problems: Sequence[Taught], options: Options, *, phrases: bool) -> RubricWeights:
    """Fit the measures with no labels, a third of them with no reference, and then the lessons."""
    blank = RubricWeights({}, {})
    measured: list[Example] = [
        (dict(zip(Measure, each.measures, strict=True)), bool(met))
        for problem, labels in problems
        for typed in (problem, problem, replace(problem, reference=None))
        for grader in [RubricGrader(typed, [], options, weights=blank)]
        for label in labels
        for each, met in zip(grader.measure(label.solution), label.met or (), strict=True)
    ]
    weights = RubricWeights(_regress(measured, Measure), {Lesson.PRIOR: 1.0})
    trials = [
        (grader, grader.measure(label.solution), label.met or ())
        for problem, labels in problems
        for learnt, others in _draws(labels)
        for grader in [RubricGrader(problem, learnt, options, phrases=phrases, weights=weights)]
        for label in others
    ]
    lessons: list[Example] = [
        (dict(row.items()), bool(met))
        for grader, solution, ticks in trials
        for row, met in zip(grader.lessons(solution), ticks, strict=True)
    ]
    return RubricWeights(weights.measures, _regress(lessons, Lesson))


def _draws(labels: Sequence[Label]) -> Iterable[tuple[list[Label], list[Label]]]:
    for seed, count in enumerate(LABEL_COUNTS):
        shuffled = random.Random(seed).sample(labels, len(labels))
        yield shuffled[:count], shuffled[count:]


def _regress(examples: Sequence[Example], names: Iterable[str]) -> dict[str, float]:
    """Fit a logistic regression in which each weight keeps its natural sign."""
    columns = list(names)
    table = np.array([[row.get(name, 0.0) for name in columns] for row, _ in examples])
    signs = np.array([1 if met else -1 for _, met in examples])

    def loss(weights: Vector) -> tuple[float, Vector]:
        margins = signs * (table @ weights)
        slope = _PENALTY * weights - table.T @ (signs * expit(-margins))
        return np.logaddexp(0, -margins).sum() + _PENALTY * weights @ weights / 2, slope

    bounds = [_BOUNDS.get(name, (0, None)) for name in columns]
    fitted = minimize(loss, np.zeros(len(columns)), jac=True, bounds=bounds).x
    return {name: round(float(weight), 3) for name, weight in zip(columns, fitted, strict=True)}


def cross_validate(problems: Sequence[Taught], options: Options, *, phrases: bool) -> None:
    """Print each label count's figures, with every problem left out of its own weights."""
    outcomes: dict[int, list[tuple[float, bool, bool]]] = {}
    for fold in range(4):
        others = [each for index, each in enumerate(problems) if index % 4 != fold]
        weights = fit_weights(others, options, phrases=phrases)
        for problem, labels in problems[fold::4]:
            for learnt, tested in _draws(labels):
                grader = RubricGrader(problem, learnt, options, phrases=phrases, weights=weights)
                outcomes.setdefault(len(learnt), []).extend(
                    _outcome(grader, label) for label in tested
                )
    for count, rows in sorted(outcomes.items()):
        items, whole, sure = np.array(rows, dtype=float).T
        print(
            f"{count:2} labels: items {items.mean():.3f}, all items {whole.mean():.3f}, "
            f"sure of {int(sure.sum())} in {len(rows)}, rightly {int(sure @ whole)}"
        )


def _outcome(grader: RubricGrader, label: Label) -> tuple[float, bool, bool]:
    guesses = grader.judge(label.solution)
    right = [guess.met == met for guess, met in zip(guesses, label.met or (), strict=True)]
    return sum(right) / len(right), all(right), all(guess.sure for guess in guesses)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("suites", type=Path, nargs="+", help="rows with `rubric` and `met`")
    parser.add_argument("--check", action="store_true", help="cross-validate, and write nothing")
    parser.add_argument("--embeddings", action="store_true", help="do the weights for the extra")
    arguments = parser.parse_args()
    rows = [row for path in arguments.suites for suite in load_suites(path) for row in suite.rows]
    labels = labels_by_problem(rows)
    problems = [(problem, labels[name]) for name, problem in problems_by_id(rows).items()]
    options = Options(embeddings=EMBEDDING_MODEL if arguments.embeddings else None)
    stored = json.loads(WEIGHTS_FILE.read_text("utf-8"))
    for phrases in (True, False):
        variant = variant_name(embeddings=arguments.embeddings, phrases=phrases)
        print(variant)
        if arguments.check:
            cross_validate(problems, options, phrases=phrases)
        else:
            stored[variant] = asdict(fit_weights(problems, options, phrases=phrases))
            WEIGHTS_FILE.write_text(json.dumps(stored, indent=1) + "\n", "utf-8")


if __name__ == "__main__":
    main()
