import json
import zipfile
from dataclasses import dataclass

import pytest

from importers.formats import open_export


@dataclass
class Read:
    """Everything that one pass over an export gives."""

    format: str
    messages: list
    titles: list
    warnings: list
    skipped: dict

    @property
    def texts(self):
        return [message.text for message in self.messages]

    @property
    def rows(self):
        return [(m.author.name, f"{m.time:%Y-%m-%d %H:%M:%S}", m.text) for m in self.messages]

    @property
    def only(self):
        (message,) = self.messages
        return message


def as_bytes(content):
    if isinstance(content, dict | list):
        content = json.dumps(content, ensure_ascii=False, indent=1)
    return content.encode() if isinstance(content, str) else content


@pytest.fixture
def folder(tmp_path):
    def write(files):
        root = tmp_path / "export"
        root.mkdir(exist_ok=True)
        for name, content in files.items():
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            (root / name).write_bytes(as_bytes(content))
        return root

    return write


@pytest.fixture
def zipped(tmp_path):
    def write(files, name="export.zip", method=zipfile.ZIP_DEFLATED):
        with zipfile.ZipFile(tmp_path / name, "w", method) as archive:
            for entry, content in files.items():
                archive.writestr(entry, as_bytes(content))
        return tmp_path / name

    return write


@pytest.fixture
def read_path():
    def read(path, **options):
        with open_export(path, **options) as export:
            messages = list(export.messages())
            titles = [chat.title for chat in export.chats()]
            return Read(export.format, messages, titles, export.warnings, dict(export.skipped))

    return read


@pytest.fixture
def read(folder, read_path):
    """Read one file with this content."""
    return lambda content, name="chat", **options: read_path(
        folder({name: content}) / name, **options
    )
