"""Marks and cards that were stored before there were points."""

import shutil
import sqlite3
from contextlib import closing

from bot.classroom.points import grades
from bot.store import classes
from bot.store.engine.database import open_database
from bot.store.engine.migrate import migrate, migrations
from bot.store.solutions import queue

STORED = """
    INSERT INTO people (id, name) VALUES (1, 'Tess'), (2, 'Ann'), (3, 'Ben');
    INSERT INTO classes (chat_id, title, opened_at, language) VALUES (-1, '5-B', 0, 'en');
    INSERT INTO problems (class_id, number, statement, created_at) VALUES (1, 1, '6 * 7?', 0);
    INSERT INTO submissions (problem_id, person_id, text, fingerprint, sent_at, mark, marked_by)
    VALUES (1, 2, '42', '42', 0, 'correct', 'bot'), (1, 3, '48', '48', 0, 'incorrect', 'teacher');
    INSERT INTO labels (submission_id, mark, source, was_mark, was_marked_by, revision, given_at)
    VALUES (2, 'incorrect', 'card', 'waiting', 'bot', 1, 0);
    INSERT INTO queue (submission_id, class_id, reason) VALUES (2, 1, 10);
    INSERT INTO cards (teacher_id, submission_id) VALUES (1, 2);
"""


async def test_they_are_worth_one_or_none_of_one_and_an_open_appeal_can_be_decided(tmp_path):
    path = tmp_path / "mathmark.db"
    for number in range(1, 5):
        shutil.copy(migrations()[number], tmp_path)
    migrate(path, tmp_path)
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(STORED)

    async with open_database(path) as db:
        results = await grades.of_class(db, await classes.get(db, 1))
        assert [results.total(pupil).grade for pupil in results.pupils] == ["1/1", "0/1"]
        assert not results.counts_points
        assert (await queue.card(db, 1)).seen_label == 1
