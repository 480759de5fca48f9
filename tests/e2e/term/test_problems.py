"""Listing, parts, pictures, closing, deadlines, extensions and reuse."""

import io

import pytest
from PIL import Image

from tests.support.actors import find_button
from tests.support.lesson import RIGHT, STATEMENT, WRONG, open_class
from tests.support.term import assert_refused_to, card_of, choose, press_twice, screen

PARTS = """/problem A baker made 48 rolls and 15 pies.
a) She sold 29 rolls. How many rolls are left?
b) She sold 6 pies. How many pies are left?
Answer: a) 19 b) 9"""


def picture(colour="white"):
    file = io.BytesIO()
    Image.new("RGB", (600, 400), colour).save(file, "JPEG")
    return file.getvalue()


async def test_the_list_pages_newest_first(school, lesson):
    for number in range(1, 11):
        await lesson.post(f"What is {number} + {number}?", str(2 * number))
    listing = await screen(lesson.teacher, "/problems")
    assert "10 of 10" in listing.text
    assert "#10" in listing.buttons[0]
    await lesson.teacher.press(listing, "▶️")
    assert listing.buttons == ["📝 #2 What is 2 + 2?", "📝 #1 What is 1 + 1?", "◀️"]


async def test_closing_and_reopening(school, lesson):
    post = await lesson.post()
    await lesson.ann.reply(post, RIGHT)
    card = await card_of(lesson.teacher)
    assert "Tried by 1, solved by 1" in card.text
    await press_twice(school, lesson.teacher, card, "Close")
    assert "Closed" in post.text
    assert not post.buttons
    late = school.answer(await lesson.ben.reply(post, RIGHT))
    assert "no longer takes solutions" in late.text
    await press_twice(school, lesson.teacher, card, "Reopen")
    assert "Closed" not in post.text
    assert late.text.startswith("✅")


@pytest.mark.parametrize(
    "path", [[], ["Edit"], ["Deadline"], ["Close"], ["Close", "More time"], ["All problems"]]
)
async def test_no_button_works_for_a_pupil(lesson, path):
    await lesson.ann.reply(await lesson.post(), WRONG)
    card = await card_of(lesson.teacher)
    for label in path:
        await lesson.teacher.press(card, label)
    await assert_refused_to(lesson.ann, card)
    await lesson.ann.say("/problems")
    assert "don't teach" in lesson.ann.last().text


async def test_a_card_never_opens_in_the_group(lesson):
    post = await lesson.post()
    for data in ("problem:1", "problems:1:0", "key:1", "settings:1", "copies:1:0"):
        assert (await lesson.teacher.press_data(post, data)).alert
    assert STATEMENT in post.text
    assert "19" not in lesson.ann.seen_text()


async def test_a_demoted_teachers_card_and_prompt_stop_working(school):
    lesson = await open_class(school, teacher=school.person("Tom"))
    post = await lesson.post()
    card = await card_of(lesson.teacher)
    await lesson.teacher.press(card, "Deadline")
    await school.owner.demote(lesson.group, lesson.teacher)
    await lesson.teacher.say("tomorrow")
    assert "Due" not in post.text
    await assert_refused_to(lesson.teacher, card)


async def test_parts_have_their_own_answers_and_close_together(school, lesson):
    await lesson.teacher.say(PARTS)
    first, second = school.sent(lesson.group)[-2:]
    assert "#1a" in first.text
    assert "48 rolls" in second.text
    assert "29" not in second.text
    both = await lesson.ann.say("#1 a) 48 - 29 = 19\nb) 15 + 6 = 21", lesson.group)
    assert [reply.text[0] for reply in school.replies(both)] == ["✅", "❌"]
    await lesson.teacher.press(await card_of(lesson.teacher, "#1b"), "Close")
    assert "Closed" in first.text
    assert "#2" in (await lesson.post()).text


async def test_a_picture_is_posted_replaced_and_removed(school, lesson):
    await lesson.teacher.send_photo(picture(), caption=f"/problem {STATEMENT}\nAnswer: 19")
    post = school.last(lesson.group)
    assert school.download(post).data == picture()
    assert school.answer(await lesson.ann.reply(post, RIGHT)).text.startswith("✅")

    card = await card_of(lesson.teacher)
    for label in ("Edit", "Picture"):
        await lesson.teacher.press(card, label)
    await lesson.teacher.send_file("figure.jpg", picture("red"))
    assert "as a photo" in lesson.teacher.last().text
    await lesson.teacher.send_photo(picture("red"))
    assert post.deleted
    assert school.download(school.last(lesson.group)).data == picture("red")

    await lesson.teacher.press(card, "Picture")
    await lesson.teacher.press(lesson.teacher.last(), "Remove")
    post = school.last(lesson.group)
    assert post.file_id is None
    assert school.answer(await lesson.ben.reply(post, RIGHT)).text.startswith("✅")


async def test_a_picture_added_to_a_long_statement_comes_apart(school, lesson):
    post = await lesson.post(STATEMENT + " Think well." * 120)
    await lesson.teacher.press_data(lesson.teacher.last(), "key:1:picture")
    await lesson.teacher.send_photo(picture())
    apart = school.last(lesson.group)
    assert apart.file_id
    await lesson.teacher.press_data(lesson.teacher.last(), "key-remove:1:picture")
    assert apart.deleted
    assert not post.deleted


async def test_a_deadline_is_in_the_class_zone_and_goes_by_when_it_was_sent(school, lesson):
    await choose(lesson.teacher, "Time zone", "Kyiv")  # it is 11:00 there
    await lesson.teacher.say(f"/problem {STATEMENT}\nAnswer: 19\nDeadline: 12:00")
    post = school.last(lesson.group)
    assert "Due 2 Mar, 12:00" in post.text
    await school.stop()
    in_time = await lesson.ann.reply(post, RIGHT)
    await school.advance(hours=1)
    late = await lesson.ben.reply(post, RIGHT)
    await school.start()
    assert school.answer(in_time).text.startswith("✅")
    assert "no longer takes" in school.answer(late).text


async def test_a_bad_deadline_posts_nothing(school, lesson):
    for due, why in (("soon", "can't read"), ("1 March", "passed"), ("3/4", "day from the month")):
        await lesson.teacher.say(f"/problem {STATEMENT}\nDeadline: {due}")
        assert why in lesson.teacher.last().text
    assert STATEMENT not in lesson.ann.seen_text()


async def test_a_deadline_by_button_or_typed(school, lesson):
    post = await lesson.post()
    card = await card_of(lesson.teacher)
    await lesson.teacher.press(card, "Deadline")
    today = find_button(card, "2 Mar")["callback_data"]
    await press_twice(school, lesson.teacher, card, "3 Mar")
    assert "Due 3 Mar, 23:59" in post.text
    await school.advance(days=1)
    assert "no longer works" in (await lesson.teacher.press_data(card, today)).toast
    await lesson.teacher.press(card, "Deadline")
    await lesson.teacher.say("whenever")
    await lesson.teacher.say("Friday 6pm")
    assert "Due 6 Mar, 18:00" in post.text
    await lesson.teacher.press(card, "No deadline")
    assert "Due" not in post.text


async def test_an_extension_is_for_one_pupil_and_grades_what_came_late(school, lesson):
    await lesson.teacher.say(f"/problem {STATEMENT}\nAnswer: 19\nDeadline: today")
    post = school.last(lesson.group)
    await school.advance(days=1)
    await lesson.ann.say("/start")
    anns, bens = [school.answer(await p.reply(post, RIGHT)) for p in (lesson.ann, lesson.ben)]
    card = await card_of(lesson.teacher)
    for label in ("More time", "Ann"):
        await lesson.teacher.press(card, label)
    await assert_refused_to(lesson.ben, card)
    await press_twice(school, lesson.teacher, card, "5 Mar")
    assert anns.text.startswith("✅")
    assert "no longer takes" in bens.text
    assert sum("until 5 Mar, 23:59" in m.text for m in lesson.ann.received()) == 1
    for label in ("More time", "⏳ Ann", "Remove"):
        await lesson.teacher.press(card, label)
    assert "no longer takes" in school.answer(await lesson.ann.reply(post, WRONG)).text


async def test_closing_lets_out_held_verdicts(school, lesson):
    await choose(lesson.teacher, "Verdicts", "after the deadline")
    verdict = school.answer(await lesson.ann.reply(await lesson.post(), RIGHT))
    assert verdict.text.startswith("⏳")
    await lesson.teacher.press(await card_of(lesson.teacher), "Close")
    assert verdict.text.startswith("✅")


async def reuse(school, teacher, source, target):
    card = await card_of(teacher, title=source.group.title)
    await teacher.press(card, "To another class")
    await press_twice(school, teacher, card, target.group.title)
    [post] = [m for m in school.sent(target.group) if STATEMENT in m.text]
    return post


async def test_a_reused_problem_brings_its_labels_even_at_second_hand(school, lesson):
    verdict = school.answer(await lesson.ann.reply(await lesson.post(answer=None), RIGHT))
    await lesson.teacher.press(verdict, "✅")
    card = await card_of(lesson.teacher)
    assert "no other class" in (await lesson.teacher.press(card, "To another class")).toast
    second, third = await open_class(school, "6-A"), await open_class(school, "7-C")
    for source, target in ((lesson, second), (second, third)):
        post = await reuse(school, lesson.teacher, source, target)
        assert school.answer(await target.ben.reply(post, RIGHT)).text.startswith("✅")
    assert "Ann" not in third.ben.seen_text()


async def test_labels_stay_behind_once_the_copy_asks_something_else(school, lesson):
    verdict = school.answer(await lesson.ann.reply(await lesson.post(), RIGHT))
    await lesson.teacher.press(verdict, "✅")
    other = await open_class(school, "6-A")
    post = await reuse(school, lesson.teacher, lesson, other)
    await lesson.teacher.press_data(lesson.teacher.last(), "key:2:statement")
    await lesson.teacher.say(STATEMENT.replace("29", "30") + "\nAnswer: 18")
    assert not school.answer(await other.ben.reply(post, RIGHT)).text.startswith("✅")


async def test_a_problem_cannot_be_reused_in_a_strangers_class(school, lesson):
    own = await open_class(school, "6-A", teacher=school.person("Tom"))
    await school.owner.promote((await open_class(school, "7-C")).group, own.teacher)
    await own.post()
    card = await card_of(own.teacher, title="6-A")
    await own.teacher.press(card, "To another class")
    forged = find_button(card, "7-C")["callback_data"].rpartition(":")[0] + ":1"
    assert "Only this class's" in (await own.teacher.press_data(card, forged)).toast
    assert STATEMENT not in lesson.ann.seen_text()
