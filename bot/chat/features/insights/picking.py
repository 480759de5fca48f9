"""Which problem a teacher means: by its number, or by button."""

import re
import zlib

from bot.chat import roles
from bot.chat.feature import Arguments
from bot.chat.markup import button, grid, keyboard, line
from bot.chat.paging import page_of
from bot.chat.scene import Visit
from bot.classroom.refusal import Refusal
from bot.classroom.solutions import tags
from bot.locales import Html, join
from bot.store import problems
from bot.store.classes import Class
from bot.store.problems import StoredProblem

PAGE = 8
_NUMBER = re.compile(r"[#№]?\s*([0-9]{1,9})\s*([^\W\d_]?)")


async def pressed_problem(visit: Visit, arguments: Arguments) -> tuple[StoredProblem, Class]:
    """All that these buttons show gives the answer away, so they work only in private."""
    found = await roles.taught_problem(visit, *arguments.numbers(1))
    if not visit.in_private:
        raise Refusal("only-private")
    return found


def digest(*texts: str | None) -> int:
    """Lets a button say which text it was shown with."""
    return zlib.crc32(repr(texts).encode())


async def named_problem(visit: Visit, klass: Class, text: str) -> StoredProblem | None:
    """None if no problem is named."""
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
    """Page 0 holds the latest problems."""
    every = (await problems.of_class(visit.db, klass.id))[::-1]
    if not every:
        raise Refusal("insights-no-problems")
    shown, arrows = page_of(every, page, PAGE, "insights-page", klass.id, action)
    choices = [button(line(f"{p.tag} {p.statement}", 40), action, p.id) for p in shown]
    await visit.say(
        join([above, visit.words("insights-pick")], "\n\n"), grid(choices, 1) + keyboard(arrows)
    )


async def turn_page(visit: Visit, arguments: Arguments) -> None:
    class_id, page = arguments.numbers(2)
    klass = await roles.taught_class(visit, class_id)
    if arguments.text(2) not in ("insight", "similar") or not visit.in_private:
        raise Refusal("stale-button")
    await offer(visit, klass, arguments.text(2), page)
