"""A picture's text, once its author has confirmed it, is graded like a typed solution."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.chat.scene import Scene
from bot.chat.views import verdict
from bot.classroom import submitting, work
from bot.classroom.work import Work
from bot.store.database import Transaction


@asynccontextmanager
async def confirming(scene: Scene, pictured: Work, text: str) -> AsyncIterator[Transaction]:
    """Grades `text`, and opens the event's transaction. The verdict is told when the block ends."""
    judgement = await scene.evaluators.judge(pictured.problem, pictured.klass, text)
    async with scene.transaction() as tx:
        before = await work.reload(tx, pictured)
        await submitting.record_reading(tx, before, judgement, scene.now)
        yield tx
        await verdict.tell(scene, tx, await work.reload(tx, before), before.submission)
