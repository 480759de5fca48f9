"""What a review card says of the bot's own view: its guess, why it asks, and the rubric's items."""

from bot.chat.markup import line
from bot.chat.views import points
from bot.chat.views.card_buttons import TICKED, UNTICKED, has_unsure_tick
from bot.chat.views.verdict_reasons import MOST_POINTS, explain
from bot.classroom.grading.marking import MISSES_TO_STOP
from bot.classroom.points import earning
from bot.classroom.work import Work
from bot.locales import Html, Words, join
from bot.store.classes import VerdictMode
from bot.store.engine.database import Reader
from bot.store.solutions import labels
from bot.store.solutions.credit import Ticks
from bot.store.solutions.submissions import DECIDED, Mark, MarkedBy
from evaluator import Verdict
from evaluator.model import Doubt

_ITEM_LIMIT = 50
_QUOTE_LIMIT = 60


async def guess(db: Reader, current: Work, words: Words) -> Html | None:
    """Say how the solution stands, what the bot makes of it, and why it asks."""
    submission, problem, verdict = current.submission, current.problem, current.submission.verdict
    standing = _standing(current, words)
    if verdict is None:
        is_typed = submission.person_id and submission.readable
        was_graded = submission.mark not in (Mark.QUESTION, Mark.LATE, Mark.CAPPED)
        return standing or (words("card-no-guess") if is_typed and was_graded else None)
    has_grounds = problem.answer or problem.reference or problem.rubric or verdict.sure
    is_faulted = any(point.sign < 0 for point in verdict.key_points)
    if not (has_grounds or is_faulted or await labels.count(db, problem.id)):
        return join([standing, words("card-nothing-learnt")], " ")
    key_points = () if problem.rubric else verdict.key_points[:MOST_POINTS]
    lines = [
        join([standing, _leaning(verdict, current, words)], " "),
        _why_asked(verdict, current, words),
        _mistake(verdict, submission.text, words),
        *(explain(point, words, _QUOTE_LIMIT) for point in key_points),
    ]
    return join(lines)


def items(current: Work, ticks: Ticks | None, words: Words) -> Html | None:
    """List the rubric's items as they are ticked, each with the pupil's words that earned it."""
    if not ticks:
        return None
    guesses, text = earning.guesses(current.submission, current.problem), current.submission.text
    lines = []
    for place, (item, tick) in enumerate(zip(current.problem.rubric, ticks, strict=True)):
        guessed = guesses[place] if guesses else None
        worth = earning.written(item.points, words.language)
        parts = [f"{TICKED if tick else UNTICKED} {place + 1}. {line(item.text, _ITEM_LIMIT)}"]
        parts.append(f"({worth})")
        if guessed and guessed.met and guessed.span:
            quote = line(text[slice(*guessed.span)], _QUOTE_LIMIT)
            parts.append(words("card-item-words", quote=quote))
        if guessed and not guessed.sure and guessed.met == bool(tick):
            parts.append("❔")
        lines.append(join(parts, " "))
    warning = words("card-items-unchecked") if has_unsure_tick(current, ticks) else None
    return join([words("card-items" if guesses else "card-items-unread"), *lines, warning])


def _standing(current: Work, words: Words) -> Html | None:
    submission = current.submission
    if submission.mark is Mark.LATE:
        return words("card-late")
    if submission.mark not in DECIDED | {Mark.IGNORED, Mark.CAPPED}:
        return None
    sign = points.standing(submission, current.problem, words)
    by_teacher = submission.marked_by is MarkedBy.TEACHER
    return words("card-standing-by-teacher" if by_teacher else "card-standing", sign=sign)


def _leaning(verdict: Verdict, current: Work, words: Words) -> Html | None:
    """Give the guess without a figure, which would claim a check that was not made."""
    if current.problem.rubric:
        return None
    if verdict.unsure_because == Doubt.PROOF:
        return words("card-unchecked")
    return words("card-guess", score=verdict.score)


def _why_asked(verdict: Verdict, current: Work, words: Words) -> Html | None:
    if current.submission.mark is not Mark.WAITING:
        return None
    if verdict.unsure_because in tuple(Doubt):
        return words("card-why", reason=words(f"unsure-{verdict.unsure_because}"))
    if current.klass.verdict_mode is VerdictMode.SUGGEST:
        return words("card-why-suggesting")
    return words("card-why-overruled") if current.problem.misses >= MISSES_TO_STOP else None


def _mistake(verdict: Verdict, text: str, words: Words) -> Html | None:
    if not verdict.diagnosis:
        return None
    step = line(text[slice(*verdict.mistake)], _QUOTE_LIMIT) if verdict.mistake else None
    quoted = words("card-item-words", quote=step) if step else None
    return join(["🔎", words(f"diagnosis-{verdict.diagnosis}"), quoted], " ")
