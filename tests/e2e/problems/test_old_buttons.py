"""Drafts that the first release stored still work, under the buttons that it showed."""

import json

from bot.store import people
from tests.support.lesson import STATEMENT


async def old_draft(school, lesson, kind, body):
    async with school.db.transaction() as tx:
        return await people.save_draft(
            tx, lesson.teacher.id, kind, json.dumps(body), school.clock.now()
        )


async def press_old(school, lesson, action, details, *more):
    draft_id = await old_draft(
        school, lesson, "confirmation", [action, school.clock.now() + 60, details]
    )
    await lesson.teacher.press_data(lesson.teacher.last(), ":".join((action, str(draft_id), *more)))


async def answers(school):
    rows = await school.db.rows("SELECT number || part, answer FROM problems ORDER BY id")
    return [tuple(row) for row in rows]


async def test_a_sheet(school, lesson):
    def task(statement, answer):
        return {"statement": statement, "answer": answer, "reference": None, "id": ""}

    parts = [["a", task("Find:\na) 2+3", "5")], ["b", task("Find:\nb) 4*5", "20")]]
    sheet = [
        {"parts": [["", task(STATEMENT, "19")]], "due": "Friday", "picture": None},
        {"parts": parts, "due": None, "picture": None},
    ]
    await press_old(school, lesson, "sheet", sheet, "1")
    assert await answers(school) == [("1", "19"), ("2a", "5"), ("2b", "20")]
    assert await school.db.value("SELECT count(deadline) FROM problems") == 1


async def test_a_typed_problem_a_change_of_key_and_a_choice_of_class(school, lesson):
    await press_old(school, lesson, "problem-typed", f"{STATEMENT}\nAnswer: 91")
    await press_old(school, lesson, "key-apply", [1, {"answer": "19"}, []])
    choice = ["problem", json.dumps(["What is 2+2?\nAnswer: 4", None])]
    draft_id = await old_draft(school, lesson, "class-choice", choice)
    await lesson.teacher.press_data(lesson.teacher.last(), f"class:{draft_id}:1")
    assert await answers(school) == [("1", "19"), ("2", "4")]
