"""Steps that the stories about pictures and the outside model share."""

from bot.classroom.problems import settings
from bot.store import classes
from tests.support.lesson import open_class

CONFIRM, CORRECT, AS_IT_IS = "That's what I wrote", "Correct it", "as it is"


async def change_settings(school, **values):
    async with school.db.transaction() as tx:
        await settings.change(tx, await classes.get(tx, 1), **values)
    await school.settle()


async def attempts(school):
    return await school.db.value("SELECT count(*) FROM submissions WHERE attempt")


async def review(lesson):
    """The card, and the files that came under it."""
    asked = await lesson.teacher.say("/review")
    card, *pictures = [each for each in lesson.teacher.received() if each.id > asked.id]
    return card, [lesson.school.download(picture).data for picture in pictures]


def pictures_in(school, chat):
    return [message for message in school.sent(chat) if message.file_id]


def verdict_on(school, message):
    [verdict] = [reply for reply in school.replies(message) if not reply.file_id]
    return verdict


async def open_switch(lesson):
    await lesson.teacher.say("/settings")
    panel = lesson.teacher.last()
    await lesson.teacher.press(panel, "Outside model")
    return panel


async def class_with_model(school, model, *, on=True, **options):
    await school.start(outside_model={"url": model.url, "model": "small", **options})
    lesson = await open_class(school)
    if on:
        await lesson.teacher.press(await open_switch(lesson), "Switch it on")
    return lesson
