"""The nearest thing to what Telegram refused: a plainer message, or an emptied one."""

import dataclasses
import html
import logging
import re

from bot.delivery.outgoing import CAPTION_LIMIT, TEXT_LIMIT, File, Message, cut_to
from bot.delivery.turn import Refused
from bot.delivery.wire.failures import says

log = logging.getLogger(__name__)

_NO_TOPIC = ("message thread not found", "topic_closed", "topic_deleted")
_NO_REPLY = ("message to be replied not found", "replied message not found")
_BAD_TEXT = ("can't parse entities", "is too long", "entities_too_long")
_TAG = re.compile(r"</?[a-z][^<>]*>")


def instead_of(message: Message, refusal: Refused) -> Message:
    """A plainer message to send. Raises the refusal if nothing plainer would help."""
    plainer = message
    if message.topic_id is not None and says(refusal, *_NO_TOPIC):
        plainer = dataclasses.replace(message, topic_id=None, reply_to=None)
    elif message.thread_id and says(refusal, *_NO_REPLY):
        plainer = dataclasses.replace(message, reply_to=None)
    elif says(refusal, *_BAD_TEXT):
        log.warning("Telegram refused a message's markup or length; it goes as plain text.")
        text = html.unescape(_TAG.sub("", message.html))
        text = cut_to(text, CAPTION_LIMIT if message.file else TEXT_LIMIT)
        plainer = dataclasses.replace(message, html=html.escape(text, quote=False))
    if plainer == message:
        raise refusal
    return plainer


def instead_of_deleting(file: str | None, refusal: Refused) -> Message:
    """An empty message to put in the place of one that is too old to delete."""
    if not says(refusal, "message can't be deleted"):
        raise refusal
    return Message("🗑", file=File("document", file) if file else None)
