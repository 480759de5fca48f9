"""Undo what Telegram's apps do to typed mathematics.

Desktop turns `x<3` into `x❤️`, and Android turns `3**2+4**2` into `32+42` with `2+4` in bold.
The rules were read from the apps' source. Messages and exports hold the same damage.
"""

from evaluator.reading.telegram_apps.model import Entity, Restored
from evaluator.reading.telegram_apps.restoring import entity_from_utf16, restore

__all__ = ["Entity", "Restored", "entity_from_utf16", "restore"]
