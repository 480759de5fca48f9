"""Read the files that are sent to the bot in other processes, with caps on time and memory."""

import asyncio
import io
import re
from collections.abc import Callable
from pathlib import Path

from bot.classroom.refusal import Refusal
from bot.classroom.workers import Arguments, Result, Worker, WorkerFailed
from bot.config import ImportsConfig
from bot.store.engine.scratch import clear_abandoned, scratch_folder
from evaluator.rows import dump_rows
from importers import ChatImport, ImportOptions, TooManyMessages, load_key
from importers.flaws import UnreadableExport
from importers.report import Report

MAX_MESSAGES = 100_000
"""More would keep other teachers waiting; `mathmark import --into` has no such limit."""

MOST_MEMORY = 2**30
SHEET_SECONDS = 30
_FOLDERS = "mathmark-upload-"

WORKER = Worker(MOST_MEMORY)
# A sheet takes a moment, and must not wait behind a year of chat.
_SHEET_WORKER = Worker(MOST_MEMORY // 2)


def clear_leftovers() -> None:
    """Remove the exports, with their real names, that a killed bot left on the disk."""
    clear_abandoned(_FOLDERS)


async def close() -> None:
    await asyncio.gather(WORKER.close(), _SHEET_WORKER.close())


async def read_apart(function: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
    """Call a module-level function that reads a sheet. Raises `WorkerFailed` past a cap."""
    return await _SHEET_WORKER.run(function, *arguments, seconds=SHEET_SECONDS)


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
    with scratch_folder(_FOLDERS) as folder:
        # A chat may be titled by its file, so that keeps as much of its name as any disk allows.
        path = Path(folder, re.sub(r"[^\w .-]", "_", name[-60:]).lstrip(".") or "export")
        await asyncio.to_thread(path.write_bytes, content)
        try:
            # Windows cannot delete a file that a living process may still hold open.
            rows, report = await WORKER.run(
                _import, path, settings.key_file, options, then_exit=True
            )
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
