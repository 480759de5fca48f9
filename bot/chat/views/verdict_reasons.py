"""Why a verdict is what it is, in the pupil's own words and without giving the answer away."""

from bot.chat.markup import clip, line
from bot.classroom.grading.evaluators import STOPS_SHORT
from bot.classroom.offloading import read_aside
from bot.classroom.points import earning
from bot.classroom.solutions import hinting
from bot.classroom.solutions.showing import seen_mark
from bot.classroom.work import Work
from bot.locales import Html, Words
from bot.store.solutions.submissions import DECIDED, Mark, Submission
from evaluator import KeyPoint, Kind, Verdict

MOST_POINTS = 3
MOST_ITEMS = 8
STEP_LIMIT = 400
"""Characters. A step is quoted whole, so this only keeps the message within Telegram's limit."""
MESSAGE_LIMIT = 700


async def reasons(work: Work, words: Words, *, is_over: bool) -> list[Html]:
    """Write the lines under a headline. `is_over` says that nobody may still solve the problem."""
    submission, problem = work.submission, work.problem
    if seen_mark(submission) not in DECIDED:
        return []
    if problem.task.rubric and earning.ticks(submission, problem):
        return _rubric_lines(work, words, names_items=is_over or work.klass.missed_items_shown)
    if earning.is_partial(submission, problem):
        return []
    lines = [explain(point, words, STEP_LIMIT) for point in points_shown(submission)]
    if submission.mark is Mark.CORRECT:
        return lines
    verdict = _backing(submission)
    if verdict and verdict.diagnosis:
        lines.append(words("verdict-nudge", nudge=words(f"nudge-{verdict.diagnosis}")))
    if problem.wrong_answers and submission.readable:
        message = await read_aside(hinting.message_for_answer, submission.text, problem)
        if message:
            lines.append(words("verdict-teachers-message", text=clip(message, MESSAGE_LIMIT)))
    return lines


def points_shown(submission: Submission) -> list[KeyPoint]:
    """Pick the spans that back the mark. A ❌ never says which parts were right."""
    verdict = _backing(submission)
    if verdict is None:
        return []
    points = [point for point in verdict.key_points if (point.sign > 0) == bool(verdict.score)]
    if verdict.score:
        steps = [point for point in points if point.kind is not Kind.RIGHT_ANSWER]
        return _apart(steps or points)[:2]
    if verdict.diagnosis in STOPS_SHORT:
        return []
    if verdict.mistake:
        return [_first_false_step(submission.text, verdict.mistake, points)]
    return _apart(points)[:MOST_POINTS]


def explain(point: KeyPoint, words: Words, limit: int = 100) -> Html:
    meaning = words(f"point-{point.kind}", sign=point.sign)
    return words("verdict-point", quote=line(point.text, limit), meaning=meaning)


def _backing(submission: Submission) -> Verdict | None:
    """Return the evaluator's verdict, if it agrees with the mark that the pupil sees."""
    verdict, mark = submission.verdict, seen_mark(submission)
    is_whole = mark is Mark.CORRECT or (mark is Mark.INCORRECT and not submission.share)
    return verdict if verdict and is_whole and verdict.score == (mark is Mark.CORRECT) else None


def _first_false_step(text: str, step: tuple[int, int], against: list[KeyPoint]) -> KeyPoint:
    start, end = step
    inside = [point for point in against if point.span[0] < end and start < point.span[1]]
    whole = [point for point in inside if point.span == step]
    calculations = [point for point in inside if point.kind is Kind.WRONG_ARITHMETIC]
    kind = next((point.kind for point in (*whole, *calculations)), Kind.WRONG_STEP)
    return KeyPoint(step, text[start:end], -1, 1, kind)


def _apart(points: list[KeyPoint]) -> list[KeyPoint]:
    """Drop each point that quotes a part of an earlier one again."""
    kept: list[KeyPoint] = []
    for point in points:
        if not any(k.span[0] < point.span[1] and point.span[0] < k.span[1] for k in kept):
            kept.append(point)
    return kept


def _rubric_lines(work: Work, words: Words, *, names_items: bool) -> list[Html]:
    """Quote the words that earned each item. An item's text may give the solution away."""
    submission, problem = work.submission, work.problem
    ticks = earning.ticks(submission, problem)
    spans = [guess.span for guess in earning.guesses(submission, problem)] or [None] * len(ticks)
    lines = []
    for item, tick, span in zip(problem.task.rubric, ticks, spans, strict=True):
        points = earning.written(item.points, words.language)
        if tick and span:
            quoted = line(submission.text[slice(*span)], 120)
            lines.append(words("verdict-item-earned", quote=quoted, points=points))
        elif tick:
            lines.append(words("verdict-item-credited", points=points))
        elif tick is False and names_items:
            lines.append(words("verdict-item-missed", item=line(item.text, 120)))
    is_unexplained = submission.mark is Mark.CORRECT and not any(spans)
    return [] if is_unexplained else lines[:MOST_ITEMS]
