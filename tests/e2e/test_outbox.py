"""The outbox's promises, with a handler that does nothing, so that each test owes what it likes."""

import dataclasses

import pytest

from bot.delivery import jobs, outbox
from bot.delivery.outgoing import Brief, Button, File, Message
from bot.delivery.wire.connection import Connection
from bot.events import Job


class Listener:
    def __init__(self):
        self.jobs = []

    async def start(self): ...

    async def close(self): ...

    async def alerts(self, trouble):
        return []

    async def handle(self, event, turn):
        if isinstance(event, Job):
            self.jobs.append(event)


@pytest.fixture
def listener():
    return Listener()


@pytest.fixture
async def group(closed_school, listener):
    await closed_school.start(build_handler=lambda _: listener, telegram={"flood_limits": True})
    return await closed_school.group()


@pytest.fixture
def owe(closed_school, group):
    async def owe(*calls):
        async with closed_school.db.transaction() as tx:
            for function, *arguments in calls:
                await function(tx, group.id, *arguments)
        await closed_school.recover()
        return [message for message in closed_school.sent(group) if not message.deleted]

    return owe


def verdict(number, mark="⏳"):
    brief = Brief(f"{mark} pupil {number}", (Button(f"✅ {number}", f"yes:{number}"),))
    return outbox.show, f"verdict:{number}", Message(f"{mark} in full {number}", brief=brief)


async def test_a_key_is_sent_once_and_edited_after(owe):
    await owe((outbox.show, "note", Message("draft")), (outbox.show, "note", Message("first")))
    [message] = await owe((outbox.show, "note", Message("second")))
    assert message.text == "second"
    assert await owe((outbox.withdraw, "note")) == []


async def test_a_deleted_message_comes_back_on_show_but_not_on_refresh(closed_school, owe):
    closed_school.expect_refusal("message to edit not found")
    [message] = await owe((outbox.show, "note", Message("first")))
    await closed_school.owner.delete(message)
    assert await owe((outbox.refresh, "note", Message("second"))) == []
    [message] = await owe((outbox.show, "note", Message("third")))
    await closed_school.owner.delete(message)
    [message] = await owe((outbox.show, "note", Message("fourth")))
    assert message.text == "fourth"


async def test_another_file_takes_the_old_messages_place(owe):
    first, second = (File("document", content=data, name="a.txt") for data in (b"1", b"2"))
    [old] = await owe((outbox.show, "card", Message("one", file=first)))
    [same] = await owe((outbox.show, "card", Message("one, edited", file=first)))
    [new] = await owe((outbox.show, "card", Message("two", file=second)))
    assert same is old
    assert old.deleted
    assert new.text == "two"


NOTE = Message("secret", ((Button("Solve", "solve"),),))
PAGE = Message("secret", NOTE.buttons, file=File("document", content=b"1", name="a.txt"))


@pytest.mark.parametrize(
    ("first", "then"),
    [
        ([(outbox.show, "note", NOTE)], [(outbox.withdraw, "note")]),
        ([(outbox.show, "note", PAGE)], [(outbox.withdraw, "note")]),
        ([(outbox.show, "note", NOTE)], [(outbox.show, "note", PAGE)]),
        ([*map(verdict, range(8))], [(outbox.withdraw, f"verdict:{n}") for n in range(8)]),
    ],
    ids=["text", "file", "replaced", "shared"],
)
async def test_a_message_too_old_to_delete_is_emptied(closed_school, group, owe, first, then):
    closed_school.expect_refusal("can't be deleted")
    [message] = await owe(*first)
    await closed_school.advance(days=3)
    await owe(*then)
    assert (message.text, message.buttons) == ("🗑", [])
    assert await outbox.keys_shown(closed_school.db, group.id, message.id) == []


async def test_a_few_verdicts_each_get_a_message(owe):
    messages = await owe(*map(verdict, range(3)))
    assert [message.text for message in messages] == [f"⏳ in full {n}" for n in range(3)]


async def test_a_crowd_shares_a_message_and_each_part_can_change(closed_school, group, owe):
    [shared] = await owe(*map(verdict, range(8)))
    assert len(await outbox.keys_shown(closed_school.db, group.id, shared.id)) == 8
    assert await owe(verdict(2, "✅"), verdict(3, "❌"), (outbox.withdraw, "verdict:0")) == [shared]
    assert shared.text.split("\n\n")[:3] == ["⏳ pupil 1", "✅ pupil 2", "❌ pupil 3"]
    assert shared.buttons == [f"✅ {n}" for n in range(1, 8)]
    assert len(closed_school.calls("editMessageText")) == 1


async def test_a_refusal_runs_the_job_that_was_left_for_it(closed_school, group, listener):
    stranger = closed_school.person("Sam").user.id
    async with closed_school.db.transaction() as tx:
        await outbox.send(tx, stranger, Message("hello"), if_refused=Job("unreachable", {"n": 1}))
    await closed_school.settle()
    assert listener.jobs == [Job("unreachable", {"n": 1, "chat_id": stranger})]


async def test_jobs_wait_for_their_time_across_a_restart(closed_school, group, listener):
    soon = closed_school.clock.now() + 60
    async with closed_school.db.transaction() as tx:
        await jobs.schedule(tx, Job("replaced"), "lane", at=soon, key="a")
        await jobs.schedule(tx, Job("replacement"), "lane", at=soon, key="a")
        await jobs.schedule(tx, Job("latecomer"), "lane", key="a", keep_waiting=True)
        await jobs.schedule(tx, Job("cancelled"), "lane", at=soon, key="b")
        await jobs.cancel(tx, "b")
    await closed_school.restart()
    assert listener.jobs == []
    await closed_school.advance(61)
    assert listener.jobs == [Job("replacement")]


@pytest.mark.parametrize(
    ("refusal", "html", "shown"),
    [
        ("parse entities", "<b>1 &lt; 2</i> and 3<4", "1 < 2 and 3<4"),
        ("too long", "<b>" + "😀" * 5000 + "</b>", "😀" * 2048),
    ],
    ids=["markup", "length"],
)
async def test_refused_text_still_arrives_as_plain_text(closed_school, owe, refusal, html, shown):
    closed_school.expect_refusal(refusal)
    await owe((outbox.show, "note", Message("first")))
    messages = await owe((outbox.show, "note", Message(html)), (outbox.send, Message(html)))
    assert [message.text for message in messages] == [shown, shown]


async def test_a_message_that_always_raises_does_not_hold_up_its_chat(owe, monkeypatch):
    send = Connection.send

    async def allergic(self, chat_id, message):
        message_id = await send(self, chat_id, message)
        return 1 / 0 if message.html == "peanut" else message_id

    monkeypatch.setattr(Connection, "send", allergic)
    messages = await owe((outbox.send, Message("peanut")), (outbox.send, Message("next")))
    assert [message.text for message in messages] == ["peanut", "peanut", "next"]


async def test_verdicts_share_a_message_only_within_their_comment_thread(closed_school, group, owe):
    posts = [await closed_school.owner.say(text, group) for text in ("first", "second")]
    calls = []
    for number in range(40):
        show, key, message = verdict(number)
        calls.append((show, key, dataclasses.replace(message, thread_id=posts[number % 2].id)))
    sent = await owe(*calls)
    assert len(sent) < 40
    for message in sent:
        numbers = [int(word) for word in message.text.split() if word.isdigit()]
        assert {posts[number % 2] for number in numbers} == {message.reply_to}


async def test_a_reply_to_a_deleted_comment_stays_in_the_thread(closed_school, group, owe):
    closed_school.expect_refusal("message to be replied not found")
    post = await closed_school.owner.say("post", group)
    comment = await closed_school.owner.reply(post, "comment")
    await closed_school.owner.delete(comment)
    [sent] = await owe((outbox.send, Message("note", reply_to=comment.id, thread_id=post.id)))
    assert sent.reply_to is post
