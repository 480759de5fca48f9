"""Pupils hand in solutions: by a reply, by a tag, in private, or just by typing them."""

from dataclasses import replace

from bot.chat.feature import Audience, ChatScope, Command, Feature, Listener
from bot.chat.features.solving import albums, buttons, intake, private, redrawing, unanswered
from bot.chat.listener_order import ListenerOrder
from bot.chat.scene import Visit
from bot.classroom.refusal import Refusal
from bot.classroom.solutions.showing import REDRAW_JOB
from bot.events import Posted


async def _hear(visit: Visit, message: Posted) -> bool:
    if visit.anonymous:
        return False
    if message.album_id and not message.edited:
        return await albums.hear(visit, message)
    return await intake.take(visit, [message])


async def _ask_for_hint(visit: Visit, message: Posted) -> None:
    """Take `/hint` as the word itself, with the tag that may follow it."""
    tag = message.command.argument if message.command else ""
    words = f"{tag} {visit.words.plain('hint-word')}".strip()
    if not await _hear(visit, replace(message, text=words, command=None)):
        raise Refusal("solve-use-tag")


FEATURE = Feature(
    commands=[Command("hint", _ask_for_hint, Audience.NOBODY, ChatScope.ANYWHERE)],
    listeners=[Listener(_hear, ListenerOrder.PUPILS_MESSAGE, edits=True)],
    links={"solve": private.follow_link},
    buttons={
        "solve": private.press_solve,
        "for": buttons.on_choice,
        "typed": buttons.on_reading,
        "never-mind": buttons.on_never_mind,
        "done": buttons.on_done,
        "my-solution": buttons.on_solution,
    },
    jobs=[
        REDRAW_JOB.run_by(redrawing.redraw),
        albums.ALBUM_JOB.run_by(albums.stop_waiting),
        unanswered.UNANSWERED_JOB.run_by(unanswered.pass_on),
    ],
)
