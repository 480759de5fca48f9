"""A pupil who asks gets the next hint privately. If none is left, the teacher is asked."""

from bot.chat import roles
from bot.chat.feature import Arguments, Feature
from bot.chat.markup import NAME_LIMIT, button, clip, keyboard, line
from bot.chat.scene import Visit
from bot.chat.views import verdict
from bot.classroom import work
from bot.classroom.refusal import Refusal
from bot.classroom.solutions import hinting, submitting
from bot.classroom.solutions.entries import Aim, Entry, Plan
from bot.delivery import outbox
from bot.delivery.outgoing import Button, Message
from bot.events import Posted
from bot.locales import Words, join
from bot.store import people
from bot.store.classes import Class
from bot.store.engine.database import Transaction
from bot.store.keys import MessageKey
from bot.store.problems import ProblemState, StoredProblem
from bot.store.solutions import submissions
from bot.store.solutions.submissions import Mark, Reason, SentPiece

TEXT_LIMIT = 3500


async def give(visit: Visit, tx: Transaction, problem: StoredProblem, klass: Class) -> None:
    """Send the next hint to the visitor's private chat, and say so where they asked."""
    if problem.state is ProblemState.WITHDRAWN:
        raise Refusal("problem-withdrawn", problem=problem.tag)
    if not visit.person.reachable:
        await _invite(visit, tx, problem)
        return
    words = visit.words_of(visit.person, klass)
    position = await hinting.give_next(tx, problem, visit.person.id, visit.now)
    if position is None:
        await _ask_teacher(visit, tx, problem, klass)
    else:
        # Under the problem's key, so that a reply to the hint is work on that problem.
        key = MessageKey.SOLVE.of(problem.id, "hint", position)
        await outbox.show(tx, visit.person.id, key, _hint(problem, position, words))
    await people.update(tx, visit.person.id, solving_id=problem.id, solving_at=visit.now)
    if not visit.in_private:
        await _tell_here(visit, tx, "hint-sent")


async def on_press(visit: Visit, arguments: Arguments) -> None:
    [problem_id] = arguments.numbers(1)
    found = await work.problem_and_class(visit.db, problem_id)
    if found is None or found[0].number is None:
        raise Refusal("stale-button")
    await roles.require_member(visit, found[1])
    async with visit.transaction() as tx:
        await give(visit, tx, *found)


async def follow_link(visit: Visit, message: Posted, rest: str) -> None:
    await on_press(visit, Arguments([rest]))


def _hint(problem: StoredProblem, position: int, words: Words) -> Message:
    count = len(problem.hints)
    heading = words("hint-heading", problem=problem.tag, number=position + 1, count=count)
    more = "button-next-hint" if position + 1 < count else "button-ask-teacher"
    text = clip(problem.hints[position], TEXT_LIMIT)
    return Message(join([heading, text]), keyboard([button(words.plain(more), "hint", problem.id)]))


async def _invite(visit: Visit, tx: Transaction, problem: StoredProblem) -> None:
    """Offer a link to the private chat, which a bot cannot open itself."""
    link = Button(visit.words.plain("button-hint"), url=visit.link("hint", problem.id))
    invitation = visit.words("hint-open-chat", name=line(visit.person.name, NAME_LIMIT))
    message = Message(invitation, keyboard([link]), visit.message_id, visit.topic_id, silent=True)
    # One for each pupil and problem, however often they press.
    key = MessageKey.INVITE.of(visit.person.id, "hint", problem.id)
    if visit.pressed:
        await outbox.show(tx, visit.chat.id, key, message)
    else:
        await outbox.send(tx, visit.chat.id, message)


async def _tell_here(visit: Visit, tx: Transaction, key: str) -> None:
    name = line(visit.person.name, NAME_LIMIT)
    if visit.pressed:
        visit.toast(key, name=name)
    else:
        await visit.send(tx, visit.words(key, name=name))


async def _ask_teacher(visit: Visit, tx: Transaction, problem: StoredProblem, klass: Class) -> None:
    """Pass the request on as a private question, unless the same one still waits."""
    person_id, request = visit.person.id, Words(klass.language).plain("hint-request")
    earlier = await submissions.of_pupil(tx, problem.id, person_id)
    if any(s.reason is Reason.QUESTION and s.text == request for s in earlier):
        waits = visit.words_of(visit.person, klass)("hint-asked-already")
        await outbox.send(tx, person_id, Message(waits))
        return
    # No message of the pupil's holds these words, so the piece names none.
    entry = Entry(
        person_id, problem, klass, request, (SentPiece(person_id, 0, "", visit.now),), Aim.NAMED
    )
    asked, _ = await submitting.record(tx, Plan(entry, Mark.QUESTION), visit.now)
    await verdict.tell(visit, tx, asked)


FEATURE = Feature(buttons={"hint": on_press}, links={"hint": follow_link})
