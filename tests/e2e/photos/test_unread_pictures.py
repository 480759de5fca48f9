"""Pictures that are refused, or that only a person can read."""

import asyncio

import pytest
from PIL import Image

from bot.chat.features.photos.reading import QUIET_SECONDS, RECOGNITION
from bot.classroom.workers import Worker, WorkerFailed
from evaluator.photos.limits import MAX_BYTES, MAX_PAGES
from tests.support.lesson import RIGHT, STATEMENT
from tests.support.pages import needs_photos, page, photo, saved
from tests.support.pictured import AS_IT_IS, CONFIRM, attempts, change_settings, review

BLANK = Image.new("RGB", (600, 400), "white")
BAD = {
    "damaged": lambda: ("page.jpg", photo(RIGHT, "")[:3000]),
    "no writing": lambda: ("page.png", saved(BLANK, "PNG")),
    "20 MB": lambda: ("page.png", bytes(MAX_BYTES + 1)),
    "megapixels": lambda: ("page.png", saved(Image.new("1", (9000, 9000)), "PNG")),
    "10 pages": lambda: (
        "book.pdf",
        saved(BLANK, "PDF", save_all=True, append_images=[BLANK] * MAX_PAGES),
    ),
}


@needs_photos
@pytest.mark.parametrize("cause", BAD)
async def test_a_bad_picture_is_explained_and_costs_no_attempt(school, lesson, cause):
    await change_settings(school, attempts_per_hour=1)
    post = await lesson.post()
    reply = school.answer(await lesson.ann.send_file(*BAD[cause](), reply_to=post))
    assert cause in reply.text
    assert "costs no attempt" in reply.text
    assert "Nothing awaits you" in (await review(lesson))[0].text
    assert school.answer(await lesson.ann.reply(post, RIGHT)).text.startswith("✅")


@needs_photos
async def test_a_refused_picture_can_still_go_to_the_teacher(school, lesson):
    diagram = saved(BLANK, "JPEG")
    reply = school.answer(await lesson.ann.send_photo(diagram, reply_to=await lesson.post()))
    await lesson.ann.press(reply, AS_IT_IS)
    assert reply.text.startswith("⏳")
    assert (await review(lesson))[1] == [diagram]


@needs_photos
async def test_work_typed_under_a_picture_without_writing_is_not_lost(school, lesson):
    post = await lesson.post()
    sent = await lesson.ann.send_photo(saved(BLANK, "JPEG"), caption=RIGHT, reply_to=post)
    await lesson.ann.press(school.answer(sent), CONFIRM)
    assert school.answer(sent).text.startswith("✅")


@needs_photos
async def test_a_page_on_which_only_the_statement_is_read_goes_to_the_teacher(school, lesson):
    sent = await lesson.ann.send_photo(photo("", STATEMENT), reply_to=await lesson.post())
    assert "I have asked your teacher" in school.answer(sent).text
    assert (await review(lesson))[1] == [photo("", STATEMENT)]


@pytest.mark.usefixtures("_without_the_extra")
async def test_without_the_extra_a_photo_reaches_the_teacher_and_the_gradebook(school, lesson):
    verdict = school.answer(
        await lesson.ann.send_photo(photo(RIGHT, ""), reply_to=await lesson.post())
    )
    assert "I have asked your teacher" in verdict.text
    card, pictures = await review(lesson)
    assert pictures == [photo(RIGHT, "")]
    await lesson.teacher.press(card, "✅")
    assert verdict.text.startswith("✅")
    await lesson.ann.say("/progress")
    assert "1 of 1 solved" in lesson.ann.last().text


@needs_photos
async def test_a_doubtful_reading_cannot_be_confirmed(school, lesson):
    post = await lesson.post("Пекар спік 48 булочок і продав 29. Скільки залишилося?")
    nonsense = photo("npogab pazom, zanuwok 34", "")  # as handwritten Cyrillic is read
    verdict = school.answer(await lesson.ann.send_photo(nonsense, reply_to=post))
    assert "hardly read" in verdict.text
    assert CONFIRM not in str(verdict.buttons)
    assert "no longer works" in (await lesson.ann.press_data(verdict, "reading:1:1:confirm")).toast


@needs_photos
async def test_past_the_hours_readings_pictures_go_to_the_teacher(school, lesson, monkeypatch):
    monkeypatch.setattr("bot.classroom.photos.confirming.READINGS_PER_HOUR", 1)
    post = await lesson.post()
    first = await lesson.ann.send_photo(photo(RIGHT, ""), reply_to=post)
    second = await lesson.ann.send_photo(photo("19", ""), reply_to=post)
    assert "how I read" in school.answer(first).text
    assert "I have asked your teacher" in school.answer(second).text


async def test_another_kind_of_file_goes_to_the_teacher(school, lesson):
    sent = await lesson.ann.send_file("work.docx", b"PK", reply_to=await lesson.post())
    assert "I have asked your teacher" in school.answer(sent).text
    assert (await review(lesson))[1] == [b"PK"]


@needs_photos
async def test_when_the_worker_fails_the_teacher_reads_the_picture(school, lesson, monkeypatch):
    async def crash(*_, **__):
        raise WorkerFailed("EOFError")

    monkeypatch.setattr(Worker, "run", crash)
    sent = await lesson.ann.send_photo(photo(RIGHT, ""), reply_to=await lesson.post())
    assert "could not read the picture myself" in school.answer(sent).text
    assert await attempts(school) == 0
    assert (await review(lesson))[1] == [photo(RIGHT, "")]


@needs_photos
async def test_unusable_models_send_pictures_to_the_teacher(school, lesson):
    await school.restart(photos={"models": school.folder})
    sent = await lesson.ann.send_photo(photo(RIGHT, ""), reply_to=await lesson.post())
    assert "I have asked your teacher" in school.answer(sent).text


@needs_photos
async def test_reading_delays_no_typed_solution_and_survives_a_restart(school, lesson, monkeypatch):
    post = await lesson.post()
    started = asyncio.Event()

    async def hang(*_):
        started.set()
        await asyncio.Event().wait()

    with monkeypatch.context() as patch:
        patch.setattr(RECOGNITION, "read", hang)
        async with school.at_once(settle=False):
            picture = await lesson.ann.send_photo(saved(page(RIGHT), "PNG"), reply_to=post)
            await school.until(started.is_set)
            typed = await lesson.ann.reply(post, RIGHT)
            await school.until(lambda: school.replies(typed))
            await school.advance(QUIET_SECONDS)
            await school.until(lambda: school.replies(picture))
        assert school.answer(typed).text.startswith("✅")
        assert "I am reading" in school.answer(picture).text
        await school.stop()
    await school.start()
    assert "how I read your picture" in school.answer(picture).text
