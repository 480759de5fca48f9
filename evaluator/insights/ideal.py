"""The clearest correct solution for each method, or generated steps where there is none."""

from collections.abc import Sequence
from typing import NamedTuple

from evaluator.calculation.shapes import name_of, shape_of
from evaluator.calculation.structure import Solved
from evaluator.calculation.terms import Term, steps
from evaluator.insights.marks import standing
from evaluator.insights.model import Dossier, Ideal, IdealSource
from evaluator.insights.profile import ProblemProfile, solve, sound_term
from evaluator.model import Span
from evaluator.reading import Explicitness
from evaluator.story.quantities import names_in
from evaluator.story.vocabulary import roots_in

_MOST_METHODS = 4
_MOST_READ = 200
_ENOUGH_WORDS = 8
_PER_STRAY_WORD = 0.02
_LONG_TEXT = 400


class _Candidate(NamedTuple):
    solved: Solved
    term: Term | None
    is_reference: bool
    labelled: bool

    @property
    def givens(self) -> int:
        return len(self.term.givens()) if self.term else 0

    @property
    def clear(self) -> bool:
        return self.term is not None and self.solved.working.clear


def ideal_solutions(dossier: Dossier, profile: ProblemProfile) -> list[Ideal]:
    """The reference's method first, then the commonest."""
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


def _same_method(first: _Candidate, second: _Candidate) -> bool:
    """One structure, or the same amounts found on the way: 25% taken as `· 0.25` or as `: 4`."""
    one, other = first.term, second.term
    if one is None or other is None:
        return one is other
    if second.solved.working.abridges(first.solved.working):
        return True
    shapes = shape_of(one), shape_of(other)
    fewer, more = sorted(
        ({s.term.value for s in each.walk() if s.parts} for each in shapes), key=len
    )
    return shapes[0].key == shapes[1].key or (fewer <= more and (len(fewer) > 1 or fewer == more))


def generated(term: Term, source: IdealSource) -> Ideal:
    lines = steps(term)
    spans, start = [], 0
    for line in lines:
        spans.append((start, start + len(line)))
        start += len(line) + 1
    text = "\n".join(lines)
    return Ideal(text, text, tuple(spans), name_of(shape_of(term)), tuple(lines), 0, source)


def _candidates(dossier: Dossier, profile: ProblemProfile) -> list[_Candidate]:
    problem = dossier.problem
    texts = [(problem.reference, True, True)] if problem.reference else []
    for labelled, marks in ((True, dossier.labels), (False, dossier.verdicts)):
        texts += ((text, False, labelled) for text in standing(marks, dossier.labels, correct=True))
    found = []
    for text, is_reference, labelled in texts[:_MOST_READ]:
        solved = solve(text, problem, profile.story)
        reading = solved.reading
        slipped = any(step.holds is False for step in reading.steps)
        if is_reference:
            flawed = slipped and _concludes_otherwise(solved, profile)
        else:
            flawed = slipped or _misses(solved, profile)
        if not reading.bare and reading.tokens and not flawed:
            term = sound_term(solved, profile.answer)
            found.append(_Candidate(solved, term, is_reference, labelled))
    return found


def _concludes_otherwise(solved: Solved, profile: ProblemProfile) -> bool:
    answer = solved.reading.answer
    return bool(answer and profile.answer and answer.value.number != profile.answer.value)


def _misses(solved: Solved, profile: ProblemProfile) -> bool:
    """Whether it calculates its way to another answer, though it was accepted."""
    return solved.working.term is not None and sound_term(solved, profile.answer) is None


def _ideal(method: Sequence[_Candidate], profile: ProblemProfile) -> Ideal:
    best = max(method, key=lambda candidate: _clarity(candidate, profile))
    term = next((candidate.term for candidate in (best, *method) if candidate.clear), None)
    return Ideal(
        text=best.solved.reading.text,
        original=best.solved.reading.text,
        key_points=_key_points(best, profile),
        method=name_of(shape_of(term)) if term else "",
        steps=tuple(steps(term)) if term else (),
        count=sum(not candidate.is_reference for candidate in method),
        source=IdealSource.REFERENCE if best.is_reference else IdealSource.SOLUTIONS,
    )


def _clarity(candidate: _Candidate, profile: ProblemProfile) -> tuple[bool, float]:
    """Each step shown and none idle, a few words on what it finds, and a plain conclusion."""
    reading, working = candidate.solved
    words = set(roots_in(reading.text))
    # Words that the statement lacks are as often chatter as explanation.
    apt = words & set(roots_in(profile.story.text))
    concludes = reading.answer and reading.answer.explicitness is not Explicitness.LAST
    score = (
        2 * working.traced
        - working.guessed
        + bool(concludes)
        + candidate.labelled
        + min(len(apt), _ENOUGH_WORDS) / _ENOUGH_WORDS
        - _PER_STRAY_WORD * len(words - apt)
        - bool(names_in(reading.text) - names_in(profile.story.text) - apt)
        + (0 if candidate.term else min(len(words), _ENOUGH_WORDS) / _ENOUGH_WORDS)
        - 0.5 * (len(working.lines) - len(_route(candidate)))
        - bool(reading.pasted)
        - len(reading.text) / _LONG_TEXT
    )
    return candidate.is_reference, score


def _route(candidate: _Candidate) -> list[Span]:
    nodes = list(candidate.term.walk()) if candidate.term else []
    return [span for span, line in candidate.solved.working.lines if line in nodes]


def _key_points(candidate: _Candidate, profile: ProblemProfile) -> tuple[Span, ...]:
    """The steps that lead to the answer, or the sentence most to the point; and the answer."""
    reading = candidate.solved.reading
    spans = _route(candidate) or [step.span for step in reading.steps if step.holds]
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
