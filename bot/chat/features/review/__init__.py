"""/review: one card that moves through all that awaits a teacher."""

from bot.chat.feature import Command, Feature
from bot.chat.features.review import choices, comments, digest, labels, next_card
from bot.chat.features.review.next_card import NEXT_CARD_JOB
from bot.classroom.grading.marking import DIGEST_JOB
from bot.store.keys import MessageKey

FEATURE = Feature(
    commands=[Command("review", next_card.start, order=15)],
    buttons={
        "review": next_card.start,
        "card": choices.on_press,
        "comment": comments.ask,
        "label": labels.on_label,
        "undo": labels.on_undo,
    },
    replies={MessageKey.CARD: choices.on_reply},
    prompts={"comment": comments.on_answer},
    jobs=[
        NEXT_CARD_JOB.run_by(next_card.next_card),
        DIGEST_JOB.run_by(digest.send_digests),
        digest.RECOUNT_JOB.run_by(digest.recount),
    ],
    on_labelled=digest.schedule_recount,
)
