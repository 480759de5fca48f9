import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from evaluator import InputError, KeyPoint, Kind, Verdict
from evaluator.photos.highlight import Highlight, highlight, spans_of
from evaluator.photos.paragraphs import PlacedText, join_lines
from evaluator.photos.statement import split_off
from evaluator.photos.transcript import Box, Transcript

COLUMNS, ROWS = 50, 10


def typed(*lines):
    """A page on which each character fills one cell of a grid."""
    placed = []
    for row, line in enumerate(lines):
        top, bottom = row / ROWS, (row + 0.8) / ROWS
        whole = Box(0, row, ((0, top), (1, top), (1, bottom), (0, bottom)))
        words, column = [], 0
        for word in line.split(" "):
            box = whole.part(column / COLUMNS, (column + len(word)) / COLUMNS)
            words.append(PlacedText(word, box, 0.9))
            column += len(word) + 1
        placed.append(words)
    return join_lines(placed)


def cells(transcript, quote):
    start = transcript.text.index(quote)
    return [
        (box.line, round(box.corners[0][0] * COLUMNS), round(box.corners[1][0] * COLUMNS))
        for box in transcript.boxes((start, start + len(quote)))
    ]


def test_a_span_has_one_box_on_each_line_that_it_touches():
    page = typed("20+4=24 eggs", "Answer: 24")
    assert cells(page, "4=24") == [(0, 3, 7)]
    assert cells(page, "24 eggs\nAnswer") == [(0, 5, 12), (1, 0, 6)]


@pytest.mark.parametrize(
    ("lines", "text"),
    [
        (
            ["so all of the red ones come to 12", "pounds"],
            "so all of the red ones come to 12 pounds",
        ),
        (
            ["so all of the red ones come to 12", "5*12=60"],
            "so all of the red ones come to 12\n5*12=60",
        ),
        (
            ["1) 4 + 8 = 12 red pens are in the box", "2) 12*5"],
            "1) 4 + 8 = 12 red pens are in the box\n2) 12*5",
        ),
        (
            ["we add all of the red pens in the box", "Answer 3"],
            "we add all of the red pens in the box\nAnswer 3",
        ),
        (["a short line", "and another"], "a short line\nand another"),
        (["12 + 30 =", "= 42"], "12 + 30 = 42"),
        (["12+30+", "+5=47"], "12+30+ 5=47"),
        (["x = 4", "-x = -4"], "x = 4\n-x = -4"),
    ],
)
def test_only_a_line_that_ran_out_of_room_runs_on(lines, text):
    assert typed(*lines).text == text


def test_a_corrected_word_stands_where_the_misread_one_did():
    fixed = typed("2O+4=Z4 eggs", "Answer: 24").retyped("so 20+4=24 eggs\nAnswer: 24")
    assert cells(fixed, "20+4=24") == [(0, 0, 7)]
    assert cells(fixed, "Answer") == [(1, 0, 6)]


@given(st.text("ab1 =\n", max_size=30))
def test_every_word_of_any_correction_has_a_box(text):
    fixed = typed("a = 1", "b").retyped(text)
    assert [text[slice(*word.span)] for word in fixed.words] == text.split()
    assert all(fixed.boxes(word.span) for word in fixed.words)


def test_a_misread_statement_is_still_split_off():
    statement = "Ann has 20 eggs and buys 4 more. How many eggs has she now?"
    page = typed("Ann has 2O eggs and buys 4 rnore. How many", "eggs has she now?", "20+4=24")
    work = split_off(page, statement)
    assert work.text == "20+4=24"
    assert [box.line for box in work.statement] == [0, 1]
    assert cells(work, "24") == [(2, 5, 7)]


STORY = "Nine children share 40 stickers. Can they all get different numbers of them? Explain why."


@pytest.mark.parametrize(
    ("statement", "lines", "left"),
    [
        (
            STORY,
            [
                "Ninechildren share 4O stickers. Can they all",
                "get diferent numbersof them? Explain why.",
                "No: 45 > 40",
            ],
            "No: 45 > 40",
        ),
        (
            STORY,
            [
                "Monday",
                "No. 7. Nine children share 40 stickers. Can they",
                "all get different numbers of them?",
                "Explain why. No",
            ],
            "Monday\nNo",
        ),
        (
            STORY,
            ["They can't all get different numbers of stickers", "45 > 40"],
            "They can't all get different numbers of stickers\n45 > 40",
        ),
        (
            "Solve 3(x+2) = 2x+11",
            ["Solve 3(x+2) = 2x+11", "3x+6 = 2x+11", "x = 5"],
            "3x+6 = 2x+11\nx = 5",
        ),
        ("3(x+2) = 2x+11", ["3x+6 = 2x+11", "x = 5"], "3x+6 = 2x+11\nx = 5"),
        ("Find 12 * 15 + 7", ["12 * 15 + 7 = 187"], "12 * 15 + 7 = 187"),
    ],
)
def test_the_whole_statement_is_split_off_and_none_of_the_work(statement, lines, left):
    assert split_off(typed(*lines), statement).text == left


@pytest.mark.parametrize(
    ("statement", "line", "legible"),
    [
        ("Скільки коштує ручка?", "3omum 18, pyuka 11, pazom 29", False),
        ("Скільки коштує ручка?", "sqrt(ab) = sqrt(xy), ABCD = MNKL", True),
        ("How much is a pen?", "book 18, pencil 11, total 29", True),
    ],
)
def test_latin_words_under_a_cyrillic_statement_are_not_believed(statement, line, legible):
    assert split_off(typed(line), statement).legible == legible


def test_a_stored_transcript_comes_back_whole():
    work = typed("Додай", "20+4=24").without_statement([(0, 5)])
    assert Transcript.from_json(work.to_json()) == work
    with pytest.raises(InputError, match="newer"):
        Transcript.from_json('{"version": 2}')


def marked(sign, size=(1000, 500)):
    work = typed("Add them", "20+4=24").without_statement([(0, 8)])
    point = KeyPoint((0, 7), work.text, sign, 1, Kind.RIGHT_STEP)
    verdict = Verdict(int(sign > 0), 0.5, True, (point,))
    [picture] = highlight([Image.new("RGB", size, "white")], work, spans_of(verdict))
    return np.asarray(picture)


def rows_in(picture, mark):
    ys, _ = np.nonzero((picture == mark.value).all(axis=2))
    return set(np.unique((ys + 12) // 55))


def test_each_mark_is_drawn_on_its_own_line():
    good, bad = marked(1), marked(-1)
    assert rows_in(good, Highlight.STATEMENT) == {0}
    assert 1 in rows_in(good, Highlight.GOOD)
    assert 1 in rows_in(bad, Highlight.MISTAKE)
    assert not rows_in(good, Highlight.MISTAKE) | rows_in(bad, Highlight.GOOD)
    assert (good[120:] == 255).all()


def test_good_and_bad_differ_in_shape_as_well_as_colour():
    good, bad = (picture.min(axis=2) < 128 for picture in (marked(1), marked(-1)))
    assert (good != bad)[45:].sum() > good[45:].sum() / 2
