"""Suites: rows to learn from and rows to be tested on."""

import random
import zlib
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from pathlib import Path

from evaluator.errors import InputError
from evaluator.rows import Row, read_rows, write_rows
from evaluator.rows.tables import format_of

FOLDS = 5


class Half(StrEnum):
    """Tune on one half of the problems, and report on the other."""

    TUNING = "tuning"
    HELD_OUT = "held-out"


def half_of(problem_id: str) -> Half:
    return Half.TUNING if zlib.crc32(problem_id.encode()) % 2 == 0 else Half.HELD_OUT


@dataclass(frozen=True, slots=True)
class Split:
    learn: Sequence[Row]
    test: Sequence[Row]

    def with_labels(self, count: int | None) -> "Split":
        """Keep the first `count` labels of each problem; None keeps all."""
        return self if count is None else Split(list(_first(self.learn, count)), self.test)


@dataclass(frozen=True, slots=True)
class Suite:
    """A folder gives one split; a teacher's own file is cross-validated, a split for each fold."""

    name: str
    splits: Sequence[Split]

    @property
    def test(self) -> list[Row]:
        return [row for split in self.splits for row in split.test]

    @property
    def rows(self) -> list[Row]:
        """Every labelled row, once."""
        return [*self.splits[0].learn, *self.splits[0].test]

    @property
    def most_labels(self) -> int:
        """The number of labels that the best-labelled problem can learn from."""
        counts = (Counter(row.problem.id for row in split.learn) for split in self.splits)
        return max(max(count.values(), default=0) for count in counts)

    def without_key(self) -> "Suite":
        return self._changed(
            lambda rows: [
                replace(row, problem=replace(row.problem, answer=None, reference=None))
                for row in rows
            ]
        )

    def only(self, half: Half) -> "Suite":
        suite = self._changed(lambda rows: list(_in_half(rows, half)))
        if not suite.test:
            raise InputError(f"{self.name} has no problem in the {half} half; leave out --half.")
        return suite

    def _changed(self, change: Callable[[Sequence[Row]], list[Row]]) -> "Suite":
        return Suite(self.name, [Split(change(s.learn), change(s.test)) for s in self.splits])


def load_suite(path: Path, seed: int = 0) -> Suite:
    """Read a folder with `test` and perhaps `learn` files, or one file of labelled rows."""
    if path.is_dir():
        test = part_of(path, "test")
        if test is None:
            raise InputError(f"{path} has no test.jsonl; name a suite's folder or a file of rows.")
        learn = part_of(path, "learn")
        split = Split(_labelled(learn) if learn else [], _labelled(test))
        suite = Suite(path.resolve().name, [split])
    else:
        suite = Suite(path.name, _folds(_labelled(path), seed))
    if not suite.test:
        raise InputError(f"{path} has no labelled solutions to measure on; fill in `result`.")
    return suite


def part_of(folder: Path, part: str) -> Path | None:
    found = (path for path in sorted(folder.glob(f"{part}.*")) if format_of(path.name))
    return next(found, None)


def write_halves(folder: Path, target: Path) -> None:
    """Write a suite's halves as suites of their own: `target`/HALF/NAME."""
    for part in ("learn", "test"):
        if source := part_of(folder, part):
            rows = read_rows(source)
            for half in Half:
                write_rows(_in_half(rows, half), target / half / folder.name / f"{part}.jsonl")


def _labelled(path: Path) -> list[Row]:
    return [row for row in read_rows(path) if row.solution and row.result is not None]


def _in_half(rows: Iterable[Row], half: Half) -> Iterator[Row]:
    return (row for row in rows if half_of(row.problem.id) is half)


def _first(rows: Iterable[Row], count: int) -> Iterator[Row]:
    seen: Counter[str] = Counter()
    for row in rows:
        seen[row.problem.id] += 1
        if seen[row.problem.id] <= count:
            yield row


def _folds(rows: list[Row], seed: int) -> list[Split]:
    """Deal each problem's solutions round the folds, so that every fold learns every problem."""
    random.Random(seed).shuffle(rows)
    order = sorted(range(len(rows)), key=lambda index: rows[index].problem.id)
    fold_of = {index: position % FOLDS for position, index in enumerate(order)}
    return [
        Split(
            learn=[row for index, row in enumerate(rows) if fold_of[index] != fold],
            test=[row for index, row in enumerate(rows) if fold_of[index] == fold],
        )
        for fold in range(min(FOLDS, len(rows)))
    ]
