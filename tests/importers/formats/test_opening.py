import io
import random
import zipfile

import pytest

from evaluator.errors import InputError
from importers.formats import limits, open_export

LINE = "14.03.2025, 12:00 - Ніна: відповідь {}\n"
CHAT = LINE.format(1) + LINE.format(2)
TEXTS = ["відповідь 1", "відповідь 2"]


@pytest.mark.parametrize(
    "content",
    [
        "Dear diary",
        '{"rows": []}',
        "[1, 2]",
        "<html><body>Hi</body></html>",
        "2025-03-14 12:00:00 server started",
        random.Random(0).randbytes(999),
        "",
    ],
    ids=["prose", "object", "list", "page", "log", "noise", "empty"],
)
def test_an_unknown_format_names_the_supported_ones(read, content):
    with pytest.raises(
        InputError, match=r"Telegram JSON, Telegram HTML, WhatsApp.*Slack and Viber"
    ):
        read(content)


def test_a_missing_file(tmp_path):
    with pytest.raises(InputError, match="does not exist"):
        open_export(tmp_path / "nothing.zip")


def test_a_zip_inside_a_zip_is_named(zipped):
    with pytest.raises(InputError, match=r"import 8B\.zip by itself"):
        open_export(zipped({"8B.zip": b"PK"}))


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_as_an_editor_saves_it(read, encoding, newline):
    chat = read(CHAT.replace("\n", newline).encode(encoding))
    assert (chat.texts, chat.warnings) == (TEXTS, [])


@pytest.mark.parametrize(
    ("text", "page"),
    [
        ("відповідь", "Windows-1251"),
        ("déjà vu ÷ 2", "Windows-1252"),
        ("ответ неверный", "CP866"),
        ("відповідь невірна", "KOI8-U"),
    ],
)
def test_a_code_page_is_read_with_a_warning(read, text, page):
    chat = read(f"14.03.2025, 12:00 - Ada: {text}".encode(page))
    assert chat.texts == [text]
    assert page in chat.warnings[0]


def test_one_bad_byte_spoils_one_character(read):
    chat = read(CHAT.encode().replace(b" 1\n", b" \xff\n"))
    assert chat.texts == ["відповідь \ufffd", "відповідь 2"]
    assert "bytes that are not text" in chat.warnings[0]


def test_messages_stream_with_progress(folder, monkeypatch):
    monkeypatch.setattr(limits, "CHUNK_BYTES", 500)
    content = "".join(map(LINE.format, range(100))).encode()
    steps = []
    with open_export(
        folder({"a.txt": content}), progress=lambda *step: steps.append(step)
    ) as export:
        messages = export.messages()
        next(messages)
        assert steps == [(500, len(content))]
        assert len(list(messages)) == 99
    assert steps == sorted(steps)
    assert steps[-1] == (len(content), len(content))


def test_a_folder_of_several_formats(folder, read_path):
    files = {"a.txt": CHAT, "b.csv": "14/03/2015,16:20:05,Me,,x", "notes.txt": "to do"}
    chat = read_path(folder(files), chat="a")
    assert (chat.format, chat.texts) == ("WhatsApp, Viber CSV", TEXTS)


def test_an_endless_message_is_a_break(read, monkeypatch):
    monkeypatch.setattr(limits, "MAX_RECORD_CHARS", 1000)
    chat = read(CHAT + LINE.format(3) + "and on\n" * 200)
    assert chat.texts == TEXTS
    assert "at line 3, in a record of over 1,000 characters" in chat.warnings[0]


def test_a_zip_leaves_nothing_on_the_disk(zipped, read_path, tmp_path):
    path = zipped({"../8B.txt": CHAT})
    assert read_path(path).texts == TEXTS
    assert list(tmp_path.iterdir()) == [path]
    assert not (tmp_path.parent / "8B.txt").exists()


@pytest.mark.parametrize(
    ("limit", "value", "told"),
    [
        ("MAX_FILES", 1, "more than 1 files"),
        ("MAX_UNPACKED_BYTES", 1000, "unpacks to over"),
        ("RATIO_APPLIES_FROM_BYTES", 1000, "500 times its size"),
    ],
)
@pytest.mark.parametrize("cut", [0, 30])
def test_zip_limits(zipped, monkeypatch, limit, value, told, cut):
    monkeypatch.setattr(limits, limit, value)
    path = zipped({"a.txt": CHAT + " " * 2_000_000, "b.txt": CHAT})
    path.write_bytes(path.read_bytes()[: -cut or None])
    with pytest.raises(InputError, match=told):
        open_export(path)


def test_a_zip_packed_by_another_method(zipped):
    with pytest.raises(InputError, match="other than Deflate"):
        open_export(zipped({"a.txt": CHAT}, method=zipfile.ZIP_BZIP2))


def test_a_locked_zip(zipped):
    path = zipped({"a.txt": CHAT})
    raw = bytearray(path.read_bytes())
    raw[raw.index(b"PK\x01\x02") + 8] |= 1
    path.write_bytes(raw)
    with pytest.raises(InputError, match="password"):
        open_export(path)


class Pipe(io.BytesIO):
    """Phones write a zip as a stream, with each entry's size after its data."""

    def seek(self, *_):
        raise OSError


@pytest.mark.parametrize("method", [zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED])
@pytest.mark.parametrize("buffer", [io.BytesIO, Pipe])
def test_a_cut_zip_gives_what_precedes_the_break(read, method, buffer):
    raw = buffer()
    with zipfile.ZipFile(raw, "w", method) as archive:
        archive.writestr("a.jpg", b"jpeg")
        archive.writestr("8B.txt", "".join(map(LINE.format, range(2000))))
    chat = read(raw.getvalue()[: len(raw.getvalue()) // 2], "8B.zip")
    assert len(chat.texts) > 500
    assert chat.texts[:500] == [f"відповідь {n}" for n in range(500)]
    assert chat.warnings[0].startswith("8B.zip is cut short, in or after 8B.txt")


def test_a_zip_damaged_anywhere_is_read_or_refused(zipped, read_path):
    path = zipped({"a.txt": CHAT, "b.jpg": b"jpeg"})
    raw = path.read_bytes()
    outcomes = set()
    for at in range(len(raw)):
        path.write_bytes(raw[:at] + bytes([raw[at] ^ 0xFF]) + raw[at + 1 :])
        try:
            outcomes.add(read_path(path).texts == TEXTS)
        except InputError:
            outcomes.add("refused")
    assert outcomes >= {True, "refused"}


def test_photos_come_only_from_inside_the_export(folder, tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "MAX_PHOTO_BYTES", 10)
    outside = tmp_path / "outside.jpg"
    outside.write_bytes(b"private")
    root = folder({"a.txt": CHAT, "photos/in.jpg": b"jpeg", "large.jpg": b"x" * 11})
    (root / "link.jpg").symlink_to(outside)
    with open_export(root / "a.txt") as export:
        assert export.read_photo("photos\\in.jpg") == b"jpeg"
        for path in ("../outside.jpg", str(outside), "link.jpg", "a.txt", "large.jpg", "\0.jpg"):
            assert export.read_photo(path) is None
