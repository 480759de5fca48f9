import pytest
from telegram import Update
from telegram.error import ChatMigrated, Forbidden

from bot.sandbox.errors import Impossible
from bot.sandbox.people import typed
from bot.sandbox.world import BOT


async def texts(box):
    return [update.message.text for update in await box.heard() if update.message]


async def test_privacy_mode_hides_an_ordinary_message_from_a_plain_member(box):
    box.teacher.appoint(box.group, BOT, "member")
    post = box.group.messages[(await box.bot.send_message(box.group.id, "Problem")).id]
    for text in ("2 + 2", "/help", "/help@other_bot", "see /help"):
        box.pupil.send(box.group, typed(text))
    box.pupil.send(box.group, typed("4"), reply_to=post)
    assert await texts(box) == ["/help", "4"]
    assert not (await box.bot.get_me()).can_read_all_group_messages

    box.world.privacy_mode = False
    box.pupil.send(box.group, typed("2 + 2"))
    assert await texts(box) == ["2 + 2"]


async def test_a_post_in_a_topic_looks_like_a_reply_to_its_first_message(box):
    topic = box.teacher.create_topic(box.group, "Algebra")
    box.pupil.send(box.group, typed("in the topic"), topic=topic)
    general = box.pupil.send(box.group, typed("in General"))
    box.pupil.send(box.group, typed("a plain reply"), reply_to=general)
    _, in_topic, in_general, chain = (update.message for update in await box.heard())
    assert in_topic.reply_to_message.forum_topic_created.name == "Algebra"
    assert (in_topic.message_thread_id, in_topic.is_topic_message) == (topic.id, True)
    assert in_general.reply_to_message is None
    assert (chain.message_thread_id, chain.is_topic_message) == (general.id, None)
    assert (
        await box.bot.send_message(box.group.id, "x", message_thread_id=topic.id)
    ).is_topic_message


async def test_an_anonymous_administrator_writes_as_the_group(box):
    box.teacher.appoint(box.group, box.pupil.user, "administrator", anonymous=True)
    box.pupil.send(box.group, typed("Who am I?"))
    [update] = await box.heard()
    assert (update.message.from_user.id, update.message.sender_chat.id) == (
        1087968824,
        box.group.id,
    )


async def test_a_channels_post_is_copied_to_its_discussion_group(box):
    channel = box.world.add_chat("News", "channel", box.teacher.user)
    channel.linked, box.group.linked = box.group, channel
    box.teacher.appoint(channel, BOT, "administrator")
    post = box.teacher.send(channel, typed("Problem"))
    box.teacher.edit(post, "Problem 1")
    box.teacher.send(box.group, typed("Hint"), reply_to=post.discussion, on_behalf_of=channel)
    _, posted, copied, edited, copy_edited, comment = await box.heard()
    assert posted.channel_post.from_user is None
    assert (copied.message.from_user.id, copied.message.is_automatic_forward) == (777000, True)
    assert edited.edited_channel_post.text == copy_edited.edited_message.text == "Problem 1"
    assert comment.message.from_user.id == 136817688
    assert (await box.bot.get_chat(box.group.id)).linked_chat_id == channel.id


async def test_an_upgrade_moves_a_group_to_a_new_id(box):
    group = box.world.add_chat("Small", "group", box.teacher.user)
    box.teacher.appoint(group, BOT, "member")
    supergroup = box.teacher.upgrade(group)
    *_, left, arrived = await box.heard()
    assert left.message.migrate_to_chat_id == supergroup.id < -(2**32)
    assert arrived.message.migrate_from_chat_id == group.id
    with pytest.raises(ChatMigrated) as moved:
        await box.bot.send_message(group.id, "x")
    assert moved.value.new_chat_id == supergroup.id


async def test_members_and_reactions_are_told_only_on_request_and_to_an_administrator(box):
    message = box.pupil.send(box.group, typed("x"))

    async def kinds():
        box.teacher.react(message, "👍")
        box.teacher.appoint(box.group, box.pupil.user, "administrator")
        return {kind for update in await box.heard() for kind in update.to_dict()} - {"update_id"}

    assert await kinds() == {"message"}
    await box.heard(allowed_updates=Update.ALL_TYPES)
    assert await kinds() == {"message_reaction", "chat_member"}
    box.teacher.appoint(box.group, BOT, "member")
    assert await kinds() == {"my_chat_member"}


async def test_the_bot_can_ask_who_is_in_a_chat_until_it_is_out(box):
    administrators = await box.bot.get_chat_administrators(box.group.id)
    assert {member.user.id for member in administrators} == {1, BOT.id}
    box.pupil.leave(box.group)
    assert (await box.bot.get_chat_member(box.group.id, 2)).status == "left"
    assert await box.bot.get_chat_member_count(box.group.id) == 2
    await box.bot.leave_chat(box.group.id)
    with pytest.raises(Forbidden, match="not a member"):
        await box.bot.send_chat_action(box.group.id, "typing")
    box.teacher.appoint(box.group, BOT, "kicked")
    with pytest.raises(Forbidden, match="kicked from the supergroup"):
        await box.bot.get_chat(box.group.id)


async def test_people_cannot_do_what_their_app_would_not_let_them(box):
    message = box.teacher.send(box.group, typed("x"))
    for attempt in (
        lambda: box.pupil.edit(message, "y"),
        lambda: box.pupil.delete(message),
        lambda: box.pupil.react(message, "✅"),
        lambda: box.pupil.appoint(box.group, box.pupil.user, "administrator"),
        lambda: box.pupil.send(box.teacher.private_chat, typed("x")),
        lambda: box.pupil.send(box.group, typed("x" * 4097)),
        lambda: box.pupil.follow(f"https://t.me/mathmark_bot?start={'x' * 65}"),
    ):
        with pytest.raises(Impossible):
            attempt()
