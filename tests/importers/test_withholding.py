"""Where only time ties a solution to a problem, or a verdict to a solution, no label is given."""

import pytest

from importers.threads import teacher_messages
from importers.threads.records import Skip
from tests.support.chats import import_script

PENS = "Ms Vale: Q1. Twelve pens cost 84 pence. How much do 15 pens cost?\n"
WRONG = "Ben Ross: 84+15=99\n"


def imported(folder, script):
    rows, report = import_script(folder, PENS + script, teachers=["Ms Vale"])
    return [(row.result, row.extra.get("doubt")) for row in rows if row.solution], report


@pytest.fixture
def unrecognising(monkeypatch):
    """Only the first problem is recognised, whatever the others say."""
    find = teacher_messages.find_problems

    def only_pens(scan, *arguments, **options):
        return find(scan, *arguments, **options) if "Q1" in scan.text else (scan.text, [])

    monkeypatch.setattr(teacher_messages, "find_problems", only_pens)
    monkeypatch.setattr(teacher_messages, "may_be_problem", lambda scan: False)


@pytest.mark.usefixtures("unrecognising")
@pytest.mark.parametrize(
    ("problem", "work"),
    [
        ("Half of 360, less 45", "360/2-45=135"),
        ("And for 20 pens?", "84/12=7, 7*20=140"),
        ("A square has a perimeter of 84. Area?", "84/4=21, perimeter over 4, area 21*21=441"),
    ],
)
def test_work_that_fits_another_message_gives_no_row(tmp_path, problem, work):
    rows, report = imported(tmp_path, f"Ms Vale: {problem}\nAnn Hill: {work}\nMs Vale >1: Correct")
    assert (rows, report.skipped[Skip.STRAY_SOLUTION]) == ([], 1)


@pytest.mark.usefixtures("unrecognising")
@pytest.mark.parametrize("problem", ["Diagonals of a decagon?", "[photo] Here is one for you"])
def test_time_alone_does_not_reach_past_a_possible_problem(tmp_path, problem):
    script = f"Ms Vale: {problem}\nAnn Hill: 10*7=70\nMs Vale >1: No\n"
    rows, _ = imported(tmp_path, script + "Ann Hill >2: 70/2=35\nMs Vale >1: Correct")
    assert rows == [(None, "unclear_problem")] * 2


@pytest.mark.parametrize("work", ["Ann Hill: 84/12=7, 7*15=105", "Ann Hill >2: 105"])
def test_content_or_a_reply_does_reach_past_it(tmp_path, work):
    script = f"Ms Vale: The test is on the 23rd, in room 31\n{work}\nMs Vale >1: Correct"
    assert imported(tmp_path, script)[0] == [(True, None)]


@pytest.mark.parametrize(
    "rest",
    [
        "Ben Ross: or is it 105?\nMs Vale: Ben, correct",
        "1 09:40 Ben Ross: 105\n1 09:41 Ms Vale: Ben, correct",
        "Ann Hill: is it 105?\nMs Vale: Correct",
        "Ann Hill: 105\nMs Vale: Correct",
        "Ann Hill: is it due on Friday?\nMs Vale: Correct",
    ],
)
def test_a_verdict_that_may_be_for_a_later_message_is_withheld(tmp_path, rest):
    rows, _ = imported(tmp_path, WRONG + rest)
    assert rows[0] == (None, "unclear_attempt")
