"""From a pupil's message to stored, graded and answered submissions."""

from collections.abc import Sequence
from dataclasses import replace

from pydantic import TypeAdapter

from bot.chat import roles
from bot.chat.feature import Arguments
from bot.chat.features import appeals
from bot.chat.features.delivery_failures import CANNOT_DELETE_JOB
from bot.chat.features.solving import find_problem, trial
from bot.chat.features.solving.find_problem import Target
from bot.chat.markup import NAME_LIMIT, button, grid, line
from bot.chat.scene import Visit
from bot.chat.views import verdict
from bot.classroom import work
from bot.classroom.offloading import read_aside
from bot.classroom.refusal import Refusal
from bot.classroom.review.appeals import APPEALABLE, disagrees
from bot.classroom.solutions import assessing, submitting, tags
from bot.classroom.solutions.assessing import Aim, Entry, Plan
from bot.classroom.work import Work
from bot.clock import HOUR
from bot.delivery import outbox
from bot.events import Attachment, Posted
from bot.store import people, problems
from bot.store.classes import Class, Role, VerdictMode
from bot.store.engine.database import Transaction
from bot.store.problems import StoredProblem
from bot.store.solutions import submissions
from bot.store.solutions.submissions import Mark, Piece, Reason, Submission
from evaluator.reading import Intent, intent

MOST_CHOICES = 24
_DRAFT = "solution"
_PENDING = TypeAdapter(tuple[Posted, ...])


async def hear(visit: Visit, message: Posted) -> bool:
    if visit.anonymous:
        return False
    recent = await submissions.of_person(visit.db, visit.person.id, message.sent_at - HOUR)
    if message.edited and await _hear_edit(visit, message, recent):
        return True
    if await _joins_pending_album(visit, message):
        return True
    target = await find_problem.find(visit, message, recent)
    if target and await trial.is_teaching(visit):
        await trial.preview(visit, message, target)
    elif target and (message.text or _files(message)):
        await _take(visit, message, target, recent)
    elif visit.in_private and not message.edited:
        raise Refusal("cannot-read" if target else await _lost(visit))
    elif target and target.aim is Aim.NAMED and _is_spoken(message):
        raise Refusal("cannot-read")
    return target is not None


async def on_choice(visit: Visit, arguments: Arguments) -> None:
    """The pupil has said which problem a message was for."""
    draft_id, problem_id = arguments.numbers(2)
    body = await people.draft(visit.db, draft_id, visit.person.id, _DRAFT)
    found = await work.problem_and_class(visit.db, problem_id)
    if body is None or found is None or found[0].number is None:
        raise Refusal("stale-button")
    await roles.require_member(visit, found[1])
    messages = _PENDING.validate_json(body)
    first = messages[0]
    if first.chat.kind != "private" and first.chat.id != found[1].chat_id:
        raise Refusal("stale-button")
    tag = tags.find(first.text)
    entry = replace(
        _entry(visit, first, *found, tag.rest if tag else first.text, Aim.NAMED),
        pieces=tuple(_piece(message) for message in messages),
        files=tuple(file for message in messages for file in _files(message)),
    )
    recent = await submissions.of_person(visit.db, visit.person.id, first.sent_at - HOUR)
    plan = await assessing.assess(visit.db, visit.evaluators, entry, recent)
    async with visit.transaction() as tx:
        await people.drop_draft(tx, draft_id)
        await outbox.delete(tx, visit.chat.id, visit.message_id)
        await _record(visit, tx, [plan] if plan else [])


async def _lost(visit: Visit) -> str:
    teaches = await roles.classes_of(visit, Role.TEACHER)
    return "solve-teacher-lost" if teaches else "solve-nothing-open"


async def _take(
    visit: Visit, message: Posted, target: Target, recent: Sequence[Submission]
) -> None:
    problem, klass = target.choices[0]
    if target.about and await _objects(visit, message, Work(target.about, problem, klass)):
        return
    shares = await _shares(visit, target)
    if not shares:
        await _ask_which(visit, message, target)
        return
    entries = [_entry(visit, message, part, klass, text, target.aim) for part, text in shares]
    plans = [
        plan
        for entry in entries
        if (plan := await assessing.assess(visit.db, visit.evaluators, entry, recent))
    ]
    # A few words back to the teacher are thanks; more is an answer that they should see.
    if not plans and target.answers_teacher and len(message.text.split()) > 3:
        plans = [Plan(entries[0], Mark.QUESTION)]
    if plans:
        async with visit.transaction() as tx:
            await _record(visit, tx, plans)
    elif visit.in_private and not message.edited:
        raise Refusal("solve-chatter")


async def _shares(visit: Visit, target: Target) -> list[tuple[StoredProblem, str]]:
    """The text for each lettered part that is answered. Empty if the pupil must say which."""
    problem, klass = target.choices[0]
    one_number = all(
        (p.class_id, p.number) == (klass.id, problem.number) for p, _ in target.choices
    )
    if problem.part and problem.number and one_number:
        parts = await problems.numbered(visit.db, klass.id, problem.number)
        if shares := tags.split_parts(parts, target.text):
            return shares
    return [(problem, target.text)] if len(target.choices) == 1 else []


async def _objects(visit: Visit, message: Posted, about: Work) -> bool:
    """Pass on a typed "I disagree", or the explanation that follows an appeal."""
    submission = about.submission
    appealable = submission.mark in APPEALABLE and not submission.held
    if message.attachment or message.edited:
        return False
    objects = appealable and disagrees(message.text)
    if submission.reason is Reason.APPEAL and not objects:
        # Working is a new attempt, and is not kept waiting, unless it argues with a ❌.
        kind = await read_aside(intent, message.text, about.problem.statement)
        argues = message.reply_to is not None and submission.mark is Mark.INCORRECT
        objects = argues or kind is not Intent.SOLUTION
    if objects:
        await appeals.appeal(visit, about, message.text)
    return objects


async def _ask_which(visit: Visit, message: Posted, target: Target) -> None:
    statement = target.choices[0][0].statement
    kind = await read_aside(intent, target.text, statement)
    is_work = _files(message) or kind in (Intent.SOLUTION, Intent.UNCLEAR)
    if message.edited or not (is_work or (visit.in_private and kind is Intent.QUESTION)):
        if visit.in_private and not message.edited:
            raise Refusal("solve-chatter")
        return
    several_classes = len({klass.id for _, klass in target.choices}) > 1
    async with visit.transaction() as tx:
        body = _PENDING.dump_json((message,)).decode()
        draft_id = await people.save_draft(tx, visit.person.id, _DRAFT, body, visit.now)
        buttons = [
            button(_choice_text(problem, klass, several_classes), "for", draft_id, problem.id)
            for problem, klass in target.choices[-MOST_CHOICES:]
        ]
        key = "solve-which" if visit.in_private else "solve-which-part"
        question = visit.words(key, name=line(visit.person.name, NAME_LIMIT))
        await visit.send(tx, question, grid(buttons, 1 if visit.in_private else 4))


def _choice_text(problem: StoredProblem, klass: Class, name_class: bool) -> str:
    detail = klass.title if name_class else "" if problem.part else problem.statement
    return line(f"{problem.tag} {detail}", 36)


async def _joins_pending_album(visit: Visit, message: Posted) -> bool:
    """The rest of an album waits with its first picture, so that the pupil is asked once."""
    if message.album_id is None or message.edited:
        return False
    latest = await people.latest_draft(visit.db, visit.person.id, _DRAFT)
    pending = _PENDING.validate_json(latest[1]) if latest else ()
    if not (latest and pending[0].album_id == message.album_id):
        return False
    async with visit.transaction() as tx:
        await people.rewrite_draft(tx, latest[0], _PENDING.dump_json((*pending, message)).decode())
    return True


async def _hear_edit(visit: Visit, message: Posted, recent: Sequence[Submission]) -> bool:
    """An edit that changes a submitted text is a new attempt. A reaction's changes nothing."""
    sent = await submissions.of_message(visit.db, message.chat.id, message.message_id)
    last = await work.around(visit.db, sent[-1]) if sent else None
    if last is None:
        return False
    pieces = await submissions.pieces(visit.db, last.submission.id)
    files = {file.unique_id for file in last.submission.files}
    same_text = any((p.message_id, p.text) == (message.message_id, message.text) for p in pieces)
    if same_text and all(file.unique_id in files for file in _files(message)):
        return True
    if visit.in_private:
        await roles.require_member(visit, last.klass)
    others = [piece for piece in pieces if piece.message_id != message.message_id]
    pieces = [*others, _piece(message)]
    text = "\n".join(p.text for p in sorted(pieces, key=lambda p: p.message_id) if p.text)
    tag = tags.find(text)
    problem, klass = last.problem, last.klass
    if tag and tag.number == problem.number:
        text = tag.rest
    elif tag and tag.leading:
        return False  # it now names another problem
    plans = []
    for part, share in await _shares(visit, Target([(problem, klass)], text, Aim.EDITED)):
        before = [s for s in sent if s.problem_id == part.id]
        if before and before[-1].text == share and not _files(message):
            continue
        entry = _entry(visit, message, part, klass, share, Aim.EDITED)
        kept = last.submission.files if others else entry.files
        entry = replace(entry, pieces=tuple(pieces), files=kept, album_id=None)
        if plan := await assessing.assess(visit.db, visit.evaluators, entry, recent):
            plans.append(plan)
    async with visit.transaction() as tx:
        await _record(visit, tx, plans)
    return True


async def _record(visit: Visit, tx: Transaction, plans: Sequence[Plan]) -> None:
    for plan in plans:
        recorded, was = await submitting.record(tx, plan, visit.now)
        await verdict.tell(visit, tx, recorded, was)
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


def _entry(
    visit: Visit, message: Posted, problem: StoredProblem, klass: Class, text: str, aim: Aim
) -> Entry:
    return Entry(
        visit.person.id,
        problem,
        klass,
        text,
        (_piece(message),),
        aim,
        message.topic_id,
        _files(message),
        message.album_id,
        by_teacher=visit.checked_roles.get(klass.id, visit.role) is Role.TEACHER,
    )


def _piece(message: Posted) -> Piece:
    return Piece(message.chat.id, message.message_id, message.text, message.sent_at)


def _files(message: Posted) -> tuple[Attachment, ...]:
    attachment = message.attachment
    return (attachment,) if attachment and attachment.kind != "other" else ()


def _is_spoken(message: Posted) -> bool:
    """A voice message in reply to a problem is probably a solution. A sticker is not."""
    kind = message.attachment.mime_type if message.attachment else None
    return (kind or "").startswith("audio/") and not message.edited
