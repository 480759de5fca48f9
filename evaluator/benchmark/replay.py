"""Classroom replay: solutions arrive one by one, and the teacher labels only the unsure ones."""

import random
from collections.abc import Iterable, Iterator, Sequence

from evaluator.benchmark.metrics import Tally
from evaluator.model import Options, Verdict
from evaluator.rows import Row
from evaluator.rows.batch import Failure, Fitted, fit_rows, grade_text


def lessons(rows: Iterable[Row], class_size: int, seed: int) -> list[list[Row]]:
    """Each problem's solutions in a random order, at most one for each pupil of the class."""
    by_problem: dict[str, list[Row]] = {}
    for row in rows:
        by_problem.setdefault(row.problem.id, []).append(row)
    return [
        random.Random(f"{seed} {problem_id}").sample(group, min(class_size, len(group)))
        for problem_id, group in by_problem.items()
    ]


def replay(lesson: Sequence[Row], method: str, options: Options) -> Iterator[Tally]:
    """Play one problem's solutions in turn, labelling the unsure ones.

    A sure verdict is never checked, so the evaluator learns nothing from its own errors.
    """
    problem = lesson[0].problem
    labelled: list[Row] = []
    evaluator: Fitted | None = None
    for row in lesson:
        evaluator = evaluator or fit_rows([problem], labelled, method, options)[problem]
        verdict = grade_text(evaluator, row.solution or "")
        if isinstance(verdict, Verdict) and verdict.sure:
            guessed = tuple(item.met for item in verdict.items)
            agrees = verdict.score == row.result and (not row.met or guessed == row.met)
            outcome = "right" if agrees else "wrong"
            yield {"arrivals": 1, "alone": 1, outcome: 1}
        else:
            labelled.append(row)
            evaluator = None
            failure = {} if isinstance(verdict, Verdict) else {"failed": 1}
            yield {"arrivals": 1, "taps": 1 + _flips(row, verdict), **failure}


def _flips(row: Row, verdict: Verdict | Failure) -> int:
    """Count the rubric items that the teacher must flip before confirming the rest."""
    guesses = verdict.items if isinstance(verdict, Verdict) else ()
    return sum(met != guess.met for met, guess in zip(row.met or (), guesses, strict=False))
