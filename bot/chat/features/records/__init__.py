"""What is kept about a class and its pupils: marks, grades, figures, and their erasure."""

from bot.chat import choosing
from bot.chat.feature import Audience, Command, Feature
from bot.chat.features.records import gradebook, privacy, progress, retention, stats
from bot.chat.features.records.retention import RETENTION_JOB
from bot.classroom.records.erasing import ERASED_ATTEMPTS_JOB, SCRUB_JOB, STRAGGLERS_JOB

FEATURE = Feature(
    commands=[
        Command("progress", progress.show_progress, Audience.PUPIL, order=10),
        Command("gradebook", choosing.for_class("gradebook"), order=40),
        Command("stats", choosing.for_class("stats"), order=45),
        Command("mydata", privacy.show_choices, Audience.PUPIL, order=80),
    ],
    class_actions={"gradebook": gradebook.send_gradebook, "stats": stats.show_stats},
    buttons={
        "progress": progress.show_progress,
        "clock": retention.on_answer,
        "data": privacy.send_data,
        "erase-me": privacy.ask_to_erase,
        "erase-me-now": privacy.erase_me,
        "erase-class": privacy.ask_to_erase_class,
        "erase-class-now": privacy.erase_class,
    },
    jobs=[
        SCRUB_JOB.run_by(privacy.scrub),
        STRAGGLERS_JOB.run_by(privacy.drop_stragglers),
        ERASED_ATTEMPTS_JOB.run_by(privacy.drop_erased_attempts),
        RETENTION_JOB.run_by(retention.erase_old_work),
    ],
    on_start=privacy.tidy_at_start,
)
