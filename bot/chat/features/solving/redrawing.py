"""The job that brings all the verdicts on a problem up to date."""

from bot.chat.scene import Scene
from bot.chat.views import verdict
from bot.classroom import work
from bot.classroom.job_data import AboutProblem
from bot.classroom.work import Work
from bot.store.solutions import submissions


async def redraw(scene: Scene, data: AboutProblem) -> None:
    async with scene.transaction() as tx:
        if found := await work.problem_and_class(tx, data["problem"]):
            for submission in await submissions.of_problem(tx, data["problem"]):
                await verdict.refresh(scene, tx, Work(submission, *found))
