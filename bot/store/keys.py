"""The keys of messages that are found again, to edit or erase. `Key.CARD.of(7)` is `card:7`."""

from enum import StrEnum


class MessageKey(StrEnum):
    # Followed by a submission's id.
    VERDICT = "verdict"
    COMMENT = "comment"
    # By a problem's.
    POST = "post"
    IDEAL = "ideal"
    ANSWER = "key"
    SOLVE = "solve"
    COPIES = "copies"
    # By a card's, and by a person's.
    CARD = "card"
    INVITE = "invite"
    HOMEWORK = "homework"  # by a homework's id
    CARD_OF_PROBLEM = "problem"  # by a problem's id
    DRAFT = "draft"  # by a draft's id

    def of(self, *parts: object) -> str:
        return ":".join(map(str, (self, *parts)))
