"""A picture uploaded on the demo page goes the whole way, in a real browser."""

from playwright.async_api import expect

from tests.e2e.test_demo import demo, language, message, page, tap, write  # noqa: F401
from tests.support.pages import needs_photos, photo
from tests.support.pictured import CONFIRM


@needs_photos
async def test_an_uploaded_page_is_read_confirmed_and_marked(page):  # noqa: F811
    picture = photo("84 - 27 = 57\nAnswer: 57 novels", "")
    await tap(message(page, "group", "84 novels").locator(".footer"), "Reply")
    picker = page.locator("#group input[type=file]")
    await picker.set_input_files({"name": "page.jpg", "mimeType": "image/jpeg", "buffer": picture})
    await write(page, "group", "")
    reading = message(page, "group", "how I read your picture")
    await expect(reading).to_be_visible(timeout=120_000)
    await tap(reading.locator(".keys"), CONFIRM)
    await expect(message(page, "group", "✅ Sam")).to_be_visible()
    await expect(message(page, "group", "green, with a tick").locator("img")).to_be_visible()
