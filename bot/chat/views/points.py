"""Points and marks in a few characters, for lists and cards."""

from bot.chat.views.verdict_text import SIGNS
from bot.classroom.points import earning
from bot.classroom.points.earning import Marked
from bot.locales import Words
from bot.store.problems import StoredProblem

PARTIAL_SIGN = "🟡"
AUTOMATIC_SIGN = "🤖"


def fraction(points: float, worth: float, words: Words) -> str:
    return f"{earning.written(points, words.language)}/{earning.written(worth, words.language)}"


def standing(marked: Marked, problem: StoredProblem, words: Words) -> str:
    """Return its sign, with its points where they say more: `✅`, `🟡 2/3`."""
    sign = PARTIAL_SIGN if earning.is_partial(marked, problem) else SIGNS[marked.mark]
    points = earning.earned(marked, problem)
    if points is None or not earning.counts_points(marked, problem):
        return sign
    return f"{sign}\N{NO-BREAK SPACE}{fraction(points, problem.points, words)}"
