import typer

from bot.cli.config_option import ConfigOption
from evaluator.errors import InputError


def command(config: ConfigOption = None) -> None:
    """Run the bot. With no config, it asks for the token and saves it."""
    import asyncio
    import logging
    import sqlite3
    import sys

    from bot.app import serve
    from bot.cli.first_run import set_up
    from bot.config import DEFAULT_PATH, load_config
    from bot.logs import configure_logging
    from bot.store.engine.database import CannotWrite
    from bot.store.engine.migrate import stored_version

    log = logging.getLogger(__name__)
    if config is None and sys.stdin and sys.stdin.isatty() and not DEFAULT_PATH.exists():
        defaults = load_config(need_token=False)
        if not defaults.telegram.token:
            set_up(defaults, DEFAULT_PATH)
    settings = load_config(config)
    configure_logging(settings)
    database = settings.database.absolute()
    if not stored_version(database):
        log.info(
            "Starting a new database, %s. If you already have classes, stop the bot now: "
            "run it from their folder, or use `mathmark restore`.",
            database,
        )
    try:
        asyncio.run(serve(settings))
    except InputError:
        raise
    except CannotWrite as error:
        raise InputError(f"{database} cannot be written ({error}); free some disk space.") from None
    except Exception as error:
        # Python's own traceback would bypass the log's formatter, and may quote a secret.
        log.exception("Stopped by an unexpected error")
        if isinstance(error, sqlite3.DatabaseError):
            log.error("The database may be damaged; `mathmark doctor` will tell.")
        raise typer.Exit(1) from None
