"""The guides describe the bot that exists."""

import re
from pathlib import Path

import pytest

from bot.chat.feature import Audience
from bot.chat.router import find_features

DOCS = Path(__file__).parents[3] / "docs" / "using"


def guide(name, language):
    return (DOCS / f"{name}{'' if language == 'en' else '.' + language}.md").read_text("utf-8")


@pytest.mark.parametrize("language", ["en", "uk"])
def test_the_guides_name_every_listed_command_and_no_other(language):
    named = re.findall(r"`/(\w+)", guide("teachers", language) + guide("pupils", language))
    commands = find_features().commands.values()
    assert set(named) == {c.name for c in commands if c.audience != Audience.NOBODY}


@pytest.mark.parametrize("language", ["en", "uk"])
async def test_the_guides_examples_work(school, lesson, language):
    await lesson.post("What is 6 * 7?", "42")
    await lesson.post("What is 6 * 8?", "48")
    await lesson.teacher.say(
        re.search(r"```text\n(.*?)\n```", guide("teachers", language), re.S)[1]
    )
    post = school.last(lesson.group)
    assert "6 Mar, 18:00" in post.text
    assert "19" not in post.text
    solution = re.search(r"`(#3 .*?)`", guide("pupils", language))[1]
    assert school.answer(await lesson.ann.say(solution, lesson.group)).text.startswith("✅")
