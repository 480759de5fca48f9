"""Changing and withdrawing a posted problem."""

import pytest

from tests.support.lesson import RIGHT, STATEMENT, WRONG
from tests.support.term import card_of


async def stored(school, column):
    return [row[0] for row in await school.db.rows(f"SELECT {column} FROM problems ORDER BY id")]


async def type_new(lesson, field, text, tag="#1"):
    card = await card_of(lesson.teacher, tag)
    for label in ("Edit", field):
        await lesson.teacher.press(card, label)
    await lesson.teacher.say(text)
    return lesson.teacher.last()


@pytest.mark.parametrize(
    "text", ["thanks", "Thank you!", "👍", "дякую", "ок, спасибо", "see you at 5", "yes"]
)
async def test_a_chatty_reply_changes_no_key(school, lesson, text):
    await lesson.post()
    posted = lesson.teacher.last()
    await lesson.teacher.reply(posted, text)
    assert lesson.teacher.last() is not posted
    assert await stored(school, "answer") == ["19"]


async def test_a_reply_to_the_card_changes_the_key(school, lesson):
    await lesson.post(answer="91")
    await lesson.teacher.reply(await card_of(lesson.teacher), "Відповідь: 19")
    assert await stored(school, "answer") == ["19"]


async def test_the_keys_of_parts_are_corrected_together(school, lesson):
    await lesson.post("Find:\na) 20+7\nb) 20-3", "a) 26 b) 16")
    await lesson.teacher.reply(lesson.teacher.last(), "a) 27 b) 17")
    assert await stored(school, "answer") == ["27", "17"]


async def test_an_edit_of_the_message_offers_its_change(school, lesson):
    typed = await lesson.teacher.say(f"/problem {STATEMENT}\nAnswer: 91")
    await lesson.teacher.reply(lesson.teacher.last(), "Hint: leave out the pies")
    before = lesson.teacher.last()
    await lesson.teacher.edit(typed, typed.text)
    assert lesson.teacher.last() is before
    await lesson.teacher.edit(typed, f"/problem {STATEMENT}\nAnswer: 19")
    assert await stored(school, "answer") == ["91"]
    await lesson.teacher.press(lesson.teacher.last(), "Apply")
    assert await stored(school, "answer || hints") == ['19["leave out the pies"]']
    await lesson.teacher.edit(typed, f"/problem {STATEMENT}\nAnswer: 91\nDeadline: Friday")
    await lesson.teacher.press(lesson.teacher.last(), "Apply")
    assert await stored(school, "answer") == ["91"]
    assert "Due 6 Mar" in school.last(lesson.group).text


async def test_an_edit_of_a_message_from_before_the_upgrade_is_offered_too(school, lesson):
    typed = await lesson.teacher.say(f"/problem {STATEMENT}\nAnswer: 91")
    async with school.db.transaction() as tx:
        await tx.execute("DELETE FROM problem_messages")
    await lesson.teacher.edit(typed, f"/problem {STATEMENT}\nAnswer: 19")
    await lesson.teacher.press(lesson.teacher.last(), "Apply")
    assert await stored(school, "answer") == ["19"]


async def test_an_answer_edited_into_the_group_is_removed_and_offered(school, lesson):
    typed = await lesson.teacher.say(f"/problem {STATEMENT}", lesson.group)
    await lesson.teacher.edit(typed, f"/problem {STATEMENT}\nAnswer: 19")
    assert typed.deleted
    await lesson.teacher.press(lesson.teacher.last(), "Apply")
    assert await stored(school, "answer") == ["19"]
    assert "19" not in lesson.ann.seen_text()


async def test_an_edit_that_changes_the_parts_is_a_new_draft(school, lesson):
    typed = await lesson.teacher.say("/problem Find 2+3\nAnswer: 5\nDue: Friday")
    await lesson.teacher.edit(
        typed, "/problem Find:\na) 2+3\nb) 4*5\nAnswer: a) 5 b) 20\nDue: Friday"
    )
    assert "only post it as new" in lesson.teacher.last().text
    assert "Due 6 Mar" in lesson.teacher.last().text
    assert await stored(school, "answer") == ["5"]


async def test_a_new_key_offers_to_drop_the_old_solution(school, lesson):
    post = await lesson.post(answer="34", solution="48 + 15 - 29 = 34")
    preview = await type_new(lesson, "Answer", "19")
    assert "old solution ends in a different value" in preview.text
    await lesson.teacher.press(preview, "drop the old solution")
    assert await stored(school, "reference") == [None]
    assert school.answer(await lesson.ann.reply(post, RIGHT)).text.startswith("✅")


async def test_a_deadline_in_a_new_statement_is_set(school, lesson):
    post = await lesson.post()
    await type_new(lesson, "Statement", f"{STATEMENT}\nDeadline: Friday 18:00")
    assert "Deadline:" not in post.text
    assert "Due 6 Mar, 18:00" in post.text


async def test_a_possible_answer_in_a_new_statement_is_asked_about(school, lesson):
    post = await lesson.post()
    draft = await type_new(lesson, "Statement", STATEMENT.replace("29", "11") + " 37")
    for label in ("The answer", "Apply"):
        await lesson.teacher.press(draft, label)
    assert "sold 11" in post.text
    assert "37" not in lesson.ann.seen_text()
    assert await stored(school, "answer") == ["37"]


async def test_a_new_key_names_the_marks_that_it_contradicts(school, lesson):
    post = await lesson.post(answer="34")
    await lesson.teacher.press(school.answer(await lesson.ann.reply(post, WRONG)), "✅")
    preview = await type_new(lesson, "Answer", "19")
    assert "speaks against them:\n✅ Ann Lee" in preview.text
    await lesson.teacher.press(preview, "Apply")
    await lesson.teacher.press(lesson.teacher.last(), "Ann Lee")
    assert WRONG in lesson.teacher.last().text


async def test_the_counts_on_a_card_follow_a_new_key_and_new_work(school, lesson):
    post = await lesson.post(answer="34")
    await lesson.ann.reply(post, RIGHT)
    card = await type_new(lesson, "Answer", "19")
    await lesson.teacher.press(card, "Apply")
    assert "Changed" in card.text
    assert "Tried by 1, solved by 1" in card.text
    await lesson.ben.reply(post, WRONG)
    assert "Tried by 2, solved by 1" in card.text
    await lesson.teacher.press(card, "All problems")
    await lesson.cleo.reply(post, RIGHT)
    assert "Tried by" not in card.text


async def test_hints_and_wrong_answers_are_hidden_and_can_be_changed(school, lesson):
    post = await lesson.post(answer="19\nHint: Skip the pies\nWrong: 34 - You added the pies")
    assert "Skip" not in lesson.ann.seen_text()
    assert "added" not in lesson.ann.seen_text()
    assert "💡 Hint" in post.buttons
    card = await type_new(lesson, "Hints", "1. Read it again\n2. Subtract")
    assert "Hints: Read it again · Subtract" in card.text
    card = await type_new(lesson, "Likely mistakes", "77 — You added")
    assert "77 — You added" in card.text
    await lesson.teacher.press_data(card, "key-remove:1:hints")
    assert "💡 Hint" not in post.buttons


async def test_a_problem_is_withdrawn_after_answers(school, lesson):
    post = await lesson.post(answer=None)
    await lesson.ann.reply(post, RIGHT)
    card = await card_of(lesson.teacher)
    for label in ("Edit", "Delete", "Withdraw"):
        await lesson.teacher.press(card, label)
    assert post.text == "🚫 Problem #1 is withdrawn."
    assert "withdrawn" in school.answer(await lesson.ben.reply(post, RIGHT)).text
    assert await school.db.value("SELECT count(*) FROM submissions") == 1
    assert not await school.db.value("SELECT count(*) FROM queue")
    assert "#2" in (await lesson.post()).text


async def test_news_of_a_channels_post_stays_in_its_thread(school, lesson):
    channel = await school.channel(lesson.group)
    await lesson.teacher.say("/class", lesson.group)
    await lesson.teacher.say(f"/problem {STATEMENT}\nAnswer: 19")
    post = school.last(channel)
    await type_new(lesson, "Statement", STATEMENT.replace("baker", "cook"))
    assert "has changed" in school.answer(post.discussion).text
    assert school.last(channel) is post


async def test_a_key_that_the_bot_disagrees_with_is_pointed_out(school, lesson):
    await lesson.post("Solve 2x + 3 = 7", "2")
    assert "myself" not in lesson.teacher.last().text
    await lesson.post("Solve 2x + 3 = 9", "5")
    posted = lesson.teacher.last()
    assert "which is not your answer" in posted.text
    await lesson.teacher.press(posted, "Use")
    assert (await stored(school, "answer"))[1].endswith("3")
    assert "myself" not in posted.text


async def test_keys_are_offered_for_a_homeworks_formal_problems(school, lesson):
    await lesson.teacher.say("/homework Equations\n1. Solve 2x = 8\n2. Solve 3x = 15")
    await lesson.teacher.press(lesson.teacher.last(), "Post in")
    offer = lesson.teacher.last()
    for tag in ("#1", "#2"):
        await lesson.teacher.press(offer, tag)
    assert [key[-1] for key in await stored(school, "answer")] == ["4", "5"]
