"""The demo, as a newcomer meets it: the command, and the page in a real browser."""

import asyncio
import base64
import re
import shutil
import socket
import sys

import aiohttp
import pytest
from playwright.async_api import async_playwright, expect

from bot.sandbox.demo.launch import running_demo
from bot.sandbox.files import SandboxFile
from evaluator.errors import InputError

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
PHONE = {"width": 360, "height": 740}
DESKTOP = {"width": 1200, "height": 800}
PIXEL = base64.b64decode(
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8DwHwAFBQIAX8jx0gAAAABJRU5ErkJggg=="
)
CONTRASTS = """names => {
  const canvas = new OffscreenCanvas(1, 1).getContext("2d");
  const light = (colour) => {
    canvas.fillStyle = colour;
    canvas.fillRect(0, 0, 1, 1);
    const [r, g, b] = [...canvas.getImageData(0, 0, 1, 1).data].map((v) => (v / 255) ** 2.2);
    return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
  };
  return names.map((name) => {
    const ink = light(getComputedStyle(name).color);
    const paper = light(getComputedStyle(name.parentElement).backgroundColor);
    return Math.max(ink / paper, paper / ink);
  });
}"""


@pytest.fixture
def language():
    return "en"


@pytest.fixture
async def demo(language):
    async with running_demo(0, language) as demo:
        yield demo


@pytest.fixture
async def page(demo):
    if not CHROMIUM:
        pytest.skip("Chromium is not installed")
    expect.set_options(timeout=30_000)
    errors = []
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=CHROMIUM)
        page = await browser.new_page()
        page.on("pageerror", lambda error: errors.append(error))
        await page.goto(demo.url)
        yield page
        await browser.close()
    assert errors == []


def message(page, chat, text):
    return page.locator(f"#{chat} .message").filter(has=page.locator(".text", has_text=text)).last


async def tap(place, name):
    await place.get_by_role("button", name=name).first.click()


async def write(page, chat, text):
    await page.locator(f"#{chat} textarea").fill(text)
    await tap(page.locator(f"#{chat} .composer"), "Send")


async def become(page, name):
    await tap(page.locator("#people"), name)
    await expect(page.locator("#hint")).to_contain_text(f"You are {name}")


async def test_on_a_phone_a_pupil_solves_and_the_teacher_overrules(page):
    await page.set_viewport_size(PHONE)
    await expect(page.locator("header")).to_contain_text("made-up class")
    await tap(message(page, "group", "84 novels").locator(".footer"), "Reply")
    await write(page, "group", "84 - 20 = 64 and 64 - 7 = 57 novels")
    verdict = message(page, "group", "Sam")
    await expect(verdict.locator(".text")).to_contain_text("✅ Sam")
    await tap(verdict.locator(".keys"), "❌")
    await expect(page.get_by_text("Only this class's teachers")).to_be_visible()
    await page.keyboard.press("Escape")

    await tap(message(page, "group", "Solve 3(x - 2)"), "Solve privately")
    await expect(page.locator("#group")).to_be_hidden()
    await write(page, "private", "3x - 6 = x + 8\n2x = 14\nx = 7")
    await expect(message(page, "private", "✅ Sam")).to_be_visible()

    await become(page, "Ms Rivera")
    await tap(page.locator("#private .composer"), "Commands")
    await tap(page.locator("#private .commands"), "/review")
    await tap(message(page, "private", "2 to go").locator(".keys"), "✅")
    await expect(message(page, "private", "1 to go")).to_be_visible()
    await tap(page.locator("#tabs"), "Class group")
    await tap(verdict.locator(".keys"), "❌")
    await expect(message(page, "group", "❌ Sam")).to_be_visible()
    assert await page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]


async def test_text_stays_text_and_files_go_up_and_come_down(page):
    await page.set_viewport_size(DESKTOP)
    await write(page, "group", "<img src=x> a<b")
    await tap(message(page, "group", "<img src=x> a<b"), "Edit")
    await write(page, "group", "<b>changed</b>")
    await tap(message(page, "group", "<b>changed</b>"), "Delete")
    await expect(page.locator("#group")).not_to_contain_text("changed")

    await write(page, "group", "x" * 4097)
    await expect(page.locator("#toast")).to_contain_text("4096")
    await expect(page.locator("#group textarea")).to_have_value("x" * 4097)

    picker = page.locator("#group input[type=file]")
    await picker.set_input_files({"name": "page.png", "mimeType": "image/png", "buffer": PIXEL})
    await write(page, "group", "My desk")
    await expect(message(page, "group", "My desk").locator("img")).to_have_js_property(
        "naturalWidth", 1
    )
    await picker.set_input_files({"name": "нотатки.txt", "mimeType": "text/plain", "buffer": b"hi"})
    await write(page, "group", "My notes")
    async with page.expect_download() as started:
        await message(page, "group", "My notes").get_by_role("link").click()
    download = await started.value
    assert SandboxFile(
        download.suggested_filename, (await download.path()).read_bytes()
    ) == SandboxFile("нотатки.txt", b"hi")


async def test_a_reload_keeps_the_chat_in_front_and_each_draft(page):
    await page.set_viewport_size(PHONE)
    await tap(message(page, "group", "84 novels").locator(".footer"), "Reply")
    await page.locator("#group textarea").fill("84 - 20")
    await tap(page.locator("#tabs"), "Private chat")
    await page.locator("#private textarea").fill("half a thought")
    await page.reload()
    await expect(page.locator("#group")).to_be_hidden()
    await expect(page.locator("#private textarea")).to_have_value("half a thought")
    await expect(page.locator("#group textarea")).to_have_value("84 - 20")
    await expect(page.locator("#group .context")).to_contain_text("84 novels")


async def test_the_keyboard_reaches_the_message_box_and_the_buttons(page):
    await page.locator("#group .message").first.wait_for()
    for _ in range(4):
        await page.keyboard.press("Tab")
    await expect(page.locator("#group textarea")).to_be_focused()
    for key in ("Shift+Tab", "Shift+Tab", "ArrowUp"):
        await page.keyboard.press(key)
    await expect(page.locator("#group .messages button").last).to_be_focused()


@pytest.mark.parametrize("scheme", ["dark", "light"])
async def test_names_are_readable_and_thumbs_are_only_reactions(page, scheme):
    await page.emulate_media(color_scheme=scheme)
    await become(page, "Ms Rivera")
    assert min(await page.locator("#group .author").evaluate_all(CONTRASTS)) >= 4.5
    await expect(page.get_by_role("button", name="👍")).to_have_count(0)
    await tap(page.locator("#group"), "React")
    await expect(page.locator(".reactions")).to_contain_text("marks nothing")
    await tap(page.locator(".reactions"), "👍")
    await expect(page.locator(".footer .reaction")).to_have_text("👍")


async def test_the_teacher_downloads_the_gradebook(page):
    await become(page, "Ms Rivera")
    await write(page, "private", "/gradebook")
    async with page.expect_download() as started:
        await page.locator("#private").get_by_role("link", name=".csv").click()
    assert "Cleo" in (await (await started.value).path()).read_text(encoding="utf-8-sig")


@pytest.mark.parametrize("language", ["uk", "ru"])
async def test_the_page_speaks_the_language_of_the_class_and_fits_a_phone(page):
    await page.set_viewport_size(PHONE)
    await page.locator("#group .message").first.wait_for()
    for part in ("#people", "#tabs", "#group .footer"):
        assert not re.search("[a-z]", await page.locator(part).first.inner_text())
    assert "undefined" not in await page.content()
    for person in await page.locator("#people button").all():
        await expect(person).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize("language", ["en", "uk", "ru"])
async def test_the_class_shows_all_three_outcomes(demo):
    async with aiohttp.ClientSession(demo.url) as http:
        screen = await (await http.get("/screen")).json()
    verdicts = [each for each in screen["chats"]["group"]["messages"] if each["fromBot"]]
    signs = [each["text"][0] for each in verdicts if each["text"][0] in "✅❌⏳"]
    assert signs == ["⏳", "⏳", "✅", "✅", "❌", "✅", "❌"]


async def test_other_sites_in_the_same_browser_are_kept_out(demo):
    async with aiohttp.ClientSession(demo.url) as http:

        async def status(**headers):
            sent = http.post("/people/105/group/send", data={"text": "hi"}, headers=headers)
            async with sent as response:
                return response.status

        assert await status(Origin=demo.url) == 200
        assert await status(Origin="null") == await status(Host="elsewhere.invalid") == 403


async def test_a_port_that_is_taken_is_named():
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(InputError, match="--port"):
        async with running_demo(taken.getsockname()[1], "en"):
            pass


async def test_the_command_serves_the_page_until_it_is_stopped():
    command = (sys.executable, "-m", "bot", "demo", "--port", "0")
    process = await asyncio.create_subprocess_exec(*command, stdout=asyncio.subprocess.PIPE)
    try:
        [url] = re.findall(r"http://127\.0\.0\.1:\d+", (await process.stdout.readline()).decode())
        async with aiohttp.ClientSession() as http, http.get(url) as response:
            assert "<title>Mathmark demo" in await response.text()
    finally:
        process.terminate()
        await process.communicate()
    assert process.returncode == 0
