"""Erasure, /mydata and backups cover every table. A new one fails here until it is covered."""

import re
import sqlite3
from contextlib import closing

from bot.chat.views import own_data
from bot.store import people, problems
from bot.store.engine.backup import back_up
from bot.store.solutions import hints_given
from tests.support.lesson import WRONG
from tests.support.records import erase
from tests.support.term import screen

WITHOUT_PUPILS_DATA = {
    *("classes", "class_chats", "problems", "problem_messages", "homework", "archive"),
    *("inheritances", "seen_updates", "retention_clock", "problem_cards"),
}
ERASED_BY_HAND = {"inbox", "outbox", "shown", "evaluators", "erased_attempts"}
"""No foreign key ties these to a pupil. The tests of privacy show that they are cleared."""
NOT_IN_MY_DATA = {
    "opinions": "The outside model's words are for teachers, and may give the answer away.",
    "cards": "They are the teacher's screens.",
    "prompts": "It holds only the name of a question that the bot has asked.",
    "drafts": "They are unanswered questions of the bot's, and expire by themselves.",
    "published_sources": "It holds only the ids of submissions.",
}


async def tables_of(db):
    rows = await db.rows("SELECT name FROM sqlite_schema WHERE type = 'table'")
    return {name for (name,) in rows if not name.startswith("sqlite_")}


async def going_with_a_person(db):
    """The tables whose rows a foreign key takes along when a person or a submission is deleted."""
    links = await db.rows(
        """SELECT own.name, link."table"
           FROM sqlite_schema AS own, pragma_foreign_key_list(own.name) AS link
           WHERE own.type = 'table' AND on_delete = 'CASCADE'"""
    )
    found = {"people"}
    while more := {child for child, parent in links if parent in found} - found:
        found |= more
    return found


async def leave_traces(school, lesson):
    solution = await lesson.ann.reply(await lesson.post(), WRONG)
    await lesson.ann.press(school.answer(solution), "I disagree")
    await lesson.teacher.reply(await screen(lesson.teacher, "/review"), "Leave the pies out.")
    await lesson.teacher.reply(solution, "1/2")
    async with school.db.transaction() as tx:
        await hints_given.add(tx, 1, lesson.ann.id, 0, school.clock.now())
        await problems.extend(tx, 1, lesson.ann.id, school.clock.now() + 60)


async def test_every_table_is_erased_with_a_pupil_or_holds_nothing_of_theirs(school):
    covered = await going_with_a_person(school.db) | ERASED_BY_HAND
    assert await tables_of(school.db) - covered == WITHOUT_PUPILS_DATA
    for table in WITHOUT_PUPILS_DATA:
        columns = await school.db.rows("SELECT name FROM pragma_table_info(?)", (table,))
        assert not {name for (name,) in columns} & {"person_id", "submission_id"}, table


async def test_my_data_reads_every_table_that_goes_with_a_pupil(school, lesson):
    class Listening:
        def __getattr__(self, method):
            def query(sql, *parameters):
                read.update(re.findall(r"(?:FROM|JOIN)\s+(\w+)", sql))
                return getattr(school.db, method)(sql, *parameters)

            return query

    read = set()
    await leave_traces(school, lesson)
    data = await own_data.of(Listening(), await people.get(school.db, lesson.ann.id), [1])
    assert await going_with_a_person(school.db) - read == NOT_IN_MY_DATA.keys()
    assert (len(data["hints"]), data["work"][0]["points"]) == (1, 0.5)


async def test_a_moderator_whose_name_is_kept_loses_all_else(school, lesson):
    await leave_traces(school, lesson)
    await school.owner.promote(lesson.group, lesson.ann)
    assert "I keep your name" in (await erase(lesson.ann)).text
    for table in await going_with_a_person(school.db) - {"people", "members", "cards"}:
        assert not await school.db.rows(f"SELECT * FROM {table}"), table


async def test_a_backup_holds_every_table_whole(school, lesson, tmp_path):
    await leave_traces(school, lesson)
    await school.stop()
    back_up(school.database, tmp_path / "copy.backup")
    dumps = []
    for path in (school.database, tmp_path / "copy.backup"):
        with closing(sqlite3.connect(path)) as connection:
            dumps.append(sorted(connection.iterdump()))
    assert dumps[0] == dumps[1]
    assert any('INSERT INTO "hints_given"' in statement for statement in dumps[1])
