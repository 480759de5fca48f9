"""The one shape that every chat export is read into."""

from dataclasses import dataclass
from datetime import datetime


@dataclass(frozen=True, slots=True)
class ExportedChat:
    id: str
    title: str

    def __hash__(self) -> int:
        return hash(self.id)


@dataclass(frozen=True, slots=True)
class Participant:
    """Someone in a chat. Either field is empty where the export does not give it."""

    # The messenger's own id, such as "telegram:user12". Where a format has none, it is made
    # from the name, such as "whatsapp:Nina", so namesakes merge.
    id: str
    name: str
    aliases: tuple[str, ...] = ()  # handles, real names and phones that the export also gives
    is_bot: bool = False
    roles: tuple[str, ...] = ()  # Discord roles; "admin" for a Slack admin or a Telegram channel

    def __hash__(self) -> int:
        return hash(self.name)


NOBODY = Participant("", "")


@dataclass(frozen=True, slots=True)
class Reaction:
    emoji: str  # without U+FE0F; ":name:" for a named custom emoji, "" for an unnamed one
    count: int
    by: tuple[Participant, ...] = ()  # may be fewer than `count`: an absent person proves nothing


# Not frozen: that would triple the cost of building each of a million messages.
@dataclass(slots=True)
class ExportedMessage:
    id: str  # unique within its chat
    chat: ExportedChat
    author: Participant  # NOBODY for a notice that has no actor
    time: datetime  # always aware, so any two can be compared; see `zone_known`
    text: str  # what was typed, without the app's markers; empty for bare media
    system: bool = False  # a notice of the app, not something a person typed
    zone_known: bool = True  # if not, `time` is a wall clock that is merely labelled UTC
    reply_to: str | None = None  # an id in the same chat; that message may be missing
    in_thread: bool = False  # `reply_to` is a thread's root, whichever of its messages was meant
    topic: str | None = None  # the title of a forum topic
    reactions: tuple[Reaction, ...] = ()
    mentions: tuple[Participant, ...] = ()  # `name` is as it stands in `text`, without the "@"
    named: tuple[Participant, ...] = ()  # people in notices and contact cards; a forward's writer
    private: tuple[str, ...] = ()  # pieces of `text` that the app marks as phones, links, cards
    forwarded: bool = False  # `author` is whoever forwarded it
    edited_at: datetime | None = None  # where the export does not say, the latest it can be
    ambiguous: bool = False  # the app may have changed its mathematics, and cannot say how
    deleted: bool = False  # only a placeholder is left
    media: str | None = None  # "photo", "sticker", "video", "audio", "file", "poll" or "other"
    photos: tuple[str, ...] = ()  # for `Export.read_photo`; empty if left out of the export
