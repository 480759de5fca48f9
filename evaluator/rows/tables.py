"""Read a table in any supported format, from a file, standard input or bytes."""

import re
import sys
from pathlib import Path, PurePath

from evaluator.errors import InputError
from evaluator.rows.csv_format import csv_records
from evaluator.rows.decoding import MAX_BYTES, decode, unpack
from evaluator.rows.faults import RowFault, TableError
from evaluator.rows.json_format import json_records
from evaluator.rows.record import Columns, Headings, RawRow

STANDARD_STREAM = "-"
FORMATS = {
    ".jsonl": "jsonl",
    ".ndjson": "jsonl",
    ".json": "jsonl",
    ".csv": "csv",
    ".tsv": "csv",
    ".yaml": "yaml",
    ".yml": "yaml",
    ".xlsx": "xlsx",
}
_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


def read_table(path: Path | str, columns: Columns) -> list[RawRow]:
    """Read the file at `path`, or standard input for "-"."""
    if str(path) == STANDARD_STREAM:
        return parse_table(sys.stdin.buffer.read(MAX_BYTES + 1), "standard input", columns)
    try:
        with Path(path).open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise InputError(
            f"cannot read {path} ({error.strerror}); check the file's name."
        ) from error
    return parse_table(data, str(path), columns)


def parse_table(data: bytes, name: str, columns: Columns) -> list[RawRow]:
    """The format comes from the ending of `name` or, failing that, from the content."""
    data, headings = unpack(data, name), Headings(columns)
    if data.startswith(_OLD_EXCEL):
        raise TableError(
            RowFault.WORKBOOK,
            None,
            f"{name} is an old or password-protected workbook; save it as plain .xlsx.",
        )
    # These two libraries are slow to import, and most runs need neither.
    if data.startswith(_ZIP):
        from evaluator.rows.xlsx_format import xlsx_records

        return list(xlsx_records(data, name, headings))
    text = _without_fence(decode(data, name))
    if not text.strip():
        return []
    found = format_of(name) or _guess_format(text)
    if found == "yaml":
        from evaluator.rows.yaml_format import yaml_records

        return yaml_records(text, name, headings)
    return list((json_records if found == "jsonl" else csv_records)(text, name, headings))


def format_of(name: str) -> str | None:
    return FORMATS.get(PurePath(name.lower().removesuffix(".gz")).suffix)


def _without_fence(text: str) -> str:
    """Text copied from a chat or a web page may come inside a Markdown fence."""
    if opening := re.match(r"(\s*)```\w*", text):
        return opening[1] + text[opening.end() :].rstrip().removesuffix("```")
    return text


def _guess_format(text: str) -> str:
    first = re.search(r"^[ \t]*(?!#|//)(\S.*)", text, re.MULTILINE)
    line = first[1].strip() if first else ""
    if line.startswith(("{", "[")):
        return "jsonl"
    return "yaml" if re.match(r"---|-(\s|$)|\w+:(\s|$)", line) else "csv"
