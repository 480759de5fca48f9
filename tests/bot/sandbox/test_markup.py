import html

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.sandbox.errors import ApiError
from bot.sandbox.markup import find_entities, parse_html, trim, utf16_length, utf16_slice


def pieces(text, entities):
    return [(e["type"], utf16_slice(text, e["offset"], e["length"])) for e in entities]


@pytest.mark.parametrize(
    ("source", "text", "marked"),
    [
        ("😀 <b>a&lt;b</b>", "😀 a<b", [("bold", "a<b")]),
        ("<I>x <u>y</u></I>", "x y", [("italic", "x y"), ("underline", "y")]),
        ("<blockquote expandable>q</blockquote>", "q", [("expandable_blockquote", "q")]),
        ("<blockquote>a<blockquote>b</blockquote></blockquote>", "ab", [("blockquote", "ab")]),
        ("<code><tg-spoiler>7</tg-spoiler></code>", "7", [("code", "7")]),
        ('<a href="https://t.me/x?a=1&amp;b=>">go</a>', "go", [("text_link", "go")]),
        ("&#x27;&#65;&nbsp;&#0; & >", "'A&nbsp;&#0; & >", []),
        ("\n <b> a </b> <i></i>", "a", [("bold", "a")]),
    ],
)
def test_html_becomes_text_and_entities(source, text, marked):
    parsed, entities = trim(*parse_html(source))
    assert (parsed, pieces(parsed, entities)) == (text, marked)


@pytest.mark.parametrize(
    "source",
    ["a<b", "1 < 2", "<3", "<br>", "<b>x", "x</b>", "<b><i>x</b></i>", "<span>x</span>", "<b'x"],
)
def test_bad_markup_fails_whole(source):
    with pytest.raises(ApiError, match="can't parse entities"):
        parse_html(source)


@settings(derandomize=True, max_examples=50, deadline=None)
@given(st.text(st.characters(min_codepoint=1, exclude_categories=["Cs"])))
def test_escaped_text_survives(text):
    parsed, [bold] = parse_html(f"<b>{html.escape(text)}</b>")
    assert (parsed, bold["length"]) == (text, utf16_length(text))


def test_telegram_finds_commands_but_not_fractions_or_numbered_tags():
    text = "🙂 /help@mathmark_bot 1/2 #3 #p3 https://t.me/x."
    assert pieces(text, find_entities(text)) == [
        ("bot_command", "/help@mathmark_bot"),
        ("hashtag", "#p3"),
        ("url", "https://t.me/x"),
    ]
