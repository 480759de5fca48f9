"""Changing a class's settings, with what follows from each."""

from typing import Unpack

from bot.classroom import deadlines
from bot.classroom.grading import refitting
from bot.classroom.solutions import showing
from bot.store import classes, problems
from bot.store.classes import Class, ClassColumns
from bot.store.engine.database import Transaction
from bot.store.problems import ProblemState

_GRADING = {"verdict_mode", "working_required", "target_agreement"}
_SHOWN_IN_VERDICTS = {"verdict_mode", "language", "missed_items_shown"}


async def change(tx: Transaction, klass: Class, **settings: Unpack[ClassColumns]) -> None:
    """Store new settings, and refit what they affect. Verdicts already given stand."""
    if "scale" in settings:
        settings.setdefault("thresholds", None)  # Those of another scale would not fit.
    await classes.update(tx, klass.id, **settings)
    if _SHOWN_IN_VERDICTS & settings.keys():
        await showing.follow_settings(tx, klass.id)
    if not _GRADING & settings.keys():
        return
    for problem in await problems.of_class(tx, klass.id, archive=True):
        if problem.state is ProblemState.OPEN:
            await refitting.relearn(tx, problem.id)
        else:
            await problems.revise(tx, problem.id, None)
            if "verdict_mode" in settings and problem.state is ProblemState.CLOSED:
                await deadlines.watch(tx, problem.id)
                await showing.redraw(tx, problem.id)
