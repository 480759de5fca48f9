"""The teacher's marking: the review card, labels, lists of solutions, rubrics and digests."""

from bot.chat import choosing
from bot.chat.feature import Command, Feature
from bot.chat.features.review import (
    choices,
    comments,
    digest,
    labels,
    listing,
    next_card,
    rubric_editor,
)
from bot.classroom.grading.marking import DIGEST_JOB
from bot.store.keys import MessageKey

FEATURE = Feature(
    commands=[
        Command("review", next_card.start, order=15),
        Command("solutions", choosing.for_class("solutions"), order=35),
    ],
    class_actions={"solutions": listing.start},
    buttons={
        "review": next_card.start,
        "card": choices.on_press,
        "comment": comments.ask,
        "label": labels.on_label,
        "undo": labels.on_undo,
        "solutions-by": listing.on_choose,
        "solutions": listing.on_problem,
        "solutions-of": listing.on_pupil,
        "solution": listing.on_solution,
        "rubric": rubric_editor.on_open,
        "add-item": rubric_editor.ask_for_items,
        "accept-items": rubric_editor.accept_proposal,
        "item": rubric_editor.on_item,
    },
    replies={MessageKey.CARD: choices.on_reply},
    prompts={
        "comment": comments.on_answer,
        "rubric-items": rubric_editor.take_items,
        "rubric-item": rubric_editor.take_item,
    },
    jobs=[
        next_card.NEXT_CARD_JOB.run_by(next_card.next_card),
        DIGEST_JOB.run_by(digest.send_digests),
        digest.RECOUNT_JOB.run_by(digest.recount),
    ],
    on_labelled=digest.schedule_recount,
    on_told=labels.on_told,
)
