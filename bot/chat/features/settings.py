"""/settings: one panel for a class, which moves in place. A button sets a value, never toggles."""

import json
from collections.abc import Mapping
from typing import Any

from babel import Locale

from bot.chat import choosing, menus, roles
from bot.chat.feature import Arguments, Command, Feature
from bot.chat.markup import NAME_LIMIT, button, grid, keyboard, line
from bot.chat.scene import Visit
from bot.chat.views import post
from bot.classroom import deadlines
from bot.classroom.points import earning, scales
from bot.classroom.problems import deadline_text, settings
from bot.classroom.refusal import Refusal
from bot.delivery.outgoing import Button
from bot.delivery.turn import Refused
from bot.events import Posted
from bot.locales import LANGUAGES, Html, Words, join
from bot.store import classes, problems
from bot.store.classes import Class, Scale, VerdictMode
from bot.store.engine.database import Transaction

_ZONES = (
    *("Europe/Kyiv", "Europe/Warsaw", "Europe/Berlin", "Europe/London"),
    *("America/New_York", "America/Los_Angeles", "Asia/Almaty", "UTC"),
)
_CHOICES: Mapping[str, tuple[Any, ...]] = {
    "verdict_mode": tuple(VerdictMode),
    "working_required": (True, False),
    "attempts_per_hour": (1, 2, 3, 5, 10, 0),
    "target_agreement": (0.9, 0.95, 0.97, 0.99),
    "reaction_labels": (True, False),
    "language": LANGUAGES,
    "time_zone": _ZONES,
    "scale": tuple(Scale),
    "reminders": (True, False),
    "missed_items_shown": (True, False),
}
_ON_POINTS_PAGE = ("scale", "reminders", "missed_items_shown")
"""These stand on a page of their own, out of the way of a class that sets no homework."""
_POSTS_TRANSLATED = 10


async def show_panel(visit: Visit, klass: Class, _: str = "") -> None:
    async with visit.transaction() as tx:
        await _panel(visit, tx, klass)


async def open_panel(visit: Visit, arguments: Arguments) -> None:
    await show_panel(visit, await _taught(visit, arguments))


async def open_points_page(visit: Visit, arguments: Arguments) -> None:
    klass = await _taught(visit, arguments)
    async with visit.transaction() as tx:
        await _points_page(visit, tx, klass)


async def show_choices(visit: Visit, arguments: Arguments) -> None:
    klass, name, words = await _taught(visit, arguments), _name(arguments), visit.words
    choices = [
        button(
            "● " * (value == getattr(klass, name)) + _label(name, value, words),
            *("set", klass.id, name, str(value)),
        )
        for value in _CHOICES[name]
    ]
    page = "points-settings" if name in _ON_POINTS_PAGE else "settings"
    buttons = grid(choices, 1 if name == "verdict_mode" else 2)
    buttons += keyboard([back(words, klass, page)])
    async with visit.transaction() as tx:
        if name == "time_zone":
            await visit.prompt(tx, "time-zone", klass.id)
        await visit.respond(tx, words(f"setting-about-{name}"), buttons)


async def pick(visit: Visit, arguments: Arguments) -> None:
    klass, name = await _taught(visit, arguments), _name(arguments)
    offered = {str(value): value for value in _CHOICES[name]}
    if arguments.text(2) not in offered:
        raise Refusal("stale-button")
    await _change(visit, klass, name, offered[arguments.text(2)])


async def take_zone(visit: Visit, message: Posted, class_id: str) -> None:
    klass = await roles.taught_class(visit, int(class_id))
    zone = deadline_text.zone_named(message.text)
    if zone is None:
        raise Refusal("setting-unknown-zone")
    await _change(visit, klass, "time_zone", zone)


async def ask_thresholds(visit: Visit, arguments: Arguments) -> None:
    klass, words = await _taught(visit, arguments), visit.words
    standing = scales.thresholds(klass)
    if not standing:
        raise Refusal("stale-button")
    question = words(
        "thresholds-ask",
        grades=", ".join(standing),
        example=" ".join(f"{least:g}" for least in standing.values()),
        best=next(iter(standing)),
    )
    usual = button(words.plain("button-usual-thresholds"), "usual-thresholds", klass.id)
    buttons = keyboard(
        [usual if klass.thresholds else None], [back(words, klass, "points-settings")]
    )
    async with visit.transaction() as tx:
        await visit.prompt(tx, "thresholds", klass.id)
        await visit.respond(tx, question, buttons)


async def take_thresholds(visit: Visit, message: Posted, class_id: str) -> None:
    klass = await roles.taught_class(visit, int(class_id))
    # A colleague may have chosen a scale without thresholds meanwhile.
    typed = scales.read_thresholds(message.text, klass) if scales.thresholds(klass) else None
    await _change(visit, klass, "thresholds", typed and json.dumps(typed))


async def restore_thresholds(visit: Visit, arguments: Arguments) -> None:
    await _change(visit, await _taught(visit, arguments), "thresholds", None)


def back(words: Words, klass: Class, page: str = "settings") -> Button:
    return button(words.plain("button-back"), page, klass.id)


async def _taught(visit: Visit, arguments: Arguments) -> Class:
    klass = await roles.taught_class(visit, *arguments.numbers(1))
    if not visit.in_private:
        raise Refusal("only-private")
    return klass


def _name(arguments: Arguments) -> str:
    if arguments.text(1) not in _CHOICES:
        raise Refusal("stale-button")
    return arguments.text(1)


async def _change(visit: Visit, klass: Class, name: str, value: Any) -> None:
    warning = await _missing_right(visit, klass, name, value)
    async with visit.transaction() as tx:
        if value != getattr(klass, name):
            await settings.change(tx, klass, **{name: value})
            klass = await classes.get(tx, klass.id) or klass
            await _bring_group_up_to_date(visit, tx, klass, name)
        if name in (*_ON_POINTS_PAGE, "thresholds"):
            await _points_page(visit, tx, klass)
        else:
            await _panel(visit, tx, klass, warning)


async def _missing_right(visit: Visit, klass: Class, name: str, value: Any) -> Html | None:
    if (name, value) not in (("verdict_mode", VerdictMode.PRIVATE), ("reaction_labels", True)):
        return None
    messenger = visit.services.messenger
    try:
        me = await messenger.member(klass.chat_id, messenger.me.id)
    except Refused:
        return None
    if name == "verdict_mode":
        return None if me.can_delete else visit.words("class-cannot-delete")
    return None if me.role == "administrator" else visit.words("setting-no-reactions")


async def _bring_group_up_to_date(visit: Visit, tx: Transaction, klass: Class, name: str) -> None:
    if name == "language":
        await menus.set_for_group(visit, tx, klass)
    if name in ("language", "time_zone"):
        every = await problems.of_class(tx, klass.id)
        # Edits use up the group's few messages a minute, so old posts keep their language.
        latest = every[-_POSTS_TRANSLATED:] if name == "language" else []
        for problem in every:
            if deadlines.in_time(problem, None, visit.now) and (
                problem.deadline or problem in latest
            ):
                await post.show(visit, tx, problem, klass, edit_only=True)


async def _panel(visit: Visit, tx: Transaction, klass: Class, warning: Html | None = None) -> None:
    words = visit.words
    rows = [_row(name, klass, words) for name in _CHOICES if name not in _ON_POINTS_PAGE]
    rows.append(button(words.plain("button-points-settings"), "points-settings", klass.id))
    if visit.services.config.outside_model:
        rows.append(button(words.plain("button-outside-model"), "outside", klass.id))
    rows.append(button(words.plain("button-erase-class"), "erase-class", klass.id))
    now = words.moment(visit.now, klass.time_zone)
    heading = words("settings-panel", title=line(klass.title, NAME_LIMIT), now=now)
    await visit.end_prompt(tx)
    await visit.respond(tx, join([heading, warning], "\n\n"), grid(rows, 1))


async def _points_page(visit: Visit, tx: Transaction, klass: Class) -> None:
    words = visit.words
    rows = [_row(name, klass, words) for name in _ON_POINTS_PAGE]
    lines = [words("settings-points", title=line(klass.title, NAME_LIMIT))]
    if standing := scales.thresholds(klass):
        rows.insert(1, button(words.plain("button-thresholds"), "thresholds", klass.id))
        steps = (
            f"{grade} ≥ {earning.written(least, words.language)}%"
            for grade, least in standing.items()
        )
        lowest = scales.GRADES[klass.scale][-1]
        lines.append(words("settings-thresholds", steps=" · ".join(steps), lowest=lowest))
    await visit.end_prompt(tx)
    await visit.respond(tx, join(lines), grid([*rows, back(words, klass)], 1))


def _row(name: str, klass: Class, words: Words) -> Button:
    text = words.plain(f"setting-{name}", value=_label(name, getattr(klass, name), words))
    return button(text, "setting", klass.id, name)


def _label(name: str, value: Any, words: Words) -> str:
    match name:
        case "verdict_mode":
            return words.plain(f"setting-mode-{value}")
        case "scale":
            return words.plain(f"setting-scale-{value}")
        case "missed_items_shown":
            return words.plain("setting-at-once" if value else "setting-when-closed")
        case "attempts_per_hour":
            return str(value or words.plain("setting-no-limit"))
        case "target_agreement":
            return f"{value:.0%}"
        case "language":
            return str(Locale(value).display_name).capitalize()
        case "time_zone":
            return deadline_text.zone_label(value, words.language)
    return words.plain("setting-yes" if value else "setting-no")


FEATURE = Feature(
    commands=[Command("settings", choosing.for_class("settings"), order=60)],
    class_actions={"settings": show_panel},
    buttons={
        "settings": open_panel,
        "setting": show_choices,
        "set": pick,
        "points-settings": open_points_page,
        "thresholds": ask_thresholds,
        "usual-thresholds": restore_thresholds,
    },
    prompts={"time-zone": take_zone, "thresholds": take_thresholds},
)
