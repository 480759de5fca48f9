"""A Slack workspace export: users.json, and a folder of daily files for each channel."""

import posixpath
import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime
from typing import TypeVar

import msgspec

from importers.flaws import Flaw
from importers.formats.files.json_stream import JsonStream, has_key
from importers.formats.files.source import PHOTO_SUFFIXES, Break, beside
from importers.formats.reading import ExportPass, Format, reaction_count
from importers.formats.slack_markup import emoji_for, set_text
from importers.message import NOBODY, ExportedChat, ExportedMessage, Participant, Reaction

_Shape = TypeVar("_Shape")

_USER_LISTS = ("org_users.json", "users.json")
_CHANNEL_LISTS = ("channels.json", "groups.json", "mpims.json", "dms.json")
_NOTICE = re.compile(
    r"(?:channel|group|huddle|app)_.*|bot_(?!message).*|.*pinned_item|reminder_add"
)
_DAY_FILE = re.compile(r"\d{4}-\d\d-\d\d\.json$")
_UNREAD_NAMES = Flaw.NO_NAMES.caution(
    "has entries that could not be read, so their names may be left in; use --hide."
)
_NO_NAMES = Flaw.NO_NAMES.caution(
    "is missing or unreadable, so names may be left in; import a whole workspace export."
)
_SLACKBOT = Participant("slack:USLACKBOT", "Slackbot", is_bot=True)


class _Profile(msgspec.Struct):
    name: str | None = None
    real_name: str | None = None
    display_name: str | None = None
    email: str | None = None
    phone: str | None = None


class _User(msgspec.Struct):
    id: str
    name: str | None = None
    real_name: str | None = None
    profile: _Profile | None = None
    is_bot: bool | None = None
    is_admin: bool | None = None
    is_owner: bool | None = None


class _Channel(msgspec.Struct):
    id: str
    name: str | None = None


class _Reaction(msgspec.Struct):
    name: str
    users: list[str] | None = None
    count: object = None


class _Upload(msgspec.Struct):
    id: str | None = None
    name: str | None = None
    mimetype: str | None = None


class _Comment(msgspec.Struct):
    user: str | None = None
    comment: str | None = None


class _Share(msgspec.Struct):
    is_share: bool | None = None
    text: str | None = None
    author_name: str | None = None


class _Record(msgspec.Struct):
    ts: str | float
    subtype: str | None = None
    user: str | None = None
    user_profile: _Profile | None = None
    bot_id: str | None = None
    username: str | None = None
    text: str | None = None
    thread_ts: str | float | None = None
    edited: dict[str, object] | None = None
    reactions: list[_Reaction] | None = None
    files: list[_Upload] | None = None
    file: _Upload | None = None
    comment: _Comment | None = None
    attachments: list[_Share] | None = None


class _Workspace:
    def __init__(self, root: str, reading: ExportPass) -> None:
        self._root = root
        self._reading = reading
        self._people = {"USLACKBOT": _SLACKBOT}
        self._people |= {user.id: _member(user) for user in self._listed(_USER_LISTS, _User)}
        self._has_members = len(self._people) > 1
        self._chats: dict[str, ExportedChat] = {}
        for channel in self._listed(_CHANNEL_LISTS, _Channel):
            chat = ExportedChat(channel.id, channel.name or channel.id)
            self._chats[chat.id] = self._chats[chat.title] = chat

    def _listed(self, files: tuple[str, ...], shape: type[_Shape]) -> Iterator[_Shape]:
        for file in files:
            name = posixpath.join(self._root, file)
            if self._reading.source.has(name):
                with self._reading.up_to_break(name):
                    stream = JsonStream(self._reading.text(name, preview=True))
                    for record in stream.records(shape):
                        if record:
                            yield record
                        else:
                            self._reading.warn(name, _UNREAD_NAMES)

    def read_day(self, name: str) -> Iterator[ExportedMessage]:
        folder = self._reading.source.folder_title(name)
        chat = self._chats.get(folder) or ExportedChat(folder, folder)
        if not self._reading.enters(chat):
            return
        for record in JsonStream(self._reading.text(name)).records(_Record):
            if record and (time := _time(record.ts)):
                yield self._message(record, chat, time, name)
            else:
                self._reading.skip_malformed(name)

    def _message(
        self, record: _Record, chat: ExportedChat, time: datetime, name: str
    ) -> ExportedMessage:
        message = ExportedMessage(str(record.ts), chat, self._author(record), time, "")
        if record.edited is not None:
            message.edited_at = _time(str(record.edited.get("ts"))) or time
        if record.thread_ts and record.thread_ts != record.ts:
            message.reply_to, message.in_thread = str(record.thread_ts), True
        if record.subtype == "tombstone":
            message.deleted, message.author = True, NOBODY
            return message
        texts = [record.comment.comment if record.comment else record.text]
        for share in record.attachments or ():
            if share.is_share:
                message.forwarded = True
                message.named += (Participant("", share.author_name),) if share.author_name else ()
                texts.append(share.text)
        set_text(message, "\n".join(filter(None, texts)), self._person)
        if record.subtype and _NOTICE.fullmatch(record.subtype):
            message.system, message.named, message.mentions = True, message.mentions, ()
        message.reactions = tuple(map(self._reaction, record.reactions or ()))
        for upload in record.files or filter(None, [record.file]):
            self._attach(message, upload, name)
        return message

    def _reaction(self, reaction: _Reaction) -> Reaction:
        by = tuple(map(self._person, reaction.users or ()))
        return Reaction(emoji_for(reaction.name), reaction_count(reaction.count, len(by)), by)

    def _person(self, user_id: str) -> Participant:
        return self._people.get(user_id) or Participant(f"slack:{user_id}", "")

    def _author(self, record: _Record) -> Participant:
        user_id = record.user or (record.comment.user if record.comment else None)
        if user_id is None:
            bot = record.bot_id or record.username
            return (
                Participant(f"slack:{bot}", record.username or "", is_bot=True) if bot else NOBODY
            )
        if not self._has_members and user_id != "USLACKBOT":
            self._reading.warn(posixpath.join(self._root, "users.json"), _NO_NAMES)
        if user_id not in self._people and (record.user_profile or record.bot_id):
            guest = _User(user_id, profile=record.user_profile, is_bot=bool(record.bot_id))
            self._people[user_id] = _member(guest)
        return self._person(user_id)

    def _attach(self, message: ExportedMessage, upload: _Upload, day: str) -> None:
        file = upload.name or ""
        if not (file.lower().endswith(PHOTO_SUFFIXES) or (upload.mimetype or "")[:6] == "image/"):
            message.media = message.media or "file"
            return
        message.media = "photo"
        # Slack's own exports only link to uploads; slackdump saves them in one of these places.
        places = (f"attachments/{upload.id}-{file}", f"../__uploads/{upload.id}/{file}")
        paths = (beside(day, place) for place in places)
        message.photos += tuple(path for path in paths if self._reading.source.has(path))


def _time(stamp: str | float) -> datetime | None:
    try:
        return datetime.fromtimestamp(float(stamp), UTC)
    except (ValueError, OverflowError, OSError):
        return None


def _member(user: _User) -> Participant:
    profile = user.profile or _Profile()
    known_as = (
        profile.real_name,
        user.real_name,
        profile.display_name,
        user.name,
        profile.name,
        profile.email,
        profile.phone,
    )
    name, *aliases = dict.fromkeys(filter(None, known_as)) or [""]
    roles = ("admin",) if user.is_admin or user.is_owner else ()
    return Participant(f"slack:{user.id}", name, tuple(aliases), bool(user.is_bot), roles)


def _read(names: list[str], reading: ExportPass) -> Iterator[ExportedMessage]:
    workspaces: dict[str, _Workspace] = {}
    # Pins and shares in the workspace's other lists look like messages too.
    days = [name for name in names if _DAY_FILE.search(name)]
    for name in days or names:
        root = posixpath.dirname(posixpath.dirname(name))
        if root not in workspaces:
            workspaces[root] = _Workspace(root, reading)
        with reading.up_to_break(name):
            yield from workspaces[root].read_day(name)
    folders = {posixpath.dirname(name) for name in days}
    for name in sorted(reading.source.sizes.keys() - days):
        if _DAY_FILE.search(name) and posixpath.dirname(name) in folders:
            _check_is_empty_day(name, reading)


def _check_is_empty_day(name: str, reading: ExportPass) -> None:
    start = ""
    with suppress(Break):
        start = next(reading.text(name, preview=True), "")
    if "".join(start.split()) != "[]":
        reading.warn(
            name, Flaw.DAMAGED.caution("is not a list of Slack messages, so that day was left out.")
        )


def _recognises(start: str) -> bool:
    return start.startswith("[") and has_key(start, "ts")


SLACK = Format("Slack", _recognises, _read)
