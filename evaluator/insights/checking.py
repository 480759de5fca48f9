"""Check a text again, line by line, before it is shown as true."""

from evaluator.evidence.work import read_work, setting_of
from evaluator.model import Problem, Span


def false_lines(problem: Problem, text: str) -> list[Span]:
    """Find the steps of a text that are false."""
    reading = read_work(text, setting_of(problem.statement, problem.answer)).reading
    return [step.span for step in reading.steps if step.holds is False]
