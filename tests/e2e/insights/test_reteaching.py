"""What to reteach, and one comment for all who made a mistake. The pupils are model-written."""

import pytest

from bot.classroom.points import grades
from bot.classroom.problems import settings
from bot.store import classes
from bot.store.classes import VerdictMode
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


HOMEWORK = f"""/homework Week 3
1. {EQUATION}
Answer: 5
2. Solve 2x − 7 = 9.
Answer: 8
Points: 3
Deadline: Friday 18:00"""


@pytest.fixture
async def homework(school, lesson):
    await lesson.teacher.say(HOMEWORK)
    await lesson.teacher.press(lesson.teacher.last(), "Post in")
    post = school.last(lesson.group)
    await lesson.ann.reply(post, "#1 3x = 20 + 5\n3x = 25\nAnswer: x = 25/3")
    await lesson.ben.reply(post, "#2 2x = 9 - 7\n2x = 2\nAnswer: x = 1")
    return post


async def test_a_homework_is_summed_up_on_request_and_once_at_its_deadline(
    school, lesson, homework
):
    summed = f"{SIGN} · 2 pupils · #1, #2"
    await lesson.teacher.press(await insights(lesson, ""), "Week 3")
    assert summed in lesson.teacher.last().text
    await school.advance(days=5)
    assert lesson.teacher.seen_text().count(summed) == 2


async def test_a_lone_problems_deadline_brings_what_to_reteach(school, lesson):
    await lesson.teacher.say(f"/problem {EQUATION}\nAnswer: 5\nDeadline: Friday 18:00")
    await lesson.ann.reply(school.last(lesson.group), "3x = 25\nAnswer: 25/3")
    await school.advance(days=5)
    [news] = [each for each in lesson.teacher.received() if "deadline of #1" in each.text]
    assert f"{SIGN} · 1 pupil" in news.text


async def test_no_comment_gives_away_a_verdict_that_is_held_back(school, lesson):
    async with school.db.transaction() as tx:
        await settings.change(tx, await classes.get(tx, 1), verdict_mode=VerdictMode.HELD)
    await lesson.ann.reply(await lesson.post(EQUATION, "5"), "3x = 25\nAnswer: 25/3")
    refused = await lesson.teacher.press(await insights(lesson), SIGN)
    assert "would tell them their mark" in refused.toast


async def test_the_report_has_the_gradebooks_points_and_late_work(school, lesson, homework):
    await lesson.teacher.reply(await lesson.ann.reply(homework, "#2 2x = 16\nAnswer: 16"), "2/3")
    await lesson.ben.reply(homework, "#1 3x = 15\nx = 5\nAnswer: 5")
    await school.advance(days=5)
    await lesson.cleo.reply(homework, "#1 3x = 15\nx = 5")
    await lesson.teacher.say("/report")
    page = school.download(lesson.teacher.last()).data.decode()
    for row in (
        'Ann Lee</bdi></th><td class="incorrect auto">✗</td><td class="partial">◐ 2</td>',
        'Ben Okafor</bdi></th><td class="correct auto">✓</td><td class="incorrect auto">✗ 0</td>',
        'Cleo Marsh</bdi></th><td class="late">⏰</td><td class="nothing">·</td>',
    ):
        assert row in page
    results = await grades.of_class(school.db, await classes.get(school.db, 1))
    totals = [results.total(pupil) for pupil in results.pupils]
    assert [total.points for total in totals] == [2, 1, 0]
    assert all(f"{total.points:g}/4 · <b>{total.grade}</b>" in page for total in totals)
    assert "Ann Lee</bdi></b>: has not solved #1 ·" in page
