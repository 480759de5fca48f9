"""Read a table in any supported format, from a file, standard input or bytes."""

import re
import sys
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path, PurePath

from evaluator.errors import InputError
from evaluator.rows.csv_format import csv_records
from evaluator.rows.decoding import MAX_BYTES, decode, read_at_most, unpack
from evaluator.rows.faults import RowFault, TableError
from evaluator.rows.json_format import json_records
from evaluator.rows.left_out import LeftOut, Omission, Omissions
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


@dataclass(frozen=True, slots=True)
class Table:
    """The records that were read, and what was not. Iterating gives the records."""

    records: list[RawRow]
    left_out: tuple[LeftOut, ...] = ()

    def __iter__(self) -> Iterator[RawRow]:
        return iter(self.records)


def read_table(path: Path | str, columns: Columns, *, with_hidden: bool = False) -> Table:
    """Read the file at `path`, or standard input for "-"."""
    if str(path) == STANDARD_STREAM:
        data, path = read_at_most(sys.stdin.buffer, MAX_BYTES + 1), "standard input"
    else:
        try:
            with Path(path).open("rb") as file:
                data = read_at_most(file, MAX_BYTES + 1)
        except OSError as error:
            raise InputError(
                f"cannot read {path} ({error.strerror}); check the file's name."
            ) from error
    return parse_table(data, str(path), columns, with_hidden=with_hidden)


def parse_table(
    data: bytes,
    name: str,
    columns: Columns,
    *,
    most_bytes: int = MAX_BYTES,
    with_hidden: bool = False,
) -> Table:
    """Read a file's content. `most_bytes` limits its size after unpacking.

    The format comes from the ending of `name` or, failing that, from the content.
    """
    omissions, records = Omissions(), []
    unpacked = unpack(data, name, most_bytes)
    for record in _records(unpacked, name, Headings(columns), omissions, most_bytes):
        if with_hidden or not record.hidden:
            records.append(record)
        else:
            omissions.add(
                Omission.HIDDEN_ROW, record.at, " ".join(map(str, record.fields.values()))
            )
    return Table(records, omissions.all())


def _records(
    data: bytes, name: str, headings: Headings, omissions: Omissions, most_bytes: int
) -> Iterable[RawRow]:
    if data.startswith(_OLD_EXCEL):
        raise TableError(
            RowFault.WORKBOOK,
            None,
            f"{name} is an old or password-protected workbook; save it as plain .xlsx.",
        )
    # These two libraries are slow to import, and most runs need neither.
    if data.startswith(_ZIP):
        from evaluator.rows.workbooks.sheets import xlsx_records

        return xlsx_records(data, name, headings, omissions, most_bytes)
    text = _without_fence(decode(data, name))
    if not text or text.isspace():
        return []
    found = format_of(name) or _guess_format(text)
    if found == "yaml":
        from evaluator.rows.yaml_format import yaml_records

        return yaml_records(text, name, headings, omissions)
    if found == "jsonl":
        return json_records(text, name, headings)
    return csv_records(text, name, headings, omissions)


def format_of(name: str) -> str | None:
    return FORMATS.get(PurePath(name.lower().removesuffix(".gz")).suffix)


def _without_fence(text: str) -> str:
    """The text without the Markdown fence that copying from a chat or a web page may add."""
    if opening := re.match(r"(\s*+)```\w*", text):
        return opening[1] + text[opening.end() :].rstrip().removesuffix("```")
    return text


def _guess_format(text: str) -> str:
    first = re.search(r"^[ \t]*(?!#|//)(\S.*)", text, re.MULTILINE)
    line = first[1].strip() if first else ""
    if line.startswith(("{", "[")):
        return "jsonl"
    return "yaml" if re.match(r"---|-(\s|$)|\w+:(\s|$)", line) else "csv"
