"""Telegram's flood limits are on, and the class is quicker than they are."""

import pytest

from tests.support.lesson import RIGHT, open_class


@pytest.fixture
async def post(school, lesson):
    post = await lesson.post()
    await school.restart(telegram={"flood_limits": True})
    await school.advance(minutes=2)
    school.world.flood.enabled = True
    return post


def first_verdict(school, pupil, chat):
    verdicts = (each for each in school.sent(chat) if pupil.user.first_name in each.text)
    return next(verdicts, None)


async def hand_in(school, pupil, post, text=RIGHT):
    """Returns once the bot has done all that it can without time passing."""
    async with school.at_once(settle=False):
        solution = await pupil.reply(post, text)
    await school.until(school.is_waiting)
    return solution


async def test_thirty_pupils_in_ten_seconds_all_hear_within_thirty(school, lesson, post):
    async with school.at_once():
        pupils = [await lesson.pupil(f"Seat{number:02}") for number in range(30)]
    began = school.clock.now()
    for pupil in pupils:
        await hand_in(school, pupil, post)
        school.clock.advance(1 / 3)
    await school.recover()
    verdicts = [first_verdict(school, pupil, lesson.group) for pupil in pupils]
    assert max(verdict.date for verdict in verdicts) - began <= 30
    assert len(set(verdicts)) <= 20


async def test_each_pupil_in_a_shared_message_has_buttons_of_their_own(school, lesson, post):
    async with school.at_once():
        pupils = [await lesson.pupil(f"Seat{number:02}") for number in range(12)]
    for number, pupil in enumerate(pupils):
        await hand_in(school, pupil, post, f"{RIGHT}. Signed, {'abcdefghijkl'[number]}")
    await school.recover()
    shared = first_verdict(school, pupils[-1], lesson.group)
    assert shared is first_verdict(school, pupils[-2], lesson.group)
    [cross] = [button for button in shared.keyboard[-1] if button["text"].startswith("❌")]
    async with school.at_once(settle=False):
        await lesson.teacher.press_data(shared, cross["callback_data"])
    await school.recover()
    signs = {line[2:8]: line[0] for line in shared.text.splitlines()[::-1] if "Seat" in line}
    assert (signs["Seat10"], signs["Seat11"]) == ("✅", "❌")


async def test_one_pupil_flooding_the_group_does_not_hold_up_another(school, lesson, post):
    async with school.at_once(settle=False):
        for guess in range(60):
            await lesson.ben.reply(post, f"48 - {guess} = {48 - guess} rolls are left")
    await school.until(school.is_waiting)
    solution = await hand_in(school, lesson.ann, post)
    await school.recover()
    # One turn of the five-second limit is all that a group can be made to wait.
    assert first_verdict(school, lesson.ann, lesson.group).date - solution.date <= 7


async def test_a_backlog_from_one_pupil_is_not_handled_before_others(school, lesson):
    other = await open_class(school, "6-A", teacher=school.person("Tom"))
    post, other_post = await lesson.post(), await other.post()
    async with school.at_once():
        for guess in range(50):
            await lesson.ben.reply(post, f"48 - {guess} = {48 - guess} rolls are left")
        await other.ann.reply(other_post, RIGHT)
    order = [
        row[0] for row in await school.db.rows("SELECT person_id FROM submissions ORDER BY id")
    ]
    assert order.index(other.ann.id) < 25
