"""Results as ranked tables, Markdown and JSON."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from typing import Any

from evaluator.benchmark.trials import Result

# Narrow enough for a terminal of 80 columns. Each figure is listed with its heading.
_GRADED = {
    "accuracy": {"accuracy": "accuracy", "accuracy_gap": "against {first}"},
    "verdicts": {
        "macro_f1": "macro F1",
        "sure": "sure",
        "sure_accuracy": "sure accuracy",
    },
    "sure verdicts": {
        "right_ticked": "correct passed",
        "right_refused": "correct refused",
        "lucky_ticked": "lucky passed",
    },
    "mistakes": {
        "mistake_found": "found",
        "mistake_f1": "mistake F1",
        "diagnosed": "named",
        "diagnosis_right": "name right",
    },
    "rubrics": {
        "item_accuracy": "items",
        "all_items_right": "all items",
        "sure_items_right": "all items when sure",
    },
    "probabilities and key points": {
        "brier": "Brier",
        "calibration_error": "ECE",
        "sure_explained": "explained",
        "faithfulness": "faithful",
        "invariance": "invariant",
    },
}
_REPLAY = {
    "taps_per_100": "taps per 100",
    "wrong_per_100": "wrong per 100",
    "agreement": "agreement",
}
_WITH_INTERVAL = {"accuracy", "accuracy_gap", "taps_per_100", "wrong_per_100"}


@dataclass(frozen=True, slots=True)
class ScoreTable:
    title: str
    headings: list[str]
    rows: list[list[str]]


def tables(results: Sequence[Result], target_agreement: float) -> list[ScoreTable]:
    """Make each suite's tables: verdicts at each label count, and then the replay."""
    found = []
    for suite in dict.fromkeys(result.suite for result in results):
        own = [result for result in results if result.suite == suite]
        graded = sorted(
            (result for result in own if result.labels is not None),
            key=lambda result: (result.labels, -result.figures["accuracy"].value),
        )
        size = f"{graded[0].rows:,} solutions, {graded[0].problems:,} problems"
        for topic, columns in _GRADED.items():
            if not any(name in result.figures for name in columns for result in graded):
                continue
            named = {name: text.format(first=own[0].method) for name, text in columns.items()}
            found.append(_table(f"{suite}: {topic} ({size})", graded, named))
        if replays := [result for result in own if result.labels is None]:
            replays.sort(key=lambda result: _replay_rank(result, target_agreement))
            title = f"{suite}: classroom replay ({replays[0].rows:,} solutions)"
            found.append(_table(title, replays, _REPLAY))
    return found


def markdown(found: Sequence[ScoreTable], plots: Sequence[str] = ()) -> str:
    lines = ["# Leaderboard", "", "Brackets hold 95% bootstrap intervals."]
    for table in found:
        rule = ["---" if heading == "method" else "--:" for heading in table.headings]
        cells = [[_escaped(cell) for cell in row] for row in (table.headings, *table.rows)]
        lines += ["", f"## {_escaped(table.title)}", ""]
        lines += [f"| {' | '.join(row)} |" for row in (cells[0], rule, *cells[1:])]
    for plot in plots:
        lines += ["", f"![Learning curves]({plot})"]
    return "\n".join(lines) + "\n"


def result_fields(result: Result) -> dict[str, Any]:
    """Flatten a result, with each figure under its own name and the intervals together."""
    fields = asdict(result)
    del fields["figures"]
    return (
        fields
        | {"replay": result.labels is None}
        | {name: figure.value for name, figure in result.figures.items()}
        | {"intervals": {name: [f.low, f.high] for name, f in result.figures.items()}}
    )


def _replay_rank(result: Result, target_agreement: float) -> tuple[bool, float]:
    """Rank by fewest taps, among the methods that keep the promised agreement."""
    agreement = result.figures.get("agreement")
    falls_short = agreement is not None and agreement.value < target_agreement
    return falls_short, result.figures["taps_per_100"].value


def _table(title: str, results: Sequence[Result], columns: Mapping[str, str]) -> ScoreTable:
    names = [name for name in columns if any(name in result.figures for result in results)]
    headings = ["method", *(columns[name] for name in names)]
    rows = [[result.method, *(_cell(result, name) for name in names)] for result in results]
    if results[0].labels is None:
        return ScoreTable(title, headings, rows)
    counted = [[str(result.labels), *row] for result, row in zip(results, rows, strict=True)]
    return ScoreTable(title, ["labels", *headings], counted)


def _cell(result: Result, name: str) -> str:
    figure = result.figures.get(name)
    if figure is None:
        return "–"
    style = ".1f" if name.endswith("per_100") else "+.3f" if name.endswith("gap") else ".3f"
    interval = f" [{figure.low:{style}}, {figure.high:{style}}]" if name in _WITH_INTERVAL else ""
    return f"{figure.value:{style}}{interval}"


def _escaped(text: str) -> str:
    return re.sub(r"[\\`*_|<>]|\](?=\()", r"\\\g<0>", " ".join(text.split()))
