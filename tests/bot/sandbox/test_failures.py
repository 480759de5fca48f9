import asyncio
from datetime import timedelta

import aiohttp
import pytest
from telegram.error import NetworkError, RetryAfter, TimedOut

from bot.sandbox.faults import InjectedFault
from bot.sandbox.model import SandboxChat
from bot.sandbox.world import BOT, TOKEN


def sent(box):
    return [message.text for message in box.group.messages.values() if message.author == BOT]


async def test_a_group_takes_five_at_once_and_twenty_a_minute_edits_included(box):
    box.world.flood.enabled = True
    message = await box.bot.send_message(box.group.id, "0")
    for number in range(1, 5):
        await message.edit_text(str(number))
    with pytest.raises(RetryAfter) as refusal:
        await box.bot.send_message(box.group.id, "sixth")
    assert refusal.value.retry_after == timedelta(seconds=5)
    for number in range(15):
        box.clock.advance(5 if number % 5 == 0 else 0)
        await box.bot.send_message(box.group.id, "more")
    box.clock.advance(5)
    with pytest.raises(RetryAfter) as refusal:
        await message.edit_text("twenty-first")
    assert refusal.value.retry_after == timedelta(seconds=40)
    await box.bot.send_message(1, "another chat is not held up")


async def test_all_chats_together_take_thirty_a_second(box):
    box.world.flood.enabled = True
    for number in range(30):
        box.world.flood.spend(SandboxChat(100 + number, "private", "Someone"))
    with pytest.raises(RetryAfter):
        await box.bot.send_message(1, "x")
    box.clock.advance(1)
    await box.bot.send_message(1, "x")


@pytest.mark.parametrize(
    ("fault", "error"),
    [
        ({"kind": "flood"}, RetryAfter),
        ({"kind": "error"}, NetworkError),
        ({"kind": "cut"}, NetworkError),
        ({"kind": "cut", "delivered": True}, NetworkError),
        ({"kind": "timeout"}, TimedOut),
        ({"kind": "timeout", "delivered": True}, TimedOut),
    ],
)
async def test_a_fault_strikes_once_before_or_after_delivery(box, fault, error):
    box.world.faults.append(InjectedFault(**fault, chat_id=box.group.id))
    await box.bot.send_message(1, "another chat")
    patience = 0.5 if error is TimedOut else 60
    with pytest.raises(error):
        await box.bot.send_message(box.group.id, "first", read_timeout=patience)
    await box.bot.send_message(box.group.id, "second")
    assert sent(box) == (["first", "second"] if fault.get("delivered") else ["second"])


async def test_a_slow_call_goes_through_when_released(box):
    fault = InjectedFault("slow")
    box.world.faults.append(fault)
    call = asyncio.create_task(box.bot.send_message(box.group.id, "late"))
    await box.bot.get_updates()
    assert sent(box) == []
    fault.release()
    assert (await call).text == "late"


async def test_offline_refuses_connections_until_online(box):
    box.server.go_offline()
    with pytest.raises(NetworkError):
        await box.bot.send_message(1, "x")
    await box.server.go_online()
    assert (await box.bot.send_message(1, "x")).text == "x"


async def test_any_client_may_call_with_json_or_a_query_but_needs_the_token(box):
    async with aiohttp.ClientSession(box.server.url) as http:

        async def status(path, **body):
            async with http.post(path, **body) as response:
                return response.status

        assert await status(f"/bot{TOKEN}/SENDMESSAGE?chat_id=1&text=7") == 200
        assert await status(f"/bot{TOKEN}/sendMessage", json={"chat_id": 1, "text": "7"}) == 200
        assert await status(f"/bot{TOKEN}/sendMessage", json={"text": "7"}) == 400
        assert await status(f"/bot{TOKEN}/sendDice") == 404
        assert await status("/bot1:wrong/getMe") == 401
