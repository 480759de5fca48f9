"""Retakes docs/demo.png: the demo page in Chromium, as the teacher sees it."""

import argparse
import asyncio
import shutil
import sys
from pathlib import Path

from playwright.async_api import async_playwright

from bot.sandbox.demo.launch import running_demo


async def take(output: Path, chromium: str, width: int, height: int, language: str) -> None:
    async with running_demo(0, language) as demo, async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=chromium)
        page = await browser.new_page(
            viewport={"width": width, "height": height}, device_scale_factor=1.5
        )
        await page.goto(demo.url)
        await page.locator("#people").get_by_role("button").first.click()
        await page.locator("#hint", has_text="/review").wait_for()
        if await page.locator("#tabs").is_visible():
            await page.locator("#tabs [data-chat=private]").click()
        await page.locator("#private textarea").fill("/review")
        await page.keyboard.press("Enter")
        await page.locator("#private .message.mine", has_text="/review").wait_for()
        await page.locator("#private .message.bot:last-child").wait_for()
        await page.screenshot(path=output)
        await browser.close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output", type=Path, nargs="?", default=Path("docs/demo.png"))
    parser.add_argument("--width", type=int, default=1100)
    parser.add_argument("--height", type=int, default=1000)
    parser.add_argument("--language", choices=("en", "uk", "ru"), default="en")
    arguments = parser.parse_args()
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if chromium is None:
        sys.exit("Chromium is not installed.")
    asyncio.run(take(chromium=chromium, **vars(arguments)))


if __name__ == "__main__":
    main()
