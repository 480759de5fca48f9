"""A file of rows, as dossiers and as a report's record."""

from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import replace
from functools import cache

from bot.report.record import (
    ClassRecord,
    Outcome,
    ReportedAttempt,
    ReportedMark,
    ReportStretch,
    Sheet,
    TeacherAgreement,
)
from evaluator import Evaluator, InputError, Label, Options, Problem, fit
from evaluator.benchmark.replay import replay
from evaluator.insights import Dossier, HandedIn
from evaluator.reading import fingerprint
from evaluator.rows import Row, problems_by_id
from evaluator.rows.batch import too_long

MOST_REPLAYED = 60
"""Of each problem's labelled solutions. Every tap in a replay costs a new fit."""

_OUTCOMES = {True: Outcome.CORRECT, False: Outcome.INCORRECT, None: Outcome.WAITING}


def dossiers_of(rows: Sequence[Row]) -> list[Dossier]:
    return [_dossier(problem, solved) for problem, solved in _by_problem(rows).items()]


def rows_record(title: str, rows: Sequence[Row]) -> ClassRecord:
    sheets, tally = [], Counter[str]()
    for problem, solved in _by_problem(rows).items():
        dossier = _dossier(problem, solved)
        attempts = _attempts(dossier, solved)
        sheets.append(Sheet(problem.id, dossier, attempts, _counting(attempts)))
        if labelled := [row for row in solved if row.result is not None][:MOST_REPLAYED]:
            for outcome in replay(labelled, "hybrid", Options()):
                tally.update(outcome)
    authors = sorted({row.author for row in rows if row.author}, key=str.casefold)
    pupils: dict[Hashable, str] = {author: author for author in authors}
    alone = tally["alone"]
    agreement = TeacherAgreement(alone, tally["right"], alone, tally["arrivals"], replayed=True)
    return ClassRecord(title, pupils, sheets, agreement, [ReportStretch("", None, {})])


def _by_problem(rows: Sequence[Row]) -> dict[Problem, list[Row]]:
    """Sort the typed solutions by problem, leaving out the over-long."""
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
    sure = {each.solution: each.correct for each in verdicts}
    handed_in = (
        HandedIn(problem.id, number, row.author, row.solution or "", correct)
        for number, row in enumerate(solved)
        if (correct := sure.get(row.solution or "") if row.result is None else row.result)
        is not None
    )
    return Dossier(problem, labels, tuple(verdicts), handed_in=tuple(handed_in))


def _attempts(dossier: Dossier, solved: Sequence[Row]) -> list[ReportedAttempt]:
    def half(text: str) -> int:
        return int(fingerprint(text) or "0", 16) % 2

    @cache
    def blind_to(side: int | None) -> Evaluator:
        """Fit without one half of the labels, since a known label hides the key points."""
        return fit(dossier.problem, (one for one in dossier.labels if half(one.solution) != side))

    sure = {each.solution: each.correct for each in dossier.verdicts}
    attempts = []
    for row in solved:
        text, labelled = row.solution or "", row.result is not None
        verdict = blind_to(half(text) if labelled else None).grade(text)
        correct = row.result if labelled else sure.get(text)
        mark = ReportedMark(_OUTCOMES[correct], automatic=not labelled and correct is not None)
        attempts.append(ReportedAttempt(row.author, text, mark, verdict))
    return attempts


def _counting(attempts: Sequence[ReportedAttempt]) -> dict[Hashable, ReportedMark]:
    """Give each author's first correct mark, or else their latest."""
    marks: dict[Hashable, ReportedMark] = {}
    failed, solved = set(), set()
    for attempt in attempts:
        if attempt.pupil is None or attempt.pupil in solved:
            continue
        marks[attempt.pupil] = mark = attempt.mark
        if mark.outcome is Outcome.INCORRECT:
            failed.add(attempt.pupil)
        elif mark.outcome is Outcome.CORRECT:
            solved.add(attempt.pupil)
            if attempt.pupil in failed:
                marks[attempt.pupil] = replace(mark, outcome=Outcome.RETRIED)
    return marks
