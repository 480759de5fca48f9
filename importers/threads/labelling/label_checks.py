"""What the rest of a chat shows about a solution's label."""

from importers.threads.clues import numbers_in
from importers.threads.labelling.marking import settle
from importers.threads.records import Attempt, Doubt, Footing, VerdictLink
from importers.threads.remarks import Ruling


def revise(attempt: Attempt) -> None:
    _drop_if_a_step(attempt)
    _reject_if_outdone(attempt)
    _doubt_if_mended(attempt)
    _doubt_if_odd_one_out(attempt)


def _reject_if_outdone(attempt: Attempt) -> None:
    """A teacher queried it, and then accepted an answer that is nowhere in it."""
    retry = attempt.retry
    if not (retry and retry.result and retry.marked_at and attempt.result is None):
        return
    is_firm = retry.tied and retry.footing is Footing.FIRM and retry.problem is attempt.problem
    old, new = numbers_in(attempt.text), numbers_in(retry.text)
    is_work = not attempt.tentative and len(old) > 1
    if is_firm and is_work and attempt.queried and new and new[-1] not in old:
        settle(attempt, Ruling.INCORRECT, VerdictLink.NEXT_ATTEMPT, retry.marked_at)


def _drop_if_a_step(attempt: Attempt) -> None:
    """ "They add up to 360, right?" is no solution, if its author hears "yes" and goes on."""
    asks = attempt.text.endswith("?") and "=" not in attempt.text
    if attempt.result and asks and attempt.retry and attempt.retry.problem is attempt.problem:
        attempt.result, attempt.tentative = None, True


def _doubt_if_mended(attempt: Attempt) -> None:
    """An export has only the last text, which a pupil told "wrong" may have put right."""
    edited, marked = attempt.edited_at, attempt.marked_at
    if attempt.result is False and edited and marked and edited > marked:
        attempt.result, attempt.source, attempt.doubt = None, None, Doubt.UNCLEAR_ATTEMPT


def _doubt_if_odd_one_out(attempt: Attempt) -> None:
    """Accepted without the answer that all others reach, it may be for another problem."""
    if not attempt.result or not (own := numbers_in(attempt.text)):
        return
    others = [answer for answer in attempt.problem.accepted if answer not in own]
    if (
        len(others) > 1
        and len(set(others)) == 1
        and len(attempt.problem.accepted) - len(others) < 2
    ):
        attempt.result, attempt.source, attempt.doubt = None, None, Doubt.UNCLEAR_PROBLEM
