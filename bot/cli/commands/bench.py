"""`mathmark bench`."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli import grading_flags as flags
from bot.cli.console import print_json, printable, progress, terminal, warn
from evaluator import InputError, Options
from evaluator.benchmark.halves import Half

if TYPE_CHECKING:
    from evaluator.benchmark.leaderboard import ScoreTable
    from evaluator.benchmark.suites import Suite
    from evaluator.benchmark.trials import Result, TrialPlan


def command(
    suites: Annotated[
        list[Path], typer.Argument(help="Suite folders, or labelled rows to cross-validate.")
    ],
    method: Annotated[
        list[str] | None,
        typer.Option("--method", "-m", help="Methods to compare, repeated or with commas."),
    ] = None,
    ablations: Annotated[
        bool, typer.Option("--ablations", help="Compare hybrid without each kind of evidence.")
    ] = False,
    labels: Annotated[str, typer.Option(help="Numbers of labels per problem.")] = "0,5,20,all",
    no_key: Annotated[
        bool, typer.Option("--no-key", help="Withhold the answer and the reference.")
    ] = False,
    no_reference: Annotated[
        bool, typer.Option("--no-reference", help="Withhold the reference alone.")
    ] = False,
    cross: Annotated[
        bool, typer.Option("--cross", help="Label with half of each problem's test rows, in turn.")
    ] = False,
    half: Annotated[Half | None, typer.Option(help="Use half of the problems.")] = None,
    quick: Annotated[
        bool, typer.Option("--quick", help="Skip faithfulness, invariance and the replay.")
    ] = False,
    class_size: Annotated[int, typer.Option(min=1, help="Replayed solutions per problem.")] = 30,
    seed: Annotated[int, typer.Option(min=0, help="For folds, resampling and the replay.")] = 0,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="A folder for Markdown, JSON and plots.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON Lines.")] = False,
    target_agreement: flags.TargetAgreement = None,
    embeddings: flags.Embeddings = False,
    embedding_model: flags.EmbeddingModel = None,
) -> None:
    """Compare grading methods on labelled solutions, and rank them."""
    from evaluator.benchmark.leaderboard import tables
    from evaluator.benchmark.lineup import line_up, try_out
    from evaluator.benchmark.trials import TrialPlan

    if output and output.exists() and not output.is_dir():
        raise InputError(f"{output} is a file; give -o a folder.")
    options = flags.with_flags(Options(), target_agreement, embeddings, embedding_model)
    asked = [name for names in method or [] for name in names.replace(",", " ").split()]
    plan = TrialPlan(
        methods=line_up(asked, embeddings=bool(options.embeddings), ablations=ablations),
        label_counts=_label_counts(labels),
        options=options,
        thorough=not quick,
        class_size=class_size,
        seed=seed,
    )
    loaded = _load(suites, half, seed)
    if no_key or no_reference:
        loaded = [suite.without_key() if no_key else suite.without_reference() for suite in loaded]
    if cross:
        loaded = [suite.crossed(seed) for suite in loaded]
    for name in plan.methods:
        try_out(name, plan.options_for(name))
    results = _run(loaded, plan, as_json=as_json)
    if not as_json:
        _show(tables(results, options.target_agreement))
    if output:
        from evaluator.benchmark.report import write_report

        settings = {"half": half, "no_key": no_key, "class_size": class_size, "seed": seed}
        settings |= {"no_reference": no_reference, "cross": cross}
        write_report(results, options.target_agreement, settings, output)


def _label_counts(typed: str) -> list[int | None]:
    words = typed.lower().replace(",", " ").split()
    if not words or not all(word == "all" or word.isdecimal() for word in words):
        raise InputError(f"--labels is {typed!r}; give whole numbers or `all`, such as 0,5,all.")
    return [None if word == "all" else int(word) for word in words]


def _load(paths: Sequence[Path], half: Half | None, seed: int) -> "list[Suite]":
    from evaluator.benchmark.suites import load_suites

    suites = [suite for path in paths for suite in load_suites(path, seed)]
    if half:
        suites = [suite.only(half) for suite in suites]
    lack = "has no labelled solutions" + (f" in the {half} half" if half else "")
    if not any(suite.test for suite in suites):
        raise InputError(f"{paths[0]} {lack}; give rows that have `solution` and `result`.")
    seen: Counter[str] = Counter()
    usable = []
    for suite in suites:
        if not suite.test:
            warn(f"{suite.name} {lack}, and is left out.")
            continue
        seen[suite.name] += 1
        repeat = seen[suite.name]
        usable.append(replace(suite, name=f"{suite.name} ({repeat})") if repeat > 1 else suite)
    return usable


def _run(suites: "Sequence[Suite]", plan: "TrialPlan", *, as_json: bool) -> "list[Result]":
    from evaluator.benchmark.leaderboard import result_fields
    from evaluator.benchmark.trials import run

    results = []
    with progress() as bar:
        task = bar.add_task("", total=sum(map(plan.steps, suites)))
        for suite in suites:
            for result in run(suite, plan, lambda step: bar.update(task, description=step)):
                bar.advance(task)
                results.append(result)
    for result in results:
        if result.failed:
            warn(
                f"{result.method} could not grade {result.failed} of the solutions in "
                f"{result.suite}; `mathmark grade` names them and says why."
            )
        if as_json:
            print_json(result_fields(result))
    return results


def _show(tables: "Sequence[ScoreTable]") -> None:
    from rich import box
    from rich.table import Table

    console = terminal()
    for table in tables:
        drawn = Table(box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False, collapse_padding=True)
        for heading in table.headings:
            drawn.add_column(
                heading, justify="left" if heading == "method" else "right", overflow="fold"
            )
        for above, row in zip([table.rows[0], *table.rows], table.rows, strict=False):
            if table.headings[0] == "labels" and row[0] != above[0]:
                drawn.add_section()
            drawn.add_row(*row)
        console.print(printable(table.title), style="bold")
        console.print(drawn)
        console.print()
    console.print("Brackets hold 95% bootstrap intervals.", style="dim")
