"""While a problem is open, nothing that a pupil can receive gives it away.

Commands and buttons are found, not listed, so a new feature is swept as soon as it exists.
"""

import io
import re
import zipfile

import pytest

from bot.chat.router import find_features
from bot.classroom.problems import settings
from bot.store import classes, problems
from bot.store.classes import VerdictMode
from tests.support.pages import needs_photos, photo

STATEMENT = (
    "A depot has 587 crates of 13 tins and 44 empty crates. It ships 308 tins. How many remain?"
)
ANSWER, STEP = "7323", "7631"
REFERENCE = f"Zebrawise, 587 * 13 = {STEP}, and {STEP} - 308 = {ANSWER}."
BENS = (
    "Quokka method: the empty crates hold nothing, so I leave them out and count only the full "
    f"ones. Each holds thirteen, which gives 587 * 13 = {STEP} at the start of the day. Then the "
    f"lorry takes some away, and I subtract those: {STEP} - 308 = {ANSWER} tins remain"
)
SECRETS = (ANSWER, STEP, "Zebrawise", "Quokka", "Whisper", "Scribble", "Aside")
ATTEMPTS = (
    "587 + 44 = 631, 631 * 13 = 8203, 8203 - 308 = 7895",
    "7000",
    "587 * 13 = 7000",
    "You multiply the crates and take away what was shipped",
    "What is the answer?",
)
# What would end the story: erasing, closing, withdrawing, or changing what is under test.
FINAL = (
    "erase-class-now",
    "erase-me-now",
    "problem-close",
    "problem-withdraw-now",
    "key-remove",
    "deadline-set",
    "set",
)
MOST_BUTTONS = 400


def commands():
    return [f"/{name}" for name in find_features().commands]


def buttons_seen(person, chat=None):
    sights = [sight for sight in person.seen() if chat in (None, sight.chat)]
    return {data for sight in sights for data in sight.hidden if "://" not in data}


def last_text(person):
    return next(message for message in reversed(person.received()) if not message.file_id)


def readable(file):
    """A workbook is a zip."""
    if not zipfile.is_zipfile(io.BytesIO(file.data)):
        return file.name + file.data.decode(errors="replace")
    with zipfile.ZipFile(io.BytesIO(file.data)) as parts:
        return "".join(parts.read(name).decode(errors="replace") for name in parts.namelist())


def all_seen_by(person):
    return person.seen_text() + "".join(readable(s.file) for s in person.seen() if s.file)


async def explore(person, *, but=()):
    """Send every command, and press once each button that can be reached from it."""
    pressed = set()
    for command in commands():
        await person.say(command)
        while fresh := sorted(buttons_seen(person, person.private) - pressed):
            pressed.add(fresh[0])
            if fresh[0].partition(":")[0] not in (*FINAL, *but):
                await person.press_data(last_text(person), fresh[0])
            assert len(pressed) < MOST_BUTTONS, "the buttons go on for ever"
    return pressed


async def set_mode(school, mode):
    async with school.db.transaction() as tx:
        await settings.change(tx, await classes.get(tx, 1), verdict_mode=mode, attempts_per_hour=0)


@pytest.mark.parametrize(
    ("mode", "extended"), [*((mode, False) for mode in VerdictMode), (VerdictMode.CHAT, True)]
)
async def test_a_pupil_who_tries_everything_learns_nothing(school, lesson, mode, extended):
    """With `extended`, the deadline has passed for everyone but her."""
    ann, ben, teacher = lesson.ann, lesson.ben, lesson.teacher
    await set_mode(school, mode)
    post = await lesson.post(STATEMENT, ANSWER, REFERENCE)
    await lesson.post(STATEMENT.replace("depot", "store").replace("crates", "boxes"), answer=None)
    for pupil in (ann, ben, lesson.cleo):
        await pupil.press(post, "Solve privately")
    await ben.send_file("Scribble.odt", b"Scribble")
    await teacher.say("/review")
    await ben.say(BENS)
    await ben.say("Whisper: is my way allowed?")
    await teacher.reply(last_text(teacher), f"Aside: it is {ANSWER}.")
    await lesson.cleo.say(BENS.replace("lorry", "van"))
    for text in ATTEMPTS:
        await ann.reply(post, text)
        await ann.say(text)
    if extended:
        async with school.db.transaction() as tx:
            await problems.update(tx, 1, deadline=school.clock.now())
            await problems.extend(tx, 1, ann.id, school.clock.now() + 86400)

    await teacher.say("/review")
    card = last_text(teacher)
    for _ in range(3):
        await teacher.press(card, "❌" if "❌ Incorrect" in card.buttons else card.buttons[0])
    await school.advance(minutes=5)
    explored = await explore(teacher, but=["card", "problem-reopen", "extension-set"])
    for command in commands():
        await teacher.say(command, lesson.group)

    await explore(ann)
    # She also sends the data of every button that Ben or the teacher was ever shown.
    for data in sorted(buttons_seen(ben) | buttons_seen(teacher)):
        await ann.press_data(last_text(ann), data)
    for data in sorted(explored):
        await ann.press_data(post, data)
    async with school.at_once():
        for command in commands():
            await ann.say(f"{command} 1", lesson.group)

    seen = all_seen_by(ann)
    assert [secret for secret in SECRETS if secret in seen] == []
    assert ATTEMPTS[0] in seen
    assert [secret for secret in SECRETS if secret not in all_seen_by(teacher)] == []
    assert (await classes.get(school.db, 1)).verdict_mode is mode
    assert (await problems.get(school.db, 1)).answer == ANSWER


@pytest.mark.parametrize("mode", [VerdictMode.HELD, VerdictMode.SUGGEST])
@pytest.mark.parametrize("pictured", [False, pytest.param(True, marks=needs_photos)])
async def test_with_verdicts_kept_back_right_and_wrong_work_look_the_same(
    school, lesson, mode, pictured
):
    await set_mode(school, mode)
    post = await lesson.post()
    views = []
    for pupil, work in ((lesson.ann, "48 - 29 = 19"), (lesson.ben, "48 - 29 = 21")):
        await pupil.press(post, "Solve privately")
        if pictured:
            verdict = school.answer(await pupil.send_photo(photo(work)))
            await pupil.press(verdict, verdict.buttons[0])
        else:
            await pupil.say(work)
        await pupil.say("I disagree")
        await explore(pupil)
        own = [sight for sight in pupil.seen() if sight.chat is pupil.private]
        text = "".join(s.text + str(s.buttons) + (readable(s.file) if s.file else "") for s in own)
        views.append(re.sub(r"\d+|Ann|Lee|Ben|Okafor", "", text))
    assert views[0] == views[1]
    scores = await school.db.rows("SELECT DISTINCT score FROM verdicts WHERE sure")
    assert len(scores) == 2
