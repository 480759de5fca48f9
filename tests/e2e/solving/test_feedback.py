"""What a verdict teaches, hints, points, and answering several problems at once."""

import pytest

from tests.support.lesson import RIGHT, STATEMENT, WRONG
from tests.support.pictured import change_settings

PENCILS = "Tom has 5 boxes of 12 pencils. He gives away 17 pencils. How many pencils are left?"
PENCILS_RIGHT = "5 * 12 = 60, 60 - 17 = 43"


async def stored(school, column, value):
    async with school.db.transaction() as tx:
        query = f"UPDATE problems SET {column} = ?, revision = revision + 1"
        await tx.execute(query, (value,))


async def test_a_cross_quotes_the_first_false_step_and_a_tick_the_step_that_mattered(
    school, lesson
):
    post = await lesson.post(PENCILS, "43")
    cross = school.answer(await lesson.ann.reply(post, "5 * 12 = 50\n50 - 17 = 33\nAnswer: 33"))
    assert "“5 * 12 = 50”" in cross.text
    assert "once more" in cross.text
    assert "33" not in cross.text
    tick = school.answer(await lesson.ben.reply(post, f"{PENCILS_RIGHT}\nAnswer: 43"))
    assert "60 - 17 = 43" in tick.text
    assert tick.text.count("43") == 1


async def test_an_expected_wrong_answer_gets_the_teachers_message(school, lesson):
    post = await lesson.post()
    await stored(school, "wrong_answers", '[{"answer": "34", "message": "Pies <> rolls."}]')
    assert "Pies <> rolls." in school.answer(await lesson.ann.reply(post, WRONG)).text
    assert "Pies" not in school.answer(await lesson.ben.reply(post, "48 - 29 = 21")).text


async def test_hints_come_privately_one_by_one_and_then_the_teacher_is_asked(school, lesson):
    post = await lesson.post()
    await stored(school, "hints", '["Leave the pies out.", "Subtract."]')
    invitation = school.answer(await lesson.ann.reply(post, "can I have a hint?"))
    await lesson.ann.press(invitation, "Hint")
    assert "Leave the pies out." in lesson.ann.last().text
    await lesson.ann.say("thanks for the hint")
    await lesson.ann.press(school.answer(await lesson.ann.reply(post, WRONG)), "Hint")
    assert "Subtract." in lesson.ann.last().text
    assert "pies out" not in lesson.ben.seen_text()

    for _ in range(2):
        await lesson.ann.say("/hint")
    assert await school.db.value("SELECT count(*) FROM hints_given") == 2
    assert await school.db.value("SELECT count(*) FROM submissions WHERE mark = 'question'") == 1


async def test_with_no_hint_set_the_request_goes_to_the_teacher(school, lesson):
    request = await lesson.ann.reply(await lesson.post(), "hint please")
    assert school.answer(request).text.startswith("📨")
    await lesson.teacher.say("/review")
    assert "hint please" in lesson.teacher.last().text


async def test_a_verdict_shows_part_of_the_points(school, lesson):
    post = await lesson.post()
    await stored(school, "points", 3)
    solution = await lesson.ann.reply(post, WRONG)
    verdict = school.answer(solution)
    await lesson.teacher.reply(solution, "2/3")
    assert verdict.text.startswith("🟡")
    assert "2 of 3" in verdict.text
    assert "3 of 3" in school.answer(await lesson.ben.reply(post, RIGHT)).text


async def test_missed_items_are_named_only_if_the_teacher_chooses_so(school, lesson):
    post = await lesson.post("Prove that the sum of two odd numbers is even.", answer=None)
    await stored(school, "points", 2)
    await stored(school, "rubric", '[{"text": "writes 2k+1"}, {"text": "takes out the two"}]')
    verdict = school.answer(await lesson.ann.reply(post, "Let them be 2k+1 and 2m+1."))
    await lesson.teacher.press(verdict, "❌")
    async with school.db.transaction() as tx:
        await tx.execute("UPDATE labels SET ticks = '[true, false]'")
    await change_settings(school, language="en")
    assert "1 of 2" in verdict.text
    assert "takes out" not in lesson.ann.seen_text()
    await change_settings(school, missed_items_shown=True)
    assert "Missing: takes out the two" in verdict.text


@pytest.mark.parametrize("form", ["#1 {}\n#2 {}", "here you go #1 {} #2: {}", "1) {}\n2) {}"])
async def test_one_message_answers_several_problems(school, lesson, form):
    await lesson.post(PENCILS, "43")
    await lesson.post()
    both = await lesson.ann.say(form.format(PENCILS_RIGHT, WRONG), lesson.group)
    heads = [reply.text.split(":")[0] for reply in school.replies(both)]
    assert heads == ["✅ Ann Lee, #1", "❌ Ann Lee, #2"]


async def test_editing_one_share_marks_only_that_problem_again(school, lesson):
    await lesson.post(PENCILS, "43")
    await lesson.post()
    both = await lesson.ann.say(f"#1 {PENCILS_RIGHT}\n#2 {WRONG}", lesson.group)
    await lesson.ann.edit(both, f"#1 {PENCILS_RIGHT}\n#2 {RIGHT}")
    assert [reply.text[0] for reply in school.replies(both)] == ["✅", "❌", "✅"]


async def test_numbered_steps_are_one_solution(school, lesson):
    await lesson.post(PENCILS, "43")
    await lesson.post()
    steps = await lesson.ann.say("1) 5 * 12 = 60\n2) 60 - 17 = 43", lesson.group)
    assert school.answer(steps).text.startswith("✅ Ann Lee, #1")


@pytest.fixture
async def homework(school, lesson):
    """The post of a homework with the problems #2 and #3."""
    await lesson.post("What is 7 * 8?", "56")
    await lesson.teacher.say(
        f"/homework Week 1\n1. {PENCILS}\nAnswer: 43\n2. {STATEMENT}\nAnswer: 19"
    )
    if "#3" not in school.last(lesson.group).text:
        await lesson.teacher.press(lesson.teacher.last(), "Post")
    return school.last(lesson.group)


@pytest.mark.parametrize("form", ["2) {}\n3) {}", "1. {}\n2. {}", "№2 {}\n№3 {}"])
async def test_a_reply_to_a_homework_goes_by_its_numbers(school, lesson, homework, form):
    both = await lesson.ann.reply(homework, form.format(PENCILS_RIGHT, WRONG))
    heads = [reply.text.split(":")[0] for reply in school.replies(both)]
    assert heads == ["✅ Ann Lee, #2", "❌ Ann Lee, #3"]


async def test_a_reply_to_a_homework_without_numbers_goes_by_fit_or_is_asked_about(
    school, lesson, homework
):
    steps = await lesson.ann.reply(homework, "1) 5 * 12 = 60\n2) 60 - 17 = 43")
    assert school.answer(steps).text.startswith("✅ Ann Lee, #2")
    await lesson.ben.reply(homework, "5 * 12 = 60")
    assert school.answer(await lesson.ben.reply(homework, "60 - 17 = 43")).text.startswith("✅")
    bare = await lesson.cleo.reply(homework, "19")
    await lesson.cleo.press(school.answer(bare), "#3")
    assert "show your working" in school.answer(bare).text


async def test_a_hint_asked_for_under_a_homework_is_sent_privately(school, lesson, homework):
    await stored(school, "hints", '["Leave the pies out."]')
    await lesson.ann.say("/start")
    which = school.answer(await lesson.ann.reply(homework, "hint please"))
    assert "privately" in (await lesson.ann.press(which, "#3")).toast
    assert "pies out" in lesson.ann.last().text
