import datetime as dt
import io

import openpyxl
import pytest

from evaluator import InputError
from evaluator.rows import parse_rows, parse_table


def saved(book):
    data = io.BytesIO()
    book.save(data)
    return data.getvalue()


def with_answer(value, style=None):
    book = openpyxl.Workbook()
    book.active.append(["problem", "answer"])
    book.active.append([3, value])
    if style:
        book.active["B2"].number_format = style
    return saved(book)


@pytest.mark.parametrize(
    ("value", "style", "typed"),
    [
        (12, None, "12"),
        (0.1 + 0.2, None, "0.3"),
        (0.5, "0.00", "0.50"),
        (0.125, "0.0", "0.125"),
        (0.07, "0%", "7%"),
        (1 / 3, "# ?/?", "1/3"),
        (dt.time(1, 30), "h:mm", "1:30"),
        (dt.timedelta(hours=36, minutes=5), "[h]:mm", "36:05"),
        ("=2+3", None, "=2+3"),
    ],
)
def test_an_answer_reads_as_it_was_typed(value, style, typed):
    (row,) = parse_rows(with_answer(value, style), "a.xlsx")
    assert (row.problem.id, row.problem.answer) == ("3", typed)


def test_a_fraction_that_became_a_date_is_named():
    with pytest.raises(
        InputError, match=r"sheet Sheet, row 2: `answer` is the date 2025-01-02.*1/2"
    ):
        parse_rows(with_answer(dt.date(2025, 1, 2)), "a.xlsx")


def test_a_column_that_wants_a_date_gets_it():
    (record,) = parse_table(with_answer(dt.date(2025, 1, 2)), "a.xlsx", {"due": ("answer",)})
    assert record.fields["due"].date() == dt.date(2025, 1, 2)


def test_every_sheet_of_rows_is_read_past_notes_titles_and_merged_cells():
    book = openpyxl.Workbook()
    book.active.append(["Notes"])
    book.active.append(["Answer"])
    for name in ("week 1", "week 2", "hidden"):
        sheet = book.create_sheet(name)
        for cells in (
            ["Class 5"],
            [],
            [None, "Statement", "Solution", "Result"],
            [None, name, "right", True],
            [None, None, "wrong", False],
        ):
            sheet.append(cells)
        sheet.merge_cells("B4:B5")
    book["hidden"].sheet_state = "hidden"
    rows = parse_rows(saved(book), "a.xlsx")
    assert [(row.problem.statement, row.result) for row in rows] == [
        ("week 1", True),
        ("week 1", False),
        ("week 2", True),
        ("week 2", False),
    ]
    assert rows[-1].place == "a.xlsx, sheet week 2, row 5"
