"""doctor, backup and restore, as commands, beside a running bot."""

import asyncio
import stat
import sys

import pytest
import yaml
from aiohttp.test_utils import unused_port

from bot.sandbox.world import BOT, TOKEN
from tests.support.lesson import RIGHT, WRONG, open_class


@pytest.fixture
def mathmark(school):
    async def mathmark(*arguments, token=TOKEN, **settings):
        config = school.folder / "config.yaml"
        telegram = {"token": token, "api_url": school.server.url}
        config.write_text(yaml.safe_dump({"telegram": telegram, "owners": [111]} | settings))
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", "bot", *map(str, arguments), "--config", config),
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
        )
        output, _ = await process.communicate()
        assert b"Traceback" not in output, output.decode()
        return process.returncode, output.decode()

    return mathmark


async def test_doctor_finds_nothing_wrong_with_a_sound_class(lesson, mathmark):
    code, output = await mathmark("doctor")
    assert code == 0, output
    assert "5-B maths: the bot has the rights" in output


async def test_doctor_names_each_fault_and_its_remedy(school, lesson, mathmark):
    other = await open_class(school, "6-A")
    await school.owner.demote(lesson.group, BOT)
    await school.owner.remove(other.group, BOT)
    school.database.chmod(0o644)
    code, output = await mathmark("doctor", photos={"models": "missing"})
    assert code == 1
    assert "5-B maths: the bot sees only replies and commands; make it an administrator" in output
    assert "6-A: the bot is not in the group" in output
    assert f"chmod 600 {school.database}" in output
    assert "photos.models names" in output


@pytest.mark.parametrize(("command", "expected"), [("run", 2), ("doctor", 1)])
@pytest.mark.parametrize("token", ["", "9:wr0ng"])
async def test_a_missing_or_wrong_token_is_explained(school, mathmark, command, expected, token):
    school.expect_refusal("Unauthorized")
    code, output = await mathmark(command, token=token, database="other.db")
    assert code == expected
    assert "@BotFather" in output
    assert "wr0ng" not in output


async def test_doctor_reports_and_retries_what_was_set_aside(school, mathmark):
    async with school.db.transaction() as tx:
        await tx.execute(
            "INSERT INTO inbox (lane, payload, failures, set_aside_at) VALUES ('a', ?, 3, ?)",
            ('{"update_id": 1}', school.clock.now()),
        )
    code, output = await mathmark("doctor")
    assert (code, "set aside: 1" in output) == (1, True)
    assert (await mathmark("doctor", "--retry"))[0] == 0
    await school.settle()
    assert await school.set_aside() == []


async def test_a_backup_taken_mid_lesson_restores_over_a_ruined_database(school, lesson, mathmark):
    post = await lesson.post()
    verdict = school.answer(await lesson.ann.reply(post, RIGHT))
    backup = school.folder / "monday.backup"
    assert (await mathmark("backup", backup))[0] == 0
    assert stat.S_IMODE(backup.stat().st_mode) == 0o600
    code, output = await mathmark("restore", backup)
    assert (code, "already running" in output) == (2, True)

    await school.stop()
    school.database.write_bytes(b"ruined" * 1000)
    code, output = await mathmark("doctor")
    assert (code, "mathmark restore" in output) == (1, True)
    assert (await mathmark("restore", backup))[0] == 0
    [replaced] = school.folder.glob("*.replaced")
    assert replaced.read_bytes().startswith(b"ruined")

    await school.start()
    assert school.answer(await lesson.ben.reply(post, RIGHT)).text.startswith("✅")
    await lesson.teacher.press(verdict, "❌")
    assert verdict.text.startswith("❌")


async def test_buttons_made_after_a_backup_never_act_on_new_work(school, lesson, mathmark):
    post = await lesson.post()
    backup = school.folder / "monday.backup"
    await mathmark("backup", backup)
    lost = school.answer(await lesson.ann.reply(post, WRONG))
    for pupil in (lesson.ben, lesson.cleo):  # the same backup, twice
        await school.stop()
        assert "last problem that it knows is #1" in (await mathmark("restore", backup))[1]
        await school.start()
        verdict = school.answer(await pupil.reply(post, RIGHT))
        await lesson.teacher.press(lost, "❌")
        assert verdict.text.startswith("✅")
        lost = verdict


async def test_doctor_does_not_fail_over_last_years_class(school, lesson, mathmark):
    await school.owner.remove(lesson.group, BOT)
    code, output = await mathmark("doctor")
    assert (code, "If the class goes on" in output) == (0, True)


async def test_backup_and_restore_refuse_what_would_lose_data(school, mathmark):
    notes = school.folder / "notes.txt"
    notes.write_text("not a database " * 100)
    for arguments, settings, words in [
        (("backup", notes), {}, "already exists"),
        (("backup",), {"database": "typo.db"}, "no Mathmark database"),
        (("restore", notes), {}, "is no backup"),
    ]:
        code, output = await mathmark(*arguments, **settings)
        assert (code, words in output) == (2, True), output
    assert notes.read_text().startswith("not a database")
    assert not (school.folder / "typo.db").exists()


async def test_a_post_that_a_restore_forgot_is_not_taken_for_a_new_one(school, lesson, mathmark):
    backup = school.folder / "monday.backup"
    await mathmark("backup", backup)
    lost = await lesson.post("Tia has 6 bags of 7 nuts. How many nuts?", answer="42")
    await school.stop()
    await mathmark("restore", backup)
    await school.start()
    assert "no longer know" in school.answer(await lesson.ann.reply(lost, "6*7=42")).text
    await lesson.post("Tia has 5 bags of 9 nuts. How many nuts?", answer="45")
    assert "no longer know" in school.answer(await lesson.ben.reply(lost, "6*7=42")).text
    assert not school.replies(await lesson.ben.reply(lost, "thanks"))


async def test_doctor_says_when_telegram_cannot_reach_the_webhook(school, lesson, mathmark):
    await school.stop()
    url = f"http://127.0.0.1:{unused_port()}/hook"
    await school.world.webhook.open(url, None)
    telegram = {"token": TOKEN, "api_url": school.server.url, "webhook": {"url": url}}
    assert (await mathmark("doctor", telegram=telegram))[0] == 0
    school.world.updates.add("message", {"text": "hello"})
    await school.until(lambda: school.world.webhook.last_error)
    code, output = await mathmark("doctor", telegram=telegram)
    assert (code, "cannot reach the webhook" in output) == (1, True)
