"""The gradebook, and hints of near-copies."""

import csv
import io

import openpyxl

from tests.support.lesson import RIGHT, WRONG, open_class
from tests.support.term import assert_refused_to, press_twice

ESSAY = (
    "First I noticed that the pies do not matter at all because the question only asks about "
    "rolls. Then I imagined the tray with everything that she baked in the morning and took away "
    "those which her customers bought, so 48 - 29 = 19 rolls are left"
)


def files_of(school, teacher):
    workbook, table = (school.download(message) for message in teacher.received()[-2:])
    rows = list(csv.reader(io.StringIO(table.data.decode("utf-8-sig"))))
    return openpyxl.load_workbook(io.BytesIO(workbook.data)), rows


async def test_the_gradebook_shows_best_marks_who_gave_them_and_who_sent_nothing(school, lesson):
    first, second = await lesson.post(), await lesson.post(answer=None)
    await lesson.ann.reply(first, RIGHT)
    await school.advance(minutes=20)
    await lesson.ann.reply(first, WRONG)
    await lesson.ann.reply(second, RIGHT)
    await lesson.teacher.press(school.answer(await lesson.ben.reply(first, WRONG)), "❌")
    await lesson.ben.leave(lesson.group)
    await lesson.cleo.say("Hello", lesson.group)
    await lesson.teacher.reply(first, "48 - 29 = 19")
    await lesson.teacher.say("/gradebook")
    book, rows = files_of(school, lesson.teacher)
    assert rows == [
        ["Pupil", "Username", "Solved", "Not sent", "#1", "#2"],
        ["Ann Lee", "", "1", "0", "correct (auto)", "awaits you"],
        ["Ben Okafor", "", "0", "1", "incorrect", "nothing sent"],
        ["Cleo Marsh", "", "0", "2", "nothing sent", "nothing sent"],
    ]
    assert [["" if v is None else str(v) for v in row] for row in book["Marks"].values] == rows
    assert [row[4] for row in book["Solutions"].values][1:] == [RIGHT, WRONG, RIGHT, WRONG]


async def test_names_and_text_stay_text(school, lesson):
    pupil = await lesson.pupil("=1+1\x07")
    await pupil.reply(await lesson.post(), "=48-29=19")
    await lesson.teacher.say("/gradebook")
    book, rows = files_of(school, lesson.teacher)
    cells = [cell for sheet in book for row in sheet.rows for cell in row]
    assert {c.data_type for c in cells if str(c.value).startswith("=")} == {"s"}
    assert book["Solutions"]["E2"].value == "=48-29=19"
    assert rows[1][0].startswith("'=1+1")


async def test_the_gradebook_goes_once_and_only_to_a_teacher(school, lesson):
    await lesson.post()
    await open_class(school, "6-A")
    await lesson.teacher.say("/gradebook")
    picker = lesson.teacher.last()
    await assert_refused_to(lesson.ann, picker)
    await lesson.ann.say("/gradebook")
    await lesson.teacher.say("/gradebook", lesson.group)
    await press_twice(school, lesson.teacher, picker, "5-B")
    assert len(school.calls("sendDocument")) == 2
    assert school.download(lesson.teacher.last()).name == "5-B-maths-2026-03-02.csv"


def hints(actor):
    return [message for message in actor.received() if "👥" in message.text]


async def test_a_near_copy_is_a_hint_for_the_teacher_alone(school, lesson):
    post = await lesson.post()
    await lesson.ann.reply(post, ESSAY)
    await lesson.ben.reply(post, ESSAY.replace("imagined", "pictured").lower())
    await school.advance(minutes=11)
    [hint] = hints(lesson.teacher)
    await assert_refused_to(lesson.ben, hint)
    await lesson.teacher.press(hint, "Compare")
    assert hint.text.index("Ann Lee") < hint.text.index("Ben Okafor")
    assert "👥" not in lesson.ben.seen_text()


async def test_short_standard_solutions_and_ones_own_repeats_raise_no_hint(school, lesson):
    post = await lesson.post()
    for pupil, text in ((lesson.ann, RIGHT), (lesson.ben, RIGHT), *[(lesson.cleo, ESSAY)] * 2):
        await pupil.reply(post, text)
        await school.advance(minutes=20)
    assert not hints(lesson.teacher)
