"""Pupils hand in solutions: by a reply, by a tag, or in private."""

from bot.chat.feature import Feature, Listener
from bot.chat.features.solving import intake, private
from bot.chat.listener_order import ListenerOrder

FEATURE = Feature(
    listeners=[Listener(intake.hear, ListenerOrder.PUPILS_MESSAGE, edits=True)],
    links={"solve": private.follow_link},
    buttons={"solve": private.press_solve, "for": intake.on_choice},
)
