"""Read a chat export that was sent to the bot, away from the bot's own process."""

import asyncio
import io
import re
import tempfile
from pathlib import Path

from bot.classroom.refusal import Refusal
from bot.classroom.workers import Worker, WorkerFailed
from bot.config import ImportsConfig
from evaluator.rows import dump_rows
from importers import ChatImport, ImportOptions, TooManyMessages, load_key
from importers.flaws import UnreadableExport
from importers.report import Report

MAX_MESSAGES = 100_000
"""More would keep other teachers waiting; `mathmark import --into` has no such limit."""

WORKER = Worker()


async def read(
    content: bytes, name: str, teachers: list[str], settings: ImportsConfig
) -> tuple[str, Report]:
    """Read an export into rows, as JSON Lines, and its report."""
    options = ImportOptions(
        teachers=teachers,
        skip_unknown_teachers=True,
        correct=settings.correct,
        incorrect=settings.incorrect,
        most_messages=MAX_MESSAGES,
    )
    # The folder is made here, so that a worker that dies leaves no export on the disk.
    with tempfile.TemporaryDirectory() as folder:
        # A chat may be titled by its file, so that keeps as much of its name as any disk allows.
        path = Path(folder, re.sub(r"[^\w .-]", "_", name[-60:]).lstrip(".") or "export")
        await asyncio.to_thread(path.write_bytes, content)
        try:
            rows, report = await WORKER.run(_import, path, settings.key_file, options)
        except TooManyMessages:
            raise Refusal("import-too-big") from None
        except WorkerFailed:
            raise Refusal("import-failed") from None
        except UnreadableExport as error:
            raise Refusal(f"import-flaw-{error.flaw.replace('_', '-')}") from None
    return rows, report


def _import(path: Path, key_file: Path | None, options: ImportOptions) -> tuple[str, Report]:
    rows = io.BytesIO()
    with ChatImport([path], load_key(key_file), options) as found:
        dump_rows(found.rows(), rows)
    return rows.getvalue().decode(), found.report
