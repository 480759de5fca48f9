"""A homework after its draft: the scheduled post, the pupil's walk, the reminder, the summary."""

from bot.chat.feature import Feature
from bot.chat.features.homework import scheduled, summary, walking
from bot.classroom.problems import timetable

FEATURE = Feature(
    buttons={
        "homework": walking.press,
        "homework-scheduled": scheduled.show,
        "homework-now": scheduled.post_now,
        "homework-drop": scheduled.drop,
    },
    links={"homework": walking.follow_link},
    jobs=[
        timetable.POST_HOMEWORK_JOB.run_by(scheduled.post_on_time),
        timetable.REMIND_JOB.run_by(walking.remind),
        timetable.SUM_UP_HOMEWORK_JOB.run_by(summary.of_homework),
        timetable.SUM_UP_PROBLEM_JOB.run_by(summary.of_problem),
    ],
    verdict_note=walking.next_button,
)
