"""A teacher sends a file of problems, sees how it was read, and posts them all."""

import asyncio
from collections.abc import Sequence

from pydantic import TypeAdapter

from bot.chat import confirming, roles
from bot.chat.feature import Arguments
from bot.chat.markup import NAME_LIMIT, button, grid, keyboard, length, line, tagged
from bot.chat.scene import Visit
from bot.chat.views import post
from bot.classroom.problems import posting, sheets
from bot.classroom.problems.problem_text import Assignment
from bot.classroom.refusal import Refusal
from bot.delivery.outgoing import BUTTON_LIMIT, TEXT_LIMIT
from bot.delivery.turn import Refused
from bot.events import Posted
from bot.locales import Html, Words, join
from bot.store import people
from bot.store.classes import Role

_ACTION = "sheet"
_SHEET = TypeAdapter(list[Assignment])
_LINES_A_MESSAGE = 20


def is_sheet(message: Posted) -> bool:
    name = message.attachment.name if message.attachment else None
    return name is not None and name.lower().endswith(sheets.ENDINGS)


async def hear_sheet(visit: Visit, message: Posted) -> bool:
    if visit.in_private and is_sheet(message) and await roles.classes_of(visit, Role.TEACHER):
        await take_sheet(visit, message)
        return True
    return False


async def take_sheet(visit: Visit, message: Posted) -> None:
    taught, words = await roles.taught_classes(visit), visit.words
    sheet = await _read(visit, message)
    *earlier, last = await asyncio.to_thread(_preview, sheet, words)
    async with visit.transaction() as tx:
        draft_id = await confirming.save(visit, tx, _ACTION, _SHEET.dump_python(sheet, mode="json"))
        choices = [
            button(words.plain("sheet-post", title=line(k.title, 30)), _ACTION, draft_id, k.id)
            for k in taught
        ]
        choices.append(confirming.cancel_button(visit, draft_id))
        await visit.end_prompt(tx)
        for html in earlier:
            await visit.send(tx, html)
        await visit.send(tx, last, grid(choices[-BUTTON_LIMIT:], 1))


async def confirm(visit: Visit, arguments: Arguments) -> None:
    draft_id, class_id = arguments.numbers(2)
    sheet = _SHEET.validate_python(await confirming.load(visit, _ACTION, draft_id))
    klass, words = await roles.taught_class(visit, class_id), visit.words
    async with visit.transaction() as tx:
        await people.drop_draft(tx, draft_id)
        added = [
            problem
            for assignment in sheet
            for problem in await posting.add(tx, klass, assignment, visit.person.id, visit.now)
        ]
        for problem in added:
            await post.put_up(visit, tx, problem, klass)
        tags = "–".join(dict.fromkeys([added[0].tag, added[-1].tag]))
        done = words("sheet-posted", problems=tags, title=line(klass.title, NAME_LIMIT))
        listing = button(words.plain("button-all-problems"), "problems", klass.id, 0)
        await visit.respond(tx, done, keyboard([listing]))


async def _read(visit: Visit, message: Posted) -> list[Assignment]:
    file = message.attachment
    if file is None or (file.size or 0) > sheets.MOST_BYTES:
        raise Refusal("sheet-too-big", limit=sheets.MOST_BYTES // 2**20)
    try:
        data = await visit.services.messenger.download(file.file_id)
    except Refused:
        raise Refusal("sheet-not-received") from None
    return await asyncio.to_thread(sheets.read, data, file.name or "")


def _preview(sheet: Sequence[Assignment], words: Words) -> list[Html]:
    """Every problem with its answer as read, in as many messages as that takes."""
    entries = [words("sheet-found", count=len(sheet))]
    for number, assignment in enumerate(sheet, 1):
        for letter, task in assignment.parts:
            question = task.statement.rpartition(f"\n{letter}) ")[2]
            lines = [
                join([tagged("b", f"{number}{letter}."), line(question, 80)], " "),
                post.key_reading(task, words),
                words("sheet-maybe-date") if sheets.may_be_spoilt(task.answer) else None,
                words("post-deadline", moment=line(assignment.due, 40)) if assignment.due else None,
            ]
            entries.append(join(lines))
    messages: list[list[Html]] = [[]]
    for entry in entries:
        too_long = length(join([*messages[-1], entry], "\n\n")) > TEXT_LIMIT
        if too_long or len(messages[-1]) > _LINES_A_MESSAGE:
            messages.append([])
        messages[-1].append(entry)
    return [join(each, "\n\n") for each in messages]
