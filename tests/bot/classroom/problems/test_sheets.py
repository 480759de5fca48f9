import datetime as dt
import io

import openpyxl
import pytest

from bot.classroom.problems import sheets
from bot.classroom.refusal import Refusal

EXPECTED = [
    [("", "Halve 1.", "1/2")],
    [("a", "A box has 12 pens.\na) Two boxes?", "24"), ("b", "A box has 12 pens.\nb) Ten?", "120")],
]


def workbook(*rows):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    book.save(file)
    return file.getvalue()


FILES = {
    "numbered.csv": b"No,Problem,Answer\n1,Halve 1.,1/2\n2,A box has 12 pens.,\n"
    b"2a,Two boxes?,24\n2b,Ten?,120\n",
    "windows.csv": "Тиждень 3\r\n\r\n№;Пункт;Умова;Відповідь\r\n1;;Halve 1.;1/2\r\n"
    "2;;A box has 12 pens.;\r\n;a;Two boxes?;24\r\n;b;Ten?;120\r\n".encode("cp1251"),
    "one-cell.yaml": b"problems:\n- statement: Halve 1.\n  answer: 1/2\n- statement: |\n"
    b"    A box has 12 pens.\n    a) Two boxes?\n    b) Ten?\n  answer: a) 24 b) 120\n",
    "book.xlsx": workbook(
        ["Problem", "Part", "Statement", "Answer"],
        [1, None, "Halve 1.\nAnswer: 1/2"],
        [2, None, "A box has 12 pens."],
        [2, "a)", "Two boxes?", 24],
        [2, "b)", "b) Ten?", 120],
    ),
}


@pytest.mark.parametrize("name", FILES)
def test_every_layout_gives_the_same_problems(name):
    sheet = sheets.read(FILES[name], name)
    assert [[(p, t.statement, t.answer) for p, t in each.parts] for each in sheet] == EXPECTED


def test_a_workbooks_day_means_the_end_of_that_day():
    days = [dt.datetime.fromisoformat(day) for day in ("2026-03-14", "2026-03-14 18:00")]
    data = workbook(["statement", "due"], *(["Halve 1.", day] for day in days))
    assert [each.due for each in sheets.read(data, "a.xlsx")] == ["2026-03-14", "2026-03-14 18:00"]


@pytest.mark.parametrize(
    ("name", "data", "why", "line"),
    [
        (
            "a.xlsx",
            workbook(["statement", "answer"], ["Halve 1.", dt.date(2026, 1, 2)]),
            "sheet-date",
            "2",
        ),
        ("a.csv", "умова;відповідь\nПоловина?;01.фев\n".encode(), "sheet-date", "2"),
        ("a.csv", b"statement,answer\nHalve 2.,1\n,7\n", "sheet-no-statement", "3"),
        ("a.csv", b"no,statement\n1a,One\n1a,Two\n", "sheet-part", "3"),
        ("a.csv", b"statement,due\nHalve 2.,soon\n", "sheet-deadline", "2"),
        ("a.csv", b"statement,answer\n" + b"x" * 4000 + b",1\n", "sheet-statement", "2"),
        ("a.csv", b"statement,answer\n" + b"Halve 2.,1\n" * 61, "sheet-too-long", ""),
        ("a.csv", b"statement,solution,result\nHalve 2.,3,0\n", "sheet-of-solutions", ""),
        ("a.yaml", b"- statement: Find\n  parts:\n  - statement: x\n", "sheet-nested", "1"),
        ("a.csv", b"", "sheet-empty", ""),
        ("a.xlsx", b"PK\x03\x04 and no more", "sheet-fault-workbook", "1"),
        ("a.csv", b"statement,answer\nHalve 1.,0,5\n", "sheet-fault-extra-cells", "2"),
        ("a.csv", b"\x1f\x8b and no more", "sheet-unreadable", ""),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_sheet_is_refused_with_its_place(name, data, why, line):
    with pytest.raises(Refusal) as refused:
        sheets.read(data, name)
    assert refused.value.key == why
    assert refused.value.values.get("line", "") == line
