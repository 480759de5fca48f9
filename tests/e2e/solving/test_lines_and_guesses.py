"""Working may come line by line, but each guess costs an attempt and learns nothing for free."""

import re

import pytest

from bot.store.classes import VerdictMode
from tests.support.pictured import attempts, change_settings

PENCILS = "Tom has 5 boxes of 12 pencils. He gives away 17 pencils. How many pencils are left?"


async def answers(school, pupil, post, *lines):
    """The answer to each line. Only the first replies to the problem."""
    texts = []
    for number, line in enumerate(lines):
        sent = await pupil.say(line, post.chat, reply_to=None if number else post)
        texts.append(school.answer(sent).text)
    return texts


def without_names(sights):
    return [re.sub(r"Ann Lee|Ben Okafor", "", text) for text in sights]


async def test_an_equation_solved_line_by_line(school, lesson):
    post = await lesson.post("Solve 3(x - 2) = x + 8.", "7")
    said = await answers(school, lesson.ann, post, "3x - 6 = x + 8", "2x = 14", "x = 7")
    assert ["Go on" in text for text in said] == [True, True, False]
    assert said[2].startswith("✅")
    assert "already" in school.answer(await lesson.ann.say("Answer: 7", lesson.group)).text
    assert await attempts(school) == 1


async def test_one_complete_line_is_no_bare_answer(school, lesson):
    post = await lesson.post("Find the derivative of f(x) = 3x^2 + 2x.", "6x + 2")
    assert school.answer(await lesson.ann.reply(post, "f'(x) = 6x + 2")).text.startswith("✅")


async def test_a_false_line_can_be_mended_by_itself(school, lesson):
    post = await lesson.post(PENCILS, "43")
    said = await answers(school, lesson.ann, post, "5 * 12 = 60", "60 - 17 = 53", "60 - 17 = 43")
    assert [text[0] for text in said] == ["⏳", "❌", "✅"]
    assert await attempts(school) == 2


@pytest.mark.parametrize("typed", [False, True])
async def test_work_is_concluded_when_the_pupil_says_so_and_stays_so(school, lesson, typed):
    post = await lesson.post("Solve x^2 - 5x + 6 = 0.", "2; 3")
    verdict = school.answer(await lesson.ann.reply(post, "(x-2)(x-3) = 0\nx = 2"))
    await change_settings(school, target_agreement=0.95)
    assert "Go on" in verdict.text
    if typed:
        verdict = school.answer(await lesson.ann.say("that's my answer", lesson.group))
    else:
        await lesson.ben.press(verdict, "That is my answer")
        assert "Go on" in verdict.text
        await lesson.ann.press(verdict, "That is my answer")
    assert verdict.text.startswith("❌")
    assert "another root" in verdict.text
    await change_settings(school, target_agreement=0.9)
    assert verdict.text.startswith("❌")


async def test_a_label_on_abandoned_work_crosses_nobodys_beginning(school, lesson):
    post = await lesson.post(PENCILS, "43")
    await lesson.teacher.press(school.answer(await lesson.ann.reply(post, "5 * 12 = 60")), "❌")
    assert school.answer(await lesson.ben.reply(post, "5 * 12 = 60")).text.startswith("⏳")


@pytest.mark.parametrize("form", ["60, answer {}", "{}", "{1} - 7 = {0}", "x = {}"])
async def test_follow_ups_are_no_free_guesses(school, lesson, form):
    await lesson.ann.press(await lesson.post(PENCILS, "43"), "Solve privately")
    await lesson.ann.say("5 * 12 = 60")
    for guess in range(30, 42):
        await lesson.ann.say(form.format(guess, guess + 7))
    assert "attempts" in school.answer(await lesson.ann.say(form.format(43, 50))).text


@pytest.mark.parametrize(
    "form", ["{} or 44 or 45", "{}", "1+1=2, 2+2=4, answer {}", "5 * 12 = 60, so {} or 44"]
)
async def test_a_guess_gets_the_same_answer_right_or_wrong(school, lesson, form):
    post = await lesson.post(PENCILS, "43")
    await lesson.teacher.press(school.answer(await lesson.cleo.reply(post, form.format(43))), "✅")
    right = school.answer(await lesson.ann.reply(post, form.format(43)))
    wrong = school.answer(await lesson.ben.reply(post, form.format(41)))
    assert right.text.startswith("⏳")
    assert without_names([right.text]) == without_names([wrong.text])
    assert right.buttons == wrong.buttons


async def test_while_verdicts_wait_nothing_tells_right_from_wrong(school, lesson):
    await change_settings(school, verdict_mode=VerdictMode.HELD, attempts_per_hour=3)
    post = await lesson.post(PENCILS, "43")
    views = []
    for pupil, (a, b) in ((lesson.ann, (60, 43)), (lesson.ben, (70, 55))):
        await pupil.press(post, "Solve privately")
        lines = [f"5 * 12 = {a}", f"{a} - 17 = {b}", "done", "I disagree", f"Answer: {b}"]
        for line in (*lines, f"5 * 12 - 17 = {b}", "thanks", f"{b}", f"5 * 12 - 17 = {b}"):
            await pupil.say(line)
        own = [sight for sight in pupil.seen() if sight.chat is pupil.private]
        views.append(without_names(f"{sight.text} {sight.buttons}" for sight in own))
    assert views[0] == views[1]
    assert not any("✅" in text or "Go on" in text for text in views[0])
