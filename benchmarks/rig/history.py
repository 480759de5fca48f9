"""Years of history in a minute: one really played problem, copied by SQL into every class."""

import contextlib
import sqlite3
from pathlib import Path

from benchmarks.rig.classes import PlayedClass

_STRIDE = 100  # more than the played problem has of any kind of row
_MONTH = 30 * 86400

_ID = f"old.id + {_STRIDE} * copy.n"
_SUBMISSION = f"old.submission_id + {_STRIDE} * copy.n"
# Negative, or the sandbox would use these message ids again.
_PLACE = {"chat_id": "copy.chat_id", "message_id": f"-old.message_id - {_STRIDE} * copy.n"}
_PROBLEM = f"{_STRIDE} * copy.n"

# For each table: which rows are the played problem's, and what differs in a copy of them.
_COPIED: dict[str, tuple[str, dict[str, str]]] = {
    "problems": (
        "old.id = 1",
        {
            "id": _PROBLEM,
            "class_id": "copy.class_id",
            "number": "copy.number",
            "state": "'closed'",
            "author_id": "old.author_id + copy.seats",
            "created_at": f"old.created_at - {_MONTH}",
        },
    ),
    "evaluators": ("old.problem_id = 1", {"problem_id": _PROBLEM}),
    "submissions": (
        "old.problem_id = 1",
        _PLACE
        | {
            "id": _ID,
            "problem_id": _PROBLEM,
            "person_id": "old.person_id + copy.seats",
            "sent_at": f"old.sent_at - {_MONTH}",
            "verdict_id": f"old.verdict_id + {_STRIDE} * copy.n",
        },
    ),
    "submission_messages": ("true", _PLACE | {"submission_id": _SUBMISSION}),
    "verdicts": ("true", {"id": _ID, "submission_id": _SUBMISSION}),
    "labels": (
        "true",
        {"id": _ID, "submission_id": _SUBMISSION, "teacher_id": "old.teacher_id + copy.seats"},
    ),
    "shown": (
        "old.key LIKE 'verdict:%'",
        _PLACE | {"key": f"'verdict:' || (substr(old.key, 9) + {_STRIDE} * copy.n)"},
    ),
}


def add_history(database: Path, classes: list[PlayedClass], problems_each: int) -> None:
    """Copy a played problem into many classes.

    The bot must be stopped, and problem 1, in the first class, its only one.
    """
    with contextlib.closing(sqlite3.connect(database)) as db:
        db.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF")
        db.execute("PRAGMA cache_size = -500000")
        _plan_copies(db, classes, problems_each)
        for table, (played, changes) in _COPIED.items():
            columns = [row[1] for row in db.execute(f"PRAGMA table_info({table})")]
            values = [changes.get(column, f"old.{column}") for column in columns]
            db.execute(f"CREATE TEMP TABLE played AS SELECT * FROM {table} old WHERE {played}")  # noqa: S608
            db.execute(
                f"INSERT INTO {table} ({', '.join(columns)}) "  # noqa: S608
                f"SELECT {', '.join(values)} FROM copies copy CROSS JOIN played old"
            )
            db.execute("DROP TABLE played")
        db.commit()
        db.execute("PRAGMA journal_mode = WAL")


def _plan_copies(db: sqlite3.Connection, classes: list[PlayedClass], problems_each: int) -> None:
    class_ids = dict(db.execute("SELECT chat_id, id FROM classes"))
    db.execute("CREATE TEMP TABLE copies (n INTEGER PRIMARY KEY, number, class_id, chat_id, seats)")
    for each in classes:
        pupils = [(pupil.user.id, pupil.user.name) for pupil in each.pupils]
        db.executemany("INSERT OR IGNORE INTO people (id, name) VALUES (?, ?)", pupils)
        db.executemany(
            "INSERT OR IGNORE INTO members (class_id, person_id, standing) VALUES (?, ?, 'member')",
            [(class_ids[each.group.id], pupil_id) for pupil_id, _ in pupils],
        )
    first_seat = classes[0].teacher.user.id
    db.executemany(
        "INSERT INTO copies (number, class_id, chat_id, seats) VALUES (?, ?, ?, ?)",
        [
            (number, class_ids[each.group.id], each.group.id, each.teacher.user.id - first_seat)
            for number in range(2, problems_each + 2)
            for each in classes
        ],
    )
