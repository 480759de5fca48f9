"""A class in the database, as a report's record. Its marks and totals are the gradebook's."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace

from bot.classroom.insights.reteaching import WEEK_SECONDS
from bot.classroom.points import earning, grades
from bot.classroom.points.grades import ClassResults
from bot.classroom.problems import dossiers
from bot.report.record import (
    ClassRecord,
    Outcome,
    ReportedAttempt,
    ReportedMark,
    ReportStretch,
    Score,
    Sheet,
    TeacherAgreement,
)
from bot.store import tallies
from bot.store.classes import Class
from bot.store.engine.database import Reader
from bot.store.problems import StoredProblem
from bot.store.solutions import submissions
from bot.store.solutions.submissions import DECIDED, Mark, MarkedBy, Submission

_OUTCOMES = {
    Mark.CORRECT: Outcome.CORRECT,
    Mark.INCORRECT: Outcome.INCORRECT,
    Mark.WAITING: Outcome.WAITING,
    Mark.CAPPED: Outcome.WAITING,
    Mark.BARE: Outcome.INCOMPLETE,
    Mark.UNFINISHED: Outcome.INCOMPLETE,
    Mark.LATE: Outcome.LATE,
}


async def class_record(db: Reader, klass: Class) -> ClassRecord:
    results = await grades.of_class(db, klass)
    names: dict[Hashable, str] = {pupil.person_id: pupil.name for pupil in results.pupils}
    sheets, every = [], list[Submission]()
    for problem in results.problems:
        sent = [
            each
            for each in await submissions.of_problem(db, problem.id)
            if each.mark in _OUTCOMES and (each.person_id is None or each.person_id in names)
        ]
        every += sent
        dossier = await dossiers.dossier_of(db, problem, sent)
        attempts = [_attempt(each, problem) for each in sent]
        marks = dict(_counting(results, problem, sent))
        sheets.append(Sheet(problem.tag, dossier, attempts, marks, problem.points))
    counts = await tallies.of_class(db, klass.id)
    agreement = TeacherAgreement(
        checked=sum(each.spot_checks + each.other_checks for each in counts),
        agreed=sum(each.spot_agreed + each.other_agreed for each in counts),
        alone=sum(each.automatic for each in counts),
        solutions=sum(each.solutions for each in counts),
        replayed=False,
    )
    return ClassRecord(klass.title, names, sheets, agreement, list(_stretches(results, every)))


def _counting(
    results: ClassResults, problem: StoredProblem, sent: Sequence[Submission]
) -> Iterator[tuple[Hashable, ReportedMark]]:
    """Give each pupil's mark that counts in the gradebook."""
    first_results = {s.person_id: s.mark for s in reversed(sent) if s.mark in DECIDED}
    for pupil in results.pupils:
        if result := pupil.results.get(problem.id):
            mark = _mark(result.attempt, problem)
            if result.mark is Mark.CORRECT and first_results.get(pupil.person_id) is Mark.INCORRECT:
                mark = replace(mark, outcome=Outcome.RETRIED)
            yield pupil.person_id, mark


def _mark(marked: earning.Marked, problem: StoredProblem) -> ReportedMark:
    return ReportedMark(
        Outcome.PARTIAL if earning.is_partial(marked, problem) else _OUTCOMES[marked.mark],
        automatic=marked.mark in DECIDED and marked.marked_by is not MarkedBy.TEACHER,
        points=earning.earned(marked, problem) if earning.counts_points(marked, problem) else None,
    )


def _attempt(submission: Submission, problem: StoredProblem) -> ReportedAttempt:
    return ReportedAttempt(
        pupil=submission.person_id,
        text=submission.text if submission.readable else f"📷 {submission.text}",
        mark=_mark(submission, problem),
        verdict=submission.verdict if submission.readable else None,
    )


def _stretches(results: ClassResults, sent: Sequence[Submission]) -> Iterator[ReportStretch]:
    """List all the work, its latest week if that is only a part, and each homework."""

    def scores(among: Sequence[StoredProblem]) -> dict[Hashable, Score]:
        totals = {pupil.person_id: results.total(pupil, among) for pupil in results.pupils}
        return {pupil: Score(t.points, t.out_of, t.grade) for pupil, t in totals.items()}

    yield ReportStretch("", None, scores(results.problems))
    since = max((each.sent_at for each in sent), default=0) - WEEK_SECONDS
    if any(each.sent_at < since for each in sent):
        yield ReportStretch("", {each.id for each in sent if each.sent_at >= since}, {})
    for homework in reversed(results.homework):
        among = results.problems_of(homework)
        ids = {problem.id for problem in among}
        yield ReportStretch(
            homework.title, {s.id for s in sent if s.problem_id in ids}, scores(among)
        )
