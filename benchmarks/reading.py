"""How well and how fast the reader alone works, on suites and on the worst texts."""

import argparse
import statistics
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from benchmarks.rig.worst_texts import WORST_TEXTS
from evaluator import fit
from evaluator.benchmark.suites import Suite, load_suites
from evaluator.model import Problem
from evaluator.reading import Match, compare, read_key, read_solution, read_statement


def measure(suite: Suite) -> str:
    agreed, alarms, times = [], [], []
    for row in suite.test:
        statement = read_statement(row.problem.statement)
        key = read_key(row.problem.answer or "", statement)
        started = time.process_time()
        reading = read_solution(row.solution or "", statement, key)
        times.append(time.process_time() - started)
        if key:
            agreed.append((compare(reading.answer, key, statement) is Match.EQUAL) == row.result)
        if row.result:
            alarms.append(any(step.holds is False for step in reading.steps))
    return (
        f"{suite.name}: the answer agrees with the label on {sum(agreed)} of {len(agreed)}; "
        f"a false step in {sum(alarms)} of {len(alarms)} correct solutions; "
        f"median {statistics.median(times) * 1000:.2f} ms"
    )


def measure_worst() -> str:
    evaluator = fit(Problem("Solve x^2 = 49, where x is positive.", "7"))
    evaluator.grade("A first solution loads the language files: x = 7")

    def seconds(text: str) -> float:
        started = time.thread_time()
        evaluator.grade(text)
        return time.thread_time() - started

    with ThreadPoolExecutor(1) as pool:
        times = sorted(zip(pool.map(seconds, WORST_TEXTS.values()), WORST_TEXTS, strict=True))
    slowest = ", ".join(f"{name} {spent * 1000:.0f} ms" for spent, name in times[:-4:-1])
    return f"slowest verdicts on {len(times)} worst texts: {slowest}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("suites", nargs="*", type=Path, help="folders with a test.jsonl")
    for path in parser.parse_args().suites:
        for suite in load_suites(path):
            print(measure(suite))
    print(measure_worst())


if __name__ == "__main__":
    main()
