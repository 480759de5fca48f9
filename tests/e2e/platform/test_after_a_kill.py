"""What a killed bot leaves is cleared at the next start, and what killed it does not loop."""

import asyncio
import subprocess
import sys
import tempfile

from bot.chat.router import Router
from bot.delivery import lanes
from bot.delivery.dispatcher import TRIES_IF_KILLED
from bot.store.engine.scratch import scratch_folder
from tests.support.lesson import RIGHT

KILLED_WHILE_WRITING = """
import os, pathlib, sys
from bot.store.engine.scratch import scratch_folder
folder = pathlib.Path(sys.argv[1])
with scratch_folder("mathmark-upload-", folder) as one, scratch_folder(".backup-", folder) as two:
    (one / "chat.txt").write_text("Ann")
    (two / "copy.db").write_text("Ann")
    os._exit(9)
"""


async def test_leftovers_are_cleared_but_not_a_backup_under_way(closed_school, monkeypatch):
    folder = closed_school.folder
    monkeypatch.setattr(tempfile, "tempdir", str(folder))
    await asyncio.to_thread(subprocess.run, [sys.executable, "-c", KILLED_WHILE_WRITING, folder])
    (folder / "mathmark.db.incoming").write_text("Ann")
    assert len([*folder.glob("*/c*")]) == 2
    with scratch_folder(".backup-", folder) as in_use:
        await closed_school.start()
        assert [path for path in folder.iterdir() if path.is_dir()] == [in_use]
    assert not (folder / "mathmark.db.incoming").exists()


async def test_a_handler_that_never_returns_is_set_aside_after_restarts(
    school, lesson, monkeypatch
):
    stuck = []

    class Hanging(Router):
        async def handle(self, event, turn):
            if "for ever" in getattr(event, "text", ""):
                stuck.append(event)
                await asyncio.Event().wait()
            await super().handle(event, turn)

    monkeypatch.setattr(lanes, "_GRACE_SECONDS", 0.01)
    school.expect_set_aside()
    post = await lesson.post()
    await school.restart(build_handler=Hanging)
    async with school.at_once(settle=False):
        await lesson.ann.reply(post, "for ever")
        solution = await lesson.ann.reply(post, RIGHT)
        for runs in range(1, TRIES_IF_KILLED + 2):
            await school.until(lambda runs=runs: len(stuck) == runs)
            await school.restart()
    await school.recover()
    assert len(stuck) == TRIES_IF_KILLED + 1
    assert len(await school.set_aside()) == 1
    assert school.answer(solution).text.startswith("✅")
