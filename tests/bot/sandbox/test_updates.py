import asyncio

import pytest
from aiohttp import test_utils, web
from telegram.error import BadRequest, Conflict

from bot.sandbox.people import typed
from bot.sandbox.webhook import SECRET_HEADER


def say(box, *texts):
    return [box.pupil.send(box.group, typed(text)) for text in texts]


async def test_an_update_comes_again_until_an_offset_confirms_it(box):
    say(box, "a", "b", "c")
    first, second = await box.bot.get_updates(limit=2)
    assert (await box.bot.get_updates())[0] == first
    assert len(await box.bot.get_updates(offset=second.update_id)) == 2
    assert [update.message.text for update in await box.bot.get_updates(offset=-1)] == ["c"]
    await box.bot.delete_webhook(drop_pending_updates=True)
    assert await box.bot.get_updates() == ()


async def test_presses_expire_long_before_messages(box):
    [message] = say(box, "a")
    box.pupil.press(message, "x")
    box.clock.advance(151)
    assert [bool(update.message) for update in await box.bot.get_updates()] == [True]
    box.clock.advance(24 * 3600)
    assert await box.bot.get_updates() == ()


async def test_a_second_poller_ends_the_first_and_waits_for_news(box):
    first = asyncio.create_task(box.world.updates.poll(0, 100, 50))
    await asyncio.sleep(0)
    second = asyncio.create_task(box.bot.get_updates(timeout=50))
    with pytest.raises(Exception, match="Conflict: terminated by other getUpdates"):
        await first
    say(box, "news")
    assert (await second)[0].message.text == "news"


async def test_a_webhook_gets_the_secret_and_is_retried_until_it_accepts(box):
    received = asyncio.Queue()
    statuses = iter([500, 200, 200])

    async def hook(request):
        text = (await request.json())["message"]["text"]
        received.put_nowait((request.headers[SECRET_HEADER], text))
        return web.Response(status=next(statuses))

    app = web.Application()
    app.router.add_post("/", hook)
    async with test_utils.TestServer(app) as server:
        url = str(server.make_url("/"))
        with pytest.raises(BadRequest, match="unallowed characters"):
            await box.bot.set_webhook(url, secret_token="a b")
        await box.bot.set_webhook(url, secret_token="42")
        say(box, "a", "b")
        assert [await received.get() for _ in range(3)] == [("42", "a"), ("42", "a"), ("42", "b")]
        assert (await box.bot.get_webhook_info()).url == url
        with pytest.raises(Conflict):
            await box.bot.get_updates()
        await box.bot.delete_webhook()


async def test_a_webhook_must_be_plain_to_see_as_loopback(box):
    # Without a scheme this names no host at all, so nothing could be called even if it passed.
    with pytest.raises(BadRequest, match="loopback"):
        await box.bot.set_webhook("nowhere")
