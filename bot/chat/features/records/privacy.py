"""/mydata: a person's own data and its erasure. Also erasing a class."""

import asyncio
import json
import logging

from bot.chat import confirming, menus, roles
from bot.chat.feature import Arguments
from bot.chat.features.records import retention
from bot.chat.markup import NAME_LIMIT, button, keyboard, line
from bot.chat.scene import Scene, Visit
from bot.chat.views import own_data
from bot.classroom.job_data import NoData
from bot.classroom.records import erasing, exporting
from bot.classroom.records.erasing import (
    SCRUB_JOB,
    ErasedWork,
    Scrubbing,
)
from bot.classroom.refusal import Refusal
from bot.clock import HOUR
from bot.delivery import jobs, outbox
from bot.delivery.outgoing import File, Message
from bot.events import Posted
from bot.locales import Html, join
from bot.store import classes, erasure, people
from bot.store.classes import Role
from bot.store.engine.database import CannotWrite, Transaction
from importers import load_key
from importers.privacy.pseudonyms import Pseudonyms

log = logging.getLogger(__name__)

CONFIRM_WITHIN = 10 * 60
_RETRY_SECONDS = 60


async def show_choices(visit: Visit, message: Posted) -> None:
    words, days = visit.words, visit.services.config.retention_days
    count = len(await _own_work(visit))
    html = join(
        [words("data-kept", count=count), words("data-retention", days=days) if days else None]
    )
    buttons = keyboard(
        [button(words.plain("button-send-data"), "data")],
        [button(words.plain("button-erase-data"), "erase-me")],
    )
    await visit.say(html, buttons)


async def send_data(visit: Visit, arguments: Arguments) -> None:
    _require_private(visit)
    found = await own_data.of(visit.db, visit.person, await _own_work(visit))
    content = json.dumps(found, ensure_ascii=False, indent=2).encode(errors="replace")
    file = File("document", content=content, name="mathmark-my-data.json")
    async with visit.transaction() as tx:
        await outbox.send(tx, visit.chat.id, Message(visit.words("data-file"), file=file))


async def ask_to_erase(visit: Visit, arguments: Arguments) -> None:
    _require_private(visit)
    await _ask(visit, "erase-me-now", None, visit.words("data-erase-ask"))


async def erase_me(visit: Visit, arguments: Arguments) -> None:
    await confirming.load(visit, "erase-me-now", *arguments.numbers(1))
    pseudonym = await _pseudonym(visit)
    async with visit.transaction() as tx:
        wholly = await erasing.erase_person(
            tx, visit.evaluators, visit.person.id, pseudonym, visit.now
        )
        await visit.respond(tx, visit.words("data-erased" if wholly else "data-erased-but-name"))


async def ask_to_erase_class(visit: Visit, arguments: Arguments) -> None:
    klass = await roles.taught_class(visit, *arguments.numbers(1))
    _require_private(visit)
    count = len(await erasure.work_of_class(visit.db, klass.id))
    question = visit.words("class-erase-ask", title=line(klass.title, NAME_LIMIT), count=count)
    await _ask(visit, "erase-class-now", klass.id, question)


async def erase_class(visit: Visit, arguments: Arguments) -> None:
    [draft_id] = arguments.numbers(1)
    class_id = await confirming.load(visit, "erase-class-now", draft_id)
    klass = await roles.taught_class(visit, class_id)
    title, name = line(klass.title, NAME_LIMIT), line(visit.person.name, NAME_LIMIT)
    spared = {visit.person.id, *await visit.owner_ids()}
    async with visit.transaction() as tx:
        teachers = await classes.members(tx, klass.id, Role.TEACHER)
        await people.drop_draft(tx, draft_id)
        await erasing.erase_class(tx, visit.evaluators, klass.id, spared, visit.now)
        for teacher in teachers:
            await menus.set_personal(visit, tx, teacher)
            if teacher.reachable and teacher.id != visit.person.id:
                told = visit.words_of(teacher, klass)("class-erased-by", name=name, title=title)
                await outbox.send(tx, teacher.id, Message(told))
        await visit.respond(tx, visit.words("class-erased", title=title))


async def drop_stragglers(scene: Scene, data: ErasedWork) -> None:
    async with scene.transaction() as tx:
        await erasure.drop_messages(tx, erasure.keys_of(data["submissions"]))


async def drop_erased_attempts(scene: Scene, data: NoData) -> None:
    async with scene.transaction() as tx:
        await erasure.drop_attempts(tx, scene.now - HOUR)


async def scrub(scene: Scene, data: Scrubbing) -> None:
    """Clear erased text from the write-ahead log, and from the unused parts of pages."""
    try:
        if await scene.db.empty_log(rebuild=data["rebuild"]):
            return
        again, wait = SCRUB_JOB({"rebuild": False}), _RETRY_SECONDS
    except CannotWrite as error:
        # Each try holds up every write, so it is not retried at the usual pace.
        log.warning("Erased text may linger in the database file for another hour: %s", error)
        again, wait = SCRUB_JOB(data), HOUR
    async with scene.transaction() as tx:
        await jobs.schedule(tx, again, "scrub", at=scene.now + wait)


async def tidy_at_start(scene: Scene, tx: Transaction) -> None:
    await people.drop_expired(tx, scene.now)
    await retention.start(scene, tx)


async def _ask(visit: Visit, action: str, details: int | None, question: Html) -> None:
    """Ask for a confirmation. Cancel stands where the last tap fell, in case of a double tap."""
    async with visit.transaction() as tx:
        draft_id = await confirming.save(visit, tx, action, details, CONFIRM_WITHIN)
        erase = button(visit.words.plain("button-erase-for-good"), action, draft_id)
        buttons = keyboard([erase], [confirming.cancel_button(visit, draft_id)])
        await visit.respond(tx, question, buttons)


async def _own_work(visit: Visit) -> list[int]:
    return await erasure.work_of_person(visit.db, visit.person.id, await _pseudonym(visit))


async def _pseudonym(visit: Visit) -> str | None:
    """Return what an imported Telegram chat calls them."""
    if not await erasure.has_archive(visit.db, visit.person.id):
        return None
    key = await asyncio.to_thread(load_key, visit.services.config.imports.key_file)
    return Pseudonyms(key).of(exporting.identity(visit.person.id))


def _require_private(visit: Visit) -> None:
    if not visit.in_private:
        raise Refusal("only-private")
