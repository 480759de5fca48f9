"""A class's marks as spreadsheets: pupils down, problems across."""

import csv
import io
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from zoneinfo import ZoneInfo

from bot.locales import Words
from bot.store.classes import Class
from bot.store.gradebook import GradebookEntry
from bot.store.people import Profile
from bot.store.problems import StoredProblem
from bot.store.solutions.submissions import DECIDED, SOLUTIONS, Mark, MarkedBy
from evaluator.rows import guard_cell

Table = Sequence[Sequence[str | int]]

_FILLS = {Mark.CORRECT: "D9EAD3", Mark.INCORRECT: "F4CCCC", Mark.WAITING: "FFF2CC"}


@dataclass(frozen=True, slots=True)
class Gradebook:
    klass: Class
    problems: Sequence[StoredProblem]
    pupils: Sequence[Profile]
    attempts: Sequence[GradebookEntry]
    words: Words

    def files(self) -> dict[str, bytes]:
        """By ending. It blocks."""
        marks = self._marks()
        return {"xlsx": self._workbook(marks), "csv": _csv(marks)}

    def _marks(self) -> Table:
        """One who has left the class keeps their row if they sent anything."""
        words = self.words
        best: dict[tuple[int, int], GradebookEntry] = {}
        for attempt in self.attempts:
            place = attempt.person_id, attempt.problem_id
            if place not in best or _rank(attempt) >= _rank(best[place]):
                best[place] = attempt
        named = {a.person_id: (a.name, a.username or "") for a in self.attempts}
        named |= {pupil.id: (pupil.name, pupil.username or "") for pupil in self.pupils}
        headings = [
            words.plain(f"gradebook-{h}") for h in ("pupil", "username", "solved", "missed")
        ]
        table: list[list[str | int]] = [[*headings, *(problem.tag for problem in self.problems)]]
        for person_id, names in sorted(named.items(), key=lambda pair: _alphabetical(pair[1][0])):
            row = [best.get((person_id, problem.id)) for problem in self.problems]
            solved = sum(each is not None and each.mark is Mark.CORRECT for each in row)
            table.append([*names, solved, row.count(None), *map(self._cell, row)])
        return table

    def _cell(self, attempt: GradebookEntry | None) -> str:
        if attempt is None:
            return self.words.plain("gradebook-nothing")
        return self._mark(attempt.mark, attempt.marked_by is not MarkedBy.TEACHER)

    def _mark(self, mark: Mark, automatic: bool) -> str:
        text = self.words.plain(f"gradebook-mark-{mark}")
        return (
            self.words.plain("gradebook-auto", mark=text) if automatic and mark in DECIDED else text
        )

    def _solutions(self) -> Table:
        zone, tags = ZoneInfo(self.klass.time_zone), {p.id: p.tag for p in self.problems}
        headings = ("pupil", "problem", "sent", "result", "text")
        return [[self.words.plain(f"gradebook-{heading}") for heading in headings]] + [
            [
                attempt.name,
                tags.get(attempt.problem_id, ""),
                f"{datetime.fromtimestamp(attempt.sent_at, zone):%Y-%m-%d %H:%M}",
                self._cell(attempt),
                attempt.text if attempt.readable else f"🖼 {attempt.text}",
            ]
            for attempt in self.attempts
        ]

    def _statements(self) -> Table:
        headings = [self.words.plain(f"gradebook-{h}") for h in ("problem", "text")]
        return [headings, *([problem.tag, problem.statement] for problem in self.problems)]

    def _workbook(self, marks: Table) -> bytes:
        # Slow to import, and most runs of the bot never need it.
        from openpyxl import Workbook
        from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE, WriteOnlyCell
        from openpyxl.styles import Font, PatternFill
        from openpyxl.utils import get_column_letter

        fills = {
            self._mark(mark, automatic): PatternFill("solid", fgColor=colour)
            for mark, colour in _FILLS.items()
            for automatic in (False, True)
        }
        sheets = {
            "marks": (marks, [28, 16, 12, 14, *[17] * len(self.problems)]),
            "solutions": (self._solutions(), [28, 10, 17, 17, 90]),
            "problems": (self._statements(), [10, 120]),
        }
        book = Workbook(write_only=True)
        for name, (table, widths) in sheets.items():
            sheet = book.create_sheet(self.words.plain(f"gradebook-{name}"))
            sheet.freeze_panes = "B2"
            for column, width in enumerate(widths, 1):
                sheet.column_dimensions[get_column_letter(column)].width = width
            for row in table:
                cells = []
                for value in row:
                    cell = WriteOnlyCell(sheet, value if isinstance(value, int) else "")
                    if isinstance(value, str):
                        text = ILLEGAL_CHARACTERS_RE.sub(" ", value)
                        cell.value = text.translate({0xFFFE: None, 0xFFFF: None})
                        cell.data_type = "s"  # or "=…" would be a formula
                        if value in fills:
                            cell.fill = fills[value]
                    if row is table[0]:
                        cell.font = Font(bold=True)
                    cells.append(cell)
                sheet.append(cells)
        file = io.BytesIO()
        book.save(file)
        return file.getvalue()


def _rank(attempt: GradebookEntry) -> tuple[bool, bool, bool, bool]:
    """A tick is kept, a teacher's above all; what awaits a teacher may yet become one."""
    correct = attempt.mark is Mark.CORRECT
    by_teacher = correct and attempt.marked_by is MarkedBy.TEACHER
    return correct, by_teacher, attempt.mark is Mark.WAITING, attempt.mark in SOLUTIONS


def _alphabetical(name: str) -> str:
    """Unicode puts these letters after "я"."""
    after = {"ґ": "г~", "є": "е~", "ё": "е~", "і": "и~", "ї": "и~~"}
    return "".join(after.get(letter, letter) for letter in name.casefold()).replace("~", "\uffff")


def _csv(table: Table) -> bytes:
    text = io.StringIO()
    # Quoted throughout, as a spreadsheet set to semicolons would start a new cell at a bare one.
    writer = csv.writer(text, quoting=csv.QUOTE_ALL)
    writer.writerows([guard_cell(str(value)) for value in row] for row in table)
    return text.getvalue().encode("utf-8-sig", "replace")
