"""The clearest correct solution by each method, or generated steps where there is none.

A model is the teacher's own, or accepted by the teacher, or wholly checked.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from evaluator.calculation.shapes import shape_of
from evaluator.calculation.terms import Term, steps
from evaluator.derivation import Derivation, Working
from evaluator.grading import fit
from evaluator.insights.checking import derivation_of, false_steps
from evaluator.insights.marks import standing
from evaluator.insights.model import Dossier, Ideal, IdealSource
from evaluator.insights.naming import method_of
from evaluator.insights.profile import ProblemProfile, sound_term
from evaluator.insights.tidying import tidied
from evaluator.model import Span
from evaluator.reading import Explicitness, Match
from evaluator.story.quantities import names_in
from evaluator.story.vocabulary import roots_in
from evaluator.tuning.insights import (
    ENOUGH_WORDS,
    LONG_TEXT,
    PER_IDLE_LINE,
    PER_STRAY_WORD,
    TRACED_WORTH,
)

_MOST_METHODS = 4
_MOST_READ = 200


class _Candidate(NamedTuple):
    work: Derivation
    term: Term | None
    method: str
    is_reference: bool
    labelled: bool

    @property
    def working(self) -> Working:
        return self.work.working

    @property
    def givens(self) -> int:
        return len(self.term.givens()) if self.term else 0

    @property
    def clear(self) -> bool:
        """Whether its method is known for certain, by name or as a calculation."""
        is_calculation = self.term is not None and not self.work.algebra.task
        return bool(self.method) or (is_calculation and self.working.clear)


def ideal_solutions(dossier: Dossier, profile: ProblemProfile) -> list[Ideal]:
    """Choose a model for each method: the reference's first, then the commonest."""
    methods: list[list[_Candidate]] = []
    candidates = _candidates(dossier, profile)
    for candidate in sorted(candidates, key=lambda c: (not c.is_reference, not c.clear, -c.givens)):
        same = next((m for m in methods if _same_method(m[0], candidate)), None)
        if same:
            same.append(candidate)
        # Working that cannot be followed with certainty shows no second method.
        elif candidate.clear or not methods:
            methods.append([candidate])
    methods.sort(key=lambda method: (not method[0].is_reference, -len(method)))
    return [_ideal(method, profile) for method in methods[:_MOST_METHODS]]


def generated(term: Term, source: IdealSource) -> Ideal:
    lines = steps(term)
    spans, start = [], 0
    for line in lines:
        spans.append((start, start + len(line)))
        start += len(line) + 1
    text = "\n".join(lines)
    return Ideal(text, text, tuple(spans), "", tuple(lines), 0, source)


def _same_method(first: _Candidate, second: _Candidate) -> bool:
    """Whether they have one name or structure, or find the same amounts on the way."""
    if first.method or second.method or first.work.algebra.task:
        return first.method == second.method
    one, other = first.term, second.term
    if one is None or other is None:
        return one is other
    if second.working.abridges(first.working):
        return True
    shapes = shape_of(one), shape_of(other)
    fewer, more = sorted(
        ({s.term.value for s in each.walk() if s.parts} for each in shapes), key=len
    )
    return shapes[0].key == shapes[1].key or (fewer <= more and (len(fewer) > 1 or fewer == more))


def _candidates(dossier: Dossier, profile: ProblemProfile) -> Iterator[_Candidate]:
    problem = dossier.problem
    texts = [(problem.reference, True, True)] if problem.reference else []
    texts += ((t, False, True) for t in standing(dossier.labels, dossier.labels, correct=True))
    texts += ((text, False, False) for text in _wholly_checked(dossier))
    for text, is_reference, labelled in texts[:_MOST_READ]:
        work = derivation_of(text, problem)
        is_false, is_off = bool(false_steps(work)), _concludes_otherwise(work, profile)
        # The teacher's own solution is passed over only when two checks agree that it is mistyped.
        flawed = (is_false and is_off) if is_reference else (is_false or is_off)
        if work.reading.tokens and not work.reading.bare and not flawed:
            term = sound_term(work, profile.answer)
            yield _Candidate(work, term, method_of(work.algebra), is_reference, labelled)


def _wholly_checked(dossier: Dossier) -> list[str]:
    """List the solutions that the bot passed, whose every line holds, and that it still passes."""
    problem = dossier.problem
    passed = standing(dossier.verdicts, dossier.labels, correct=True)[-_MOST_READ:]
    checked = [text for text in passed if derivation_of(text, problem).wholly_checked]
    if not checked:
        return []
    evaluator = fit(problem, dossier.labels, options=dossier.options)
    verdicts = {text: evaluator.grade(text) for text in set(checked)}
    return [text for text in checked if verdicts[text].score and verdicts[text].sure]


def _concludes_otherwise(work: Derivation, profile: ProblemProfile) -> bool:
    if work.setting.key:
        return work.match(work.setting.key) is Match.WRONG_VALUE
    return work.working.term is not None and sound_term(work, profile.answer) is None


def _ideal(method: Sequence[_Candidate], profile: ProblemProfile) -> Ideal:
    best = max(method, key=lambda each: (each.is_reference, _clarity(each, profile)))
    original = best.work.reading.text
    text = original if best.is_reference else tidied(best.work)
    shown = derivation_of(text, profile.problem)
    claims = (claim for claim in shown.reading.claims if claim.relations)
    return Ideal(
        text=text,
        original=original,
        key_points=_key_points(shown, profile),
        method=best.method,
        steps=tuple(text[slice(*claim.span)] for claim in claims),
        count=sum(not candidate.is_reference for candidate in method),
        source=IdealSource.REFERENCE if best.is_reference else IdealSource.SOLUTIONS,
    )


def _clarity(candidate: _Candidate, profile: ProblemProfile) -> float:
    """Score a solution: each step shown and none idle, a few apt words, a plain conclusion."""
    reading, working = candidate.work.reading, candidate.working
    words = set(roots_in(reading.text))
    # Words that the statement lacks are as often chatter as explanation.
    apt = words & set(roots_in(profile.story.text))
    concludes = reading.answer and reading.answer.explicitness is not Explicitness.LAST
    algebra = candidate.work.algebra
    idle = 0 if algebra.task else len(working.lines) - len(_route(candidate.work))
    in_words = not (candidate.term or algebra.lines)
    return (
        TRACED_WORTH * (algebra.proven if algebra.task else working.traced - working.guessed / 2)
        + bool(concludes)
        + candidate.labelled
        + min(len(apt), ENOUGH_WORDS) / ENOUGH_WORDS
        + min(len(words) if in_words else len(algebra.lines), ENOUGH_WORDS) / ENOUGH_WORDS
        - PER_STRAY_WORD * len(words - apt)
        - bool(names_in(reading.text) - names_in(profile.story.text) - apt)
        - PER_IDLE_LINE * idle
        - bool(reading.pasted)
        - len(reading.text) / LONG_TEXT
    )


def _route(work: Derivation) -> list[Span]:
    nodes = list(work.working.term.walk()) if work.working.term else []
    return [span for span, line in work.working.lines if line in nodes]


def _key_points(work: Derivation, profile: ProblemProfile) -> tuple[Span, ...]:
    """Find the steps that lead to the answer, or the sentence most to the point, and the answer."""
    reading = work.reading
    spans = [line.claim.span for line in work.algebra.lines if line.grounded]
    spans = spans or _route(work) or [link.span for link in work.links if link.holds]
    if not spans and reading.sentences:
        wanted = profile.story.asked
        spans = [
            max(reading.sentences, key=lambda s: len(wanted & {*roots_in(reading.text[slice(*s)])}))
        ]
    if reading.answer:
        spans.append(reading.answer.span)
    merged: list[Span] = []
    for start, end in sorted(spans):
        if merged and start <= merged[-1][1]:
            merged[-1] = merged[-1][0], max(end, merged[-1][1])
        else:
            merged.append((start, end))
    return tuple(merged)
