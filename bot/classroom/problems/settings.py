"""Changing a class's settings, with what follows from each."""

from typing import Unpack

from bot.classroom import deadlines
from bot.classroom.grading import refitting
from bot.store import classes, problems
from bot.store.classes import Class, ClassColumns
from bot.store.engine.database import Transaction
from bot.store.problems import ProblemState

_GRADING = {"verdict_mode", "working_required", "target_agreement"}


async def change(tx: Transaction, klass: Class, **settings: Unpack[ClassColumns]) -> None:
    """Store new settings, and refit what they affect. Verdicts already given stand."""
    await classes.update(tx, klass.id, **settings)
    if not _GRADING & settings.keys():
        return
    for problem in await problems.of_class(tx, klass.id, archive=True):
        if problem.state is ProblemState.OPEN:
            await refitting.relearn(tx, problem.id)
        else:
            await problems.revise(tx, problem.id, None)
        if "verdict_mode" in settings and problem.state is not ProblemState.ARCHIVED:
            await deadlines.watch(tx, problem.id)
