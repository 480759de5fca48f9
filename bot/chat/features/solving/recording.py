"""Acting on what a message turned out to be, all in the event's one transaction."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.chat.features import appeals, hints
from bot.chat.features.delivery_failures import CANNOT_DELETE_JOB
from bot.chat.features.solving import asking
from bot.chat.features.solving.targets import Target
from bot.chat.markup import NAME_LIMIT, line
from bot.chat.scene import Visit
from bot.chat.views import verdict
from bot.classroom.solutions import submitting
from bot.classroom.solutions.entries import Plan, Response
from bot.classroom.work import Work
from bot.delivery import outbox
from bot.events import Posted
from bot.store import people
from bot.store.classes import VerdictMode
from bot.store.engine.database import Transaction
from bot.store.solutions.submissions import Mark


@dataclass(frozen=True, slots=True)
class Objection:
    """The message is an appeal against this work's verdict, or the reason for one."""

    against: Work


@dataclass(frozen=True, slots=True)
class WhichProblem:
    """The pupil must say which problem the message is for."""


Outcome = Plan | Response | Objection | WhichProblem


async def act(
    visit: Visit,
    tx: Transaction,
    messages: Sequence[Posted],
    outcomes: Sequence[tuple[Target, Outcome]],
) -> None:
    for target, outcome in outcomes:
        problem, klass = target.choices[0]
        match outcome:
            case WhichProblem():
                await asking.which_problem(visit, tx, messages, target)
            case Objection():
                await appeals.take(visit, tx, outcome.against, messages[0].text)
            case Response.ASK:
                await asking.solution_or_question(visit, tx, messages, target)
            case Response.HINT:
                await hints.give(visit, tx, problem, klass)
            case Response.SOLVED:
                name = line(visit.person.name, NAME_LIMIT)
                await visit.send(tx, visit.words("solve-solved", name=name, problem=problem.tag))
    await record(visit, tx, [outcome for _, outcome in outcomes if isinstance(outcome, Plan)])


async def record(visit: Visit, tx: Transaction, plans: Sequence[Plan]) -> None:
    """Store each plan, and tell the pupil its verdict."""
    for plan in plans:
        recorded, was = await submitting.record(tx, plan, visit.now)
        await verdict.tell(visit, tx, recorded, was, anew=bool(was and plan.judgement))
        for feature in visit.features.every:
            if feature.on_submitted:
                await feature.on_submitted(visit, tx, recorded)
    solutions = [p.entry for p in plans if p.mark is not Mark.QUESTION and not p.entry.by_teacher]
    if plans and visit.in_private:
        entry = plans[-1].entry
        await people.update(tx, entry.person_id, solving_id=entry.problem.id, solving_at=visit.now)
    elif solutions and solutions[0].klass.verdict_mode is VerdictMode.PRIVATE:
        refused = CANNOT_DELETE_JOB({"class": solutions[0].klass.id})
        for piece in solutions[0].pieces:
            await outbox.delete(tx, piece.chat_id, piece.message_id, if_refused=refused)
