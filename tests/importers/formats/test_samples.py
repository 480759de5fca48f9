"""Other projects' public export files, which are kept outside the repository."""

import json

import pytest

from benchmarks.outside_data import outside_data

SAMPLES = outside_data("exports", "samples")
INDEX = SAMPLES / "expected.json"
EXPECTED = json.loads(INDEX.read_text("utf-8")) if INDEX.exists() else {}

pytestmark = pytest.mark.skipif(not EXPECTED, reason="the public samples are not here")


@pytest.mark.parametrize("name", EXPECTED)
def test_every_sample_has_its_count_and_plausible_messages(read_path, name):
    messages = read_path(SAMPLES / name).messages
    assert 0 <= len(messages) - EXPECTED[name]["messages"] <= EXPECTED[name]["system"]
    assert all(message.author.id or message.system or message.deleted for message in messages)
    assert all(2009 <= message.time.year <= 2030 for message in messages)
    assert not any("\u200e" in message.author.name for message in messages)


def test_one_chat_reads_alike_in_every_language_and_calendar(read_path):
    def posts(path):
        messages = [message for message in read_path(path).messages if not message.system]
        return [(f"{m.time:%F %H}", m.text, m.media, m.deleted) for m in messages[:22]]

    root = SAMPLES / "whatsapp" / "whats_json"
    english = posts(root / "calendars" / "Gregorian iOS.txt")
    others = [*root.glob("ios/*.txt"), root / "calendars" / "Buddhist iOS.txt"]
    assert len(others) > 10
    for path in others:
        assert posts(path) == english, path.name


def test_telegram_twins_agree(read_path):
    html, twin = (
        read_path(SAMPLES / kind / "langchain-community")
        for kind in ("telegram-html", "telegram-json")
    )
    assert [(name, text) for name, _, text in html.rows] == [
        (name, text) for name, _, text in twin.rows
    ]
