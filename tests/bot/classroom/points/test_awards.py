"""Reading the mark that a teacher types."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.classroom.points import awards
from bot.classroom.refusal import Refusal
from bot.store.solutions.submissions import Mark

WORTH = 3
POINTS_GIVEN = {
    3: ["+", "➕", "＋", "3/3", "12/12", "3 бали", "100%", "✅", "✔️"],
    2.25: ["±", "+-", "+/-", "+ -", "¾", "3/4"],
    2: ["2/3", "2 / 3", "⅔", "8/12", "2 бали", "2 балла", "2б", "2 б.", "2 points", "2 pts",
        "2 з 3",
        "2 из 3", "2 out of 3", "2 of 3 points", "2 бали з 3", "Оцінка: 2/3", "Mark 2/3.", "2/3!"],
    1.5: ["+/2", "+ / 2", "½", "1/2", "1,5 бала", "1.5 points", "1,5/3", "50%"],
    0.75: ["∓", "-+", "−/+"],
    0: ["−", "-", "—", "0/3", "0 балів", "❌"],
}  # fmt: skip


@pytest.mark.parametrize(
    ("text", "points"), [(text, points) for points, texts in POINTS_GIVEN.items() for text in texts]
)
def test_a_mark_gives_its_share_of_the_worth(text, points):
    assert awards.looks_like_mark(text)
    award = awards.read(text, WORTH, "en")
    assert (award.mark is Mark.CORRECT) == (points == WORTH)
    assert (award.share or 0) * WORTH == pytest.approx(points % WORTH)


@pytest.mark.parametrize(
    "text",
    [
        *("2", "10", "5-", "4+", "++", "+.", "+1", "B+", "2/0", "-1 бал", "оцінка 10", "1½"),
        *("8 балів", "5/3", "150%", "2/3, no ОДЗ", "2 бали, молодець", "+ well done", "2/3 👍"),
    ],
)
def test_what_looks_like_a_mark_and_is_not_wholly_understood_is_refused(text):
    assert awards.looks_like_mark(text)
    with pytest.raises(Refusal):
        awards.read(text, WORTH, "en")


@pytest.mark.parametrize(
    "text",
    [
        *("Well done", "2/3 of the rolls were sold", "48 - 29 = 19", "2/3 + 1/6 = 5/6", "...", "!"),
        *("Look at line 2", "-5 is not a root", "2 більше за 1", "Mark, look again", "", "5 + 3"),
        "- check the sign",
    ],
)
def test_a_comment_is_no_mark(text):
    assert not awards.looks_like_mark(text)


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.text("0123456789/+-±.,% бали½٣", max_size=8))
def test_whatever_is_read_lies_between_none_and_all_of_the_points(text):
    try:
        award = awards.read(text, WORTH, "en")
    except Refusal:
        return
    assert award.share is None or 0 < award.share < 1
