"""`mathmark insights`."""

from typing import Annotated

import typer

from bot.cli import grading_flags as flags


def command(
    rows: flags.Rows,
    as_json: Annotated[bool, typer.Option("--json", help="One JSON object per problem.")] = False,
) -> None:
    """Show similar problems, irrelevant quantities, ideal solutions and common mistakes."""
    from bot.cli import insight_output, row_checks
    from bot.cli.console import print_json, printable, progress, terminal, warn
    from bot.report.from_rows import dossiers_of
    from bot.report.wording import group_name
    from evaluator.insights import bank_of, insight_into
    from evaluator.rows import read_rows

    given = read_rows(rows, row_checks.warn_each)
    if not given:
        warn(f"not enough yet: {rows} has no problems.")
        return
    row_checks.check_training_rows(given)
    with progress() as bar:
        dossiers = dossiers_of(given)
        bank = bank_of(bar.track(dossiers, description="Reading"))
        found = [insight_into(each, bank) for each in bar.track(dossiers, description="Comparing")]
    if as_json:
        for insight in found:
            print_json(insight_output.as_object(insight))
        return
    console = terminal()
    for insight in found:
        console.print(printable(insight.problem.id), style="bold", soft_wrap=True)
        console.print(printable("\n".join(insight_output.lines(insight))) + "\n", soft_wrap=True)
    if named := [group for group in bank.groups if group.topic]:
        console.print("Groups", style="bold")
        for group in named:
            name = group_name(group, insight_output.ENGLISH)
            listed = f"  {group.number}. {name}: {', '.join(group.problems)}"
            console.print(printable(listed), soft_wrap=True)
