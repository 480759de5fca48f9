"""Check a text again, line by line, before it is shown as true."""

from evaluator.derivation import Derivation, derive, setting_of
from evaluator.diagnosis.quoting import whole_step
from evaluator.formal import LineStanding
from evaluator.model import Problem, Span


def derivation_of(text: str, problem: Problem) -> Derivation:
    return derive(text, setting_of(problem.statement, problem.answer))


def false_steps(work: Derivation) -> list[Span]:
    """Find the whole steps of a solution that are false."""
    false = [link.span for link in work.links if link.false]
    false += (line.span for line in work.algebra.lines if line.standing is LineStanding.FALSE)
    return sorted({whole_step(work.reading, span, at_its_end=True) for span in false})


def false_lines(problem: Problem, text: str) -> list[Span]:
    """Find the false steps of a text that is offered as a solution."""
    return false_steps(derivation_of(text, problem))
