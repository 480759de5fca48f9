"""Telegram Desktop's HTML export: messages.html, messages2.html and so on, a folder a chat."""

import posixpath
import re
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from pathlib import Path
from urllib.parse import unquote

from selectolax.lexbor import LexborHTMLParser, LexborNode

from evaluator.reading.telegram_apps import Entity
from importers.flaws import Flaw
from importers.formats import limits
from importers.formats.files.source import PHOTO_SUFFIXES, Break, beside
from importers.formats.reading import ExportPass, Format, plain_emoji
from importers.formats.telegram.topics import Topics
from importers.formats.telegram.typed_text import restore_typing
from importers.message import NOBODY, ExportedChat, ExportedMessage, Participant, Reaction

_PAGE_NAME = re.compile(r"messages([0-9]{0,9})\.html")
_BLOCK = re.compile(r"""<div\b[^<>]*\bclass=["']?message (?:default|service)""")
_TIME = re.compile(r"(\d\d)\.(\d\d)\.(\d{4}) (\d\d):(\d\d):(\d\d)(?: UTC([+-])(\d\d):?(\d\d))?")
_DAY = re.compile(r"(\d{1,2}) ([A-Za-z]{3})[a-z]* (\d{4})")
_MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")
_REPLY = re.compile(r"#go_to_message(-?\d+)")
_VIA_BOT = re.compile(r"\s+via @\w+$")
_NEW_TOPIC = re.compile(r" created topic «(.*)»")
_NOTICE = re.compile(
    r"(.{1,130}?) (?:(?:invited|removed) (.+)|created group «.*»(?: with members (.+))?"
    r"|(?:joined|left|pinned|changed|created|converted|deleted) .*)"
)
_ENTITIES = {"strong": "bold", "em": "italic", "s": "strikethrough"}
_DEEPEST_FORMATTING = 20
_MEDIA_CLASSES = {
    "sticker_wrap": "sticker",
    "video_file_wrap": "video",
    "animated_wrap": "video",
    "media_video": "video",
    "media_voice_message": "audio",
    "media_audio_file": "audio",
    "media_poll": "poll",
    "photo_wrap": "photo",
    "media_photo": "photo",
    "media_file": "file",
}
_CUSTOM_EMOJI = "👋"  # every custom emoji is drawn as this, so it says nothing


def pages_from(path: Path) -> list[Path]:
    """A file, and if it is a chat's first page, the pages that follow it."""
    if path.name != "messages.html":
        return [path]
    pages = path.parent.glob("messages*.html")
    return [page for page in pages if _PAGE_NAME.fullmatch(page.name) and page.is_file()]


class _Pages:
    """The pages of one chat, and what carries over from block to block."""

    def __init__(self, chat: ExportedChat, reading: ExportPass) -> None:
        self._chat = chat
        self._reading = reading
        self._topics = Topics()
        self._people: dict[str, Participant] = {}
        self._author = NOBODY
        self._time = datetime.fromtimestamp(0, UTC)
        self._offset: timedelta | None = None

    def read(self, name: str) -> Iterator[ExportedMessage]:
        html, cut = _whole_blocks(name, self._reading)
        page = LexborHTMLParser(html)
        for line_break in page.css("br"):
            line_break.replace_with("\n")
        for block in page.css("div.message"):
            number = (block.attributes.get("id") or "").removeprefix("message")
            body = _children(block).get("body")
            try:
                if body is None:
                    self._reading.skip_malformed(name)
                elif "service" not in _classes(block):
                    yield self._post(number, block, body, name)
                elif notice := self._notice(number, body):
                    yield notice
            except (ValueError, OverflowError):
                self._reading.skip_malformed(name)
        if cut:
            raise cut

    def _message(self, number: str, author: Participant, text: str) -> ExportedMessage:
        zone_known = self._offset is not None
        return ExportedMessage(number, self._chat, author, self._time, text, zone_known=zone_known)

    def _person(self, name: str) -> Participant:
        if name not in self._people:
            shown = "" if name == "Deleted Account" else name
            self._people[name] = Participant(f"telegram:{name}", shown)
        return self._people[name]

    def _notice(self, number: str, body: LexborNode) -> ExportedMessage | None:
        """Read a notice of the app.

        A notice has no time of its own, so it takes the last one seen. None for a divider.
        """
        text = " ".join(body.text().split())
        day = _DAY.fullmatch(text)
        if day and day[2] in _MONTHS:
            start = datetime(int(day[3]), _MONTHS.index(day[2]) + 1, int(day[1]), tzinfo=UTC)
            self._time = start - (self._offset or timedelta())
        if day:
            return None
        message = self._message(number, NOBODY, text)
        message.system = True
        if found := _NOTICE.fullmatch(text):
            message.author = self._person(found[1])
            names = re.split(r", | and ", found[2] or found[3] or "")
            message.named = tuple(
                Participant("", name) for name in names if name[:5] not in ("", "group")
            )
        if topic := _NEW_TOPIC.search(text):
            self._topics.open(message, topic[1])
        return message

    def _post(self, number: str, block: LexborNode, body: LexborNode, name: str) -> ExportedMessage:
        parts = _children(body)
        if "from_name" in parts:
            self._author = self._person(_name(parts["from_name"]))
        self._set_time(parts.get("date"))
        message = self._message(number, self._author, "")
        if "forwarded" in parts:
            message.forwarded = True
            inner = _children(parts["forwarded"])
            if "from_name" in inner:
                message.named = (Participant("", _name(inner["from_name"])),)
            parts |= inner
        if "signature" in parts:
            message.named += (Participant("", parts["signature"].text().strip()),)
        if "reply_to" in parts and (parent := _REPLY.search(parts["reply_to"].html or "")):
            self._topics.place(message, parent[1])
        if "text" in parts:
            _read_text(message, parts["text"])
        if "media_wrap" in parts:
            _read_media(message, parts["media_wrap"], name)
        message.reactions = tuple(self._reaction(each) for each in block.css("span.reaction"))
        return message

    def _set_time(self, node: LexborNode | None) -> None:
        found = _TIME.match(node.attributes.get("title") or "") if node else None
        if not found:
            raise ValueError("a message without a time")
        day, month, year, hour, minute, second = map(int, found.groups()[:6])
        self._time = datetime(year, month, day, hour, minute, second, tzinfo=UTC)
        self._offset = None
        if found[7]:
            offset = timedelta(hours=int(found[8]), minutes=int(found[9]))
            self._offset = offset if found[7] == "+" else -offset
            self._time -= self._offset

    def _reaction(self, node: LexborNode) -> Reaction:
        emoji = plain_emoji(_text_of(node, ".emoji"))
        titles = (each.attributes.get("title") for each in node.css(".userpics [title]"))
        by = tuple(self._person(title) for title in titles if title)
        count = _text_of(node, ".count")
        return Reaction(
            "" if emoji == _CUSTOM_EMOJI else emoji,
            int(count) if count.isdecimal() else max(len(by), 1),
            by,
        )


def _whole_blocks(name: str, reading: ExportPass) -> tuple[str, Break | None]:
    """A page without any message that a break has cut in two, and that break."""
    pieces, size, cut = [], 0, None
    try:
        for piece in reading.text(name):
            pieces.append(piece)
            size += len(piece)
            if size > limits.MAX_PAGE_CHARS:
                raise Break(f"past {limits.MAX_PAGE_CHARS:,} characters, the limit for a page")
    except Break as where:
        cut = where
    html = "".join(pieces)
    if cut is None and html.count("<div") <= html.count("</div>"):
        return html, None
    cut = cut or Break(f"at line {len(html.splitlines()):,}")
    last = max((block.start() for block in _BLOCK.finditer(html)), default=0)
    is_whole = html.count("<div", last) <= html.count("</div>", last)
    return html if is_whole else html[:last], cut


def _classes(node: LexborNode) -> list[str]:
    return (node.attributes.get("class") or "").split()


def _children(node: LexborNode) -> dict[str, LexborNode]:
    """Direct children by class: a forward nests the same classes one level down."""
    return {name: child for child in node.iter() for name in _classes(child)}


def _text_of(node: LexborNode, selector: str) -> str:
    found = node.css_first(selector)
    return found.text().strip() if found else ""


def _name(node: LexborNode) -> str:
    return _VIA_BOT.sub("", " ".join(node.text(deep=False).split()))


def _with_entities(node: LexborNode, start: int, entities: list[Entity], depth: int = 0) -> str:
    """Give a node's text, which begins at `start`, and add its formatted pieces to `entities`."""
    if node.tag == "-text" or depth > _DEEPEST_FORMATTING:
        return node.text()
    text = ""
    for child in node.iter(include_text=True):
        text += _with_entities(child, start + len(text), entities, depth + 1)
    if kind := "spoiler" if "spoiler" in _classes(node) else _ENTITIES.get(node.tag or ""):
        entities.append(Entity(kind, (start, start + len(text))))
    return text


def _read_text(message: ExportedMessage, node: LexborNode) -> None:
    entities: list[Entity] = []
    restore_typing(message, _with_entities(node, 0, entities), entities)
    message.text = message.text.strip()
    for link in node.css("a"):
        text, address = link.text(), link.attributes.get("href") or ""
        if text.startswith("@") or "ShowMentionName" in (link.attributes.get("onclick") or ""):
            message.mentions += (Participant("", text.removeprefix("@")),)
        elif address.startswith(("tel:", "mailto:")) or ("." in text and address.endswith(text)):
            message.private += (text,)


def _read_media(message: ExportedMessage, node: LexborNode, page: str) -> None:
    classes = {name for each in node.css("[class]") for name in _classes(each)}
    message.media = next(
        (kind for name, kind in _MEDIA_CLASSES.items() if name in classes), "other"
    )
    title = _text_of(node, ".title")
    if title == "Sticker":  # one that was left out is drawn like a photo, with its emoji below
        message.media = "sticker"
        message.text = _text_of(node, ".status").partition(",")[0].strip("0123456789. KMB")
    elif message.media == "poll":
        for votes in node.css(".answer .details"):
            votes.decompose()
        lines = (each.text().strip().removeprefix("- ") for each in node.css(".question, .answer"))
        message.text = "\n".join(lines)
    elif "media_contact" in classes:
        message.named += (Participant("", title, aliases=(_text_of(node, ".status"),)),)
    elif message.media in ("photo", "file"):
        paths = (unquote(link.attributes.get("href") or "") for link in node.css("a"))
        message.photos = tuple(
            beside(page, path)
            for path in paths
            if path.lower().endswith(PHOTO_SUFFIXES) and "://" not in path
        )
        if message.photos:
            message.media = "photo"


def _chat(first_page: str, key: str, reading: ExportPass) -> ExportedChat:
    start = next(reading.text(first_page, preview=True), "")
    block = _BLOCK.search(start)
    header = LexborHTMLParser(start[: block.start()] if block else start)
    title = header.css_first(".page_header .text")
    fallback = reading.source.folder_title(first_page)
    return ExportedChat(key or fallback, (title.text().strip() if title else "") or fallback)


def _read(names: list[str], reading: ExportPass) -> Iterator[ExportedMessage]:
    chats: dict[str, dict[int, str]] = {}
    for name in names:
        folder, file = posixpath.split(name)
        if page := _PAGE_NAME.fullmatch(file):
            chats.setdefault(folder, {})[int(page[1] or 1)] = name
        else:
            chats[name] = {1: name}
    for key, numbered in chats.items():
        chat = _chat(numbered[min(numbered)], key, reading)
        if not reading.enters(chat):
            continue
        pages = _Pages(chat, reading)
        for number, name in sorted(numbered.items()):
            if number > 1 and number - 1 not in numbered:
                reading.warn(
                    name,
                    Flaw.DAMAGED.caution("was read without the page before it, which is missing."),
                )
            with reading.up_to_break(name):
                yield from pages.read(name)


def _recognises(start: str) -> bool:
    is_history = _BLOCK.search(start) or ("Exported Data" in start and 'class="history"' in start)
    return start.startswith("<") and bool(is_history)


TELEGRAM_HTML = Format("Telegram HTML", _recognises, _read)
