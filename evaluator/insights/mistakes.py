"""A class's mistakes: which there are, how many pupils made each, and who needs help."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Sequence

from evaluator.diagnosis.names import Diagnosis
from evaluator.grading import fit
from evaluator.insights.checking import derivation_of
from evaluator.insights.marks import handed_in
from evaluator.insights.model import Dossier, HandedIn, Mistake, Slip, Struggle
from evaluator.model import Span, Verdict
from evaluator.reading import Reading, fingerprint
from evaluator.tuning.insights import SHARE_THAT_NEEDS_NO_HELP


def slips_in(dossier: Dossier) -> list[Slip]:
    """Find the first mistake of each wrong solution, where one can be pointed at or named.

    The solutions are graded afresh, so that a step which a teacher has since accepted is no longer
    blamed.
    """
    wrong = [each for each in handed_in(dossier) if each.text and not each.correct]
    if not wrong:
        return []
    problem = dossier.problem
    evaluator = fit(problem, dossier.labels, options=dossier.options)
    verdicts = {text: evaluator.grade(text) for text in {each.text for each in wrong}}
    found = (
        _slip(each, verdicts[each.text], derivation_of(each.text, problem).reading)
        for each in wrong
    )
    return [slip for slip in found if slip]


def common_mistakes(slips: Iterable[Slip]) -> list[Mistake]:
    """Group slips by name, or else by their step. Those that most pupils made come first."""
    groups: dict[Hashable, list[Slip]] = {}
    leading_to: dict[Hashable, Hashable] = {}
    # An unnamed mistake joins another of the same problem that leads to the same wrong answer.
    for slip in sorted(slips, key=lambda slip: (not slip.diagnosis, slip.is_answer)):
        ending = slip.solution.problem, slip.answer
        key: Hashable = slip.diagnosis or (slip.solution.problem, slip.numbers)
        if not slip.diagnosis and key not in groups:
            key = leading_to.get(ending, key)
        groups.setdefault(key, []).append(slip)
        if slip.answer:
            leading_to.setdefault(ending, key)
    mistakes = [Mistake(tuple(group), _typical(group)) for group in groups.values()]
    return sorted(mistakes, key=lambda each: (-each.count, each.diagnosis is None))


def needing_help(solutions: Iterable[HandedIn], slips: Iterable[Slip]) -> list[Struggle]:
    """List the pupils who have a problem still wrong, or who repeat a mistake. Neediest first."""
    solved: defaultdict[Hashable, dict[str, bool]] = defaultdict(dict)
    for each in solutions:
        if each.pupil is not None:
            results = solved[each.pupil]
            is_solved = each.correct or each.share >= SHARE_THAT_NEEDS_NO_HELP
            results[each.problem] = is_solved or results.get(each.problem, False)
    made: defaultdict[Hashable, dict[tuple[str, Diagnosis], None]] = defaultdict(dict)
    for slip in slips:
        if slip.diagnosis:
            made[slip.solution.pupil][slip.solution.problem, slip.diagnosis] = None
    found = (_struggle(pupil, results, list(made[pupil])) for pupil, results in solved.items())
    needy = [each for each in found if each.unsolved or each.diagnoses]
    return sorted(needy, key=lambda each: (-len(each.unsolved), -len(each.diagnoses)))


def _struggle(
    pupil: Hashable, solved: dict[str, bool], made: Sequence[tuple[str, Diagnosis]]
) -> Struggle:
    unsolved = tuple(problem for problem, correct in solved.items() if not correct)
    times = Counter(name for _, name in made)
    unmended = {name for problem, name in made if problem in unsolved}
    names = (name for name, count in times.most_common() if count > 1 or name in unmended)
    return Struggle(pupil, unsolved, tuple(names))


def _typical(group: Sequence[Slip]) -> Slip:
    """Choose the example: a step that most pupils wrote, in the shortest solution."""
    writers = Counter(numbers for numbers, _ in {(s.numbers, s.solution.author) for s in group})
    return min(
        group,
        key=lambda s: (s.is_answer, not s.step, -writers[s.numbers], len(s.solution.text)),
    )


def _slip(solution: HandedIn, verdict: Verdict, reading: Reading) -> Slip | None:
    answer = reading.answer
    span = verdict.mistake or (answer.span if answer and verdict.diagnosis else None)
    if span is None:
        return None
    inside = (t for t in reading.tokens if t.kind == "number" and span[0] <= t.span[0] < span[1])
    numbers = tuple(sorted(token.text for token in inside))
    calculated = any(_overlap(step.span, span) for step in reading.steps if step.expression.args)
    return Slip(
        solution=solution,
        span=span,
        step=_mathematics(reading, span),
        diagnosis=Diagnosis(verdict.diagnosis) if verdict.diagnosis else None,
        numbers=numbers or (fingerprint(reading.text[slice(*span)]),),
        answer=answer.value.text if answer else "",
        is_answer=bool(answer and _overlap(answer.span, span) and not calculated),
    )


def _mathematics(reading: Reading, span: Span) -> str:
    """Quote the written steps that a span touches, each whole, without the words around them."""
    touched = (claim for claim in reading.claims if _overlap(claim.span, span) and claim.whole)
    return ", ".join(" ".join(reading.text[slice(*claim.span)].split()) for claim in touched)


def _overlap(one: Span, other: Span) -> bool:
    return one[0] < other[1] and other[0] < one[1]
