import gzip
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from evaluator import InputError, Label, Problem
from evaluator.rows import Row, TableError, labels_by_problem, parse_rows, parse_table, read_rows

PROBLEM = Problem("Скільки буде половина від одиниці?", "0.50", id="half")
ROWS = [Row(PROBLEM, "1 : 2 = 0,5", True), Row(PROBLEM, "мабуть два", False)]
HEADER = "problem;statement;answer;solution;result\n"
FIRST = "half;Скільки буде половина від одиниці?;0.50;1 : 2 = 0,5;1\n"
SECOND = "half;Скільки буде половина від одиниці?;0.50;мабуть два;0\n"
CSV = HEADER + FIRST + SECOND
JSONL = (
    '{"problem": "half", "statement": "Скільки буде половина від одиниці?", "answer": 0.50,'
    ' "solution": "1 : 2 = 0,5", "result": true}\n'
    '{"problem": "half", "solution": "мабуть два", "result": 0.0}\n'
)
YAML = """\
- problem: half
  statement: Скільки буде половина від одиниці?
  answer: 0.50
  solution: "1 : 2 = 0,5"
  result: yes
- problem: half
  solution: мабуть два
  result: 0
"""


def rows(text, name):
    return parse_rows(text.encode(), name)


@pytest.mark.parametrize(
    "text",
    [
        CSV,
        CSV.replace(";", "\t"),
        CSV.replace("\n", "\r\n"),
        CSV.replace("\n", "\r"),
        CSV.replace(";", "; "),
        CSV.replace("\n", ";\n"),
        CSV.replace("1 : 2 = 0,5", '"1 : 2 = 0,5"').replace(";", ","),
        CSV.replace(";1\n", ';"1"  \n'),
        "sep=;\n" + CSV,
        "Клас 5-А, грудень\n;;;;\n\n" + CSV + "\n;;;;\n",
        "# marked by hand; checked twice\n" + HEADER + FIRST + "# later; by me\n" + SECOND,
        HEADER + ";;-;;-\n" + FIRST + "---;---\n" + HEADER + SECOND + "Разом;;;;1\n",
        " Problem ID ;STATEMENT;Answer:;Solution;Result (1/0)\n" + FIRST + SECOND,
        "Задача;Умова;Відповідь;Розвʼязання;Результат\n" + FIRST + SECOND,
        HEADER + FIRST + ";;;мабуть два;0\n",
        HEADER + FIRST + ";;0.50;мабуть два;0\n",
        HEADER + FIRST + SECOND.removeprefix("half"),
        f"```csv\n{CSV}```\n",
    ],
)
def test_csv_as_people_save_it_reads_like_a_clean_one(text):
    assert rows(text, "rows.csv") == ROWS


@pytest.mark.parametrize(
    "encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1251", "koi8-u"]
)
def test_encodings(encoding):
    assert parse_rows(CSV.encode(encoding), "rows.csv") == ROWS


def test_western_code_page_is_not_taken_for_cyrillic():
    (row,) = parse_rows("statement,solution\nCafé – £5,2 × 3 ÷ 6\n".encode("cp1252"), "a.csv")
    assert (row.problem.statement, row.solution) == ("Café – £5", "2 × 3 ÷ 6")


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.jsonl", JSONL),
        ("a.jsonl", "// note\n" + JSONL.replace("\n", "\r\n\r\n")),
        ("a.json", "[\n" + JSONL.replace("}\n{", "},\n{").replace(', "', ',\n "') + "]"),
        ("a.JSONL", JSONL.replace('"solution"', '"Solution"')),
        ("a.yaml", YAML),
        ("a.yml", "rows:\n" + YAML),
        ("a.yaml", YAML.replace("\n  ", "\n\t")),
        ("a.yaml", YAML.replace("problem: ", "problem:\xa0")),
        ("a.yaml", YAML.replace("- ", "---\n  ")),
        (
            "a.yaml",
            YAML.replace("- problem: half\n  so", "- <<: *a\n  so").replace("-", "- &a\n ", 1),
        ),
        *(("no ending", text) for text in (CSV, JSONL, YAML)),
    ],
)
def test_other_formats_give_the_same_rows(name, text):
    assert rows(text, name) == ROWS
    assert parse_rows(gzip.compress(text.encode()), f"{name}.gz") == ROWS


@pytest.mark.parametrize(
    "typed", ["1:30", "no", "0.50", "007", "1e3", "2025-01-02", "[1, 2]", "{1}"]
)
def test_yaml_keeps_an_answer_as_typed(typed):
    assert rows(f"- problem: 1.10\n  answer: {typed}\n", "a.yaml")[0].problem == Problem(
        "", typed, id="1.10"
    )


@pytest.mark.parametrize(
    ("result", "words"),
    [
        (True, ["1", "1,0", "TRUE", "так", "Да.", "+", "'+", "✅", "✔️", "ИСТИНА", "１"]),
        (False, ["0", "0.0", "False", "Ні", "нет", "-", "−", "❌"]),
        (None, ["", " ", "?", "NULL", "n/a"]),
    ],
)
def test_words_for_a_result(result, words):
    text = "problem;solution;result\n" + "".join(f"a;x;{word}\n" for word in words)
    assert [row.result for row in rows(text, "a.csv")] == [result] * len(words)


def test_rows_without_ids_are_grouped_by_statement():
    text = "statement,solution,result\nAdd 2 and 3,5,1\n Add  2 and 3,6,0\nAdd 2 and 4,6,\n"
    assert list(labels_by_problem(rows(text, "a.csv")).values()) == [
        [Label("5", True), Label("6", False)]
    ]


def test_a_solution_is_untouched_so_that_spans_fit_it():
    solution = "  2\u2028+ 2\r\n= 4 😀 "
    line = json.dumps({"problem": 7, "solution": solution}, ensure_ascii=False)
    assert rows(line, "a.jsonl") == [Row(Problem("", id="7"), solution)]


def test_half_an_emoji_is_replaced_in_place():
    assert rows(r'{"problem": "a", "solution": "4 \ud83d!"}', "a.jsonl")[0].solution == "4 \ufffd!"


@pytest.mark.parametrize("body", ["sum,110,0\n", "sum,70+50=120,1\nsum,110,0\n"])
def test_a_problem_called_sum_is_no_closing_total(body):
    assert rows("problem,solution,result\n" + body, "a.csv")[-1].solution == "110"


def test_an_id_may_start_with_a_hash():
    assert rows("problem,solution\n#3,5\n# 4,6\n", "a.csv")[1].problem.id == "# 4"


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        (
            "a.csv",
            CSV + 'x;s;1;"a\nb";1\nx;s;1;5;half\n',
            r"a.csv, line 6: `result` is 'half'; write",
        ),
        ("a.csv", CSV + "x;s;1;a;b;1\n", "line 4: there are more cells"),
        ("a.csv", HEADER + 'x;s;1;"open;1\n' + FIRST, "line 2: a quoted text does not end"),
        ("a.csv", HEADER + "x;s;02-Jan;5;1\n", "line 2: `answer` is the date 02-Jan.*1/2.*as Text"),
        ("a.csv", HEADER + "x;s;01.фев;5;1\n", "`answer` is the date"),
        ("a.csv", HEADER + "x;s;5;#NAME?;1\n", "`solution` holds the spreadsheet error"),
        ("a.csv", FIRST + SECOND, "a.csv has no header row"),
        ("a.csv", "problem,answer,Відповідь\n", "line 1: two columns mean `answer`"),
        ("a.jsonl", JSONL + '\n{"problem": "x", \n' + JSONL, "line 4: the row is not valid JSON"),
        ("a.jsonl", '"text"', "line 1: a row must be a JSON object"),
        ("a.jsonl", '{"a":' * 100_000, "nests too deeply"),
        ("a.jsonl", JSONL + '{"solution": "5"}', "line 3: the row does not say which problem"),
        ("a.jsonl", '{"problem": "a", "answer": [1, 2]}', "`answer` must be one text"),
        ("a.yaml", YAML + "  answer: x: 5\n", "line 9: this is not valid YAML"),
        ("a.yaml", YAML + "  solution: 5\n", "line 6: the row has a field twice"),
        ("a.yaml", "- just words\n", "line 1: a row must have fields"),
        ("a.yaml", "- problem: a\n  answer: \x07\n", "line 2: remove the control character"),
    ],
    ids=lambda value: value[:40],
)
def test_errors_name_the_place_and_the_fix(name, text, message):
    with pytest.raises(InputError, match=message):
        rows(text, name)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (CSV.encode() + b"x;\xff\n", "line 4: the text is damaged"),
        (gzip.compress(CSV.encode())[:-9], "damaged gzip"),
        (b"\xd0\xcf\x11\xe0rest", "old or password-protected workbook"),
        (b"PK\x03\x04rest", "not a workbook"),
    ],
)
def test_damaged_files(data, message):
    with pytest.raises(InputError, match=message):
        parse_rows(data, "a.csv")


@pytest.mark.parametrize(
    ("name", "data", "fault", "line"),
    [
        ("a.csv", CSV.encode() + b"x;\xff\n", "encoding", 4),
        ("a.xlsx", b"PK\x03\x04rest", "workbook", None),
        ("a.csv", b"1,2\n", "no_header", None),
        ("a.csv", b"answer,Answer\n", "two_columns", 1),
        ("a.csv", b'problem,answer\na,"1\n', "quotes", 2),
        ("a.csv", b"problem,answer\na,1,5\n", "extra_cells", 2),
        ("a.yaml", b"- answer: x: 5\n", "yaml", 1),
        ("a.csv", b"problem,answer\na,#REF!\n", "spoilt_cell", 2),
        ("a.yaml", b"- answer:\n  - 1\n", "value", 1),
    ],
)
def test_a_fault_and_its_place_are_values_too(name, data, fault, line):
    with pytest.raises(TableError) as raised:
        parse_rows(data, name)
    assert (raised.value.fault, raised.value.place and raised.value.place.line) == (fault, line)


def test_the_size_limit_applies_after_unpacking():
    with pytest.raises(InputError, match="more than 1 MB"):
        parse_table(gzip.compress(b"\n" * 2**21), "a.csv", {}, most_bytes=2**20)


def test_a_missing_file(tmp_path):
    with pytest.raises(InputError, match=r"cannot read .*gone\.csv"):
        read_rows(tmp_path / "gone.csv")


@given(
    st.sampled_from([("a.csv", CSV), ("a.jsonl", JSONL), ("a.yaml", YAML)]),
    st.integers(0, 200),
    st.binary(max_size=6) | st.text("\"'[]{}:;,&*!<?-#\n\t 1", max_size=6).map(str.encode),
)
def test_any_damage_gives_rows_or_an_input_error(sample, position, junk):
    name, data = sample[0], sample[1].encode()
    try:
        outcome = parse_rows(data[:position] + junk + data[position:], name)
    except InputError as error:
        outcome = str(error)
    assert name in outcome if isinstance(outcome, str) else all(row.problem.id for row in outcome)
