"""Each of a pupil's messages gets the right kind of answer."""

import pytest

from tests.support.lesson import RIGHT, WRONG
from tests.support.pictured import attempts

BUS = "A bus has 52 seats and 14 windows. 4 seats are broken, and 23 passengers sit down. How many seats are free?"  # noqa: E501
BUS_RIGHT = "52 - 4 = 48, 48 - 23 = 25"
PENCILS = "Tom has 5 boxes of 12 pencils. He gives away 17 pencils. How many pencils are left?"


async def marks(school):
    return [row["mark"] for row in await school.db.rows("SELECT mark FROM submissions ORDER BY id")]


async def test_questions_reach_the_teacher_with_or_without_sums(school, lesson):
    post = await lesson.post(BUS, "25")
    for text in (
        "52 - 4 = 48. Do I need the windows?",
        "does the driver count as 1 passenger",
        "is this homework",
        "Should I take 215 from 48 x 6",
    ):
        assert school.answer(await lesson.ann.reply(post, text)).text.startswith("📨")
    assert await marks(school) == ["question"] * 4
    assert await attempts(school) == 0


async def test_a_solution_taken_for_a_question_is_marked_in_one_tap(school, lesson):
    solution = await lesson.ann.reply(await lesson.post(), "48 - 29 = 19. Do I need the pies?")
    passed_on = school.answer(solution)
    data = passed_on.keyboard[0][0]["callback_data"]
    await lesson.ben.press_data(passed_on, data)
    await lesson.ann.press_data(passed_on, data)
    await lesson.ann.press_data(school.answer(solution), data)
    assert await marks(school) == ["correct"]


async def test_chatter_moves_no_mark(school, lesson):
    post = await lesson.post(BUS, "25")
    verdict = school.answer(await lesson.ann.reply(post, BUS_RIGHT))
    bens = await lesson.ben.reply(post, "52 - 4 = 48")
    for text in ("52 seats is a big bus", "no Ben, 52 - 4 = 48 is wrong", "ben its 48 - 23 = 25"):
        assert not school.replies(await lesson.ann.say(text, lesson.group))
        assert not school.replies(await lesson.cleo.reply(bens, text))
        await lesson.ann.reply(verdict, text)
        await lesson.cleo.reply(post, text)
    assert await marks(school) == ["correct", "unfinished"]
    assert verdict.text.startswith("✅")


@pytest.mark.parametrize(
    ("choice", "stored"),
    [("My solution", ["incorrect"]), ("A question", ["question"]), ("Never mind", [])],
)
async def test_in_doubt_the_pupil_is_asked(school, lesson, choice, stored):
    sent = await lesson.ann.reply(await lesson.post(), "my brother says 48 - 29 = 21")
    question = school.answer(sent)
    assert await marks(school) == []
    assert "Only" in (await lesson.ben.press(question, choice)).toast
    await lesson.ann.press(question, choice)
    assert await marks(school) == stored
    assert question.deleted


async def test_working_without_reply_is_marked_if_it_fits_one_problem(school, lesson):
    await lesson.post(PENCILS, "43")
    await lesson.post()
    anns = await lesson.ann.say(RIGHT, lesson.group)
    assert school.answer(anns).text.startswith("✅ Ann Lee, #2")
    assert school.answer(await lesson.ben.reply(anns, WRONG)).text.startswith("❌ Ben Okafor, #2")
    assert school.answer(await lesson.cleo.say(RIGHT)).text.startswith("✅ Cleo Marsh, #2")


async def test_working_that_fits_nothing_is_told_how_to_send_it(school, lesson):
    await lesson.post()
    sent = await lesson.ann.say("40 - 21 = 19", lesson.group)
    advice = school.answer(sent)
    assert "reply to the problem" in advice.text
    assert await marks(school) == []
    await lesson.ann.press(advice, "#1")
    assert "#1" in school.answer(sent).text
    assert len(await marks(school)) == 1


async def test_a_reply_to_the_wrong_post_is_asked_about(school, lesson):
    pencils = await lesson.post(PENCILS, "43")
    await lesson.post()
    sent = await lesson.ann.reply(pencils, RIGHT)
    await lesson.ann.press(school.answer(sent), "#2")
    assert school.answer(sent).text.startswith("✅ Ann Lee, #2")


async def test_the_next_part_needs_no_reply(school, lesson):
    await lesson.teacher.say(
        "/problem A baker made 48 rolls and 15 pies, and sold 29 rolls.\n"
        "a) How many rolls are left?\nb) How many things were made?\nAnswer: a) 19 b) 63"
    )
    await lesson.ann.say("#1 a) 48 - 29 = 19", lesson.group)
    second = await lesson.ann.say("b) 48 + 15 = 63", lesson.group)
    assert school.answer(second).text.startswith("✅ Ann Lee, #1b")

    await lesson.ben.say("#1a 48 - 29 = 19")
    unlettered = await lesson.ben.say("48 + 15 = 63")
    await lesson.ben.press(lesson.ben.last(), "#1b")
    assert school.answer(unlettered).text.startswith("✅ Ben Okafor, #1b")


async def test_a_message_to_the_bot_is_never_left_unanswered(school, lesson):
    welcome = school.last(lesson.group)
    await lesson.post()
    for sent in (
        await lesson.ann.reply(welcome, "how do I hand things in?"),
        await lesson.ann.say(f"@{welcome.author.username} are you there", lesson.group),
    ):
        assert "reply to the problem" in school.answer(sent).text
    assert not school.replies(await lesson.ann.reply(welcome, "cool"))


async def test_what_an_app_may_have_rewritten_is_asked_about(school, lesson):
    post = await lesson.post("Subtract -3 from 5.", "8")
    lesson.ann.app = "desktop"
    sent = await lesson.ann.reply(post, "5--3=8")
    question = school.answer(sent)
    assert await marks(school) == []
    [meant] = [row[0] for row in question.text.splitlines()[1:] if "5--3" in row]
    await lesson.ann.press(question, meant)
    assert school.answer(sent).text.startswith("✅")


async def test_an_albums_caption_may_be_under_any_picture(school, lesson):
    await lesson.post(PENCILS, "43")
    await lesson.post()
    await lesson.ann.send_album([b"1", b"2", b"3"], lesson.group, caption="#2", captioned=1)
    await lesson.ben.send_album([b"4", b"5"], lesson.group)
    await school.advance(5)
    [row] = await school.db.rows("SELECT problem_id, json_array_length(files) FROM submissions")
    assert tuple(row) == (2, 3)
    assert await school.db.value("SELECT count(*) FROM drafts WHERE person_id != 111") == 0


@pytest.mark.parametrize("replies", [True, False])
async def test_a_reason_for_an_appeal_is_taken_and_acknowledged(school, lesson, replies):
    verdict = school.answer(await lesson.ann.reply(await lesson.post(), WRONG))
    await lesson.ann.press(verdict, "I disagree")
    text = "the pies are left too, because 48 + 15 = 63"
    reason = await lesson.ann.say(text, lesson.group, reply_to=verdict if replies else None)
    assert "passed that to your teacher" in school.answer(reason).text
    assert await marks(school) == ["incorrect"]

    await lesson.teacher.say("/review")
    assert text in lesson.teacher.last().text
    await lesson.teacher.press(lesson.teacher.last(), "❌")
    assert "looked at it again" in verdict.text
    assert "the mark stays" in school.last(lesson.group).text


async def test_a_mended_solution_after_an_appeal_is_marked(school, lesson):
    verdict = school.answer(await lesson.ann.reply(await lesson.post(), WRONG))
    objection = await lesson.ann.say("I disagree", lesson.group)
    assert "will take a look" in school.answer(objection).text
    assert school.answer(await lesson.ann.reply(verdict, RIGHT)).text.startswith("✅")


async def test_a_private_question_goes_with_the_problem_that_the_pupil_means(school, lesson):
    await lesson.post(PENCILS, "43")
    await lesson.post()
    assert "#2" in school.answer(await lesson.ann.say("i dont get the baker one")).text
    question = await lesson.ben.say("when is it due")
    await lesson.ben.press(lesson.ben.last(), "#2")
    assert school.answer(question).text.startswith("📨 Ben Okafor, #2")


async def test_an_answer_in_a_word_of_the_problem_is_not_passed_over(school, lesson):
    await lesson.post("A garden is 9 m long and 4 m wide. Find its area.", "36")
    assert school.answer(await lesson.ann.say("area is 36", lesson.group))
