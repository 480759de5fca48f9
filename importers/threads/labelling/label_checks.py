"""What the rest of a chat shows about a solution's label."""

from evaluator.reading import Match, compare, read_key, read_solution, read_statement
from importers.threads.clues import numbers_in
from importers.threads.labelling.marking import settle
from importers.threads.records import Attempt, LabelDoubt, TieStrength, VerdictLink
from importers.threads.remarks import RemarkRuling


def revise(attempt: Attempt) -> None:
    """Give, withhold or take back a label, now that the whole chat around it is known."""
    _drop_if_a_step(attempt)
    _reject_if_outdone(attempt)
    _reject_if_queried_and_unlike(attempt)
    _doubt_if_mended(attempt)
    if attempt.ambiguous and attempt.result is not None:
        attempt.withhold(LabelDoubt.UNCLEAR_ATTEMPT)
    _doubt_if_odd_one_out(attempt)
    _doubt_if_contradicted(attempt)


def _reject_if_outdone(attempt: Attempt) -> None:
    """Reject work that a teacher queried, and then accepted an answer that is nowhere in it."""
    retry = attempt.retry
    if not (retry and retry.result and retry.marked_at and attempt.result is None):
        return
    is_firm = retry.tied and retry.footing is TieStrength.FIRM and retry.problem is attempt.problem
    old, new = numbers_in(attempt.text), numbers_in(retry.text)
    is_work = not attempt.tentative and len(old) > 1
    if is_firm and is_work and attempt.queried and new and new[-1] not in old:
        settle(attempt, RemarkRuling.INCORRECT, VerdictLink.NEXT_ATTEMPT, retry.marked_at)


def _reject_if_queried_and_unlike(attempt: Attempt) -> None:
    """Reject work that a teacher queried, if it lacks the answer that all accepted work has."""
    accepted, own = attempt.problem.accepted, numbers_in(attempt.text)
    is_firm = attempt.tied and attempt.footing is TieStrength.FIRM and not attempt.tentative
    if attempt.result is not None or not (attempt.queried and is_firm and len(own) > 1):
        return
    if len(accepted) > 1 and len(set(accepted)) == 1 and accepted[0] not in own:
        settle(attempt, RemarkRuling.INCORRECT, VerdictLink.OTHER_ANSWERS, attempt.time)


def _drop_if_a_step(attempt: Attempt) -> None:
    """Drop a check such as "They add up to 360, right?", if its author hears "yes" and goes on."""
    asks = attempt.text.endswith("?") and "=" not in attempt.text
    if attempt.result and asks and attempt.retry and attempt.retry.problem is attempt.problem:
        attempt.result, attempt.tentative = None, True


def _doubt_if_mended(attempt: Attempt) -> None:
    """Doubt a ❌ on a text that was edited later, since an export has only the last version."""
    edited, marked = attempt.edited_at, attempt.marked_at
    if attempt.result is False and edited and marked and edited > marked:
        attempt.withhold(LabelDoubt.UNCLEAR_ATTEMPT)


def _doubt_if_odd_one_out(attempt: Attempt) -> None:
    """Doubt a ✅ on work without the answer that all others reach: it may be another problem's."""
    if not attempt.result or not (own := numbers_in(attempt.text)):
        return
    others = [answer for answer in attempt.problem.accepted if answer not in own]
    if (
        len(others) > 1
        and len(set(others)) == 1
        and len(attempt.problem.accepted) - len(others) < 2
    ):
        attempt.withhold(LabelDoubt.UNCLEAR_PROBLEM)


def _doubt_if_contradicted(attempt: Attempt) -> None:
    """Doubt a ✅ on another answer than the key, and a ❌ on sound working to the right one."""
    problem = attempt.problem
    agreed = problem.accepted[0] if len(set(problem.accepted)) == 1 else None
    answer = problem.answer or (None if attempt.result else agreed)
    if attempt.result is None or answer is None or attempt.pictured:
        return
    # Comparing the last numbers first spares the maths reader nearly every solution.
    ends_alike = numbers_in(attempt.text)[-1:] == numbers_in(answer)[-1:]
    if ends_alike is not attempt.result and _answer_says(attempt, answer) is (not attempt.result):
        attempt.withhold(LabelDoubt.CONTRADICTED)


def _answer_says(attempt: Attempt, answer: str) -> bool | None:
    """Say whether the work is plainly right, or plainly wrong, by its answer and its sums."""
    statement = read_statement(attempt.problem.statement)
    if not attempt.problem.answer and (statement.yes_no or statement.demands.explanation):
        return None  # the last number of an argument is not its answer
    key = read_key(answer, statement)
    reading = read_solution(attempt.text, statement, key)
    match = compare(reading.answer, key, statement) if key else Match.UNKNOWN
    if match is Match.WRONG_VALUE:
        return False
    is_sound = bool(reading.steps) and all(step.holds for step in reading.steps)
    return True if match is Match.EQUAL and is_sound else None
