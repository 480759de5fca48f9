"""Refit the weights that choose a first mistake: `python -m benchmarks.mistake_ranking`."""

import argparse
import json
import zlib
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from importlib.resources import files
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize

from benchmarks.outside_data import outside_data
from evaluator import Options
from evaluator.benchmark.halves import Half
from evaluator.benchmark.suites import load_suites
from evaluator.diagnosis.quoting import whole_step
from evaluator.diagnosis.ranking import likeliest
from evaluator.diagnosis.suspects import Suspect, suspects
from evaluator.methods.hybrid.study import Study
from evaluator.rows import labels_by_problem
from evaluator.tuning.diagnosis import RANKING_SHRINKAGE

SUITES = ("first-mistake", "student-working", "curriculum")
LABELS = 10
FOLDS = 5

Array = NDArray[np.float64]


class MarkedSolution(NamedTuple):
    """A wrong solution's suspects, and which of them lie in the step that was marked."""

    setting: str
    problem: str
    text: str
    suspects: list[Suspect]
    guilty: list[bool]


def marked_solutions(data: Path) -> Iterator[MarkedSolution]:
    """Read the tuning halves, with all that is known of each problem and with its key alone."""
    for name in SUITES:
        split = load_suites(data / name)[0].only(Half.TUNING).splits[0]
        labels = labels_by_problem(split.learn)
        for row in split.test:
            if not (marked := row.extra.get("mistake")):
                continue
            studies = {"key": Study(replace(row.problem, reference=None), [], Options())}
            if row.problem.reference:
                given = labels.get(row.problem.id, [])[:LABELS]
                studies["reference"] = Study(row.problem, given, Options())
            for known, study in studies.items():
                work, book = study.read(row.solution or ""), study.casebook
                if work.number is not None and book.answers and work.number not in book.answers:
                    found = suspects(work, book)
                    spans = (whole_step(work.reading, s.link.span, at_its_end=False) for s in found)
                    guilty = [marked[0] <= start < end <= marked[1] + 1 for start, end in spans]
                    text = work.reading.text
                    yield MarkedSolution(f"{name}, {known}", row.problem.id, text, found, guilty)


def fitted(solutions: Sequence[MarkedSolution]) -> dict[str, float]:
    """Share each solution's blame among its suspects, so that most falls in the marked step."""
    solvable = [each for each in solutions if any(each.guilty)]
    rows = [suspect.clues for each in solvable for suspect in each.suspects]
    names = sorted({name for clues in rows for name in clues})
    table = np.array([[clues.get(name, 0) for name in names] for clues in rows], dtype=float)
    guilty = np.concatenate([each.guilty for each in solvable])
    owner = np.repeat(np.arange(len(solvable)), [len(each.guilty) for each in solvable])

    def cost(weights: Array) -> tuple[float, Array]:
        odds = np.exp(table @ weights)
        total, marked = np.bincount(owner, odds), np.bincount(owner, odds * guilty)
        loss = np.log(total / marked).sum() + RANKING_SHRINKAGE * weights @ weights / 2
        excess = odds / total[owner] - odds * guilty / marked[owner]
        return loss, table.T @ excess + RANKING_SHRINKAGE * weights

    best = minimize(cost, np.zeros(len(names)), jac=True, method="L-BFGS-B").x
    return {name: round(float(weight), 3) for name, weight in zip(names, best, strict=True)}


def cross_validate(solutions: Sequence[MarkedSolution]) -> None:
    folds = [zlib.crc32(each.problem.encode()) // 2 % FOLDS for each in solutions]
    weights = [
        fitted([each for each, own in zip(solutions, folds, strict=True) if own != fold])
        for fold in range(FOLDS)
    ]
    found: defaultdict[str, list[bool]] = defaultdict(list)
    for each, fold in zip(solutions, folds, strict=True):
        chosen = likeliest(each.suspects, each.text, weights[fold])
        found[each.setting].append(chosen is not None and each.guilty[each.suspects.index(chosen)])
    for setting, flags in sorted(found.items()):
        print(f"{setting:32}{len(flags):5} solutions, {fmean(flags):.3f} found")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="cross-validate, and write nothing")
    check = parser.parse_args().check
    solutions = list(marked_solutions(outside_data("data")))
    if check:
        cross_validate(solutions)
        return
    path = Path(str(files("evaluator.diagnosis").joinpath("ranking.json")))
    path.write_text(json.dumps(fitted(solutions), indent=1) + "\n", encoding="utf-8")
    print(f"Wrote {path} from {len(solutions):,} wrong solutions.")


if __name__ == "__main__":
    main()
