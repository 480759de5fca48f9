"""Work that follows a change: refit and settle, release held verdicts, learn strictness."""

from bot.chat.feature import Feature
from bot.chat.scene import Scene
from bot.chat.views import verdict
from bot.classroom import deadlines, work
from bot.classroom.deadlines import RELEASE_JOB
from bot.classroom.grading import refitting, strictness
from bot.classroom.grading.refitting import REFIT_JOB
from bot.classroom.grading.strictness import STRICTNESS_JOB
from bot.classroom.job_data import AboutProblem, AboutTeacher
from bot.classroom.photos import second_opinions
from bot.classroom.solutions import showing
from bot.classroom.work import Work
from bot.store import problems
from bot.store.problems import ProblemState
from bot.store.solutions import labels


async def refit(scene: Scene, data: AboutProblem) -> None:
    found = await work.problem_and_class(scene.db, data["problem"])
    if found is None or found[0].state is ProblemState.WITHDRAWN:
        return
    problem, klass = found
    fitted = await scene.evaluators.current(problem, klass)
    changes = await refitting.regrade(scene.db, fitted, problem, klass)
    async with scene.transaction() as tx:
        if await problems.revision(tx, problem.id) != problem.revision:
            await refitting.schedule_refit(tx, problem.id)
            return
        for change in changes:
            if await refitting.apply(tx, change, problem, scene.now):
                changed = await work.reload(tx, Work(change.submission, problem, klass))
                await verdict.tell(scene, tx, changed, change.submission)
        if problem.rubric or await labels.any_share(tx, problem.id):
            await showing.redraw(tx, problem.id)  # Points can change under a mark that stays.
        if problem.redo_from is not None:
            await second_opinions.renew(tx, problem)
        await problems.update(tx, problem.id, redo_from=None)


async def release(scene: Scene, data: AboutProblem) -> None:
    async with scene.transaction() as tx:
        if found := await work.problem_and_class(tx, data["problem"]):
            for was in await deadlines.release(tx, *found, scene.now):
                await verdict.tell(scene, tx, await work.reload(tx, Work(was, *found)), was)


async def learn_strictness(scene: Scene, data: AboutTeacher) -> None:
    learned = await strictness.learn(scene.db, data["teacher"])
    async with scene.transaction() as tx:
        await strictness.adopt(tx, data["teacher"], learned)


FEATURE = Feature(
    jobs=[
        REFIT_JOB.run_by(refit),
        RELEASE_JOB.run_by(release),
        STRICTNESS_JOB.run_by(learn_strictness),
    ]
)
