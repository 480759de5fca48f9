"""What each class setting does."""

import evaluator
from bot.classroom import deadlines
from bot.classroom.problems import settings
from bot.sandbox.world import BOT
from bot.store import classes, problems
from bot.store.classes import VerdictMode
from tests.support.lesson import RIGHT, WRONG, open_class


async def change(school, **values):
    async with school.db.transaction() as tx:
        await settings.change(tx, await classes.get(tx, 1), **values)
    await school.settle()


async def options_of(school, problem_id):
    body = await school.db.value("SELECT body FROM evaluators WHERE problem_id = ?", (problem_id,))
    return evaluator.Evaluator.from_json(body).options


async def test_class_offers_private_verdicts_in_one_tap(school, lesson):
    welcome = school.last(lesson.group)
    assert "tells the whole class" in welcome.text
    assert "Only this class's teachers" in (await lesson.ann.press(welcome, "🔒")).toast
    await lesson.teacher.press(welcome, "🔒")
    assert "Verdicts are private" in welcome.text

    post = await lesson.post()
    await lesson.ann.say("/start")
    solution = await lesson.ann.reply(post, RIGHT)
    assert solution.deleted
    assert school.last(lesson.group) is post
    assert lesson.ann.last().text.startswith("✅")
    assert RIGHT in lesson.ann.last().text


async def test_a_private_verdict_waits_until_the_pupil_opens_the_chat(school, lesson):
    await change(school, verdict_mode=VerdictMode.PRIVATE)
    await lesson.ann.reply(await lesson.post(), RIGHT)
    invitation = school.last(lesson.group)
    assert "can't write to you" in invitation.text
    await lesson.ann.press(invitation, "Open")
    await lesson.ann.say("/start")
    assert sum(message.text.startswith("✅") for message in lesson.ann.received()) == 1


async def test_teachers_hear_once_that_solutions_cannot_be_removed(school, lesson):
    school.expect_refusal("can't be deleted")
    await school.owner.promote(lesson.group, BOT, can_delete=False)
    await change(school, verdict_mode=VerdictMode.PRIVATE)
    post = await lesson.post()
    await lesson.ann.reply(post, RIGHT)
    await lesson.ben.reply(post, WRONG)
    assert sum("may delete messages" in m.text for m in lesson.teacher.received()) == 1


async def test_held_verdicts_come_out_at_each_pupils_deadline(school, lesson):
    await change(school, verdict_mode=VerdictMode.HELD)
    post = await lesson.post()
    await lesson.ben.say("hello", lesson.group)
    async with school.db.transaction() as tx:
        await problems.update(tx, 1, deadline=school.clock.now() + 3600)
        await problems.extend(tx, 1, lesson.ben.id, school.clock.now() + 7200)
    right = school.answer(await lesson.ann.reply(post, RIGHT))
    wrong = school.answer(await lesson.ben.reply(post, WRONG))
    assert right.text.replace("Ann Lee", "") == wrong.text.replace("Ben Okafor", "")
    assert right.buttons == wrong.buttons
    await lesson.teacher.press(right, "✅")
    await lesson.ann.say("/progress")
    assert "0 of 1" in lesson.ann.last().text
    assert right.text.startswith("⏳")

    await school.advance(hours=1)
    assert (right.text[0], wrong.text[0]) == ("✅", "⏳")
    await school.advance(hours=1)
    assert wrong.text.startswith("❌")


async def test_held_verdicts_come_out_on_closing_or_with_another_mode(school, lesson):
    await change(school, verdict_mode=VerdictMode.HELD)
    first = school.answer(await lesson.ann.reply(await lesson.post(), RIGHT))
    second = school.answer(await lesson.ben.reply(await lesson.post(), RIGHT))
    async with school.db.transaction() as tx:
        await problems.update(
            tx, 1, state=problems.ProblemState.CLOSED, closed_at=school.clock.now()
        )
        await deadlines.watch(tx, 1)
    await school.settle()
    assert (first.text[0], second.text[0]) == ("✅", "⏳")
    await change(school, verdict_mode=VerdictMode.CHAT)
    assert second.text.startswith("✅")


async def test_suggestions_go_to_the_teacher_only(school, lesson):
    await change(school, verdict_mode=VerdictMode.SUGGEST)
    verdict = school.answer(await lesson.ann.reply(await lesson.post(), WRONG))
    assert verdict.text.startswith("⏳")
    assert "34" not in verdict.text
    await lesson.teacher.say("/review")
    assert "My guess: incorrect" in lesson.teacher.last().text
    await lesson.teacher.press(lesson.teacher.last(), "❌")
    assert verdict.text.startswith("❌")


async def test_without_required_working_an_answer_is_enough(school, lesson):
    post = await lesson.post()
    earlier = school.answer(await lesson.ann.reply(post, "19"))
    await change(school, working_required=False)
    assert earlier.text.startswith("✅")
    assert school.answer(await lesson.ben.reply(post, "34")).text.startswith("❌")


async def test_the_attempt_cap_can_be_changed_or_lifted(school, lesson):
    post = await lesson.post()
    await change(school, attempts_per_hour=1)
    await lesson.ann.reply(post, WRONG)
    assert "attempts" in school.answer(await lesson.ann.reply(post, RIGHT)).text
    await change(school, attempts_per_hour=0)
    assert school.answer(await lesson.ann.reply(post, RIGHT)).text.startswith("✅")


async def test_the_target_agreement_reaches_the_evaluator_and_rises_with_a_miss(school, lesson):
    verdict = school.answer(await lesson.ann.reply(await lesson.post(), RIGHT))
    await change(school, target_agreement=0.9)
    assert (await options_of(school, 1)).target_agreement == 0.9
    await lesson.teacher.press(verdict, "❌")
    assert (await options_of(school, 1)).target_agreement > 0.9


async def test_strictness_carries_to_the_same_teachers_other_problems(school, lesson):
    other = await open_class(school, "6-A", teacher=school.person("Tess"))
    post = await lesson.post()
    await lesson.post()
    for text in (RIGHT, "She has 48-29=19 rolls now", "I took some away and got 19 rolls"):
        await lesson.teacher.press(school.answer(await lesson.ann.reply(post, text)), "❌")
    await school.advance(minutes=2)
    await lesson.post()
    await other.post()
    own, open_one, new_one, anothers = [
        (await options_of(school, n)).strictness for n in range(1, 5)
    ]
    assert open_one == new_one > 0
    assert own == anothers == 0


async def test_a_private_comment_waits_until_the_pupil_opens_the_chat(school, lesson):
    await change(school, verdict_mode=VerdictMode.PRIVATE)
    await lesson.ann.reply(await lesson.post(answer=None), WRONG)
    await lesson.teacher.say("/review")
    await lesson.teacher.reply(lesson.teacher.last(), "Leave the pies out.")
    for _ in range(2):
        await lesson.ann.say("/start")
    assert sum("pies out" in message.text for message in lesson.ann.received()) == 1
    assert "pies out" not in lesson.ben.seen_text()


async def test_in_a_private_class_a_question_asked_aloud_is_answered_aloud(school, lesson):
    await change(school, verdict_mode=VerdictMode.PRIVATE)
    question = await lesson.ann.reply(await lesson.post(), "Can we use a calculator?")
    await lesson.teacher.say("/review")
    await lesson.teacher.reply(lesson.teacher.last(), "Not this time.")
    passed_on, answered = school.replies(question)
    assert passed_on.text.startswith("📨")
    assert "Not this time." in answered.text


async def test_a_private_class_removes_every_message_of_a_solution(school, lesson):
    await change(school, verdict_mode=VerdictMode.PRIVATE)
    await lesson.ann.say("/start")
    first = await lesson.ann.reply(await lesson.post(), "19")
    second = await lesson.ann.say("48 - 29 = 19", lesson.group)
    assert (first.deleted, second.deleted) == (True, True)
    assert any(message.text.startswith("✅") for message in lesson.ann.received())
