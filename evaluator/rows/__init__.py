"""Problem–Solution–Result files, and the table reader beneath them."""

from evaluator.rows.atomic import atomic_write
from evaluator.rows.cells import guard_cell
from evaluator.rows.faults import RowFault, RowPlace, TableError
from evaluator.rows.files import dump_rows, parse_rows, read_rows, write_rows
from evaluator.rows.left_out import LeftOut, Omission
from evaluator.rows.record import Columns, RawRow
from evaluator.rows.row import Row, labels_by_problem, problem_id_for, problems_by_id
from evaluator.rows.tables import Table, parse_table, read_table
from evaluator.rows.words import usual_headings

__all__ = [
    "Columns",
    "LeftOut",
    "Omission",
    "RawRow",
    "Row",
    "RowFault",
    "RowPlace",
    "Table",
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
    "usual_headings",
    "write_rows",
]
