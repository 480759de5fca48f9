"""All that is kept about one person, as they may see it: no guess, and no mark still held."""

from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Any

from bot.classroom import work
from bot.classroom.points import earning
from bot.classroom.solutions.showing import seen_mark
from bot.classroom.work import Work
from bot.store import classes, problems
from bot.store.engine.database import Reader
from bot.store.people import Profile
from bot.store.solutions import hints_given, readings, remarks, submissions
from bot.store.solutions.submissions import DECIDED, MarkedBy


async def of(db: Reader, person: Profile, submission_ids: Sequence[int]) -> dict[str, Any]:
    sent = [found for each in submission_ids if (found := await work.load(db, each))]
    extensions = [
        {"class": about[1].title, "problem": about[0].tag, "until": _time(end)}
        for problem_id, end in (await problems.extensions_of(db, person.id)).items()
        if (about := await work.problem_and_class(db, problem_id))
    ]
    hints = [
        {"class": about[1].title, "problem": about[0].tag, "given": _time(hint.given_at)}
        for hint in await hints_given.of_person(db, person.id)
        if (about := await work.problem_and_class(db, hint.problem_id))
    ]
    return {
        "telegram_id": person.id,
        "name": person.name,
        "username": person.username,
        "language": person.language,
        "classes": [klass.title for klass in await classes.of_person(db, person.id)],
        "extensions": extensions,
        "hints": hints,
        "work": [await _entry(db, each) for each in sent],
    }


async def _entry(db: Reader, sent: Work) -> dict[str, Any]:
    submission = sent.submission
    mark = seen_mark(submission)
    reading = await readings.get(db, submission.id)
    marked_by = "teacher" if submission.marked_by is MarkedBy.TEACHER else "bot"
    return {
        "class": sent.klass.title,
        "problem": sent.problem.tag,
        "sent": _time(submission.sent_at),
        "text": submission.text,
        "messages": [piece.text for piece in await submissions.pieces(db, submission.id)],
        "pictures": len(submission.files),
        "read_from_pictures": reading.transcript.text if reading else None,
        "mark": mark,
        "marked_by": marked_by if mark in DECIDED else None,
        "points": earning.earned(submission, sent.problem) if mark in DECIDED else None,
        "max_points": sent.problem.points,
        "remarks": [
            {"kind": remark.kind, "text": remark.text, "sent": _time(remark.made_at)}
            for remark in await remarks.exchange(db, submission)
            if remark.submission_id == submission.id
        ],
    }


def _time(seconds: float) -> str:
    return datetime.fromtimestamp(int(seconds), UTC).isoformat()
