"""Find the chat files in an export, and the format of each, by what they hold."""

import posixpath
import re
from contextlib import closing, suppress
from pathlib import Path

from evaluator.errors import InputError
from importers.flaws import Flaw
from importers.formats.discord import DISCORD
from importers.formats.files.archive import EMPTY_SIGNATURE, ENTRY_SIGNATURE, open_zip
from importers.formats.files.decoding import decode
from importers.formats.files.source import Break, ExportFiles, Folder, unreadable
from importers.formats.reading import Format
from importers.formats.slack import SLACK
from importers.formats.telegram.html_export import TELEGRAM_HTML, pages_from
from importers.formats.telegram.json_export import TELEGRAM_JSON
from importers.formats.viber import VIBER
from importers.formats.whatsapp.text_export import IOS_FILE_NAME, WHATSAPP

# The first to recognise a file reads it, so the stricter of two similar formats comes first.
FORMATS = (DISCORD, TELEGRAM_JSON, TELEGRAM_HTML, SLACK, VIBER, WHATSAPP)
SUPPORTED = (
    "Telegram JSON, Telegram HTML, WhatsApp text, Discord (DiscordChatExporter JSON), "
    "Slack and Viber CSV"
)

_CHAT_SUFFIXES = (".json", ".html", ".htm", ".txt", ".csv", ".tsv")
_ATTACHMENT_FOLDER = re.compile(r"(?:^|/)(?:files|__uploads|[^/]+_Files)/")
_ATTACHMENT_NAME = re.compile(r"DOC-\d{8}-WA")
_START_BYTES = 64 * 1024


def open_source(path: Path) -> ExportFiles:
    try:
        if path.is_dir():
            return Folder(path)
        if not path.exists():
            raise InputError(f"{path} does not exist; give an export's file, folder or zip.")
        if not path.is_file():
            raise InputError(f"{path} is not a regular file; save the export to a file first.")
        with path.open("rb") as file:
            signature = file.read(len(ENTRY_SIGNATURE))
        if signature in (ENTRY_SIGNATURE, EMPTY_SIGNATURE):
            return open_zip(path)
        return Folder(path, only=pages_from(path))
    except OSError as error:
        raise unreadable(path, error) from error


def detect(source: ExportFiles) -> dict[Format, list[str]]:
    names = sorted(source.sizes, key=_natural_order)
    if len(names) > 1:
        names = [name for name in names if name.lower().endswith(_CHAT_SUFFIXES)]
    source.check_size(names)
    formats = {name: found for name in names if (found := _recognise(source, name))}
    if not formats:
        raise _unknown_format(source)
    found_files: dict[Format, list[str]] = {}
    for name in _chat_files(formats):
        found_files.setdefault(formats[name], []).append(name)
    return found_files


def _recognise(source: ExportFiles, name: str) -> Format | None:
    start = ""
    with closing(source.chunks(name)) as chunks, suppress(Break):
        start = "".join(decode([next(chunks, b"")[:_START_BYTES]], warn=lambda _: None))
    start = start.lstrip("\ufeff \t\n")
    return next((each for each in FORMATS if each.recognises(start)), None)


def _chat_files(formats: dict[str, Format]) -> list[str]:
    """Leave out chats that were merely sent as attachments, and the HTML twin of a JSON export."""
    json_folders = {posixpath.dirname(name) for name in formats if formats[name] is TELEGRAM_JSON}

    def is_extra(name: str) -> bool:
        folder, file = posixpath.split(name)
        if formats[name] is TELEGRAM_HTML and folder in json_folders:
            return True
        if formats[name] is not SLACK and _ATTACHMENT_FOLDER.search(name):
            return True
        beside_ios_chat = posixpath.join(folder, IOS_FILE_NAME) in formats
        return (beside_ios_chat and file != IOS_FILE_NAME) or bool(_ATTACHMENT_NAME.match(file))

    return [name for name in formats if not is_extra(name)] or list(formats)


def _natural_order(name: str) -> list[str | int]:
    """Sort messages2.html before messages10.html, and a Discord file before its parts."""
    parts = re.split(r"([0-9]{1,18})", posixpath.splitext(name)[0])
    return [int(part) if index % 2 else part for index, part in enumerate(parts)]


def _unknown_format(source: ExportFiles) -> InputError:
    name = source.path.name or str(source.path)
    if not any(source.sizes.values()):
        return Flaw.EMPTY.error(f"{name} is empty; export the chat again, as one of {SUPPORTED}.")
    inner = next((each for each in source.sizes if each.lower().endswith(".zip")), None)
    if inner and inner != name:
        return Flaw.NESTED.error(
            f"{name} holds no chat export of its own ({SUPPORTED}); import {inner} by itself."
        )
    return Flaw.UNKNOWN_FORMAT.error(
        f"{name} is not a known chat export; the formats read are {SUPPORTED}."
    )
