"""A class with an outside model, which is a loopback server here."""

import base64
import io
import json

import pytest
from PIL import Image

from bot.chat.features.photos.reading import QUIET_SECONDS
from bot.classroom.problems import edits
from bot.store import problems
from bot.store.classes import VerdictMode
from bot.store.solutions import labels
from tests.support.lesson import RIGHT, open_class
from tests.support.outside import Reply, opinion, says
from tests.support.pages import needs_photos, page, photo, saved
from tests.support.pictured import (
    CONFIRM,
    change_settings,
    class_with_model,
    open_switch,
    pictures_in,
    review,
)
from tests.support.term import card_of

PROVE = "Prove that the sum of two odd numbers is even."
PROOF = "Each odd number has one left over, and the two leftovers make a pair."


@pytest.fixture
async def lesson(closed_school, model):
    return await class_with_model(closed_school, model, timeout=30)


async def prove(lesson, text=PROOF):
    post = await lesson.post(PROVE, answer=None)
    return lesson.school.answer(await lesson.ann.reply(post, text))


async def test_nothing_is_sent_until_a_teacher_switches_it_on(closed_school, model):
    lesson = await class_with_model(closed_school, model, on=False)
    model.replies = [opinion("correct", "make a pair")]
    await prove(lesson)
    await lesson.ben.send_photo(photo(RIGHT, ""), lesson.group, caption="#1")
    switch = await open_switch(lesson)
    assert model.url.split("/")[2] in switch.text
    data = switch.keyboard[0][0]["callback_data"]
    assert "teachers" in (await lesson.ann.press_data(closed_school.last(lesson.group), data)).toast
    assert not model.requests

    await lesson.teacher.press(switch, "Switch it on")
    assert model.case()["solution"] == PROOF
    await lesson.teacher.press(switch, "Switch it off")
    await prove(lesson)
    assert len(model.requests) == 1


async def test_another_server_needs_a_new_yes(lesson, model):
    elsewhere = model.url.replace("127.0.0.1", "localhost")
    await lesson.school.restart(outside_model={"url": elsewhere, "model": "small"})
    await prove(lesson)
    assert not model.requests


async def test_an_opinion_is_a_suggestion_that_only_the_teacher_sees(lesson, model):
    model.replies = [opinion("correct", "make a pair", "not written", reason="Pairs <b>off.")]
    verdict = await prove(lesson)
    assert verdict.text.startswith("⏳")
    card, _ = await review(lesson)
    assert "suggests: correct. Pairs <b>off." in card.text
    assert "“make a pair”: for" in card.text
    assert "not written" not in card.text
    assert "Pairs" not in lesson.ann.seen_text()


async def test_an_open_card_gains_the_opinion(closed_school, model):
    lesson = await class_with_model(closed_school, model, on=False)
    model.replies = [opinion("incorrect")]
    await prove(lesson)
    card, _ = await review(lesson)
    await lesson.teacher.press(await open_switch(lesson), "Switch it on")
    assert "suggests: incorrect" in card.text


async def test_a_sure_verdict_is_not_sent_out(lesson, model):
    await lesson.ann.reply(await lesson.post(), RIGHT)
    assert not model.requests


async def test_it_gets_the_reference_and_examples_and_no_names_or_ids(lesson, model):
    post = await lesson.post(PROVE, answer=None, solution="The remainders add up to a pair.")
    example = await lesson.ben.reply(
        post, "Cleo Marsh and I tried some odd numbers, so it is always even"
    )
    await lesson.teacher.press(lesson.school.answer(example), "❌")
    await lesson.ann.reply(post, f"{PROOF} Ben Okafor helped. Ann Lee, ann@example.org")
    case = model.case()
    assert case["reference"].startswith("The remainders")
    assert [each["verdict"] for each in case["examples"]] == ["incorrect"]
    assert case["solution"].startswith(PROOF)
    sent = json.dumps(model.requests)
    private = ["Ann", "Lee", "Okafor", "Cleo", "example.org", "P-", str(lesson.ann.id), "5-B"]
    assert [each for each in private if each in sent] == []


@pytest.mark.parametrize(
    "reply", [Reply(status=429), Reply(b"<html>"), says("Looks fine!"), Reply(hang=True)]
)
async def test_a_failure_leaves_the_solution_to_the_teacher(closed_school, model, reply):
    lesson = await class_with_model(closed_school, model, timeout=1 if reply.hang else 30)
    model.replies = [reply]
    verdict = await prove(lesson)
    card, _ = await review(lesson)
    assert verdict.text.startswith("⏳")
    assert PROOF in card.text
    assert "outside model" not in card.text


async def test_a_silent_model_delays_no_typed_solution(lesson, model):
    school, post = lesson.school, await lesson.post()
    proof = await lesson.post(PROVE, answer=None)
    model.replies = [Reply(hang=True)]
    async with school.at_once():
        await lesson.ann.reply(proof, PROOF)
        await school.until(lambda: model.requests)
        typed = await lesson.ann.reply(post, RIGHT)
        await school.until(lambda: school.replies(typed))
        assert not await school.is_idle()
        model.closing.set()


async def test_a_slow_reading_is_acknowledged_in_the_group(lesson, model):
    school, post = lesson.school, await lesson.post()
    model.replies = [Reply(hang=True)]
    async with school.at_once():
        sent = await lesson.ann.send_photo(photo(RIGHT, ""), reply_to=post)
        await school.until(lambda: model.requests)
        assert not school.replies(sent)
        await school.advance(QUIET_SECONDS)
        await school.until(lambda: school.replies(sent))
        assert "I am reading" in school.answer(sent).text
        model.closing.set()
    assert "I am reading" not in school.answer(sent).text


async def test_a_new_key_gets_a_new_opinion(lesson, model):
    model.replies = [opinion("incorrect"), opinion("correct", "make a pair")]
    await prove(lesson)
    async with lesson.school.db.transaction() as tx:
        await edits.store_key(tx, await problems.get(tx, 1), {"reference": "2a+1+2b+1 is even"})
    await lesson.school.settle()
    assert model.case()["reference"] == "2a+1+2b+1 is even"
    assert "suggests: correct" in (await review(lesson))[0].text


async def test_labels_inherited_from_another_class_are_not_sent(lesson, model):
    other = await open_class(lesson.school, "6-A")
    await lesson.teacher.press(await prove(other), "✅")
    card = await card_of(lesson.teacher, title="6-A")
    await lesson.teacher.press(card, "To another class")
    await lesson.teacher.press(card, "5-B")
    assert await labels.for_training(lesson.school.db, 2)
    post = lesson.school.last(lesson.group)
    await lesson.ann.reply(post, "Let them be 2a+1 and 2b+1, then the sum is 2(a+b+1), so even.")
    assert model.case()["examples"] == []


async def agree(lesson, model, times, label="✅"):
    """On so many problems, the model says "correct" and the teacher gives this label."""
    model.replies = [opinion("correct", "make a pair")]
    for _ in range(times):
        await lesson.teacher.press(await prove(lesson), label)


@pytest.fixture
def _quick_trust(monkeypatch):
    """Three agreements, where it really takes 53."""
    monkeypatch.setattr("evaluator.outside.trust.LUCK_ALLOWED", 0.92)


async def leaning_correct(lesson):
    """A proof that the bot's own grader takes for right, and is not sure of."""
    post = await lesson.post(PROVE, answer=None, solution=PROOF)
    text = "Each odd number has one left over. These leftovers make a pair."
    verdict = lesson.school.answer(await lesson.ben.reply(post, text))
    first = (
        "SELECT score, sure FROM verdicts WHERE submission_id = (SELECT max(id) FROM submissions)"
    )
    assert tuple(await lesson.school.db.row(f"{first} ORDER BY id")) == (1, 0)
    return verdict


@pytest.mark.usefixtures("_quick_trust")
async def test_the_teachers_labels_earn_it_trust(lesson, model):
    await agree(lesson, model, 2)
    waiting = await leaning_correct(lesson)
    assert waiting.text.startswith("⏳")
    await agree(lesson, model, 1)
    assert waiting.text.startswith("✅")
    assert "“make a pair”" in waiting.text
    assert "3 of 3" in (await open_switch(lesson)).text

    await lesson.teacher.press(waiting, "❌")
    assert (await leaning_correct(lesson)).text.startswith("⏳")


@pytest.mark.usefixtures("_quick_trust")
async def test_even_a_trusted_model_decides_nothing_alone(lesson, model):
    await agree(lesson, model, 3)
    model.replies = [opinion("incorrect", "make a pair")]
    assert (await leaning_correct(lesson)).text.startswith("⏳")
    model.replies = [opinion("correct", "words that are not there")]
    assert (await leaning_correct(lesson)).text.startswith("⏳")
    model.replies = [opinion("correct", "make a pair")]
    await change_settings(lesson.school, verdict_mode=VerdictMode.SUGGEST)
    assert (await leaning_correct(lesson)).text.startswith("⏳")


@needs_photos
async def test_it_transcribes_a_page_which_the_pupil_still_confirms(lesson, model):
    model.replies = [says({"lines": ["48 - 29 = 19", "so 19 rolls remain"]})]
    exif = Image.Exif()
    exif[0x013B] = "Ann Lee"  # Artist
    data = saved(page("48 - 29 = 19\nso 19 rolls are left"), "JPEG", exif=exif)
    sent = await lesson.ann.send_file("Ann Lee.jpg", data, reply_to=await lesson.post())
    verdict = lesson.school.answer(sent)
    assert verdict.marked("blockquote") == ["48 - 29 = 19\nso 19 rolls remain"]
    [part] = model.requests[0]["messages"][1]["content"]
    picture = base64.b64decode(part["image_url"]["url"].partition(",")[2])
    assert Image.open(io.BytesIO(picture)).format == "JPEG"
    assert b"Ann Lee" not in picture

    await lesson.ann.press(verdict, CONFIRM)
    assert verdict.text.startswith("✅")
    assert len(pictures_in(lesson.school, lesson.group)) == 1


@needs_photos
async def test_the_local_reading_stands_in_when_it_fails(lesson, model):
    model.replies = [Reply(status=429)]
    sent = await lesson.ann.send_photo(photo(RIGHT, ""), reply_to=await lesson.post())
    assert model.requests
    assert "19 rolls are left" in lesson.school.answer(sent).text


@pytest.mark.usefixtures("_without_the_extra")
async def test_it_reads_photos_without_the_extra(lesson, model):
    model.replies = [says({"lines": [RIGHT]})]
    sent = await lesson.ann.send_photo(photo(RIGHT, ""), reply_to=await lesson.post())
    await lesson.ann.press(lesson.school.answer(sent), CONFIRM)
    assert lesson.school.answer(sent).text.startswith("✅")


async def test_a_busy_model_is_asked_again_even_after_a_restart(lesson, model):
    model.replies = [Reply(status=429, retry_after="600"), opinion("correct", "make a pair")]
    await prove(lesson)
    await lesson.school.restart()
    await lesson.school.advance(minutes=9)
    assert len(model.requests) == 1
    await lesson.school.advance(minutes=2)
    card, _ = await review(lesson)
    assert "suggests: correct" in card.text
