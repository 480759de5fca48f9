"""`mathmark import --into`: load rows into a class, whether or not the bot is running."""

import time
from collections.abc import Sequence

from bot.classroom.grading.evaluators import Evaluators
from bot.classroom.records import archiving
from bot.cli.named_class import find_class
from bot.config import Config
from bot.store import problems
from bot.store.classes import Class
from bot.store.engine.database import open_database
from bot.store.engine.migrate import existing_version
from evaluator.rows import Row


async def target_class(config: Config, name: str) -> Class:
    existing_version(config.database)
    async with open_database(config.database) as db:
        return await find_class(db, name)


async def load_into(config: Config, klass: Class, rows: Sequence[Row]) -> str:
    """Returns a sentence on what was added."""
    async with open_database(config.database) as db:
        loaded, changed = await archiving.load(db, klass, rows, time.time())
        evaluators = Evaluators(db, config.grading)
        for problem_id in changed:
            if problem := await problems.get(db, problem_id):
                await evaluators.current(problem, klass)
    return (
        f"Added to {klass.title}: {loaded.problems} problems, {loaded.labelled} labelled solutions "
        f"and {loaded.unlabelled} for /review; {loaded.known} were there already."
    )
