import json

import pytest

from importers.message import Participant, Reaction

USER = {"id": "1", "name": "nina_k", "nickname": "Ms Nina", "roles": [{"name": "Teacher"}]}
NINA = Participant("discord:1", "Ms Nina", ("nina_k",), roles=("Teacher",))


def post(content="x", **fields):
    stamp = "2025-03-14T12:00:00.5+02:00"
    return {
        "id": "9",
        "type": "Default",
        "timestamp": stamp,
        "content": content,
        "author": USER,
    } | fields


def channel(*messages):
    return {
        "guild": {"id": "2", "name": "School"},
        "channel": {"id": "7", "name": "algebra"},
        "messages": list(messages),
        "messageCount": 999,
    }


def test_author_time_and_text(read):
    chat = read(channel(post("x = 4", timestampEdited="2025-03-14T12:01:00+02:00")))
    assert (chat.format, chat.titles) == ("Discord", ["algebra"])
    assert chat.rows == [("Ms Nina", "2025-03-14 10:00:00", "x = 4")]
    assert (chat.only.author, bool(chat.only.edited_at)) == (NINA, True)


def test_a_forward_is_not_a_reply(read):
    reference = {"type": "Forward", "messageId": "3"}
    forward = post("", reference=reference, forwardedMessage={"content": "Solve 5x=20"})
    message = read(channel(forward)).only
    assert (message.text, message.forwarded, message.reply_to) == ("Solve 5x=20", True, None)


def test_a_forward_that_the_exporter_lost_is_reported(read):
    chat = read(channel(post("", reference={"type": "Forward", "messageId": "3"})))
    assert (chat.only.forwarded, chat.only.reply_to) == (True, None)
    assert "content is unavailable" in chat.warnings[0]


def test_an_export_of_blank_messages_is_reported(read):
    assert "content intent" in read(channel(post(""), post(""))).warnings[0]


@pytest.mark.parametrize(("where", "parent"), [("7", "3"), ("8", None)])
def test_replies(read, where, parent):
    reply = post(type="Reply", reference={"messageId": "3", "channelId": where})
    assert read(channel(reply)).only.reply_to == parent


@pytest.mark.parametrize("kind", ["RecipientAdd", "46"])
def test_notices(read, kind):
    message = read(channel(post("Added Ms Nina.", type=kind, mentions=[USER]))).only
    assert (message.system, message.named) == (True, (NINA,))


def test_mentions_reactions_and_photos(read):
    reactions = [
        {"emoji": {"id": "", "name": "✔️"}, "count": 1, "users": [USER]},
        {"emoji": {"id": "5", "name": "tick"}, "count": 2},
    ]
    attachments = [
        {"url": "a.json_Files\\work.png", "fileName": "work.png"},
        {"url": "https://cdn.example/other.png", "fileName": "other.png"},
    ]
    message = read(
        channel(post("<@1> see", mentions=[USER], reactions=reactions, attachments=attachments))
    ).only
    assert (message.text, message.mentions) == ("@Ms Nina see", (NINA,))
    assert message.reactions == (Reaction("✔", 1, (NINA,)), Reaction(":tick:", 2))
    assert message.photos == ("a.json_Files/work.png",)


def test_parts_join_into_one_chat(folder, read_path):
    files = {f"algebra [part {n}].json": channel(post(str(n))) for n in (10, 2)}
    chat = read_path(folder(files | {"algebra.json": channel(post("1"))}))
    assert (chat.titles, chat.texts) == (["algebra"], ["1", "2", "10"])


def test_a_cut_file(read):
    raw = json.dumps(channel(post("one"), post("two")), indent=2)
    chat = read(raw[: raw.index("two")])
    assert chat.texts == ["one"]
    assert "breaks off at line" in chat.warnings[0]


@pytest.mark.parametrize("count", ["many", "", None, 1.5, [], -1])
def test_a_bad_reaction_count_keeps_the_message(read, count):
    reactions = [{"emoji": {"name": "✅"}, "count": count, "users": [USER]}]
    message = read(channel(post("x = 4", reactions=reactions))).only
    assert (message.text, message.reactions) == ("x = 4", (Reaction("✅", 1, (NINA,)),))


def test_crossed_out_words_are_not_read(read):
    assert read(channel(post("~~Wrong~~ correct, ~5~"))).only.text == "correct, ~5~"
