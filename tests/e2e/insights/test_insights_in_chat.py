"""/insights, /similar, /report, the signed phrases, publishing and the head start."""

import asyncio
import json

import pytest

from bot.store import problems
from tests.support.actors import find_button
from tests.support.command_line import run_mathmark
from tests.support.lesson import RIGHT, STATEMENT, WRONG, open_class

RENUMBERED = STATEMENT.replace("48", "73").replace("15", "21").replace("29", "35")
STAMPS = "Оля мала 93 марки і 14 монет. Вона загубила 38 марок. Скільки марок залишилося?"


@pytest.fixture
async def marked(lesson):
    """Problem 1, with two solutions that the teacher accepted and two that they rejected."""
    post = await lesson.post()
    for pupil, text, label in (
        (lesson.ann, f"Cleo Marsh helped me: {RIGHT}", "+"),
        (lesson.ben, WRONG, "-"),
        (lesson.cleo, "48 + 15 = 63 <pies>, 63 - 29 = 34", "-"),
        (lesson.ben, "48 - 29 = 19 rolls", "+"),
    ):
        await lesson.teacher.reply(await pupil.reply(post, text), label)
    return post


async def close(teacher):
    await teacher.say("/problems")
    await teacher.press(teacher.last(), "#1")
    await teacher.press(teacher.last(), "Close")


async def preview(teacher):
    await teacher.say("/insights 1")
    await teacher.press(teacher.last(), "Publish")
    return teacher.last()


def published(lesson):
    return [m for m in lesson.school.sent(lesson.group) if "How to solve" in m.text]


async def test_a_teacher_picks_a_problem_and_sees_what_is_known(lesson, marked):
    await lesson.teacher.say("/insights")
    await lesson.teacher.press(lesson.teacher.last(), "#1")
    text = lesson.teacher.last().text
    for said in ("Not needed: 15 pies", "the clearest of 2", "48 - 29 = 19", "2 pupils"):
        assert said in text


async def test_with_nothing_to_go_by_it_says_so(lesson):
    for command in ("/insights", "/similar", "/report"):
        await lesson.teacher.say(command)
        assert "Not enough yet" in lesson.teacher.last().text
    await lesson.post("Prove that zero is even.", answer=None)
    for command in ("/similar #1", "/insights 1"):
        await lesson.teacher.say(command)
        assert "Not enough yet" in lesson.teacher.last().text
    await lesson.teacher.press(lesson.teacher.last(), "Key phrases")
    assert "Not enough yet" in lesson.teacher.last().text
    await lesson.teacher.say("/insights 7")
    assert "no problem 7" in lesson.teacher.last().text


async def test_older_problems_are_a_page_away(lesson):
    for number in range(9):
        await lesson.post(f"Name a prime above {number}.", answer=None)
    await lesson.teacher.say("/insights")
    await lesson.teacher.press(lesson.teacher.last(), "▶️")
    assert [text[:2] for text in lesson.teacher.last().buttons] == ["#1", "◀️"]


async def test_similar_lists_groups_and_corresponding_phrases(school, lesson, marked):
    other = await open_class(school, "6-A")
    await other.post(STAMPS, "55", "93 - 38 = 55")
    await lesson.teacher.say("/similar")
    await lesson.teacher.press(lesson.teacher.last(), "5-B")
    assert "Subtraction: #1" in lesson.teacher.last().text
    await lesson.teacher.press(lesson.teacher.last(), "#1")
    assert "#1 (6-A)" in lesson.teacher.last().text
    assert "15 pies ↔ 14 монет" in lesson.teacher.last().text


async def test_pupils_and_groups_are_shown_none_of_it(school, lesson, marked):
    await lesson.ann.say("/start")
    before = len(school.sent(lesson.group))
    for action in ("insight:1", "similar:1", "phrases:1", "publish:1", "head-start:1:0"):
        await lesson.ann.press_data(lesson.ann.last(), action)
        await lesson.teacher.press_data(marked, action)
    for command in ("/insights 1", "/similar 1", "/report"):
        await lesson.ann.say(command)
    assert len(school.sent(lesson.group)) == before
    assert not any(m.file_id or "48" in m.text for m in lesson.ann.received())
    assert STATEMENT in marked.text


async def test_a_phrase_is_switched_off_once_and_on_again(school, lesson, marked):
    async def muted():
        stored = await problems.stored_evaluator(school.db, await problems.get(school.db, 1))
        return [p["text"] for p in json.loads(stored)["learnt"]["phrases"] if p["muted"]]

    await lesson.teacher.say("/insights 1")
    await lesson.teacher.press(lesson.teacher.last(), "Key phrases")
    view = lesson.teacher.last()
    switch = find_button(view, "➖")
    phrase, data = switch["text"][2:].rpartition(" · ")[0], switch["callback_data"]
    await lesson.teacher.press_data(view, data)
    await lesson.teacher.press_data(view, data)
    assert await muted() == [phrase]
    await lesson.teacher.press(view, f"🚫 {phrase}")
    assert await muted() == []
    stale = await lesson.teacher.press_data(view, "phrase:1:0:12345:1")
    assert "no longer works" in stale.toast


async def test_the_report_comes_as_a_file(school, lesson, marked):
    await lesson.pupil("Dan", "<Idle>")
    await lesson.teacher.say("/report")
    page = school.download(lesson.teacher.last()).data.decode()
    assert '<bdi>Ben Okafor</bdi></th><td class="retried">' in page
    assert '<bdi>Dan &lt;Idle&gt;</bdi></th><td class="nothing">' in page
    assert "&lt;pies&gt;" in page
    assert "sure verdicts" in page


async def test_the_command_line_reports_on_a_class(school, lesson, marked, capsys, tmp_path):
    config = tmp_path / "report.yaml"
    config.write_text(f"database: {school.config().database}")
    flags = ["--class", "5-b", "--config", config, "-o", tmp_path / "5b.html"]
    outcome = await asyncio.to_thread(run_mathmark, capsys, "report", *flags)
    assert outcome.code == 0, outcome.err
    assert "Ben Okafor" in (tmp_path / "5b.html").read_text("utf-8")


async def test_the_solution_is_published_after_closing_once_and_without_names(lesson, marked):
    refused = await lesson.teacher.press_data(lesson.teacher.last(), "publish:1")
    assert "still open" in refused.toast
    await close(lesson.teacher)
    asking = await preview(lesson.teacher)
    assert published(lesson) == []
    data = find_button(asking, "Post it")["callback_data"]
    await lesson.teacher.press_data(asking, data)
    await lesson.teacher.press_data(asking, data)
    [post] = published(lesson)
    assert post.reply_to is marked
    assert "48 - 29 = 19" in post.text
    assert "A number that is not needed" in post.text
    assert not any(name in post.text for name in ("Ann", "Ben", "Cleo", "Marsh"))


async def test_a_personal_extension_holds_publishing_back(school, lesson, marked):
    await close(lesson.teacher)
    asking = await preview(lesson.teacher)
    async with school.db.transaction() as tx:
        await problems.extend(tx, 1, lesson.cleo.id, school.clock.now() + 3600)
    assert "still open" in (await lesson.teacher.press(asking, "Post it")).toast
    assert published(lesson) == []


async def test_a_solution_in_words_is_published_without_the_names_in_it(lesson):
    post = await lesson.post("Why is the sum of two odd numbers even?", answer=None)
    proof = "Ben Okafor showed me that each has a spare one, and the spare ones make a pair."
    await lesson.teacher.reply(await lesson.ann.reply(post, proof), "+")
    await close(lesson.teacher)
    await lesson.teacher.press(await preview(lesson.teacher), "Post it")
    [lesson_post] = published(lesson)
    assert "… showed me that each has a spare one" in lesson_post.text
    assert "Ben" not in lesson_post.text


async def test_a_known_problem_with_other_numbers_starts_ahead(school, lesson, marked):
    post = await lesson.post(RENUMBERED, answer=None)
    offer = lesson.teacher.last()
    assert "#2 looks like #1" in offer.text
    assert "73 - 35 = 38" in offer.text
    assert (await problems.get(school.db, 2)).head_start is None
    assert "38" not in lesson.ann.seen_text()

    data = find_button(offer, "The answer is 38")["callback_data"]
    await lesson.teacher.press_data(offer, data)
    assert "no longer works" in (await lesson.teacher.press_data(offer, data)).toast
    problem = await problems.get(school.db, 2)
    assert (problem.answer, problem.head_start.irrelevant) == ("38", ("21",))
    assert "73 + 21 = 94" in problem.head_start.wrong_steps
    wrong = await lesson.ann.reply(post, "73 + 21 = 94, 94 - 35 = 59 rolls")
    assert school.answer(wrong).text.startswith("❌")


async def test_a_mistyped_answer_is_pointed_out(school, lesson, marked):
    await lesson.post(RENUMBERED, answer="83")
    assert "does not give your answer" in lesson.teacher.last().text
    assert (await problems.get(school.db, 2)).answer == "83"


async def test_a_head_start_never_comes_from_another_teachers_class(school, lesson, marked):
    other = await open_class(school, "7-C", teacher=school.person("Iris", "Vale"))
    await other.post(RENUMBERED, answer=None)
    await other.post(STAMPS, answer="55")
    await other.teacher.say("/similar 1")
    assert "5-B" not in other.teacher.seen_text()
    assert "🚀" not in other.teacher.seen_text().replace("#1 looks like #2", "")
    stored = [await problems.get(school.db, number) for number in (2, 3)]
    assert not any(each.head_start and each.head_start.wrong_steps for each in stored)


async def test_nothing_is_published_while_the_same_problem_is_open_again(lesson, marked):
    await close(lesson.teacher)
    asking = await preview(lesson.teacher)
    await lesson.post()
    assert "#2 is still open" in (await lesson.teacher.press(asking, "Post it")).toast


async def test_a_preview_that_is_out_of_date_is_shown_again(school, lesson, marked):
    await close(lesson.teacher)
    asking = await preview(lesson.teacher)
    ben = next(message for message in lesson.group.messages.values() if message.text == WRONG)
    await lesson.teacher.reply(ben, "+")
    assert "look again" in (await lesson.teacher.press(asking, "Post it")).toast
    assert published(lesson) == []
    assert "Watch out for" not in asking.text


async def test_long_solutions_fit_in_one_message(lesson):
    post = await lesson.post(f"{STATEMENT} {'Think <hard>. ' * 200}")
    for number in range(8):
        pupil = await lesson.pupil(f"Pupil{number}")
        working = f"48 - {number + 3} = {45 - number}" if number > 1 else RIGHT
        sent = await pupil.reply(post, f"{'I & you think 🙂 ' * 150}\n{working}")
        await lesson.teacher.reply(sent, "-" if number > 1 else "+")
    await lesson.teacher.say("/insights 1")
    assert "What to reteach" in lesson.teacher.last().text


async def test_a_guess_is_marked_until_a_solution_bears_it_out(lesson):
    post = await lesson.post()
    await lesson.teacher.say("/insights 1")
    assert "Probably not needed: 15 pies" in lesson.teacher.last().text
    await lesson.ann.reply(post, RIGHT)
    await lesson.teacher.say("/insights 1")
    assert "Not needed: 15 pies" in lesson.teacher.last().text


async def test_a_problem_that_the_bot_marked_alone_gives_a_head_start(lesson):
    await lesson.ann.reply(await lesson.post(), RIGHT)
    await lesson.post(RENUMBERED, answer=None)
    assert "73 - 35 = 38" in lesson.teacher.last().text
