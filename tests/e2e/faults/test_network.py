"""Telegram is slow, down or out of reach. Nothing is lost, and little is repeated."""

import asyncio

import pytest

from evaluator.errors import InputError
from tests.support.lesson import RIGHT, WRONG, open_class


async def hand_in_without_waiting(school, pupil, post, text=RIGHT):
    async with school.at_once(settle=False):
        return await pupil.reply(post, text)


async def test_a_429_is_waited_out(school, lesson):
    post = await lesson.post()
    fault = school.fail("flood", retry_after=40)
    began = school.clock.now()
    solution = await hand_in_without_waiting(school, lesson.ann, post)
    await school.recover()
    assert fault.hits == 1
    assert school.answer(solution).date >= began + 40


@pytest.mark.parametrize("method", ["getUpdates", "sendMessage"])
@pytest.mark.parametrize("kind", ["error", "flood"])
async def test_a_run_of_errors_costs_only_time(school, lesson, method, kind):
    post = await lesson.post()
    fault = school.fail(kind, method, times=6)
    solution = await hand_in_without_waiting(school, lesson.ann, post)
    await school.recover()
    assert fault.hits == 6
    assert school.answer(solution).text.startswith("✅")


async def test_a_send_that_never_arrived_is_sent_again(school, lesson):
    post = await lesson.post()
    school.fail("cut")
    solution = await hand_in_without_waiting(school, lesson.ann, post)
    await school.recover()
    assert school.answer(solution).text.startswith("✅")


async def test_a_send_that_keeps_arriving_unconfirmed_is_repeated_once_at_most(school, lesson):
    post = await lesson.post()
    school.fail("cut", delivered=True, times=100)
    solution = await hand_in_without_waiting(school, lesson.ann, post)
    await school.recover()
    assert len(school.replies(solution)) == 2


async def test_a_send_that_gets_no_answer_times_out_and_is_tried_again(school, lesson):
    post = await lesson.post()
    fault = school.fail("timeout")
    await school.stop()
    solution = await hand_in_without_waiting(school, lesson.ann, post)
    async with school.at_once(settle=False):
        await school.start(telegram={"timeout": 1})
    await school.recover()
    assert fault.hits == 1
    assert school.replies(solution)[0].text.startswith("✅")


async def test_timeouts_while_all_of_telegram_is_down_use_up_no_tries(school, lesson):
    post = await lesson.post()
    send = school.fail("cut", times=100)
    probe = school.fail("cut", "getMe", times=100)
    solution = await hand_in_without_waiting(school, lesson.ann, post)
    await school.until(lambda: probe.hits >= 5, tick=1)
    send.release()
    probe.release()
    await school.recover()
    assert school.answer(solution).text.startswith("✅")


async def test_a_label_is_kept_when_neither_the_toast_nor_the_edit_gets_through(school, lesson):
    verdict = school.answer(await lesson.ann.reply(await lesson.post(), RIGHT))
    school.fail("error", "answerCallbackQuery", times=100)
    school.fail("cut", "editMessageText", delivered=True, times=3)
    async with school.at_once(settle=False):
        press = await lesson.teacher.press(verdict, "❌")
    await school.recover()
    assert not press.answered
    assert verdict.text.startswith("❌")
    assert await school.db.value("SELECT count(*) FROM labels") == 1


async def test_after_an_hour_offline_everything_is_answered(school, lesson):
    post = await lesson.post()
    on_its_way = school.fail("slow")
    before = await hand_in_without_waiting(school, lesson.ann, post)
    await school.until(lambda: on_its_way.hits)
    school.server.go_offline()
    during = await hand_in_without_waiting(school, lesson.ben, post, WRONG)
    back = school.clock.now() + 3600
    await school.until(lambda: school.clock.now() >= back, tick=30)
    await school.server.go_online()
    await school.recover()
    assert (school.answer(before).text[0], school.answer(during).text[0]) == ("✅", "❌")


async def test_a_slow_chat_delays_no_other(school, lesson):
    other = await open_class(school, "6-A", teacher=school.person("Tom"))
    post, other_post = await lesson.post(), await other.post()
    slow = school.fail("slow", chat=lesson.group)
    stuck = await hand_in_without_waiting(school, lesson.ann, post)
    await school.until(lambda: slow.hits)
    elsewhere = await hand_in_without_waiting(school, other.ann, other_post)
    await school.until(lambda: school.replies(elsewhere))
    assert school.replies(stuck) == []
    slow.release()
    await school.settle()
    assert school.answer(stuck).text.startswith("✅")


async def test_a_429_in_one_chat_delays_no_other(school, lesson):
    other = await open_class(school, "6-A", teacher=school.person("Tom"))
    post, other_post = await lesson.post(), await other.post()
    flood = school.fail("flood", chat=lesson.group, retry_after=600)
    await hand_in_without_waiting(school, lesson.ann, post)
    await school.until(lambda: flood.hits)
    elsewhere = await hand_in_without_waiting(school, other.ann, other_post)
    await school.until(lambda: school.replies(elsewhere))
    assert school.answer(elsewhere).text.startswith("✅")


async def test_a_429_on_a_question_to_telegram_is_waited_out_too(school, lesson):
    verdict = school.answer(await lesson.ann.reply(await lesson.post(), RIGHT))
    await school.advance(hours=1)
    faults = [
        school.fail("flood", method, retry_after=40)
        for method in ("getChatMember", "getChatAdministrators")
    ]
    began = school.clock.now()
    async with school.at_once(settle=False):
        await lesson.teacher.press(verdict, "❌")
    await school.recover()
    assert any(fault.hits for fault in faults)
    assert verdict.text.startswith("❌")
    assert verdict.edit_date >= began + 40


async def test_the_bot_waits_for_a_network_that_comes_up_after_it(school, lesson):
    post = await lesson.post()
    await school.stop()
    solution = await lesson.ann.reply(post, RIGHT)
    down = school.fail("cut", "getMe", times=5)
    starting = asyncio.create_task(school.start())
    while down.hits < 5 or school.app is None:
        if school.clock.holds(starting):
            school.clock.advance(1)
        await asyncio.sleep(0.001)
    await starting
    assert school.answer(solution).text.startswith("✅")


async def test_a_token_revoked_mid_lesson_stops_the_bot_with_a_sentence(school, lesson):
    school.fail("error", "getUpdates", status=401)
    async with school.at_once(settle=False):
        await lesson.ann.say("hello", lesson.group)
    with pytest.raises(InputError, match="BotFather"):
        await school.app.wait_for_failure()
