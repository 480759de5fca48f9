import pytest

from importers.message import Participant, Reaction

USERS = [
    {"id": "U1", "name": "nina", "is_admin": True, "profile": {"real_name": "Nina Koval"}},
    {"id": "U2", "name": "ostap"},
]
NINA = Participant("slack:U1", "Nina Koval", ("nina",), roles=("admin",))
ROOT = "1741942800.000100"


def post(text="x", **fields):
    return {"type": "message", "user": "U1", "ts": ROOT, "text": text} | fields


@pytest.fixture
def read_day(folder, read_path):
    return lambda *posts, users=USERS: read_path(
        folder({"users.json": users, "maths/2025-03-14.json": list(posts)})
    )


def test_author_time_and_text(read_day):
    chat = read_day(post("2 &lt; x &amp;&amp; y", edited={"user": "U1", "ts": "1741944600.000000"}))
    assert (chat.format, chat.titles) == ("Slack", ["maths"])
    assert chat.rows == [("Nina Koval", "2025-03-14 09:00:00", "2 < x && y")]
    assert (chat.only.id, chat.only.author, chat.only.edited_at.minute) == (ROOT, NINA, 30)


@pytest.mark.parametrize("flagged", [True, False])
def test_a_cyrillic_channel_in_a_zip(zipped, read_path, flagged):
    stand_in = "x" * len("геометрія".encode())  # an ASCII name is written without the UTF-8 flag
    path = zipped({f"{'геометрія' if flagged else stand_in}/2025-03-14.json": [post()]})
    path.write_bytes(path.read_bytes().replace(stand_in.encode(), "геометрія".encode()))
    assert read_path(path).titles == ["геометрія"]


def test_senders_who_are_not_listed(read_day):
    slackbot, guest, stranger, app = read_day(
        post("Quiz at ten", user="USLACKBOT"),
        post(user="U8", user_profile={"real_name": "Ada Orr"}),
        post(user="U9"),
        {"subtype": "bot_message", "bot_id": "B1", "username": "quiz", "ts": ROOT},
        users=[],
    ).messages
    assert (slackbot.text, slackbot.author.is_bot) == ("Quiz at ten", True)
    assert guest.author == Participant("slack:U8", "Ada Orr")
    assert stranger.author == Participant("slack:U9", "")
    assert (app.author, app.system) == (Participant("slack:B1", "quiz", is_bot=True), False)


def test_a_thread_runs_over_days(folder, read_path):
    answer = post(
        "a", ts="1742029200.000200", thread_ts=ROOT, subtype="thread_broadcast", root=post()
    )
    files = {
        "Export/channels.json": [{"id": "C1", "name": "maths", "pins": [{"ts": ROOT}]}],
        "Export/maths/2025-03-15.json": [answer],
        "Export/maths/2025-03-14.json": [post("q", thread_ts=ROOT)],
    }
    chat = read_path(folder(files), chat="C1")
    assert [(m.text, m.reply_to) for m in chat.messages] == [("q", None), ("a", ROOT)]
    assert chat.titles == ["maths"]


@pytest.mark.parametrize(
    ("markup", "text"),
    [
        ("<@U2> see <#C1|maths>, <!here>", "@ostap see #maths, @here"),
        ("<https://a.example|this> <mailto:a@b.example|a@b.example>", "this a@b.example"),
        (":white_check_mark::+1::skin-tone-3: :our_own:", "✅👍 :our_own:"),
        ("1:100:3 and a:x:b", "1:100:3 and a:x:b"),
    ],
)
def test_markup(read_day, markup, text):
    assert read_day(post(markup)).only.text == text


def test_reactions_notices_and_uploads(read_day):
    marked, joined, gone, upload, shared = read_day(
        post(reactions=[{"name": "+1::skin-tone-2", "users": ["U1"], "count": 2}]),
        post("<@U1> has joined the channel", subtype="channel_join"),
        post("This message was deleted.", subtype="tombstone"),
        post("", subtype="file_share", file={"name": "work.png", "mimetype": "image/png"}),
        post("", attachments=[{"is_share": True, "text": "Solve 5x=20", "author_name": "Ada"}]),
    ).messages
    assert marked.reactions == (Reaction("👍", 2, (NINA,)),)
    assert (joined.system, joined.named) == (True, (NINA,))
    assert (gone.deleted, gone.text) == (True, "")
    assert (upload.media, upload.photos, upload.system) == ("photo", (), False)
    assert (shared.forwarded, shared.text) == (True, "Solve 5x=20")


def test_a_broken_day_does_not_stop_the_next(folder, read_path):
    files = {
        "maths/2025-03-14.json": '[{"ts": "1", "text": "a"}, {"ts',
        "maths/2025-03-15.json": [post()],
    }
    chat = read_path(folder(files))
    assert chat.texts == ["a", "x"]
    assert chat.warnings[0].startswith("maths/2025-03-14.json breaks off at line 1")


def test_an_unreadable_member_is_warned_of(folder, read_path):
    files = {"users.json": [{"id": "U1", "name": ["Ann"]}], "a/2025-03-14.json": [{"ts": "1.0"}]}
    assert "names may be left in" in read_path(folder(files)).warnings[0]


@pytest.mark.parametrize(("day", "warned"), [("", True), ("// note\n[]", True), ("[\n]\n", False)])
def test_a_damaged_day_is_warned_of(folder, read_path, day, warned):
    chat = read_path(folder({"a/2025-03-14.json": [{"ts": "1.0"}], "a/2025-03-15.json": day}))
    assert [warning.split()[0] for warning in chat.warnings] == ["a/2025-03-15.json"] * warned


@pytest.mark.parametrize("day", ["a/2025-03-14.json", "2025-03-14.json"])
def test_a_workspace_or_lone_channel_without_its_members_is_warned_of(folder, read_path, day):
    chat = read_path(folder({day: [{"ts": "1.0", "user": "U1"}]}))
    assert chat.warnings[0].startswith("users.json is missing")


def test_crossed_out_words_are_not_read(read_day):
    assert read_day(post("~Wrong~ correct")).only.text == "correct"
