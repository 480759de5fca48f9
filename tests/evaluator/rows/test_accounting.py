"""Nothing in a table is changed or dropped in silence, and no small file costs much."""

import datetime as dt
import io
import pickle
import tracemalloc
import zipfile

import openpyxl
import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont

from evaluator import InputError, Problem
from evaluator.rows import Row, dump_rows, parse_rows, parse_table, read_rows
from evaluator.rows.fields import COLUMNS


def workbook(*rows, change=None):
    book, data = openpyxl.Workbook(), io.BytesIO()
    for cells in rows:
        book.active.append(cells)
    if change:
        change(book.active)
    book.save(data)
    return data.getvalue()


def with_xml(data, rows):
    out = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(out, "w", 8) as new:
        for name in old.namelist():
            new.writestr(name, old.read(name).replace(b"</sheetData>", rows + b"</sheetData>"))
    return out.getvalue()


def left_out(data, name):
    return [(each.kind, each.text) for each in parse_table(data, name, COLUMNS).left_out]


def key_of(data, name):
    (record,) = parse_table(data, name, COLUMNS)
    return record.text("answer"), record.other_reading("answer")


@pytest.mark.parametrize(
    ("statement", "time", "key", "other"),
    [
        ("Write 4:6 in its simplest form", dt.time(2, 3), "2:3", None),
        ("Знайдіть відношення 5 до 10 і до 15", dt.time(1, 2, 3), "1:2:3", None),
        ("Reduce 10:4", dt.time(5, 2), "5:2", None),
        ("What time is it 8 minutes after 1:55?", dt.time(2, 3), "2:03", None),
        ("Compare the two", dt.time(2, 3), "2:03", "2:3"),
        ("Find the ratio of 2 hours to 3 hours", dt.time(2, 3), "2:3", "2:03"),
        ("Find the ratio", dt.time(2, 15), "2:15", None),
    ],
)
def test_a_ratio_that_became_a_time(statement, time, key, other):
    assert key_of(workbook(["statement", "answer"], [statement, time]), "a.xlsx") == (key, other)


@pytest.mark.parametrize("saved", ["2:03", "02:03", "2:03:00"])
def test_a_ratio_that_a_spreadsheet_saved_to_csv(saved):
    assert key_of(f"statement,answer\nSimplify 4:6,{saved}".encode(), "a.csv") == ("2:3", None)


def test_a_time_that_we_wrote_is_never_taken_for_a_ratio():
    rows, file = [Row(Problem("Simplify 4:6", "2:03", id="a"), "02:30")], io.BytesIO()
    dump_rows(rows, file, "csv")
    assert parse_rows(file.getvalue(), "a.csv") == rows


@pytest.mark.parametrize(
    ("value", "style", "key", "other"),
    [
        (10 / 3, "0.00", "3.33", "10/3"),
        (10 / 3, "General", "10/3", None),
        (2**0.5, "#,##0.0##", "1.414", "1.41421356237309"),
        (1 / 3, "0%", "33%", "100/3%"),
        (0.125, "0.00", "0.125", "0.13"),
        (1200, "#,##0", "1200", None),
    ],
)
def test_a_cell_that_shows_less_than_it_holds(value, style, key, other):
    def styled(sheet):
        sheet["B2"].number_format = style

    data = workbook(["statement", "answer"], ["Divide", value], change=styled)
    assert key_of(data, "a.xlsx") == (key, other)


@pytest.mark.parametrize(
    ("align", "script", "text"),
    [
        ("superscript", "2", "3² + 4"),
        ("superscript", "-1", "3⁻¹ + 4"),
        ("superscript", "n+1", "3^(n+1) + 4"),
        ("superscript", "rd", "3rd + 4"),
        ("superscript", "o", "3° + 4"),
        ("subscript", "10", "3₁₀ + 4"),
    ],
)
def test_a_power_made_by_formatting(align, script, text):
    cell = CellRichText("3", TextBlock(InlineFont(vertAlign=align), script), " + 4")
    assert parse_rows(workbook(["statement"], [cell]), "a.xlsx")[0].problem.statement == text


@pytest.mark.parametrize(
    ("typed", "statement"),
    [
        ("Bus #12 carries 40", "Bus #12 carries 40"),
        ("Bus # 12 and\n    bus #7 carry 40", "Bus # 12 and bus #7 carry 40"),
        ("#12 is a bus", "#12 is a bus"),
        ("|-\n    Bus #12\n    # of seats?", "Bus #12\n# of seats?"),
        ('"Bus #12" #1 of the week', "Bus #12"),
        ("What is 2+2? # easy", "What is 2+2?"),
        ("Add them  # easy", "Add them"),
    ],
)
def test_a_number_sign_in_yaml(typed, statement):
    text = f"# week #1\n- statement: {typed}\n  answer: 7 # 2 marks\n"
    problem = parse_rows(text.encode(), "a.yaml")[0].problem
    assert (problem.statement, problem.answer) == (statement, "7")


def test_a_sentence_that_yaml_would_cut_is_refused():
    with pytest.raises(InputError, match=r"line 1: YAML drops what follows ` #`"):
        parse_rows(b"- statement: Find the # of apples\n", "a.yaml")


@pytest.mark.parametrize("line", ["# of apples in 3 bags of 4?", "# of days in a week,7"])
def test_a_short_csv_row_may_start_with_a_hash(line):
    (row,) = parse_rows(f"statement,answer,reference\n{line}\n# checked\n".encode(), "a.csv")
    assert row.problem.statement == line.split(",")[0]


@pytest.mark.parametrize(
    "header",
    [
        *("Questions,Answers", "Умова задачі,Відповіді", "Условие задачи,Ответы", "Task,Ans"),
        *("Завдання,Правильна відповідь", "Question,Answer key", "Text,Correct answer"),
    ],
)
def test_the_usual_headings(header):
    (row,) = parse_rows(f"{header}\nAdd 2 and 3,5\n".encode(), "a.csv")
    assert (row.problem.statement, row.problem.answer) == ("Add 2 and 3", "5")


def test_all_that_is_left_unread_is_named():
    text = "Week 3\nQuestion,Statement,Notes,Empty,\n1,Add,easy,,x\n# later\nTotal,,,,\n"
    assert left_out(text.encode(), "a.csv") == [
        *(("column", "Question"), ("column", "Notes"), ("column", "E")),
        *(("comment", "# later"), ("title", "Week 3"), ("total", "Total")),
    ]
    assert left_out(b"- statement: Add\n  anser: 5\n", "a.yaml") == [("column", "anser")]


def test_a_hidden_row_is_left_out_of_a_table_and_named_in_a_row_file(tmp_path):
    def hide(sheet):
        sheet.row_dimensions[2].hidden = True
        sheet.parent.create_sheet("Notes").append(["to do"])

    data = workbook(["statement"], ["Old"], ["New"], change=hide)
    assert [record.text("statement") for record in parse_table(data, "a.xlsx", COLUMNS)] == ["New"]
    assert left_out(data, "a.xlsx") == [("hidden_row", "Old"), ("sheet", "Notes")]
    (tmp_path / "a.xlsx").write_bytes(data)
    warnings = []
    assert len(read_rows(tmp_path / "a.xlsx", warnings.extend)) == 2
    assert "row 2: the row is hidden" in warnings[-1]


def test_a_table_can_pass_between_processes():
    table = parse_table(b"statement,answer,notes\nCompare them,2:03,x", "a.csv", COLUMNS)
    copy = pickle.loads(pickle.dumps(table))
    assert (copy, copy.records[0].other_reading("answer")) == (table, "2:3")


def test_far_rows_and_columns_cost_nothing():
    far = b"".join(b'<row r="%d"><c r="XFD%d"/></row>' % (n, n) for n in range(3, 2000))
    far += b'<row r="2000000000"><c t="inlineStr"><is><t>Last</t></is></c></row>'
    rows = parse_rows(with_xml(workbook(["statement"], ["First"]), far), "a.xlsx")
    assert [row.place[-10:] for row in rows] == ["eet, row 2", "2000000000"]


def test_a_workbook_is_limited_after_unpacking():
    data = with_xml(workbook(["statement"], ["First"]), b" " * 9 * 2**20)
    with pytest.raises(InputError, match="more than 8 MB when unpacked"):
        parse_table(data, "a.xlsx", COLUMNS, most_bytes=2**20)


@pytest.mark.parametrize(
    ("name", "first", "blank", "last"),
    [
        ("a.csv", "statement,answer\n", "\n", "Add,5"),
        ("a.csv", "statement,answer\n", ",\n", "Add,5"),
        ("a.jsonl", "", "#\n", '{"statement": "Add"}'),
    ],
)
def test_memory_follows_the_rows_kept(name, first, blank, last):
    data = (first + blank * 50_000 + last).encode()
    tracemalloc.start()
    try:
        assert len(parse_rows(data, name)) == 1
        assert tracemalloc.get_traced_memory()[1] < 10 * len(data)
    finally:
        tracemalloc.stop()
