import pytest

from tests.support.lesson import RIGHT, STATEMENT
from tests.support.pages import needs_photos, photo

WITH_PICTURE, TEXT_ALONE = "Post it with the picture", "Post the text alone"


@needs_photos
async def test_the_teacher_sees_the_text_before_it_is_posted(school, lesson):
    before = school.sent(lesson.group)
    await lesson.teacher.send_photo(photo("", STATEMENT), caption="/problem Answer: 19")
    draft = lesson.teacher.last()
    assert "48 rolls" in draft.text
    assert school.sent(lesson.group) == before

    data = draft.keyboard[0][0]["callback_data"]
    await lesson.teacher.press(draft, WITH_PICTURE)
    post = school.last(lesson.group)
    assert "48 rolls" in post.text
    assert "19" not in post.text
    assert school.download(post).data == photo("", STATEMENT)
    assert school.answer(await lesson.ann.reply(post, RIGHT)).text.startswith("✅")
    assert "no longer works" in (await lesson.teacher.press_data(draft, data)).toast


@needs_photos
async def test_a_picture_that_shows_the_answer_is_never_posted(school, lesson):
    await lesson.teacher.say("/problem")
    await lesson.teacher.send_photo(photo("Answer: 19", STATEMENT))
    draft = lesson.teacher.last()
    assert WITH_PICTURE not in draft.buttons
    await lesson.teacher.press(draft, TEXT_ALONE)
    post = school.last(lesson.group)
    assert post.file_id is None
    assert "19" not in post.text


@needs_photos
async def test_the_text_is_corrected_and_the_answer_added(school, lesson):
    await lesson.teacher.send_photo(photo("", "What is 6 times 9?"), caption="/problem")
    await lesson.teacher.reply(lesson.teacher.last(), "Answer: 42")
    await lesson.teacher.press(lesson.teacher.last(), "Correct it")
    await lesson.teacher.say("What is 6 times 7?")
    await lesson.teacher.press(lesson.teacher.last(), TEXT_ALONE)
    assert "6 times 7" in school.last(lesson.group).text
    assert await school.db.value("SELECT answer FROM problems") == "42"


@needs_photos
@pytest.mark.parametrize("captioned", [0, 1])
async def test_an_album_is_one_problem(school, lesson, captioned):
    pages = [photo("", "A baker made 48 rolls."), photo("", "How many is half of them?")]
    await lesson.teacher.send_album(pages, caption="/problem", captioned=captioned)
    await school.advance(5)
    assert "48 rolls" in lesson.teacher.last().text
    assert "half of them" in lesson.teacher.last().text


@needs_photos
async def test_a_damaged_picture_is_explained_and_can_be_given_up(lesson):
    await lesson.teacher.send_photo(b"\xff\xd8 cut short", caption="/problem")
    draft = lesson.teacher.last()
    assert "damaged" in draft.text
    await lesson.teacher.press(draft, "Cancel")
    assert draft.text == "Cancelled."


@pytest.mark.usefixtures("_without_the_extra")
async def test_without_the_extra_the_teacher_types_the_statement(school, lesson):
    await lesson.teacher.send_photo(photo("x", ""), caption="/problem Answer: 60")
    assert "Please type it" in lesson.teacher.last().text
    await lesson.teacher.say("Find the angle x.")
    await lesson.teacher.press(lesson.teacher.last(), WITH_PICTURE)
    assert school.download(school.last(lesson.group)).data == photo("x", "")
    assert "60" not in school.last(lesson.group).text
    assert await school.db.value("SELECT answer FROM problems") == "60"


async def test_a_pupil_sets_no_problem(lesson):
    await lesson.ann.send_photo(b"a page", caption="/problem")
    assert "don't teach a class" in lesson.ann.last().text
