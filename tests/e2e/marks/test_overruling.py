"""Listing solutions and overruling any of them, two teachers at once, and the card's reasons."""

import pytest

import evaluator
from bot.store import problems
from tests.support.actors import find_button
from tests.support.lesson import RIGHT, WRONG
from tests.support.records import points_of
from tests.support.term import assert_refused_to, screen


@pytest.fixture
def verdicts_are(monkeypatch):
    def fix(judge):
        monkeypatch.setattr(evaluator.Evaluator, "grade", lambda self, text, **_: judge(self, text))

    return fix


async def test_a_private_tick_is_listed_and_can_be_overruled(school, lesson):
    await lesson.ann.press(await lesson.post(), "Solve privately")
    verdict = school.answer(await lesson.ann.say(RIGHT))
    listing = await screen(lesson.teacher, "/solutions")
    await lesson.teacher.press(listing, "#1")
    assert "✅🤖 Ann Lee" in listing.text
    await lesson.teacher.press(listing, "Ann")
    card = lesson.teacher.last()
    await lesson.teacher.press(card, "❌")
    assert verdict.text.startswith("❌")
    assert "A teacher has marked it ❌" in card.text
    await lesson.teacher.press(card, "✅")
    assert verdict.text.startswith("✅")
    assert RIGHT not in lesson.ben.seen_text()
    for message in (listing, card):
        await assert_refused_to(lesson.ben, message)


async def test_solutions_are_listed_by_pupil_and_in_pages(school, lesson):
    post = await lesson.post()
    await lesson.ben.reply(post, WRONG)
    for number in range(11):
        await (await lesson.pupil(f"Pupil{number:02}")).reply(post, RIGHT)
    by_pupil = await screen(lesson.teacher, "/solutions ben")
    assert (WRONG in by_pupil.text, RIGHT in by_pupil.text) == (True, False)
    by_problem = await screen(lesson.teacher, "/solutions #1")
    assert "Pupil10" not in by_problem.text
    await lesson.teacher.press(by_problem, "▶️")
    assert "Pupil10" in by_problem.text
    assert "whose solutions" in (await screen(lesson.teacher, "/solutions Nobody")).text


async def test_the_slower_of_two_teachers_is_told(school, lesson, colleague):
    verdict = school.answer(await lesson.ann.reply(await lesson.post(answer=None), RIGHT))
    yes, no = (find_button(verdict, sign)["callback_data"] for sign in "✅❌")
    await colleague.press_data(verdict, yes)
    assert (
        "Tess has already marked this one: ✅"
        in (await lesson.teacher.press_data(verdict, no)).toast
    )
    assert verdict.text.startswith("✅")


async def test_a_teacher_who_is_overruled_is_told(school, lesson, colleague):
    verdict = school.answer(await lesson.ann.reply(await lesson.post(answer=None), RIGHT))
    await colleague.press(verdict, "✅")
    await lesson.teacher.press(verdict, "❌")
    assert "changed your mark for Ann Lee, #1, from ✅ to ❌" in colleague.last().text
    await colleague.press(colleague.last(), "Open")
    await colleague.press(colleague.last(), "✅")
    assert await points_of(school, lesson.ann) == 1


async def test_a_button_from_before_labels_were_named_in_it_still_marks(school, lesson):
    verdict = school.answer(await lesson.ann.reply(await lesson.post(), RIGHT))
    await lesson.teacher.press_data(verdict, "label:1:1:incorrect")
    assert verdict.text.startswith("❌")


async def test_the_card_says_why_it_asks_and_claims_no_check_of_a_proof(lesson, verdicts_are):
    verdicts_are(lambda *_: evaluator.Verdict(1, 0.98, False, unsure_because="proof"))
    post = await lesson.post("Prove that n² + n is even.", None, "n(n + 1) has an even factor.")
    await lesson.ann.reply(post, "1 + 1 = 2, 4 + 2 = 6, 9 + 3 = 12, so it is always even")
    card = (await screen(lesson.teacher, "/review")).text
    assert "I ask because it is a proof" in card
    assert not any(claim in card for claim in ("correct", "%"))


async def test_the_card_names_the_mistake(lesson, verdicts_are):
    verdicts_are(lambda *_: evaluator.Verdict(0, 0.2, False, (), (0, 12), diagnosis="arithmetic"))
    await lesson.ann.reply(await lesson.post(), "48 - 29 = 21 rolls")
    assert (
        "A slip in calculating — “48 - 29 = 21”" in (await screen(lesson.teacher, "/review")).text
    )


async def test_the_commonest_method_comes_first_with_all_who_used_it(school, lesson, verdicts_are):
    def judge(_, text):
        return evaluator.Verdict(1, 0.8, False, method="up" if "+" in text else "down")

    verdicts_are(judge)
    post = await lesson.post()
    texts = (RIGHT, "29 + 19 = 48, so 19", "Counting on from 29: 1 + 10 + 8 = 19 rolls are left")
    for pupil, text in zip((lesson.ann, lesson.ben, lesson.cleo), texts, strict=True):
        await pupil.reply(post, text)
    card = await screen(lesson.teacher, "/review")
    assert [text in card.text for text in texts] == [False, True, True]
    assert "Others waiting with this method: 1" in card.text
    await lesson.teacher.press(card, "All 2 ✅")
    assert [await points_of(school, pupil) for pupil in (lesson.ben, lesson.cleo)] == [1, 1]


async def test_one_tick_settles_everyone_who_used_the_method(school, lesson):
    post = await lesson.post(answer=None)
    texts = (RIGHT, "She sold 29, and 48 - 29 = 19. Answer: 19", "48-29=19 rolls")
    pupils = (lesson.ann, lesson.ben, lesson.cleo)
    sent = [await pupil.reply(post, text) for pupil, text in zip(pupils, texts, strict=True)]
    card = await screen(lesson.teacher, "/review")
    assert "Others waiting with this method: 2" in card.text
    await lesson.teacher.press(card, "✅ Correct")
    assert [school.answer(each).text[0] for each in sent] == ["✅"] * 3


async def test_a_newer_evaluator_leaves_given_marks_alone(school, lesson, verdicts_are):
    post = await lesson.post()
    verdict = school.answer(await lesson.ann.reply(post, RIGHT))
    verdicts_are(lambda *_: evaluator.Verdict(0, 0.01, True))
    async with school.db.transaction() as tx:
        await problems.revise(tx, 1, None)
    await school.restart()
    await lesson.teacher.press(school.answer(await lesson.ben.reply(post, WRONG)), "❌")
    assert verdict.text.startswith("✅")
