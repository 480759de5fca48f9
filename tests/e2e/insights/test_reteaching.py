"""What to reteach, and one comment for all who made a mistake. The pupils are model-written."""

import pytest

from tests.support.actors import find_button

EQUATION = "Solve 3x + 5 = 20."
SIGN = "A sign lost or not changed"


@pytest.fixture
async def solved(lesson):
    """Ann makes one sign error twice and Ben makes it once. Cleo slips, and then gets it right."""
    post = await lesson.post(EQUATION, "5")
    for pupil, text in (
        (lesson.ann, "3x = 20 + 5\n3x = 25\nAnswer: x = 25/3"),
        (lesson.ann, "3x = 25\nAnswer: 25/3"),
        (lesson.ben, "3x=5+20, x=25:3. Answer: 25/3"),
        (lesson.cleo, "3x = 15\nx = 6\nAnswer: 6"),
        (lesson.cleo, "3x = 15\nx = 5\nAnswer: 5"),
    ):
        await pupil.say("/start")
        await pupil.reply(post, text)
    return post


async def insights(lesson, argument="1"):
    await lesson.teacher.say(f"/insights {argument}")
    return lesson.teacher.last()


async def test_mistakes_are_named_and_counted_by_pupil(lesson, solved):
    mistakes, _, needy = (await insights(lesson)).text.partition("Who needs help")
    assert f"{SIGN} · 2 pupils\nAnn Lee, Ben Okafor" in mistakes
    assert "A slip in calculating · 1 pupil\nCleo Marsh\nx = 6" in mistakes
    assert f"Ann Lee: has not solved #1 · {SIGN}" in needy
    assert "Cleo" not in needy


async def test_the_week_sums_up_its_problems_and_no_older_ones(school, lesson, solved):
    second = await lesson.post("Solve 2x − 7 = 9.", "8")
    await lesson.cleo.reply(second, "2x = 9 - 7\n2x = 2\nx = 1\nAnswer: 1")
    await lesson.teacher.press(await insights(lesson, ""), "past 7 days")
    assert f"{SIGN} · 3 pupils · #1, #2" in lesson.teacher.last().text

    await school.advance(days=8)
    await lesson.teacher.press(await insights(lesson, ""), "past 7 days")
    assert "Nothing to reteach" in lesson.teacher.last().text


async def test_one_comment_goes_once_to_each_pupil_who_made_the_mistake(school, lesson, solved):
    await lesson.teacher.press(await insights(lesson), SIGN)
    assert "Ann Lee, Ben Okafor" in lesson.teacher.last().text
    await lesson.teacher.say("A term changes its sign when it crosses <over>.")
    pupils = (lesson.ann, lesson.ben, lesson.cleo)
    assert [pupil.seen_text().count("crosses <over>") for pupil in pupils] == [1, 1, 0]
    assert not any("crosses" in message.text for message in school.sent(lesson.group))


async def test_a_pupil_cannot_see_the_mistakes_or_comment_on_them(lesson, solved):
    data = find_button(await insights(lesson), SIGN)["callback_data"]
    for pressed in (data, "reteach:w:1", "reteach:p:1", "reteach:x:1", "reteach:h:7"):
        await lesson.cleo.press_data(lesson.cleo.last(), pressed)
    assert SIGN not in lesson.cleo.seen_text()
    assert "Ann Lee" not in "".join(each.text for each in lesson.cleo.received())


async def test_the_report_names_the_mistakes_and_who_needs_help(school, lesson, solved):
    await lesson.teacher.say("/report")
    page = school.download(lesson.teacher.last()).data.decode()
    section = page[page.index('id="reteach"') : page.index('id="agreement"')]
    assert f"<b>{SIGN}</b> · 2 pupils: <bdi>Ann Lee</bdi>, <bdi>Ben Okafor</bdi>" in section
    assert "<bdi>Ben Okafor</bdi></b>: has not solved #1" in section
