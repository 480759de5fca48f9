"""Telegram Desktop's JSON and HTML exports."""
