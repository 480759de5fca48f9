"""/report: the class's report, as one HTML file."""

import asyncio

from bot.chat.markup import NAME_LIMIT, line
from bot.chat.scene import Visit
from bot.classroom.refusal import Refusal
from bot.delivery import outbox
from bot.delivery.outgoing import File, Message
from bot.report.from_class import class_record
from bot.report.page import render
from bot.store.classes import Class


async def send(visit: Visit, klass: Class, _argument: str) -> None:
    record = await class_record(visit.db, klass)
    if not record.sheets:
        raise Refusal("insights-no-problems")
    page = await asyncio.to_thread(render, record, visit.words)
    caption = visit.words("report-caption", title=line(klass.title, NAME_LIMIT))
    file = File("document", content=page, name="report.html")
    async with visit.transaction() as tx:
        if visit.pressed:
            await outbox.delete(tx, visit.chat.id, visit.message_id)
        await outbox.send(tx, visit.chat.id, Message(caption, file=file))
