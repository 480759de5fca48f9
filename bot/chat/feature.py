"""The names that a feature is written with."""

from bot.chat.hooks import Arguments, Audience, ChatScope, CommandOf, FeatureOf, ListenerOf, Note
from bot.chat.scene import Scene, Visit

Command = CommandOf[Visit]
Feature = FeatureOf[Scene, Visit]
Listener = ListenerOf[Visit]

__all__ = ["Arguments", "Audience", "ChatScope", "Command", "Feature", "Listener", "Note"]
