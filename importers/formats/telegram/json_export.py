"""Telegram Desktop's result.json: one chat, or a whole account."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from functools import cached_property
from typing import Any

import msgspec

from evaluator.reading.telegram_apps import Entity
from importers.flaws import Flaw
from importers.formats.files.json_stream import JsonStream, has_key
from importers.formats.files.source import PHOTO_SUFFIXES, Break, beside
from importers.formats.reading import ExportPass, Format, file_by_file, plain_emoji, reaction_count
from importers.formats.telegram.rich_message import rich_text
from importers.formats.telegram.topics import Topics
from importers.formats.telegram.typed_text import restore_typing
from importers.message import NOBODY, ExportedChat, ExportedMessage, Participant, Reaction

_PRIVATE_ENTITIES = frozenset({"email", "phone", "bank_card", "link"})
_MEDIA_TYPES = {
    "sticker": "sticker",
    "animation": "video",
    "video_file": "video",
    "video_message": "video",
    "audio_file": "audio",
    "voice_message": "audio",
}
_LEFT_OUT = "(File "  # a note that stands in place of a path
_OLD_ID_SHIFT = 2**32
_REACTION_LAG = timedelta(minutes=1)

_Peer = str | int | None


class _Entity(msgspec.Struct, gc=False):
    type: str = ""
    text: str = ""
    user_id: _Peer = None


class _Reactor(msgspec.Struct, gc=False):
    name: str | None = msgspec.field(default=None, name="from")
    from_id: _Peer = None
    date: str = ""


class _Reaction(msgspec.Struct, gc=False):
    count: object = None
    emoji: str = ""
    recent: tuple[_Reactor, ...] | None = None


class _Record(msgspec.Struct, gc=False):
    """The fields that are used; the decoder passes over the others without building them."""

    id: int | str | None = None
    type: str = "message"
    date: str | None = None
    date_unixtime: str | int | None = None
    name: str | None = msgspec.field(default=None, name="from")
    from_id: _Peer = None
    text: str | list[str | _Entity] | None = None
    rich_message: dict[str, Any] | None = None
    reply_to_message_id: int | str | None = None
    reply_to_peer_id: _Peer = None
    edited: str | None = None
    reactions: list[_Reaction] | None = None
    author: str | None = None
    forwarded_from: str | msgspec.UnsetType | None = msgspec.UNSET
    forwarded_from_id: _Peer = None
    photo: str | None = None
    file: str | None = None
    media_type: str | None = None
    mime_type: str | None = None
    sticker_emoji: str | None = None
    poll: dict[str, Any] | None = None
    contact_information: dict[str, Any] | None = None
    location_information: dict[str, Any] | None = None
    actor: str | None = None
    actor_id: _Peer = None
    action: str | None = None
    title: str | None = None
    members: list[str | None] | None = None
    inviter: str | None = None


class _File:
    def __init__(self, name: str, reading: ExportPass) -> None:
        self._name = name
        self._reading = reading
        self._people: dict[tuple[_Peer, str | None], Participant] = {}

    def messages(self) -> Iterator[ExportedMessage]:
        stream = JsonStream(self._reading.text(self._name))
        for number, header in enumerate(_chat_headers(stream)):
            if "type" not in header and "name" not in header:  # a tool has sorted the keys
                header = self._whole_headers[number]
            chat = self._chat(header, number)
            if self._reading.enters(chat):
                yield from self._chat_messages(stream, chat)
            else:
                stream.skip()

    @cached_property
    def _whole_headers(self) -> list[dict[str, Any]]:
        stream = JsonStream(self._reading.text(self._name, preview=True))
        headers = []
        with suppress(Break):  # the real pass reports it
            for header in _chat_headers(stream):
                headers.append(header)
                stream.skip()
        return headers

    def _chat(self, header: dict[str, Any], number: int) -> ExportedChat:
        chat_id = str(header.get("id", f"{self._name}#{number + 1}"))
        kind = str(header.get("type") or "chat").replace("_", " ").capitalize()
        return ExportedChat(chat_id, str(header.get("name") or f"{kind} {chat_id}"))

    def _chat_messages(self, stream: JsonStream, chat: ExportedChat) -> Iterator[ExportedMessage]:
        topics = Topics()
        for number, record in enumerate(stream.records(_Record)):
            if record is None:
                self._reading.skip_malformed(self._name)
            elif record.type == "unsupported":
                self._reading.skipped["a kind of message that Telegram does not export"] += 1
            else:
                try:
                    message = self._message(record, chat, number, topics)
                except (ValueError, OverflowError, OSError):  # a bad time, or endless nesting
                    self._reading.skip_malformed(self._name)
                else:
                    yield message

    def _message(
        self, record: _Record, chat: ExportedChat, number: int, topics: Topics
    ) -> ExportedMessage:
        if record.date_unixtime:
            time = datetime.fromtimestamp(int(record.date_unixtime), UTC)
        else:
            time = _wall_clock(record.date or "")
        text = record.text
        message = ExportedMessage(
            f"#{number}" if record.id is None else str(record.id),
            chat,
            self._person(record.from_id, record.name),
            time,
            "",
        )
        if not record.date_unixtime:
            message.zone_known = False
        self._read_text(message, [text] if isinstance(text, str) else text or [])
        if record.rich_message and not message.text:
            self._read_rich(message, record.rich_message)
        if record.reply_to_message_id is not None and (
            record.reply_to_peer_id is None or _is_chat(record.reply_to_peer_id, chat)
        ):
            topics.place(message, str(record.reply_to_message_id))
        if record.reactions:
            message.reactions = tuple([self._reaction(each) for each in record.reactions])
        if record.edited and _was_edited(record.edited, record.reactions):
            message.edited_at = _edit_time(record.edited, record.date, time)
        if record.type == "service":
            self._make_notice(message, record, topics)
        else:
            self._add_contents(message, record)
        return message

    def _read_rich(self, message: ExportedMessage, rich: dict[str, Any]) -> None:
        message.text = rich_text(rich)
        if not message.text:
            message.media = "other"
            unread = "has rich messages with no text that could be read; they were taken for media."
            self._reading.warn(self._name, Flaw.NO_TEXT.caution(unread))

    def _add_contents(self, message: ExportedMessage, record: _Record) -> None:
        """Add what a post carries beside its text: a signature, a forward's source, and media."""
        if record.author:
            message.named += (Participant("", record.author),)
        if record.forwarded_from is not msgspec.UNSET:
            message.forwarded = True
            if record.forwarded_from:
                message.named += (self._person(record.forwarded_from_id, record.forwarded_from),)
        if record.photo or record.file or record.media_type:
            self._attach(message, record)
        if record.poll:
            message.media = "poll"
            message.text = _poll_text(record.poll)
        elif record.contact_information:
            message.media = "other"
            message.named += (_contact(record.contact_information),)
        elif record.location_information:
            message.media = "other"

    def _person(self, peer: _Peer, name: str | None) -> Participant:
        person = self._people.get((peer, name))
        if person is None:
            person = self._people[peer, name] = _new_person(peer, name)
        return person

    def _read_text(self, message: ExportedMessage, pieces: list[str | _Entity]) -> None:
        text, entities = "", []
        for piece in pieces:
            if isinstance(piece, str):
                text += piece
                continue
            entities.append(Entity(piece.type, (len(text), len(text) + len(piece.text))))
            text += piece.text
            if piece.type in _PRIVATE_ENTITIES:
                message.private += (piece.text,)
            elif piece.type in ("mention", "mention_name"):
                person_id = "" if piece.user_id is None else f"telegram:{_peer_id(piece.user_id)}"
                message.mentions += (Participant(person_id, piece.text.removeprefix("@")),)
        restore_typing(message, text, entities)

    def _reaction(self, reaction: _Reaction) -> Reaction:
        by = [self._person(each.from_id, each.name) for each in reaction.recent or ()]
        return Reaction(
            plain_emoji(reaction.emoji), reaction_count(reaction.count, len(by)), tuple(by)
        )

    def _make_notice(self, message: ExportedMessage, record: _Record, topics: Topics) -> None:
        message.system = True
        message.author = self._person(record.actor_id, record.actor)
        message.text = record.action or ""
        names = [*(record.members or ()), record.inviter]
        # "Group" is what Telegram writes as the inviter of someone who came by a link.
        message.named = tuple(Participant("", name) for name in names if name and name != "Group")
        if record.action == "topic_created":
            topics.open(message, record.title or "")

    def _attach(self, message: ExportedMessage, record: _Record) -> None:
        path = record.photo or record.file or ""
        if record.media_type:
            message.media = _MEDIA_TYPES.get(record.media_type, "file")
            message.text = message.text or record.sticker_emoji or ""
        elif (
            record.photo
            or (record.mime_type or "").startswith("image/")
            or path.lower().endswith(PHOTO_SUFFIXES)
        ):
            message.media = "photo"
            if not path.startswith(_LEFT_OUT):
                message.photos = (beside(self._name, path),)
        else:
            message.media = "file"


def _chat_headers(stream: JsonStream, *, root: bool = True) -> Iterator[dict[str, Any]]:
    """Stop at each list of messages, with the keys of its chat. Later keys join the same dict."""
    header: dict[str, Any] = {}
    for key in stream.keys():  # noqa: SIM118
        if key == "messages" and stream.peek() == "[":
            yield header
        elif key in ("id", "name", "type"):
            header[key] = stream.value()
        elif root and key in ("chats", "left_chats") and stream.peek() == "{":
            for section_key in stream.keys():  # noqa: SIM118
                if section_key != "list":
                    stream.skip()
                    continue
                for _ in stream.items():
                    yield from _chat_headers(stream, root=False)
        else:
            stream.skip()


def _peer_id(peer: str | int) -> str:
    """Give a sender's id in today's form.

    Exports of 2020 give a bare number, for some months with its kind in the upper bits.
    """
    if isinstance(peer, str):
        return peer
    kind, number = divmod(peer, _OLD_ID_SHIFT)
    return f"user{peer}" if kind > 2 else f"chat{number}" if kind == 2 else f"user{number}"


def _new_person(peer: _Peer, name: str | None) -> Participant:
    if peer is None:
        return Participant(f"telegram:{name}", name) if name else NOBODY
    peer_id = _peer_id(peer)
    roles = ("admin",) if peer_id.startswith("channel") else ()
    return Participant(f"telegram:{peer_id}", name or "", roles=roles)


def _is_chat(peer: str | int, chat: ExportedChat) -> bool:
    return str(peer).lstrip("abcdefghijklmnopqrstuvwxyz") == chat.id


def _wall_clock(text: str) -> datetime:
    return datetime.fromisoformat(text).replace(tzinfo=UTC)


def _was_edited(edited: str, reactions: list[_Reaction] | None) -> bool:
    """Whether the text was really edited.

    A reaction sets `edited` too, so it proves an edit only if it follows every reaction.
    """
    if edited.startswith("1970"):
        return False
    if not reactions:
        return True
    dates = [reactor.date for reaction in reactions for reactor in reaction.recent or ()]
    if not dates or len(dates) < sum(reaction_count(each.count, 1) for each in reactions):
        return False
    latest = max(dates)
    try:
        return edited > latest and _wall_clock(edited) - _wall_clock(latest) > _REACTION_LAG
    except ValueError:
        return False


def _edit_time(edited: str, date: str | None, time: datetime) -> datetime:
    """Work out when a message was edited.

    `edited` and `date` are on one wall clock, which need not be that of `time`.
    """
    try:
        return time + (_wall_clock(edited) - _wall_clock(date or ""))
    except (ValueError, OverflowError):
        return time


def _poll_text(poll: dict[str, Any]) -> str:
    answers = poll.get("answers")
    options = answers if isinstance(answers, list) else []
    lines = [
        poll.get("question"),
        *(each.get("text") for each in options if isinstance(each, dict)),
    ]
    return "\n".join(line for line in lines if isinstance(line, str))


def _contact(card: dict[str, Any]) -> Participant:
    name = " ".join(str(card[key]) for key in ("first_name", "last_name") if card.get(key))
    phone = card.get("phone_number")
    return Participant("", name, aliases=(str(phone),) if phone else ())


def _recognises(start: str) -> bool:
    if not start.startswith("{"):
        return False
    if has_key(start, "personal_information", "left_chats", "date_unixtime", "from_id", "actor_id"):
        return True
    if has_key(start, "chats", "contacts"):
        return has_key(start, "list")
    return has_key(start, "messages") and has_key(start, "type") and has_key(start, "id")


TELEGRAM_JSON = Format(
    "Telegram JSON",
    _recognises,
    file_by_file(lambda name, reading: _File(name, reading).messages()),
)
