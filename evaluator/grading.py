"""The evaluator of one problem: fit it, grade with it, store it."""

import copy
import hashlib
import json
import math
from collections.abc import Iterable, Sequence
from dataclasses import asdict, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any

from evaluator.errors import InputError
from evaluator.methods import find_method
from evaluator.methods.labelled import Labelled
from evaluator.model import (
    EMBEDDING_MODEL,
    MAX_TEXT_LENGTH,
    KeyConflict,
    Label,
    Options,
    Phrase,
    Problem,
    RubricItem,
    Verdict,
)
from evaluator.tuning.strictness import STRICTNESS_RANGE, STRICTNESS_VARIANCE

if TYPE_CHECKING:
    from evaluator.rubrics.grader import RubricGrader

FORMAT = "mathmark-evaluator"
FORMAT_VERSION = 2
MAX_RUBRIC_ITEMS = 30
_DEFAULTS = Options()

Lesson = tuple[Problem, Iterable[Label]]


class Evaluator:
    """Grades solutions of one problem. It never changes, so threads may share it."""

    def __init__(
        self, problem: Problem, labels: Iterable[Label], method: str, options: Options
    ) -> None:
        self.problem = problem
        self.labels = tuple(labels)
        self.method = method
        self.options = options
        for part in ("statement", "answer", "reference"):
            _check_length(getattr(problem, part) or "", part)
        for label in self.labels:
            _check_length(label.solution, "labelled solution")
        _check_rubric(problem.rubric, self.labels)
        self._grader = find_method(method)(problem, self.labels, options)
        self._labelled = Labelled(self.labels)
        self._rubric = _rubric_grader(problem, self.labels, method, options)

    def grade(self, text: str, *, concluded: bool = True) -> Verdict:
        """Judge one solution. Raises `InputError` past `MAX_TEXT_LENGTH` characters.

        With `concluded=False` the pupil may still be writing, so work that is true so far and
        marks no answer is `unfinished`, even if a root is missing or still to be rejected.
        """
        _check_length(text, "solution")
        judge = self._grader.grade if concluded else self._grader.grade_so_far
        verdict = self._labelled.overrule(text, judge(text), concluded=concluded)
        return self._rubric.apply(text, verdict) if self._rubric else verdict

    @property
    def phrases(self) -> tuple[Phrase, ...]:
        """The signed phrases, best first, those switched off included."""
        return self._grader.phrases

    @property
    def answer(self) -> str | None:
        """The answer that it grades against: the key, or else what the labels show."""
        return self._grader.answer

    @property
    def key_conflict(self) -> KeyConflict | None:
        """Set when the labels contradict the key."""
        return self._grader.key_conflict

    @cached_property
    def version(self) -> str:
        """A short digest of all that decides the verdicts."""
        revisions = self._grader.revision, self._rubric and self._rubric.revision
        content = json.dumps([self._sources(), *revisions], sort_keys=True)
        return hashlib.sha256(content.encode()).hexdigest()[:12]

    def to_json(self) -> str:
        """Readable JSON: what it has learnt, and all that it was learnt from."""
        learnt = {
            "answer": self.answer,
            "key_conflict": self.key_conflict and asdict(self.key_conflict),
            "phrases": [asdict(phrase) for phrase in self.phrases],
            "item_phrases": self._rubric.phrases if self._rubric else [],
        }
        header = {"format": FORMAT, "format_version": FORMAT_VERSION, "version": self.version}
        document = header | {"learnt": learnt} | self._sources()
        text = json.dumps(document, ensure_ascii=False, indent=1)
        # Half of a surrogate pair, as in a cut-off emoji, can be written only as an escape.
        return text.encode(errors="backslashreplace").decode() + "\n"

    @classmethod
    def from_json(cls, text: str | bytes) -> "Evaluator":
        """Rebuild what `to_json` wrote. Raises `InputError` if it is corrupt or too new."""
        from evaluator.stored import read_stored  # pydantic is slow to import

        stored = read_stored(text, FORMAT, FORMAT_VERSION)
        return cls(stored.problem, stored.labels, stored.method, stored.options)

    def _with_strictness(self, strictness: float) -> "Evaluator":
        other = copy.copy(self)
        other.options = replace(self.options, strictness=strictness)
        other._grader = self._grader.with_strictness(strictness)
        return other

    def _sources(self) -> dict[str, Any]:
        return {
            "method": self.method,
            "problem": asdict(self.problem),
            "options": asdict(self.options),
            "labels": [asdict(label) for label in self.labels],
        }


def fit(
    problem: Problem,
    labels: Iterable[Label] = (),
    *,
    method: str = "hybrid",
    options: Options = _DEFAULTS,
) -> Evaluator:
    """Build a problem's evaluator from the teacher's labels, oldest first."""
    return Evaluator(problem, labels, method, options)


def fit_many(
    lessons: Iterable[Lesson], *, method: str = "hybrid", options: Options = _DEFAULTS
) -> list[Evaluator]:
    """Fit one teacher's problems, each with the strictness that the others' labels show."""
    evaluators = [fit(*lesson, method=method, options=options) for lesson in lessons]
    shown = [evaluator._grader.leniency for evaluator in evaluators]
    slope, curvature = sum(each[0] for each in shown), sum(each[1] for each in shown)
    return [
        evaluator._with_strictness(options.strictness + learnt)
        if (learnt := _strictness(slope - own_slope, curvature - own_curvature))
        else evaluator
        for evaluator, (own_slope, own_curvature) in zip(evaluators, shown, strict=True)
    ]


def learn_strictness(lessons: Iterable[Lesson]) -> float:
    """How much stricter than usual a teacher is, for `Options.strictness` on another problem."""
    shown = [fit(*lesson)._grader.leniency for lesson in lessons]
    return _strictness(sum(each[0] for each in shown), sum(each[1] for each in shown))


def _rubric_grader(
    problem: Problem, labels: Sequence[Label], method: str, options: Options
) -> "RubricGrader | None":
    if not problem.rubric:
        return None
    from evaluator.rubrics.grader import RubricGrader  # most problems never need it

    if method == "hybrid+embeddings":
        options = replace(options, embeddings=options.embeddings or EMBEDDING_MODEL)
    return RubricGrader(problem, labels, options, phrases=method != "hybrid-phrases")


def _strictness(slope: float, curvature: float) -> float:
    least, most = STRICTNESS_RANGE
    estimate = -slope / (curvature + 1 / STRICTNESS_VARIANCE)
    return round(min(max(estimate, least), most), 2) or 0.0


def _check_rubric(rubric: Sequence[RubricItem], labels: Sequence[Label]) -> None:
    if len(rubric) > MAX_RUBRIC_ITEMS:
        raise InputError(f"The rubric has {len(rubric)} items; keep {MAX_RUBRIC_ITEMS} or fewer.")
    for item in rubric:
        _check_length(item.text, "rubric's item")
        if not 0 <= item.points < math.inf:
            raise InputError(f"A rubric's item has {item.points} points; give a number from 0 up.")
    for label in labels:
        if rubric and label.met is not None and len(label.met) != len(rubric):
            raise InputError(
                f"A label has {len(label.met)} values in `met`, but the rubric has "
                f"{len(rubric)} items; give one for each item."
            )


def _check_length(text: str, what: str) -> None:
    if len(text) > MAX_TEXT_LENGTH:
        raise InputError(
            f"The {what} has {len(text):,} characters; shorten it to {MAX_TEXT_LENGTH:,} or fewer."
        )
