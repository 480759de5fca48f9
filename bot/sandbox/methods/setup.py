"""Methods about the bot itself: who it is, how it gets updates, and its command menus."""

import re

from bot.sandbox import limits
from bot.sandbox.errors import ApiError, bad_request
from bot.sandbox.methods.params import Params, joined_chat
from bot.sandbox.model import Json, present
from bot.sandbox.world import BOT, World

_COMMAND = re.compile(r"[a-z0-9_]{1,32}")


def get_me(world: World, params: Params) -> Json:
    return BOT.to_json() | {
        "can_join_groups": True,
        "can_read_all_group_messages": not world.privacy_mode,
        "supports_inline_queries": False,
    }


async def get_updates(world: World, params: Params) -> list[Json]:
    if world.webhook.url:
        raise ApiError(
            409,
            "Conflict: can't use getUpdates method while webhook is active; "
            "use deleteWebhook to delete the webhook first",
        )
    _subscribe(world, params)
    limit = params.get("limit", limits.UPDATES_IN_A_BATCH)
    return await world.updates.poll(params.get("offset", 0), limit, params.get("timeout", 0))


async def set_webhook(world: World, params: Params) -> bool:
    if not params["url"]:
        return await delete_webhook(world, params)
    await world.webhook.open(params["url"], params.get("secret_token"))
    _subscribe(world, params)
    return True


async def delete_webhook(world: World, params: Params) -> bool:
    await world.webhook.close()
    _subscribe(world, params)
    return True


def get_webhook_info(world: World, params: Params) -> Json:
    return {
        "url": world.webhook.url,
        "has_custom_certificate": False,
        "pending_update_count": len(world.updates.pending()),
    } | present(last_error_message=world.webhook.last_error, allowed_updates=world.updates.allowed)


def set_my_commands(world: World, params: Params) -> bool:
    commands = params["commands"]
    if len(commands) > limits.COMMANDS:
        raise bad_request("BOT_COMMANDS_TOO_MUCH")
    for command in commands:
        if not _COMMAND.fullmatch(command["command"]):
            raise bad_request("BOT_COMMAND_INVALID")
        if not 0 < len(command["description"]) <= limits.COMMAND_DESCRIPTION_LENGTH:
            raise bad_request("BOT_COMMAND_DESCRIPTION_INVALID")
    world.menus.set(*_menu(world, params), commands)
    return True


def get_my_commands(world: World, params: Params) -> list[Json]:
    return world.menus.get(*_menu(world, params))


def delete_my_commands(world: World, params: Params) -> bool:
    world.menus.set(*_menu(world, params), [])
    return True


def _menu(world: World, params: Params) -> tuple[Json, str]:
    scope = params.get("scope", {"type": "default"})
    if "chat_id" in scope:
        joined_chat(world, scope["chat_id"])
    return scope, params.get("language_code", "")


def _subscribe(world: World, params: Params) -> None:
    # The list is remembered when a call leaves it out.
    world.updates.allowed = params.get("allowed_updates", world.updates.allowed)
    if params.get("drop_pending_updates"):
        world.updates.drop_all()
