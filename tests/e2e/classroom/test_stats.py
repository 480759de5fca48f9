"""/stats: taps saved, and agreement on spot checks."""

from bot.classroom.grading import marking
from tests.support.actors import find_button
from tests.support.lesson import RIGHT, WRONG, open_class


async def stats(teacher):
    await teacher.say("/stats")
    return teacher.last()


async def test_a_tap_is_saved_for_each_solution_marked_without_one(school, lesson):
    assert "No solutions" in (await stats(lesson.teacher)).text
    known, unknown = await lesson.post(), await lesson.post(answer=None)
    for pupil, text in ((lesson.ann, RIGHT), (lesson.ben, WRONG), (lesson.cleo, "19")):
        await pupil.reply(known, text)
    await lesson.cleo.reply(known, "Can we use a calculator?")
    await lesson.ann.reply(unknown, RIGHT)
    await lesson.ben.reply(unknown, RIGHT.replace("rolls", "buns"))
    await lesson.teacher.press(await stats(lesson.teacher), "Review (4)")
    card = lesson.teacher.last()
    await lesson.teacher.press(card, "All 2 ✅")

    text = (await stats(lesson.teacher)).text
    assert "Solutions: 5, of which marked: 4." in text
    assert "taps: 1. Taps saved: 3." in text
    assert text.endswith("#1: 2 of 3\n#2: 0 of 2")
    assert "No spot checks" in text

    await lesson.teacher.press(card, "Undo")
    assert "taps: 0. Taps saved: 2." in (await stats(lesson.teacher)).text
    await lesson.teacher.press(card, "Not a solution")
    text = (await stats(lesson.teacher)).text
    assert "taps: 1. Taps saved: 1." in text
    assert "Solutions: 4," in text


async def test_spot_checks_are_counted_apart_from_verdicts_picked_out(school, lesson, monkeypatch):
    post = await lesson.post()
    appealed = school.answer(await lesson.cleo.reply(post, "48 + 29 = 77 rolls"))
    await lesson.cleo.press(appealed, "I disagree")
    monkeypatch.setattr(marking, "SPOT_CHECK_SHARE", 1)
    await lesson.ann.reply(post, RIGHT)
    await lesson.ben.reply(post, WRONG)
    await lesson.teacher.say("/review")
    card = lesson.teacher.last()
    for sign in "❌✅✅":
        await lesson.teacher.press(card, sign)

    text = (await stats(lesson.teacher)).text
    assert "agreed with 1 of 2 (50%). The target is 97%. That is still too few" in text
    assert "appeals included: you agreed with 1 of 1." in text
    assert "so I ask more" in text


async def test_stats_are_for_that_classs_teachers(school, lesson):
    await lesson.ann.reply(await lesson.post(), RIGHT)
    await open_class(school, "6-A")
    question = await stats(lesson.teacher)
    data = find_button(question, "5-B")["callback_data"]
    assert "for teachers" in (await stats(lesson.ann)).text
    assert "no longer works" in (await lesson.ann.press_data(lesson.ann.last(), data)).toast

    await lesson.teacher.press_data(question, data)
    assert "Taps saved: 1." in question.text
    assert "no longer works" in (await lesson.teacher.press_data(question, data)).toast
