"""Write the leaderboard and its plots to a folder."""

import json
import re
from collections.abc import Mapping, Sequence
from pathlib import Path

from evaluator.benchmark import leaderboard
from evaluator.benchmark.plots import plot_learning_curves
from evaluator.benchmark.trials import Result
from evaluator.rows import atomic_write

FORMAT_VERSION = 1


def write_report(
    results: Sequence[Result], target_agreement: float, settings: Mapping[str, object], folder: Path
) -> None:
    """Write leaderboard.md, leaderboard.json and one learning-curve picture for each suite."""
    plots = []
    for number, suite in enumerate(dict.fromkeys(result.suite for result in results), 1):
        plots.append("-".join(["curves", str(number), *re.findall(r"\w+", suite[:40])]) + ".png")
        own = [result for result in results if result.suite == suite]
        plot_learning_curves(own, target_agreement, folder / plots[-1])
    document = {
        "format": "mathmark-leaderboard",
        "format_version": FORMAT_VERSION,
        "settings": {"target_agreement": target_agreement, **settings},
        "results": [leaderboard.result_fields(result) for result in results],
    }
    texts = {
        "leaderboard.json": json.dumps(document, indent=1) + "\n",
        "leaderboard.md": leaderboard.markdown(
            leaderboard.tables(results, target_agreement), plots
        ),
    }
    for name, text in texts.items():
        with atomic_write(folder / name) as file:
            file.write(text.encode(errors="replace"))
