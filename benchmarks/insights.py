"""Insights on one half of each suite's problems: twins, false claims, and a large bank."""

import argparse
import json
import random
import re
import statistics
import time
import tracemalloc
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from bot.report.from_rows import dossiers_of
from evaluator import Problem
from evaluator.benchmark.halves import Half, half_of
from evaluator.insights import Bank, Dossier, bank_of, insight_into, profile_of
from evaluator.insights.profile import ProblemProfile
from evaluator.reading import read_statement
from evaluator.rows import Row, read_rows

QUERIES = 200


def suite(data: Path, name: str) -> list[Row]:
    return read_rows(next((data / name).glob("test.jsonl*")))


def counted(flags: Iterable[bool]) -> str:
    every = list(flags)
    return f"{sum(every)}/{len(every)} = {sum(every) / (len(every) or 1):.3f}"


def twin_first(bank_rows: Sequence[Row], queries: Iterable[Row]) -> list[bool]:
    bank = Bank(profile_of(row.problem) for row in bank_rows)
    group = {row.problem.id: row.extra["twin_group"] for row in bank_rows}
    nearest = ((row, bank.similar(profile_of(row.problem), 1)) for row in queries)
    return [
        bool(near) and group[near[0].problem] == row.extra["twin_group"] for row, near in nearest
    ]


def twins(data: Path, half: Half) -> dict[str, str]:
    """Query one half of the problems in a bank of all, since a twin may lie in either half."""
    figures = {}
    for name in ("similar", "combinatorics"):
        rows = suite(data, name)
        figures[name] = counted(
            twin_first(rows, (r for r in rows if half_of(r.problem.id) is half))
        )
    languages = {row.problem.id: read_statement(row.problem.statement).language for row in rows}
    crossed = []
    for english in (True, False):
        ours = [row for row in rows if (languages[row.problem.id] == "en") == english]
        theirs = [row for row in rows if (languages[row.problem.id] == "en") != english]
        crossed += twin_first(theirs, (row for row in ours if half_of(row.problem.id) is half))
    return figures | {"combinatorics, in the other language": counted(crossed)}


def from_the_answer_alone(data: Path, half: Half) -> dict[str, str]:
    """Withhold each reference, and check against it what is claimed without it."""
    alarms, generated = [], []
    for row in suite(data, "similar"):
        if half_of(row.problem.id) is not half:
            continue
        full, blind = profile_of(row.problem), profile_of(replace(row.problem, reference=None))
        needed = _needed(full)
        alarms.append(any(blind.story.givens[i].value in needed for i in blind.unneeded or ()))
        if blind.term:
            generated.append(_needed(blind) == needed)
    return {
        "a needed number is called irrelevant": counted(alarms),
        "generated steps use the reference's numbers": counted(generated),
    }


def _needed(profile: ProblemProfile) -> set[object]:
    return {profile.story.givens[i].value for i in (profile.term.givens() if profile.term else ())}


def offered_answers(data: Path, half: Half) -> dict[str, str]:
    """Withhold each answer. `irrelevant` is full of stories that differ in one telling word."""
    rows = [*suite(data, "irrelevant"), *suite(data, "similar")]
    bank = Bank(profile_of(row.problem) for row in rows)
    right = []
    for row in rows:
        answer = bank.profiles[row.problem.id].answer
        unsolved = profile_of(Problem(row.problem.statement, id=row.problem.id))
        if half_of(row.problem.id) is half and answer and (kin := bank.kin(unsolved)):
            right.append(abs(kin[0].term.value - answer.value) <= answer.tolerance)
    return {"answers offered from other problems are right": counted(right)}


def models_from_keys(data: Path, half: Half) -> dict[str, str]:
    """Withhold the references and labels of `curriculum`, and see which solutions become models."""
    rows = [row for row in suite(data, "curriculum") if half_of(row.problem.id) is half]
    refused = {(row.problem.id, row.solution) for row in rows if not row.result}
    blind = [Row(replace(row.problem, reference=None), row.solution) for row in rows]
    dossiers = dossiers_of(blind)
    bank = bank_of(dossiers)
    found = [insight_into(dossier, bank) for dossier in dossiers]
    return {
        "with keys alone, a problem gets a model": counted(bool(each.ideals) for each in found),
        "a model is a refused solution": counted(
            (each.problem.id, ideal.original) in refused for each in found for ideal in each.ideals
        ),
    }


def large_bank(data: Path, size: int) -> dict[str, str]:
    """Time a bank of the suites' problems over and over, each with made-up words of its own."""
    sources = [row.problem for name in ("similar", "irrelevant") for row in suite(data, name)]
    chance = random.Random(0)

    def copy(number: int) -> Problem:
        problem = sources[number % len(sources)]
        ending = "".join(chance.choices("bcdfgklmnprt", k=2))
        statement = re.sub(r"\b[A-Z][a-z]{3,}\b(?<!What)", rf"Z{ending}\g<0>", problem.statement)
        return replace(problem, statement=statement, id=str(number))

    began = time.process_time()
    profiles = [profile_of(copy(number)) for number in range(size)]
    reading = time.process_time() - began
    tracemalloc.start()
    bank = Bank(profiles)
    bank.similar(profiles[0])  # the first query builds the index
    memory = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    began = time.process_time()
    for profile in profiles:
        insight_into(Dossier(profile.problem), bank)
    everything = time.process_time() - began
    times = []
    for problem in map(copy, range(size, size + QUERIES)):
        began = time.process_time()
        bank.similar(profile_of(problem))
        times.append(1000 * (time.process_time() - began))
    return {
        "problems": str(size),
        "reading them, CPU s": f"{reading:.1f}",
        "index, MB": f"{memory / 1e6:.1f}",
        "insights into all, CPU s": f"{everything:.1f}",
        "read and query a new one, CPU ms": (
            f"median {statistics.median(times):.1f}, 99% {sorted(times)[QUERIES * 99 // 100]:.1f}, "
            f"slowest {max(times):.1f}"
        ),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds the suites")
    parser.add_argument("--half", type=Half, choices=list(Half), default=Half.HELD_OUT)
    parser.add_argument("--bank", type=int, help="instead, time a bank of this many problems")
    arguments = parser.parse_args()
    if arguments.bank:
        figures = large_bank(arguments.data, arguments.bank)
    else:
        figures = {}
        for measure in (twins, from_the_answer_alone, offered_answers, models_from_keys):
            figures |= measure(arguments.data, arguments.half)
    print(json.dumps(figures, indent=1))


if __name__ == "__main__":
    main()
