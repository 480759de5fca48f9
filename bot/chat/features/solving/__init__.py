"""Pupils hand in solutions: by a reply, by a tag, or in private."""

from bot.chat.feature import Feature, Listener
from bot.chat.features.solving import intake, private, redrawing
from bot.chat.listener_order import ListenerOrder
from bot.classroom.solutions.showing import REDRAW_JOB

FEATURE = Feature(
    listeners=[Listener(intake.hear, ListenerOrder.PUPILS_MESSAGE, edits=True)],
    links={"solve": private.follow_link},
    buttons={"solve": private.press_solve, "for": intake.on_choice},
    jobs=[REDRAW_JOB.run_by(redrawing.redraw)],
)
