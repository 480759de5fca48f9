"""The order in which listeners are offered a message that no command, prompt or reply claims."""

from enum import IntEnum, auto


class ListenerOrder(IntEnum):
    """The narrowest claims come first, because the first listener to take a message keeps it."""

    TEACHERS_MARK = auto()
    PROBLEM_SHEET = auto()
    CHAT_EXPORT = auto()
    PROBLEM_ALBUM = auto()
    PHOTO_CONFIRMATION = auto()
    TEACHERS_PROBLEM = auto()
    PUPILS_MESSAGE = auto()
