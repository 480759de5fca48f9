"""Fit and grade many rows, so that one bad row costs the others nothing."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from evaluator.errors import InputError
from evaluator.grading import Evaluator, fit, fit_many
from evaluator.methods import find_method
from evaluator.model import MAX_TEXT_LENGTH, Label, Options, Problem, Verdict
from evaluator.rows.row import Row, completed, labels_by_problem, problems_by_id

T = TypeVar("T")

NO_OPINION = Verdict(score=0, p_correct=0.5, sure=False)


@dataclass(frozen=True, slots=True)
class Failure:
    """Why a row has no verdict. `refused` when the fault is the row's, and not ours."""

    reason: str
    refused: bool = False


Fitted = Evaluator | Failure


def fit_rows(
    problems: Iterable[Problem], training: Sequence[Row], method: str, options: Options
) -> dict[Problem, Fitted]:
    """An evaluator for each problem, from the training rows that share its id.

    Training rows of other problems still show how strict the teacher is. Over-long labels are
    left out; `too_long` finds them.
    """
    find_method(method)
    known = problems_by_id(training)
    labels = labels_by_problem(row for row in training if not too_long(row.solution))
    full = {problem: completed(problem, known.get(problem.id, problem)) for problem in problems}
    asked = {problem.id for problem in full}
    others = [known[problem_id] for problem_id in labels if problem_id not in asked]
    fitted: dict[Problem, Fitted] = {}
    lessons = []
    for problem in dict.fromkeys([*full.values(), *others]):
        if failure := _problem_too_long(problem):
            fitted[problem] = failure
        else:
            lessons.append((problem, labels.get(problem.id, [])))
    evaluators = _fit_lessons(lessons, method, options)
    fitted.update(zip((problem for problem, _ in lessons), evaluators, strict=True))
    return {problem: fitted[whole] for problem, whole in full.items()}


def grade_text(evaluator: Fitted, text: str) -> Verdict | Failure:
    if isinstance(evaluator, Failure):
        return evaluator
    return too_long(text) or _or_failure(lambda: evaluator.grade(text))


def too_long(text: str | None, part: str = "solution") -> Failure | None:
    if text is None or len(text) <= MAX_TEXT_LENGTH:
        return None
    reason = f"the {part} has {len(text):,} characters; shorten it to {MAX_TEXT_LENGTH:,} or fewer"
    return Failure(reason, refused=True)


def _problem_too_long(problem: Problem) -> Failure | None:
    return (
        too_long(problem.statement, "statement")
        or too_long(problem.answer, "answer")
        or too_long(problem.reference, "reference")
    )


def _fit_lessons(
    lessons: list[tuple[Problem, list[Label]]], method: str, options: Options
) -> Sequence[Fitted]:
    together = _or_failure(lambda: fit_many(lessons, method=method, options=options))
    if not isinstance(together, Failure):
        return together
    return [
        _or_failure(partial(fit, problem, labels, method=method, options=options))
        for problem, labels in lessons
    ]


def _or_failure(work: Callable[[], T]) -> T | Failure:
    try:
        return work()
    except InputError:
        # Lengths are checked first, so this is about the whole run: a missing extra, say.
        raise
    except Exception as error:
        return Failure(f"the grader failed ({type(error).__name__}: {str(error)[:200]})")
