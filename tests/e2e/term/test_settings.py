"""The settings panel."""

import pytest

from bot.sandbox.world import BOT
from bot.store import classes
from tests.support.lesson import STATEMENT, open_class
from tests.support.term import assert_refused_to, choose, press_twice, screen


@pytest.mark.parametrize(
    ("setting", "choice", "field", "value"),
    [
        ("Verdicts", "suggested to teachers", "verdict_mode", "suggest"),
        ("Working required", "no", "working_required", False),
        ("Attempts", "no limit", "attempts_per_hour", 0),
        ("Target agreement", "99%", "target_agreement", 0.99),
        ("Mark with", "yes", "reaction_labels", True),
        ("Language", "Українська", "language", "uk"),
        ("Time zone", "Warsaw", "time_zone", "Europe/Warsaw"),
    ],
)
async def test_each_is_set_by_a_teacher_alone(school, lesson, setting, choice, field, value):
    panel = await screen(lesson.teacher, "/settings")
    await lesson.teacher.press(panel, setting)
    await assert_refused_to(lesson.ann, panel)
    assert getattr(await classes.get(school.db, 1), field) != value
    await press_twice(school, lesson.teacher, panel, choice)
    assert getattr(await classes.get(school.db, 1), field) == value
    assert any(text.startswith(setting) and text.endswith(choice) for text in panel.buttons)


async def test_a_teacher_of_two_classes_changes_one(school, lesson):
    await open_class(school, "6-A")
    await assert_refused_to(lesson.ann, await choose(lesson.teacher, "Attempts", "2", "6-A"))
    assert [k.attempts_per_hour for k in await classes.every(school.db)] == [5, 2]


async def test_a_typed_zone_moves_the_posted_deadline(school, lesson):
    await lesson.teacher.say(f"/problem {STATEMENT}\nDeadline: 18:00")
    await lesson.teacher.press(await screen(lesson.teacher, "/settings"), "Time zone")
    await lesson.teacher.say("Atlantis")
    assert "don't know that time zone" in lesson.teacher.last().text
    await lesson.teacher.say("utc+3")
    assert "Time zone: UTC+3" in lesson.teacher.last().buttons
    assert "Due 2 Mar, 21:00" in school.last(lesson.group).text


async def test_the_language_holds_for_the_group(lesson):
    await choose(lesson.teacher, "Language", "Українська")
    assert "Задача #1" in (await lesson.post()).text


async def test_missing_rights_are_pointed_out(school, lesson):
    await school.owner.demote(lesson.group, BOT)
    assert "may delete messages" in (await choose(lesson.teacher, "Verdicts", "in private")).text
    assert "only to administrators" in (await choose(lesson.teacher, "Mark with", "yes")).text


async def test_only_what_is_offered_can_be_set(school, lesson):
    before, panel = await classes.get(school.db, 1), await screen(lesson.teacher, "/settings")
    for data in ("set:1:chat_id:5", "set:1:target_agreement:7", "set:9:language:uk", "set:1"):
        assert "no longer works" in (await lesson.teacher.press_data(panel, data)).toast
    assert await classes.get(school.db, 1) == before
