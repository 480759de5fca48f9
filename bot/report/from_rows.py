"""A file of rows, as dossiers and as a report's record."""

from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import replace
from functools import cache

from bot.report.record import Agreement, ClassRecord, ReportedAttempt, Sheet
from evaluator import Evaluator, InputError, Label, Options, Problem, fit
from evaluator.benchmark.replay import replay
from evaluator.insights import Dossier
from evaluator.reading import fingerprint
from evaluator.rows import Row, problems_by_id
from evaluator.rows.batch import too_long

MOST_REPLAYED = 60
"""Of each problem's labelled solutions. Every tap in a replay costs a new fit."""


def dossiers_of(rows: Sequence[Row]) -> list[Dossier]:
    return [_dossier(problem, solved) for problem, solved in _by_problem(rows).items()]


def rows_record(title: str, rows: Sequence[Row]) -> ClassRecord:
    sheets, tally = [], Counter[str]()
    for problem, solved in _by_problem(rows).items():
        dossier = _dossier(problem, solved)
        sheets.append(Sheet(problem.id, dossier, _attempts(dossier, solved)))
        if labelled := [row for row in solved if row.result is not None][:MOST_REPLAYED]:
            for outcome in replay(labelled, "hybrid", Options()):
                tally.update(outcome)
    authors = sorted({row.author for row in rows if row.author}, key=str.casefold)
    pupils: dict[Hashable, str] = {author: author for author in authors}
    alone = tally["alone"]
    agreement = Agreement(alone, tally["right"], alone, tally["arrivals"], replayed=True)
    return ClassRecord(title, pupils, sheets, agreement)


def _by_problem(rows: Sequence[Row]) -> dict[Problem, list[Row]]:
    """Each problem's typed solutions, but for the over-long."""
    problems = problems_by_id(rows)
    solved: dict[Problem, list[Row]] = {problem: [] for problem in problems.values()}
    for row in rows:
        for part in ("statement", "answer", "reference"):
            if failure := too_long(getattr(row.problem, part), part):
                raise InputError(f"{row.place}: {failure.reason}.")
        if row.solution and not too_long(row.solution):
            problem = problems[row.problem.id]
            solved[problem].append(replace(row, problem=problem))
    return solved


def _dossier(problem: Problem, solved: Sequence[Row]) -> Dossier:
    labels = tuple(Label(r.solution or "", r.result) for r in solved if r.result is not None)
    verdicts = []
    if unlabelled := [row.solution or "" for row in solved if row.result is None]:
        graded = zip(unlabelled, map(fit(problem, labels).grade, unlabelled), strict=True)
        verdicts = [Label(text, bool(verdict.score)) for text, verdict in graded if verdict.sure]
    return Dossier(problem, labels, tuple(verdicts))


def _attempts(dossier: Dossier, solved: Sequence[Row]) -> list[ReportedAttempt]:
    def half(text: str) -> int:
        return int(fingerprint(text) or "0", 16) % 2

    @cache
    def blind_to(side: int | None) -> Evaluator:
        """An evaluator that knows a solution's label points at nothing but the label."""
        return fit(dossier.problem, (one for one in dossier.labels if half(one.solution) != side))

    sure = {each.solution: each.correct for each in dossier.verdicts}
    attempts = []
    for row in solved:
        text, labelled = row.solution or "", row.result is not None
        verdict = blind_to(half(text) if labelled else None).grade(text)
        correct = row.result if labelled else sure.get(text)
        attempts.append(ReportedAttempt(row.author, text, correct, labelled, verdict))
    return attempts
