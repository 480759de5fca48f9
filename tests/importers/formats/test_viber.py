import pytest

from importers.message import Participant


@pytest.mark.parametrize(
    "row",
    [
        '="14/03/2015"\t16:20:05\t="Леся"\t="+380000000000"\t"x = 2,5"',
        "14/03/2015,16:20:05,Леся,+380000000000,x = 2,5",
        '14/03/2015,16:20:05,Леся,+380000000000,"x = 2,5",my own column',
        '\ufeff"14/03/2015","4:20:05 PM","Леся","+380000000000","x = 2,5"',
        "Date;Time;Sender;Phone;Text\n14.03.2015;16:20:05;Леся;+380000000000;x = 2,5\n;;;;\n",
    ],
)
def test_dialects(read, row):
    chat = read(row)
    assert (chat.format, chat.warnings) == ("Viber CSV", [])
    assert chat.rows == [("Леся", "2015-03-14 16:20:05", "x = 2,5")]
    assert chat.only.author == Participant("viber:380000000000", "Леся", ("+380000000000",))


def test_commas_quotes_and_line_breaks(read):
    chat = read(
        "14/03/2015,16:20:05,Orr, Ada,+10000000000,first, then\nsecond\n"
        '14/03/2015,16:21:00,Me,,"she said ""no""\ntwice"\n'
        '14/03/2015,16:22:00,Me,,"a" or "b"\n'
    )
    assert [(name, text) for name, _, text in chat.rows] == [
        ("Orr, Ada", "first, then\nsecond"),
        ("Me", 'she said "no"\ntwice'),
        ("Me", '"a" or "b"'),
    ]


@pytest.mark.parametrize("end", ["14/03/2015,16:2", '14/03/2015,16:21:00,Me,,"x = 12'])
def test_a_cut_file(read, end):
    chat = read(f"14/03/2015,16:20:05,Me,,one\n{end}")
    assert chat.texts == ["one"]
    assert "breaks off at line 2" in chat.warnings[-1]


def test_a_row_that_lacks_a_column_is_not_glued_to_the_one_before(read):
    chat = read("14/03/2015,16:20:05,Me,,one\n14/03/2015,16:21:00,Me,two\n")
    assert (chat.texts, chat.skipped) == (["one"], {"malformed record": 1})


ROWS = ["x = 2,5", "ok", "first, then"]


def rows_ending(end):
    return "".join(f"14/03/2015,16:20:05,Ada,+10000000000,{text}{end}\n" for text in ROWS)


@pytest.mark.parametrize(
    ("header", "end"), [("", ""), (",Note", ",seen"), (",Note", ',"a, b"'), (",Note,Mark", ",,5")]
)
def test_a_header_tells_added_columns_from_the_text(read, header, end):
    chat = read(f"Date,Time,Sender,Phone,Text{header}\n{rows_ending(end)}")
    assert (chat.texts, chat.warnings) == (ROWS, [])


def test_an_added_column_without_a_header_is_warned_of(read):
    assert "a column after the text" in read(rows_ending(",seen")).warnings[0]
    assert read(rows_ending("")).warnings == []
