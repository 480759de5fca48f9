"""A file of problems, sent to the bot."""

from tests.support.actors import find_button
from tests.support.lesson import RIGHT, STATEMENT
from tests.support.term import assert_refused_to, press_twice

SHEET = f"statement;answer;deadline\n{STATEMENT};19;Friday\nIs 2<3 & 3<4?;yes;\n".encode()


async def test_a_sheet_is_previewed_and_posted_once(school, lesson):
    await lesson.teacher.send_file("week.csv", SHEET)
    preview = lesson.teacher.last()
    assert "the number 19" in preview.text
    assert "2<3 & 3<4" in preview.text
    await assert_refused_to(lesson.ann, preview)
    assert STATEMENT not in lesson.ann.seen_text()
    await press_twice(school, lesson.teacher, preview, "Post in")
    assert "#1–#2" in preview.text
    [post] = [message for message in school.sent(lesson.group) if STATEMENT in message.text]
    assert "Due 6 Mar, 23:59" in post.text
    assert school.answer(await lesson.ann.reply(post, RIGHT)).text.startswith("✅")


async def test_a_cancelled_sheet_cannot_be_posted(school, lesson):
    await lesson.teacher.send_file("week.csv", SHEET, caption="/problem")
    preview = lesson.teacher.last()
    data = find_button(preview, "Post in")["callback_data"]
    await lesson.teacher.press(preview, "Cancel")
    assert "no longer works" in (await lesson.teacher.press_data(preview, data)).toast


async def test_a_fraction_that_became_a_date_is_pointed_out(lesson):
    await lesson.teacher.send_file("a.csv", b"statement,answer\nHalve 2.,1\nHalve 1.,02-Jan\n")
    assert "a.csv, line 3: a cell holds the date 02-Jan" in lesson.teacher.last().text
    await lesson.teacher.send_file("a.csv", b"statement,answer\nHalve 1.,1/2/2026\n")
    assert "This answer is a date" in lesson.teacher.last().text


async def test_a_past_deadline_is_named_by_its_row_before_anything_is_posted(school, lesson):
    await lesson.teacher.send_file("week.csv", SHEET + b"What is 2 + 2?;4;2026-03-01\n")
    draft = lesson.teacher.last()
    assert "Row 4: The deadline “2026-03-01” has already passed" in draft.text
    assert not any("Post in" in label for label in draft.buttons)
    await lesson.teacher.press(draft, "Leave it out")
    await lesson.teacher.press(draft, "Post in")
    assert "2 + 2" in school.last(lesson.group).text


async def test_the_longest_sheet_is_shown_whole(lesson):
    rows = "".join(f"Problem {n}: {'😀 long ' * 50},{'word ' * 90}\n" for n in range(1, 61))
    await lesson.teacher.send_file("all.csv", f"statement,answer\n{rows}".encode())
    shown = lesson.teacher.seen_text()
    assert all(f"Problem {n}:" in shown for n in range(1, 61))


async def test_a_sheet_sent_to_the_group_is_removed(school, lesson):
    sent = await lesson.teacher.send_file("week.csv", SHEET, lesson.group, caption="/problem")
    assert sent.deleted
    assert "private chat" in school.last(lesson.group).text


async def test_a_pupils_sheet_posts_nothing(school, lesson):
    await lesson.ann.send_file("week.csv", SHEET, caption="/problem")
    assert "don't teach" in lesson.ann.last().text
