"""An update, a handler or a stored evaluator is broken. The rest of the class does not notice."""

import pytest

import evaluator
from bot.chat.router import Router
from bot.events import Posted
from tests.support.lesson import RIGHT, WRONG


@pytest.mark.parametrize(
    ("kind", "payload"),
    [
        ("message", "not an object"),
        ("message", {"message_id": 1, "date": "yesterday", "chat": []}),
        ("callback_query", {"from": {"id": 1001}}),
        ("my_chat_member", {"from": {"id": 2**70}, "chat": "\ud83d"}),
    ],
)
async def test_an_unreadable_update_is_set_aside_and_reported(school, lesson, kind, payload):
    school.expect_set_aside()
    post = await lesson.post()
    told = len(school.owner.received())
    async with school.at_once():
        school.world.updates.add(kind, payload)
        solution = await lesson.ann.reply(post, RIGHT)
    assert school.answer(solution).text.startswith("✅")
    assert len(await school.set_aside()) == 1
    assert "mathmark doctor" in school.owner.received()[told].text


async def test_an_update_of_an_unknown_kind_or_with_new_fields_is_no_fault(school, lesson):
    post = await lesson.post()
    school.world.updates.repeat({"update_id": 1, "telepathy": {"from": {"id": lesson.ann.id}}})
    solution = await lesson.ann.send({"text": RIGHT, "hologram": {"depth": 3}}, reply_to=post)
    assert school.answer(solution).text.startswith("✅")


async def test_an_update_that_always_raises_does_not_block_its_senders_next(school, lesson):
    class Allergic(Router):
        async def handle(self, event, turn):
            if "peanut" in getattr(event, "text", ""):
                raise ZeroDivisionError
            await super().handle(event, turn)

    school.expect_set_aside()
    post = await lesson.post()
    await school.restart(build_handler=Allergic)
    async with school.at_once():
        await lesson.ann.reply(post, "19 peanuts")
        solution = await lesson.ann.reply(post, RIGHT)
    assert school.answer(solution).text.startswith("✅")
    [kept] = await school.set_aside()
    assert "19 peanuts" in kept["payload"]
    assert "mathmark doctor" in school.owner.last().text


async def test_a_crash_in_grading_sends_the_solution_to_the_teacher(school, lesson, monkeypatch):
    post = await lesson.post()
    monkeypatch.setattr(evaluator.Evaluator, "grade", lambda *_: 1 / 0)
    assert school.answer(await lesson.ann.reply(post, WRONG)).text.startswith("⏳")
    await lesson.teacher.say("/review")
    assert WRONG in lesson.teacher.last().text


@pytest.mark.parametrize("damage", ["substr(body, 1, 40)", "''", "'[]'", "'{\"format\": 999}'"])
async def test_a_corrupt_evaluator_is_rebuilt_from_the_labels(school, lesson, damage):
    post = await lesson.post(answer=None)
    await lesson.teacher.press(school.answer(await lesson.ann.reply(post, RIGHT)), "✅")
    sound = await school.db.value("SELECT body FROM evaluators")
    async with school.db.transaction() as tx:
        await tx.execute(f"UPDATE evaluators SET body = {damage}")
    await school.restart()
    assert school.answer(await lesson.ben.reply(post, RIGHT)).text.startswith("✅")
    assert await school.db.value("SELECT body FROM evaluators") == sound


async def test_the_owner_hears_of_repeated_errors_once_an_hour(school, lesson):
    class Shaky(Router):
        """Every event fails once, and so none is set aside."""

        failed = None

        async def handle(self, event, turn):
            if isinstance(event, Posted) and event != self.failed:
                self.failed = event
                raise ZeroDivisionError
            await super().handle(event, turn)

    async def alerts_after(errors):
        for _ in range(errors):
            await lesson.ann.say("hello", lesson.group)
        return sum("keep running into errors" in each.text for each in school.owner.received())

    await school.restart(build_handler=Shaky)
    assert [await alerts_after(errors) for errors in (4, 1, 10)] == [0, 1, 1]
    await school.advance(hours=1)
    assert await alerts_after(5) == 2


async def test_an_alert_outlasts_a_network_fault(school, lesson):
    school.expect_set_aside()
    school.fail("error", chat=school.owner.private, times=3)
    school.world.updates.add("message", "not an object")
    await school.recover()
    assert "set it aside" in school.owner.last().text
