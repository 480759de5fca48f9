"""A pupil's own data, and erasure down to the bytes on disk."""

import json
import random

from bot.classroom.grading.evaluators import Evaluators
from bot.classroom.records import erasing, exporting
from bot.classroom.review import labelling
from bot.events import Person
from bot.store import classes, people, problems
from bot.store.engine.database import CannotWrite
from bot.store.solutions import opinions, readings, submissions
from evaluator import Problem
from evaluator.outside.opinion import Opinion
from evaluator.photos.transcript import Transcript
from importers import load_key
from importers.privacy.pseudonyms import Pseudonyms
from tests.support.actors import find_button
from tests.support.lesson import RIGHT, STATEMENT, WRONG, open_class
from tests.support.records import data_of, erase
from tests.support.term import assert_refused_to, card_of, choose, press_twice, screen

TELLTALE = "quokka"
HERS = f"I counted like a {TELLTALE}: 48 - 29 = 19, so 19 rolls are left"


def on_disk(school):
    """The database and its write-ahead log, while the bot runs."""
    return b"".join(path.read_bytes() for path in school.folder.glob("mathmark.db*")).lower()


async def labelled(school, lesson, pupil, post, text=HERS):
    verdict = school.answer(await pupil.reply(post, text))
    await lesson.teacher.press(verdict, "✅")
    return verdict


async def test_a_pupil_gets_their_own_data_and_nobody_elses(school, lesson):
    post = await lesson.post()
    await labelled(school, lesson, lesson.ann, post)
    await lesson.ben.reply(post, WRONG)
    data = await data_of(school, lesson.ann)
    assert (data["name"], data["classes"]) == ("Ann Lee", ["5-B maths"])
    assert [(w["text"], w["mark"], w["marked_by"]) for w in data["work"]] == [
        (HERS, "correct", "teacher")
    ]
    assert "private chat" in (await lesson.ann.press_data(post, "data")).toast


async def test_the_data_gives_away_no_held_mark(school, lesson):
    await choose(lesson.teacher, "Verdicts", "after the deadline")
    await lesson.ann.reply(await lesson.post(), RIGHT)
    assert "correct" not in json.dumps(await data_of(school, lesson.ann))


async def test_erasure_leaves_no_trace_on_disk(school, lesson):
    zoe = await lesson.pupil("Zoe", "Wombatson", username="wombat_z")
    post, unkeyed = await lesson.post(), await lesson.post(answer=None)
    await labelled(school, lesson, zoe, post)
    await school.advance(minutes=20)
    await zoe.reply(unkeyed, f"Why is a {TELLTALE} not in this problem?")
    await zoe.say(f"By {TELLTALE} logic, 48 + 29 = 77 rolls")  # she is asked which problem
    await lesson.teacher.say("/review")
    await lesson.teacher.reply(lesson.teacher.last(), f"No {TELLTALE} bakes.")
    other = await open_class(school, "6-A")
    card = await card_of(lesson.teacher, title="5-B")
    for label in ("To another class", "6-A"):
        await lesson.teacher.press(card, label)
    await other.ben.reply(school.last(other.group), RIGHT)
    async with school.db.transaction() as tx:
        await readings.put(
            tx, 1, readings.PictureReading(readings.ReadingState.CONFIRMED, Transcript(HERS, ()))
        )
        opinion = Opinion(True, f"The {TELLTALE} is right.", ())
        await opinions.put(tx, await submissions.get(tx, 1), "basis", "model", opinion)
        update = {"message": {"from": {"id": zoe.id}, "text": HERS}}
        await tx.execute(
            "INSERT INTO inbox (lane, payload, set_aside_at) VALUES ('x', ?, ?)",
            (json.dumps(update), school.clock.now()),
        )
    holding = "SELECT count(*) FROM evaluators WHERE body LIKE ?"
    assert await school.db.value(holding, (f"%{TELLTALE}%",)) == 2

    assert "is erased" in (await erase(zoe)).text
    assert TELLTALE.encode() not in on_disk(school)
    assert b"wombat" not in on_disk(school)
    assert school.answer(await lesson.ben.reply(post, RIGHT)).text.startswith("✅")


async def test_no_stray_copy_outlives_the_hour_in_a_busy_database(school, lesson):
    """Rows that SQLite has moved between pages leave copies, which deleting them does not touch."""
    await lesson.post()
    chance, pupils = random.Random(1), range(1, 101)
    evaluators = Evaluators(school.db, school.config().grading)
    async with school.db.transaction() as tx:
        for pupil in pupils:
            await people.remember(tx, Person(pupil, "Pupil"))
        for pupil in chance.choices(pupils, k=4000):
            text = f"zq{pupil}z " * chance.randint(2, 40)
            columns = {"text": text, "fingerprint": text, "mark": "ignored", "sent_at": 0}
            await submissions.add(tx, problem_id=1, person_id=pupil, **columns)
        for pupil in pupils[:60]:
            await erasing.erase_person(tx, evaluators, pupil, None, school.clock.now())
    await school.advance(minutes=70)
    left = on_disk(school)
    assert [pupil for pupil in pupils if f"zq{pupil}z".encode() in left] == list(pupils[60:])


async def test_erasure_takes_what_was_still_owed_to_a_chat(school, lesson):
    post = await lesson.post()
    question = await screen(lesson.ann, "/mydata")
    await lesson.ann.press(question, "Erase")
    school.fail("flood", chat=lesson.group, retry_after=300)
    owed = "SELECT count(*) FROM outbox WHERE action LIKE '%Ann Lee%'"
    async with school.at_once(settle=False):
        sent = await lesson.ann.reply(post, HERS)
        await school.until(lambda: school.db.value(owed))
        await lesson.ann.press(question, "Yes")
        await school.until(lambda: "is erased" in question.text)
    await school.recover()
    assert not school.replies(sent)
    assert TELLTALE.encode() not in on_disk(school)


async def test_erasure_reaches_her_rows_in_an_imported_chat(school, lesson):
    await lesson.ann.say("Hello", lesson.group)
    hers = Pseudonyms(load_key()).of(exporting.identity(lesson.ann.id))
    async with school.db.transaction() as tx:
        old = await problems.add(tx, 1, Problem(STATEMENT), 0, state="archived")
        await labelling.add_to_archive(tx, old, HERS, True, hers, 0)
        await labelling.add_to_archive(tx, old, WRONG, False, "P-000000", 0)
    assert [w["text"] for w in (await data_of(school, lesson.ann))["work"]] == [HERS]
    await erase(lesson.ann)
    assert [s.text for s in await submissions.of_problem(school.db, old.id)] == [WRONG]


async def test_a_tick_that_rested_on_an_erased_label_stays(school, lesson):
    post = await lesson.post(answer=None)
    await labelled(school, lesson, lesson.ann, post, RIGHT)
    bens = school.answer(await lesson.ben.reply(post, RIGHT))
    await erase(lesson.ann)
    assert bens.text.startswith("✅")
    assert await school.db.value("SELECT mark FROM submissions") == "correct"


async def test_only_her_own_fresh_confirmation_erases(school, lesson):
    await lesson.ann.reply(await lesson.post(), HERS)
    question = await screen(lesson.ann, "/mydata")
    await lesson.ann.press(question, "Erase")
    await assert_refused_to(lesson.ben, question)
    await school.advance(minutes=11)
    assert "no longer works" in (await lesson.ann.press(question, "Yes")).toast
    assert await submissions.of_person(school.db, lesson.ann.id)
    question = await screen(lesson.ann, "/mydata")
    await lesson.ann.press(question, "Erase")
    await press_twice(school, lesson.ann, question, "Yes")
    assert "is erased" in question.text
    assert not await submissions.of_person(school.db, lesson.ann.id)


async def test_erasure_does_not_make_a_moderating_pupil_a_teacher(school, lesson):
    await school.owner.promote(lesson.group, lesson.ann)
    await school.owner.press(await screen(school.owner, "/teachers"), "Ann")
    verdict = school.answer(await lesson.ben.reply(await lesson.post(), WRONG))
    assert "I keep your name" in (await erase(lesson.ann)).text
    assert "Only this class's teachers" in (await lesson.ann.press(verdict, "✅")).toast


async def test_a_teacher_erases_a_class_and_no_other(school, lesson):
    tom, other = school.person("Tom"), await open_class(school, "6-A")
    await school.owner.promote(lesson.group, tom)
    await tom.say("/start")
    post = await lesson.post()
    verdict = await labelled(school, lesson, await lesson.pupil("Wombatson"), post)
    card = await card_of(lesson.teacher, title="5-B")
    close = find_button(card, "Close")["callback_data"]
    for label in ("To another class", "6-A"):
        await lesson.teacher.press(card, label)
    panel = await screen(lesson.teacher, "/settings", "5-B")
    await lesson.teacher.press(panel, "Erase this class")
    await assert_refused_to(lesson.ann, panel)
    await press_twice(school, lesson.teacher, panel, "Yes")

    assert [klass.title for klass in await classes.every(school.db)] == ["6-A"]
    assert TELLTALE.encode() not in on_disk(school)
    assert b"wombat" not in on_disk(school)
    assert "Olivia Hart has erased" in tom.last().text
    assert "no longer works" in (await lesson.teacher.press(verdict, "❌")).toast
    assert "no longer works" in (await lesson.teacher.press_data(card, close)).toast
    assert not school.replies(await lesson.ben.reply(post, RIGHT))
    assert school.answer(await other.ben.reply(school.last(other.group), RIGHT)).text[0] == "✅"


async def test_old_work_is_erased_only_under_a_retention_period(school, lesson):
    post, leaver = await lesson.post(), await lesson.pupil("Wombatson")
    await labelled(school, lesson, leaver, post)
    await leaver.leave(lesson.group)
    await school.advance(days=40)
    await lesson.ben.reply(post, RIGHT)
    assert TELLTALE.encode() in on_disk(school)
    await school.restart(retention_days=30)
    assert TELLTALE.encode() not in on_disk(school)
    assert b"wombat" not in on_disk(school)
    assert [s.text for s in await submissions.of_problem(school.db, 1)] == [RIGHT]
    await school.advance(days=31)
    assert not await submissions.of_problem(school.db, 1)


async def test_a_rebuild_that_finds_the_disk_full_waits_an_hour(school, lesson, monkeypatch):
    await erase(lesson.ann)
    tries = []

    async def full_disk(*, rebuild):
        tries.append(rebuild)
        raise CannotWrite("database or disk is full")

    monkeypatch.setattr(school.db, "empty_log", full_disk)
    for minutes, expected in ((70, 1), (50, 1), (11, 2)):
        await school.advance(minutes=minutes)
        assert tries == [True] * expected
