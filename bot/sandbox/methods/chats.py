"""Methods that ask about chats, their members and their files."""

from bot.sandbox import limits
from bot.sandbox.errors import bad_request
from bot.sandbox.methods.params import Params, joined_chat
from bot.sandbox.model import Json, SandboxMember, present
from bot.sandbox.world import BOT, World

_GIFTS = (
    "gifts_from_channels",
    "limited_gifts",
    "premium_subscription",
    "unique_gifts",
    "unlimited_gifts",
)


def get_chat(world: World, params: Params) -> Json:
    chat = joined_chat(world, params["chat_id"])
    required = {
        "accent_color_id": 0,
        "max_reaction_count": 11,
        "accepted_gift_types": dict.fromkeys(_GIFTS, False),
    }
    return chat.to_json() | required | present(linked_chat_id=chat.linked and chat.linked.id)


def get_chat_member(world: World, params: Params) -> Json:
    chat = joined_chat(world, params["chat_id"])
    user = world.users.get(params["user_id"])
    if user is None:
        raise bad_request("user not found")
    return chat.member(user).to_json()


def get_chat_administrators(world: World, params: Params) -> list[Json]:
    chat = joined_chat(world, params["chat_id"])
    if chat.is_private:
        raise bad_request("there are no administrators in the private chat")
    return [member.to_json() for member in chat.members.values() if member.is_admin]


def get_chat_member_count(world: World, params: Params) -> int:
    chat = joined_chat(world, params["chat_id"])
    return sum(member.is_present for member in chat.members.values())


def leave_chat(world: World, params: Params) -> bool:
    world.set_member(joined_chat(world, params["chat_id"]), SandboxMember(BOT, "left"), by=BOT)
    return True


def get_file(world: World, params: Params) -> Json:
    file_id = params["file_id"]
    file = world.files.get(file_id)
    if file is None:
        raise bad_request("invalid file_id")
    if len(file.data) > limits.DOWNLOAD_BYTES:
        raise bad_request("file is too big")
    return world.files.describe(file_id) | {"file_path": f"files/{file_id}"}
