"""Last year's chat enters a class, by file or by command, and leaves again as rows."""

import asyncio
import json
import sys

import pytest
import yaml

from bot.classroom.records import archiving, uploads
from bot.store import classes, people
from evaluator import Problem
from evaluator.rows import Row
from tests.support.actors import find_button
from tests.support.chats import telegram_export
from tests.support.lesson import ANSWER, RIGHT, STATEMENT, WRONG, Lesson, open_class

UNMARKED = "48 - 15 = 33 rolls"
OLD_CHAT = f"""
    Nina Frost: Q7. {STATEMENT}
    Ostap Reed: {RIGHT}
    Nina Frost >1: Correct, Ostap
    Lena Marsh: {WRONG}
    Nina Frost >1: Not quite
    Taras Wolfe: {UNMARKED}, Lena helped
"""
EXPORT = telegram_export(OLD_CHAT)


async def import_into(lesson, export=EXPORT):
    await lesson.teacher.send_file("result.json", export)
    summary = lesson.teacher.last()
    await lesson.teacher.press(summary, f"Add to {lesson.group.title}")
    return summary


async def archived(school):
    return await school.db.value("SELECT count(*) FROM submissions WHERE person_id IS NULL")


async def verdict_on(lesson, post, text):
    return lesson.school.answer(await lesson.ann.reply(post, text)).text[0]


@pytest.fixture
def mathmark(school, tmp_path):
    """Runs the command as another process, beside the running bot."""
    config = tmp_path / "command.yaml"
    config.write_text(yaml.safe_dump({"database": str(school.database)}))

    async def run(*arguments):
        command = ("-m", "bot", *map(str, arguments), "--config", str(config))
        pipe = asyncio.subprocess.PIPE
        process = await asyncio.create_subprocess_exec(
            sys.executable, *command, stdout=pipe, stderr=pipe
        )
        out, err = await process.communicate()
        return process.returncode, out.decode(), err.decode()

    return run


async def test_a_teacher_sees_a_summary_and_confirms(school, lesson):
    await lesson.teacher.send_file("result.json", EXPORT)
    summary = lesson.teacher.last()
    assert "Correct solutions: 1" in summary.text
    assert "teachers: Nina Frost" in summary.text
    assert await archived(school) == 0

    data = find_button(summary, "Add to")["callback_data"]
    await lesson.teacher.press(summary, "Add to")
    assert "Marked solutions: 2" in summary.text
    assert await archived(school) == 3
    assert await school.db.value("SELECT count(*) FROM evaluators") == 1
    assert (await lesson.teacher.press_data(summary, data)).toast == "This button no longer works."
    stored = str([tuple(row) for row in await school.db.rows("SELECT * FROM submissions")])
    assert not any(name in stored for name in ("Ostap", "Lena", "Taras"))


async def test_cancelling_keeps_nothing(school, lesson):
    await lesson.teacher.send_file("result.json", EXPORT)
    await lesson.teacher.press(lesson.teacher.last(), "Cancel")
    assert await school.db.value("SELECT count(*) FROM drafts") == 0
    assert await archived(school) == 0


async def test_an_unconfirmed_import_lapses(school, lesson):
    await lesson.teacher.send_file("result.json", EXPORT)
    summary = lesson.teacher.last()
    await school.advance(people.DRAFT_LIFETIME + 1)
    await lesson.teacher.press(summary, "Add to")
    assert await archived(school) == 0


async def test_too_many_messages_are_refused(lesson, monkeypatch):
    monkeypatch.setattr(uploads, "MAX_MESSAGES", 5)
    await lesson.teacher.send_file("result.json", EXPORT)
    assert "too big" in lesson.teacher.last().text


async def load(school, *rows):
    [klass] = await classes.every(school.db)
    loaded, _ = await archiving.load(school.db, klass, rows, 0)
    return loaded


async def test_the_mark_of_a_picture_does_not_label_its_reading(school, lesson):
    loaded = await load(school, Row(Problem(STATEMENT), RIGHT, True, extra={"transcribed": True}))
    assert (loaded.labelled, loaded.unlabelled) == (0, 1)


async def test_a_missing_answer_is_filled_in_and_another_makes_another_problem(school, lesson):
    await load(school, Row(Problem(STATEMENT), RIGHT, True))
    await lesson.post(answer="1000")
    assert await school.db.value("SELECT count(*) FROM inheritances") == 1
    await load(school, *(Row(Problem(STATEMENT, key), RIGHT, True) for key in (ANSWER, "999")))
    stored = await school.db.rows("SELECT answer FROM problems WHERE state = 'archived'")
    assert {row["answer"] for row in stored} == {ANSWER, "999"}
    assert await school.db.value("SELECT count(*) FROM inheritances") == 0


async def test_a_class_is_loaded_only_under_the_bots_key(school, lesson, mathmark, tmp_path):
    export, key = tmp_path / "result.json", tmp_path / "other.key"
    export.write_bytes(EXPORT)
    code, _, err = await mathmark("import", export, "--into", "5-b", "--key-file", key)
    assert (code, "own key" in err, await archived(school)) == (2, True, 0)


async def test_importing_again_adds_only_what_is_new(school, lesson):
    await import_into(lesson)
    assert "Already there: 3" in (await import_into(lesson)).text
    later = await import_into(lesson, telegram_export(OLD_CHAT + "Nina Frost >1: No"))
    assert "Marked solutions: 1" in later.text
    assert await archived(school) == 3
    assert await school.db.value("SELECT count(*) FROM queue") == 0


async def test_only_a_teacher_of_that_class_may_import(school, lesson):
    other = await open_class(school, "6-A", teacher=school.person("Olga", "Berg"))
    await lesson.ann.send_file("result.json", EXPORT)
    assert "Messages read" not in lesson.ann.seen_text()
    await other.teacher.send_file("result.json", EXPORT)
    summary = other.teacher.last()
    draft = find_button(summary, "Add to")["callback_data"].rpartition(":")[0]
    press = await other.teacher.press_data(summary, f"{draft}:1")
    assert press.toast.startswith("Only this class's teachers")
    assert await archived(school) == 0


async def test_the_command_explains_and_bad_files_are_answered(school, lesson):
    teacher = lesson.teacher
    await teacher.say("/import")
    await teacher.send_file("../<notes>.doc", b"just some notes")
    assert "WhatsApp" in teacher.last().text
    assert "could not import" in teacher.last().text
    await teacher.send_file("result.json", EXPORT, caption="Nina")
    assert "Correct solutions: 1" in teacher.last().text


async def test_unlabelled_rows_are_reviewed_after_live_work(school, lesson):
    await import_into(lesson)
    post = await lesson.post("Prove that there are infinitely many primes.", answer=None)
    await lesson.ann.reply(post, "Suppose not, multiply them all and add 1, so a new one appears")
    await lesson.teacher.say("/review")
    card = lesson.teacher.last()
    assert "multiply them all" in card.text
    await lesson.teacher.press(card, "✅")
    assert UNMARKED in card.text


async def test_a_known_problem_starts_with_the_archives_labels(school, lesson):
    await import_into(lesson)
    post = await lesson.post(STATEMENT.upper().replace(". ", " .\n"), answer=None)
    assert "starts with 2 labels" in lesson.teacher.last().text
    assert await verdict_on(lesson, post, WRONG) == "❌"
    assert await verdict_on(lesson, post, RIGHT) == "✅"


async def test_an_import_settles_a_problem_that_is_already_open(school, lesson):
    solution = await lesson.ann.reply(await lesson.post(answer=None), RIGHT)
    assert school.answer(solution).text.startswith("⏳")
    await import_into(lesson)
    assert school.answer(solution).text.startswith("✅")


@pytest.mark.parametrize("change", [("29", "28"), ("rolls are left", "things are left")])
async def test_a_changed_problem_inherits_nothing(lesson, change):
    await import_into(lesson)
    post = await lesson.post(STATEMENT.replace(*change), answer=None)
    assert "starts with" not in lesson.teacher.last().text
    assert await verdict_on(lesson, post, RIGHT) == "⏳"


async def test_labels_pass_only_between_classes_that_share_a_teacher(school, lesson):
    await import_into(lesson)
    olga, *pupils = (school.person(name, "Berg") for name in ("Olga", "Ida", "Jon", "Kai"))
    group = await school.group("6-A", creator=olga, pupils=[school.owner, *pupils])
    await olga.say("/start")
    await school.owner.say("/class", group)
    stranger = Lesson(school, group, olga, *pupils)
    assert await verdict_on(stranger, await stranger.post(answer=None), RIGHT) == "⏳"

    parallel = await open_class(school, "5-C")
    await parallel.teacher.say(f"/problem {STATEMENT}", parallel.group)
    assert await verdict_on(parallel, school.last(parallel.group), RIGHT) == "✅"


async def test_deleting_the_archive_takes_its_texts_out_of_the_heirs(school, lesson):
    await import_into(lesson)
    post = await lesson.post(answer=None)
    async with school.db.transaction() as tx:
        await tx.execute("DELETE FROM problems WHERE state = 'archived'")
    assert await school.db.value("SELECT count(*) FROM evaluators") == 0
    assert await verdict_on(lesson, post, RIGHT) == "⏳"


async def test_the_command_loads_a_class_while_the_bot_runs(school, lesson, mathmark, tmp_path):
    export = tmp_path / "result.json"
    export.write_bytes(EXPORT)
    code, out, err = await mathmark("import", export, "--into", "9-Z")
    assert (code, "5-B maths" in err) == (2, True)
    code, out, err = await mathmark("import", export, "--into", "5-b")
    assert (code, out) == (0, "")
    assert "2 labelled solutions and 1 for /review" in err
    assert await school.db.value("SELECT count(*) FROM evaluators") == 1
    await school.advance(5)
    assert await verdict_on(lesson, await lesson.post(answer=None), RIGHT) == "✅"


async def test_export_gives_teachers_labels_and_no_names(school, lesson, mathmark):
    post = await lesson.post()
    await lesson.ann.reply(post, f"{RIGHT}. Annie Lee, with Ben, +44 20 7946 0000")
    await lesson.teacher.press(school.answer(await lesson.ben.reply(post, WRONG)), "❌")
    code, out, _ = await mathmark("export")
    ann, ben = map(json.loads, out.splitlines())
    assert (code, ann["statement"], ann["answer"]) == (0, STATEMENT, ANSWER)
    assert ann["solution"] == f"{RIGHT}. {ann['author']}, with {ben['author']}, [phone]"
    assert (ann["result"], ben["result"]) == (None, 0)  # the bot's own verdict is no label
