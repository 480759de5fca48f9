"""Undoing, reopening and erasing, and what must hold afterwards."""

import pytest

from bot.sandbox.model import SandboxMember
from tests.support.lesson import RIGHT, STATEMENT, WRONG, open_class
from tests.support.term import card_of


async def reuse(school, teacher, source, target):
    card = await card_of(teacher, title=source.group.title)
    await teacher.press(card, "To another class")
    await teacher.press(card, target.group.title)
    return school.last(target.group)


async def test_an_undo_does_not_bring_back_the_old_keys_verdict(school, lesson):
    verdict = school.answer(await lesson.ann.reply(await lesson.post(), RIGHT))
    await lesson.teacher.press(verdict, "✅")
    await lesson.teacher.press_data(lesson.teacher.last(), "key:1:statement")
    await lesson.teacher.say(STATEMENT.replace("29", "30") + "\nAnswer: 18")
    await lesson.teacher.press(lesson.teacher.last(), "Apply")
    assert verdict.text.startswith("✅")
    await lesson.teacher.press(verdict, "Undo")
    assert verdict.text.startswith("❌")


async def test_an_undo_keeps_an_appeal_made_since(school, lesson):
    verdict = school.answer(await lesson.ann.reply(await lesson.post(), WRONG))
    await lesson.teacher.press(verdict, "❌")
    await lesson.ann.press(verdict, "disagree")
    await lesson.teacher.press(verdict, "Undo")
    await lesson.teacher.say("/review")
    assert "Ann Lee asks you to look again" in lesson.teacher.last().text


@pytest.mark.parametrize("taps", [["Reopen"], ["More time", "Ann", ":"]])
async def test_a_published_solution_is_hidden_when_anyone_may_solve_again(school, lesson, taps):
    await lesson.post(solution=RIGHT)
    await lesson.ann.say("hello", lesson.group)
    card = await card_of(lesson.teacher)
    await lesson.teacher.press(card, "Close")
    await lesson.teacher.press(card, "Publish")
    preview = lesson.teacher.last()
    await lesson.teacher.press(preview, preview.buttons[0])
    published = school.last(lesson.group)
    assert "= 19" in published.text
    await school.advance(days=3)
    for tap in taps:
        await lesson.teacher.press(card, tap)
    assert published.text == "📘 The solution to #1 is hidden while the problem is open."
    assert "pupils may have read it" in card.text


async def test_a_label_refits_each_copy_once(school, lesson):
    post, source = await lesson.post(), lesson
    for title in ("6-A", "7-C", "8-D"):
        target = await open_class(school, title)
        await reuse(school, lesson.teacher, source, target)
        source = target
    verdict = school.answer(await lesson.ann.reply(post, RIGHT))
    before = await school.db.value("SELECT sum(revision) FROM problems")
    await lesson.teacher.press(verdict, "✅")
    assert await school.db.value("SELECT sum(revision) FROM problems") == before + 4


async def test_labels_stop_passing_once_the_shared_teacher_has_gone(school, lesson):
    proof = "Each has one left over, and those two make a pair"
    post = await lesson.post("Why is the sum of two odd numbers even?", answer=None)
    await lesson.teacher.press(school.answer(await lesson.ann.reply(post, proof)), "✅")
    other = await open_class(school, "6-A", teacher=school.person("Tess"))
    copy = await reuse(school, lesson.teacher, lesson, other)
    assert school.answer(await other.ann.reply(copy, proof)).text.startswith("✅")
    await lesson.teacher.leave(other.group)
    assert school.answer(await other.ben.reply(copy, proof)).text.startswith("⏳")


async def test_a_new_answer_does_not_reach_a_teacher_demoted_unannounced(school):
    tess = school.person("Tess")
    lesson = await open_class(school, teacher=tess)
    await lesson.post()
    lesson.group.members[tess.id] = SandboxMember(tess.user)
    await school.owner.press_data(await card_of(school.owner), "key:1")
    await school.owner.say("777")
    assert "777" in school.owner.last().text
    assert "777" not in tess.seen_text()


async def test_erasure_gives_no_attempts_back_and_forgets_them_in_an_hour(school, lesson):
    post = await lesson.post()
    for guess in range(30, 35):
        await lesson.ann.reply(post, f"48 - 29 = {guess}")
    await lesson.ann.say("/mydata")
    await lesson.ann.press(lesson.ann.last(), "Erase")
    await lesson.ann.press(lesson.ann.last(), "🗑")
    assert not await school.db.value("SELECT count(*) FROM submissions")
    assert "again in 60 min" in school.answer(await lesson.ann.reply(post, RIGHT)).text

    await school.advance(hours=1)
    assert not await school.db.value("SELECT count(*) FROM erased_attempts")
    assert school.answer(await lesson.ann.reply(post, RIGHT)).text.startswith("✅")


async def test_a_draft_left_for_a_day_is_dropped(school, lesson):
    await lesson.teacher.say("What is 15% of 80?\nAnswer: 12")
    assert await school.db.value("SELECT count(*) FROM drafts") == 1
    await school.advance(days=1, seconds=1)
    await school.restart()
    assert not await school.db.value("SELECT count(*) FROM drafts")
