"""The lesson that the database samples hold.

To add a sample of today's format: python -m tests.compatibility.story
"""

import asyncio
import contextlib
import sqlite3
import tempfile
from pathlib import Path

from bot.store.engine.migrate import APPLICATION_ID, migrations
from tests.support.lesson import RIGHT, WRONG, open_class
from tests.support.school import new_school

SAMPLES = Path(__file__).with_name("samples")
PROOF = "Поясни, чому сума двох непарних чисел парна."
PAIRS = "Кожне непарне число — це кілька пар і ще один, а два зайві утворюють пару."
EXAMPLES = "Бо 3 і 5 разом дають вісім, і так буде завжди."


async def play(school):
    """Three labels, a comment, a verdict by the bot, and a proof that still waits."""
    lesson = await open_class(school)
    post = await lesson.post(solution="48 - 29 = 19")
    await lesson.teacher.press(school.answer(await lesson.ann.reply(post, RIGHT)), "✅")
    await lesson.teacher.press(school.answer(await lesson.ben.reply(post, WRONG)), "❌")
    await lesson.cleo.reply(post, "48-20=28, 28-9=19. Answer: 19")
    proof = await lesson.post(PROOF, answer=None)
    await lesson.teacher.press(school.answer(await lesson.ann.reply(proof, PAIRS)), "✅")
    await lesson.ben.reply(proof, EXAMPLES)
    await lesson.teacher.say("/review")
    await lesson.teacher.reply(lesson.teacher.last(), "One example is not enough.")
    return lesson


async def _write_sample():
    version = max(migrations())
    with tempfile.TemporaryDirectory() as folder:
        async with new_school(Path(folder)) as school:
            await school.start()
            await play(school)
        with contextlib.closing(sqlite3.connect(school.database)) as db:
            dump = list(db.iterdump())
    marks = [f"PRAGMA application_id = {APPLICATION_ID};", f"PRAGMA user_version = {version};"]
    with (SAMPLES / f"database-{version}.sql").open("x", encoding="utf-8") as sample:
        sample.write("\n".join([*marks, *dump]) + "\n")


if __name__ == "__main__":
    asyncio.run(_write_sample())
