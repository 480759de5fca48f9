from types import SimpleNamespace

import pytest

from bot.classroom.solutions import tags

PARTS = [SimpleNamespace(id=1, part="a"), SimpleNamespace(id=2, part="b")]


@pytest.mark.parametrize(
    ("text", "number", "part", "rest", "leading"),
    [
        ("#3 2+2=4", 3, "", "2+2=4", True),
        ("№ 12: 2+2=4", 12, "", "2+2=4", True),
        ("Задача №3б) 2+2=4", 3, "б", "2+2=4", True),
        ("#3B\n-5+9=4", 3, "b", "-5+9=4", True),
        ("#3 -5+9=4", 3, "", "-5+9=4", True),
        ("#3 — 5+9=14", 3, "", "5+9=14", True),
        ("Задача 1а: 2+2=4", 1, "а", "2+2=4", False),
        ("Problem 3\n2+2=4", 3, "", "2+2=4", False),
        ("2+2=4 #3", 3, "", "2+2=4", False),
        ("#1: 2+2=4\n#2: 4*2=8", 1, "", "2+2=4\n#2: 4*2=8", False),
    ],
)
def test_tags(text, number, part, rest, leading):
    assert tags.find(text) == tags.Tag(number, part, rest, leading)


@pytest.mark.parametrize(
    "text",
    [
        "#### 12",
        "####12",
        "#homework",
        "#3rd",
        "#2.5",
        "&#39;",
        "Task 2 + 2",
        "Task 2.5",
        "my task 2 is done",
    ],
)
def test_what_is_no_tag(text):
    assert tags.find(text) is None


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("a) 1+1=2\nb) 2+2=4", [("a", "1+1=2"), ("b", "2+2=4")]),
        ("(а) 1+1=2; (б) 2+2=4", [("a", "1+1=2"), ("b", "2+2=4")]),
        ("a) 1+1=2 b) 2+2=4", [("a", "1+1=2"), ("b", "2+2=4")]),
        ("a) 2 * (a + b) b) 7", [("a", "2 * (a + b)"), ("b", "7")]),
        ("b) (x + a) * 2", [("b", "(x + a) * 2")]),
        ("the point (1, a) is on it", []),
    ],
)
def test_splitting_by_part(text, expected):
    assert [(part.part, piece) for part, piece in tags.split_parts(PARTS, text)] == expected
