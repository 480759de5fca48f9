"""The problems that the prior is fitted on, and the situations that it must serve."""

import random
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

import yaml

from evaluator import Label, Problem
from evaluator.benchmark.halves import Half
from evaluator.benchmark.suites import load_suites
from evaluator.rows import Row

SHORT = "short-explanations"
WORKED = "worked-solutions"
SUITES = ("word-problems", "first-mistake", "classroom", "explanations")
_LABEL_COUNTS = (0, 5, 10, 20)
_MOST_TESTS = 16


@dataclass(frozen=True, slots=True)
class Episode:
    """A problem as some teacher might have it, and solutions that are still to be graded."""

    suite: str
    problem: Problem
    labels: list[Label]
    tests: list[Row]


def imitations(name: str) -> list[Row]:
    """The model-written imitations of children's answers that are kept beside this file."""
    rows = []
    for item in yaml.safe_load(Path(__file__).with_name(f"{name}.yaml").read_bytes()):
        problem = Problem(item["statement"], item["answer"], item.get("reference"), item["problem"])
        rows += [Row(problem, line[2:], line[0] == "+") for line in item["solutions"].splitlines()]
    return rows


def tuning_episodes(data: Path) -> Iterator[Episode]:
    for name in SUITES:
        split = load_suites(data / name)[0].only(Half.TUNING).splits[0]
        learn = _by_problem(list(split.learn))
        for problem, tests in _by_problem(list(split.test)).items():
            if name in ("word-problems", "first-mistake"):
                yield from _fixed_episodes(name, problem, learn[problem], tests)
            else:
                yield from _drawn_episodes(name, problem, learn[problem] + tests)
    for name in (SHORT, WORKED):
        for problem, rows in _by_problem(imitations(name)).items():
            yield from _drawn_episodes(name, problem, rows)


def _fixed_episodes(
    suite: str, problem: Problem, learn: list[Row], tests: list[Row]
) -> Iterator[Episode]:
    """These suites' learning rows were marked by final answer alone, so they are never tests."""
    for variant, count in [
        (problem, 0),
        (problem, 10),
        (replace(problem, reference=None), 0),
        (replace(problem, answer=None, reference=None), 5),
    ]:
        if learn or not count:
            yield Episode(suite, variant, _labels(learn[:count]), tests)


def _drawn_episodes(suite: str, problem: Problem, rows: list[Row]) -> Iterator[Episode]:
    draw = random.Random(problem.id)
    variants = [problem, replace(problem, answer=None, reference=None)]
    # Only a reference shows up most of WORKED's false methods, far commoner there than in a class.
    if problem.answer and problem.reference and suite != WORKED:
        variants.append(replace(problem, reference=None))
    for variant in variants:
        for count in _LABEL_COUNTS:
            if count or variant.answer or variant.reference:
                for _ in range(2 if variant is problem else 1):
                    order = draw.sample(rows, len(rows))
                    tests = order[count:][:_MOST_TESTS]
                    if tests:
                        yield Episode(suite, variant, _labels(order[:count]), tests)


def _by_problem(rows: list[Row]) -> defaultdict[Problem, list[Row]]:
    grouped = defaultdict(list)
    for row in rows:
        grouped[row.problem].append(row)
    return grouped


def _labels(rows: list[Row]) -> list[Label]:
    return [Label(row.solution or "", bool(row.result)) for row in rows]
