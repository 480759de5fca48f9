"""/start, /help, /cancel, deep links, and the first-run link that makes an owner."""

import secrets
from dataclasses import replace

from bot.chat import choosing, menus, roles
from bot.chat.feature import Arguments, Audience, Command, Feature, Place
from bot.chat.features import delivery_failures
from bot.chat.markup import button, keyboard
from bot.chat.scene import Visit
from bot.classroom.refusal import Refusal
from bot.delivery.events import Posted
from bot.locales import Html, join
from bot.store import people
from bot.store.database import Transaction
from bot.store.people import Profile


async def start(visit: Visit, message: Posted) -> None:
    name, _, rest = (message.command.argument if message.command else "").strip().partition("_")
    if visit.in_private and name in visit.features.links:
        await visit.features.links[name](visit, message, rest)
    else:
        await show_help(visit, message)


async def show_help(visit: Visit, message: Posted) -> None:
    if not visit.in_private:
        if visit.chat.kind == "group":
            await visit.say(visit.words("help-pupil" if visit.klass else "help-owner"))
        return
    await roles.classes_of(visit, search=True)
    async with visit.transaction() as tx:
        await _welcome(visit, tx, visit.person)
        await delivery_failures.catch_up(visit, tx)


async def claim_bot(visit: Visit, message: Posted, secret: str) -> None:
    expected = visit.owner_secret
    async with visit.transaction() as tx:
        matches = expected and secrets.compare_digest(secret.encode(), expected.encode())
        if not matches or await people.owner_ids(tx):
            raise Refusal("start-owner-link-used")
        await people.update(tx, visit.person.id, owner=True)
        owner = replace(visit.person, owner=True)
        await _welcome(visit, tx, owner, visit.words("start-owner-claimed"))


async def cancel(visit: Visit, cause: Posted | Arguments) -> None:
    if not visit.in_private:
        raise Refusal("stale-button")
    async with visit.transaction() as tx:
        await visit.end_prompt(tx)
        await visit.respond(tx, visit.words("cancelled"))


async def _welcome(
    visit: Visit, tx: Transaction, person: Profile, greeting: Html | None = None
) -> None:
    words = visit.words
    audience = await menus.audience_of(visit, tx, person)
    if Audience.TEACHER in audience:
        about, shortcut = "help-teacher", button(words.plain("button-review"), "review")
    elif Audience.OWNER in audience:
        about, shortcut = "help-owner", None
    else:
        about, shortcut = "help-pupil", button(words.plain("command-progress"), "progress")
    entries = menus.entries(visit, audience, Place.PRIVATE, words)
    commands = join(f"/{name} — {description}" for name, description in entries if name != "help")
    await visit.send(tx, join([greeting, words(about), commands], "\n\n"), keyboard([shortcut]))
    await menus.set_personal(visit, tx, person)


FEATURE = Feature(
    commands=[
        Command("start", start, Audience.NOBODY, Place.ANYWHERE),
        Command("help", show_help, Audience.EVERYONE, Place.ANYWHERE, order=99),
        Command("cancel", cancel, Audience.NOBODY),
    ],
    links={"owner": claim_bot},
    buttons={"cancel": cancel, "class": choosing.on_choice},
)
