"""A pupil sends a picture, which the real recognisers read."""

import pytest

from bot.chat.features.photos.marked import YIELD_SECONDS
from bot.classroom.grading.evaluators import Evaluators
from bot.classroom.problems import posting
from bot.store.classes import VerdictMode
from evaluator.photos.highlight import Highlight
from tests.support.lesson import RIGHT, STATEMENT, WRONG
from tests.support.pages import colours, needs_photos, needs_tesseract, page, photo, saved
from tests.support.pictured import (
    AS_IT_IS,
    CONFIRM,
    CORRECT,
    attempts,
    change_settings,
    pictures_in,
    review,
    verdict_on,
)

pytestmark = needs_photos


def last_verdict(chat, school):
    return [message for message in school.sent(chat) if not message.file_id][-1]


async def send(lesson, solution, post=None, statement="", **options):
    """Ann's picture in reply to the problem. Returns the bot's message about it."""
    post = post or await lesson.post()
    sent = await lesson.ann.send_photo(photo(solution, statement), reply_to=post, **options)
    return verdict_on(lesson.school, sent)


async def has_rows(school, source, count):
    return await school.db.value(f"SELECT count(*) FROM {source}") >= count


def shown(message):
    return " ".join(message.marked("blockquote")).replace(" ", "")


async def test_a_confirmed_reading_is_graded_and_the_page_comes_back_marked(school, lesson):
    verdict = await send(lesson, RIGHT, statement=STATEMENT)
    assert verdict.text.startswith("⏳")
    assert shown(verdict) == RIGHT.replace(" ", "")
    assert await attempts(school) == 0

    await lesson.ann.press(verdict, CONFIRM)
    assert verdict.text.startswith("✅")
    assert await attempts(school) == 1
    [marked] = pictures_in(school, lesson.group)
    assert colours(school.download(marked).data) == {Highlight.STATEMENT, Highlight.GOOD}
    assert "green, with a tick" in marked.text


async def test_an_unconfirmed_reading_never_yields_a_cross(school, lesson):
    post = await lesson.post()
    verdict = await send(lesson, WRONG, post)
    # Not even once the teacher has marked the same text wrong, and the evaluator has learnt it.
    typed = await lesson.ben.reply(post, WRONG)
    await lesson.teacher.press(school.answer(typed), "❌")
    await school.advance(days=2)
    assert verdict.text.startswith("⏳")
    assert not pictures_in(school, lesson.group)

    card, pictures = await review(lesson)
    assert "has not confirmed" in card.text
    assert pictures == [photo(WRONG, "")]


async def test_a_cross_marks_the_mistake_and_not_what_was_right(school, lesson):
    post = await lesson.post(solution="48 - 29 = 19")
    verdict = await send(lesson, "48 - 29 = 19\n19 + 15 = 34\nAnswer: 34", post)
    await lesson.ann.press(verdict, CONFIRM)
    await lesson.teacher.press(verdict, "❌")
    assert verdict.text.startswith("❌")
    [marked] = pictures_in(school, lesson.group)
    assert colours(school.download(marked).data) == {Highlight.MISTAKE}

    await lesson.teacher.press(verdict, "✅")
    assert marked.deleted


async def test_a_correction_is_graded_in_its_place_and_the_teacher_sees_both(school, lesson):
    verdict = await send(lesson, "48 - 29 = 18, so 18 rolls are left")
    await lesson.ann.press(verdict, CORRECT)
    assert "18 rolls" in verdict.marked("pre")[0]
    await lesson.ann.reply(verdict, "ok thanks")
    assert verdict.text.startswith("⏳")
    await lesson.ann.reply(verdict, "48 - 29 = 17, so 17 rolls are left")
    verdict = last_verdict(lesson.group, school)
    assert verdict.text.startswith("❌")
    assert await school.db.value("SELECT count(*) FROM submissions") == 1

    await lesson.ann.press(verdict, "I disagree")
    card, pictures = await review(lesson)
    assert "typed this text to correct me" in card.text
    assert "17 rolls" in card.text
    assert "18 rolls" in card.text
    assert pictures == [photo("48 - 29 = 18, so 18 rolls are left", "")]


async def test_in_private_the_correction_need_not_be_a_reply(school, lesson):
    await lesson.ann.press(await lesson.post(), "Solve privately")
    verdict = verdict_on(school, await lesson.ann.send_photo(photo(WRONG, "")))
    await lesson.ann.press(verdict, CORRECT)
    await lesson.ann.say("48-29=19")
    assert lesson.ann.last().text.startswith("✅")
    assert not pictures_in(school, lesson.ann.private)  # those words are nowhere on the page


async def test_a_reply_that_is_the_reading_put_right_needs_no_tap(school, lesson):
    verdict = await send(lesson, "48 - 29 = 18, so 19 rolls are left")
    await lesson.ann.reply(verdict, RIGHT)
    assert last_verdict(lesson.group, school).text.startswith("✅")
    assert not pictures_in(school, lesson.group)  # no tick on a line that is wrong on paper


async def test_a_typed_yes_confirms_a_reading_and_a_typed_no_asks_for_the_text(school, lesson):
    await send(lesson, RIGHT)
    await lesson.ann.say("yes", lesson.group)
    assert last_verdict(lesson.group, school).text.startswith("✅")

    await lesson.ann.reply(await send(lesson, WRONG), "no")
    assert "put it right" in last_verdict(lesson.group, school).text


async def test_a_photo_that_fits_another_problem_is_asked_about(school, lesson):
    pencils = await lesson.post("Tom has 5 boxes of 12 pencils. How many is that?", "60")
    await lesson.post()
    reading = await send(lesson, RIGHT, pencils)
    assert "Which problem" in reading.text
    assert "tap the problem" in school.answer(await lesson.ann.reply(reading, "yes")).text
    await lesson.ann.press(reading, "for #2")
    assert reading.text.startswith("✅ Ann Lee, #2")


async def test_a_reading_cannot_be_rewritten_after_the_deadline(school, lesson):
    verdict = await send(lesson, WRONG)
    await lesson.ann.press(verdict, CORRECT)
    async with school.db.transaction() as tx:
        await tx.execute("UPDATE problems SET deadline = ?", (school.clock.now(),))
    late = await lesson.ann.reply(verdict, RIGHT)
    assert "can't be changed now" in school.answer(late).text
    await lesson.ann.press(verdict, CONFIRM)
    assert verdict.text.startswith("❌")


async def test_a_picture_sent_as_it_is_gets_the_teachers_mark_and_teaches_nothing(school, lesson):
    post = await lesson.post()
    verdict = await send(lesson, WRONG, post)
    confirm = verdict.keyboard[-2][0]["callback_data"]
    await lesson.ann.press(verdict, AS_IT_IS)
    assert "I have asked your teacher" in verdict.text
    assert "no longer works" in (await lesson.ann.press_data(verdict, confirm)).toast

    card, _ = await review(lesson)
    await lesson.teacher.press(card, "✅")
    assert verdict.text.startswith("✅")
    assert school.answer(await lesson.ben.reply(post, WRONG)).text.startswith("❌")


async def test_only_its_author_answers_for_a_reading(lesson):
    verdict = await send(lesson, WRONG)
    assert "Only the pupil" in (await lesson.ben.press(verdict, CONFIRM)).toast
    await lesson.ben.reply(verdict, WRONG)
    assert verdict.text.startswith("⏳")


async def test_a_teachers_label_ends_the_question(lesson):
    verdict = await send(lesson, WRONG)
    confirm = verdict.keyboard[-2][0]["callback_data"]
    await lesson.teacher.press(verdict, "✅")
    await lesson.ann.press_data(verdict, confirm)
    assert verdict.text.startswith("✅")


async def test_an_album_is_one_submission(school, lesson):
    pages = [photo("48 - 29 = 19", STATEMENT), photo("Answer: 19 rolls", "")]
    album = await lesson.ann.send_album(pages, reply_to=await lesson.post())
    await school.advance(5)
    [verdict] = [reply for each in album for reply in school.replies(each)]
    assert shown(verdict) == "48-29=19\nAnswer:19rolls"
    assert (await review(lesson))[1] == pages
    await lesson.ann.press(verdict, CONFIRM)
    assert verdict.text.startswith("✅")
    assert await attempts(school) == 1


@pytest.mark.parametrize(
    ("name", "form"), [("scan.pdf", "PDF"), ("page.PNG", "PNG"), ("page.tiff", "TIFF")]
)
async def test_files_are_read_like_photos(school, lesson, name, form):
    data = saved(page(RIGHT), form)
    verdict = school.answer(await lesson.ann.send_file(name, data, reply_to=await lesson.post()))
    assert (await review(lesson))[1] == [data]
    await lesson.ann.press(verdict, CONFIRM)
    assert verdict.text.startswith("✅")
    assert len(pictures_in(school, lesson.group)) == 1


@pytest.mark.parametrize(
    ("caption", "read"), [("#1 Answer: 19", "48-29=19\nAnswer:19"), ("#1 hello!", "48-29=19")]
)
async def test_a_caption_names_the_problem_and_may_add_to_the_work(school, lesson, caption, read):
    await lesson.post()
    sent = await lesson.ann.send_photo(photo("48 - 29 = 19", ""), lesson.group, caption=caption)
    assert shown(school.answer(sent)) == read


async def test_an_edited_caption_leaves_the_teacher_one_card(school, lesson):
    sent = await lesson.ann.send_photo(photo(RIGHT, ""), caption="hi", reply_to=await lesson.post())
    await lesson.ann.edit(sent, "Answer: 19")
    assert await school.db.value("SELECT count(*) FROM queue") == 1
    assert [CONFIRM in str(reply.buttons) for reply in school.replies(sent)] == [False, True]


async def test_a_reading_left_unanswered_leaves_the_queue_once_the_problem_is_solved(
    school, lesson
):
    post = await lesson.post()
    first = await send(lesson, WRONG, post)
    await lesson.ann.reply(post, "48 - 29 = 18")
    assert CONFIRM in str(first.buttons)
    await lesson.ann.reply(post, RIGHT)
    assert "set this picture aside" in first.text
    assert not await school.db.value("SELECT count(*) FROM queue WHERE submission_id = 1")
    await lesson.ann.press(first, AS_IT_IS)
    assert (await review(lesson))[1] == [photo(WRONG, "")]


async def test_in_a_group_the_reading_is_the_first_message(school, lesson):
    await send(lesson, RIGHT)
    assert "I am reading" not in lesson.ben.seen_text()


async def test_a_marked_page_waits_while_the_group_is_owed_verdicts(school, lesson):
    post = await lesson.post()
    verdict = await send(lesson, RIGHT, post)
    school.fail("flood", chat=lesson.group, retry_after=5)
    async with school.at_once(settle=False):
        for pupil in (lesson.ben, lesson.cleo):
            await pupil.reply(post, RIGHT)
    await school.until(lambda: has_rows(school, "outbox", 2))
    async with school.at_once(settle=False):
        await lesson.ann.press(verdict, CONFIRM)
    await school.until(lambda: has_rows(school, "inbox WHERE job_key LIKE 'mark%' AND due_at", 1))
    await school.recover()
    assert verdict.text.startswith("✅")
    assert not pictures_in(school, lesson.group)
    await school.advance(YIELD_SECONDS)
    assert len(pictures_in(school, lesson.group)) == 1


@needs_tesseract
async def test_printed_ukrainian_is_read_and_answered_in_ukrainian(school, lesson):
    await change_settings(school, language="uk")
    statement = "Пекар спік 48 булочок і продав 29 із них. Скільки булочок залишилося?"
    post = await lesson.post(statement)
    verdict = await send(lesson, "48 - 29 = 19\nВідповідь: 19 булочок", post, statement)
    assert shown(verdict) == "48-29=19\nВідповідь:19булочок"
    await lesson.ann.press(verdict, "Так, саме це")
    assert verdict.text.startswith("✅")


async def test_with_private_verdicts_the_group_sees_no_reading_and_no_marks(school, lesson):
    await change_settings(school, verdict_mode=VerdictMode.PRIVATE)
    post = await lesson.post()
    await lesson.ann.say("/start")
    assert (await lesson.ann.send_photo(photo(RIGHT, ""), reply_to=post)).deleted
    await lesson.ann.press(lesson.ann.last(), CONFIRM)
    assert len(pictures_in(school, lesson.ann.private)) == 1
    assert school.last(lesson.group) is post


async def test_a_held_verdict_holds_its_marks_too(school, lesson):
    await change_settings(school, verdict_mode=VerdictMode.HELD)
    verdict = await send(lesson, RIGHT)
    await lesson.ann.press(verdict, CONFIRM)
    assert verdict.text.startswith("⏳")
    assert not pictures_in(school, lesson.group)

    await change_settings(school, verdict_mode=VerdictMode.CHAT)
    assert verdict.text.startswith("✅")
    assert len(pictures_in(school, lesson.group)) == 1


async def test_where_the_bot_only_suggests_the_marks_wait_for_the_teacher(school, lesson):
    await change_settings(school, verdict_mode=VerdictMode.SUGGEST)
    verdict = await send(lesson, RIGHT)
    await lesson.ann.press(verdict, CONFIRM)
    assert not pictures_in(school, lesson.group)
    card, pictures = await review(lesson)
    assert "has confirmed the text" in card.text
    assert pictures == [photo(RIGHT, "")]
    await lesson.teacher.press(card, "✅")
    assert len(pictures_in(school, lesson.group)) == 1


async def test_a_page_under_a_question_gets_a_tick_or_the_teacher(school, lesson):
    post, question = await lesson.post(), "I do not understand, can you help?"
    stuck = await send(lesson, WRONG, post, caption=question)
    await lesson.ann.press(stuck, CONFIRM)
    assert stuck.text.startswith("⏳")
    assert await attempts(school) == 0
    assert question in (await review(lesson))[0].text

    solved = await send(lesson, RIGHT, post, caption="Is this right?")
    await lesson.ann.press(solved, CONFIRM)
    assert solved.text.startswith("✅")


async def test_a_key_changed_while_a_reading_is_graded_decides_it(school, lesson, monkeypatch):
    verdict = await send(lesson, RIGHT, await lesson.post(answer="91"))
    judge = Evaluators.judge

    async def judge_and_rekey(evaluators, problem, *rest, **options):
        judgement = await judge(evaluators, problem, *rest, **options)
        async with school.db.transaction() as tx:
            await posting.change_key(tx, problem.id, answer="19")
        return judgement

    monkeypatch.setattr(Evaluators, "judge", judge_and_rekey)
    await lesson.ann.press(verdict, CONFIRM)
    assert verdict.text.startswith("✅")
    assert "not right yet" not in lesson.ann.seen_text()
