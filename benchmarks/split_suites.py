"""Write each suite's tuning half and held-out half as suite folders."""

import argparse
from pathlib import Path

from evaluator.benchmark.suites import suite_folders, write_halves


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="a suite, or a folder of suites")
    parser.add_argument("target", type=Path, help="gets tuning/SUITE and held-out/SUITE")
    arguments = parser.parse_args()
    suites = suite_folders(arguments.data)
    if not suites:
        parser.error(f"{arguments.data} holds no suite")
    for suite in suites:
        write_halves(suite.resolve(), arguments.target)
        print(suite.name)


if __name__ == "__main__":
    main()
