"""The database as anonymised rows, with teachers' labels as their results."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from bot.classroom.points import earning, grades
from bot.classroom.points.grades import ClassResults
from bot.store import classes, problems, rosters
from bot.store.classes import Class
from bot.store.engine.database import Reader
from bot.store.problems import StoredProblem
from bot.store.solutions import submissions
from bot.store.solutions.submissions import DECIDED, SOLUTIONS, Mark, MarkedBy, Submission
from evaluator.rows import Row
from importers.message import Participant
from importers.privacy.anonymiser import Anonymiser
from importers.privacy.roster import OUTSIDER

_WORK = SOLUTIONS | {Mark.LATE, Mark.CAPPED}


@dataclass(frozen=True, slots=True)
class _Grading:
    """What the rows of a class that counts points say of homework."""

    titles: Mapping[int | None, str]
    grades: Mapping[tuple[int | None, int | None], str]
    """By homework and pupil."""

    @classmethod
    def of(cls, results: ClassResults, anonymiser: Anonymiser) -> "_Grading":
        return cls(
            {each.id: anonymiser.text(each.title) for each in results.homework},
            {
                (each.id, pupil.person_id): results.total(pupil, results.problems_of(each)).grade
                for each in results.homework
                for pupil in results.pupils
            },
        )

    def added_to(self, row: Row, submission: Submission, problem: StoredProblem) -> Row:
        """Return the row with its points and grade. Only what a teacher gave is called `points`."""
        earned = earning.earned(submission, problem)
        points = earned and round(earned, 4)
        automatic = submission.marked_by is not MarkedBy.TEACHER
        ticks = () if automatic else earning.ticks(submission, problem)
        found = {
            "automatic_points": points if automatic else None,
            "automatic": None if points is None else automatic,
            "late": submission.mark is Mark.LATE or None,
            "homework": self.titles.get(problem.homework_id),
            "homework_grade": self.grades.get((problem.homework_id, submission.person_id)),
        }
        return replace(
            row,
            max_points=problem.points,
            points=None if automatic else points,
            met=ticks or None,
            extra={name: value for name, value in found.items() if value is not None},
        )


async def export_rows(
    db: Reader, key: bytes, chosen: Sequence[Class], hide: Sequence[str]
) -> tuple[list[Row], Counter[str]]:
    """Return the classes' rows, and the words left in them that look like names."""
    titles = [klass.title for klass in await classes.every(db)]
    outsiders = [Participant(OUTSIDER, name) for name in hide]
    rows: list[Row] = []
    leftovers: Counter[str] = Counter()
    for klass in chosen:
        anonymiser = Anonymiser(key, [*await people_of(db, klass.id), *outsiders], titles)
        results = await grades.of_class(db, klass)
        grading = _Grading.of(results, anonymiser) if results.counts_points else None
        for problem in await problems.of_class(db, klass.id, archive=True):
            sent = await submissions.of_problem(db, problem.id)
            rows += _rows_of(problem, sent, anonymiser, grading)
        leftovers += anonymiser.leftovers
    return rows, leftovers


async def people_of(db: Reader, class_id: int) -> list[Participant]:
    """List the members, past and present, under the ids that a Telegram export gives them."""
    return [
        Participant(identity(profile.id), profile.name, (profile.username or "",))
        for profile in await rosters.past_and_present(db, class_id)
    ]


def identity(person_id: int) -> str:
    return f"telegram:user{person_id}"


def _rows_of(
    stored: StoredProblem,
    sent: Sequence[Submission],
    anonymiser: Anonymiser,
    grading: _Grading | None,
) -> list[Row]:
    task = stored.task
    work = [each for each in sent if each.readable and each.text and each.mark in _WORK]
    for submission in work:
        anonymiser.roster.overhear(submission.text)
    rubric = tuple(
        replace(item, text=anonymiser.text(item.text, statement=task.statement))
        for item in task.rubric
    )
    problem = replace(anonymiser.problem(task), rubric=rubric)
    rows = []
    for submission in work:
        labelled = submission.marked_by is MarkedBy.TEACHER and submission.mark in DECIDED
        person_id = submission.person_id
        author = anonymiser.pseudonym(identity(person_id)) if person_id else submission.name
        text = anonymiser.text(submission.text, statement=task.statement)
        result = submission.mark is Mark.CORRECT if labelled else None
        row = Row(problem, text, result, author or None)
        rows.append(grading.added_to(row, submission, stored) if grading else row)
    return rows or [Row(problem)]
