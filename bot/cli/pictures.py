"""Grading the rows that have an `image` in place of a `solution`."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from bot.cli.console import warn
from bot.cli.verdict_output import GradedRow
from evaluator import InputError
from evaluator.photos import require_extra
from evaluator.photos.highlight import highlight, spans_of, stack
from evaluator.photos.pages import load_pages, read_file, to_jpeg
from evaluator.photos.statement import split_off
from evaluator.photos.transcript import Box
from evaluator.rows import Row, atomic_write
from evaluator.rows.batch import Failure, Fitted, grade_text

_STATEMENT_ALONE = "the picture shows the statement and no solution"


class PictureGrader:
    """`highlights` is the folder for marked pictures, if they are wanted."""

    def __init__(self, models: Path | None, highlights: Path | None) -> None:
        require_extra()
        from evaluator.photos.reader import PhotoReader

        self._reader = PhotoReader(models)
        self._highlights = highlights
        if not self._reader.reads_cyrillic:
            warn("Cyrillic in pictures goes unread; install Tesseract with ukr and rus.")

    def grade(self, row: Row, image: Path, evaluator: Fitted, number: int) -> GradedRow:
        if isinstance(evaluator, Failure):
            return GradedRow(row, evaluator)
        try:
            pages = load_pages([read_file(image)])
            transcript = split_off(self._reader.read(pages), evaluator.problem.statement)
        except InputError as error:
            return GradedRow(row, Failure(_as_clause(error), refused=True))
        if not transcript.text:
            return GradedRow(row, Failure(_STATEMENT_ALONE))
        outcome = grade_text(evaluator, transcript.text)
        row = replace(row, solution=transcript.text)
        if isinstance(outcome, Failure):
            return GradedRow(row, outcome)
        # Nobody has confirmed the reading, and one misread digit makes right work look wrong.
        verdict = replace(outcome, sure=outcome.sure and bool(outcome.score) and transcript.legible)
        fields: dict[str, Any] = {
            "solution": transcript.text,
            "boxes": {
                "statement": _fields(transcript.statement),
                "key_points": [_fields(transcript.boxes(p.span)) for p in verdict.key_points],
                "mistake": _fields(transcript.boxes(verdict.mistake) if verdict.mistake else ()),
            },
        }
        if self._highlights:
            target = self._highlights / f"{number}-{image.stem}.jpg"
            with atomic_write(target) as file:
                file.write(to_jpeg(stack(highlight(pages, transcript, spans_of(verdict)))))
            fields["highlighted"] = str(target)
        return GradedRow(row, verdict, fields)


def _fields(boxes: Sequence[Box]) -> list[dict[str, Any]]:
    return [{"page": box.page, "corners": box.corners} for box in boxes]


def _as_clause(error: InputError) -> str:
    sentence = str(error).rstrip(".")
    return sentence[0].lower() + sentence[1:]
