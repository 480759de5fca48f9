"""What a teacher types that is neither a command nor a comment."""

from bot.store.solutions import queue
from tests.support.lesson import RIGHT, STATEMENT, Lesson
from tests.support.term import choose, press_twice

TYPED = "What is 15% of 80?\nAnswer: 12"


async def test_working_shown_to_the_class_is_neither_marked_nor_removed(school, lesson):
    await choose(lesson.teacher, "Verdicts", "in private")
    post = await lesson.post()
    assert not (await lesson.teacher.reply(post, RIGHT)).deleted  # no pupil is known yet
    await lesson.ann.say("hello", lesson.group)
    shown = await lesson.teacher.reply(post, RIGHT)
    assert not shown.deleted
    assert school.last(lesson.group) is post
    assert "a pupil would get ✅" in lesson.teacher.last().text
    assert await school.db.value("SELECT count(*) FROM submissions") == 1


async def test_a_teacher_alone_is_answered_like_a_pupil_but_may_give_a_hint(school):
    group = await school.group()
    await school.owner.say("/class", group)
    post = await Lesson(school, group, *[school.owner] * 4).post()
    hint = await school.owner.reply(post, "Remember that the answer is less than 48")
    assert not school.replies(hint)
    assert school.answer(await school.owner.reply(post, RIGHT)).text.startswith("✅")


async def test_a_problem_without_the_command_is_posted_once_and_only_on_a_tap(school, lesson):
    first = await lesson.post()
    await lesson.teacher.say(f"#1 {RIGHT}")
    await lesson.teacher.say(TYPED)
    assert school.last(lesson.group) is first
    await press_twice(school, lesson.teacher, lesson.teacher.last(), "Post in")
    [post] = [message for message in school.sent(lesson.group) if "15%" in message.text]
    assert "12" not in post.text
    assert "the number 12" in lesson.teacher.last().text


async def test_a_pupils_answer_line_is_no_new_problem(school, lesson):
    await lesson.post()
    solution = await lesson.ann.say("48 - 29 = 19\nAnswer: 19")
    assert school.answer(solution).text.startswith("✅")
    await lesson.ben.say(f"{STATEMENT}\nAnswer: 19")
    assert "Post in" not in lesson.ben.seen_text()


async def test_words_under_a_card_are_not_taken_for_the_teachers_own_try(lesson):
    await lesson.post()
    await lesson.teacher.say(f"#1 {RIGHT}")
    await lesson.teacher.say("/review")
    await lesson.teacher.say("Nice one")
    assert "reply to their card" in lesson.teacher.last().text


async def test_only_the_latest_cards_are_kept(school, lesson, monkeypatch):
    monkeypatch.setattr(queue, "CARDS_KEPT", 2)
    await lesson.ann.reply(await lesson.post(answer=None), RIGHT)
    for _ in range(3):
        await lesson.teacher.say("/review")
    oldest, _, newest = lesson.teacher.received()[-3:]
    assert "no longer" in (await lesson.teacher.press(oldest, "✅")).toast
    assert await school.db.value("SELECT count(*) FROM shown WHERE key LIKE 'card:%'") == 2
    await lesson.teacher.press(newest, "✅")
    assert school.last(lesson.group).text.startswith("✅")
