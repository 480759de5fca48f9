"""Which problem a teacher means: by its number, or by button."""

import re
import zlib

from bot.chat import roles
from bot.chat.feature import Arguments
from bot.chat.markup import button, grid, keyboard, line
from bot.chat.paging import page_of
from bot.chat.scene import Visit
from bot.classroom.insights.reteaching import Period
from bot.classroom.refusal import Refusal
from bot.classroom.solutions import tags
from bot.delivery.outgoing import Button
from bot.locales import Html, join
from bot.store import homework, problems
from bot.store.classes import Class
from bot.store.problems import StoredProblem

PAGE = 8
_MOST_HOMEWORK = 3
_NUMBER = re.compile(r"[#№]?\s*([0-9]{1,9})\s*([^\W\d_]?)")


async def pressed_problem(visit: Visit, arguments: Arguments) -> tuple[StoredProblem, Class]:
    """Find the problem of a pressed button. What it shows gives answers away, so only privately."""
    found = await roles.taught_problem(visit, *arguments.numbers(1))
    if not visit.in_private:
        raise Refusal("only-private")
    return found


def digest(*texts: str | None) -> int:
    """Make a checksum, by which a button says which text it was shown with."""
    return zlib.crc32(repr(texts).encode())


async def named_problem(visit: Visit, klass: Class, text: str) -> StoredProblem | None:
    """Find the problem that a command's argument names, or None if there is no argument."""
    if not text.strip():
        return None
    match = _NUMBER.fullmatch(text.strip())
    parts = await problems.numbered(visit.db, klass.id, int(match[1])) if match else []
    problem = tags.part_named(parts, match[2]) if match and match[2] else next(iter(parts), None)
    if problem is None:
        raise Refusal("insights-no-such-problem", problem=line(text, 20))
    return problem


async def offer(
    visit: Visit, klass: Class, action: str, page: int = 0, above: Html | None = None
) -> None:
    """Ask which problem is meant, the latest first. Insights also offer the week and homework."""
    every = (await problems.of_class(visit.db, klass.id))[::-1]
    if not every:
        raise Refusal("insights-no-problems")
    shown, arrows = page_of(every, page, PAGE, "insights-page", klass.id, action)
    choices = [button(line(f"{p.tag} {p.statement}", 40), action, p.id) for p in shown]
    if action == "insight" and page <= 0:
        choices[:0] = await _periods(visit, klass)
    await visit.say(
        join([above, visit.words("insights-pick")], "\n\n"), grid(choices, 1) + keyboard(arrows)
    )


async def _periods(visit: Visit, klass: Class) -> list[Button]:
    latest = (await homework.of_class(visit.db, klass.id))[::-1][:_MOST_HOMEWORK]
    return [
        button(visit.words.plain("button-reteach-week"), "reteach", Period.WEEK, klass.id),
        *(button(f"📚 {line(h.title, 36)}", "reteach", Period.HOMEWORK, h.id) for h in latest),
    ]


async def turn_page(visit: Visit, arguments: Arguments) -> None:
    class_id, page = arguments.numbers(2)
    klass = await roles.taught_class(visit, class_id)
    if arguments.text(2) not in ("insight", "similar") or not visit.in_private:
        raise Refusal("stale-button")
    await offer(visit, klass, arguments.text(2), page)
