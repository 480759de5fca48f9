"""Learning curves: how each method gains from labels."""

from collections.abc import Sequence
from itertools import cycle, product
from pathlib import Path

from matplotlib.axes import Axes
from matplotlib.figure import Figure

from evaluator.benchmark.trials import Result
from evaluator.rows import atomic_write

_PANELS = {
    "accuracy": "Accuracy, with 95% interval",
    "sure": "Share graded without the teacher",
    "sure_accuracy": "Accuracy of those (dotted: target)",
}
# Okabe and Ito's palette, which colour-blind readers can tell apart.
_COLOURS = ("#0072B2", "#D55E00", "#009E73", "#CC79A7", "#E69F00", "#56B4E9", "#000000")
_MARKERS = "os^Dv"


def plot_learning_curves(results: Sequence[Result], target_agreement: float, path: Path) -> None:
    """Draw one suite's results as a PNG."""
    counts = sorted({result.labels for result in results if result.labels is not None})
    methods = list(dict.fromkeys(result.method for result in results))
    figure = Figure(figsize=(12, 4.4), layout="constrained")
    figure.suptitle(results[0].suite, parse_math=False, fontweight="bold")
    panels = figure.subplots(1, len(_PANELS))
    for axes, (name, title) in zip(panels, _PANELS.items(), strict=True):
        styles = zip(cycle(product(("-", "--"), _COLOURS)), cycle(_MARKERS))
        for index, (method, ((line, colour), marker)) in enumerate(
            zip(methods, styles, strict=False)
        ):
            # Side by side, so that equal values do not hide each other.
            shift = 0.3 * ((index + 0.5) / len(methods) - 0.5)
            points = [
                (counts.index(result.labels) + shift, result.figures[name])
                for result in results
                if result.method == method and result.labels is not None and name in result.figures
            ]
            xs = [x for x, _ in points]
            values = [point.value for _, point in points]
            axes.plot(xs, values, line, color=colour, marker=marker, markersize=5, label=method)
            if name == "accuracy":
                lows, highs = [p.low for _, p in points], [p.high for _, p in points]
                axes.vlines(xs, lows, highs, color=colour, alpha=0.4)
        _dress(axes, title, counts)
    panels[1].set_ylim(-0.03, 1.03)
    panels[2].axhline(target_agreement, color="grey", linestyle=":")
    handles, names = panels[0].get_legend_handles_labels()
    figure.legend(handles, names, loc="outside lower center", ncols=7, frameon=False)
    with atomic_write(path) as file:
        figure.savefig(file, format="png", dpi=110)


def _dress(axes: Axes, title: str, counts: Sequence[int]) -> None:
    axes.set_title(title, fontsize=11)
    axes.set_xticks(range(len(counts)), [str(count) for count in counts])
    axes.set_xlim(-0.3, len(counts) - 0.7)
    axes.set_xlabel("Labels per problem, at most")
    axes.grid(axis="y", alpha=0.3)
    axes.spines[["top", "right"]].set_visible(False)
