"""A class's marks as spreadsheets: pupils down, problems across."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cached_property
from zoneinfo import ZoneInfo

from bot.chat.views import spreadsheets
from bot.chat.views.spreadsheets import SheetCell, Worksheet
from bot.classroom.points import earning
from bot.classroom.points.grades import ClassResults, PupilResults, Total
from bot.locales import Words
from bot.store.classes import Scale
from bot.store.gradebook import GradebookEntry
from bot.store.problems import StoredProblem
from bot.store.solutions.submissions import DECIDED, Mark, MarkedBy

_FILLS = {Mark.CORRECT: "D9EAD3", Mark.INCORRECT: "F4CCCC", Mark.WAITING: "FFF2CC"}
_PARTIAL_FILL = "FCE5CD"


@dataclass(frozen=True)
class Gradebook:
    results: ClassResults
    hints: Mapping[tuple[int, int], int]
    """How many were given, by problem and pupil."""
    words: Words

    def files(self) -> dict[str, bytes]:
        """Return the files by their endings. It blocks."""
        marks = self._marks()
        homework = [self._homework()] if self.results.homework else []
        sheets = [marks, *homework, self._solutions(), self._statements()]
        return {
            "xlsx": spreadsheets.as_workbook(sheets),
            "csv": spreadsheets.as_csv(marks, self.words.language),
        }

    @cached_property
    def _in_points(self) -> bool:
        return self.results.counts_points

    def _text(self, name: str, **values: str | float) -> str:
        return self.words.plain(f"gradebook-{name}", **values)

    def _marks(self) -> Worksheet:
        results = self.results
        headings = [self._text(name) for name in ("pupil", "username", "solved", "missed")]
        if self._in_points:
            headings += self._total_headings(self._text("all"), list(results.problems))
        for each in results.homework:
            headings += self._total_headings(each.title, results.problems_of(each))
        headings += map(self._problem_heading, results.problems)
        rows = [self._marks_of(pupil) for pupil in results.pupils]
        return Worksheet(self._text("marks"), headings, rows, widths=(28, 16, 12, 14))

    def _marks_of(self, pupil: PupilResults) -> list[SheetCell]:
        results, total = self.results, self.results.total(pupil)
        missed = len(results.problems) - total.handed_in
        row = _cells(pupil.name, pupil.username or "", total.solved, missed)
        if self._in_points:
            row += self._total_cells(total)
        for each in results.homework:
            row += self._total_cells(results.total(pupil, results.problems_of(each)))
        return row + [self._result(pupil, problem) for problem in results.problems]

    def _total_headings(self, title: str, among: list[StoredProblem]) -> list[str]:
        worth = earning.written(sum(problem.points for problem in among), self.words.language)
        points = self._text("points-of", title=title, worth=worth)
        return [points, self._text("grade-of", title=title)] if self._has_grades else [points]

    def _total_cells(self, total: Total) -> list[SheetCell]:
        """Return the points and the grade, which are tinted while a solution awaits a teacher."""
        fill = _FILLS[Mark.WAITING] if total.waiting else None
        points = SheetCell(total.points, fill=fill)
        grade = SheetCell(int(total.grade) if total.grade.isdigit() else total.grade, fill=fill)
        return [points, grade] if self._has_grades else [points]

    @property
    def _has_grades(self) -> bool:
        """On the scale of points a grade says nothing new, and `5/8` would be read as a date."""
        return self.results.klass.scale is not Scale.POINTS

    def _problem_heading(self, problem: StoredProblem) -> str:
        worth = earning.written(problem.points, self.words.language)
        return (
            self._text("worth", problem=problem.tag, worth=worth)
            if self._in_points
            else problem.tag
        )

    def _result(self, pupil: PupilResults, problem: StoredProblem) -> SheetCell:
        result = pupil.results.get(problem.id)
        cell = self._mark(result.attempt, problem) if result else SheetCell(self._text("nothing"))
        if result and result.points is not None:
            if self._in_points:
                cell = replace(cell, value=result.points)
            if result.waits:
                cell = replace(cell, notes=(*cell.notes, self._text("another-waits")))
        if hints := self.hints.get((problem.id, pupil.person_id)):
            cell = replace(cell, notes=(*cell.notes, self._text("hints", count=hints)))
        return cell

    def _mark(self, attempt: GradebookEntry, problem: StoredProblem) -> SheetCell:
        automatic = attempt.mark in DECIDED and attempt.marked_by is not MarkedBy.TEACHER
        notes = (self._text("auto"),) if automatic else ()
        if earning.is_partial(attempt, problem):
            return SheetCell(self._text("partial"), notes, _PARTIAL_FILL)
        return SheetCell(self._text(f"mark-{attempt.mark}"), notes, _FILLS.get(attempt.mark))

    def _homework(self) -> Worksheet:
        results = self.results
        names = ("homework", "pupil", "points", "out-of", "grade", "handed-in", "waits", "by-bot")
        rows = []
        for each in results.homework:
            among = results.problems_of(each)
            for pupil in results.pupils:
                total = results.total(pupil, among)
                figures = (total.points, total.out_of, total.grade, total.handed_in)
                rows.append(
                    _cells(each.title, pupil.name, *figures, total.waiting, total.automatic)
                )
        return Worksheet(self._text("homework"), list(map(self._text, names)), rows, (28, 28))

    def _solutions(self) -> Worksheet:
        zone = ZoneInfo(self.results.klass.time_zone)
        by_id = {problem.id: problem for problem in self.results.problems}
        names = ["pupil", "problem", "sent", "result", "text"] + ["points"] * self._in_points
        rows = []
        for attempt in self.results.attempts:
            problem = by_id[attempt.problem_id]
            sent = f"{datetime.fromtimestamp(attempt.sent_at, zone):%Y-%m-%d %H:%M}"
            text = attempt.text if attempt.readable else f"🖼 {attempt.text}"
            points = earning.earned(attempt, problem)
            row = _cells(attempt.name, problem.tag, sent)
            row += [self._mark(attempt, problem), *_cells(text, "" if points is None else points)]
            rows.append(row[: len(names)])
        headings = list(map(self._text, names))
        return Worksheet(self._text("solutions"), headings, rows, (28, 10, 17, 17, 90))

    def _statements(self) -> Worksheet:
        rows = [_cells(problem.tag, problem.statement) for problem in self.results.problems]
        headings = [self._text("problem"), self._text("text")]
        return Worksheet(self._text("problems"), headings, rows, (10, 120))


def _cells(*values: str | float) -> list[SheetCell]:
    return [SheetCell(value) for value in values]
