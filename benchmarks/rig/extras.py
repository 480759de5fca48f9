"""Scheduled homework, hints and rubrics, for the kill test to lose or double if it can."""

import contextlib
import random
import sqlite3
import time
from collections import Counter

from benchmarks.rig.classes import PlayedClass, last_in
from benchmarks.rig.process import BotProcess
from bot.sandbox.people import SandboxPerson, typed

_HOMEWORK = """/homework Tables
1. What is 6 * 7?
Answer: 42
2. What is 8 * 9?
Answer: 72
Post: tomorrow 08:00"""
_PROOF = """/problem Why is the sum of two even numbers even?
Hint: Write each of them as a double.
Rubric:
- writes both numbers in general form - 1
- takes out the factor 2 - 2"""
_PROOF_TEXT = "Let them be 2a and 2b, so that their sum is 2a + 2b."


class Extras:
    """Each class gets a homework that falls due, a hint that is asked for, and a ticked proof."""

    def __init__(self, bot: BotProcess, classes: list[PlayedClass]) -> None:
        self._bot = bot
        self._classes = classes
        self._presses: list[tuple[SandboxPerson, str]] = []

    async def prepare(self) -> None:
        for each in self._classes:
            teacher, pupil = each.teacher, each.pupils[0]
            for step in (
                (teacher, _HOMEWORK, "🕒 Schedule"),
                (teacher, _PROOF, None),
                (pupil, "/start", None),
                (pupil, f"#1 {_PROOF_TEXT}", None),
                (teacher, "/review", None),
            ):
                await self._say(*step)
            self._presses += [(teacher, _button_of(teacher, "✅")), (pupil, _hint_button(each))]

    def hurry(self, seconds: float, chance: random.Random) -> None:
        """While the bot is stopped, move each post from tomorrow to within these seconds."""
        with contextlib.closing(sqlite3.connect(self._bot.database)) as db, db:
            for (job,) in db.execute(
                "SELECT id FROM inbox WHERE job_kind = 'post-homework'"
            ).fetchall():
                due = time.time() + chance.uniform(0, seconds)
                db.execute("UPDATE inbox SET due_at = ? WHERE id = ?", (due, job))
            db.execute("UPDATE homework SET post_at = ?", (time.time(),))

    def press_one(self) -> bool:
        """Have someone press the next waiting button. Returns whether there was one."""
        if not self._presses:
            return False
        person, data = self._presses.pop()
        person.press(last_in(person.private_chat), data)
        return True

    def lost_or_doubled(self) -> int:
        """Count how far the stored rows are from one of each in every class."""
        stored = Counter(
            self._bot.rows(
                """SELECT 'homework', class_id FROM problems
                   WHERE homework_id IS NOT NULL AND answer = '42'
                   UNION ALL SELECT 'hint', class_id FROM hints_given
                   JOIN problems ON id = problem_id
                   UNION ALL SELECT 'ticks', class_id FROM labels
                   JOIN submissions ON submissions.id = submission_id
                   JOIN problems ON problems.id = problem_id WHERE rubric != '[]'"""
            )
        )
        ids = [class_id for (class_id,) in self._bot.rows("SELECT id FROM classes")]
        wanted = Counter((kind, each) for kind in ("homework", "hint", "ticks") for each in ids)
        return (wanted - stored).total() + (stored - wanted).total()

    async def _say(self, person: SandboxPerson, text: str, then_press: str | None) -> None:
        person.send(person.private_chat, typed(text))
        await self._bot.settle()
        if then_press:
            message = last_in(person.private_chat)
            person.press(message, _button_of(person, then_press))
            await self._bot.settle()


def _button_of(person: SandboxPerson, opening: str) -> str:
    message = last_in(person.private_chat)
    buttons = (button for row in message.keyboard for button in row)
    return next(str(each["callback_data"]) for each in buttons if each["text"].startswith(opening))


def _hint_button(played: PlayedClass) -> str:
    buttons = (b for m in played.group.messages.values() for row in m.keyboard for b in row)
    return next(data for b in buttons if (data := str(b.get("callback_data"))).startswith("hint:"))
