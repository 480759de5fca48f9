"""Lay a record out as a page. Every text goes through Jinja's escaping."""

import itertools
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, partial
from typing import NamedTuple

from jinja2 import Environment, PackageLoader, StrictUndefined, Template

from bot.classroom.points import earning
from bot.locales import Words
from bot.report.record import (
    ClassRecord,
    Outcome,
    ReportedAttempt,
    ReportedMark,
    ReportStretch,
    Sheet,
)
from bot.report.wording import group_name, method_name, mistake_name, struggle_reasons
from evaluator import Kind
from evaluator.insights import (
    HandedIn,
    Mistake,
    Slip,
    bank_of,
    common_mistakes,
    insight_into,
    needing_help,
)
from evaluator.model import Span

COLUMNS = 15
"""As many problems as fit across a printed page."""
MOST_SOLUTIONS = 100
MOST_MISTAKES = 6
MOST_HOMEWORK = 6
"""What to reteach is shown for this many of the latest."""

_SIGNS = {
    Outcome.CORRECT: "✓",
    Outcome.RETRIED: "✓²",
    Outcome.PARTIAL: "◐",
    Outcome.INCORRECT: "✗",
    Outcome.WAITING: "?",
    Outcome.INCOMPLETE: "…",
    Outcome.LATE: "⏰",
    Outcome.NOTHING: "·",
}
_SOLVED = (Outcome.CORRECT, Outcome.RETRIED)
_NOTHING = ReportedMark(Outcome.NOTHING)
_WHOLE_TEXT = (Kind.LABELLED, Kind.NEIGHBOUR)


class _Grid(NamedTuple):
    columns: list[tuple[Sheet, str]]
    """Each problem with the share of its solvers who got it right."""
    rows: list[tuple[str, list[ReportedMark]]]


class _Lesson(NamedTuple):
    """What to reteach after one stretch of work."""

    title: str
    mistakes: list[Mistake]
    struggles: list[tuple[str, str]]
    """Each pupil's name, with the reasons."""


def render(record: ClassRecord, words: Words) -> bytes:
    """Write the page. It blocks, so the bot calls it in a thread."""
    bank = bank_of(sheet.dossier for sheet in record.sheets)
    insights = [insight_into(sheet.dossier, bank) for sheet in record.sheets]
    slips = [slip for each in insights for mistake in each.mistakes for slip in mistake.slips]
    lessons = (
        _lesson(each, record, slips, words) for each in record.stretches[: MOST_HOMEWORK + 2]
    )
    page = _template().render(
        record=record,
        language=words.language,
        say=words.plain,
        group_name=partial(group_name, words=words),
        method_name=partial(method_name, words=words),
        mistake_name=partial(mistake_name, words=words),
        written=partial(earning.written, language=words.language),
        signs=_SIGNS,
        grids=list(_grids(record)),
        totals=[each for each in record.stretches if each.scores],
        lessons=[each for each in lessons if each.mistakes or each.struggles],
        groups=[each for each in bank.groups if each.topic or len(each.problems) > 1],
        ungrouped=[g.problems[0] for g in bank.groups if not g.topic and len(g.problems) == 1],
        insights=insights,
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
        rows = [
            (name, [sheet.marks.get(pupil, _NOTHING) for sheet in sheets])
            for pupil, name in record.pupils.items()
        ]
        yield _Grid([(sheet, _share_solved(sheet)) for sheet in sheets], rows)


def _share_solved(sheet: Sheet) -> str:
    solved = sum(mark.outcome in _SOLVED for mark in sheet.marks.values())
    return f"{solved}/{len(sheet.marks)}" if sheet.marks else ""


def _lesson(
    stretch: ReportStretch, record: ClassRecord, slips: Sequence[Slip], words: Words
) -> _Lesson:
    def belongs(solution: HandedIn) -> bool:
        return stretch.solutions is None or solution.number in stretch.solutions

    own = [slip for slip in slips if belongs(slip.solution)]
    solutions = (each for sheet in record.sheets for each in sheet.dossier.handed_in or ())
    tags = {sheet.dossier.problem.id: sheet.title for sheet in record.sheets}
    struggles = [
        (record.pupils[each.pupil], struggle_reasons(each, tags, words))
        for each in needing_help(filter(belongs, solutions), own)
        if each.pupil in record.pupils
    ]
    untitled = "report-whole" if stretch.solutions is None else "report-last-week"
    return _Lesson(stretch.title or words.plain(untitled), common_mistakes(own), struggles)


def _highlights(attempt: ReportedAttempt) -> list[tuple[Span, str]]:
    """List the spans to mark. Where a teacher overruled the bot, only those on their side."""
    verdict = attempt.verdict
    if verdict is None:
        return []
    correct = attempt.mark.outcome is Outcome.CORRECT
    decided = correct or attempt.mark.outcome is Outcome.INCORRECT
    overruled = decided and correct != bool(verdict.score)
    marks = [
        (point.span, "for" if point.sign > 0 else "against")
        for point in sorted(verdict.key_points, key=lambda point: -point.sign)
        if point.kind not in _WHOLE_TEXT and not (overruled and (point.sign > 0) != correct)
    ]
    return marks + ([(verdict.mistake, "against")] if verdict.mistake and not overruled else [])


def _styled(spans: Iterable[Span], style: str) -> list[tuple[Span, str]]:
    return [(span, style) for span in spans]


def _runs(text: str, marks: Iterable[tuple[Span, str]]) -> list[tuple[str, str]]:
    """Cut the text in pieces, each with its style. A later mark covers an earlier one."""
    styles = [""] * len(text)
    for (start, end), style in marks:
        styles[start:end] = [style] * len(styles[start:end])
    runs = itertools.groupby(zip(styles, text, strict=True), key=lambda pair: pair[0])
    return [(style, "".join(character for _, character in run)) for style, run in runs]
