import re
from pathlib import Path

import pytest
from fluent.syntax import ast, parse

import bot
from bot.chat.feature import Audience
from bot.chat.router import find_features
from bot.delivery.turn import Trouble
from bot.locales import LANGUAGES, Html, Words, join, sources, words_for
from bot.store.solutions.submissions import Mark, Reason
from evaluator import Kind
from evaluator.rows.faults import RowFault
from importers.flaws import Flaw


def texts(language):
    """(file, id) -> the Fluent source of that text."""
    found = {}
    for name, source in sources(language).items():
        for entry in parse(source).body:
            assert not isinstance(entry, ast.Junk), f"{language}/{name}: {entry.content}"
            if isinstance(entry, ast.Message):
                assert entry.id.name not in {key for _, key in found}, f"{entry.id.name} twice"
                found[name, entry.id.name] = source[entry.span.start : entry.span.end]
    return found


def shapes(language):
    return {
        key: (set(re.findall(r"\$(\w[\w-]*)", text)), set(re.findall(r"</?\w+", text)))
        for key, text in texts(language).items()
    }


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_every_language_has_the_same_texts_with_the_same_values_and_markup(language):
    assert shapes(language) == shapes("en")


def test_every_text_is_used():
    files = [path for kind in ("*.py", "*.html") for path in Path(bot.__file__).parent.rglob(kind)]
    code = "".join(path.read_text("utf-8") for path in files)
    built = tuple(re.findall(r"""["']([a-z-]+-)(?:\{|" ~)""", code))
    keys = [key for _, key in texts("en") if not key.startswith(built)]
    assert [key for key in keys if not re.search(f"""["']{key}["']""", code)] == []


def test_every_name_that_the_code_builds_has_a_text():
    listed = [c.name for c in find_features().commands.values() if c.audience != Audience.NOBODY]
    needed = {
        *(f"command-{name}" for name in listed),
        *(f"sheet-fault-{fault.replace('_', '-')}" for fault in RowFault),
        *(f"import-flaw-{flaw.replace('_', '-')}" for flaw in Flaw),
        *(f"point-{kind}" for kind in Kind),
        *(f"verdict-{mark}" for mark in Mark),
        *(f"card-{reason.name.lower()}" for reason in Reason),
        *(f"trouble-{trouble}" for trouble in Trouble),
    }
    assert needed - {key for _, key in texts("en")} == set()


def test_values_are_escaped_once():
    said = Words("en")("comment-sent", name="<3 & co")
    assert said == "Sent to &lt;3 &amp; co."
    assert join([said, None, "a<b", Html("<b>c</b>")], " ") == f"{said} a&lt;b <b>c</b>"
    assert Words("en").plain("comment-sent", name="<3") == "Sent to <3."


@pytest.mark.parametrize(
    ("count", "form"), [(1, "чекає 1 повідомлення"), (3, "3 повідомлення"), (11, "11 повідомлень")]
)
def test_plurals_follow_the_language(count, form):
    assert form in Words("uk")("digest", count=count)


@pytest.mark.parametrize(("setting", "chosen"), [("en-GB", "en"), ("pl", "uk"), (None, "uk")])
def test_an_unknown_telegram_language_falls_back(setting, chosen):
    assert words_for(setting, "uk").language == chosen
