"""Telling which problem a text suits, and whether words under a verdict are a protest."""

import pytest

from bot.classroom import likeness
from bot.classroom.review import appeals

ROLLS = "A baker made 48 rolls and 15 pies, and sold 29 rolls."
PENCILS = "Tom has 5 boxes of 12 pencils, and gives away 15."


@pytest.mark.parametrize(
    ("text", "suits_pencils"),
    [
        ("5 * 12 = 60, 60 - 15 = 45", True),
        ("48 - 29 = 19", False),
        ("19 - 12 = 7", False),  # one number may be chance
        ("15 + 5 = 20", False),  # and one that both have says nothing
        ("48 - 12 = 36, 36 - 5 = 31, 29 sold", False),
    ],
)
def test_a_text_suits_the_statement_whose_numbers_it_uses(text, suits_pencils):
    assert likeness.suits_better(text, PENCILS, than=ROLLS) is suits_pencils


@pytest.mark.parametrize(
    "text",
    [
        "I don’t agree",
        "it's right",
        "I'm right!!",
        "you are wrong",
        "у мене правильно",
        "ты не прав",
    ],
)
def test_protests(text):
    assert appeals.disagrees(text)


@pytest.mark.parametrize(
    "text",
    [
        "I agree",
        "oh you are right",
        "I was wrong",
        "so 19 is right",
        "у мене неправильно",
        "я ошибся",
    ],
)
def test_words_that_are_no_protest(text):
    assert not appeals.disagrees(text)
