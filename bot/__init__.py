"""The Telegram bot and the `mathmark` command. Nothing here is a public Python API."""
