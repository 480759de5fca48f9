"""The ways a pupil hands in work, and what is not work."""

import pytest

from bot.chat import roles
from bot.sandbox.model import SandboxMember
from bot.store import problems
from evaluator import Problem
from tests.support.actors import find_button
from tests.support.lesson import RIGHT, WRONG, open_class

TWO_STEPS = "Tom has 5 boxes of 12 pencils. He gives away 17 pencils. How many pencils are left?"


async def count(school):
    return await school.db.value("SELECT count(*) FROM submissions")


async def test_tags_name_the_problem(school, lesson):
    await lesson.post(TWO_STEPS, "43")
    await lesson.post()
    for form in ("#2 {}", "№2: {}", "{} #2", "Problem #2. {}", "Task 2: {}"):
        solution = await lesson.ann.say(form.format(RIGHT), lesson.group)
        assert school.answer(solution).text.startswith("✅ Ann Lee, #2")
    unknown = school.answer(await lesson.ben.say(f"#7 {RIGHT}", lesson.group))
    assert "can't find problem #7" in unknown.text


async def test_chatter_and_questions_get_no_verdict(school, lesson):
    post = await lesson.post()
    for text in ("thanks!", "👍"):
        assert not school.replies(await lesson.ann.reply(post, text))
    passed_on = school.answer(await lesson.ann.reply(post, "Do we count the pies too?"))
    assert passed_on.text == "📨 Ann Lee, #1: I have passed your question to your teacher."
    assert not passed_on.buttons
    assert not school.replies(await lesson.teacher.say("#1 is due at 18:00", lesson.group))


async def test_solving_privately_leaves_nothing_in_the_group(school, lesson):
    post = await lesson.post()
    await lesson.ann.press(post, "Solve privately")
    assert "48 rolls" in lesson.ann.last().text
    verdict = school.answer(await lesson.ann.say(RIGHT))
    assert verdict.text.startswith("✅")
    assert not verdict.buttons
    assert school.last(lesson.group) is post


async def test_only_members_see_a_problem_or_submit(school, lesson):
    post = await lesson.post()
    stranger = school.person("Sly")
    await stranger.follow(find_button(post, "Solve")["url"])
    await stranger.say(f"#1 {RIGHT}")
    await stranger.say("/progress")
    assert "rolls" not in stranger.seen_text()

    await lesson.ann.press(post, "Solve privately")
    await school.owner.remove(lesson.group, lesson.ann)
    await lesson.ann.say(RIGHT)
    assert "members of the class" in lesson.ann.last().text
    assert await count(school) == 0


async def test_a_private_solution_with_no_clear_problem_asks_which(school, lesson):
    first = await lesson.post(TWO_STEPS, "43")
    await lesson.post()
    await lesson.ann.press(first, "Solve privately")
    await school.advance(hours=20)
    solution = await lesson.ann.say("Answer: 19")
    question = lesson.ann.last()
    data = find_button(question, "#2")["callback_data"]
    async with school.at_once():
        await lesson.ann.press_data(question, data)
        await lesson.ann.press_data(question, data)
    assert school.answer(solution).text.startswith("⏳ Ann Lee, #2")
    assert await count(school) == 1


async def test_a_number_that_two_classes_share_asks_which(school, lesson):
    await lesson.post(TWO_STEPS, "43")
    other = await open_class(school, "Circle", teacher=school.person("Tess"))
    await other.post()
    await lesson.ann.say("hello", lesson.group)
    await lesson.ann.join(other.group)
    solution = await lesson.ann.say(f"#1 {RIGHT}")
    await lesson.ann.press(lesson.ann.last(), "Circle")
    assert school.answer(solution).text.startswith("✅")


async def test_a_continuation_amends_the_verdict_and_costs_no_attempt(school, lesson):
    post = await lesson.post(TWO_STEPS, "43", "5 * 12 = 60\n60 - 17 = 43")
    verdict = school.answer(await lesson.ann.reply(post, "5 * 12 = 60"))
    assert verdict.text.startswith("⏳")
    assert "Go on" in verdict.text
    go_on, verdict = verdict, school.answer(await lesson.ann.say("60 - 17 = 43", lesson.group))
    assert go_on.deleted
    assert verdict.text.startswith("✅")
    assert await school.db.value("SELECT sum(attempt) FROM submissions") == 1

    await school.advance(minutes=30)
    await lesson.ann.say("43 + 7 = 50", lesson.group)
    assert verdict.text.startswith("✅")


async def test_a_fresh_start_after_a_cross_is_a_new_attempt(school, lesson):
    await lesson.ann.press(await lesson.post(), "Solve privately")
    first = school.answer(await lesson.ann.say(WRONG))
    second = school.answer(await lesson.ann.say(RIGHT))
    assert (first.text[0], second.text[0]) == ("❌", "✅")


async def test_an_edit_is_a_new_attempt_only_if_the_text_changed(school, lesson):
    solution = await lesson.ann.reply(await lesson.post(), WRONG)
    await lesson.ann.edit(solution, WRONG)
    assert await count(school) == 1
    await lesson.ann.edit(solution, RIGHT)
    await lesson.ann.edit(solution, RIGHT)
    assert [reply.text[0] for reply in school.replies(solution)] == ["❌", "✅"]


async def test_a_bare_answer_gets_no_hint(school, lesson):
    post = await lesson.post()
    right = school.answer(await lesson.ann.reply(post, "19"))
    wrong = school.answer(await lesson.ben.reply(post, "34"))
    assert "show your working" in right.text
    assert right.text.replace("Ann Lee", "") == wrong.text.replace("Ben Okafor", "")
    assert right.buttons == wrong.buttons

    await lesson.ann.reply(right, "48 - 29 = 19")
    assert school.last(lesson.group).text.startswith("✅ Ann")
    assert await school.db.value("SELECT sum(attempt) FROM submissions") == 2  # hers, and Ben's


async def test_attempts_are_capped_by_the_hour(school, lesson):
    post = await lesson.post()
    await lesson.ann.send_file("page.odt", b"?", reply_to=post)
    await lesson.ann.reply(post, "How do we start?")
    for guess in range(30, 35):
        verdict = school.answer(await lesson.ann.reply(post, f"48 - 29 = {guess}"))
        assert verdict.text.startswith("❌")
    capped = school.answer(await lesson.ann.reply(post, RIGHT))
    assert capped.text.startswith("⏳")
    assert "attempts" in capped.text
    assert "again in 60 min" in capped.text
    assert school.answer(await lesson.ben.reply(post, RIGHT)).text.startswith("✅")

    await school.advance(hours=1)
    assert school.answer(await lesson.ann.reply(post, RIGHT)).text.startswith("✅")


@pytest.fixture
async def parts(school, lesson):
    async with school.db.transaction() as tx:
        for part, question, answer in (
            ("a", "rolls are left", "19"),
            ("b", "things are made", "63"),
        ):
            statement = (
                f"A baker made 48 rolls and 15 pies, and sold 29 rolls. How many {question}?"
            )
            await problems.add(tx, 1, Problem(statement, answer), 0, number=1, part=part)


@pytest.mark.usefixtures("parts")
async def test_lettered_parts_are_marked_each_by_its_own_answer(school, lesson):
    both = await lesson.ann.say("#1 a) 48 - 29 = 19\nb) 48 + 15 = 53", lesson.group)
    heads = [reply.text.split(":")[0] for reply in school.replies(both)]
    assert heads == ["✅ Ann Lee, #1a", "❌ Ann Lee, #1b"]

    await lesson.ann.edit(both, "#1 a) 48 - 29 = 19\nb) 48 + 15 = 63")
    assert [reply.text[0] for reply in school.replies(both)] == ["✅", "❌", "✅"]
    cyrillic = await lesson.ben.say("№1б 48 + 15 = 63", lesson.group)
    assert school.answer(cyrillic).text.startswith("✅ Ben Okafor, #1b")


@pytest.mark.usefixtures("parts")
async def test_only_the_author_says_which_part_was_meant(school, lesson):
    solution = await lesson.ann.say("#1 48 + 15 = 63", lesson.group)
    question = school.answer(solution)
    await lesson.ben.press(question, "#1a")
    assert await count(school) == 0
    await lesson.ann.press(question, "#1b")
    assert school.last(lesson.group).text.startswith("✅ Ann Lee, #1b")


async def test_a_deadline_is_judged_by_when_the_message_was_sent(school, lesson):
    post = await lesson.post()
    await lesson.cleo.say("hello", lesson.group)
    async with school.db.transaction() as tx:
        await problems.update(tx, 1, deadline=school.clock.now() + 60)
        await problems.extend(tx, 1, lesson.cleo.id, school.clock.now() + 7200)
    await school.stop()
    in_time = await lesson.ann.reply(post, RIGHT)
    await school.advance(hours=1)
    await school.start()

    assert school.answer(in_time).text.startswith("✅")
    assert school.answer(await lesson.ben.reply(post, RIGHT)).text.startswith("⏰")
    assert school.answer(await lesson.cleo.reply(post, RIGHT)).text.startswith("✅")


async def test_files_wait_for_the_teacher_and_their_caption_teaches_nothing(school, lesson):
    post = await lesson.post()
    sent = await lesson.ann.send_file("work.odt", b"pages", reply_to=post, caption=WRONG)
    verdict = school.answer(sent)
    assert verdict.text.startswith("⏳")

    await lesson.teacher.say("/review")
    card, original = lesson.teacher.received()[-2:]
    assert school.download(original).data == b"pages"
    await lesson.teacher.press(card, "✅")
    assert verdict.text.startswith("✅")
    assert original.deleted
    assert school.answer(await lesson.ben.reply(post, WRONG)).text.startswith("❌")


async def test_progress_lists_a_pupils_own_marks(school, lesson):
    first = await lesson.post()
    await lesson.post(TWO_STEPS, "43")
    await lesson.ann.reply(first, RIGHT)
    await lesson.ben.reply(first, WRONG)
    await lesson.ann.say("/progress")
    progress = lesson.ann.last()
    assert "1 of 2" in progress.text
    assert "✅ #1" in progress.text
    assert "❌" not in progress.text

    await lesson.ann.press(progress, "#2")
    verdict = school.answer(await lesson.ann.say("5 * 12 = 60, 60 - 17 = 43 pencils are left"))
    assert verdict.text.startswith("✅")


async def test_progress_keeps_the_marks_of_closed_problems(school, lesson):
    await lesson.ann.reply(await lesson.post(), RIGHT)
    await lesson.post(TWO_STEPS, "43")
    async with school.db.transaction() as tx:
        await tx.execute("UPDATE problems SET deadline = ?", (school.clock.now(),))
    await lesson.ann.say("/progress")
    assert "Closed: ✅ #1 ⬜ #2" in " ".join(lesson.ann.last().text.split())
    assert not lesson.ann.last().buttons


async def test_a_pupil_who_never_wrote_in_the_group_is_known_in_private(school):
    quiet = school.person("Quinn")
    lesson = await open_class(school)
    lesson.group.members[quiet.id] = SandboxMember(
        quiet.user
    )  # there before the bot, so never announced
    await lesson.post()
    assert school.answer(await quiet.say(f"#1 {RIGHT}")).text.startswith("✅")


async def test_the_next_problems_solution_is_not_marked_against_the_last(school, lesson):
    post = await lesson.post()
    await lesson.post(TWO_STEPS, "43")
    pencils = "5 * 12 = 60, 60 - 17 = 43 pencils are left"
    public = school.answer(await lesson.ben.reply(post, RIGHT))
    assert "#2" in school.answer(await lesson.ben.say(pencils, lesson.group)).text

    await lesson.ann.press(post, "Solve privately")
    private = school.answer(await lesson.ann.say(RIGHT))
    solution = await lesson.ann.say(pencils)
    await lesson.ann.press(lesson.ann.last(), "#2")
    assert school.answer(solution).text.startswith("✅ Ann Lee, #2")
    assert (public.text[0], private.text[0]) == ("✅", "✅")


async def test_talk_with_numbers_in_it_does_not_undo_a_tick(school, lesson):
    verdict = school.answer(await lesson.ann.reply(await lesson.post(), RIGHT))
    for text in ("3 more to go", "100 - 7 = 93"):
        assert not school.replies(await lesson.ann.say(text, lesson.group))
    assert verdict.text.startswith("✅")
    assert await school.db.value("SELECT text FROM submissions") == RIGHT


async def test_guesses_cannot_ride_on_a_crossed_solution(school, lesson):
    await lesson.ann.press(await lesson.post(), "Solve privately")
    verdict = school.answer(await lesson.ann.say("48 - 29 = 21"))
    for guess in ("20", "19"):
        assert "show your working" in school.answer(await lesson.ann.say(guess)).text
    assert verdict.text.startswith("❌")
    assert await school.db.value("SELECT sum(attempt) FROM submissions") == 3


async def test_one_pupil_cannot_bury_the_teacher_in_free_messages(school, lesson):
    post = await lesson.post()
    await lesson.ann.press(post, "Solve privately")
    for length in range(1, 13):
        await lesson.ann.say("How do we start" + "?" * length)
        await lesson.ben.reply(post, "qwrt zxcv bnm" + "m" * length)
    assert "not passed this one on" in lesson.ann.last().text
    assert await school.db.value("SELECT count(*) FROM queue") == 10
    assert school.answer(await lesson.ben.reply(post, RIGHT)).text.startswith("✅")


async def test_a_closed_problem_invites_only_a_pupil_with_more_time(school, lesson):
    link = find_button(await lesson.post(), "Solve privately")["url"]
    await lesson.ann.say("/start")
    async with school.db.transaction() as tx:
        await problems.update(
            tx, 1, state=problems.ProblemState.CLOSED, closed_at=school.clock.now()
        )
        await problems.extend(tx, 1, lesson.ann.id, school.clock.now() + 3600)
    for pupil, is_open in ((lesson.ann, True), (lesson.ben, False)):
        await pupil.follow(link)
        assert ("Send me your solution" in pupil.last().text) is is_open
        assert ("Closed" in pupil.last().text) is not is_open


async def test_a_spoken_solution_is_asked_for_in_writing_at_no_cost(school, lesson):
    post = await lesson.post()
    voice = {"voice": {"file_id": "v", "file_unique_id": "v", "duration": 9}}
    assert "type your solution" in school.answer(await lesson.ann.send(voice, reply_to=post)).text
    await lesson.ann.press(post, "Solve privately")
    await lesson.ann.send(voice)
    assert "type your solution" in lesson.ann.last().text
    assert await count(school) == 0


async def test_words_that_a_teacher_took_for_a_solution_are_one_from_then_on(school, lesson):
    post = await lesson.post("Why do the two triangles have equal areas?", answer=None)
    await lesson.cleo.reply(post, "thanks miss")
    first = await lesson.ann.reply(post, "Are they not just the same thing")
    assert school.answer(first).text.startswith("📨")
    await lesson.teacher.say("/review")
    card = lesson.teacher.last()
    await lesson.teacher.press(card, "It is a solution")
    await lesson.teacher.press(card, "✅")
    assert "Nothing awaits" in card.text
    second = await lesson.ben.reply(post, "are they not just the same thing.")
    assert [school.answer(each).text[0] for each in (first, second)] == ["✅", "✅"]


async def test_a_reply_outranks_a_textbooks_heading(school, lesson):
    await lesson.post(TWO_STEPS, "43")
    solution = await lesson.ann.reply(await lesson.post(), f"Problem 1. {RIGHT}")
    assert "#2" in school.answer(solution).text


@pytest.mark.usefixtures("parts")
async def test_parts_may_share_a_line(school, lesson):
    both = await lesson.ann.say("#1 a) 48 - 29 = 19 b) 48 + 15 = 63", lesson.group)
    assert [reply.text[0] for reply in school.replies(both)] == ["✅", "✅"]


async def test_a_second_step_sent_as_a_reply_to_the_problem_amends_the_first(school, lesson):
    post = await lesson.post(TWO_STEPS, "43", "5 * 12 = 60\n60 - 17 = 43")
    verdict = school.answer(await lesson.ann.reply(post, "5 * 12 = 60"))
    assert school.answer(await lesson.ann.reply(post, "60 - 17 = 43")).text.startswith("✅")
    assert verdict.deleted
    assert await count(school) == 1


async def test_a_plain_no_to_a_wordy_problem_is_not_lost(school, lesson):
    post = await lesson.post("Explain what Sam should say about the two shapes.", answer=None)
    solution = await lesson.ann.reply(post, "No.")
    await lesson.ann.press(school.answer(solution), "My solution")
    assert school.answer(solution).text.startswith("⏳")
    assert not school.replies(await lesson.ben.reply(post, "ok"))


async def test_a_quiet_pupil_is_found_in_an_old_class_but_not_searched_for_without_end(
    school, lesson, monkeypatch
):
    monkeypatch.setattr(roles, "SEARCHED_AT_ONCE", 1)
    await lesson.post()
    for title in ("6-A", "7-C"):
        await open_class(school, title)
    quiet, stranger = school.person("Quinn"), school.person("Sly")
    lesson.group.members[quiet.id] = SandboxMember(quiet.user)
    assert school.answer(await quiet.say(f"#1 {RIGHT}")).text.startswith("✅")

    await stranger.say("/progress")
    before = len(school.calls("getChatMember"))
    await stranger.say("/progress")
    assert len(school.calls("getChatMember")) == before + 1
