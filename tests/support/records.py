"""What a class's records say, as its teacher and its pupils get them."""

import csv
import io
import json

from bot.classroom.points import grades
from bot.store import classes
from tests.support.term import screen


async def points_of(school, pupil, problem_id=1):
    """The points that count for the pupil, or None while they have no mark."""
    results = await grades.of_class(school.db, await classes.get(school.db, 1))
    [found] = [each for each in results.pupils if each.person_id == pupil.id]
    return found.results[problem_id].points


async def gradebook_of(school, teacher):
    """The CSV's rows, by pupil."""
    text = school.download(await screen(teacher, "/gradebook")).data.decode("utf-8-sig")
    return {row["Pupil"]: row for row in csv.DictReader(io.StringIO(text))}


async def data_of(school, pupil):
    await pupil.press(await screen(pupil, "/mydata"), "Send me")
    return json.loads(school.download(pupil.last()).data)


async def erase(pupil):
    message = await screen(pupil, "/mydata")
    for label in ("Erase", "Yes"):
        await pupil.press(message, label)
    return message
