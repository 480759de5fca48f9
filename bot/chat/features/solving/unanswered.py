"""A message that may be a solution goes to the teacher, if its author never says what it is."""

from typing import TypedDict

from pydantic import TypeAdapter

from bot.chat.features.solving.targets import piece_of
from bot.chat.scene import Scene
from bot.classroom import work
from bot.classroom.solutions import assessing, submitting
from bot.classroom.solutions.entries import Aim, Entry, Plan
from bot.delivery import jobs
from bot.delivery.jobs import JobKind
from bot.events import Posted
from bot.store import people
from bot.store.engine.database import Transaction
from bot.store.problems import ProblemState
from bot.store.solutions import submissions
from bot.store.solutions.submissions import Mark

DRAFT = "solution"
PENDING = TypeAdapter(tuple[Posted, ...])
PATIENCE_SECONDS = 2 * 3600


class Unanswered(TypedDict):
    draft: int
    person: int
    problem: int


UNANSWERED_JOB = JobKind[Unanswered]("unanswered")


async def watch(tx: Transaction, draft_id: int, entry: Entry, now: float) -> None:
    """Look again later at a message whose author has just been asked what it is."""
    if not entry.by_teacher:
        job = UNANSWERED_JOB(
            {"draft": draft_id, "person": entry.person_id, "problem": entry.problem.id}
        )
        lane = jobs.lane_of_person(entry.person_id)
        await jobs.schedule(tx, job, lane, at=now + PATIENCE_SECONDS)


async def pass_on(scene: Scene, data: Unanswered) -> None:
    """Queue it as a question, which moves no mark. The pupil's buttons still work."""
    async with scene.transaction() as tx:
        body = await people.draft(tx, data["draft"], data["person"], DRAFT)
        found = await work.problem_and_class(tx, data["problem"])
        if body is None or found is None or found[0].state is ProblemState.WITHDRAWN:
            return
        message = PENDING.validate_json(body)[0]
        earlier = await submissions.of_pupil(tx, data["problem"], data["person"])
        has_moved_on = any(each.sent_at > message.sent_at for each in earlier)
        if not has_moved_on and len(earlier) < assessing.QUESTIONS_PER_HOUR:
            pieces = (piece_of(message),)
            entry = Entry(data["person"], *found, message.text, pieces, Aim.NAMED, message.topic_id)
            await submitting.record(tx, Plan(entry, Mark.QUESTION), scene.now)
