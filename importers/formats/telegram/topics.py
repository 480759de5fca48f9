"""Telegram exports have no field for topics: a post in one looks like a reply to its opening."""

from importers.message import ExportedMessage


class Topics:
    """The topics of one chat."""

    def __init__(self) -> None:
        self._openings: set[str] = set()
        self._topic_of: dict[str, str] = {}

    def open(self, notice: ExportedMessage, title: str) -> None:
        self._openings.add(notice.id)
        notice.topic = self._topic_of[notice.id] = title

    def place(self, message: ExportedMessage, parent: str) -> None:
        """Give a message its parent's topic, and a reply link unless the parent only opens it."""
        if parent not in self._openings:
            message.reply_to = parent
        if (topic := self._topic_of.get(parent)) is not None:
            message.topic = self._topic_of[message.id] = topic
