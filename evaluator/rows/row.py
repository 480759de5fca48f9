"""A Problem–Solution–Result row."""

import hashlib
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from evaluator.model import Label, Problem


@dataclass(frozen=True, slots=True)
class Row:
    """One solution to a problem or, with no `solution` and no `image`, the problem alone."""

    problem: Problem
    solution: str | None = None
    result: bool | None = None
    author: str | None = None
    image: Path | None = None
    """A picture of the solution. In a file, its path is relative to that file."""
    extra: Mapping[str, Any] = field(default_factory=dict)
    """Any other fields, such as `label_source`; written back as they are."""
    place: str = field(default="", compare=False)
    """Where the row was read, like "rows.csv, line 3"."""
    max_points: float | None = None
    """What the problem is worth."""
    points: float | None = None
    """What the teacher gave."""
    met: tuple[bool | None, ...] | None = None
    """The teacher's yes or no for each item of the problem's rubric."""

    def to_fields(self) -> dict[str, Any]:
        """The row as files hold it: absent fields are left out, but a solution has a `result`."""
        problem = self.problem
        fields: dict[str, Any] = {
            "problem": problem.id or problem_id_for(problem.statement),
            "statement": problem.statement,
            "answer": problem.answer,
            "reference": problem.reference,
            "max_points": _plain(self.max_points),
            "rubric": [
                {"text": item.text, "points": _plain(item.points)} for item in problem.rubric
            ]
            or None,
            "solution": self.solution,
            "image": self.image and self.image.as_posix(),
        }
        fields = {name: value for name, value in fields.items() if value is not None}
        if self.solution is not None or self.image:
            fields["result"] = None if self.result is None else int(self.result)
        if self.points is not None:
            fields["points"] = _plain(self.points)
        if self.met is not None:
            fields["met"] = [None if met is None else int(met) for met in self.met]
        if self.author is not None:
            fields["author"] = self.author
        return fields | {name: value for name, value in self.extra.items() if name not in fields}


def _plain(points: float | None) -> float | None:
    """The points as a file shows them: 2, and not 2.0."""
    return int(points) if points is not None and points == int(points) else points


def problem_id_for(statement: str) -> str:
    """The id of a problem that was given none; spacing and line breaks do not change it."""
    words = unicodedata.normalize("NFC", statement).split()
    return "p-" + hashlib.sha256(" ".join(words).encode(errors="replace")).hexdigest()[:10]


def completed(problem: Problem, other: Problem) -> Problem:
    """`problem`, with its blanks filled from `other`."""
    return Problem(
        statement=problem.statement or other.statement,
        answer=problem.answer or other.answer,
        reference=problem.reference or other.reference,
        id=problem.id,
        rubric=problem.rubric or other.rubric,
    )


def problems_by_id(rows: Iterable[Row]) -> dict[str, Problem]:
    """Each problem in order of appearance, with the first value given for each of its fields."""
    problems: dict[str, Problem] = {}
    for row in rows:
        problems[row.problem.id] = completed(problems.get(row.problem.id, row.problem), row.problem)
    return problems


def labels_by_problem(rows: Iterable[Row]) -> dict[str, list[Label]]:
    """The labelled solutions of each problem that has any, in order."""
    labels: dict[str, list[Label]] = {}
    for row in rows:
        if row.solution is not None and row.result is not None:
            labels.setdefault(row.problem.id, []).append(Label(row.solution, row.result, row.met))
    return labels
