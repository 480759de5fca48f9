"""What the evaluators know, for teachers: /insights, /similar, /report, and the head start."""

from bot.chat import choosing
from bot.chat.feature import Command, Feature
from bot.chat.features.insights import (
    comments,
    head_start,
    phrases,
    picking,
    publishing,
    report,
    reteach,
    showing,
    withdrawing,
)
from bot.classroom.problems.head_starts import HEAD_START_JOB

FEATURE = Feature(
    commands=[
        Command("insights", choosing.for_class("insights"), order=60),
        Command("similar", choosing.for_class("similar"), order=61),
        Command("report", choosing.for_class("report"), order=62),
    ],
    class_actions={
        "insights": showing.insights_command,
        "similar": showing.similar_command,
        "report": report.send,
    },
    buttons={
        "insight": showing.on_insight,
        "similar": showing.on_similar,
        "insights-page": picking.turn_page,
        "phrases": phrases.show,
        "phrase": phrases.switch,
        "publish": publishing.preview,
        "publish-confirm": publishing.confirm,
        "publish-edit": publishing.ask_for_text,
        "publish-edited": publishing.confirm_edited,
        "reteach": reteach.show,
        "comment-all": comments.ask,
        "head-start": head_start.confirm,
    },
    prompts={"publish-text": publishing.on_text, "comment-all": comments.on_text},
    jobs=[HEAD_START_JOB.run_by(head_start.work_out)],
    on_posted=head_start.on_posted,
    on_labelled=withdrawing.check,
    on_told=withdrawing.check,
)
