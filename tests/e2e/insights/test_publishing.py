"""Only what is true is published. The pupils are model-written."""

import pytest

from tests.support.lesson import RIGHT, WRONG


async def preview(lesson):
    teacher = lesson.teacher
    await teacher.say("/problems")
    await teacher.press(teacher.last(), "#1")
    await teacher.press(teacher.last(), "Close")
    await teacher.say("/insights 1")
    await teacher.press(teacher.last(), "Publish")
    return teacher.last()


def published(lesson):
    return [m.text for m in lesson.group.messages.values() if "How to solve" in m.text]


@pytest.mark.parametrize(
    ("statement", "answer", "sent", "shown"),
    [
        (
            "A quarter of a class, 25%, are absent. What percentage are present?",
            "75%",
            "hi! 100 - 25 = 75% 😊",
            "100 - 25 = 75%",
        ),
        ("Work out 1/2 + 1/3.", "5/6", "1/2 + 1/3 = 3/6 + 2/6 = 5/6\nthat was easy lol", None),
        (
            "10 sweets are shared among 3 children. How many sweets are left over?",
            "1",
            "10 : 3 = 3 r 1, so 1 sweet is left",
            "10 : 3 = 3 r 1, so 1 sweet is left",
        ),
        (
            "A rope of 12 m is cut into 4 equal pieces. How long is each?",
            "3 m",
            "Good morning. 12 m : 4 = 3 m",
            "12 m : 4 = 3 m",
        ),
    ],
)
async def test_a_model_keeps_its_authors_lines_without_the_chatter(
    lesson, statement, answer, sent, shown
):
    post = await lesson.post(statement, answer)
    await lesson.teacher.reply(await lesson.ann.reply(post, sent), "+")
    await lesson.teacher.press(await preview(lesson), "Post it")
    assert published(lesson) == [f"📘 How to solve #1\n\n{shown or sent.splitlines()[0]}"]


@pytest.mark.parametrize(
    ("statement", "answer", "lucky"),
    [
        ("Find the diagonal of a box with edges 2, 3 and 6.", "7", "6 + 3 - 2 = 7"),
        (
            "A right triangle has a leg of 5 and a hypotenuse of 13. Find its area.",
            "30",
            "√(169-25)=12, S=5+12+13=30",
        ),
    ],
)
async def test_a_lucky_solution_is_no_model(lesson, statement, answer, lucky):
    await lesson.ann.reply(await lesson.post(statement, answer), lucky)
    assert "no checked solution" in (await preview(lesson)).text


async def test_a_model_that_is_later_refused_is_withdrawn(lesson):
    sent = await lesson.ann.reply(await lesson.post(), RIGHT)
    await lesson.teacher.press(await preview(lesson), "Post it")
    assert RIGHT in published(lesson)[0]
    await lesson.teacher.reply(sent, "-")
    assert published(lesson) == []
    assert "I have withdrawn the published solution to #1" in lesson.teacher.seen_text()


async def test_a_step_that_is_later_accepted_is_no_longer_shown_as_a_mistake(lesson):
    post = await lesson.post(solution="48 - 29 = 19")
    sent = await lesson.ann.reply(post, WRONG)
    await lesson.ben.reply(post, "48+15-29=34. Answer: 34")
    await lesson.teacher.press(await preview(lesson), "Post it")
    assert "❌ 48" in published(lesson)[0]
    await lesson.teacher.reply(sent, "+")
    assert published(lesson) == []


async def test_two_tries_of_one_pupil_are_no_common_mistake(lesson):
    post = await lesson.post(solution="48 - 29 = 19")
    for text in (WRONG, "48+15-29=34. Answer: 34"):
        await lesson.ann.reply(post, text)
    assert "Watch out" not in (await preview(lesson)).text


async def test_a_teacher_is_warned_of_names_and_false_lines_and_edits_them_out(lesson):
    teacher = lesson.teacher
    await lesson.post(solution="As Ben Okafor showed, 48 - 29 = 19")
    asking = await preview(lesson)
    assert "seems to name someone: Ben; Okafor" in asking.text
    await teacher.press(asking, "Edit")
    await teacher.say("Take away the sold rolls: 48 - 29 = 21")
    assert "not seem to be true: 48 - 29 = 21" in teacher.last().text
    await teacher.press(teacher.last(), "Edit")
    assert "48 - 29 = 21" in teacher.last().text
    await teacher.say("Take away the <sold> rolls: 48 - 29 = 19")
    assert "⚠️" not in teacher.last().text
    assert published(lesson) == []
    await teacher.press(teacher.last(), "Post it")
    assert published(lesson) == ["📘 How to solve #1\n\nTake away the <sold> rolls: 48 - 29 = 19"]
