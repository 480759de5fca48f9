"""`mathmark report`, read in a real browser."""

import json
import shutil

import pytest
from playwright.async_api import async_playwright

from tests.support.command_line import run_mathmark

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
PRINTED_WIDTH = 680  # A4 less its margins, in CSS pixels
FARM = "A farm has {} sheep and 17 goats. It sells 29 sheep. How many sheep are left?"
MARKUP = "<img src=x onerror=alert(1)><script>document.title='x'</script>{{ 7 * 7 }}"


def rows():
    for number in range(1, 18):
        sheep = 80 + number
        problem = {"problem": f"sheet-{number}", "statement": FARM.format(sheep)}
        right, wrong = f"{sheep} - 29 = {sheep - 29}", f"{sheep} + 17 - 29 = {sheep - 12}"
        for author, solution, result in (
            ("Ann", right, 1),
            ("Ben", wrong, 0),
            ("Ben", f"{right} sheep", 1),
            ("<b>Cleo</b> " * 9, f"{wrong} {MARKUP} {'long' * 60}", 0),
        ):
            yield problem | {
                "answer": str(sheep - 29),
                "author": author,
                "solution": solution,
                "result": result,
            }


def report(capsys, tmp_path, given, *flags):
    source, target = tmp_path / "rows.jsonl", tmp_path / "report.html"
    source.write_text("\n".join(map(json.dumps, given)))
    return run_mathmark(capsys, "report", source, "-o", target, *flags), target


@pytest.fixture
def written(capsys, tmp_path):
    outcome, target = report(capsys, tmp_path, rows())
    assert outcome.code == 0, outcome.err
    return target


@pytest.mark.skipif(not CHROMIUM, reason="Chromium is not installed")
async def test_the_page_on_a_phone_and_in_print(written):
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=CHROMIUM)
        page = await browser.new_page(viewport={"width": 360, "height": 740})
        requests, complaints = [], []
        page.on("request", lambda request: requests.append(request.url))
        page.on("console", lambda message: complaints.append(message.text))
        await page.goto(written.as_uri())
        first = page.locator("#problem-1")
        await first.locator("summary").click()

        assert (requests, complaints) == ([written.as_uri()], [])
        assert await page.evaluate("document.documentElement.scrollWidth") <= 360
        assert await page.locator("img, script, th b").count() == 0
        assert MARKUP in await first.locator(".solution").last.inner_text()
        cells = page.locator(".heat").first.locator("tbody td:nth-child(2)")
        assert await cells.all_inner_texts() == ["✗", "✓", "✓²", "2/3"]
        assert await first.locator("mark.irrelevant").inner_text() == "17 goats"
        mistake = await first.locator(".mistake").inner_text()
        assert "A number that is not needed · 2 pupils" in mistake
        assert await first.locator(".solution mark.for").count() > 0
        assert await first.locator(".solution mark.against").count() > 0
        assert await page.locator(".groups dt").all_inner_texts() == ["Subtraction"]
        assert "100%" in await page.locator("#agreement").inner_text()

        await page.set_viewport_size({"width": PRINTED_WIDTH, "height": 960})
        await page.emulate_media(media="print")
        assert await page.evaluate("document.documentElement.scrollWidth") <= PRINTED_WIDTH
        assert not await page.locator("nav").is_visible()
        assert (await page.pdf(format="A4")).startswith(b"%PDF")
        await browser.close()


def test_no_rows_are_not_enough_yet_in_the_language_asked_for(capsys, tmp_path):
    outcome, target = report(capsys, tmp_path, [], "--language", "uk")
    assert outcome.code == 0
    assert target.read_text("utf-8").count("Поки замало даних") == 4


def test_bad_arguments_are_named(capsys, tmp_path):
    assert "en, uk, ru" in report(capsys, tmp_path, [], "--language", "xx")[0].err
    assert "either" in report(capsys, tmp_path, [], "--class", "5-B")[0].err
    source = tmp_path / "rows.jsonl"
    outcome = run_mathmark(capsys, "report", source, "-o", source)
    assert (outcome.code, source.read_text()) == (2, "")
