"""Finding the problem for a message that has no tag, and replies to no problem or verdict."""

from collections.abc import Sequence
from dataclasses import replace

from bot.chat import roles
from bot.chat.features.solving.targets import Choice, Target, choices_for, of_shares, with_rivals
from bot.chat.scene import Visit
from bot.classroom.review import appeals
from bot.classroom.solutions import matching, rivals, sorting, splitting, tags
from bot.classroom.solutions.continuing import FRESH_SECONDS
from bot.classroom.solutions.entries import Aim
from bot.classroom.solutions.showing import seen_mark
from bot.clock import HOUR
from bot.events import Posted
from bot.store.classes import Class, Role
from bot.store.solutions import submissions
from bot.store.solutions.submissions import SOLUTIONS, Mark, Submission
from evaluator.reading import Intent
from evaluator.reading.intents import Cue, Signs

SOLVING_SECONDS = 3 * HOUR
"""How long untagged private messages go to the problem last worked on."""
_ANSWERED = SOLUTIONS | {Mark.IGNORED}


async def find(visit: Visit, message: Posted) -> list[Target]:
    if target := await _in_album(visit, message):
        return [target]
    if visit.in_private:
        return await _in_private(visit, message)
    if visit.klass is None or visit.role is Role.TEACHER or message.edited:
        return []
    to_nobody = message.reply_to is None or message.reply_to.author_id == visit.person.id
    if to_nobody and (
        target := await _as_reason(visit, message) or await following(visit, message)
    ):
        return [target]
    return await _overheard(visit, message, visit.klass)


async def following(visit: Visit, message: Posted) -> Target | None:
    """Take a message in the group as the next line of the pupil's work, if it may be one."""
    last = await _latest(visit, message, SOLUTIONS)
    if last is None or last.chat_id != message.chat.id or last.topic_id != message.topic_id:
        return None
    pieces = await submissions.pieces(visit.db, last.id)
    choices = await choices_for(visit, last.problem_id)
    if not choices or all(message.sent_at - p.sent_at > FRESH_SECONDS for p in pieces):
        return None
    problem = choices[0][0]
    if problem.part and tags.opens_with_part(message.text):
        return Target(choices, message.text, Aim.NAMED)
    if not _may_go_on(message, last, f"{problem.statement}\n{last.text}"):
        return None
    target = await with_rivals(visit, message, Target(choices, message.text, Aim.FOLLOWING, last))
    return target if target.is_settled else None


def _may_go_on(message: Posted, last: Submission, known: str) -> bool:
    """Whether the message can belong to the last solution, given its problem's and its own text."""
    if message.attachment:
        return seen_mark(last) in (Mark.BARE, Mark.UNFINISHED)
    if seen_mark(last) is Mark.CORRECT:
        # The ✅ may have come a line before the pupil wrote "Answer: …".
        is_known = set(matching.numbers(message.text)) <= set(matching.numbers(known))
        return is_known and Signs(message.text).has(Cue.FINAL_ANSWER) and "=" not in message.text
    return not _is_unrelated_sum(message.text, known)


def _is_unrelated_sum(text: str, known: str) -> bool:
    is_arithmetic = not any(character.isalpha() for character in text.rpartition("=")[0])
    is_sum = "=" in text and is_arithmetic and len(matching.numbers(text)) > 2
    return is_sum and not matching.shared_numbers(text, known)


async def _latest(visit: Visit, message: Posted, marks: frozenset[Mark]) -> Submission | None:
    recent = await submissions.of_person(visit.db, visit.person.id, message.sent_at - HOUR)
    return next((s for s in reversed(recent) if s.mark in marks), None)


async def _in_album(visit: Visit, message: Posted) -> Target | None:
    """Take a picture to where the rest of its album went."""
    if message.album_id is None or message.edited:
        return None
    last = await _latest(visit, message, frozenset(Mark))
    if last is None or last.album_id != message.album_id:
        return None
    choices = await choices_for(visit, last.problem_id)
    return Target(choices, message.text, Aim.IMPLIED) if choices else None


async def _as_reason(visit: Visit, message: Posted) -> Target | None:
    appealed = await appeals.awaiting_reason(visit.db, visit.person.id, message.sent_at)
    choices = await choices_for(visit, appealed.problem_id) if appealed else []
    if not choices:
        return None
    target = await with_rivals(visit, message, Target(choices, message.text, Aim.IMPLIED, appealed))
    return target if target.is_settled else None


async def _overheard(visit: Visit, message: Posted, klass: Class) -> list[Target]:
    """Take up working, or a question about a problem, that was simply typed in the group."""
    if message.attachment or not _may_concern_a_problem(Signs(message.text)):
        return []
    open_ = await rivals.open_to(visit.db, klass, visit.person.id, message.sent_at)
    choices = [(problem, klass) for problem in open_]
    if several := _numbered(message.text, choices):
        return several
    fitting = _fitting(message.text, choices)
    statement = fitting[0][0].statement if fitting else ""
    read = await sorting.read_among(visit.db, klass, visit.person.id, message.text, statement)
    if read.intent is Intent.QUESTION:
        is_asked = fitting and message.reply_to is None and sorting.is_on_topic(read.signs)
        return [Target(fitting[:1], message.text, Aim.IMPLIED)] if is_asked else []
    if read.intent is not Intent.SOLUTION:
        return []
    # One who has solved a problem and writes of it again is helping a classmate.
    unsolved = await _unsolved(visit, _worked_on(read.signs, fitting, choices))
    target = Target(unsolved, message.text, Aim.IMPLIED, is_guess=not fitting)
    return [target] if unsolved else []


def _worked_on(signs: Signs, fitting: list[Choice], choices: list[Choice]) -> list[Choice]:
    """The problems that an overheard solution may be for. A bare number in a group is for none."""
    if signs.has_equation or signs.has(Cue.FINAL_ANSWER):
        return fitting or choices
    if fitting:
        return fitting if signs.new_amounts or signs.has(Cue.BECAUSE) else []
    read = ((choice, Signs(signs.text, choice[0].statement)) for choice in choices)
    return [choice for choice, own in read if own.stated_words and own.new_amounts]


def _may_concern_a_problem(signs: Signs) -> bool:
    """Whether it is worth looking up the open problems. Most talk in a group is not."""
    return bool(signs.amounts or signs.has_mathematics) or len(signs.words) > matching.TELLING_WORDS


def _fitting(text: str, choices: Sequence[Choice]) -> list[Choice]:
    best = matching.best_fits(text, [problem for problem, _ in choices])
    if not best and tags.opens_with_part(text):
        best = [problem for problem, _ in choices if problem.part]
    return [choice for choice in choices if choice[0] in best]


def _numbered(text: str, choices: Sequence[Choice]) -> list[Target]:
    """Split `14) …` from `15) …`, if each share fits the problem with its number."""
    if len({klass.id for _, klass in choices}) != 1:
        return []
    klass = choices[0][1]
    shares = splitting.by_numbers(text, [problem for problem, _ in choices], as_one_set=False)
    return of_shares(shares, klass)


async def _unsolved(visit: Visit, choices: Sequence[Choice]) -> list[Choice]:
    """Leave out what the pupil has solved where this chat could see it."""
    ticked = await submissions.where(
        visit.db, "s.person_id = ? AND s.mark = ? AND NOT s.held", visit.person.id, Mark.CORRECT
    )
    solved = {s.problem_id for s in ticked if visit.in_private or s.chat_id == visit.chat.id}
    return [choice for choice in choices if choice[0].id not in solved]


async def _in_private(visit: Visit, message: Posted) -> list[Target]:
    person, text = visit.person, message.text
    if reason := await _as_reason(visit, message):
        return [reason]
    is_fresh = message.sent_at - person.solving_at <= SOLVING_SECONDS
    current = await choices_for(visit, person.solving_id) if person.solving_id and is_fresh else []
    if current and "\n" not in text:
        return [await _at_current(visit, message, current[0])]
    choices = await _open_in_private(visit, message)
    several = _numbered(text, choices)
    # A single "2) …" may be the second step of the problem in hand.
    if len(several) > bool(current):
        return several
    if current:
        return [await _at_current(visit, message, current[0])]
    return [await _among(visit, message, choices)] if choices else []


async def _among(visit: Visit, message: Posted, choices: Sequence[Choice]) -> Target:
    """Narrow the open problems down to those that a private message may be for."""
    text = message.text
    fitting = _fitting(text, choices)
    if not fitting and (last := await _latest(visit, message, SOLUTIONS)):
        # What was begun in the group may be carried on here.
        begun = [choice for choice in choices if choice[0].id == last.problem_id]
        if begun and seen_mark(last) is not Mark.CORRECT:
            return Target(begun, text, Aim.IMPLIED, last)
    if not fitting and not matching.numbers(text):
        tied = matching.only_tie(text, [problem for problem, _ in choices])
        fitting = [choice for choice in choices if choice[0] in tied]
    return Target(fitting or choices, text, Aim.IMPLIED)


async def _open_in_private(visit: Visit, message: Posted) -> list[Choice]:
    return [
        (problem, klass)
        for klass in await roles.classes_of(visit, Role.PUPIL)
        for problem in await rivals.open_to(visit.db, klass, visit.person.id, message.sent_at)
    ]


async def _at_current(visit: Visit, message: Posted, current: Choice) -> Target:
    """Aim at the problem last worked on, unless the pupil seems to have gone on to another."""
    problem = current[0]
    sent = await submissions.of_pupil(visit.db, problem.id, visit.person.id)
    last = next((s for s in reversed(sent) if s.mark in _ANSWERED), None)
    target = await with_rivals(visit, message, Target([current], message.text, Aim.IMPLIED, last))
    is_solved = last is not None and seen_mark(last) is Mark.CORRECT
    if not (is_solved and target.is_settled and _is_new_work(message, last, current)):
        return target
    others = await _unsolved(visit, await _open_in_private(visit, message))
    return replace(target, choices=[current, *others])


def _is_new_work(message: Posted, solved: Submission | None, current: Choice) -> bool:
    """Whether what follows a ✅ may be for another problem, or another part of this one."""
    problem, text = current[0], message.text
    if problem.part:
        return not tags.opens_with_part(text) and (bool(message.attachment) or "=" in text)
    if message.attachment:
        return True
    known = matching.numbers(f"{problem.statement}\n{solved.text if solved else ''}")
    is_new = not set(matching.numbers(text)) <= set(known)
    return is_new and not matching.fits(text, problem.statement)
