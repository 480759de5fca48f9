import struct

import pytest
from telegram import (
    BotCommand,
    BotCommandScopeAllGroupChats,
    BotCommandScopeChatAdministrators,
    ForceReply,
    InlineKeyboardButton,
    InlineKeyboardMarkup,
    InputMediaPhoto,
    ReplyParameters,
)
from telegram.error import BadRequest, Forbidden

from bot.sandbox.files import SandboxFile, picture_size
from bot.sandbox.people import typed
from bot.sandbox.world import BOT

PNG = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + struct.pack(">II", 640, 480)
JPEG = b"\xff\xd8\xff\xe0\0\4ab\xff\xc0\0\x11\x08" + struct.pack(">HH", 480, 640)


def keyboard(data, columns=1):
    return InlineKeyboardMarkup([[InlineKeyboardButton("Go", callback_data=data)] * columns])


async def test_limits_count_what_is_left_after_markup(box):
    sent = await box.bot.send_message(1, f"<b>{'&lt;' * 4096}</b>", parse_mode="HTML")
    assert sent.text == "<" * 4096
    assert (await box.bot.send_message(1, "42")).text == "42"


async def test_what_telegram_refuses_is_refused(box):
    said = box.teacher.send(box.teacher.private_chat, typed("2 + 2 = 4"))
    refusals = {
        "too long": {"text": "x" * 4097},
        "is empty": {"text": " \n"},
        "parse entities": {"text": "a<b", "parse_mode": "HTML"},
        "data_invalid": {"reply_markup": keyboard("я" * 33)},
        "markup is too long": {"reply_markup": keyboard("x", columns=9)},
        "replied not found": {"reply_parameters": ReplyParameters(99)},
        "quote_text_invalid": {"reply_parameters": ReplyParameters(said.id, quote="2+2")},
        "thread not found": {"message_thread_id": said.id},
        "chat not found": {"chat_id": 404},
    }
    for words, arguments in refusals.items():
        with pytest.raises(BadRequest, match=f"(?i){words}"):
            await box.bot.send_message(**{"chat_id": 1, "text": "x"} | arguments)
    quoted = ReplyParameters(said.id, quote="= 4")
    assert (await box.bot.send_message(1, "x", reply_parameters=quoted)).quote.position == 6
    lenient = ReplyParameters(99, allow_sending_without_reply=True)
    assert not (await box.bot.send_message(1, "x", reply_parameters=lenient)).reply_to_message


async def test_a_private_chat_needs_start_and_ends_with_a_block(box):
    with pytest.raises(Forbidden, match="can't initiate"):
        await box.bot.send_message(2, "Hello")
    assert box.pupil.follow("https://t.me/mathmark_bot?start=p-1").text == "/start p-1"
    await box.bot.send_message(2, "Hello")
    box.pupil.block_bot()
    with pytest.raises(Forbidden, match="blocked"):
        await box.bot.send_message(2, "Hello")
    assert (await box.heard())[-1].my_chat_member.new_chat_member.status == "kicked"


async def test_an_edit_must_change_something_and_drops_an_unnamed_keyboard(box):
    sent = await box.bot.send_message(1, "a", reply_markup=keyboard("x"))
    with pytest.raises(BadRequest, match="not modified"):
        await sent.edit_text("a", reply_markup=keyboard("x"))
    assert (await sent.edit_reply_markup(keyboard("y"))).reply_markup == keyboard("y")
    assert (await sent.edit_text("b")).reply_markup is None
    with pytest.raises(BadRequest, match="no caption"):
        await sent.edit_caption("b")
    prompt = await box.bot.send_message(1, "Type it", reply_markup=ForceReply())
    with pytest.raises(BadRequest, match="can't be edited"):
        await prompt.edit_text("b")


async def test_deleting_takes_the_right_and_a_recent_message(box):
    first, second, old = (box.pupil.send(box.group, typed("x")) for _ in range(3))
    await box.bot.delete_message(box.group.id, first.id)
    assert first.deleted
    with pytest.raises(BadRequest, match="not found"):
        await box.bot.delete_message(box.group.id, first.id)
    box.teacher.appoint(box.group, BOT, "administrator", can_delete=False)
    with pytest.raises(BadRequest, match="can't be deleted"):
        await box.bot.delete_message(box.group.id, second.id)
    box.teacher.appoint(box.group, BOT, "administrator")
    box.clock.advance(49 * 3600)
    with pytest.raises(BadRequest, match="can't be deleted"):
        await box.bot.delete_message(box.group.id, old.id)


async def test_a_reaction_comes_from_the_list_and_lands_on_an_albums_first_item(box):
    photos = [box.world.files.add_photo(SandboxFile("a.png", PNG)) for _ in range(2)]
    first, second = box.pupil.send_album(box.group, photos, "#1")
    assert [update.message.caption for update in await box.heard()] == ["#1", None]
    await box.bot.set_message_reaction(box.group.id, second.id, "👍")
    assert (first.reactions, second.reactions) == ({BOT.id: "👍"}, {})
    with pytest.raises(BadRequest, match=r"(?i)reaction_invalid"):
        await box.bot.set_message_reaction(box.group.id, first.id, "✅")


async def test_files_go_up_and_come_down(box):
    photo = await box.bot.send_photo(1, PNG, caption="<b>p</b>", parse_mode="HTML")
    assert (photo.photo[-1].width, photo.caption) == (640, "p")
    assert await (await photo.photo[-1].get_file()).download_as_bytearray() == PNG
    assert (await photo.edit_media(InputMediaPhoto(JPEG, "q"))).caption == "q"
    assert (await photo.edit_caption("r")).caption == "r"
    document = await box.bot.send_document(1, b"a,b", filename="журнал.csv")
    assert document.document.file_name == "журнал.csv"
    copy = await document.copy(box.group.id, caption="copy")
    assert box.group.messages[copy.message_id].file_id == document.document.file_id
    album = await box.bot.send_media_group(1, [InputMediaPhoto(PNG), InputMediaPhoto(JPEG)])
    assert album[0].media_group_id == album[1].media_group_id is not None

    with pytest.raises(BadRequest, match="caption is too long"):
        await box.bot.send_photo(1, PNG, caption="x" * 1025)
    with pytest.raises(BadRequest, match=r"(?i)type document as photo"):
        await box.bot.send_photo(1, document.document.file_id)
    with pytest.raises(BadRequest, match=r"(?i)image_process_failed"):
        await box.bot.send_photo(1, b"not a picture")
    large = box.world.files.add(SandboxFile("large.pdf", bytes(20 * 2**20 + 1)))
    with pytest.raises(BadRequest, match="too big"):
        await box.bot.get_file(large["file_id"])


@pytest.mark.parametrize(
    ("data", "size"), [(PNG, (640, 480)), (JPEG, (640, 480)), (JPEG[:9], None)]
)
def test_a_pictures_size_is_read_from_its_header(data, size):
    assert picture_size(data) == size


async def test_a_press_is_answered_once_and_briefly(box):
    sent = await box.bot.send_message(box.group.id, "a", reply_markup=keyboard("x"))
    message = box.group.messages[sent.id]
    box.teacher.delete(message)
    press = box.pupil.press(message, "forged")
    [update] = await box.heard()
    assert not update.callback_query.message.is_accessible
    with pytest.raises(BadRequest, match=r"(?i)too_long"):
        await box.bot.answer_callback_query(press.id, "x" * 201)
    await update.callback_query.answer("No", show_alert=True)
    assert (press.toast, press.alert) == ("No", True)
    with pytest.raises(BadRequest, match="too old"):
        await update.callback_query.answer()


async def test_the_narrowest_menu_wins_and_then_the_language(box):
    administrators = BotCommandScopeChatAdministrators(box.group.id)
    await box.bot.set_my_commands([("help", "Help")], BotCommandScopeAllGroupChats())
    await box.bot.set_my_commands([("class", "Class")], administrators)
    await box.bot.set_my_commands([("class", "Клас")], administrators, "uk")

    def shown(person):
        return [item["description"] for item in box.world.menus.shown(person.user, box.group)]

    assert (shown(box.pupil), shown(box.teacher)) == (["Help"], ["Клас"])
    await box.bot.delete_my_commands(administrators, "uk")
    assert shown(box.teacher) == ["Class"]
    assert await box.bot.get_my_commands(administrators) == (BotCommand("class", "Class"),)
    with pytest.raises(BadRequest, match=r"(?i)command_invalid"):
        await box.bot.set_my_commands([("клас", "Class")])
