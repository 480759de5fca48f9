"""The only code that speaks to Telegram, through python-telegram-bot."""
