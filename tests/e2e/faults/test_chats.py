"""Messages, people and whole chats go away, or turn into others."""

from bot.sandbox.world import BOT
from tests.support.lesson import RIGHT, WRONG, open_class


async def count(school, table):
    return await school.db.value(f"SELECT count(*) FROM {table}")


async def test_a_solution_deleted_before_its_verdict_is_still_kept_and_answered(school, lesson):
    post = await lesson.post()
    async with school.at_once():
        await lesson.ann.delete(await lesson.ann.reply(post, RIGHT))
    assert school.last(lesson.group).text.startswith("✅ Ann")
    assert await count(school, "submissions") == 1


async def test_a_label_on_a_deleted_verdict_is_kept(school, lesson):
    school.expect_refusal("message to edit not found")
    verdict = school.answer(await lesson.ann.reply(await lesson.post(), RIGHT))
    await lesson.teacher.delete(verdict)
    await lesson.teacher.press(verdict, "❌")
    assert await count(school, "labels") == 1
    assert any(each.text.startswith("❌ Ann") for each in school.sent(lesson.group))


async def test_a_pupil_who_blocks_the_bot_holds_nothing_up(school, lesson):
    post = await lesson.post()
    await lesson.ann.press(post, "Solve privately")
    async with school.at_once():
        await lesson.ann.say(RIGHT)
        await lesson.ann.block_bot()
    assert await count(school, "submissions") == 1
    assert school.answer(await lesson.ben.reply(post, WRONG)).text.startswith("❌")
    await lesson.ann.say("/progress")
    assert "✅" in lesson.ann.last().text


async def test_a_removed_bot_keeps_the_class_and_carries_on_when_it_is_back(school, lesson):
    post = await lesson.post()
    async with school.at_once():
        await lesson.ann.reply(post, RIGHT)
        await lesson.teacher.remove(lesson.group, BOT)
    assert await count(school, "submissions") == 1
    await lesson.teacher.promote(lesson.group, BOT)
    assert school.answer(await lesson.ben.reply(post, WRONG)).text.startswith("❌")


async def test_a_class_follows_its_group_into_a_supergroup(school):
    lesson = await open_class(school, kind="group")
    await lesson.post()
    lesson.group = await lesson.teacher.upgrade(lesson.group)
    assert school.answer(await lesson.ann.say(f"#1 {RIGHT}", lesson.group)).text.startswith("✅")
    assert "#2" in (await lesson.post()).text


async def test_solutions_on_both_sides_of_an_upgrade_are_answered_after_a_restart(school):
    lesson = await open_class(school, kind="group")
    post = await lesson.post()
    await school.stop()
    await lesson.ann.reply(post, RIGHT)
    for _ in range(5):  # the teacher's own backlog must not keep the news waiting
        await lesson.teacher.say("/help")
    supergroup = await lesson.teacher.upgrade(lesson.group)
    await lesson.ben.say(f"#1 {WRONG}", supergroup)
    await school.start()
    assert {each.text[:5] for each in school.sent(supergroup)} == {"✅ Ann", "❌ Ben"}


async def test_an_upgrade_that_the_bot_missed_is_learnt_from_the_error(school):
    lesson = await open_class(school, kind="group")
    await school.stop()
    lesson.group = await lesson.teacher.upgrade(lesson.group)
    await school.advance(days=2)
    await school.start()
    post = await lesson.post()
    assert school.answer(await lesson.ann.reply(post, RIGHT)).text.startswith("✅")


async def test_a_verdict_for_a_deleted_topic_goes_to_the_general_one(school):
    school.expect_refusal("message thread not found")
    lesson = await open_class(school, forum=True)
    await lesson.post()
    topic = await lesson.teacher.create_topic(lesson.group, "Homework")
    async with school.at_once():
        solution = await lesson.ann.say(f"#1 {RIGHT}", lesson.group, topic=topic)
        await lesson.teacher.delete(topic)
        await lesson.teacher.delete(solution)
    verdict = school.last(lesson.group)
    assert (verdict.text[:5], verdict.topic) == ("✅ Ann", None)
