"""One problem's insights, for a script and for a person."""

import textwrap
from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

from bot.locales import Words
from bot.report.wording import group_name, method_name, mistake_name
from evaluator.diagnosis.names import Diagnosis
from evaluator.insights import Ideal, IdealSource, Insight, Mistake

_ORIGINS = {
    IdealSource.REFERENCE: "the reference",
    IdealSource.SOLUTIONS: "correct solutions",
    IdealSource.STATEMENT: "the statement",
    IdealSource.SEARCH: "a search for the answer",
    IdealSource.SIMILAR: "a similar problem",
}
_MOST_MISTAKES = 5
ENGLISH = Words("en")


def as_object(insight: Insight) -> dict[str, Any]:
    best = next(iter(insight.ideals), None)
    return {
        "problem": insight.problem.id,
        "group": insight.group.number,
        "group_name": group_name(insight.group, ENGLISH) or None,
        "irrelevant": [asdict(each) | {"guessed": each.guessed} for each in insight.irrelevant],
        "similar": [asdict(each) for each in insight.similar],
        "ideal": best and best.text,
        "ideal_generated": bool(best and best.generated),
        "methods": [_ideal_object(each) for each in insight.ideals],
        "mistakes": [_mistake_object(each) for each in insight.mistakes],
    }


def _ideal_object(ideal: Ideal) -> dict[str, Any]:
    return asdict(ideal) | {"method": method_name(ideal, ENGLISH), "generated": ideal.generated}


def _mistake_object(mistake: Mistake) -> dict[str, Any]:
    example = mistake.example
    named = (slip.solution.pupil for slip in mistake.slips if slip.solution.pupil is not None)
    return {
        "count": mistake.count,
        "example": example.solution.text,
        "span": example.span,
        "step": example.step,
        "diagnosis": mistake.diagnosis,
        "fault": _fault(mistake),
        "authors": list(dict.fromkeys(named)),
    }


def _fault(mistake: Mistake) -> str:
    """Give the coarser name that scripts had before there were diagnoses."""
    if mistake.diagnosis in (Diagnosis.IRRELEVANT_QUANTITY, Diagnosis.ARITHMETIC):
        return mistake.diagnosis
    return "answer" if mistake.example.is_answer else "step"


def lines(insight: Insight) -> list[str]:
    statement = textwrap.shorten(insight.problem.statement, 300, placeholder="…")
    found = list(_findings(insight)) or ["Not enough yet: add an answer or labelled solutions."]
    return [textwrap.indent(line, "  ") for line in (statement, *found)]


def _findings(insight: Insight) -> Iterator[str]:
    for each in insight.irrelevant:
        verdict = "Probably not needed" if each.guessed else "Not needed"
        yield f"{verdict}: {each.text} (from {_ORIGINS[each.source]})"
    for ideal in insight.ideals:
        origin = f"{'generated ' if ideal.generated else ''}from {_ORIGINS[ideal.source]}"
        heading = "Ideal solution" if ideal is insight.ideals[0] else "Another method"
        yield f"{heading}, {origin}: {method_name(ideal, ENGLISH)}".rstrip()
        yield textwrap.indent(ideal.text, "  ")
    for mistake in insight.mistakes[:_MOST_MISTAKES]:
        step = " ".join(mistake.example.solution.text[slice(*mistake.example.span)].split())
        pupils = ENGLISH.plain("reteach-pupils", count=mistake.count)
        yield f"{mistake_name(mistake, ENGLISH)}, {pupils}: {step}"
    if rarer := insight.mistakes[_MOST_MISTAKES:]:
        yield f"Rarer mistakes: {len(rarer)}"
    for similar in insight.similar[:3]:
        basis = "" if similar.by_calculation else ", by the statement only"
        yield f"Similar: {similar.problem} ({similar.similarity:.2f}{basis})"
        yield from (f"  {ours} ↔ {theirs}" for ours, theirs in similar.pairs)
