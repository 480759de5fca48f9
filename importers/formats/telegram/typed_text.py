"""Give an exported message the text that was typed, before Telegram's apps rewrote it."""

from collections.abc import Sequence

from evaluator.reading.telegram_apps import Entity, restore
from importers.message import ExportedMessage


def restore_typing(message: ExportedMessage, text: str, entities: Sequence[Entity]) -> None:
    """Set the likeliest text, and note whether another reading makes sense too."""
    if not entities and text.isascii():  # nearly every message, and nothing to undo
        message.text = text
        return
    restored = restore(text, entities)
    message.text, message.ambiguous = restored.text, bool(restored.other_readings)
