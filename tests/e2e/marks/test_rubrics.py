"""Rubrics in the chat: writing one, ticking its items on the card, and changing it afterwards."""

import pytest

import evaluator
from bot.classroom.points import rubrics
from bot.store import problems
from bot.store.solutions import labels
from evaluator.model import ItemVerdict
from tests.support.actors import find_button
from tests.support.outside import opinion, serve_model
from tests.support.pictured import class_with_model
from tests.support.records import points_of
from tests.support.term import assert_refused_to, card_of, screen

STATEMENT = "How many kings at most can stand on a 4 by 4 board without attacking each other?"
REFERENCE = "Four kings fit in the corners. Each 2 by 2 block holds at most one king."
EXAMPLE = "Answer: 4. An example is 2 + 2 = 4 kings in the corners"
HALF = "Answer: 4. My example has kings in the corners, so 2 * 2 = 4, roughly"


@pytest.fixture(autouse=True)
def items_are_met_by_their_last_word(monkeypatch):
    """The guesses are fixed here, and are sure unless the pupil says "roughly"."""

    def grade(self, text, **_):
        sure, items = "roughly" not in text, []
        for item in self.problem.rubric:
            word = item.text.split()[-1]
            start = text.find(word)
            items.append(ItemVerdict(start >= 0, 0.5, sure, (start, start + len(word))))
        score = int(bool(items) and all(item.met for item in items))
        return evaluator.Verdict(score, 0.5, sure and bool(items), items=tuple(items))

    monkeypatch.setattr(evaluator.Evaluator, "grade", grade)


async def editor_of(teacher):
    await teacher.press_data(teacher.last(), "rubric:1")
    return teacher.last()


@pytest.fixture
async def post(lesson):
    return await post_with_rubric(lesson)


async def post_with_rubric(lesson):
    posted = await lesson.post(STATEMENT, None)
    card = await card_of(lesson.teacher)
    for label in ("Rubric", "Type items"):
        await lesson.teacher.press(card, label)
        card = lesson.teacher.last()
    await lesson.teacher.say("an example - 1\nthe estimate - 2")
    return posted


async def marked_by_half(lesson, post):
    await lesson.ann.reply(post, HALF)
    await lesson.teacher.press(await screen(lesson.teacher, "/review"), "Confirm")


async def test_one_tap_confirms_the_guessed_items(school, lesson, post):
    await lesson.ann.reply(post, HALF)
    card = await screen(lesson.teacher, "/review")
    assert "☑️ 1. an example (1) — “example” ❔\n⬜ 2. the estimate (2)" in card.text
    assert "rests on wording alone" in card.text
    assert "👌 Confirm 1/3 ❔" in card.buttons
    await assert_refused_to(lesson.ben, card)
    await lesson.teacher.press(card, "Confirm 1/3")
    assert await points_of(school, lesson.ann) == 1
    assert [label.met for label in await labels.for_training(school.db, 1)] == [(True, False)]
    assert "1 of 3" in lesson.ann.seen_text()
    assert "estimate" not in lesson.ann.seen_text()


async def test_one_more_tap_flips_an_item_even_if_it_comes_twice(school, lesson, post):
    verdict = school.answer(await lesson.ann.reply(post, HALF))
    card = await screen(lesson.teacher, "/review")
    flip = find_button(card, "the estimate")["callback_data"]
    for _ in range(2):
        await lesson.teacher.press_data(card, flip)
    await lesson.teacher.press(card, "Confirm 3/3")
    assert verdict.text.startswith("✅")


async def test_the_bot_gives_points_alone_only_when_it_is_sure(school, lesson, post):
    await lesson.ann.reply(post, HALF)
    await lesson.ben.reply(post, "Answer: 4. The estimate is 16 / 4 = 4 blocks")
    assert [await points_of(school, pupil) for pupil in (lesson.ann, lesson.ben)] == [None, 2]


async def test_changing_ticks_that_the_bot_was_sure_of_counts_as_a_miss(school, lesson, post):
    await lesson.ben.reply(post, EXAMPLE)
    await lesson.teacher.press(await screen(lesson.teacher, "/solutions #1"), "Ben")
    card = lesson.teacher.last()
    for label in ("an example", "the estimate", "Confirm 2/3"):
        await lesson.teacher.press(card, label)
    assert (await problems.get(school.db, 1)).misses == 1
    assert "agreed with 0 of 1" in (await screen(lesson.teacher, "/stats")).text


async def test_changing_an_items_points_changes_everyones(school, lesson, post):
    await marked_by_half(lesson, post)
    await lesson.ben.reply(post, EXAMPLE)
    editor = await editor_of(lesson.teacher)
    for label in ("✏️ 1", "3"):
        await lesson.teacher.press(editor, label)
    assert "Points in all: 5" in editor.text
    assert [await points_of(school, pupil) for pupil in (lesson.ann, lesson.ben)] == [3, 3]

    await lesson.teacher.press(editor, "✏️ 1")
    await lesson.teacher.say("a construction")
    assert "1. a construction (3)" in lesson.teacher.last().text
    await lesson.teacher.press(lesson.teacher.last(), "✏️ 1")
    await lesson.teacher.say("1.5")
    assert await points_of(school, lesson.ann) == 1.5


async def test_an_item_added_while_marking_is_ticked_and_earlier_work_comes_back(
    school, lesson, post
):
    await marked_by_half(lesson, post)
    await lesson.ben.reply(post, "It is roughly 4 because the board has 16 squares in all")
    card = await screen(lesson.teacher, "/review")
    stale = find_button(card, "Confirm")["callback_data"]
    await lesson.teacher.press(card, "➕ Item")
    await lesson.teacher.say("the right number - 1")
    assert "☑️ 3. the right number" in card.text
    assert "has changed" in (await lesson.teacher.press_data(card, stale)).toast
    await lesson.teacher.press(card, "Confirm 1/4")
    assert all(text in card.text for text in ("new item", "Ann Lee", "☑️ 1."))
    assert await points_of(school, lesson.ann) == 1
    await lesson.teacher.press(card, "the right number")
    await lesson.teacher.press(card, "Confirm 2/4")
    assert "Nothing awaits" in card.text


async def test_removing_the_only_missed_item_gives_full_points(school, lesson, post):
    await marked_by_half(lesson, post)
    verdict = school.answer(await lesson.ben.reply(post, EXAMPLE))
    editor = await editor_of(lesson.teacher)
    for label in ("✏️ 2", "Remove"):
        await lesson.teacher.press(editor, label)
    assert verdict.text.startswith("✅")
    assert await school.db.value("SELECT mark FROM submissions WHERE id = 1") == "correct"


async def test_ticks_follow_their_items_and_a_share_outlives_the_rubric(school, lesson, post):
    await marked_by_half(lesson, post)
    reordered = [evaluator.RubricItem("The estimate", 3), evaluator.RubricItem("An exampel", 1)]
    for items, met in ((reordered, (False, True)), ([], None)):
        async with school.db.transaction() as tx:
            await rubrics.replace(tx, await problems.get(tx, 1), items, school.clock.now())
        assert [label.met for label in await labels.for_training(school.db, 1)] == [met]
        assert await points_of(school, lesson.ann) == 1


async def test_unread_work_is_shown_unticked(school, lesson, post):
    await lesson.ann.send_file("proof.pdf", b"%PDF", reply_to=post)
    await school.advance(minutes=1)
    if "as it is" in "".join(school.last(lesson.group).buttons):
        await lesson.ann.press(school.last(lesson.group), "as it is")
    await lesson.teacher.say("/review")
    card = next(each for each in reversed(lesson.teacher.received()) if each.buttons)
    assert "⬜ 1. an example (1)\n⬜ 2." in card.text
    await lesson.teacher.press(card, "the estimate")
    await lesson.teacher.press(card, "Confirm 2/3")
    assert await points_of(school, lesson.ann) == 2


async def test_an_outside_models_ticks_are_offered_and_await_confirmation(closed_school):
    with serve_model() as model:
        model.replies = [opinion("incorrect", items_met=[2])]
        lesson = await class_with_model(closed_school, model, timeout=30)
        await lesson.ann.reply(await post_with_rubric(lesson), HALF)
        card = await screen(lesson.teacher, "/review")
        await lesson.teacher.press(card, "as the outside model")
    assert "👌 Confirm 2/3" in card.buttons
    assert await points_of(closed_school, lesson.ann) is None


async def test_a_rubric_is_proposed_from_the_reference(lesson):
    await lesson.post(STATEMENT, None, REFERENCE)
    editor = await editor_of(lesson.teacher)
    await assert_refused_to(lesson.ben, editor)
    await lesson.teacher.press(editor, "Use these")
    assert all(text in editor.text for text in ("Points in all: 2", "Four kings fit"))


async def test_the_largest_rubric_fits_a_card_and_a_larger_one_is_refused(school, lesson, post):
    await lesson.teacher.press(await editor_of(lesson.teacher), "Type items")
    await lesson.teacher.say("\n".join(f"idea {letter}" for letter in "abcdefghijk"))
    assert "at most 12 items" in lesson.teacher.last().text
    await lesson.teacher.say("\n".join(f"{'long ' * 25}{letter * 70}" for letter in "abcdefghij"))
    words = " ".join(letter * 70 for letter in "abcdefghij")
    await lesson.ann.reply(post, f"{HALF}. That is because {words} {'and so on ' * 300}")
    assert "Show it whole" in (await screen(lesson.teacher, "/review")).buttons
