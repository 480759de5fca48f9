"""Tell what a person typed from what WhatsApp wrote: media, deletions, edits and notices."""

import re
from collections.abc import Callable
from datetime import timedelta
from functools import cache
from importlib.resources import files

import yaml

from importers.formats.files.source import PHOTO_SUFFIXES
from importers.formats.struck_text import without_struck
from importers.formats.whatsapp.headers import INVISIBLE
from importers.message import NOBODY, ExportedMessage, Participant

_APP_MARKS = ("\u200e", "\u200f")  # iOS opens whatever it writes with a direction mark
_LAST_MARKED = re.compile("(.*)[\u200e\u200f]([^\u200e\u200f\n]+)", re.DOTALL)
_FILE = r"[^<>/\\\n:]{1,200}\.[A-Za-z][A-Za-z0-9]{1,4}|[^<>/\\\n:]{1,200}\.3gp"
_IOS_ATTACHMENT = re.compile(rf"<[^<>\d\n:：]{{2,30}}[:：]\s?({_FILE})\s?>")
_ANDROID_ATTACHMENT = re.compile(rf"({_FILE}) [(<]([^()<>\d\n]{{3,40}})[)>](?:\n|$)")
_APP_FILE_NAME = re.compile(r"[A-Z]{3}-\d{8}-WA\d+")
_ATTACHED_WORDS = re.compile(r"attach|додано|добавлен|angehängt|přiložen|allegato|adjunto|joint")
_DOCUMENT_TITLE = re.compile(
    r"[^\n]{1,200}\.(?:pdf|(?:doc|xls|ppt)x?|od[tsp]|txt|rtf|csv|djvu|epub|zip|rar|jpe?g|png|heic)"
    r"(?: • [^\n]{1,30})?|[^=\n]{1,200} • \d+ [^\W\d]{3,20}",
    re.IGNORECASE,
)
_ANGLED_NOTE = re.compile(r"<([^<>\d\n=]{4,50})>")
_LOCATION = re.compile(r"[^:\n]{2,20}: ?https://maps\.google\.com/\?q=\S+")
_POLL_OPTION = re.compile(r"^[^\s:]+: ?(.*) \([^()]{0,20}\d[^()]{0,20}\)$")
_MENTION = re.compile("@(?:\u2068~?\\s?([^\u2069\n]{1,80})\u2069|(\\d{9,15})\\b)")
_QUOTED = re.compile(r'["“„«].*["”“»]')
_TYPED = re.compile(r"[=?!]|^[\W\d]*$")
_NAME_LIST = re.compile(r", | (?:and|і|й|та|и|und|et|y|e|en) ")
_SUFFIX_KINDS = {
    "video": (".mp4", ".mov", ".3gp", ".gif"),
    "audio": (".opus", ".mp3", ".m4a", ".ogg", ".aac", ".amr"),
    "photo": PHOTO_SUFFIXES,
}
_EDITABLE_FOR = timedelta(minutes=15)
_LONGEST_PHRASE = 60
_LONGEST_NOTICE = 2000


class _Phrases:
    def __init__(self) -> None:
        data = yaml.safe_load((files(__package__) / "phrases.yaml").read_text("utf-8"))
        self.omitted = {
            phrase.lower(): kind for kind, phrases in data["omitted"].items() for phrase in phrases
        }
        self.media_words: dict[str, list[str]] = data["media_words"]
        self.deleted = {phrase.lower() for phrase in data["deleted"]}
        self.edit_words: list[str] = data["edit_words"]
        self.signed_notice = re.compile("|".join(data["signed_notices"]), re.IGNORECASE)
        self.naming_notices = [re.compile(each, re.IGNORECASE) for each in data["naming_notices"]]
        self.you = set(data["you"])

    def media_kind(self, phrase: str) -> str | None:
        phrase = phrase.lower()
        for kind, words in self.media_words.items():
            if any(word in phrase for word in words):
                return kind
        return None


_phrases = cache(_Phrases)


def clean_name(name: str) -> str:
    """Drop the tilde that marks someone who is not in the exporter's contacts."""
    return " ".join(INVISIBLE.sub("", name).strip().removeprefix("~").split())


def make_notice(message: ExportedMessage, text: str) -> None:
    message.system = True
    message.author = NOBODY
    message.text = text
    unquoted = _QUOTED.sub("…", text[:_LONGEST_NOTICE]).rstrip(".")
    for pattern in _phrases().naming_notices:
        if found := pattern.fullmatch(unquoted):
            names = (clean_name(name) for part in found.groups() for name in _NAME_LIST.split(part))
            message.named = tuple(
                Participant("", name) for name in names if name and _could_be_name(name)
            )
            return


def _could_be_name(name: str) -> bool:
    is_prose = name[0].islower() and " " in name
    return not is_prose and "…" not in name and name.lower() not in _phrases().you


class Bodies:
    """Reads the bodies of one file. `locate` gives the path of an attachment that is present."""

    def __init__(self, locate: Callable[[str], str | None], *, ios: bool) -> None:
        self._locate = locate
        self._ios = ios
        self._phrases = _phrases()

    def fill(self, message: ExportedMessage, body: str, *, line_marked: bool) -> None:
        """Set a message's text, media and flags from its body.

        `body` keeps its invisible marks; `line_marked` is a mark before the header.
        """
        if "@" in body:
            message.mentions = tuple(
                Participant("", name or phone) for name, phone in _MENTION.findall(body)
            )
        text = INVISIBLE.sub("", body)
        has_marks = len(text) != len(body)
        text = message.text = without_struck(text.strip())
        if text.endswith(">"):
            text = message.text = self._without_edit_note(message, text)
        if self._is_placeholder(message, text) or self._is_attachment(message, text):
            return
        if text.startswith("POLL:\n"):
            _make_poll(message, text)
        elif "maps.google" in text and _LOCATION.fullmatch(text):
            message.media, message.text = "other", ""
        elif self._phrases.signed_notice.fullmatch(text):
            make_notice(message, text)
        elif has_marks and self._ios and not message.edited_at:
            self._read_marked(message, body.strip(), line_marked)

    def _without_edit_note(self, message: ExportedMessage, text: str) -> str:
        start = text.rfind("<")
        note = _ANGLED_NOTE.fullmatch(text, max(start, 0))
        if note and any(word in note[1].lower() for word in self._phrases.edit_words):
            message.edited_at = message.time + _EDITABLE_FOR
            return text[:start].rstrip()
        return text

    def _is_placeholder(self, message: ExportedMessage, text: str) -> bool:
        if len(text) <= _LONGEST_PHRASE:
            phrase = text.lower().rstrip(".。")
            if phrase in self._phrases.deleted:
                message.deleted, message.text = True, ""
                return True
            if kind := self._phrases.omitted.get(phrase) if text else "other":
                message.media, message.text = kind, ""
                return True
        if text.startswith("<"):  # Android's <Media omitted>, with any caption below it
            first, _, caption = text.partition("\n")
            if (note := _ANGLED_NOTE.fullmatch(first)) and ":" not in first:
                message.media = self._phrases.media_kind(note[1])
                if message.media:
                    message.text = _unless_title(caption.strip())
                    return True
        return False

    def _is_attachment(self, message: ExportedMessage, text: str) -> bool:
        if "." not in text:
            return False
        if "<" in text and (found := _IOS_ATTACHMENT.search(text)):
            name = found[1].strip()
            before, after = text[: found.start()].strip(), text[found.end() :].strip()
            caption = f"{_unless_title(before)}\n{after}"
        elif (")" in text or ">" in text) and (found := _ANDROID_ATTACHMENT.match(text)):
            name, caption = found[1], text[found.end() :]
            if not (
                _APP_FILE_NAME.match(name) or _ATTACHED_WORDS.search(found[2]) or self._locate(name)
            ):
                return False
            if caption.strip() in (name, name.rpartition(".")[0]):  # a document's title
                caption = ""
        else:
            return False
        message.media, message.text = _file_kind(name), caption.strip()
        if message.media == "photo" and (path := self._locate(name)):
            message.photos = (path,)
        elif name.lower().endswith(".vcf"):
            message.named = (Participant("", re.sub(r"^\d+-", "", name[: -len(".vcf")])),)
        return True

    def _read_marked(self, message: ExportedMessage, body: str, line_marked: bool) -> None:
        """An iOS body with a mark in it, in any language."""
        text = message.text
        opens_marked = body.startswith(_APP_MARKS)
        if opens_marked and "\n" in text and _POLL_OPTION.match(text.rpartition("\n")[2]):
            _make_poll(message, text)
            return
        last = _LAST_MARKED.fullmatch(body)
        if last and line_marked and len(last[2]) <= _LONGEST_PHRASE:
            caption, phrase = INVISIBLE.sub("", last[1]).strip(), last[2].strip()
            kind = self._phrases.omitted.get(phrase.lower()) or self._phrases.media_kind(phrase)
            if kind and not (opens_marked and caption) and message.author.name not in phrase:
                message.media = kind
                message.text = "" if kind == "file" else _unless_title(caption)
                return
        # Text pasted from a calculator or a web page may open with a mark too.
        if opens_marked and not _TYPED.search(_QUOTED.sub("", text[:_LONGEST_NOTICE])):
            signer = message.author.name
            make_notice(message, text)
            if signer in text and not message.named and not _QUOTED.search(text[:_LONGEST_NOTICE]):
                message.named = (Participant("", signer),)


def _unless_title(caption: str) -> str:
    """Give a caption, unless it is only a document's file name."""
    return "" if _DOCUMENT_TITLE.fullmatch(caption) else caption


def _make_poll(message: ExportedMessage, text: str) -> None:
    lines = text.split("\n")[1:]
    message.media = "poll"
    message.text = "\n".join(_POLL_OPTION.sub(r"\1", line) for line in lines)


def _file_kind(name: str) -> str:
    if name.startswith("STK-") or "-STICKER-" in name:
        return "sticker"
    for kind, suffixes in _SUFFIX_KINDS.items():
        if name.lower().endswith(suffixes):
            return kind
    return "file"
