"""`mathmark grade`."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli import grading_flags as flags
from bot.cli.console import print_json, progress, warn
from evaluator import InputError, Options, Problem, fit

if TYPE_CHECKING:
    from bot.cli.verdict_output import GradedRow
    from evaluator.rows import Row
    from evaluator.rows.batch import Fitted


def command(
    rows: flags.Rows,
    train: Annotated[str | None, typer.Option(help="Labelled rows to learn from first.")] = None,
    evaluators: Annotated[
        Path | None, typer.Option(help="A folder that `mathmark train` wrote.")
    ] = None,
    method: flags.MethodName = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON Lines.")] = False,
    target_agreement: flags.TargetAgreement = None,
    embeddings: flags.Embeddings = False,
    embedding_model: flags.EmbeddingModel = None,
    highlights: Annotated[
        Path | None, typer.Option(help="A folder for the marked pictures of rows with an `image`.")
    ] = None,
    photo_models: Annotated[
        Path | None, typer.Option(help="A folder of other text recognition models.")
    ] = None,
) -> None:
    """Give one verdict per row, in order, with the key points that decided it."""
    from bot.cli import row_checks
    from bot.cli.verdict_output import show_verdicts, verdict_fields
    from evaluator.rows import read_rows
    from evaluator.rows.batch import Failure

    if train is not None and evaluators:
        raise InputError("--train and --evaluators are two sources of evaluators; give only one.")
    if rows == train == "-":
        raise InputError("standard input can be read only once; give --train a file.")
    flagged = partial(
        flags.with_flags,
        target_agreement=target_agreement,
        embeddings=embeddings,
        model=embedding_model,
    )
    to_grade = read_rows(rows, row_checks.warn_each)
    if not to_grade:
        warn(f"{rows} has no rows to grade.")
    elif not any(row.solution or row.image for row in to_grade):
        raise InputError(f"{rows} has no solution to grade; put pupils' text under `solution`.")

    problems = list(dict.fromkeys(row.problem for row in to_grade))
    if evaluators:
        fitted = _stored(problems, evaluators, method, flagged)
    else:
        fitted = _trained(problems, train, method or flags.DEFAULT_METHOD, flagged(Options()))
    row_checks.check_keys(fitted.values())

    graded = _graded(to_grade, fitted, photo_models, highlights)
    if as_json:
        for one in graded:
            print_json(verdict_fields(one))
    else:
        show_verdicts(graded)
    failures = [(g.row.place, g.outcome) for g in graded if isinstance(g.outcome, Failure)]
    row_checks.report_failures(failures, "the other rows were graded")


def _graded(
    rows: "list[Row]",
    fitted: "dict[Problem, Fitted]",
    photo_models: Path | None,
    highlights: Path | None,
) -> "list[GradedRow]":
    from bot.cli.verdict_output import GradedRow
    from evaluator.rows.batch import Failure, grade_text

    pictures = None
    if any(row.image and not row.solution for row in rows):
        from bot.cli.pictures import PictureGrader

        pictures = PictureGrader(photo_models, highlights)
    elif highlights:
        warn("--highlights has nothing to draw on: no row has an `image` and no `solution`.")
    graded = []
    with progress() as bar:
        for number, row in enumerate(bar.track(rows, description="Grading"), start=1):
            if row.solution:
                graded.append(GradedRow(row, grade_text(fitted[row.problem], row.solution)))
            elif row.image and pictures:
                graded.append(pictures.grade(row, row.image, fitted[row.problem], number))
            else:
                graded.append(GradedRow(row, Failure("the row has no solution")))
    return graded


def _trained(
    problems: list[Problem], source: str | None, method: str, options: Options
) -> "dict[Problem, Fitted]":
    from bot.cli.row_checks import check_training_rows, warn_each
    from evaluator.rows import read_rows
    from evaluator.rows.batch import fit_rows

    training = [] if source is None else read_rows(source, warn_each)
    check_training_rows(training)
    labelled = {row.problem.id for row in training if row.result is not None}
    if source is not None and labelled.isdisjoint(problem.id for problem in problems):
        warn(f"{source} has no label for any of these problems; check its `problem` and `result`.")
    with progress() as bar:
        bar.add_task("Fitting", total=None)
        return fit_rows(problems, training, method, options)


def _stored(
    problems: list[Problem], folder: Path, method: str | None, flagged: Callable[[Options], Options]
) -> "dict[Problem, Fitted]":
    """The stored evaluators, refitted from their own labels where a flag asks for a change."""
    from bot.cli import evaluator_folder
    from bot.cli.row_checks import warn_each
    from evaluator.rows.batch import fit_rows

    if not folder.is_dir():
        raise InputError(f"{folder} is not a folder; make it with `mathmark train ROWS -o DIR`.")
    fitted: dict[Problem, Fitted] = {}
    missing, warnings = [], []
    for problem in problems:
        stored = evaluator_folder.load(problem.id, folder)
        if stored is None:
            missing.append(problem)
            warnings.append(f"{folder} has no evaluator for {problem.id!r}; its rows' key is used.")
            continue
        if problem.answer and problem.answer != stored.problem.answer:
            warnings.append(f"{problem.id!r} was not trained with this answer; train it again.")
        wanted, options = method or stored.method, flagged(stored.options)
        if (wanted, options) != (stored.method, stored.options):
            stored = fit(stored.problem, stored.labels, method=wanted, options=options)
        fitted[problem] = stored
    warn_each(warnings)
    return fitted | fit_rows(missing, [], method or flags.DEFAULT_METHOD, flagged(Options()))
