"""Getting updates: a rival poller, and the webhook."""

import aiohttp
import pytest
from aiohttp.test_utils import unused_port

from bot.sandbox.webhook import SECRET_HEADER
from tests.support.lesson import RIGHT, WRONG


async def test_a_second_copy_elsewhere_is_reported_and_outlasted(school, lesson):
    school.expect_refusal("Conflict")
    post = await lesson.post()
    told = len(school.owner.received())
    await school.world.updates.poll(offset=0, limit=1, seconds=0)
    await school.until(lambda: school.owner.received()[told:])
    async with school.at_once(settle=False):
        solution = await lesson.ann.reply(post, RIGHT)
    await school.recover()
    assert school.answer(solution).text.startswith("✅")


@pytest.fixture
async def hook(school, lesson):
    """The bot's own address, once it has gone over from polling to a webhook."""
    port = unused_port()
    url = f"http://127.0.0.1:{port}/telegram"
    await school.restart(telegram={"webhook": {"url": url, "port": port, "secret": "s3cret"}})
    await school.until(lambda: school.world.webhook.url == url)
    return url


async def test_a_webhook_loses_nothing_over_a_restart_or_a_return_to_polling(school, lesson, hook):
    post = await lesson.post()
    await school.stop()
    first = await lesson.ann.reply(post, RIGHT)
    await school.start()
    assert school.answer(first).text.startswith("✅")
    await school.stop()
    second = await lesson.ben.reply(post, WRONG)
    await school.start(telegram={})
    assert school.answer(second).text.startswith("❌")


async def test_a_webhook_takes_an_update_once_and_only_with_the_secret(school, lesson, hook):
    solution = await lesson.ann.reply(await lesson.post(), RIGHT)
    again = school.witness.updates[-1]
    forged = again | {"update_id": 1}
    async with aiohttp.ClientSession() as http:

        async def status(secret, **body):
            async with http.post(hook, headers={SECRET_HEADER: secret}, **body) as response:
                return response.status

        assert await status("", json=forged) == await status("guess", json=forged) == 403
        assert await status("s3cret", data="{") == await status("s3cret", json=[]) == 400
        assert await status("s3cret", json=again) == 200
    await school.settle()
    assert len(school.replies(solution)) == 1
