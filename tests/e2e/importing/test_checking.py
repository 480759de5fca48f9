"""A teacher hides a name before an import, and checks or removes what it gave afterwards."""

from tests.e2e.importing.test_importing import EXPORT, archived, import_into
from tests.support.chats import telegram_export
from tests.support.lesson import RIGHT, STATEMENT, WRONG
from tests.support.term import assert_refused_to


async def problem_page(lesson):
    await lesson.teacher.say("/imported")
    page = lesson.teacher.last()
    await lesson.teacher.press(page, STATEMENT[:30])
    return page


async def test_a_listed_name_is_hidden_by_a_tap_in_all_its_forms(school, lesson):
    chat = """
        Nina Frost: Задача 1. Мирося має 48 горіхів і віддає 29. Скільки горіхів лишилося в Миросі?
        Ostap Reed: у Миросі 48 - 29 = 19
        Nina Frost >1: Правильно
    """
    await lesson.teacher.send_file("result.json", telegram_export(chat), caption="Nina Frost")
    summary = lesson.teacher.last()
    await lesson.teacher.press(summary, "🙈 Мирося")
    await lesson.teacher.press(summary, "Add to")
    [row] = await school.db.rows("SELECT statement, text FROM submissions, problems")
    assert "Мирос" not in row["statement"] + row["text"]
    assert "48 - 29 = 19" in row["text"]


async def test_a_nickname_that_was_not_listed_is_hidden_by_typing_it(school, lesson):
    chat = f"""
        Nina Frost: Problem 1. {STATEMENT}
        Ostap Reed: 48 - 29 = 19, newt got the same
        Nina Frost >1: Correct
    """
    await lesson.teacher.send_file("result.json", telegram_export(chat), caption="Nina Frost")
    await lesson.teacher.press(lesson.teacher.last(), "Hide another name")
    await lesson.teacher.say("Newt, badger")
    await lesson.teacher.press(lesson.teacher.last(), "Add to")
    [row] = await school.db.rows("SELECT text FROM submissions")
    assert row["text"].startswith("48 - 29 = 19")
    assert "newt" not in row["text"]


async def test_a_caption_that_names_no_teacher_does_not_fail_the_import(school, lesson):
    await lesson.teacher.send_file("result.json", EXPORT, caption="here is last year's chat")
    summary = lesson.teacher.last()
    assert "Correct solutions: 1" in summary.text
    assert "left that part of the caption aside" in summary.text


async def test_a_cut_off_file_is_called_that_in_the_teachers_language(school, lesson):
    teacher = school.person("Ніна", language="uk")
    await teacher.join(lesson.group)
    await school.owner.promote(lesson.group, teacher)
    await teacher.send_file("result.json", EXPORT[:120], caption="Nina Frost")
    assert "Файл обірвано" in teacher.last().text
    assert "breaks off" not in teacher.last().text


async def test_imported_marks_are_listed_and_can_be_changed(school, lesson):
    await import_into(lesson)
    page = await problem_page(lesson)
    assert f"1. ✅\n{RIGHT}\n2. ❌\n{WRONG}\n3. ⏳" in page.text
    await assert_refused_to(lesson.ann, page)
    await lesson.teacher.press(page, "3: ❌")
    assert "3. ❌" in page.text
    await lesson.teacher.press(page, "2: 🗑")
    assert WRONG not in page.text
    assert await archived(school) == 2


async def test_a_removed_problem_stops_teaching_the_one_that_inherited_from_it(school, lesson):
    await import_into(lesson)
    post = await lesson.post(f"Good morning 6C! Today's problem: {STATEMENT}", answer=None)
    assert school.answer(await lesson.ann.reply(post, RIGHT)).text.startswith("✅")
    page = await problem_page(lesson)
    await lesson.teacher.press(page, "Remove the problem")
    assert await archived(school) == 3
    await lesson.teacher.press(page, "Yes, remove")
    assert "Nothing has been imported" in page.text
    assert await archived(school) == 0
    assert school.answer(await lesson.ben.reply(post, f"So {RIGHT}")).text.startswith("⏳")
