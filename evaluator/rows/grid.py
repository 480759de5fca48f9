"""What CSV files and workbooks share: a header somewhere near the top, then rows of cells."""

import re
from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import Any

from evaluator.rows.faults import RowFault, RowPlace, TableError
from evaluator.rows.record import Headings, RawRow

Line = tuple[RowPlace, Sequence[Any]]
"""A row's place and its cells."""

HEADER_WITHIN = 50
_TOTAL = re.compile(r"(?:grand )?total|sum|разом|[ув]сього|сума|итого|всего|сумма", re.IGNORECASE)
_FIGURE = re.compile(r"[-\d\s.,%]+")
_RULE = re.compile(r"[-–—=_:\s]+")


def find_header(lines: Sequence[Line], headings: Headings) -> tuple[int, int]:
    """The number of known columns in the likeliest header, and that header's index."""
    counts = [headings.count(cells) for _, cells in lines[:HEADER_WITHIN]] or [0]
    return max(counts), counts.index(max(counts))


def no_header(name: str, headings: Headings) -> TableError:
    return TableError(
        RowFault.NO_HEADER,
        None,
        f"{name} has no header row; add one that names its columns ({', '.join(headings.names)}).",
    )


def grid_records(lines: Sequence[Line], headings: Headings) -> Iterator[RawRow]:
    """The rows under the header, without blank rows, rules, comments, repeats and a total."""
    _, index = find_header(lines, headings)
    place, header = lines[index]
    names = [headings.column(cell) or _shown(cell) for cell in header]
    for name in headings.names:
        if names.count(name) > 1:
            raise TableError(
                RowFault.TWO_COLUMNS, place, f"two columns mean `{name}`; rename or remove one."
            )
    known = headings.count(header)
    body = [
        (place, cells)
        for place, cells in lines[index + 1 :]
        if not _is_decoration(cells) and headings.count(cells) < max(known, 2)
    ]
    if body and _is_total(body[-1][1], body[:-1]):
        body.pop()
    for place, cells in body:
        fields = {name: cell for name, cell in zip_longest(names, cells) if name and _shown(cell)}
        yield RawRow(fields, place, in_grid=True)


def filled(cells: Sequence[Any]) -> list[str]:
    return [text for text in map(_shown, cells) if text]


def is_comment(cells: Sequence[Any]) -> bool:
    # "#3" may be a problem's id.
    return bool(cells) and re.match(r"#+ (?!\d+$)", _shown(cells[0])) is not None


def _shown(cell: Any) -> str:
    return "" if cell is None else str(cell).strip()


def _is_decoration(cells: Sequence[Any]) -> bool:
    texts = filled(cells)
    return all(map(_RULE.fullmatch, texts)) or (len(texts) == 1 and is_comment(cells))


def _is_total(cells: Sequence[Any], above: Sequence[Line]) -> bool:
    first, *rest = filled(cells)
    if not (_TOTAL.fullmatch(first.rstrip(":")) and all(map(_FIGURE.fullmatch, rest))):
        return False
    # "sum" may be a problem's id: then it is the only row, or has opened another.
    return bool(above) and all(filled(other)[0] != first for _, other in above)
