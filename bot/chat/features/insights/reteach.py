"""What to reteach: the class's mistakes by name, and who needs help."""

from collections.abc import Iterable, Sequence

from bot.chat import roles
from bot.chat.feature import Arguments, Note
from bot.chat.features.insights.picking import digest
from bot.chat.markup import NAME_LIMIT, button, keyboard, length, line, quote, tagged
from bot.chat.scene import Visit
from bot.classroom.insights import reteaching
from bot.classroom.insights.reteaching import Period, Reteaching, Scope
from bot.classroom.refusal import Refusal
from bot.delivery.outgoing import Keyboard
from bot.locales import Html, Words, join
from bot.report.wording import mistake_name, struggle_reasons
from bot.store import homework
from bot.store.engine.database import Reader
from bot.store.problems import StoredProblem
from evaluator.insights import Mistake

MOST_MISTAKES = 4
_OWN_MESSAGE_LIMIT = 3800
_SECTION_LIMIT = 2400
_EXAMPLE_LIMIT = 120
_NAMES_LIMIT = 110
_ROOM_FOR_THE_REST = 40


async def show(visit: Visit, arguments: Arguments) -> None:
    """Answer the button of the week or of a homework."""
    scope = await pressed_scope(visit, arguments)
    found = await reteaching.of_scope(visit.db, scope, visit.now)
    words = visit.words
    given = await homework.get(visit.db, scope.id) if scope.period is Period.HOMEWORK else None
    title = (
        words("reteach-homework", title=line(given.title, 80)) if given else words("reteach-week")
    )
    body = sections(found, words, _OWN_MESSAGE_LIMIT) or [words("reteach-nothing")]
    async with visit.transaction() as tx:
        await visit.send(tx, join([title, *body], "\n\n"), comment_buttons(found, scope, words))


async def section(db: Reader, problems: Sequence[StoredProblem], words: Words) -> Note | None:
    """Write the part of a deadline's message that says what to reteach, if anything.

    `problems` are one homework's, or one problem. It grades, so call it outside a transaction.
    """
    found = await reteaching.of_problems(db, problems)
    body = sections(found, words, _SECTION_LIMIT)
    if not body:
        return None
    first = problems[0]
    if first.homework_id:
        scope = Scope(Period.HOMEWORK, first.homework_id)
        return Note(join(body, "\n\n"), comment_buttons(found, scope, words))
    title = words("reteach-deadline", problem=line(", ".join(each.tag for each in problems), 40))
    if len(problems) > 1:  # The parts of one problem are commented on one at a time.
        buttons = keyboard(*([button(f"💡 {each.tag}", "insight", each.id)] for each in problems))
    else:
        buttons = comment_buttons(found, Scope(Period.PROBLEM, first.id), words)
    return Note(join([title, *body], "\n\n"), buttons)


async def pressed_scope(visit: Visit, arguments: Arguments) -> Scope:
    """Read the scope in a button's data, for a teacher of its class who asks in private."""
    if arguments.text(0) not in list(Period):
        raise Refusal("stale-button")
    scope = Scope(Period(arguments.text(0)), *Arguments(arguments.values[1:]).numbers(1))
    class_id = await reteaching.class_of(visit.db, scope)
    if class_id is None:
        raise Refusal("stale-button")
    await roles.taught_class(visit, class_id)
    if not visit.in_private:
        raise Refusal("only-private")
    return scope


def sections(found: Reteaching, words: Words, limit: int) -> list[Html]:
    """Write out the commonest mistakes and who needs help, in at most `limit` characters."""
    written = []
    if found.mistakes:
        entries = (_mistake(each, found, words) for each in found.mistakes[:MOST_MISTAKES])
        heading = words("reteach-mistakes")
        written.append(_fitted(heading, entries, len(found.mistakes), limit * 3 // 4, words))
    if found.struggles:
        lines = (
            join(
                [
                    f"• {line(found.names[each.pupil], NAME_LIMIT)}",
                    struggle_reasons(each, found.tags, words),
                ],
                ": ",
            )
            for each in found.struggles
        )
        room = limit - sum(map(length, written))
        written.append(_fitted(words("reteach-help"), lines, len(found.struggles), room, words))
    return written


def comment_buttons(found: Reteaching, scope: Scope, words: Words) -> Keyboard:
    """Offer to write once to everyone who made each mistake."""
    return keyboard(
        *(
            [button(_button_text(each, words), "comment-all", *scope, identity(each))]
            for each in found.mistakes[:MOST_MISTAKES]
        )
    )


def identity(mistake: Mistake) -> int:
    """Give the number by which a button names a mistake, while more pupils come to make it."""
    first = mistake.slips[0]
    return digest(mistake.diagnosis or repr((first.solution.problem, first.numbers)))


def _button_text(mistake: Mistake, words: Words) -> str:
    name = mistake_name(mistake, words) if mistake.diagnosis else _quoted(mistake)
    return words.plain("button-comment-all", mistake=line(name, 36), count=mistake.count)


def _quoted(mistake: Mistake) -> str:
    return mistake.example.solution.text[slice(*mistake.example.span)]


def _mistake(mistake: Mistake, found: Reteaching, words: Words) -> Html:
    tags = [found.tags[each] for each in mistake.problems] if len(found.tags) > 1 else []
    heading = [
        tagged("b", mistake_name(mistake, words)),
        words("reteach-pupils", count=mistake.count),
        line(", ".join(tags), 30),
    ]
    names = ", ".join(found.names[each] for each in mistake.pupils if each in found.names)
    example = quote(line(_quoted(mistake), _EXAMPLE_LIMIT))
    return join([join(heading, " · "), line(names, _NAMES_LIMIT), example])


def _fitted(heading: Html, entries: Iterable[Html], total: int, limit: int, words: Words) -> Html:
    """Put under a heading as many entries as fit, and say how many more there are."""
    shown: list[Html] = []
    room = limit - length(heading) - _ROOM_FOR_THE_REST
    for entry in entries:
        room -= length(entry) + 1
        if room < 0:
            break
        shown.append(entry)
    more = words("report-more", count=total - len(shown)) if total > len(shown) else None
    return join([heading, *shown, more])
