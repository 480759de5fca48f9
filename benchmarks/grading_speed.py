"""How fast the default method grades and refits, and a whole run beside Math-Verify's."""

import argparse
import os
import random
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from importlib.util import find_spec
from pathlib import Path

from evaluator import Evaluator, Label, Options, fit
from evaluator.benchmark.suites import Suite, load_suites
from evaluator.rows import Row, write_rows
from evaluator.rows.batch import fit_rows

LABEL_COUNTS = (50, 200, 1000, 5000)
# Math-Verify on its own, so that it pays for none of our start-up.
MATH_VERIFY = """
import json, sys
from functools import cache
from math_verify import parse, verify
gold = cache(parse)
for row in map(json.loads, open(sys.argv[1], encoding="utf-8")):
    print(verify(gold(row["answer"]), parse(row["solution"])))
"""


@dataclass(frozen=True, order=True)
class Usage:
    cpu: float
    wall: float
    megabytes: float


def run_process(arguments: Sequence[str]) -> Usage:
    began = time.perf_counter()
    with subprocess.Popen([sys.executable, *arguments], stdout=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"this run failed: {' '.join(arguments)}")
    peak = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return Usage(usage.ru_utime + usage.ru_stime, time.perf_counter() - began, peak)


def whole_runs(suite: Suite, repeats: int) -> None:
    print(f"Whole run on {suite.name}, {len(suite.test):,} solutions, start-up included")
    keyless = suite.without_key()
    with tempfile.TemporaryDirectory() as folder:

        def saved(name: str, rows: Sequence[Row]) -> str:
            write_rows(rows, Path(folder, name))
            return str(Path(folder, name))

        grade = ["-m", "bot", "grade", "--json"]
        test = saved("test", suite.test)
        runs = {
            "key, no labels": [*grade, test],
            "no key, 5 labels": [
                *grade,
                saved("keyless", keyless.test),
                f"--train={saved('five', keyless.splits[0].first_labels(5))}",
            ],
            "key, all labels": [*grade, test, f"--train={saved('all', suite.splits[0].learn)}"],
        }
        if find_spec("math_verify"):
            runs["Math-Verify"] = ["-c", MATH_VERIFY, test]
        # In turns, so that a busy spell on the machine slows all alike.
        turns = [{name: run_process(run) for name, run in runs.items()} for _ in range(repeats)]
    medians = {name: sorted(turn[name] for turn in turns)[repeats // 2] for name in runs}
    peer = medians.get("Math-Verify")
    for name, usage in medians.items():
        ratio = f"  {usage.cpu / peer.cpu:.2f} × Math-Verify's CPU" if peer else ""
        print(
            f"  {name:18}{usage.cpu:6.1f} s CPU {usage.wall:6.1f} s wall "
            f"{usage.megabytes:5.0f} MB{ratio}"
        )


def cpu_milliseconds(work: Callable[[], object]) -> float:
    began = time.process_time()
    work()
    return 1000 * (time.process_time() - began)


def grading(suites: Sequence[Suite]) -> None:
    print("Grading a solution never seen before, with the key and 5 labels (CPU)")
    for suite in suites:
        split = suite.splits[0]
        problems = [row.problem for row in split.test]
        fitted = fit_rows(problems, split.first_labels(5), "hybrid", Options())
        times = sorted(
            cpu_milliseconds(partial(evaluator.grade, row.solution or ""))
            for row in split.test
            if isinstance(evaluator := fitted[row.problem], Evaluator)
        )
        print(
            f"  {suite.name:18}median {statistics.median(times):5.2f} ms   "
            f"95% {times[len(times) * 95 // 100]:5.2f} ms   slowest {times[-1]:6.1f} ms"
        )


def varied_labels(rows: Sequence[Row], count: int, chance: random.Random) -> list[Label]:
    """No problem has thousands of labels, so make them: each differs, and defeats any cache."""

    def slip(number: re.Match[str]) -> str:
        return str(chance.randrange(1000)) if chance.random() < 0.1 else number[0]

    labels = []
    for row in chance.choices(rows, k=count):
        text = row.solution or ""
        word = "".join(chance.choices("bcdfghklmnprst", k=8))
        body = text if row.result else re.sub(r"\d+", slip, text)
        labels.append(Label(f"{word} {body}", bool(row.result)))
    return labels


def refitting(suite: Suite, repeats: int) -> None:
    print(f"Fitting a problem of {suite.name}: all labels new, then again with one more (CPU)")
    chance = random.Random(0)
    problems = list(dict.fromkeys(row.problem for row in suite.test))
    for count in LABEL_COUNTS:
        first, again = [], []
        for problem in chance.choices(problems, k=max(repeats, 1000 // count)):
            rows = [row for row in suite.rows if row.problem == problem]
            labels = varied_labels(rows, count + 1, chance)
            first.append(cpu_milliseconds(partial(fit, problem, labels[:-1])))
            again.append(cpu_milliseconds(partial(fit, problem, labels)))
        new, refit = statistics.median(first), statistics.median(again)
        print(
            f"  {count:5,} labels      new {new:8.1f} ms ({new / count:.2f} a label)   "
            f"refit {refit:8.1f} ms ({refit / count:.2f} a label)"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="a folder of suites that has word-problems")
    parser.add_argument("--repeats", type=int, default=3, choices=range(1, 100), metavar="N")
    parser.add_argument("--only", choices=("run", "grade", "refit"))
    arguments = parser.parse_args()
    if not (arguments.data / "word-problems").is_dir():
        parser.error(f"{arguments.data} has no word-problems suite")
    (suite,) = load_suites(arguments.data / "word-problems")
    # First, while this process is small: Linux counts a parent's memory in its child's peak.
    if arguments.only in (None, "run"):
        whole_runs(suite, arguments.repeats)
    if arguments.only in (None, "grade"):
        grading([found for found in load_suites(arguments.data) if found.test])
    if arguments.only in (None, "refit"):
        refitting(suite, arguments.repeats)


if __name__ == "__main__":
    main()
