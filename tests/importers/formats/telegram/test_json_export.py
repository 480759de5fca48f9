import json
import random

import pytest

from evaluator.errors import InputError
from importers.formats import limits, open_export
from importers.message import Participant, Reaction

NINA = Participant("telegram:user1", "Ніна")


def post(number=1, text="x", **fields):
    return {
        "id": number,
        "type": "message",
        "date": "2025-03-14T12:00:00",
        "date_unixtime": "1741946400",
        "from": "Ніна",
        "from_id": "user1",
        "text": text,
    } | fields


def notice(number, action, **fields):
    return post(number, "", type="service", action=action, actor="Ніна", actor_id="user1", **fields)


def group(*messages, name="7A", number=77):
    return {"name": name, "type": "private_supergroup", "id": number, "messages": list(messages)}


def written(chat):
    return json.dumps(chat, ensure_ascii=False, indent=1)


def test_author_time_and_text(read):
    pieces = ["x = ", {"type": "bold", "text": "4"}, "2"]
    chat = read(group(post(5, pieces)))
    assert chat.rows == [("Ніна", "2025-03-14 10:00:00", "x = 42")]
    assert (chat.format, chat.only.id, chat.only.author) == ("Telegram JSON", "5", NINA)
    assert chat.only.zone_known


def test_illegal_escapes_are_mended_and_latex_is_not(read):
    raw = written(group(post(1, "HERE"))).replace("HERE", r"a\x0Bb and \\x01 \\\x01 \\xi")
    assert read(raw).only.text == "a\x0bb and \\x01 \\\x01 \\xi"


def test_an_unquoted_document_id(read):
    tick = {"type": "custom_emoji", "text": "✅", "document_id": "HERE"}
    raw = written(group(post(1, [tick]), post(2, "later")))
    chat = read(raw.replace('"HERE"', "stickers/tick (3).webp"))
    assert (chat.texts, chat.warnings) == (["✅", "later"], [])


def test_half_a_surrogate_pair_can_be_written_out(read):
    assert read(json.dumps(group(post(1, "a\ud83d 👍")))).only.text == "a\ufffd 👍"


ACCOUNT = {
    "about": "Here is the data you requested.",
    "contacts": {"list": [{"first_name": "Ada", "phone_number": "000"}]},
    "chats": {"list": [group(post(1, "a"), name="7A"), group(name="7A maths", number=78)]},
    "left_chats": {"list": [group(post(1, "b"), name="6Б", number=66)]},
}


def test_an_account_offers_all_its_chats(read):
    chat = read(ACCOUNT)
    assert chat.titles == ["7A", "7A maths", "6Б"]
    assert [(m.chat.title, m.text) for m in chat.messages] == [("7A", "a"), ("6Б", "b")]


def test_an_account_of_empty_chats_with_names_alone(read):
    account = {
        "chats": {"list": [{"name": "7A", "messages": []}]},
        "left_chats": {"list": [{"name": "6A", "messages": []}]},
    }
    assert read(account).titles == ["7A", "6A"]


@pytest.mark.parametrize(("choice", "texts"), [("7A", ["a"]), ("66", ["b"]), (" 6б", ["b"])])
def test_choosing_a_chat(read, choice, texts):
    assert read(ACCOUNT, chat=choice).texts == texts


@pytest.mark.parametrize(("choice", "told"), [("9Z", "has no chat"), ("7", "Several chats")])
def test_a_bad_choice_lists_the_chats(read, choice, told):
    with pytest.raises(InputError, match=rf'{told}.*"7A" \(id 77\), "7A maths" \(id 78\)'):
        read(ACCOUNT, chat=choice)


def test_a_chat_without_a_name(read):
    chat = read({"type": "saved_messages", "id": 5, "messages": []})
    assert (chat.titles, chat.messages) == (["Saved messages 5"], [])


def test_sorted_keys_keep_the_titles(read):
    assert read(json.dumps(ACCOUNT, sort_keys=True)).messages == read(ACCOUNT).messages


def test_a_clock_change_does_not_turn_time_back(read):
    first, second = read(
        group(
            post(1, date="2024-10-27T03:50:00", date_unixtime="1729990200"),
            post(2, date="2024-10-27T03:10:00", date_unixtime="1729991400"),
        )
    ).messages
    assert (second.time - first.time).total_seconds() == 20 * 60


@pytest.mark.parametrize("peer", [1, 2**32 + 1])
def test_an_export_of_2020(read, peer):
    old = post(-999_999_990, from_id=peer, edited="1970-01-01T03:00:00")
    del old["date_unixtime"]
    message = read(group(old)).only
    assert (message.id, message.author, message.time.hour) == ("-999999990", NINA, 12)
    assert not message.zone_known
    assert not message.edited_at


@pytest.mark.parametrize(
    ("edited", "count", "really"),
    [("10:05:00", 1, False), ("11:00:00", 1, True), ("11:00:00", 2, False)],
)
def test_a_reaction_is_not_an_edit(read, edited, count, really):
    recent = [{"from": "Ніна", "from_id": "user1", "date": "2025-03-14T10:05:00"}]
    reactions = [{"type": "emoji", "count": count, "emoji": "👍", "recent": recent}]
    message = read(group(post(8, "x=4", edited=f"2025-03-14T{edited}", reactions=reactions))).only
    assert (message.text, bool(message.edited_at)) == ("x=4", really)
    assert message.reactions == (Reaction("👍", count, (NINA,)),)


def test_an_edit_without_reactions(read):
    message = read(group(post(edited="2025-03-14T12:01:00"))).only
    assert (message.edited_at - message.time).total_seconds() == 60


def test_topics_are_not_replies(read):
    chat = read(
        group(
            notice(20, "topic_created", title="Дроби"),
            post(21, reply_to_message_id=20),
            post(22, reply_to_message_id=21),
            post(23),
        )
    )
    assert [(m.topic, m.reply_to) for m in chat.messages[1:]] == [
        ("Дроби", None),
        ("Дроби", "21"),
        (None, None),
    ]


@pytest.mark.parametrize(("peer", "parent"), [("channel77", "1"), ("channel177", None)])
def test_a_reply_to_another_chat_is_not_linked(read, peer, parent):
    assert (
        read(group(post(2, reply_to_message_id=1, reply_to_peer_id=peer))).only.reply_to == parent
    )


def test_people_and_private_pieces(read):
    pieces = [
        {"type": "mention_name", "text": "Остапе", "user_id": 2},
        {"type": "mention", "text": "@lesia"},
        {"type": "phone", "text": "+380000000000"},
    ]
    card = {"first_name": "Ada", "last_name": "Orr", "phone_number": "+1 000"}
    mention, invite, forward, contact, anonymous = read(
        group(
            post(1, pieces),
            notice(2, "invite_members", members=["Остап", None]),
            post(3, forwarded_from="Леся", forwarded_from_id="user3"),
            post(4, "", contact_information=card),
            post(5, from_id="channel77", author="Head") | {"from": None},
        )
    ).messages
    assert mention.mentions == (Participant("telegram:user2", "Остапе"), Participant("", "lesia"))
    assert mention.private == ("+380000000000",)
    assert (invite.system, invite.author, invite.named) == (True, NINA, (Participant("", "Остап"),))
    assert (forward.forwarded, forward.named) == (True, (Participant("telegram:user3", "Леся"),))
    assert contact.named == (Participant("", "Ada Orr", ("+1 000",)),)
    assert anonymous.author == Participant("telegram:channel77", "", roles=("admin",))
    assert anonymous.named == (Participant("", "Head"),)


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ({"photo": "photos/a.jpg"}, ("photo", ("photos/a.jpg",), "")),
        ({"photo": "(File not included. Change settings.)"}, ("photo", (), "")),
        ({"file": "files/a.png", "mime_type": "image/png"}, ("photo", ("files/a.png",), "")),
        ({"file": "files/a.pdf"}, ("file", (), "")),
        ({"file": "s.webp", "media_type": "sticker", "sticker_emoji": "👍"}, ("sticker", (), "👍")),
        ({"poll": {"question": "When?", "answers": [{"text": "Now"}]}}, ("poll", (), "When?\nNow")),
    ],
)
def test_media(read, fields, expected):
    message = read(group(post(1, "", **fields))).only
    assert (message.media, message.photos, message.text) == expected


def test_a_photo_is_found_beside_its_export_in_a_zip(zipped):
    files = {"Chat/result.json": group(post(photo="photos/a.jpg")), "Chat/photos/a.jpg": b"jpeg"}
    with open_export(zipped(files)) as export:
        assert export.read_photo(next(export.messages()).photos[0]) == b"jpeg"


def test_bad_records_are_counted_and_the_rest_is_read(read):
    bad = [7, None, post(text=5), post(date_unixtime="soon"), post(date_unixtime="9" * 30)]
    chat = read(group(post(1, "a"), *bad, {"id": 2, "type": "unsupported"}, post(3, "b")))
    assert chat.texts == ["a", "b"]
    assert sorted(chat.skipped.values()) == [1, 5]
    assert len(chat.warnings) == 1


def test_a_cut_at_any_byte_gives_the_whole_messages_before_it(read):
    raw = written(group(post(1, "один"), post(2, "два"), post(3, "три"))).encode()
    for size in range(raw.index(b"text"), len(raw), 3):
        chat = read(raw[:size])
        assert chat.texts == ["один", "два", "три"][: raw[:size].count(b"\n  }")]
        assert any("breaks off at line" in warning for warning in chat.warnings)


def test_a_break_is_reported_by_its_line(read, monkeypatch):
    monkeypatch.setattr(limits, "CHUNK_BYTES", 300)
    raw = written(group(*(post(n) for n in range(9)), post(9, "HERE"), post(10)))
    line = raw[: raw.index("HERE")].count("\n") + 1
    chat = read(raw.replace('"HERE"', "oops"))
    assert len(chat.messages) == 9
    assert chat.warnings == [f"chat breaks off at line {line}; what precedes the break was read."]


@pytest.mark.parametrize("indent", [None, 1])
@pytest.mark.parametrize("chunk", [257, 1000, 4099, 10**6])
def test_where_the_chunks_fall_does_not_matter(read, monkeypatch, chunk, indent):
    monkeypatch.setattr(limits, "CHUNK_BYTES", chunk)
    choices = random.Random(chunk).choices
    bits = ['}, {"id"', "\\", "\\x01", "\v", "ї", "😀", "\n", '"', "]", "1"]
    texts = ["".join(choices(bits, [9, 9, 9, 1, 9, 9, 9, 9, 9, 9], k=5)) for _ in range(200)]
    posts = [post(n, text, extra=[{"id": 1}, {"id": 2}]) for n, text in enumerate(texts)]
    account = {"chats": {"list": [group(*posts[:90]), group(*posts[90:], number=78)]}}
    raw = json.dumps(account, ensure_ascii=False, indent=indent).replace("\\u000b", "\\x0B")
    chat = read(raw)
    assert (chat.texts, chat.warnings) == (texts, [])
    assert [message.chat.id for message in chat.messages] == ["77"] * 90 + ["78"] * 110


@pytest.mark.parametrize("count", ["1", 1.0, None])
def test_numbers_as_other_tools_rewrite_them(read, count):
    reactions = [{"emoji": "👍", "count": count}]
    texts = ["42", "null", "true", "1.0"]
    chat = read(group(*(post(float(n), text, reactions=reactions) for n, text in enumerate(texts))))
    assert (chat.texts, [message.id for message in chat.messages]) == (texts, list("0123"))
    assert {message.reactions for message in chat.messages} == {(Reaction("👍", 1),)}


def test_crossed_out_words_are_not_read(read):
    pieces = [{"type": "strikethrough", "text": "Wrong. "}, "Correct"]
    assert read(group(post(5, pieces))).only.text == "Correct"
