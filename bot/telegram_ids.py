"""What Telegram's ids say about a chat or a sender."""


def is_group(chat_id: int) -> bool:
    """Whether the chat is a group or a channel. Their ids are negative."""
    return chat_id < 0


def is_private_chat_of(person_id: int | None, chat_id: int | None) -> bool:
    """Whether the chat is that person's private one with the bot. It has the person's own id."""
    return chat_id == person_id


def writes_as_chat(sender_id: int) -> bool:
    """Whether the sender writes on behalf of a group or channel, and so has no private chat."""
    return is_group(sender_id)
