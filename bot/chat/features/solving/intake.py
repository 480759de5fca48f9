"""From a pupil's message to what is done about it: a verdict, a question back, or nothing."""

from collections.abc import Sequence
from dataclasses import replace

from bot.chat import roles
from bot.chat.features.solving import asking, edits, find_problem, recording, targets, trial
from bot.chat.features.solving.recording import Objection, Outcome, WhichProblem
from bot.chat.features.solving.targets import Target, files_of
from bot.chat.scene import Visit
from bot.classroom.offloading import read_aside
from bot.classroom.refusal import Refusal
from bot.classroom.review import appeals
from bot.classroom.solutions import assessing
from bot.classroom.solutions.entries import Aim, Plan, Response
from bot.classroom.work import Work
from bot.events import Posted
from bot.store import people
from bot.store.classes import Role
from bot.store.solutions.submissions import Mark, Reason
from bot.telegram_ids import writes_as_chat
from evaluator.reading import Intent
from evaluator.reading.intents import Cue, classify, says_only

THANKS_WORDS = 3
"""A reply to a teacher's comment with more words than this is one that they should see."""


async def take(visit: Visit, messages: Sequence[Posted], draft_id: int | None = None) -> bool:
    """Deal with a message, or the pictures of an album, and say whether it was for the bot.

    `draft_id` is the draft that it waited in, if any, which is then dropped.
    """
    message = messages[0]
    if message.edited and await edits.hear(visit, message):
        return True
    found = await find_problem.find(visit, message)
    if found and await trial.is_teaching(visit):
        await trial.preview(visit, message, found[0])
        return True
    if not (found and (message.text or files_of(message))):
        await _refuse_if_addressed(visit, message, found)
        return bool(found)
    outcomes = [
        (target, await consider(visit, messages, target))
        for whole in found
        for target in await targets.by_parts(visit, whole)
    ]
    if all(outcome is Response.NONE for _, outcome in outcomes):
        if visit.in_private and not message.edited:
            raise Refusal("solve-chatter")
        return True
    async with visit.transaction() as tx:
        if draft_id:
            await people.drop_draft(tx, draft_id)
        if _is_ambiguous(visit, message, outcomes):
            await asking.which_reading(visit, tx, messages)
        else:
            await recording.act(visit, tx, messages, outcomes)
    return True


async def consider(
    visit: Visit, messages: Sequence[Posted], target: Target, said: Intent | None = None
) -> Outcome:
    """Decide what to do about one problem's share of a message. It stores nothing."""
    message = messages[0]
    if said is None and (objection := await _objection(message, target)):
        return objection
    if not target.is_settled:
        target, outcome = await _unsettled(visit, message, target)
        if outcome:
            return outcome
    entry = replace(targets.entry_of(visit, messages, target), said=said)
    outcome = await assessing.assess(visit.db, visit.evaluators, entry)
    is_unsorted = outcome in (Response.NONE, Response.ASK)
    if is_unsorted and target.answers_teacher and len(message.text.split()) > THANKS_WORDS:
        return Plan(entry, Mark.QUESTION)
    # A reaction makes an edit too, and must not bring the same answer twice.
    return Response.NONE if message.edited and isinstance(outcome, Response) else outcome


async def _unsettled(
    visit: Visit, message: Posted, target: Target
) -> tuple[Target, Outcome | None]:
    """Ask which problem it is for. A question under one post goes with the first of them."""
    first = replace(target, choices=target.choices[:1], is_guess=False)
    read = await read_aside(classify, target.text, first.choices[0][0].statement)
    if message.edited or (read.intent is Intent.CHATTER and not files_of(message)):
        return target, Response.NONE
    wants_hint = read.signs.has(Cue.HINT) and any(p.hints for p, _ in target.choices)
    is_placed = target.aim is Aim.NAMED and not (wants_hint or files_of(message))
    if read.intent is Intent.QUESTION and is_placed:
        return first, None
    if writes_as_chat(visit.person.id):
        raise Refusal("solve-use-tag")
    return target, WhichProblem()


async def _objection(message: Posted, target: Target) -> Objection | None:
    """Recognise a typed "I disagree", or the reason that follows an appeal."""
    about = target.about
    if about is None or message.attachment or message.edited or not target.is_settled:
        return None
    problem, klass = target.choices[0]
    is_appealed = about.reason is Reason.APPEAL
    if not is_appealed and (about.mark not in appeals.APPEALABLE or about.held):
        return None
    read = await read_aside(classify, message.text, problem.statement)
    objects = appeals.disagrees(read.signs)
    if is_appealed and not objects and target.aim is not Aim.FOLLOWING:
        is_aside = any(says_only(cue, message.text) for cue in (Cue.SOCIAL, Cue.DONE))
        is_aside = is_aside or (read.signs.has(Cue.HINT) and bool(problem.hints))
        objects = bool(read.signs.joined) and not (is_aside or appeals.mends(read, about))
    if target.aim is Aim.FOLLOWING and read.signs.has(Cue.CLASSMATE):
        objects = False
    return Objection(Work(about, problem, klass)) if objects else None


def _is_ambiguous(
    visit: Visit, message: Posted, outcomes: Sequence[tuple[Target, Outcome]]
) -> bool:
    """Whether work would be marked on one of two readings of what the pupil's app sent."""
    if not message.other_readings or writes_as_chat(visit.person.id):
        return False
    return any(
        isinstance(outcome, WhichProblem)
        or outcome is Response.ASK
        or (isinstance(outcome, Plan) and outcome.judgement)
        for _, outcome in outcomes
    )


async def _refuse_if_addressed(visit: Visit, message: Posted, found: Sequence[Target]) -> None:
    """Say why nothing was done with a message, if it was plainly meant for the bot."""
    if message.edited:
        return
    if found and (visit.in_private or (found[0].aim is Aim.NAMED and not _is_sticker(message))):
        raise Refusal("cannot-read")
    if visit.in_private:
        teaches = await roles.classes_of(visit, Role.TEACHER)
        raise Refusal("solve-teacher-lost" if teaches else "solve-nothing-open")
    if not found and await _calls_the_bot(visit, message):
        raise Refusal("solve-use-tag")


async def _calls_the_bot(visit: Visit, message: Posted) -> bool:
    """Whether a pupil names the bot, or replies to it with more than chatter."""
    me = visit.services.messenger.me
    if visit.role is Role.TEACHER:
        return False
    if me.username and f"@{me.username.lower()}" in message.text.lower():
        return True
    if message.reply_to is None or message.reply_to.author_id != me.id:
        return False
    read = await read_aside(classify, message.text)
    return bool(files_of(message)) or read.intent in (Intent.SOLUTION, Intent.QUESTION)


def _is_sticker(message: Posted) -> bool:
    """Whether it is a sticker or the like. A voice message may well be a solution."""
    attachment = message.attachment
    return attachment is not None and not (attachment.mime_type or "").startswith("audio/")
