"""Judge a link between numbers alone. The reader's fair readings of a sum still hold."""

from evaluator.formal.conditions import EQUALITIES, SIGNS
from evaluator.formal.lines.angles import agree_in_degrees, as_meant
from evaluator.formal.lines.chains import is_rounded, judge_identity
from evaluator.formal.lines.ledger import (
    ASIDE,
    TRIED,
    UNCHECKED,
    Judgement,
    LineLedger,
    false,
    follows,
)
from evaluator.formal.lines.trail import Trail
from evaluator.formal.model import Condition, Move
from evaluator.maths.algebra import agreement
from evaluator.maths.expressions import (
    alternatives,
    branch,
    has,
    is_literal,
)
from evaluator.maths.solving import signs_of
from evaluator.maths.tree import Op
from evaluator.reading import Claim, Purpose


def judge_sum(ledger: LineLedger, trail: Trail | None, claim: Claim, link: Condition) -> Judgement:
    meant = as_meant(ledger, link)
    if link.relation not in EQUALITIES:
        sign = signs_of(branch(Op.SUB, meant.left, meant.right), {}).item()
        return follows(Move.ARITHMETIC, is_work=False) if sign in SIGNS[link.relation] else ASIDE
    if agreement(meant.left, meant.right).holds or _is_one_of(meant):
        return follows(Move.ARITHMETIC, is_work=trail is not None and trail.follow(link, link))
    holds = _step_holds(ledger, link)
    if holds or is_rounded(meant.left, meant.right, link.relation) or agree_in_degrees(link):
        exact = link._replace(right=link.left)
        return follows(Move.ARITHMETIC, is_work=trail is not None and trail.follow(link, exact))
    if claim.purposes & {*TRIED, Purpose.REJECTED} or (not trail and _is_contradiction(link)):
        return ASIDE
    if holds is None and (link.left.value is None or has(link.left, Op.PLUS_MINUS)):
        return judge_identity(ledger, meant)
    return UNCHECKED if holds is None else false({})


def is_running(ledger: LineLedger, chain: list[Condition]) -> bool:
    """Whether each sum goes on from the result before it, as in `120:5=24*3=72`."""
    if any(side.value is None for link in chain for side in link[::2]):
        return False
    apart = [link for link in chain if not agreement(link.left, link.right).holds]
    return bool(apart) and all(
        _step_holds(ledger, link) and not is_rounded(link.left, link.right, link.relation)
        for link in apart
    )


def _step_holds(ledger: LineLedger, link: Condition) -> bool | None:
    """Ask the reader, which knows running chains, rounding and converted units."""
    start, end = link.right.span
    return next(
        (one.holds for one in ledger.reading.steps if start <= one.result.span[0] < end), None
    )


def _is_one_of(link: Condition) -> bool:
    """Whether a single value follows `±`, as in `(5 ± 1)/2 = 3 or 2`."""
    return has(link.left, Op.PLUS_MINUS) and any(
        agreement(one, link.right).holds or is_rounded(one, link.right)
        for one in alternatives(link.left)
    )


def _is_contradiction(link: Condition) -> bool:
    """Whether it is the `0 = 5` by which an equation or a case shows that it has no roots."""
    return is_literal(link.left) and is_literal(link.right)
