"""Read and write files of rows."""

import csv
import gzip
import io
import json
import os
import sys
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import IO, Any

from evaluator.errors import InputError
from evaluator.rows.atomic import atomic_write
from evaluator.rows.cells import guard_cell
from evaluator.rows.fields import COLUMNS, rows_from
from evaluator.rows.left_out import Omission
from evaluator.rows.row import Row
from evaluator.rows.tables import STANDARD_STREAM, Table, format_of, parse_table, read_table


def read_rows(path: Path | str, warn: Callable[[list[str]], None] | None = None) -> list[Row]:
    """Read JSON Lines, CSV, YAML (each also gzipped) or xlsx; "-" is standard input.

    `warn` is told of what was left unread, and of cells that can be read in two ways.
    """
    table = read_table(path, COLUMNS, with_hidden=True)
    if warn:
        warn(list(_warnings(table)))
    return rows_from(table.records, Path(path).parent)


def parse_rows(data: bytes, name: str) -> list[Row]:
    """Read rows from the content of a file called `name`."""
    return rows_from(parse_table(data, name, COLUMNS, with_hidden=True).records, Path())


def _warnings(table: Table) -> Iterator[str]:
    yield from (str(each) for each in table.left_out if each.kind is not Omission.TITLE)
    for record in table:
        for column in ("answer", "reference", "solution"):
            if other := record.other_reading(column):
                yield (
                    f"{record.place}: `{column}` was read as {record.fields[column]}, but may "
                    f"mean {other}; format the column as Text and type the value again."
                )
        if record.hidden:
            yield f"{record.place}: the row is hidden, and was read like the others."


def write_rows(rows: Iterable[Row], path: Path | str) -> None:
    """Write atomically, in the format that the name's ending gives; "-" is standard output."""
    if str(path) == STANDARD_STREAM:
        dump_rows(rows, sys.stdout.buffer)
        sys.stdout.buffer.flush()
        return
    path = Path(path)
    found = format_of(path.name) or "jsonl"
    if found == "xlsx" or path.suffix.lower() in {".xls", ".ods"}:
        raise InputError(f"{path}: rows cannot be written as a workbook; end the name in .csv.")
    if path.name.lower().removesuffix(".gz").endswith(".tsv"):
        found = "tsv"
    rows = (_seen_from(path.parent, row) for row in rows)
    with atomic_write(path) as file:
        if path.suffix.lower() == ".gz":
            with gzip.GzipFile("", "wb", fileobj=file, mtime=0) as packed:
                dump_rows(rows, packed, found)
        else:
            dump_rows(rows, file, found)


def dump_rows(rows: Iterable[Row], file: IO[bytes] | gzip.GzipFile, form: str = "jsonl") -> None:
    """Write rows to an open binary file as "jsonl", "csv", "tsv" or "yaml"."""
    records = (row.to_fields() for row in rows)
    if form == "jsonl":
        pieces: Iterable[str] = (_json(fields) + "\n" for fields in records)
    elif form == "yaml":
        pieces = _yaml(records)
    else:
        pieces = [_csv(list(records), {"csv": ",", "tsv": "\t"}[form])]
    for piece in pieces:
        file.write(piece.encode(errors="replace"))


def _seen_from(folder: Path, row: Row) -> Row:
    return replace(row, image=Path(os.path.relpath(row.image, folder))) if row.image else row


def _json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, default=str)


def _yaml(records: Iterable[dict[str, Any]]) -> Iterator[str]:
    import yaml

    for fields in records:
        plain = json.loads(_json(fields))
        # PyYAML folds these rare line breaks into spaces unless they are escaped.
        readable = not any(mark in _json(plain) for mark in "\x85\u2028\u2029")
        yield yaml.safe_dump([plain], allow_unicode=readable, sort_keys=False, width=100)


def _csv(records: list[dict[str, Any]], separator: str) -> str:
    used = dict.fromkeys(name for fields in records for name in fields)
    names = [name for name in COLUMNS if name in used or not (records or name == "mark")]
    names += [name for name in used if name not in COLUMNS]
    text = io.StringIO()
    # Every cell is quoted, since a spreadsheet set to semicolons would start a new cell, and so
    # perhaps a formula, at a bare one.
    writer = csv.writer(text, delimiter=separator, quoting=csv.QUOTE_ALL)
    writer.writerow(map(guard_cell, names))
    writer.writerows([_cell(fields.get(name)) for name in names] for fields in records)
    # Without the mark, Excel reads UTF-8 as the local code page.
    return "\ufeff" + text.getvalue()


def _cell(value: Any) -> str:
    if value is None:
        return ""
    return guard_cell(_json(value) if isinstance(value, list | tuple | dict) else str(value))
