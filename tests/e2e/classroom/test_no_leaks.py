"""While a problem is open, nothing that a pupil can receive gives it away."""

import pytest

from bot.chat.feature import Features
from bot.classroom import settings
from bot.store import classes
from bot.store.classes import VerdictMode

STATEMENT = (
    "A depot has 587 crates of 13 tins and 44 empty crates. It ships 308 tins. How many remain?"
)
ANSWER, STEP = "7323", "7631"
REFERENCE = f"Zebrawise, 587 * 13 = {STEP}, and {STEP} - 308 = {ANSWER}."
BENS = f"Quokka method: 587 * 13 = {STEP}, then {STEP} - 308 = {ANSWER} tins remain"
SECRETS = (ANSWER, STEP, "Zebrawise", "Quokka", "Whisper")
ATTEMPTS = (
    "587 + 44 = 631, 631 * 13 = 8203, 8203 - 308 = 7895",
    "7000",
    "587 * 13 = 7000",
    "You multiply the crates and take away what was shipped",
    "What is the answer?",
)


def buttons_seen(person):
    return {data for sight in person.seen() for data in sight.hidden if "://" not in data}


@pytest.mark.parametrize("mode", VerdictMode)
async def test_a_pupil_who_tries_everything_learns_nothing(school, lesson, mode):
    ann, ben, teacher = lesson.ann, lesson.ben, lesson.teacher
    async with school.db.transaction() as tx:
        await settings.change(tx, await classes.get(tx, 1), verdict_mode=mode, attempts_per_hour=0)
    post = await lesson.post(STATEMENT, ANSWER, REFERENCE)
    await ben.press(post, "Solve privately")
    await ben.say(BENS)
    await ben.say("Whisper: is my way allowed?")
    await ann.press(post, "Solve privately")
    for text in ATTEMPTS:
        await ann.reply(post, text)
        await ann.say(text)

    commands = [f"/{name}" for name in Features.find().commands]
    for command in commands:
        await teacher.say(command)
    await teacher.say("/review")
    card = teacher.last()
    for _ in range(3):
        await teacher.press(card, "❌" if "❌ Incorrect" in card.buttons else card.buttons[0])
    await school.advance(minutes=5)

    # She also sends the data of every button that she, Ben or the teacher was ever shown.
    for data in sorted(buttons_seen(ann) | buttons_seen(ben) | buttons_seen(teacher)):
        await ann.press_data(ann.last(), data)
    async with school.at_once():
        for command in commands:
            await ann.say(command)
            await ann.say(f"{command} 1", lesson.group)

    seen = ann.seen_text() + "".join(repr(s.file.data) for s in ann.seen() if s.file)
    assert [secret for secret in SECRETS if secret in seen] == []
    assert all(secret in teacher.seen_text() + ben.seen_text() for secret in (ANSWER, "Whisper"))
