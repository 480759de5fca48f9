"""The problems that a random lesson draws on, with what pupils might write about each."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Script:
    """`key` is a number that stands nowhere but in the answer and in right solutions."""

    statement: str
    answer: str
    key: str
    lines: tuple[str, ...]
    slip: str
    """Wrong working. `{}` takes a number of its own, by which the text can be recognised."""


SCRIPTS = (
    Script(
        "A baker made 6 trays of 148 rolls and 15 pies. She sold 129 rolls. How many are left?",
        "759",
        "759",
        ("6 * 148 = 888", "888 - 129 = 759"),
        "6 * 148 - 129 = {}, answer {}",
    ),
    Script(
        "Solve 3x - 600 = x + 834.",
        "x = 717",
        "717",
        ("3x - x = 834 + 600", "2x = 1434", "x = 717"),
        "2x = 1434\nx = {}\nAnswer: {}",
    ),
    Script(
        "Розв'яжіть рівняння |x - 400| = 263.",
        "137; 663",
        "663",
        ("x - 400 = -263", "x = 137", "x - 400 = 263", "x = 663"),
        "x = 400 + 263 = {}. Відповідь: {}",
    ),
)
WAYS_TO_GIVE_THE_ANSWER = ("\nAnswer: {}", "\nAns. {}", "\nВідповідь. {}", " (Answer: {})")
QUESTIONS = ("is this homework", "6 * 148 = 888. Do I need the pies?", "а можна без перевірки")
CHATTER = ("lol", "148 is a lot of rolls", "no Ben, 600 + 834 = 1400 is wrong", "дякую")
