"""/start, /help, /cancel, deep links, and the first-run link that makes an owner."""

import secrets
from collections.abc import Mapping
from dataclasses import replace

from bot.chat import choosing, confirming, menus, roles
from bot.chat.feature import Arguments, Audience, ChatScope, Command, Feature
from bot.chat.features import delivery_failures
from bot.chat.markup import button, grid, keyboard
from bot.chat.scene import Visit
from bot.classroom.refusal import Refusal
from bot.delivery.outgoing import Keyboard
from bot.events import Person, Posted
from bot.events import TypedCommand as Typed
from bot.locales import Html, Words, join
from bot.store import people
from bot.store.engine.database import Transaction
from bot.store.people import Profile

_SHORTCUTS = ("problem", "review", "problems", "gradebook", "stats", "settings")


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


async def run_shortcut(visit: Visit, arguments: Arguments) -> None:
    """Run a command from its button, so that its answer comes below and the help stays."""
    name = arguments.text(0)
    if name not in _SHORTCUTS or not visit.in_private:
        raise Refusal("stale-button")
    sender = Person(visit.person.id, visit.person.name)
    typed = Posted(visit.chat, visit.message_id, visit.now, "", sender, command=Typed(name, ""))
    await visit.end_any_prompt()
    await visit.features.commands[name].run(replace(visit, pressed=False), typed)


async def _welcome(
    visit: Visit, tx: Transaction, person: Profile, greeting: Html | None = None
) -> None:
    audience = await menus.audience_of(visit, tx, person)
    entries = dict(menus.entries(visit, audience, ChatScope.PRIVATE, visit.words))
    del entries["help"]
    html, buttons = _help(audience, entries, visit.words)
    await visit.send(tx, join([greeting, html], "\n\n"), buttons)
    await menus.set_personal(visit, tx, person)


def _help(audience: Audience, commands: Mapping[str, str], words: Words) -> tuple[Html, Keyboard]:
    """Write the help for this person.

    A teacher has too many commands to describe on one screen. The menu describes them.
    """
    if Audience.TEACHER in audience:
        others = " ".join(f"/{name}" for name in commands if name not in _SHORTCUTS)
        shortcuts = [button(words.plain(f"shortcut-{name}"), "run", name) for name in _SHORTCUTS]
        html = join([words("help-teacher"), words("help-more", commands=others)])
        return html, grid(shortcuts, 2)
    if Audience.OWNER in audience:
        return words("help-owner"), ()
    listed = join(f"/{name} — {text}" for name, text in commands.items())
    progress = button(commands["progress"], "progress")
    return join([words("help-pupil"), listed], "\n\n"), keyboard([progress])


FEATURE = Feature(
    commands=[
        Command("start", start, Audience.NOBODY, ChatScope.ANYWHERE),
        Command("help", show_help, Audience.EVERYONE, ChatScope.ANYWHERE, order=99),
        Command("cancel", cancel, Audience.NOBODY),
    ],
    links={"owner": claim_bot},
    buttons={
        "run": run_shortcut,
        "cancel": cancel,
        "unconfirm": confirming.cancel,
        "class": choosing.on_choice,
    },
)
