"""A class in the database, as a report's record."""

from collections.abc import Hashable

from bot.classroom.problems import dossiers
from bot.report.record import Agreement, ClassRecord, ReportedAttempt, Sheet
from bot.store import classes, problems, tallies
from bot.store.classes import Class, Role
from bot.store.engine.database import Reader
from bot.store.solutions import submissions
from bot.store.solutions.submissions import DECIDED, SOLUTIONS, Mark, MarkedBy, Submission


async def class_record(db: Reader, klass: Class) -> ClassRecord:
    names: dict[Hashable, str] = {
        p.id: p.name for p in await classes.members(db, klass.id, Role.PUPIL)
    }
    sheets = []
    for problem in await problems.of_class(db, klass.id):
        sent = [s for s in await submissions.of_problem(db, problem.id) if s.mark in SOLUTIONS]
        names |= {each.person_id: each.name for each in sent if each.person_id}
        dossier = await dossiers.dossier_of(db, problem, sent)
        sheets.append(Sheet(problem.tag, dossier, [_attempt(each) for each in sent]))
    counts = await tallies.of_class(db, klass.id)
    agreement = Agreement(
        checked=sum(each.spot_checks + each.other_checks for each in counts),
        agreed=sum(each.spot_agreed + each.other_agreed for each in counts),
        alone=sum(each.automatic for each in counts),
        solutions=sum(each.solutions for each in counts),
        replayed=False,
    )
    pupils = dict(sorted(names.items(), key=lambda item: item[1].casefold()))
    return ClassRecord(klass.title, pupils, sheets, agreement)


def _attempt(submission: Submission) -> ReportedAttempt:
    return ReportedAttempt(
        pupil=submission.person_id,
        text=submission.text if submission.readable else f"📷 {submission.text}",
        correct=submission.mark is Mark.CORRECT if submission.mark in DECIDED else None,
        by_teacher=submission.marked_by is not MarkedBy.BOT,
        verdict=submission.verdict if submission.readable else None,
    )
