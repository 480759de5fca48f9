"""A webhook behind a careless proxy, and one that something else removes."""

import pytest
from aiohttp.test_utils import unused_port

from bot.delivery.webhook import RENEW_SECONDS
from tests.support.lesson import RIGHT


async def use_webhook(school, path, proxied_path):
    port = unused_port()
    url = f"http://127.0.0.1:{port}{path}"
    school.world.webhook.proxies[url] = f"http://127.0.0.1:{port}{proxied_path}"
    await school.restart(telegram={"webhook": {"url": url, "port": port}})
    await school.until(lambda: school.world.webhook.url == url)


@pytest.mark.parametrize(
    ("path", "proxied"), [("/hook/", "/"), ("/a%20b", "/a%20b"), ("/{x", "/x")]
)
async def test_any_path_will_do(school, lesson, path, proxied):
    await use_webhook(school, path, proxied)
    assert school.answer(await lesson.ann.reply(await lesson.post(), RIGHT)).text.startswith("✅")


async def test_a_removed_webhook_comes_back_with_nothing_lost(school, lesson):
    await use_webhook(school, "/hook", "/hook")
    post = await lesson.post()
    await school.world.webhook.close()
    async with school.at_once(settle=False):
        solution = await lesson.ann.reply(post, RIGHT)
    school.clock.advance(RENEW_SECONDS)
    await school.until(lambda: school.replies(solution))
    assert school.answer(solution).text.startswith("✅")
