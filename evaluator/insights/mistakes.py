"""Wrong solutions, grouped by their first wrong step."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from fractions import Fraction
from typing import NamedTuple

from evaluator.calculation.shapes import exact_key, shape_of
from evaluator.calculation.structure import Solved
from evaluator.calculation.terms import Term, one_step, written
from evaluator.grading import fit
from evaluator.insights.marks import standing
from evaluator.insights.model import Dossier, Mistake, MistakeKind
from evaluator.insights.profile import ProblemProfile, solve
from evaluator.model import Span
from evaluator.reading import Form, Step, fingerprint, number_text, render


class Slip(NamedTuple):
    """Where one solution first goes wrong."""

    solved: Solved
    span: Span
    fault: MistakeKind
    step: str
    term: Term | None
    """That step, with all that led to it."""
    stated: Fraction | None = None
    """The wrong number, where it comes with no calculation."""


def slips(dossier: Dossier, profile: ProblemProfile, unneeded: Collection[int]) -> Iterator[Slip]:
    """One for each wrong solution in which a wrong step can be pointed at."""
    wrong = standing((*dossier.labels, *dossier.verdicts), dossier.labels, correct=False)
    if not wrong:
        return
    evaluator = fit(dossier.problem, dossier.labels, options=dossier.options)
    for text, count in Counter(wrong).items():
        solved = solve(text, dossier.problem, profile.story)
        if slip := _slip(solved, evaluator.grade(text).mistake, unneeded):
            yield from [slip] * count


def common_mistakes(found: Iterable[Slip]) -> list[Mistake]:
    """Commonest first. `221 + 35 - 101` and `221 - 101 + 35` are one mistake."""
    groups: dict[object, list[Slip]] = {}
    same_calculation: dict[str, object] = {}
    first_to_reach: dict[Fraction, object] = {}
    # A wrong number with no calculation joins the first calculation that gives it.
    for slip in sorted(found, key=lambda slip: not slip.term):
        key: object = slip.step or _quoted(slip)
        if slip.term:
            key = slip.term.value, slip.term.givens()
        elif slip.stated is not None:
            key = first_to_reach.get(slip.stated, slip.stated)
        whole = slip.solved.working.term
        if whole and slip.term and slip.fault is not MistakeKind.ARITHMETIC:
            key = same_calculation.setdefault(exact_key(shape_of(whole)), key)
        groups.setdefault(key, []).append(slip)
        if slip.term:
            first_to_reach.setdefault(slip.term.value, key)
    mistakes = []
    for group in sorted(groups.values(), key=len, reverse=True):
        usual = Counter(slip.step for slip in group)
        best = min(group, key=lambda s: (not s.term, -usual[s.step], len(s.solved.reading.text)))
        mistakes.append(
            Mistake(len(group), best.solved.reading.text, best.span, best.step, best.fault)
        )
    return mistakes


def _quoted(slip: Slip) -> str:
    return fingerprint(slip.solved.reading.text[slice(*slip.span)])


def _slip(solved: Solved, suspected: Span | None, unneeded: Collection[int]) -> Slip | None:
    reading, working = solved
    false = {step.span for step in reading.steps if step.holds is False}
    padded = [span for span, line in working.lines if not line.givens().isdisjoint(unneeded)]
    span = min(filter(None, [suspected, *false, *padded]), default=None)
    if span is None:
        return None
    line = next((t for (start, end), t in working.lines if start <= span[0] < end), None)
    step = next((step for step in reading.steps if step.span == span), None)
    if step and span in false and span not in padded:
        algebra = step.expression.variables() or step.result.variables()
        fault = MistakeKind.STEP if algebra else MistakeKind.ARITHMETIC
        return Slip(solved, span, fault, _as_claimed(step), line)
    if line:
        padded_nodes = (n for n in line.walk() if n.args and not n.givens().isdisjoint(unneeded))
        if term := next(padded_nodes, None):
            # A step that was filled in is not the pupil's to be blamed for.
            shown = {leaf.value for leaf in term.leaves()} <= {n.value for n in reading.numbers}
            text = written(one_step(term)) if shown else _as_claimed(step) if step else ""
            return Slip(solved, span, MistakeKind.IRRELEVANT_QUANTITY, text, term)
        return Slip(
            solved, span, MistakeKind.STEP, _as_claimed(step) if step else written(line), line
        )
    answer = reading.answer
    if answer and span[0] < answer.span[1] and answer.span[0] < span[1]:
        value = answer.value
        plain = "" if value.form is Form.WORDS else value.text
        unit = f" {value.unit.name}" if plain and value.unit else ""
        return Slip(solved, span, MistakeKind.ANSWER, plain + unit, None, value.number)
    if step:
        return Slip(solved, span, MistakeKind.STEP, _as_claimed(step), None)
    number = next((number for number in reading.numbers if number.span == span), None)
    if number:
        return Slip(solved, span, MistakeKind.STEP, number_text(number.value), None, number.value)
    return Slip(solved, span, MistakeKind.STEP, "", None)


def _as_claimed(step: Step) -> str:
    return f"{render(step.expression)} = {render(step.result)}"
