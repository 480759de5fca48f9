"""Propose a rubric from the teacher's own worked solution."""

import re

from evaluator.model import Problem, RubricItem, Span

MOST_PROPOSED = 6
_SHORTEST_ITEM = 12
_LONGEST_ITEM = 80
# A stop or semicolon inside brackets, as in `(2; 3)`, ends nothing.
_BOUNDARY = re.compile(r"(?:[.!?;](?=\s|$)|\n)(?![^()\[\]\n]*[)\]])")


def propose_items(problem: Problem) -> tuple[RubricItem, ...]:
    """Offer an item worth one point for each step of the reference, in its author's words.

    There are none if the reference is missing, or is a single step.
    """
    reference = problem.reference or ""
    spans = _joined(sentence_spans(reference))
    if len(spans) < 2:
        return ()
    return tuple(RubricItem(_shortened(reference[start:end])) for start, end in spans)


def sentence_spans(text: str) -> list[Span]:
    """Cut a text at its full stops, semicolons and line breaks, leaving out the blank parts."""
    spans, start = [], 0
    for end in [*(found.start() for found in _BOUNDARY.finditer(text)), len(text)]:
        part = text[start:end]
        if part.strip():
            spans.append((start + len(part) - len(part.lstrip()), start + len(part.rstrip())))
        start = end + 1
    return spans


def _joined(spans: list[Span]) -> list[Span]:
    """Join the shortest neighbours, until the steps are few and each says something."""
    while len(spans) > 1:
        lengths = [end - start for start, end in spans]
        if len(spans) <= MOST_PROPOSED and min(lengths) >= _SHORTEST_ITEM:
            break
        shortest = lengths.index(min(lengths))
        first = min(shortest, len(spans) - 2)
        spans[first : first + 2] = [(spans[first][0], spans[first + 1][1])]
    return spans


def _shortened(text: str) -> str:
    line = " ".join(text.split())
    if len(line) <= _LONGEST_ITEM:
        return line
    return line[:_LONGEST_ITEM].rsplit(" ", 1)[0] + "…"
