from bot.cli.config_option import ConfigOption


def command(config: ConfigOption = None) -> None:
    """Run the bot."""
    import asyncio

    from bot.app import serve
    from bot.config import load_config
    from bot.logs import configure_logging

    settings = load_config(config)
    configure_logging(settings)
    asyncio.run(serve(settings))
