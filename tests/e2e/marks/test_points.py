"""Part of the points, by reply and by button, and where the points and grades then show."""

import io

from openpyxl import load_workbook

from bot.classroom.points import rubrics
from bot.classroom.records.exporting import export_rows
from bot.store import classes, homework, problems
from bot.store.solutions import hints_given
from tests.support.lesson import RIGHT, WRONG
from tests.support.records import data_of, erase, gradebook_of, points_of
from tests.support.term import choose, screen

SLIP = "48 - 29 = 21, so 21 rolls are left"


async def set_scale(teacher, name):
    panel = await screen(teacher, "/settings")
    for label in ("Points and homework", "Scale", name):
        await teacher.press(panel, label)
    return panel


async def test_a_reply_gives_part_of_the_points_and_is_confirmed(school, lesson, post_worth):
    solution = await lesson.ann.reply(await post_worth(3), SLIP)
    for text, points in (("2/3", 2), ("±", 2.25), ("1 бал", 1), ("+", 3), ("−", 0), ("+/2", 1.5)):
        confirmation = school.answer(await lesson.teacher.reply(solution, text))
        assert f"Ann Lee, #1: {points} of 3" in confirmation.text
        assert await points_of(school, lesson.ann) == points
    assert (
        sum(" of 3." in each.text and "✍️" in each.text for each in school.sent(lesson.group)) == 1
    )
    await lesson.teacher.press(confirmation, "Undo")
    assert await points_of(school, lesson.ann) == 0
    assert confirmation.deleted


async def test_an_edited_mark_counts_and_a_new_worth_takes_its_confirmation_down(
    school, lesson, post_worth
):
    mark = await lesson.teacher.reply(await lesson.ann.reply(await post_worth(3), SLIP), "2/3")
    await lesson.teacher.edit(mark, "1/3")
    assert "1 of 3" in school.answer(mark).text
    async with school.db.transaction() as tx:
        await rubrics.replace(tx, await problems.get(tx, 1), (), school.clock.now(), points=6)
    await school.settle()
    assert await points_of(school, lesson.ann) == 2
    assert not school.replies(mark)


async def test_a_mark_that_is_not_understood_is_answered_and_changes_nothing(
    school, lesson, post_worth
):
    solution = await lesson.ann.reply(await post_worth(3), RIGHT)
    for text, answer in (("8 балів", "worth only 3"), ("2", "looks like a mark")):
        assert answer in school.answer(await lesson.teacher.reply(solution, text)).text
    assert not school.replies(await lesson.teacher.reply(solution, "Neat work."))
    await lesson.ben.reply(solution, "±")
    assert not await school.db.value("SELECT count(*) FROM labels")


async def test_the_points_of_a_held_verdict_are_confirmed_in_private(school, lesson, post_worth):
    await choose(lesson.teacher, "Verdicts", "after the deadline")
    await lesson.teacher.reply(await lesson.ann.reply(await post_worth(4), SLIP), "±")
    assert "3 of 4" in lesson.teacher.last().text
    progress = await screen(lesson.ann, "/progress")
    assert "3/4" not in progress.text
    assert "3 of 4" not in lesson.ann.seen_text()
    assert (await data_of(school, lesson.ann))["work"][0]["points"] is None


async def test_a_card_gives_points_by_button_and_by_reply(school, lesson, post_worth):
    await lesson.ann.reply(await post_worth(3, answer=None), SLIP)
    card = await screen(lesson.teacher, "/review")
    await lesson.teacher.press(card, "1/3")
    assert await points_of(school, lesson.ann) == 1
    await lesson.teacher.press(card, "Undo")
    await lesson.teacher.reply(card, "2/3")
    assert "2 of 3" in lesson.teacher.last().text
    assert await points_of(school, lesson.ann) == 2
    assert not await school.db.value("SELECT count(*) FROM remarks")


async def test_a_typed_mark_does_not_land_on_text_that_the_card_has_not_shown(school, lesson):
    await lesson.ann.reply(await lesson.post(answer=None), "48 - 29 = 19")
    card = await screen(lesson.teacher, "/review")
    await lesson.ann.say("19 + 15 = 34", lesson.group)
    await lesson.teacher.reply(card, "+")
    assert "look again" in lesson.teacher.last().text
    assert "19 + 15 = 34" in card.text
    assert await points_of(school, lesson.ann) is None


async def test_a_class_without_points_sees_none(school, lesson):
    solution = await lesson.ann.reply(await lesson.post(answer=None), RIGHT)
    card = await screen(lesson.teacher, "/review")
    assert card.buttons == ["✅ Correct", "❌ Incorrect", "Not a solution", "Skip"]
    assert not school.replies(await lesson.teacher.reply(solution, "+"))
    row = (await gradebook_of(school, lesson.teacher))["Ann Lee"]
    assert list(row.items())[2:] == [("Solved", "1"), ("Not sent", "0"), ("#1", "correct")]
    assert "1/1" not in (await screen(lesson.ann, "/progress")).text


async def test_the_same_text_earns_the_same_points_even_after_an_erasure(
    school, lesson, post_worth
):
    post = await post_worth(3)
    await lesson.cleo.reply(post, SLIP)
    await lesson.teacher.reply(await lesson.ann.reply(post, SLIP), "2/3")
    await lesson.ben.reply(post, SLIP)
    assert [await points_of(school, pupil) for pupil in (lesson.ben, lesson.cleo)] == [2, 2]
    assert "Nothing awaits" in (await screen(lesson.teacher, "/review")).text
    await erase(lesson.ann)
    assert await points_of(school, lesson.ben) == 2


async def test_once_part_is_given_the_automatic_zeros_are_offered(school, lesson, post_worth):
    post = await post_worth(3)
    await lesson.ben.reply(post, WRONG)
    await lesson.teacher.reply(await lesson.ann.reply(post, SLIP), "2/3")
    card = await screen(lesson.teacher, "/review")
    assert all(text in card.text for text in ("I gave this none", "Ben Okafor"))
    await lesson.ben.reply(post, RIGHT)
    assert "Ben Okafor" not in (await screen(lesson.teacher, "/review")).text


async def test_the_best_attempt_counts_and_late_work_only_once_marked(school, lesson, post_worth):
    post = await post_worth(3)
    await lesson.teacher.reply(await lesson.ann.reply(post, SLIP), "2/3")
    await lesson.ann.reply(post, WRONG)
    async with school.db.transaction() as tx:
        await problems.update(tx, 1, deadline=school.clock.now())
    await school.advance(minutes=5)
    late = await lesson.ben.reply(post, RIGHT)
    book = await gradebook_of(school, lesson.teacher)
    assert [book[name]["#1 (of 3)"] for name in ("Ann Lee", "Ben Okafor")] == ["2", "late"]
    await lesson.teacher.reply(late, "+/2")
    assert await points_of(school, lesson.ben) == 1.5


async def test_a_homework_has_one_grade_everywhere(school, lesson, post_worth):
    first, second = (
        await post_worth(3),
        await post_worth(2, statement="What is 6 * 7?", answer="42"),
    )
    async with school.db.transaction() as tx:
        added = await homework.add(tx, 1, title="=Week 1", post_at=0)
        for problem_id in (1, 2):
            await problems.update(tx, problem_id, homework_id=added.id)
    await lesson.ann.reply(first, RIGHT)
    await lesson.teacher.reply(await lesson.ann.reply(second, "6 * 7 = 48"), "+/2")
    await set_scale(lesson.teacher, "1 to 12")

    row = (await gradebook_of(school, lesson.teacher))["Ann Lee"]
    assert (row["'=Week 1: points of 5"], row["'=Week 1: grade"]) == ("4", "10")
    assert (row["#1 (of 3)"], row["#2 (of 2)"]) == ("3 (auto)", "1")
    book = load_workbook(io.BytesIO(school.download(lesson.teacher.received()[-2]).data))
    automatic = book["Marks"].cell(2, book["Marks"].max_column - 1)
    assert (automatic.value, "auto" in automatic.number_format) == (3, True)
    assert [cell.value for cell in book["Homework"][2]] == [
        "=Week 1",
        "Ann Lee",
        4,
        5,
        "10",
        2,
        0,
        1,
    ]
    assert book["Homework"]["A2"].data_type == "s"

    progress = (await screen(lesson.ann, "/progress")).text
    assert all(text in progress for text in ("Week 1: 4/5, grade 10 (so far)", "3/3🤖", "1/2 "))

    rows, _ = await export_rows(school.db, b"k" * 32, await classes.every(school.db), [])
    by_bot, by_teacher = (row.to_fields() for row in rows)
    assert (by_bot["result"], by_bot["automatic_points"], by_bot.get("points")) == (None, 3, None)
    assert (by_teacher["result"], by_teacher["points"], by_teacher["max_points"]) == (0, 1, 2)
    assert (by_teacher["automatic"], by_teacher["homework_grade"]) == (False, "10")


async def test_the_gradebook_shows_the_hints_that_were_used(school, lesson):
    await lesson.ann.reply(await lesson.post(), RIGHT)
    async with school.db.transaction() as tx:
        await hints_given.add(tx, 1, lesson.ann.id, 0, school.clock.now())
    book = await gradebook_of(school, lesson.teacher)
    assert book["Ann Lee"]["#1"] == "correct (auto, hints: 1)"


async def test_a_class_edits_its_thresholds(school, lesson, post_worth):
    await lesson.teacher.reply(await lesson.ann.reply(await post_worth(3), SLIP), "2/3")
    panel = await set_scale(lesson.teacher, "2 to 5")
    await lesson.teacher.press(panel, "thresholds")
    await lesson.teacher.say("85 60")
    assert "I need 3 numbers" in lesson.teacher.last().text
    await lesson.teacher.say("85 60 40")
    assert "4 ≥ 60%" in lesson.teacher.last().text
    assert (await gradebook_of(school, lesson.teacher))["Ann Lee"]["In all: grade"] == "4"
    assert "A ≥ 90%" in (await set_scale(lesson.teacher, "letters")).text
