"""Labels given in the group: buttons, "+" and "−", reactions."""

from bot.classroom.problems import settings
from bot.store import classes
from tests.support.actors import find_button
from tests.support.lesson import RIGHT, WRONG, open_class


async def standing_labels(school):
    return await school.db.value("SELECT count(*) FROM labels WHERE undone_at IS NULL")


async def test_only_a_teacher_of_this_class_can_label(school, lesson):
    verdict = school.answer(await lesson.ann.reply(await lesson.post(), WRONG))
    neighbour = school.person("Ned")
    await open_class(school, "6-A", teacher=neighbour)
    data = find_button(verdict, "✅")["callback_data"]

    for person, message in ((lesson.ann, verdict), (neighbour, neighbour.last())):
        assert "Only this class's teachers" in (await person.press_data(message, data)).toast
    assert verdict.text.startswith("❌")
    assert await standing_labels(school) == 0


async def test_made_up_button_data_changes_nothing(school, lesson):
    verdict = school.answer(await lesson.ann.reply(await lesson.post(), WRONG))
    for data in ("label", "label:1:1:bare", "label:9:1:correct", "label:x:²:", "card:1:1:1:z", "?"):
        assert "no longer works" in (await lesson.teacher.press_data(verdict, data)).toast
    assert await standing_labels(school) == 0


async def test_a_double_press_is_one_label_and_a_double_undo_takes_back_one(school, lesson):
    verdict = school.answer(await lesson.ann.reply(await lesson.post(), WRONG))
    async with school.at_once():
        await lesson.teacher.press(verdict, "✅")
        await lesson.teacher.press(verdict, "✅")
    assert await standing_labels(school) == 1

    await lesson.teacher.press(verdict, "Not a solution")
    assert "does not count" in verdict.text
    async with school.at_once():
        await lesson.teacher.press(verdict, "Undo")
        await lesson.teacher.press(verdict, "Undo")
    assert verdict.text.startswith("✅")
    await lesson.teacher.press(verdict, "Undo")
    assert verdict.text.startswith("❌")
    assert await standing_labels(school) == 0


async def test_labels_settle_waiting_solutions_and_an_undo_unsettles_them(school, lesson):
    post = await lesson.post(answer=None)
    labelled = school.answer(await lesson.ann.reply(post, RIGHT))
    solution = await lesson.ben.reply(post, RIGHT.replace(",", "."))
    twin = school.answer(solution)
    await lesson.teacher.press(labelled, "✅")
    assert twin.text.startswith("✅")

    await lesson.teacher.press(labelled, "Undo")
    assert labelled.text.startswith("⏳")
    assert twin.text.startswith("⏳")
    assert "given too soon" in school.replies(solution)[-1].text


async def test_a_few_labels_teach_a_problem_that_has_no_answer(school, lesson):
    post = await lesson.post(answer=None)
    waiting = school.answer(await lesson.cleo.reply(post, "Rolls left: 48 - 29 = 19"))
    assert waiting.text.startswith("⏳")
    for text, sign in ((RIGHT, "✅"), (WRONG, "❌"), ("She has 48-29=19 rolls now", "✅")):
        await lesson.teacher.press(school.answer(await lesson.ann.reply(post, text)), sign)
    assert waiting.text.startswith("✅")


async def test_overruling_a_tick_tells_the_pupil_and_reaches_its_twins(school, lesson):
    post = await lesson.post()
    first, second = [await pupil.reply(post, RIGHT) for pupil in (lesson.ann, lesson.ben)]
    await lesson.teacher.press(school.answer(first), "❌")
    for solution in (first, second):
        verdict, notice = school.replies(solution)
        assert verdict.text.startswith("❌")
        assert "given too soon" in notice.text


async def test_a_teachers_label_outlives_a_contrary_one_on_its_twin(school, lesson):
    post = await lesson.post()
    first = school.answer(await lesson.ann.reply(post, WRONG))
    second = school.answer(await lesson.ben.reply(post, WRONG))
    await lesson.teacher.press(first, "❌")
    await lesson.teacher.press(second, "✅")
    assert (first.text[0], second.text[0]) == ("❌", "✅")


async def test_plus_and_minus_are_labels_only_from_a_teacher(school, lesson):
    solution = await lesson.ann.reply(await lesson.post(), WRONG)
    verdict = school.answer(solution)
    await lesson.ben.reply(solution, "+")
    await lesson.teacher.reply(solution, "+ 15 is not needed")
    await lesson.teacher.reply(solution, "- 29 is right")
    assert await standing_labels(school) == 0

    await lesson.teacher.reply(solution, "+")
    assert verdict.text.startswith("✅")
    await lesson.teacher.reply(verdict, "−")
    assert verdict.text.startswith("❌")


async def test_reactions_are_labels_where_the_class_turns_that_on(school, lesson):
    solution = await lesson.ann.reply(await lesson.post(), WRONG)
    verdict = school.answer(solution)
    await lesson.teacher.react(solution, "👎")
    assert await standing_labels(school) == 0

    async with school.db.transaction() as tx:
        await settings.change(tx, await classes.get(tx, 1), reaction_labels=True)
    await lesson.ben.react(solution, "👍")
    assert await standing_labels(school) == 0
    await lesson.teacher.react(solution, "👍")
    assert verdict.text.startswith("✅")
    await lesson.teacher.react(solution, "🔥")
    assert verdict.text.startswith("❌")
    assert await standing_labels(school) == 0
