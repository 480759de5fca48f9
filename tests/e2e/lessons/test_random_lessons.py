"""Random lessons, played through the sandbox. After each step, the rules of the product hold.

The suite plays a few. For more: MATHMARK_LESSONS=500 pytest tests/e2e/lessons
"""

import asyncio
import contextlib
import itertools
import os
import re
import tempfile
from dataclasses import dataclass
from pathlib import Path

import pytest
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from bot.sandbox.model import SandboxMessage
from tests.e2e.lessons.script import CHATTER, QUESTIONS, SCRIPTS, WAYS_TO_GIVE_THE_ANSWER, Script
from tests.support.lesson import open_class
from tests.support.school import new_school
from tests.support.term import card_of, choose

LESSONS = int(os.environ.get("MATHMARK_LESSONS", "6"))
MODES = ("in the chat", "in private", "after the deadline", "suggested to teachers")
SIGNS = {"✅": "correct", "❌": "incorrect"}

any_index = st.integers(0, 11)
pupils = st.integers(0, 2)


@dataclass
class Posted:
    script: Script
    number: int
    post: SandboxMessage
    key_is_right: bool = True


def pick(items, index):
    return items[index % len(items)]


def has_number(text, number):
    return re.search(rf"(?<!\d){number}(?!\d)", text) is not None


class Lesson(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.stack = contextlib.ExitStack()
        self.run = self.stack.enter_context(asyncio.Runner()).run
        folder = Path(self.stack.enter_context(tempfile.TemporaryDirectory()))
        opened = contextlib.AsyncExitStack()
        self.school = self.run(opened.enter_async_context(new_school(folder)))
        self.stack.callback(lambda: self.run(opened.aclose()))
        self.run(self.school.start())
        lesson = self.run(open_class(self.school))
        self.group, self.teacher = lesson.group, lesson.teacher
        self.pupils = [lesson.ann, lesson.ben, lesson.cleo]
        for pupil in self.pupils[:2]:  # the third has no private chat until she writes there
            self.run(pupil.say("/start"))
        self.problems, self.work, self.mode = [], [], MODES[0]
        self.in_the_open = ""
        self.written = dict.fromkeys(self.pupils, "")
        self.own_numbers = itertools.count(70_001, 13)
        self.secrets = [script.key for script in SCRIPTS]

    def teardown(self):
        self.stack.close()

    # What people do

    @initialize(script=st.sampled_from(SCRIPTS), mode=st.sampled_from(MODES))
    def begin(self, script, mode):
        self.switch_mode(mode)
        self.set_a_problem(script, WAYS_TO_GIVE_THE_ANSWER[0])

    @precondition(lambda self: len(self.problems) < 3)
    @rule(script=st.sampled_from(SCRIPTS), way=st.sampled_from(WAYS_TO_GIVE_THE_ANSWER))
    def set_a_problem(self, script, way):
        before = len(self.school.sent(self.group))
        self.answered(self.teacher.say(f"/problem {script.statement}{way.format(script.answer)}"))
        if posts := self.school.sent(self.group)[before:]:
            self.problems.append(Posted(script, len(self.problems) + 1, posts[0]))

    @rule(pupil=pupils, problem=any_index, privately=st.booleans(), right=st.booleans())
    def solve(self, pupil, problem, privately, right):
        posted = pick(self.problems, problem)
        text = "\n".join(posted.script.lines) if right else self.slip(posted)
        self.work.append((pupil, posted, self.send(pupil, posted, text, privately)))

    @rule(pupil=pupils, problem=any_index, lines=st.integers(1, 4), goes_private=st.integers(0, 4))
    def solve_line_by_line(self, pupil, problem, lines, goes_private):
        posted = pick(self.problems, problem)
        for count, line in enumerate(posted.script.lines[:lines]):
            self.send(pupil, posted, line, privately=count >= goes_private)
            self.check_everything()

    @rule(pupil=pupils, problem=any_index, text=st.sampled_from(QUESTIONS), privately=st.booleans())
    def ask(self, pupil, problem, text, privately):
        before = self.decided()
        self.send(pupil, pick(self.problems, problem), text, privately)
        assert self.decided() == before

    @rule(pupil=pupils, problem=any_index, text=st.sampled_from(CHATTER), replies=st.booleans())
    def chat(self, pupil, problem, text, replies):
        before, post = self.decided(), pick(self.problems, problem).post
        self.note(pupil, text, privately=False)
        self.run(self.pupils[pupil].say(text, self.group, reply_to=post if replies else None))
        assert self.decided() == before

    @precondition(lambda self: self.work)
    @rule(which=any_index, right=st.booleans())
    def edit(self, which, right):
        pupil, posted, message = pick(self.work, which)
        if not message.deleted:
            text = "\n".join(posted.script.lines) if right else self.slip(posted)
            self.note(pupil, text, privately=message.chat.is_private)
            tag = f"#{posted.number} " if message.chat.is_private else ""
            self.run(self.pupils[pupil].edit(message, tag + text))

    @rule(pupil=pupils, which=any_index, label=st.sampled_from(["I disagree", "my answer"]))
    def press_under_a_verdict(self, pupil, which, label):
        actor = self.pupils[pupil]
        own = [m for m in actor.received() + actor.received(self.group) if actor.name in m.text]
        if offers := [m for m in own if any(label in button for button in m.buttons)]:
            self.answered(actor.press(pick(offers, which), label))

    @rule(sign=st.sampled_from(sorted(SIGNS)))
    def review(self, sign):
        self.answered(self.teacher.say("/review"))
        card = self.teacher.last()
        if any(button.startswith(sign) for button in card.buttons):
            self.answered(self.teacher.press(card, sign))

    @rule(which=any_index, sign=st.sampled_from(sorted(SIGNS)))
    def overrule_in_the_group(self, which, sign):
        if verdicts := [m for m in self.school.sent(self.group) if sign in m.buttons]:
            self.answered(self.teacher.press(pick(verdicts, which), sign))

    @rule(mode=st.sampled_from(MODES))
    def switch_mode(self, mode):
        before = self.decided(shown_only=True)
        self.run(choose(self.teacher, "Verdicts", mode))
        self.mode = mode
        if mode == "after the deadline":
            assert self.decided(shown_only=True) == before

    @rule(problem=any_index)
    def change_the_key(self, problem):
        posted = pick(self.problems, problem)
        answer = "5" if posted.key_is_right else posted.script.answer
        card = self.run(card_of(self.teacher, f"#{posted.number}"))
        for label in ("Edit", "Answer"):
            self.run(self.teacher.press(card, label))
        self.answered(self.teacher.say(answer))
        if any("Apply" in button for button in self.teacher.last().buttons):
            self.answered(self.teacher.press(self.teacher.last(), "Apply"))
        posted.key_is_right = not posted.key_is_right

    @rule(minutes=st.sampled_from([2, 20, 90]))
    def wait(self, minutes):
        self.run(self.school.advance(minutes=minutes))

    @rule()
    def restart(self):
        self.run(self.school.restart())

    # How they do it

    def slip(self, posted):
        number = next(self.own_numbers)
        self.secrets.append(str(number))
        return posted.script.slip.format(number, number)

    def note(self, pupil, text, privately):
        self.written[self.pupils[pupil]] += f"\n{text}"
        self.in_the_open += "" if privately else f"\n{text}"

    def send(self, pupil, posted, text, privately):
        actor, before = self.pupils[pupil], self.decided(shown_only=True)
        self.note(pupil, text, privately)
        message = self.answered(
            actor.say(f"#{posted.number} {text}") if privately else actor.reply(posted.post, text)
        )
        if self.mode == "after the deadline":
            assert self.decided(shown_only=True).items() <= before.items()
        return message

    def answered(self, action):
        """Do something that is meant for the bot, and check that it responds."""
        before = len(self.school.witness.calls)
        result = self.run(action)
        methods = [call.method for call in self.school.witness.calls[before:]]
        assert any(name.startswith(("send", "edit", "answerCallback")) for name in methods), result
        return result

    def rows(self, query):
        return self.run(self.school.db.rows(query))

    def decided(self, *, shown_only=False):
        rows = self.rows("SELECT * FROM submissions WHERE mark IN ('correct', 'incorrect')")
        return {row["id"]: row["mark"] for row in rows if not (shown_only and row["held"])}

    # What must hold

    @invariant()
    def check_everything(self):
        self.check_that_nothing_leaks()
        self.check_that_shown_marks_are_stored()
        self.check_that_no_beginning_is_refused()

    def check_that_nothing_leaks(self):
        """A pupil sees a key, or a wrong answer, only if they or someone in the group wrote it."""
        for pupil in self.pupils:
            for sight in pupil.seen():
                is_public = sight.chat is self.group
                known = self.in_the_open + ("" if is_public else self.written[pupil])
                leaked = [s for s in self.secrets if has_number(sight.everything, s)]
                assert all(has_number(known, secret) for secret in leaked), sight

    def check_that_shown_marks_are_stored(self):
        chats = {chat.id: chat for chat in (self.group, *(each.private for each in self.pupils))}
        for row in self.rows(
            """SELECT s.mark, s.held, s.private, shown.chat_id, shown.message_id, shown.key
               FROM submissions AS s JOIN shown ON shown.key = 'verdict:' || s.id"""
        ):
            message = chats[row["chat_id"]].messages.get(row["message_id"])
            shown = SIGNS.get(message.text[:1]) if message else None
            is_barred = row["private"] or self.mode == "in private"
            if row["held"] or (is_barred and row["chat_id"] == self.group.id):
                assert shown is None, (message, dict(row))
            elif message:
                stored = row["mark"] if row["mark"] in SIGNS.values() else None
                assert shown == stored, (message, dict(row))

    def check_that_no_beginning_is_refused(self):
        for row in self.rows(
            """SELECT number, text FROM submissions JOIN problems ON problems.id = problem_id
               WHERE mark = 'incorrect' AND marked_by = 'bot' AND NOT concluded"""
        ):
            posted, lines = self.problems[row["number"] - 1], row["text"].splitlines()
            is_beginning = len(lines) < len(posted.script.lines) and (
                tuple(lines) == posted.script.lines[: len(lines)]
            )
            assert not (is_beginning and posted.key_is_right), dict(row)


@pytest.mark.timeout(60 * LESSONS)
def test_random_lessons_keep_the_rules():
    # Shrinking would replay hundreds of lessons, and a failure's steps are printed anyway.
    plan = settings(max_examples=LESSONS, stateful_step_count=25, phases=[Phase.generate])
    run_state_machine_as_test(Lesson, settings=plan)
