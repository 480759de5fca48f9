"""A private or held mark stays so, and a message that may be a solution is never lost."""

import pytest

from bot.store.classes import VerdictMode
from tests.support.pictured import change_settings
from tests.support.term import card_of

PENCILS = "Tom has 5 boxes of 12 pencils. He gives away 17 pencils. How many pencils are left?"


@pytest.mark.parametrize("mode", [VerdictMode.CHAT, VerdictMode.PRIVATE])
async def test_the_group_is_not_told_of_a_private_tick(school, lesson, mode):
    await change_settings(school, verdict_mode=mode)
    await lesson.post(PENCILS, "43")
    await lesson.ann.say("#1 5*12-17=43")
    assert lesson.ann.last().text.startswith("✅")
    await lesson.ann.say("5 boxes of 12 pencils, 5*12=60", lesson.group)
    assert "solved" not in lesson.ben.seen_text()


async def test_work_finished_after_a_reopening_is_held_again(school, lesson):
    await change_settings(school, verdict_mode=VerdictMode.HELD)
    post = await lesson.post(PENCILS, "43")
    await lesson.ann.reply(post, "5 * 12 = 60")
    card = await card_of(lesson.teacher)
    for label in ("Close", "Reopen"):
        await lesson.teacher.press(card, label)
    await lesson.ann.reply(post, "60 - 17 = 43")
    assert not [m for m in school.sent(lesson.group) if m.text.startswith("✅")]
    await lesson.teacher.press(await card_of(lesson.teacher), "Close")
    assert [m for m in school.sent(lesson.group) if m.text.startswith("✅")]


async def test_a_message_whose_author_never_taps_reaches_the_teacher(school, lesson):
    post = await lesson.post(PENCILS, "43")
    question = school.answer(await lesson.ann.reply(post, "is it 43?"))
    assert any("My solution" in button for button in question.buttons)
    await school.advance(hours=3)
    await lesson.teacher.say("/review")
    assert "is it 43?" in lesson.teacher.last().text
