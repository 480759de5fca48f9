"""What each chat shows follows from the stored state."""

from bot.classroom.solutions import showing
from bot.store import problems
from bot.store.classes import VerdictMode
from tests.support.lesson import RIGHT, WRONG, open_class
from tests.support.pictured import attempts, change_settings

PENCILS = "Tom has 5 boxes of 12 pencils. He gives away 17 pencils. How many pencils are left?"


async def test_from_its_first_private_message_a_solution_is_private(school, lesson):
    post = await lesson.post(PENCILS, "43")
    go_on = school.answer(await lesson.ann.reply(post, "5 * 12 = 60"))
    before = len(lesson.ben.seen())
    finished = await lesson.ann.say("60 - 17 = 43")
    assert school.answer(finished).text.startswith("✅")
    assert len(lesson.ben.seen()) == before
    assert "Go on" in go_on.text
    assert await attempts(school) == 1


async def test_private_work_stays_private_when_a_line_of_it_is_sent_in_the_group(school, lesson):
    post = await lesson.post(PENCILS, "43")
    await lesson.ann.say("#1 5 * 12 = 60")
    line = await lesson.ann.reply(post, "60 - 17 = 44")
    await lesson.ann.edit(line, "60 - 17 = 43")
    assert lesson.ann.last().text.startswith("✅")
    assert school.last(lesson.group) is post


async def test_work_that_waits_is_held_when_the_class_starts_holding(school, lesson):
    await change_settings(school, verdict_mode=VerdictMode.SUGGEST)
    verdict = school.answer(await lesson.ann.reply(await lesson.post(), RIGHT))
    await change_settings(school, verdict_mode=VerdictMode.HELD)
    await lesson.teacher.press(verdict, "✅")
    assert "received" in verdict.text
    assert "Well done" not in lesson.ann.seen_text()
    await change_settings(school, verdict_mode=VerdictMode.CHAT)
    assert verdict.text.startswith("✅")


async def test_verdicts_follow_the_class_into_private_and_stay_there(school, lesson):
    await lesson.ann.say("/start")
    public = school.answer(await lesson.ann.reply(await lesson.post(), RIGHT))
    await change_settings(school, verdict_mode=VerdictMode.PRIVATE)
    private = lesson.ann.last()
    assert (public.text[0], private.text[0]) == ("🔒", "✅")

    await lesson.teacher.press_data(public, "label:1:1:incorrect")
    assert (public.text[0], private.text[0]) == ("🔒", "❌")
    await change_settings(school, verdict_mode=VerdictMode.CHAT)
    await lesson.teacher.press_data(public, "undo:1:1")
    assert (public.text[0], private.text[0]) == ("🔒", "✅")
    assert not any("not right" in message.text for message in lesson.ann.received())


async def test_a_redraw_edits_only_what_has_changed(school, lesson):
    post = await lesson.post()
    verdict = school.answer(await lesson.ann.reply(post, RIGHT))
    edits = len(school.calls("editMessageText"))
    async with school.db.transaction() as tx:
        await showing.redraw(tx, 1)
    await school.settle()
    assert len(school.calls("editMessageText")) == edits

    async with school.db.transaction() as tx:
        await problems.update(tx, 1, state=problems.ProblemState.WITHDRAWN)
        await showing.redraw(tx, 1)
    await school.settle()
    assert "does not count" in verdict.text
    assert not verdict.buttons
    assert "withdrawn" in school.answer(await lesson.ben.reply(post, WRONG)).text


async def test_a_notice_stays_in_a_channels_comment_thread(school):
    lesson = await open_class(school)
    channel = await school.channel(lesson.group)
    await school.owner.say("/class", lesson.group)
    await change_settings(school, verdict_mode=VerdictMode.PRIVATE)
    await lesson.teacher.say(f"/problem {PENCILS}\nAnswer: 43")
    thread = school.last(channel).discussion
    solution = await lesson.ann.reply(thread, "5 * 12 - 17 = 43")
    assert solution.deleted
    assert "can't write to you" in school.answer(thread).text
