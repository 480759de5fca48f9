"""A teacher writes one comment, and everyone who made the mistake gets it."""

from bot.chat.feature import Arguments
from bot.chat.features.insights import reteach
from bot.chat.features.review import comments
from bot.chat.markup import button, keyboard, length, line
from bot.chat.scene import Visit
from bot.chat.views import comment
from bot.classroom import work
from bot.classroom.insights import reteaching
from bot.classroom.refusal import Refusal
from bot.classroom.work import Work
from bot.events import Posted
from bot.locales import join
from bot.report.wording import mistake_name
from evaluator.insights import Mistake

_NAMES_LIMIT = 1500


async def ask(visit: Visit, arguments: Arguments) -> None:
    """Say who would get the comment, and wait for its text."""
    mistake = await _pressed_mistake(visit, arguments)
    latest = await _latest_of_each_pupil(visit, mistake)
    reached = [each for each in latest if not each.submission.held]
    if not reached:
        raise Refusal("comment-all-held" if latest else "card-no-pupil")
    words, public = visit.words, sum(not comment.is_private(each) for each in reached)
    lines = [
        words("comment-all-ask", mistake=mistake_name(mistake, words), names=_names(reached)),
        words("comment-all-public", count=public) if public else None,
        words("comment-all-held") if len(reached) < len(latest) else None,
    ]
    cancel = button(words.plain("button-cancel"), "cancel")
    async with visit.transaction() as tx:
        await visit.prompt(tx, "comment-all", ":".join(arguments.values[:3]))
        await visit.send(tx, join(lines), keyboard([cancel]))


async def on_text(visit: Visit, message: Posted, pressed: str) -> None:
    if message.attachment or not message.text.strip():
        raise Refusal("comment-not-text")
    if length(message.text) > comment.TEXT_LIMIT:
        raise Refusal("comment-too-long", limit=comment.TEXT_LIMIT)
    try:
        mistake = await _pressed_mistake(visit, Arguments(pressed.split(":")))
    except Refusal:
        await visit.end_any_prompt()
        raise
    # A comment would tell a pupil the verdict that is still held back.
    reached = [w for w in await _latest_of_each_pupil(visit, mistake) if not w.submission.held]
    async with visit.transaction() as tx:
        for each in reached:
            await comments.send(visit, tx, each, message.text)
        await visit.end_prompt(tx)
        done = visit.words("comment-sent", name=_names(reached)) if reached else None
        await visit.send(tx, done or visit.words("comment-all-held"))


async def _pressed_mistake(visit: Visit, arguments: Arguments) -> Mistake:
    scope = await reteach.pressed_scope(visit, arguments)
    [wanted] = Arguments(arguments.values[2:]).numbers(1)
    found = await reteaching.of_scope(visit.db, scope, visit.now)
    mistake = next((each for each in found.mistakes if reteach.identity(each) == wanted), None)
    if mistake is None:
        raise Refusal("comment-all-gone")
    return mistake


async def _latest_of_each_pupil(visit: Visit, mistake: Mistake) -> list[Work]:
    """Choose one solution for each pupil, so that nobody gets the comment twice."""
    slips = sorted(mistake.slips, key=lambda slip: slip.solution.number)
    latest = {slip.solution.author: slip.solution.number for slip in slips}
    loaded = [await work.load(visit.db, number) for number in latest.values()]
    return [each for each in loaded if each and each.submission.person_id]


def _names(works: list[Work]) -> str:
    return line(", ".join(each.submission.name for each in works), _NAMES_LIMIT)
