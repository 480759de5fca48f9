"""The database as anonymised rows, with teachers' labels as their results."""

from collections import Counter
from collections.abc import Sequence

import evaluator
from bot.store import classes, problems, rosters
from bot.store.classes import Class
from bot.store.engine.database import Reader
from bot.store.solutions import submissions
from bot.store.solutions.submissions import DECIDED, SOLUTIONS, Mark, MarkedBy, Submission
from evaluator.rows import Row
from importers.message import Participant
from importers.privacy.anonymiser import Anonymiser
from importers.privacy.roster import OUTSIDER

_WORK = SOLUTIONS | {Mark.LATE, Mark.CAPPED}


async def export_rows(
    db: Reader, key: bytes, chosen: Sequence[Class], hide: Sequence[str]
) -> tuple[list[Row], Counter[str]]:
    """Also returns the leftover words that look like names."""
    titles = [klass.title for klass in await classes.every(db)]
    outsiders = [Participant(OUTSIDER, name) for name in hide]
    rows: list[Row] = []
    leftovers: Counter[str] = Counter()
    for klass in chosen:
        anonymiser = Anonymiser(key, [*await people_of(db, klass.id), *outsiders], titles)
        for problem in await problems.of_class(db, klass.id, archive=True):
            sent = await submissions.of_problem(db, problem.id)
            rows += _rows_of(problem.task, sent, anonymiser)
        leftovers += anonymiser.leftovers
    return rows, leftovers


async def people_of(db: Reader, class_id: int) -> list[Participant]:
    """Members past and present, under the ids that a Telegram export gives them."""
    return [
        Participant(identity(profile.id), profile.name, (profile.username or "",))
        for profile in await rosters.past_and_present(db, class_id)
    ]


def identity(person_id: int) -> str:
    return f"telegram:user{person_id}"


def _rows_of(
    task: evaluator.Problem, sent: Sequence[Submission], anonymiser: Anonymiser
) -> list[Row]:
    work = [each for each in sent if each.readable and each.text and each.mark in _WORK]
    for submission in work:
        anonymiser.roster.overhear(submission.text)
    problem = anonymiser.problem(task)
    rows = []
    for submission in work:
        labelled = submission.marked_by is MarkedBy.TEACHER and submission.mark in DECIDED
        person_id = submission.person_id
        author = anonymiser.pseudonym(identity(person_id)) if person_id else submission.name
        text = anonymiser.text(submission.text, statement=task.statement)
        result = submission.mark is Mark.CORRECT if labelled else None
        rows.append(Row(problem, text, result, author or None))
    return rows or [Row(problem)]
