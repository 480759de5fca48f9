"""Tell the user about rows that disagree with each other, or that could not be used."""

import unicodedata
from collections.abc import Iterable, Iterator, Sequence

from bot.cli.console import warn
from evaluator import Evaluator, InputError, Problem
from evaluator.rows import Row, problems_by_id
from evaluator.rows.batch import Failure, Fitted, too_long

_MOST_NAMED = 10


def warn_each(warnings: Sequence[str]) -> None:
    for warning in warnings[:_MOST_NAMED]:
        warn(warning)
    if len(warnings) > _MOST_NAMED:
        warn(f"…and {len(warnings) - _MOST_NAMED} more like these.")


def check_training_rows(rows: Sequence[Row]) -> None:
    first = problems_by_id(rows)
    differing: dict[str, str] = {}
    unused = []
    for row in rows:
        problem = row.problem
        for part in ("statement", "answer", "reference"):
            if _words(getattr(problem, part)) != _words(getattr(first[problem.id], part)):
                differing.setdefault(
                    problem.id,
                    f"{row.place}: problem {problem.id!r} has another {part} above, which stands; "
                    "give different problems different ids.",
                )
        if row.result is not None and (failure := too_long(row.solution)):
            unused.append(f"{row.place}: the label is left out, as {failure.reason}.")
        elif row.result is not None and row.solution is None:
            unused.append(f"{row.place}: the label is left out, as the row has no `solution`.")
    warn_each([*differing.values(), *_ids_typed_two_ways(first.values())])
    warn_each(unused)


def check_keys(evaluators: Iterable[Fitted]) -> None:
    warn_each(
        [
            f"problem {evaluator.problem.id!r}: {conflict.labels} of its labels contradict the "
            f"answer {evaluator.problem.answer!r}"
            + (f" and point to {conflict.suggested!r}" if conflict.suggested else "")
            + "; check the answer and those labels."
            for evaluator in evaluators
            if isinstance(evaluator, Evaluator) and (conflict := evaluator.key_conflict)
        ]
    )


def report_failures(failures: Sequence[tuple[str, Failure]], rest: str) -> None:
    """Warn of each failure, and end in an error if any was the input's fault."""
    refused = [(place, failure) for place, failure in failures if failure.refused]
    ours = [(place, failure) for place, failure in failures if not failure.refused]
    warn_each([f"{place}: {failure.reason}." for place, failure in ours + refused[1:]])
    if refused:
        place, failure = refused[0]
        raise InputError(f"{place}: {failure.reason} ({rest}).")


def _ids_typed_two_ways(problems: Iterable[Problem]) -> Iterator[str]:
    seen: dict[str, str] = {}
    for problem in problems:
        plain = unicodedata.normalize("NFKC", problem.id).casefold().rstrip(".").removesuffix(".0")
        if (other := seen.setdefault(plain, problem.id)) != problem.id:
            yield f"{other!r} and {problem.id!r} count as two problems; if one, spell it one way."


def _words(text: str | None) -> list[str]:
    return (text or "").split()
