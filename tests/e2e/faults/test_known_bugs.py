"""Faults that have been reported against other bots of this sort.

Repeated replies are in test_network.py, the supergroup upgrade in test_chats.py, and the token in
the log in test_process.py.
"""

import asyncio

from bot.chat.router import Router
from bot.sandbox.world import BOT
from tests.support.lesson import RIGHT, WRONG, open_class


def task_named(name):
    return next(task for task in asyncio.all_tasks() if task.get_name() == name)


async def counts(school):
    tables = ("submissions", "verdicts", "labels")
    return [await school.db.value(f"SELECT count(*) FROM {table}") for table in tables]


async def test_a_press_that_was_acknowledged_but_not_handled_survives_a_restart(school, lesson):
    class Interrupted(Router):
        async def handle(self, event, turn):
            raise asyncio.CancelledError

    verdict = school.answer(await lesson.ann.reply(await lesson.post(), RIGHT))
    await school.restart(build_handler=Interrupted)
    async with school.at_once(settle=False):
        await lesson.teacher.press(verdict, "❌")
    await school.until(lambda: not school.world.updates.pending())
    assert verdict.text.startswith("✅")
    await school.restart(build_handler=Router)
    assert verdict.text.startswith("❌")


async def test_updates_that_come_again_after_a_restart_change_nothing(school, lesson):
    solution = await lesson.ann.reply(await lesson.post(), RIGHT)
    await lesson.teacher.press(school.answer(solution), "❌")
    before = await counts(school), len(lesson.teacher.seen())
    await school.stop()
    for update in school.witness.updates:
        school.world.updates.repeat(update)
    await school.start()
    assert (await counts(school), len(lesson.teacher.seen())) == before


async def test_update_ids_may_start_lower_after_an_idle_week(school, lesson):
    post = await lesson.post()
    await school.advance(days=8)
    school.world.updates.next_id = 1001  # one that has been used before
    assert school.answer(await lesson.ann.reply(post, RIGHT)).text.startswith("✅")


async def test_lower_ids_are_not_skipped_after_a_week_offline(school, lesson):
    post = await lesson.post()
    school.server.go_offline()
    await school.until(lambda: school.clock.holds(task_named("intake")))
    school.clock.advance(8 * 86400)
    school.world.updates.next_id = 1
    async with school.at_once(settle=False):
        solution = await lesson.ann.reply(post, RIGHT)
    await school.server.go_online()
    await school.recover()
    assert school.answer(solution).text.startswith("✅")


async def test_a_rich_message_is_read_though_it_has_no_text(school, lesson):
    formula = {"type": "mathematical_expression", "expression": "48 - 29 = 19"}
    rich = {"blocks": [{"type": "paragraph", "text": [formula, ", so 19 rolls are left"]}]}
    solution = await lesson.ann.send({"rich_message": rich}, reply_to=await lesson.post())
    assert school.answer(solution).text.startswith("✅")


async def test_names_and_inequalities_stay_text(school):
    lesson = await open_class(school, "<b>5&6")
    post = await lesson.post("Why is a<b & b<c enough for a<c?", answer=None)
    pupil = await lesson.pupil("<3", "&amp;")
    verdict = school.answer(await pupil.reply(post, "c-a = (c-b)+(b-a) >0, so a<c </b> 🙂"))
    await lesson.teacher.say("/review")
    assert "a<b & b<c" in post.text
    assert "<3" in verdict.text
    assert "so a<c </b> 🙂" in lesson.teacher.last().text


async def test_the_longest_solution_is_answered_and_can_be_reviewed(school, lesson):
    post = await lesson.post(answer=None)
    solution = await lesson.ann.reply(post, ("48 - 29 = 19 & 1<2 😀 " * 200)[:4096])
    await lesson.teacher.say("/review")
    await lesson.teacher.press(lesson.teacher.last(), "✅")
    assert school.replies(solution)[0].text.startswith("✅")


async def test_an_edit_that_changes_the_text_is_a_new_attempt(school, lesson):
    solution = await lesson.ann.reply(await lesson.post(), WRONG)
    await lesson.ann.edit(solution, RIGHT)
    assert school.replies(solution)[-1].text.startswith("✅")
    assert await school.db.value("SELECT count(*) FROM submissions") == 2


async def test_an_edit_that_changes_nothing_keeps_the_teachers_label(school, lesson):
    solution = await lesson.ann.reply(await lesson.post(), RIGHT)
    await lesson.teacher.press(school.answer(solution), "❌")
    before = await counts(school), len(lesson.ann.seen())
    await lesson.ann.edit(solution, solution.text)
    assert (await counts(school), len(lesson.ann.seen())) == before


async def test_a_topics_first_message_is_not_taken_for_one_replied_to(school):
    lesson = await open_class(school, forum=True)
    await lesson.post()
    topic = await lesson.teacher.create_topic(lesson.group, "Chat")
    topic.author = BOT
    assert school.replies(await lesson.ann.say("19", lesson.group, topic=topic)) == []
    verdict = school.answer(await lesson.ann.say(f"#1 {RIGHT}", lesson.group, topic=topic))
    assert verdict.topic is topic


async def test_only_a_teacher_of_this_class_may_label(school, lesson):
    other = await open_class(school, "6-A", teacher=school.person("Tom"))
    verdict = school.answer(await lesson.ann.reply(await lesson.post(), WRONG))
    for presser in (lesson.ann, lesson.ben, other.teacher):
        assert (await presser.press(verdict, "✅")).toast
    assert verdict.text.startswith("❌")
    assert await school.db.value("SELECT count(*) FROM labels") == 0


async def test_an_album_gets_one_reply(school, lesson):
    post = await lesson.post()
    album = await lesson.ann.send_album([b"page 1", b"page 2", b"page 3"], reply_to=post)
    await school.advance(10)
    assert sum(len(school.replies(photo)) for photo in album) == 1


async def test_an_anonymous_administrator_is_heard(school, lesson):
    helper = await lesson.pupil("Hugo")
    await lesson.teacher.promote(lesson.group, helper, anonymous=True)
    await helper.say("/problem What is 6 times 7?", lesson.group)
    assert any("6 times 7" in each.text for each in school.sent(lesson.group))
