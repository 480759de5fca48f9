"""Changing what a problem says, once pupils have verdicts on it."""

from tests.support.actors import find_button
from tests.support.lesson import RIGHT, STATEMENT, WRONG
from tests.support.term import assert_refused_to, card_of, press_twice


async def type_new(lesson, field, text):
    card = await card_of(lesson.teacher)
    for label in ("Edit", field):
        await lesson.teacher.press(card, label)
    await lesson.teacher.say(text)
    return lesson.teacher.last()


async def test_a_new_answer_is_previewed_and_then_applied(school, lesson):
    post = await lesson.post(answer="34")
    anns = school.answer(await lesson.ann.reply(post, WRONG))
    bens = school.answer(await lesson.ben.reply(post, RIGHT))
    assert anns.text.startswith("✅")
    preview = await type_new(lesson, "Answer", "19")
    assert "✅ → ❌ Ann Lee" in preview.text
    assert "→ ✅ Ben Okafor" in preview.text
    assert "taken back: 1" in preview.text
    await assert_refused_to(lesson.ann, preview)
    assert anns.text.startswith("✅")
    assert await school.db.value("SELECT answer FROM problems") == "34"

    first, second = await press_twice(school, lesson.teacher, preview, "Apply")
    assert (first.toast, second.toast) == ("", "This button no longer works.")
    assert (anns.text[0], bens.text[0]) == ("❌", "✅")
    assert sum("Ann Lee, I am sorry" in m.text for m in school.sent(lesson.group)) == 1


async def test_a_teachers_label_stands(school, lesson):
    verdict = school.answer(await lesson.ann.reply(await lesson.post(), RIGHT))
    await lesson.teacher.press(verdict, "✅")
    preview = await type_new(lesson, "Answer", "34")
    assert "No verdict would change" in preview.text
    assert "teachers stand (1)" in preview.text
    await lesson.teacher.press(preview, "Apply")
    assert verdict.text.startswith("✅")


async def test_a_cancelled_change_cannot_be_applied(school, lesson):
    verdict = school.answer(await lesson.ann.reply(await lesson.post(), RIGHT))
    preview = await type_new(lesson, "Answer", "34")
    apply = find_button(preview, "Apply")["callback_data"]
    await lesson.teacher.press(preview, "Cancel")
    assert "no longer works" in (await lesson.teacher.press_data(preview, apply)).toast
    assert verdict.text.startswith("✅")


async def test_a_tick_given_since_the_preview_is_shown_before_it_goes(school, lesson):
    post = await lesson.post(answer="34")
    await lesson.ann.reply(post, WRONG)
    preview = await type_new(lesson, "Answer", "19")
    bens = school.answer(await lesson.ben.reply(post, WRONG))
    assert "look again" in (await lesson.teacher.press(preview, "Apply")).toast
    assert "Ben Okafor" in preview.text
    assert bens.text.startswith("✅")
    await lesson.teacher.press(preview, "Apply")
    assert bens.text.startswith("❌")


async def test_a_reference_settles_what_was_waiting(school, lesson):
    verdict = school.answer(await lesson.ann.reply(await lesson.post(answer=None), RIGHT))
    preview = await type_new(lesson, "Solution", "48 - 29 = 19 rolls")
    assert "⏳ → ✅ Ann Lee" in preview.text
    await lesson.teacher.press(preview, "Apply")
    assert verdict.text.startswith("✅")


async def test_a_new_statement_is_announced_without_its_answer(school, lesson):
    post = await lesson.post()
    await type_new(lesson, "Statement", STATEMENT.replace("29", "11") + "\nAnswer: 37")
    notice = school.answer(post)
    assert "sold 11" in post.text
    assert "has changed" in notice.text
    assert "37" not in lesson.ann.seen_text()
    assert school.answer(await lesson.ann.reply(notice, "48 - 11 = 37 rolls")).text[0] == "✅"


async def test_a_statement_cannot_be_removed(school, lesson):
    await lesson.post()
    for data in ("key-remove:1:statement", "key-remove:1:class_id", "key:7", "key-apply:x"):
        assert (await lesson.teacher.press_data(lesson.teacher.last(), data)).alert
    assert await school.db.value("SELECT statement FROM problems") == STATEMENT


async def test_a_problem_can_be_deleted_only_while_nobody_has_answered(school, lesson):
    post = await lesson.post()
    card = await card_of(lesson.teacher)
    for label in ("Edit", "Delete"):
        await lesson.teacher.press(card, label)
    await assert_refused_to(lesson.ann, card)
    _, second = await press_twice(school, lesson.teacher, card, "Delete")
    assert post.deleted
    assert "no longer works" in second.toast

    post = await lesson.post()
    card = await card_of(lesson.teacher)
    for label in ("Edit", "Delete"):
        await lesson.teacher.press(card, label)
    await lesson.ann.reply(post, RIGHT)
    await lesson.teacher.press(card, "Delete")
    assert "Pupils have answered" in card.text
    assert not post.deleted


async def test_the_first_reading_of_the_answer_is_kept_up_to_date(lesson):
    await lesson.post(answer="91")
    reading = lesson.teacher.last()
    await lesson.teacher.reply(reading, "19")
    assert "the number 19" in reading.text
