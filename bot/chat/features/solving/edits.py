"""A pupil edits a message that they have handed in."""

from collections.abc import Sequence
from dataclasses import replace

from bot.chat import roles
from bot.chat.features.solving import find_problem, recording, targets
from bot.chat.features.solving.targets import Target, files_of, of_shares, piece_of
from bot.chat.scene import Visit
from bot.classroom import work
from bot.classroom.solutions import assessing, splitting, tags
from bot.classroom.solutions.entries import Aim, Plan, Response
from bot.classroom.work import Work
from bot.events import Posted
from bot.store import problems
from bot.store.solutions import submissions
from bot.store.solutions.submissions import SentPiece, Submission


async def hear(visit: Visit, message: Posted) -> bool:
    """Take an edit that changes a submitted text as a new attempt. False for any other."""
    sent = await submissions.of_message(visit.db, message.chat.id, message.message_id)
    last = await work.around(visit.db, sent[-1]) if sent else None
    if last is None:
        return False
    pieces = await submissions.pieces(visit.db, last.submission.id)
    if _is_unchanged(message, pieces, last.submission):
        return True
    if message.other_readings:
        return False  # it is asked about, as a new message would be
    if visit.in_private:
        await roles.require_member(visit, last.klass)
    here = (message.chat.id, message.message_id)
    others = [piece for piece in pieces if (piece.chat_id, piece.message_id) != here]
    text = _whole_text(message, pieces, last.submission)
    found = await _targets(visit, text, last, sent)
    if not found:
        return False
    outcomes: list[tuple[Target, recording.Outcome]] = []
    for target in found:
        before = [s for s in sent if s.problem_id == target.choices[0][0].id]
        if before and before[-1].text == target.text and not files_of(message):
            continue
        entry = targets.entry_of(visit, [message], target)
        files = last.submission.files if others else entry.files
        entry = replace(entry, pieces=(*others, piece_of(message)), files=files, album_id=None)
        outcome = await assessing.assess(visit.db, visit.evaluators, entry)
        if isinstance(outcome, Plan):
            outcome = replace(outcome, quotes_private=last.submission.private)
        if outcome is not Response.NONE:
            outcomes.append((target, outcome))
    async with visit.transaction() as tx:
        await recording.act(visit, tx, [message], outcomes)
    return True


def _is_unchanged(message: Posted, pieces: Sequence[SentPiece], submission: Submission) -> bool:
    """Whether nothing differs, as when a reaction alone has caused the edit."""
    files = {file.unique_id for file in submission.files}
    texts = (message.text, *message.other_readings)
    same_text = any(p.message_id == message.message_id and p.text in texts for p in pieces)
    return same_text and all(file.unique_id in files for file in files_of(message))


def _whole_text(message: Posted, pieces: Sequence[SentPiece], submission: Submission) -> str:
    """Put the edited message in its place among the lines of the solution."""
    here = (message.chat.id, message.message_id)
    old = next((p.text for p in pieces if (p.chat_id, p.message_id) == here), "")
    if old and len(pieces) == 1 and submission.text.endswith(f"\n{old}"):
        return submission.text.removesuffix(old) + message.text  # it carried earlier lines on
    texts = (message.text if (p.chat_id, p.message_id) == here else p.text for p in pieces)
    return "\n".join(text for text in texts if text)


async def _targets(visit: Visit, text: str, last: Work, sent: Sequence[Submission]) -> list[Target]:
    """Split the edited text again. Empty if it now names another problem."""
    problem, klass = last.problem, last.klass
    own = Target([(problem, klass)], text, Aim.EDITED)
    wholes = await find_problem.by_several_tags(visit, text, [own])
    wholes = wholes or await _by_numbers(visit, text, last, sent)
    if not wholes:
        tag = tags.find(text)
        if tag and tag.number != problem.number and tag.leading:
            return []
        wholes = [replace(own, text=tag.rest) if tag and tag.number == problem.number else own]
    split = [part for whole in wholes for part in await targets.by_parts(visit, whole)]
    return [replace(target, aim=Aim.EDITED) for target in split if target.is_settled]


async def _by_numbers(
    visit: Visit, text: str, last: Work, sent: Sequence[Submission]
) -> list[Target]:
    """Split numbered lines again, if that is how the message was taken before."""
    problem, klass = last.problem, last.klass
    several = len({submission.problem_id for submission in sent}) > 1
    if not (several or problem.homework_id):
        return []
    every = await problems.of_class(visit.db, klass.id)
    listed = [each for each in every if each.homework_id == problem.homework_id]
    shares = splitting.by_numbers(text, listed, as_one_set=bool(problem.homework_id))
    return of_shares(shares, klass) if any(problem in s.parts for s in shares) else []
