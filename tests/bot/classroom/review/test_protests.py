"""Whether words under a verdict are a protest."""

import pytest

from bot.classroom.review import appeals
from evaluator.reading.intents import classify
from tests.support.lesson import STATEMENT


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
    assert appeals.disagrees(classify(text, STATEMENT).signs)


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
    assert not appeals.disagrees(classify(text, STATEMENT).signs)
