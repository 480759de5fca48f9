"""With a million submissions stored, nothing that a message sets off may read a whole table."""

import re
import sqlite3
from contextlib import closing

from bot.store.engine.migrate import migrate


def test_every_foreign_key_has_an_index(tmp_path):
    migrate(tmp_path / "test.db")
    with closing(sqlite3.connect(tmp_path / "test.db")) as db:
        keys = db.execute(
            """SELECT name, "from" FROM sqlite_schema, pragma_foreign_key_list(name)
               WHERE type = 'table'"""
        ).fetchall()
        plans = [
            db.execute(f"EXPLAIN QUERY PLAN SELECT * FROM {table} WHERE {column} = 1").fetchone()[3]
            for table, column in keys
        ]
    assert len(plans) > 10
    assert [plan for plan in plans if re.match("SCAN", plan)] == []
