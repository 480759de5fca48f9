"""Lay a record out as a page. Every text goes through Jinja's escaping."""

import itertools
from collections.abc import Hashable, Iterable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from jinja2 import Environment, PackageLoader, StrictUndefined, Template

from bot.locales import Words
from bot.report.record import ClassRecord, ReportedAttempt, Sheet
from evaluator import Kind
from evaluator.insights import bank_of, insight_into
from evaluator.model import Span

COLUMNS = 15
"""As many problems as fit across a printed page."""
MOST_SOLUTIONS = 100
MOST_MISTAKES = 6

_SIGNS = {"correct": "✓", "retried": "✓²", "incorrect": "✗", "waiting": "?", "nothing": "·"}
_WHOLE_TEXT = (Kind.LABELLED, Kind.NEIGHBOUR)


class _Grid(NamedTuple):
    columns: list[tuple[Sheet, str]]
    """Each problem with the share of its solvers who got it right."""
    rows: list[tuple[str, list[str]]]


def render(record: ClassRecord, words: Words) -> bytes:
    """Blocks, so the bot calls it in a thread."""
    bank = bank_of(sheet.dossier for sheet in record.sheets)
    page = _template().render(
        record=record,
        language=words.language,
        say=words.plain,
        signs=_SIGNS,
        grids=list(_grids(record)),
        groups=bank.groups,
        insights=[insight_into(sheet.dossier, bank) for sheet in record.sheets],
        links={s.dossier.problem.id: (n, s.title) for n, s in enumerate(record.sheets, 1)},
        solutions=sum(len(sheet.attempts) for sheet in record.sheets),
        most_solutions=MOST_SOLUTIONS,
        most_mistakes=MOST_MISTAKES,
    )
    return page.encode(errors="replace")


@cache
def _template() -> Template:
    environment = Environment(
        loader=PackageLoader(__package__, "templates"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals |= {"runs": _runs, "styled": _styled, "highlights": _highlights}
    return environment.get_template("report.html")


def _grids(record: ClassRecord) -> Iterator[_Grid]:
    for start in range(0, len(record.sheets) if record.pupils else 0, COLUMNS):
        sheets = record.sheets[start : start + COLUMNS]
        cells = [_cells(sheet.attempts) for sheet in sheets]
        rows = [
            (name, [column.get(pupil, "nothing") for column in cells])
            for pupil, name in record.pupils.items()
        ]
        yield _Grid(list(zip(sheets, map(_share_solved, cells), strict=True)), rows)


def _cells(attempts: Sequence[ReportedAttempt]) -> dict[Hashable, str]:
    cells: dict[Hashable, str] = {}
    failed = set()
    for attempt in attempts:
        if attempt.pupil is None or cells.get(attempt.pupil) in ("correct", "retried"):
            continue
        if attempt.correct:
            cells[attempt.pupil] = "retried" if attempt.pupil in failed else "correct"
        elif attempt.correct is None:
            cells[attempt.pupil] = "waiting"
        else:
            cells[attempt.pupil] = "incorrect"
            failed.add(attempt.pupil)
    return cells


def _share_solved(cells: dict[Hashable, str]) -> str:
    solved = sum(cell in ("correct", "retried") for cell in cells.values())
    return f"{solved}/{len(cells)}" if cells else ""


def _highlights(attempt: ReportedAttempt) -> list[tuple[Span, str]]:
    """Where the teacher overruled the bot, only the points on the teacher's side are kept."""
    verdict = attempt.verdict
    if verdict is None:
        return []
    overruled = attempt.correct is not None and attempt.correct != bool(verdict.score)
    marks = [
        (point.span, "for" if point.sign > 0 else "against")
        for point in sorted(verdict.key_points, key=lambda point: -point.sign)
        if point.kind not in _WHOLE_TEXT and not (overruled and (point.sign > 0) != attempt.correct)
    ]
    return marks + ([(verdict.mistake, "against")] if verdict.mistake and not overruled else [])


def _styled(spans: Iterable[Span], style: str) -> list[tuple[Span, str]]:
    return [(span, style) for span in spans]


def _runs(text: str, marks: Iterable[tuple[Span, str]]) -> list[tuple[str, str]]:
    """The text in pieces, each with its style. A later mark covers an earlier one."""
    styles = [""] * len(text)
    for (start, end), style in marks:
        styles[start:end] = [style] * len(styles[start:end])
    runs = itertools.groupby(zip(styles, text, strict=True), key=lambda pair: pair[0])
    return [(style, "".join(character for _, character in run)) for style, run in runs]
