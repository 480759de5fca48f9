"""Steps: whether each calculation is true, and whether the answer comes out of them."""

from collections.abc import Container, Iterator

from evaluator.derivation import Givens, Link
from evaluator.derivation.graph import GUESSABLE, Derivation
from evaluator.evidence.finding import Finding, Indicator
from evaluator.reading.model import Form
from evaluator.tuning import grading as tuning


def step_findings(work: Derivation, givens: Givens, good: Container[float]) -> Iterator[Finding]:
    """Judge the steps. `good` holds the values of correct solutions, which need no tracing."""
    links, route = work.links, work.route
    if false := [link for link in links if link.false]:
        # One false line among many true ones is often a slip of the pen, or of our reading.
        checked = sum(link.holds is not None for link in links)
        yield Finding(
            Indicator.FALSE_STEP,
            sum(_clarity(link, work) for link in false) / checked,
            false[0].span,
        )
    if misleading := next((link for link in false if _misleads(link, work, good)), None):
        yield Finding(Indicator.MISLEADING_STEP, _clarity(misleading, work), misleading.span)

    operands = (operand for link in route for operand in link.operands)
    untraced = next((o for o in operands if not o.traced and o.value not in good), None)
    if untraced and givens.bits:
        yield Finding(Indicator.UNTRACED, 1, untraced.span)

    if source := deriving_link(work) or _ground(work, givens):
        yield Finding(Indicator.DERIVED, 1, source.span)


def _ground(work: Derivation, givens: Givens) -> Link | None:
    """Find the product or quotient of every given behind a yes or a no: "no, 7 × 13 = 91"."""
    answer, links = work.reading.answer, work.links
    if not answer or answer.value.form is not Form.YES_NO or any(link.false for link in links):
        return None
    for link in links:
        if link.holds and link.formula and link.formula.op in ("*", "/"):
            values = {operand.value for operand in link.operands} | set(link.parts)
            if givens.bits and values >= givens.bits.keys() and 1 not in values:
                return link
    return None


def deriving_link(work: Derivation) -> Link | None:
    """Find the true calculation that gives the answer."""
    if work.number is not None:
        return next((link for link in work.route if _derives(link, work)), None)
    answer = work.reading.answer
    if not answer or answer.value.form in GUESSABLE:
        return None
    # Roots, an interval or an expression: the last step that could be checked stands for it.
    checked = [link for link in work.links if link.holds is not None]
    return checked[-1] if checked and not checked[-1].false else None


def _clarity(link: Link, work: Derivation) -> float:
    """Say how surely a link was read. Arithmetic in words is more easily misread."""
    return 1 if "=" in work.reading.text[slice(*link.span)] else tuning.SPOKEN_STEP


def _misleads(link: Link, work: Derivation, good: Container[float]) -> bool:
    """Whether a false step is left standing: neither done again, nor reached in a true way."""
    if link.value is None or link.value == work.number:
        return True
    true = [each for each in work.links if each.holds]
    if link.value in good:
        return not any(each.value == link.value for each in true)
    operands = [operand.value for operand in link.operands]
    return not any([operand.value for operand in each.operands] == operands for each in true)


def _derives(link: Link, work: Derivation) -> bool:
    """Whether it is a true calculation, and not the answer once more, like `120 * 1 = 120`."""
    is_circular = any(operand.value == link.value for operand in link.operands)
    if link.false or (is_circular and link.value in work.reached):
        return False
    if link.step is None:
        return len(link.operands) > 2
    if len(link.operands) > 1:
        return True
    only_names = link.step.expression.op == "var" and len(work.reading.steps) == 1
    return link.holds is True and not only_names
