"""JSON Lines, and the same objects indented or in an array."""

import json
import re
from collections.abc import Iterator

from evaluator.errors import InputError
from evaluator.rows.faults import RowPlace
from evaluator.rows.record import Headings, RawRow, TypedNumber

# Array punctuation, comments, and the mark that joining two files leaves.
_BETWEEN_ROWS = re.compile(r"(?:[\s,\[\]\ufeff]+|(?:#|//)[^\r\n]*)*+")


def json_records(text: str, name: str, headings: Headings) -> Iterator[RawRow]:
    decoder = json.JSONDecoder(parse_float=TypedNumber, strict=False)
    newline = "\n" if "\n" in text else "\r"
    line, counted, end = 1, 0, 0
    while (start := _next_row(text, end)) < len(text):
        line += text.count(newline, counted, start)
        counted, place = start, RowPlace(name, line)
        try:
            fields, end = decoder.raw_decode(text, start)
        except (ValueError, RecursionError) as error:
            raise InputError(
                f"{place}: the row is not valid JSON ({_reason(error)}); mend or remove it."
            ) from error
        if not isinstance(fields, dict):
            raise InputError(f'{place}: a row must be a JSON object, like {{"statement": "…"}}.')
        yield RawRow(headings.rename(fields), place)


def _next_row(text: str, position: int) -> int:
    gap = _BETWEEN_ROWS.match(text, position)
    return gap.end() if gap else position


def _reason(error: Exception) -> str:
    if isinstance(error, json.JSONDecodeError):
        fault = error.msg.removesuffix(" at")
        return f"{fault[0].lower()}{fault[1:]} at line {error.lineno}, column {error.colno}"
    return "it nests too deeply" if isinstance(error, RecursionError) else "a number is too long"
