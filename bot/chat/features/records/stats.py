"""/stats: the taps that the bot has saved a class's teachers, and how far they can trust it."""

from collections.abc import Sequence

from bot.chat.markup import NAME_LIMIT, button, keyboard, line
from bot.chat.scene import Visit
from bot.classroom.grading.marking import MISSES_TO_STOP
from bot.locales import Html, Words, join
from bot.store import problems, tallies
from bot.store.classes import Class
from bot.store.problems import StoredProblem
from bot.store.solutions import queue
from bot.store.tallies import Tally

MOST_PROBLEMS = 10
FEW_CHECKS = 20
"""With fewer spot checks, one miss moves the agreement by over five points."""


async def show_stats(visit: Visit, klass: Class, argument: str) -> None:
    words = visit.words
    counted = await tallies.of_class(visit.db, klass.id)
    posted = {problem.id: problem for problem in await problems.of_class(visit.db, klass.id)}
    waiting = (await queue.counts(visit.db, [klass.id])).total()
    sections: list[Html | None] = [words("stats-title", title=line(klass.title, NAME_LIMIT))]
    if counted:
        recent = [t for t in counted if t.problem_id in posted][-MOST_PROBLEMS:]
        lines = [_problem_line(posted[tally.problem_id], tally, words) for tally in recent]
        sections += [
            _savings(counted, words),
            _agreement(counted, klass, words),
            join([words("stats-problems"), *lines]),
        ]
    else:
        sections.append(words("stats-empty"))
    review = button(words.plain("button-review-count", count=waiting), "review")
    await visit.say(join(sections, "\n\n"), keyboard([review if waiting else None]))


def _savings(counted: Sequence[Tally], words: Words) -> Html:
    """Count the taps saved. Without the bot, each marked solution would have taken one."""
    marked = sum(tally.marked for tally in counted)
    taps = sum(tally.taps for tally in counted)
    solutions = sum(tally.solutions for tally in counted)
    return words(
        "stats-savings", solutions=solutions, marked=marked, taps=taps, saved=max(marked - taps, 0)
    )


def _agreement(counted: Sequence[Tally], klass: Class, words: Words) -> Html:
    checks = sum(tally.spot_checks for tally in counted)
    agreed = sum(tally.spot_agreed for tally in counted)
    others = sum(tally.other_checks for tally in counted)
    others_agreed = sum(tally.other_agreed for tally in counted)
    spot = words("stats-no-checks")
    if checks:
        spot = words(
            "stats-spot-checks",
            agreed=agreed,
            checks=checks,
            percent=100 * agreed // checks,
            target=round(100 * klass.target_agreement, 1),
        )
    return join(
        [
            join([spot, words("stats-few-checks") if 0 < checks < FEW_CHECKS else None], " "),
            words("stats-other-checks", agreed=others_agreed, checks=others) if others else None,
        ]
    )


def _problem_line(problem: StoredProblem, tally: Tally, words: Words) -> Html:
    counts = words(
        "stats-problem", problem=problem.tag, automatic=tally.automatic, total=tally.solutions
    )
    caution = "stats-asking-always" if problem.misses >= MISSES_TO_STOP else "stats-asking-more"
    return join([counts, words(caution) if problem.misses else None], " · ")
