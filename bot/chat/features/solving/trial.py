"""A teacher's working under a problem. In front of pupils it is teaching, and gets no verdict."""

from bot.chat.features.solving.targets import Target
from bot.chat.scene import Visit
from bot.chat.views import verdict_reasons, verdict_text
from bot.classroom.grading import marking
from bot.classroom.offloading import read_aside
from bot.delivery import outbox
from bot.delivery.outgoing import Message
from bot.events import Posted
from bot.locales import join
from bot.store import classes
from bot.store.classes import Role
from bot.store.solutions.submissions import DECIDED
from evaluator.reading import Intent, intent


async def is_teaching(visit: Visit) -> bool:
    """Whether a teacher writes in front of pupils. One who is alone is trying the bot out."""
    if visit.klass is None or visit.role is not Role.TEACHER:
        return False
    return bool(await classes.members(visit.db, visit.klass.id, Role.PUPIL))


async def preview(visit: Visit, message: Posted, target: Target) -> None:
    """Tell them privately what a pupil would have got. Nothing is stored."""
    problem, klass = target.choices[0]
    if message.edited or not visit.person.reachable or len(target.choices) > 1:
        return
    if await read_aside(intent, target.text, problem.statement) is not Intent.SOLUTION:
        return
    judgement = await visit.evaluators.judge(problem, klass, target.text, concluded=False)
    mark, _ = marking.mark_for(judgement, problem, klass)
    if mark not in DECIDED:
        return
    words = visit.words_of(visit.person, klass)
    told = words("solve-trial", problem=problem.tag, sign=verdict_text.SIGNS[mark])
    points = (
        judgement.verdict.key_points[: verdict_reasons.MOST_POINTS] if judgement.verdict else ()
    )
    html = join([told, *(verdict_reasons.explain(point, words) for point in points)])
    async with visit.transaction() as tx:
        await outbox.send(tx, visit.person.id, Message(html, silent=True))
