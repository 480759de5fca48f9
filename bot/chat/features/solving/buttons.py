"""A pupil's answers to the bot's questions, and their buttons under a verdict."""

from dataclasses import replace

from bot.chat import roles
from bot.chat.feature import Arguments
from bot.chat.features.solving import intake, recording, targets
from bot.chat.features.solving.targets import Target
from bot.chat.features.solving.unanswered import DRAFT, PENDING
from bot.chat.scene import Visit
from bot.chat.views import verdict
from bot.classroom import work
from bot.classroom.refusal import Refusal
from bot.classroom.solutions import assessing, submitting, tags
from bot.classroom.solutions.entries import Aim, Entry, Plan
from bot.delivery import outbox
from bot.events import Posted
from bot.store import people
from bot.store.problems import ProblemState
from bot.store.solutions import submissions
from bot.store.solutions.submissions import Mark, MarkedBy, Reason
from evaluator.reading import Intent

_KINDS = {kind.value: kind for kind in (Intent.SOLUTION, Intent.QUESTION)}


async def on_choice(visit: Visit, arguments: Arguments) -> None:
    """Take a waiting message for the problem, and perhaps as the kind, that the pupil chose."""
    draft_id, problem_id = arguments.numbers(2)
    messages = await _waiting(visit, draft_id)
    first, found = messages[0], await work.problem_and_class(visit.db, problem_id)
    if found is None or found[0].number is None:
        raise Refusal("stale-button")
    await roles.require_member(visit, found[1])
    if first.chat.kind != "private" and first.chat.id != found[1].chat_id:
        raise Refusal("stale-button")
    tag = tags.find(first.text)
    text = tag.rest if tag and tag.number == found[0].number else first.text
    said = _KINDS.get(arguments.values[-1])
    outcomes = [
        (target, await intake.consider(visit, messages, target, said))
        for target in await targets.by_parts(visit, Target([found], text, Aim.NAMED))
    ]
    async with visit.transaction() as tx:
        await people.drop_draft(tx, draft_id)
        await outbox.delete(tx, visit.chat.id, visit.message_id)
        await recording.act(visit, tx, messages, outcomes)


async def on_reading(visit: Visit, arguments: Arguments) -> None:
    """Take a waiting message in the reading that the pupil says they typed."""
    draft_id, place = arguments.numbers(2)
    first, *rest = await _waiting(visit, draft_id)
    readings = (first.text, *first.other_readings)
    if not 0 <= place < len(readings):
        raise Refusal("stale-button")
    await intake.take(
        visit, [replace(first, text=readings[place], other_readings=()), *rest], draft_id
    )
    async with visit.db.transaction() as tx:
        await people.drop_draft(tx, draft_id)
        await outbox.delete(tx, visit.chat.id, visit.message_id)


async def on_never_mind(visit: Visit, arguments: Arguments) -> None:
    [draft_id] = arguments.numbers(1)
    await _waiting(visit, draft_id)
    async with visit.transaction() as tx:
        await people.drop_draft(tx, draft_id)
        await outbox.delete(tx, visit.chat.id, visit.message_id)


async def on_done(visit: Visit, arguments: Arguments) -> None:
    """Grade work as concluded, since its author has pressed "That is my answer"."""
    submission_id, edition = arguments.numbers(2)
    sent = await roles.own_work(visit, submission_id)
    submission = sent.submission
    is_offered = submission.mark is Mark.UNFINISHED and not submission.held
    if not is_offered or submission.edition != edition:
        raise Refusal("stale-button")
    if sent.problem.state is ProblemState.WITHDRAWN:
        raise Refusal("problem-withdrawn", problem=sent.problem.tag)
    judgement = await visit.evaluators.judge(sent.problem, sent.klass, submission.text)
    async with visit.transaction() as tx:
        before = await work.reload(tx, sent)
        if before.submission.marked_by is MarkedBy.TEACHER:
            raise Refusal("stale-button")
        await submitting.conclude(tx, before, judgement, visit.now)
        await verdict.tell(visit, tx, await work.reload(tx, before))


async def on_solution(visit: Visit, arguments: Arguments) -> None:
    """Mark what was passed on as a question, since its author says that it is a solution."""
    [submission_id] = arguments.numbers(1)
    sent = await roles.own_work(visit, submission_id)
    asked = sent.submission
    pieces = tuple(await submissions.pieces(visit.db, asked.id))
    if asked.reason is not Reason.QUESTION or not pieces:
        raise Refusal("stale-button")
    entry = Entry(visit.person.id, sent.problem, sent.klass, asked.text, pieces, Aim.NAMED)
    entry = replace(entry, topic_id=asked.topic_id, thread_id=asked.thread_id, said=Intent.SOLUTION)
    plan = await assessing.assess(visit.db, visit.evaluators, entry)
    async with visit.transaction() as tx:
        await verdict.take_down(tx, asked)
        await submissions.remove(tx, asked.id)
        await recording.record(visit, tx, [plan] if isinstance(plan, Plan) else [])


async def _waiting(visit: Visit, draft_id: int) -> tuple[Posted, ...]:
    body = await people.draft(visit.db, draft_id, visit.person.id, DRAFT)
    if body is None:
        raise Refusal("stale-button" if visit.in_private else "only-author")
    messages = PENDING.validate_json(body)
    if messages[0].chat.id != visit.chat.id:
        raise Refusal("stale-button")
    return messages
