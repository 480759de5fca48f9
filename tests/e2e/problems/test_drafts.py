"""A problem that is not wholly understood is shown to its teacher first."""

import io

import openpyxl
import pytest

from tests.support.lesson import RIGHT, STATEMENT, open_class
from tests.support.term import assert_refused_to, press_twice


async def draft_of(lesson, text):
    await lesson.teacher.say(text)
    return lesson.teacher.last()


def typed_with(text, part, **entity):
    command = {"type": "bot_command", "offset": 0, "length": len("/problem")}
    return {
        "text": text,
        "entities": [command, {"offset": text.index(part), "length": len(part), **entity}],
    }


async def test_a_possible_answer_is_hidden_until_the_teacher_says(school, lesson):
    draft = await draft_of(lesson, f"/problem {STATEMENT}\nshould be 19")
    assert draft.marked("blockquote") == [STATEMENT]
    assert "What is “should be 19”?" in draft.text
    assert STATEMENT not in lesson.ann.seen_text()
    await assert_refused_to(lesson.ann, draft)
    _, second = await press_twice(school, lesson.teacher, draft, "The answer")
    assert "no longer works" in second.toast
    assert "the number 19" in draft.text
    await press_twice(school, lesson.teacher, draft, "Post in")
    [post] = [message for message in school.sent(lesson.group) if STATEMENT in message.text]
    assert "19" not in post.text
    assert school.answer(await lesson.ann.reply(post, RIGHT)).text.startswith("✅")


async def test_the_teacher_may_show_it_after_all(school, lesson):
    draft = await draft_of(lesson, f"/problem {STATEMENT}\nThe shop shuts at 5.")
    for label in ("Show it", "Post in"):
        await lesson.teacher.press(draft, label)
    assert f"{STATEMENT}\nThe shop shuts at 5." in school.last(lesson.group).text


@pytest.mark.parametrize(("day", "due"), [("Saturday", "14 Mar"), ("Monday", "16 Mar")])
async def test_a_weekday_that_is_not_the_dates_is_asked_about(school, lesson, day, due):
    draft = await draft_of(lesson, f"/problem {STATEMENT}\nAnswer: 19\nDeadline: Monday 14 March")
    await school.restart()
    for label in (day, "Post in"):
        await lesson.teacher.press(draft, label)
    assert f"Due {due}, 23:59" in school.last(lesson.group).text


async def test_an_unreadable_deadline_is_typed_again(school, lesson):
    draft = await draft_of(lesson, f"/problem {STATEMENT}\nAnswer: 19\nDeadline: soon")
    await lesson.teacher.press(draft, "Type it again")
    await lesson.teacher.press(await draft_of(lesson, "Friday 18:00"), "Post in")
    assert "Due 6 Mar, 18:00" in school.last(lesson.group).text
    assert draft.deleted


async def test_an_unlettered_key_is_given_to_the_parts_in_order(school, lesson):
    draft = await draft_of(lesson, "/problem Find:\na) 2+3\nb) 4*5\nAnswer: 5 and 20")
    for label in ("in order", "Post in"):
        await lesson.teacher.press(draft, label)
    rows = await school.db.rows("SELECT part, answer FROM problems ORDER BY id")
    assert [tuple(row) for row in rows] == [("a", "5"), ("b", "20")]


async def test_a_draft_follows_an_edit_of_its_message_and_a_reply(school, lesson):
    typed = await lesson.teacher.say(f"/problem {STATEMENT}\n19")
    await lesson.teacher.edit(typed, f"/problem {STATEMENT}\nAnswer: 19")
    await lesson.teacher.reply(lesson.teacher.last(), "Points: 3")
    await lesson.teacher.press(lesson.teacher.last(), "Post in")
    assert "Problem #1 · 3 points" in school.last(lesson.group).text
    assert await school.db.value("SELECT answer FROM problems") == "19"


async def test_a_doubtful_problem_in_the_group_is_removed_and_asked_about_privately(school, lesson):
    typed = await lesson.teacher.say(f"/problem {STATEMENT} (19)", lesson.group)
    assert typed.deleted
    assert not any(STATEMENT in message.text for message in school.sent(lesson.group))
    for label in ("The answer", "Post in"):
        await lesson.teacher.press(lesson.teacher.last(), label)
    assert STATEMENT in school.last(lesson.group).text


async def test_a_draft_waits_for_a_teacher_who_has_not_pressed_start(school, lesson):
    tess = await lesson.pupil("Tess")
    await school.owner.promote(lesson.group, tess)
    await tess.say(f"/problem {STATEMENT} (19)", lesson.group)
    await tess.press(school.last(lesson.group), "Open the private chat")
    assert "What is “(19)”?" in tess.last().text


async def test_a_spoiler_and_a_link_survive_in_the_post(school, lesson):
    text = f"/problem {STATEMENT} Remember the pies.\nAnswer: 19"
    await lesson.teacher.send(typed_with(text, "the pies", type="spoiler"))
    assert school.last(lesson.group).marked("spoiler") == ["the pies"]
    await lesson.teacher.send(
        typed_with(text, "baker", type="text_link", url="https://example.org/")
    )
    assert school.last(lesson.group).marked("text_link") == ["baker"]


async def test_a_spoiler_that_may_be_the_answer_is_asked_about(lesson):
    await lesson.teacher.send(
        typed_with(f"/problem {STATEMENT} 19 left", "19 left", type="spoiler")
    )
    assert "What is “19 left”?" in lesson.teacher.last().text


async def test_what_the_app_may_have_rewritten_is_asked_about(school, lesson):
    lesson.teacher.app = "desktop"
    draft = await draft_of(lesson, "/problem What is 5--3?\nAnswer: 8")
    for label in ("5--3", "Post in"):
        await lesson.teacher.press(draft, label)
    assert "What is 5--3?" in school.last(lesson.group).text


async def test_the_key_is_echoed_in_the_teachers_language(school):
    lesson = await open_class(school, teacher=school.person("Оксана", language="uk"))
    posted = await draft_of(lesson, "/problem Яка відстань?\nВідповідь: 24,5 км")
    assert "в класі „5-B maths“" in posted.text
    assert "число 24,5 км" in posted.text


async def test_a_formula_is_readable_and_an_unclear_one_is_drawn_too(school, lesson):
    post = await lesson.post(r"Simplify $\frac{\sqrt{18}}{\sqrt{2}}$.", "3")
    assert "Simplify √18/√2." in post.text
    assert school.last(lesson.group) is post
    post = await lesson.post(r"Find $\frac{1}{1+\frac{1}{2}}$.", "2/3")
    assert "1/(1+1/2)" in post.text
    assert school.download(school.last(lesson.group)).data[1:4] == b"PNG"


async def test_a_sheet_names_what_it_leaves_unread(school, lesson):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in (
        ["Questions", "Answers", "Level"],
        ["Halve 8.", 4, "easy"],
        ["Halve 6.", 3, "easy"],
    ):
        book.active.append(row)
    book.active.row_dimensions[3].hidden = True
    book.save(file)
    await lesson.teacher.send_file("week.xlsx", file.getvalue())
    draft = lesson.teacher.last()
    assert "Columns that I did not read: Level." in draft.text
    assert "Hidden rows, which I left out: 3." in draft.text
    await lesson.teacher.press(draft, "Post in")
    assert "Halve 6" not in lesson.ann.seen_text()


async def test_a_cell_that_shows_less_than_it_holds_is_asked_about(school, lesson):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in (["statement", "answer"], ["Share 10 among 3.", 10 / 3]):
        book.active.append(row)
    book.active["B2"].number_format = "0.00"
    book.save(file)
    await lesson.teacher.send_file("week.xlsx", file.getvalue())
    draft = lesson.teacher.last()
    for label in ("10/3", "Post in"):
        await lesson.teacher.press(draft, label)
    assert await school.db.value("SELECT answer FROM problems") == "10/3"


async def test_a_key_that_is_not_wholly_read_is_said_to_be_so(lesson):
    await lesson.post("Find the value.", "7 ⊕ 3")
    assert "I could not read" in lesson.teacher.last().text
