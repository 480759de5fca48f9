"""Problem–Solution–Result files, and the table reader beneath them."""

from evaluator.rows.atomic import atomic_write
from evaluator.rows.cells import guard_cell
from evaluator.rows.faults import RowPlace, TableError
from evaluator.rows.files import dump_rows, parse_rows, read_rows, write_rows
from evaluator.rows.record import Columns, RawRow
from evaluator.rows.row import Row, labels_by_problem, problem_id_for, problems_by_id
from evaluator.rows.tables import parse_table, read_table

__all__ = [
    "Columns",
    "RawRow",
    "Row",
    "RowPlace",
    "TableError",
    "atomic_write",
    "dump_rows",
    "guard_cell",
    "labels_by_problem",
    "parse_rows",
    "parse_table",
    "problem_id_for",
    "problems_by_id",
    "read_rows",
    "read_table",
    "write_rows",
]
