"""Comparing an edited /problem message with what was posted from it."""

import json
from dataclasses import replace

from rapidfuzz import fuzz

from bot.chat.features.problems import publishing
from bot.classroom.problems import deadline_text, drafts, edits, posting
from bot.classroom.problems.assignment import Part
from bot.classroom.problems.drafts import Draft, DraftSource
from bot.classroom.problems.edits import Edit
from bot.classroom.problems.typed.pieces import PieceRole, shown_text
from bot.classroom.problems.understanding import Understood
from bot.store import homework, problems, problems_typed
from bot.store.classes import Class
from bot.store.engine.database import Reader, Transaction
from bot.store.problems import ProblemState
from bot.store.problems_typed import TypedProblem

_RECENT = 50
_SAME_STATEMENT = 85
"""Out of 100: how alike an unrecorded problem's statement must be to an edited message's."""


def against(draft: Draft, old_text: str) -> Draft:
    """Set aside the times that the edit left as they were: "Friday" may by now be another day."""
    times = [p for entry in draft.entries for p in entry.pieces if p.role is PieceRole.DEADLINE]
    if all(piece.value in old_text for piece in times):
        draft = drafts.set_line(draft, PieceRole.DEADLINE, None)
    return replace(drafts.set_line(draft, PieceRole.POST_AT, None), follows_edit=True)


async def edits_for(db: Reader, draft: Draft, read: Understood) -> list[Edit] | None:
    """What differs from the last reading, so that changes made by button are not undone.

    None if the message no longer has the problems and parts that were posted from it.
    """
    origin, parts = draft.origin, publishing.as_read(read.assignments)
    posted = (
        await problems_typed.in_message(db, origin.chat_id, origin.message_id) if origin else []
    )
    if not posted or any(each.among != len(parts) for each in posted):
        return None
    wanted: list[Edit] = []
    for each in posted:
        old, new = json.loads(each.as_read), parts[each.position]
        changes = {name: value for name, value in new.items() if value != old.get(name)}
        changes |= {"styles": new["styles"]} if "statement" in changes else {}
        changes |= await _shared_changes(db, each.problem_id, read) if not wanted else {}
        wanted.append(Edit(each.problem_id, changes, replace(each, as_read=json.dumps(new))))
    return wanted


async def as_another(db: Reader, draft: Draft, klass: Class, now: float) -> Draft:
    """Turn an edit that cannot be followed into a new problem, which keeps the old deadline."""
    draft, origin = replace(draft, follows_edit=False, is_another=True), draft.origin
    posted = (
        await problems_typed.in_message(db, origin.chat_id, origin.message_id) if origin else []
    )
    problem = await problems.get(db, posted[0].problem_id) if posted else None
    has_own = any(p.role is PieceRole.DEADLINE for entry in draft.entries for p in entry.pieces)
    if has_own or not (problem and problem.deadline and problem.deadline > now):
        return draft
    return drafts.set_line(
        draft, PieceRole.DEADLINE, deadline_text.written(problem.deadline, klass.time_zone)
    )


async def adopt(
    tx: Transaction, draft: Draft, origin: DraftSource, author_id: int
) -> list[TypedProblem]:
    """Tie a message to the problem that the first release posted from it, and kept no record of."""
    statement = shown_text(draft.entries[-1].pieces).text
    for problem in await problems.of_author(tx, author_id, _RECENT):
        is_candidate = problem.number and problem.state is not ProblemState.WITHDRAWN
        if not is_candidate or await problems_typed.is_recorded(tx, problem.id):
            continue
        parts = await posting.parts_of(tx, problem)
        whole = parts[0].statement + "".join(f"\n{p.part}) {p.question}" for p in parts[1:])
        if fuzz.ratio(statement, whole) >= _SAME_STATEMENT:
            for position, part in enumerate(parts):
                as_read = json.dumps(
                    edits.as_json(Part(part.part, part.statement, part.answer, part.reference))
                )
                where = (origin.chat_id, origin.message_id, position, len(parts))
                await problems_typed.save(tx, TypedProblem(part.id, *where, "", as_read))
            break
    return await problems_typed.in_message(tx, origin.chat_id, origin.message_id)


async def _shared_changes(db: Reader, problem_id: int, read: Understood) -> dict[str, object]:
    problem = await problems.get(db, problem_id)
    set_ = await homework.get(db, problem.homework_id) if problem and problem.homework_id else None
    changes: dict[str, object] = {"deadline": read.deadline} if read.deadline else {}
    return changes | ({"title": read.title} if set_ and read.title not in ("", set_.title) else {})
