"""Count what the classifier makes of solutions, questions and chatter."""

import argparse
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import yaml

from evaluator.reading import Intent
from evaluator.reading.intents import classify

FOLDER = Path(__file__).parent
KINDS = (Intent.SOLUTION, Intent.QUESTION, Intent.CHATTER)


def messages(batch: Path) -> Iterator[tuple[Intent, str, str]]:
    """Yield each message's true kind, its text, and its problem's statement."""
    for problem in yaml.safe_load(batch.read_text("utf-8")):
        for kind in KINDS:
            for text in problem[kind].strip().splitlines():
                yield kind, text.replace("⏎", "\n"), problem["statement"]


def measure(batch: Path, *, show_misses: bool = False) -> Counter[tuple[Intent, Intent]]:
    """Count the messages by what they are and what they were taken for."""
    counts: Counter[tuple[Intent, Intent]] = Counter()
    for kind, text, statement in messages(batch):
        found = classify(text, statement)
        counts[kind, found.intent] += 1
        if show_misses and found.intent is not kind:
            print(f"  {kind} as {found.intent} ({found.rule}): {text!r}")
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("batches", nargs="*", type=Path, default=sorted(FOLDER.glob("*.yaml")))
    parser.add_argument("--misses", action="store_true", help="list each message taken amiss")
    arguments = parser.parse_args()
    for batch in arguments.batches:
        counts = measure(batch, show_misses=arguments.misses)
        print(batch.stem)
        for kind in KINDS:
            taken = ", ".join(f"{counts[kind, found]} {found}" for found in Intent)
            print(f"  {sum(counts[kind, found] for found in Intent)} {kind}: taken for {taken}")


if __name__ == "__main__":
    main()
