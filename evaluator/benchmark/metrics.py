"""Figures, and their bootstrap intervals.

Each solution gives a tally of counts, and each figure is a function of the tallies' sums. So
resampling a thousand times is one product of matrices.
"""

import json
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from evaluator.model import Span, Verdict
from evaluator.rows import Row

Tally = dict[str, float]
Samples = NDArray[np.float64]
"""A figure on the rows as they are, then on each resampling of them."""
Sums = Mapping[str, Samples]

RESAMPLES = 1000
FEWEST_PROBLEMS = 5
"""With fewer problems than this, solutions are resampled in their place."""
_BINS = 10


@dataclass(frozen=True, slots=True)
class Figure:
    """A value and its 95% interval."""

    value: float
    low: float
    high: float

    @classmethod
    def of(cls, samples: Samples) -> "Figure":
        low, high = np.nanpercentile(samples, [2.5, 97.5])
        return cls(*(round(float(number), 4) for number in (samples[0], low, high)))


def verdict_tally(row: Row, verdict: Verdict) -> Tally:
    truth = int(bool(row.result))
    agrees = verdict.score == truth
    miss = verdict.p_correct - truth
    marked = _marked_mistake(row)
    return {
        "rows": 1,
        "agreed": agrees,
        "correct": truth,
        "passed": verdict.score,
        "rightly_passed": truth and agrees,
        "sure": verdict.sure,
        "sure_agreed": verdict.sure and agrees,
        "sure_explained": verdict.sure and _is_explained(row.solution or "", verdict),
        "marked": marked is not None,
        "found": marked is not None and _points_at(verdict, marked),
        "squared_miss": miss**2,
        f"miss_{min(int(verdict.p_correct * _BINS), _BINS - 1)}": miss,
        "surely_passed": truth and verdict.sure and agrees,
        "surely_refused": truth and verdict.sure and not agrees,
        **_luck_tally(row, verdict),
        **_diagnosis_tally(row, verdict),
        **_item_tally(row, verdict),
    }


def _luck_tally(row: Row, verdict: Verdict) -> Tally:
    """Count the rows marked `lucky`: a right answer for a wrong reason."""
    if str(row.extra.get("lucky")).lower() not in ("true", "1"):
        return {}
    return {"lucky": 1, "lucky_passed": verdict.sure and verdict.score}


def _diagnosis_tally(row: Row, verdict: Verdict) -> Tally:
    labelled = row.extra.get("diagnosis")
    if row.result or labelled in (None, "", "other"):
        return {}
    given = verdict.diagnosis
    return {"diagnosable": 1, "named": given is not None, "named_rightly": given == labelled}


def _item_tally(row: Row, verdict: Verdict) -> Tally:
    if not row.met:
        return {}
    right = sum(met == item.met for met, item in zip(row.met, verdict.items, strict=False))
    whole = right == len(row.met)
    return {
        "rubric_rows": 1,
        "items": len(row.met),
        "items_right": right,
        "whole_rubrics": whole,
        "sure_rubric_rows": verdict.sure,
        "sure_whole_rubrics": verdict.sure and whole,
    }


def resample(tallies: Sequence[tuple[str, Tally]], seed: int) -> dict[str, Samples]:
    """Every figure that the tallies define. Each tally comes with its problem's id.

    Solutions to one problem succeed and fail together, so whole problems are drawn. The same
    seed draws the same problems, which lets two methods be compared draw by draw.
    """
    by_problem = len({problem for problem, _ in tallies}) >= FEWEST_PROBLEMS
    names = {name: i for i, name in enumerate(sorted({n for _, tally in tallies for n in tally}))}
    groups: dict[object, Samples] = defaultdict(lambda: np.zeros(len(names)))
    for index, (problem, tally) in enumerate(tallies):
        group = groups[problem if by_problem else index]
        for name, count in tally.items():
            group[names[name]] += count
    size = len(groups)
    draws = np.random.default_rng(seed).multinomial(size, np.full(size, 1 / size), RESAMPLES)
    totals = np.vstack([np.ones(size), draws]) @ np.array(list(groups.values()))
    sums: Sums = defaultdict(
        lambda: np.zeros(RESAMPLES + 1), {name: totals[:, i] for name, i in names.items()}
    )
    with np.errstate(divide="ignore", invalid="ignore"):
        figures = {name: formula(sums) for name, formula in FIGURES.items()}
    return {name: samples for name, samples in figures.items() if not np.isnan(samples[0])}


def _marked_mistake(row: Row) -> Span | None:
    marked = row.extra.get("mistake")
    if isinstance(marked, str):
        try:
            marked = json.loads(marked)
        except ValueError:
            return None
    match marked:
        case [int(start), int(end)]:
            return start, end
    return None


def _is_explained(solution: str, verdict: Verdict) -> bool:
    points = verdict.key_points
    return bool(points) and all(solution[slice(*p.span)] == p.text != "" for p in points)


def _points_at(verdict: Verdict, marked: Span) -> bool:
    if verdict.score or verdict.mistake is None:
        return False
    # The span may take in the line break after the marked step.
    return marked[0] <= verdict.mistake[0] < verdict.mistake[1] <= marked[1] + 1


def _ratio(part: str, whole: str, scale: int = 1) -> Callable[[Sums], Samples]:
    return lambda sums: scale * sums[part] / sums[whole]


def _macro_f1(sums: Sums) -> Samples:
    claims = sums["correct"] + sums["passed"]
    f1_correct = 2 * sums["rightly_passed"] / claims
    f1_incorrect = 2 * (sums["agreed"] - sums["rightly_passed"]) / (2 * sums["rows"] - claims)
    return np.where(
        sums["rows"], (np.nan_to_num(f1_correct) + np.nan_to_num(f1_incorrect)) / 2, np.nan
    )


def _mistake_f1(sums: Sums) -> Samples:
    found, passed = sums["found"] / sums["marked"], sums["rightly_passed"] / sums["correct"]
    return np.where(found + passed == 0, 0, 2 * found * passed / (found + passed))


def _calibration_error(sums: Sums) -> Samples:
    misses: Samples = np.abs([sums[f"miss_{index}"] for index in range(_BINS)]).sum(axis=0)
    return misses / sums["rows"]


FIGURES: dict[str, Callable[[Sums], Samples]] = {
    "accuracy": _ratio("agreed", "rows"),
    "macro_f1": _macro_f1,
    "sure": _ratio("sure", "rows"),
    "sure_accuracy": _ratio("sure_agreed", "sure"),
    "sure_explained": _ratio("sure_explained", "sure"),
    "right_ticked": _ratio("surely_passed", "correct"),
    "right_refused": _ratio("surely_refused", "correct"),
    "lucky_ticked": _ratio("lucky_passed", "lucky"),
    "diagnosed": _ratio("named_rightly", "diagnosable"),
    "diagnosis_right": _ratio("named_rightly", "named"),
    "item_accuracy": _ratio("items_right", "items"),
    "all_items_right": _ratio("whole_rubrics", "rubric_rows"),
    "sure_items_right": _ratio("sure_whole_rubrics", "sure_rubric_rows"),
    "mistake_found": _ratio("found", "marked"),
    "mistake_f1": _mistake_f1,
    "brier": _ratio("squared_miss", "rows"),
    "calibration_error": _calibration_error,
    "faithfulness": _ratio("faithful", "removals"),
    "invariance": _ratio("held", "rewrites"),
    "invariance_notation": _ratio("held_notation", "rewrites_notation"),
    "invariance_order": _ratio("held_order", "rewrites_order"),
    "invariance_spacing": _ratio("held_spacing", "rewrites_spacing"),
    "taps_per_100": _ratio("taps", "arrivals", 100),
    "wrong_per_100": _ratio("wrong", "arrivals", 100),
    "agreement": _ratio("right", "alone"),
}
