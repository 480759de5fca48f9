import datetime as dt
import io

import openpyxl
import pytest

from bot.classroom.problems import sheets, understanding
from bot.classroom.refusal import Refusal

NOW = dt.datetime(2026, 3, 2, 12, tzinfo=dt.UTC).timestamp()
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


def read(data, name, caption=""):
    draft = sheets.read(data, name, caption, NOW)
    return draft, understanding.understand(draft, "UTC", NOW)


@pytest.mark.parametrize("name", FILES)
def test_every_layout_gives_the_same_problems(name):
    _, sheet = read(FILES[name], name)
    found = [[(p.letter, p.statement, p.answer) for p in each.parts] for each in sheet.assignments]
    assert (found, sheet.questions) == (EXPECTED, [])


@pytest.mark.parametrize(
    "header",
    [
        "Questions,Answers,Marks,Topic",
        "Task,Answer key,Mark,Theme",
        "Problem,Correct answer,Points,topic",
        "Question text,Ans,Max marks,Topic",
        "Умова задачі,Правильна відповідь,Бали,Тема",
        "Завдання,Відповіді,Кількість балів,Тема",
        "Условие,Ответы,Баллы,Тема",
    ],
)
def test_usual_headings(header):
    draft, sheet = read(f"{header}\nHalve 8.,4,3,Halves\n".encode(), "a.csv")
    [part] = sheet.assignments[0].parts
    assert (part.statement, part.answer, part.points, part.topic) == ("Halve 8.", "4", 3, "Halves")
    assert not draft.left_out


def test_hints_and_a_rubric_may_be_lists():
    data = b"""- statement: Why is n + n even?
  hints: [Factorise, "What is 2n?"]
  rubric:
  - {text: writes 2n, points: 2}
  - {text: concludes, points: 1}
"""
    [part] = read(data, "a.yaml")[1].assignments[0].parts
    assert part.hints == ("Factorise", "What is 2n?")
    assert [(i.text, i.points) for i in part.rubric] == [("writes 2n", 2), ("concludes", 1)]


def test_a_workbooks_day_means_the_end_of_that_day():
    days = [dt.datetime.fromisoformat(day) for day in ("2026-03-14", "2026-03-14 18:00")]
    draft, sheet = read(workbook(["statement", "due"], *(["Halve 1.", d] for d in days)), "a.xlsx")
    ends = [dt.datetime.fromtimestamp(each.deadline, dt.UTC) for each in sheet.assignments]
    assert [f"{end:%d %H:%M}" for end in ends] == ["14 23:59", "14 18:00"]
    assert not draft.is_homework


@pytest.mark.parametrize(
    ("due", "why"), [("soon", "unreadable"), ("1 March", "past"), ("3/4/2026", "ambiguous")]
)
def test_an_unclear_deadline_is_asked_about_by_its_row(due, why):
    draft, sheet = read(f"statement,due\nHalve 2.,Friday\nHalve 4.,{due}\n".encode(), "a.csv")
    [question] = sheet.questions
    assert (draft.entries[question.entry].row, question.reason) == (3, f"deadline-{why}")


def test_the_title_is_the_captions_or_the_sheets_or_the_files():
    assert read(FILES["numbered.csv"], "week_3.csv")[1].title == "week 3"
    assert read(FILES["windows.csv"], "a.csv")[1].title == "Тиждень 3"
    sheet = read(FILES["windows.csv"], "a.csv", "Halves\nDeadline: Friday")[1]
    assert (sheet.title, sheet.deadline is not None) == ("Halves", True)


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
        ("a.csv", b"statement,answer\n" + b"x" * 4000 + b",1\n", "sheet-statement", "2"),
        ("a.csv", b"statement,answer\n" + b"Halve 2.,1\n" * 61, "sheet-too-long", ""),
        ("a.csv", b"statement,solution,result\nHalve 2.,3,0\n", "sheet-of-solutions", ""),
        ("a.yaml", b"- statement: Find\n  parts:\n  - statement: x\n", "sheet-nested", "1"),
        ("a.yaml", b"- statement: Find\n  wrong:\n  - 34: too many\n", "sheet-fault-value", "1"),
        ("a.csv", b"", "sheet-empty", ""),
        ("a.xlsx", b"PK\x03\x04 and no more", "sheet-fault-workbook", "1"),
        ("a.csv", b"statement,answer\nHalve 1.,0,5\n", "sheet-fault-extra-cells", "2"),
        ("a.csv", b"\x1f\x8b and no more", "sheet-unreadable", ""),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_sheet_is_refused_with_its_place(name, data, why, line):
    with pytest.raises(Refusal) as refused:
        read(data, name)
    assert refused.value.key == why
    assert refused.value.values.get("line", "") == line
