"""Grade simulated photographs of a suite's solutions, and compare with grading them as typed.

python -m benchmarks.photos DATA/classroom --print A.ttf B.ttf --handwriting C.ttf
"""

import argparse
import os
import random
import statistics
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from rapidfuzz.distance import Levenshtein

from benchmarks.rig.notebook import Block, photograph, writable, write_page
from evaluator import Evaluator, Verdict, fit
from evaluator.benchmark.halves import half_of
from evaluator.photos.glyphs import bare
from evaluator.photos.limits import BadPicture
from evaluator.photos.pages import load_pages
from evaluator.photos.reader import PhotoReader
from evaluator.photos.statement import split_off
from evaluator.photos.transcript import Transcript
from evaluator.rows import Row, labels_by_problem, read_rows

LABELS = 10
BLUE_INK = (30, 45, 130)


@dataclass(frozen=True, slots=True)
class Trial:
    typed: Verdict
    read: Verdict | None
    split_rightly: bool
    legible: bool
    errors: int
    characters: int
    seconds: float

    @property
    def agrees(self) -> bool:
        return self.read is not None and self.read.score == self.typed.score


def run_trial(
    reader: PhotoReader, evaluator: Evaluator, row: Row, fonts: tuple[Path, Path], seed: int
) -> Trial:
    chance = random.Random(seed)
    statement = Block(writable(row.problem.statement, fonts[0]), fonts[0], chance.randint(26, 32))
    written = writable(row.solution or "", fonts[1])
    solution = Block(written, fonts[1], chance.randint(28, 38), BLUE_INK)
    picture = photograph(write_page([statement, solution]), chance)
    started = _cpu_seconds()
    try:
        whole = reader.read(load_pages([picture]))
    except BadPicture:
        whole = Transcript("", ())
    work = split_off(whole, row.problem.statement)
    read = evaluator.grade(work.text) if work.text else None
    return Trial(
        typed=evaluator.grade(row.solution or ""),
        read=read,
        split_rightly=_split_rightly(whole, work, statement.text),
        legible=work.legible,
        errors=Levenshtein.distance(bare(written), bare(work.text)),
        characters=len(bare(written)),
        seconds=_cpu_seconds() - started,
    )


def _split_rightly(whole: Transcript, work: Transcript, statement: str) -> bool:
    """Whether exactly the words on the statement's printed lines were cut out."""
    lines = sorted({word.box.line for word in whole.words})

    def misfit(last_line: int) -> int:
        end = max(word.span[1] for word in whole.words if word.box.line <= last_line)
        return Levenshtein.distance(bare(whole.text[:end]), bare(statement))

    if not lines:
        return False
    last = min(lines, key=misfit)
    return [w.box for w in work.words] == [w.box for w in whole.words if w.box.line > last]


def _cpu_seconds() -> float:
    return sum(os.times()[:4])  # with Tesseract's, which is a child process


def report(name: str, trials: Sequence[Trial]) -> str:
    wrongly_passed = sum(
        bool(t.read and t.read.sure and t.read.score and t.legible and not t.typed.score)
        for t in trials
    )
    cells = (
        name,
        str(len(trials)),
        f"{statistics.fmean(t.agrees for t in trials):.1%}",
        f"{statistics.fmean(t.split_rightly for t in trials):.1%}",
        f"{sum(t.errors for t in trials) / sum(t.characters for t in trials):.1%}",
        f"{statistics.fmean(t.legible for t in trials):.1%}",
        str(wrongly_passed),
        f"{statistics.median(t.seconds for t in trials):.1f}",
        f"{max(t.seconds for t in trials):.1f}",
    )
    return f"| {' | '.join(cells)} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("suite", type=Path, help="a folder with learn.jsonl and test.jsonl")
    parser.add_argument("--print", type=Path, nargs="+", required=True, metavar="FONT")
    parser.add_argument("--handwriting", type=Path, nargs="+", default=[], metavar="FONT")
    parser.add_argument("--half", choices=("tuning", "held-out"), default="held-out")
    parser.add_argument("--only", choices=("print", "handwriting"))
    given = parser.parse_args()

    labels = labels_by_problem(read_rows(given.suite / "learn.jsonl"))
    rows = [r for r in read_rows(given.suite / "test.jsonl") if half_of(r.problem.id) == given.half]
    problems = {row.problem for row in rows}
    evaluators = {p: fit(p, labels.get(p.id, [])[:LABELS]) for p in problems}
    reader = PhotoReader()
    print("| Solution in | Pages | Same verdict | Statement split off | Characters wrong ", end="")
    print("| Legible | Sure ✅ unlike typed | Median s | Most s |\n|---" + "|--:" * 8 + "|")
    for style, fonts in (("print", given.print), ("handwriting", given.handwriting)):
        by_script: dict[str, list[Trial]] = {}
        for seed, row in enumerate(rows if fonts and given.only in (None, style) else []):
            pair = (given.print[seed // 2 % len(given.print)], fonts[seed % len(fonts)])
            script = "English" if row.problem.statement[0].isascii() else "Cyrillic"
            trial = run_trial(reader, evaluators[row.problem], row, pair, seed)
            by_script.setdefault(script, []).append(trial)
        if by_script:
            print(report(style, [trial for trials in by_script.values() for trial in trials]))
        for script, trials in by_script.items():
            print(report(f"{style}, {script}", trials), flush=True)


if __name__ == "__main__":
    main()
