"""Everything between Telegram and the use cases, so that nothing is lost on the way.

update -> inbox row -> plain event -> handler (one transaction) -> outbox row -> Telegram

Only `wire/` knows python-telegram-bot.
"""
