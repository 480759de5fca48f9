"""/review: one card that moves through all that awaits a teacher."""

from bot.chat.feature import Command, Feature
from bot.chat.features.review import choices, comments, dealing
from bot.store.keys import Key

FEATURE = Feature(
    commands=[Command("review", dealing.start, order=15)],
    buttons={"review": dealing.start, "card": choices.on_press, "comment": comments.ask},
    replies={Key.CARD: choices.on_reply},
    prompts={"comment": comments.on_answer},
    jobs={"next-card": dealing.next_card},
)
