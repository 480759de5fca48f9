"""A teacher sets a problem."""

from bot.sandbox.world import BOT
from tests.support.actors import find_button
from tests.support.lesson import RIGHT, STATEMENT, open_class


async def test_a_teacher_of_two_classes_picks_one_and_a_double_press_posts_once(school, lesson):
    other = await open_class(school, "6-A")
    await lesson.teacher.say(f"/problem {STATEMENT}\nAnswer: 19")
    picker = lesson.teacher.last()
    data = find_button(picker, "6-A")["callback_data"]
    async with school.at_once():
        await lesson.teacher.press_data(picker, data)
        await lesson.teacher.press_data(picker, data)
    assert sum(STATEMENT in message.text for message in school.sent(other.group)) == 1
    assert not any(STATEMENT in message.text for message in school.sent(lesson.group))


async def test_a_bare_command_asks_for_the_problem(school, lesson):
    await lesson.teacher.say("/problem")
    await lesson.teacher.say(f"{STATEMENT}\nВідповідь: 19\nРозв’язання: 48 - 29")
    assert STATEMENT in school.last(lesson.group).text
    assert "48 - 29" not in school.last(lesson.group).text


async def test_an_answer_typed_in_the_group_is_removed(school, lesson):
    original = await lesson.teacher.say(f"/problem {STATEMENT}\nAnswer: 19", lesson.group)
    assert original.deleted
    assert STATEMENT in school.last(lesson.group).text
    assert "19" in lesson.teacher.last().text


async def test_the_teacher_is_warned_when_it_cannot_be_removed(school, lesson):
    school.expect_refusal("can't be deleted")
    await school.owner.promote(lesson.group, BOT, can_delete=False)
    original = await lesson.teacher.say(f"/problem {STATEMENT}\nAnswer: 19", lesson.group)
    assert not original.deleted
    assert any("can still see the answer" in m.text for m in lesson.teacher.received())


async def test_a_pupil_cannot_set_a_problem(school, lesson):
    refusal = school.answer(await lesson.ann.say(f"/problem {STATEMENT}", lesson.group))
    assert "Only this class's teachers" in refusal.text
    await lesson.ann.say(f"/problem {STATEMENT}")
    assert not await school.db.value("SELECT count(*) FROM problems")


async def test_the_teacher_corrects_how_the_answer_was_read(school, lesson):
    post = await lesson.post(answer="91")
    await lesson.teacher.press(lesson.teacher.last(), "Change the answer")
    await lesson.teacher.say("19")
    assert "19" in lesson.teacher.last().text
    assert school.answer(await lesson.ann.reply(post, RIGHT)).text.startswith("✅")
