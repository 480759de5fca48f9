"""/gradebook: a class's marks, as xlsx and as CSV."""

import asyncio
import re
from datetime import datetime
from zoneinfo import ZoneInfo

from bot.chat.markup import NAME_LIMIT, line
from bot.chat.scene import Visit
from bot.chat.views.gradebook import Gradebook
from bot.classroom.points import grades
from bot.classroom.refusal import Refusal
from bot.delivery import outbox
from bot.delivery.outgoing import File, Message
from bot.store.classes import Class
from bot.store.solutions import hints_given


async def send_gradebook(visit: Visit, klass: Class, _: str) -> None:
    db, words = visit.db, visit.words
    results = await grades.of_class(db, klass)
    if not results.problems:
        raise Refusal("gradebook-empty")
    book = Gradebook(results, await hints_given.counts_in_class(db, klass.id), words)
    files = await asyncio.to_thread(book.files)
    today = datetime.fromtimestamp(visit.now, ZoneInfo(klass.time_zone)).date()
    stem = "-".join([*re.findall(r"\w+", klass.title[:NAME_LIMIT]), str(today)])
    captions = {"xlsx": words("gradebook-caption", title=line(klass.title, NAME_LIMIT)), "csv": ""}
    async with visit.transaction() as tx:
        if visit.pressed:
            await outbox.delete(tx, visit.chat.id, visit.message_id)
        for ending, content in files.items():
            file = File("document", content=content, name=f"{stem}.{ending}")
            await outbox.send(tx, visit.person.id, Message(captions[ending], file=file))
