"""Give each solution once, when several exports cover the same days of a chat."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from datetime import datetime, timedelta
from typing import NamedTuple

from evaluator.reading import fingerprint
from evaluator.rows import Row
from importers.privacy.anonymiser import STAND_IN
from importers.threads.records import LabelDoubt

# An export may give the wall clock of any time zone, and no seconds.
_WIDEST_ZONE = timedelta(hours=14)
_ZONE_STEP = timedelta(minutes=15)
_ROUNDING = timedelta(minutes=1)


class TimedRow(NamedTuple):
    row: Row
    time: datetime


def identity(text: str) -> str:
    """Reduce a text to what is the same under another key, or in another format of the chat."""
    return fingerprint(STAND_IN.sub("", text))


def merge_overlaps(exports: Iterable[Iterable[TimedRow]]) -> tuple[list[TimedRow], int]:
    """Merge the exports' rows, and count the solutions that were repeated."""
    merged: list[TimedRow] = []
    by_opening: dict[tuple[str, str], list[int]] = defaultdict(list)
    repeats = 0
    for export in exports:
        own: set[int] = set()  # a pupil may really say the same twice
        for found in export:
            # One export may end between the lines of a solution, but both have the first.
            opening = (found.row.solution or "").partition("\n")[0]
            alike = by_opening[identity(found.row.problem.statement), identity(opening)]
            twin = next((i for i in alike if i not in own and _is_same(merged[i], found)), None)
            if twin is None:
                twin = len(merged)
                alike.append(twin)
                merged.append(found)
            else:
                merged[twin] = _better(merged[twin], found)
                repeats += found.row.solution is not None
            own.add(twin)
    solved = {key[0] for key, places in by_opening.items() if merged[places[0]].row.solution}
    kept = [m for m in merged if m.row.solution or identity(m.row.problem.statement) not in solved]
    return kept, repeats


def _is_same(first: TimedRow, second: TimedRow) -> bool:
    one, other = (each.row.solution or "" for each in (first, second))
    if first.row.author == second.row.author:
        return one.startswith(other) or other.startswith(one) or identity(one) == identity(other)
    # Two formats of one chat give its people different ids.
    gap = abs(first.time - second.time)
    is_simultaneous = gap <= _WIDEST_ZONE and (gap + _ROUNDING) % _ZONE_STEP <= 2 * _ROUNDING
    return is_simultaneous and identity(one) == identity(other)


def _better(first: TimedRow, second: TimedRow) -> TimedRow:
    """Keep the fuller text, and then the one with a label. Labels that differ go to the teacher."""
    best = max(
        first, second, key=lambda m: (len(identity(m.row.solution or "")), m.row.result is not None)
    )
    if {first.row.result, second.row.result} == {True, False}:
        doubted = replace(best.row, result=None, extra={"doubt": LabelDoubt.UNCLEAR_VERDICT.value})
        return best._replace(row=doubted)
    return best
