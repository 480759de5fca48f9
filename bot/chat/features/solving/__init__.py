"""Pupils hand in solutions: by a reply, by a tag, or in private."""

from bot.chat.feature import Feature, Listener
from bot.chat.features.solving import intake, private

FEATURE = Feature(
    listeners=[Listener(intake.hear, order=90, edits=True)],
    links={"solve": private.follow_link},
    buttons={"solve": private.press_solve, "for": intake.on_choice},
)
