"""`mathmark train`."""

from pathlib import Path
from typing import Annotated

import typer

from bot.cli import grading_flags as flags


def command(
    rows: flags.Rows,
    output: Annotated[Path, typer.Option("--output", "-o", help="The folder to write to.")],
    method: flags.MethodName = None,
    target_agreement: flags.TargetAgreement = None,
    embeddings: flags.Embeddings = False,
    embedding_model: flags.EmbeddingModel = None,
) -> None:
    """Write one evaluator per problem, from its answer, reference and labelled solutions."""
    from bot.cli import evaluator_folder, row_checks
    from bot.cli.console import printable, progress, terminal
    from evaluator import InputError, Options
    from evaluator.rows import problems_by_id, read_rows
    from evaluator.rows.batch import Failure, fit_rows

    options = flags.with_flags(Options(), target_agreement, embeddings, embedding_model)
    if output.exists() and not output.is_dir():
        raise InputError(f"{output} is a file; give -o a folder.")
    training = read_rows(rows, row_checks.warn_each)
    if not training:
        raise InputError(f"{rows} has no rows to train on; add a row for each solution.")
    row_checks.check_training_rows(training)
    with progress() as bar:
        bar.add_task("Fitting", total=None)
        problems = problems_by_id(training).values()
        fitted = fit_rows(problems, training, method or flags.DEFAULT_METHOD, options)
    row_checks.check_keys(fitted.values())

    console, failures = terminal(), []
    for problem, evaluator in fitted.items():
        if isinstance(evaluator, Failure):
            failures.append((f"{rows}, problem {problem.id!r}", evaluator))
            continue
        evaluator_folder.save(evaluator, output)
        correct = sum(label.correct for label in evaluator.labels)
        counts = f"{correct} correct and {len(evaluator.labels) - correct} incorrect labels"
        answer = f", answer {evaluator.answer}" if evaluator.answer else ""
        console.print(printable(f"{problem.id}: {counts}{answer}"), soft_wrap=True)
    written = f"Wrote {len(fitted) - len(failures)} of {len(fitted)} evaluators to {output}."
    console.print(written, style="bold", soft_wrap=True)
    row_checks.report_failures(failures, "the other evaluators were written")
    if failures:
        raise typer.Exit(1)
