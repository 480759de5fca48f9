"""With no config, ask for the bot's token at the terminal, check it, and save it."""

import asyncio
import os
import re
from pathlib import Path

import typer

from bot.config import TOKEN_FORM, Config
from bot.delivery.turn import Refused, Unreachable
from bot.delivery.wire.connection import connect
from bot.delivery.wire.failures import TokenRejected
from evaluator.errors import InputError

_TRIES = 3


def set_up(defaults: Config, path: Path) -> None:
    """Write a config at `path` that holds a token which Telegram has accepted."""
    typer.echo(
        f"There is no {path.name} in {path.absolute().parent}.\n"
        "If you already have classes, press Ctrl+C, and run this in their folder.\n"
        "Otherwise send /newbot to @BotFather in Telegram, and copy the token that it gives."
    )
    for _ in range(_TRIES):
        pasted = typer.prompt("Paste the token (it is not shown)", hide_input=True)
        found = re.search(TOKEN_FORM, pasted)
        if not found:
            typer.echo("That is no token. A token looks like 123456:ABC-def.")
        elif name := asyncio.run(_bot_name(defaults.with_token(found[0]))):
            _save(found[0], path)
            typer.echo(
                f"The token belongs to @{name}, and is saved in {path.absolute()}.\n"
                "Your classes will be kept beside it, so always run Mathmark in that folder."
            )
            return
        else:
            typer.echo("Telegram does not know that token. Copy the whole of it again.")
    raise InputError("No token was saved; get a new one by sending /token to @BotFather.")


async def _bot_name(config: Config) -> str | None:
    """The username of the token's bot, or None if Telegram rejects the token."""
    async with connect(config.telegram) as connection:
        try:
            await connection.sign_in()
        except TokenRejected:
            return None
        except (Unreachable, Refused) as error:
            raise InputError(
                f"Telegram does not answer ({error}), so the token was not checked or saved; "
                "check the network, and run this again."
            ) from None
        return connection.me.username


def _save(token: str, path: Path) -> None:
    try:
        private = os.open(path, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600)
        with os.fdopen(private, "w", encoding="utf-8") as file:
            file.write(f'# Keep this file secret.\ntelegram:\n  token: "{token}"\n')
    except OSError as error:
        raise InputError(
            f"{path.absolute()} cannot be written ({error.strerror}); "
            "run Mathmark in a folder of your own."
        ) from None
