"""What a row's columns are called, and what people write in them."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from evaluator.model import Problem
from evaluator.rows.record import Columns, RawRow
from evaluator.rows.row import Row, completed, problem_id_for, problems_by_id

COLUMNS: Columns = {
    "problem": ("problem id", "задача"),
    "statement": ("problem statement", "умова", "условие"),
    "answer": ("відповідь", "ответ"),
    "reference": ("reference solution", "зразок", "еталон", "образец", "эталон"),
    "solution": ("розв'язання", "розв'язок", "решение"),
    "result": ("результат",),
    "author": ("автор",),
    "image": ("фото",),
}

_CORRECT = (
    "1|+|true|t|yes|y|correct|right|ok|так|вірно|правильно|істина|да|верно|истина|✅|✓|✔|☑|👍"
)
_INCORRECT = (
    "0|-|−|–|—|false|f|no|n|incorrect|wrong|ні|невірно|неправильно|хибність|хибне|нет|неверно|ложь"
    "|❌|✗|✘|✖|👎"
)
_UNLABELLED = "|?|null|none|na|n/a|nan"
_RESULTS = {
    word: result
    for words, result in ((_CORRECT, True), (_INCORRECT, False), (_UNLABELLED, None))
    for word in words.split("|")
}
_INVISIBLE = re.compile("[\u200b-\u200f\u2060\ufe0f\ufeff]")


def rows_from(records: Iterable[RawRow], folder: Path) -> list[Row]:
    """Rows in which a problem's statement, answer and reference need be given only once."""
    rows: list[Row] = []
    for record in records:
        image = _trimmed(record, "image")
        rows.append(
            Row(
                problem=_problem(record, rows[-1].problem if rows else None),
                solution=record.text("solution"),
                result=_result(record),
                author=_trimmed(record, "author"),
                image=folder / image.replace("\\", "/") if image else None,
                extra={key: value for key, value in record.fields.items() if key not in COLUMNS},
                place=record.place,
            )
        )
    problems = problems_by_id(rows)
    return [replace(row, problem=completed(row.problem, problems[row.problem.id])) for row in rows]


def _problem(record: RawRow, above: Problem | None) -> Problem:
    statement = _trimmed(record, "statement") or ""
    answer, reference = _trimmed(record, "answer"), _trimmed(record, "reference")
    if given := _trimmed(record, "problem"):
        problem_id = unicodedata.normalize("NFC", _INVISIBLE.sub("", given)).replace("\xa0", " ")
        return Problem(statement, answer, reference, problem_id)
    # Merged cells, and problems typed once above their solutions, are saved as blanks.
    if record.in_grid and above and _adds_nothing(Problem(statement, answer, reference), above):
        return above
    if text := statement or reference or answer:
        return Problem(statement, answer, reference, problem_id_for(text))
    raise record.error("the row does not say which problem it is; add `problem` or `statement`")


def _adds_nothing(typed: Problem, above: Problem) -> bool:
    return completed(replace(typed, id=above.id), above) == above


def _trimmed(record: RawRow, column: str) -> str | None:
    text = record.text(column)
    return text and text.strip()


def _result(record: RawRow) -> bool | None:
    typed = _trimmed(record, "result") or ""
    word = unicodedata.normalize("NFKC", _INVISIBLE.sub("", typed)).casefold()
    word = re.sub(r"(?<=\w)[.!]$|(?<=^[01])[.,]0+$", "", word)
    if word not in _RESULTS:
        raise record.error(
            f"`result` is {typed[:40]!r}; write 1 for correct, 0 for incorrect, or leave it empty"
        )
    return _RESULTS[word]
