"""Suites: rows to learn from and rows to be tested on."""

import random
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from evaluator.benchmark.halves import Half, half_of
from evaluator.model import Problem
from evaluator.rows import Row, read_rows, write_rows
from evaluator.rows.tables import format_of

FOLDS = 5


@dataclass(frozen=True, slots=True)
class Split:
    learn: Sequence[Row]
    test: Sequence[Row]

    def first_labels(self, count: int) -> list[Row]:
        """The first `count` rows of each problem."""
        seen: Counter[str] = Counter()
        kept = []
        for row in self.learn:
            seen[row.problem.id] += 1
            if seen[row.problem.id] <= count:
                kept.append(row)
        return kept


@dataclass(frozen=True, slots=True)
class Suite:
    """Labelled rows to measure on: one split for a folder, and one for each fold of a file."""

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
        return self.without_reference()._with_problems(partial(replace, answer=None))

    def without_reference(self) -> "Suite":
        return self._with_problems(partial(replace, reference=None))

    def crossed(self, seed: int) -> "Suite":
        """Deal each problem's test rows into two halves, each of which labels the other."""
        dealt: tuple[list[Row], list[Row]] = [], []
        seen: Counter[str] = Counter()
        for row in random.Random(seed).sample(self.test, len(self.test)):
            dealt[seen[row.problem.id] % 2].append(row)
            seen[row.problem.id] += 1
        return Suite(self.name, [Split(dealt[1], dealt[0]), Split(dealt[0], dealt[1])])

    def only(self, half: Half) -> "Suite":
        return self._changed(lambda rows: list(_in_half(rows, half)))

    def _with_problems(self, change: Callable[[Problem], Problem]) -> "Suite":
        return self._changed(lambda rows: [replace(r, problem=change(r.problem)) for r in rows])

    def _changed(self, change: Callable[[Sequence[Row]], list[Row]]) -> "Suite":
        return Suite(self.name, [Split(change(s.learn), change(s.test)) for s in self.splits])


def load_suites(path: Path, seed: int = 0) -> list[Suite]:
    """Read a suite's folder, a folder of suites, or a teacher's own file or folder of files."""
    name = path.resolve().name
    if not path.is_dir():
        return [Suite(name, _folds(_labelled(path), seed))]
    if test := part_of(path, "test"):
        learn = part_of(path, "learn")
        return [Suite(name, [Split(_labelled(learn) if learn else [], _labelled(test))])]
    if folders := suite_folders(path):
        return [suite for folder in folders for suite in load_suites(folder)]
    files = [file for file in sorted(path.glob("[!.~]*")) if format_of(file.name)]
    return [Suite(name, _folds([row for file in files for row in _labelled(file)], seed))]


def suite_folders(folder: Path) -> list[Path]:
    """The folder, if it is a suite, or else the suites in it."""
    if part_of(folder, "test"):
        return [folder]
    return [inner for inner in sorted(folder.glob("*/")) if part_of(inner, "test")]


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
        for fold in range(FOLDS)
    ]
