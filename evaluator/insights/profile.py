"""What a problem is compared by: its story, its calculation and its solutions' phrases."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from evaluator.insights.model import Source
from evaluator.insights.search import Found, Target, search
from evaluator.insights.shapes import Shape, shape_of
from evaluator.insights.story import Given, Story, read_story
from evaluator.insights.structure import Working, equation_of, expression_of, working_of
from evaluator.insights.terms import Term
from evaluator.insights.vocabulary import roots_in
from evaluator.model import Label, Problem
from evaluator.reading import Reading, Statement, StepKind, read_key, read_solution, read_statement

MOST_SOLUTIONS = 12
"""A profile is made from the reference and the latest of the correct solutions."""

_TRUSTED_SEARCH = 0.75
_LIKELY_UNUSED = 0.5
# One solution in ten may drag an unneeded number in and still be accepted.
_RARELY = 0.1
_SIGNIFICANT_FIGURES = 4


class Solved(NamedTuple):
    reading: Reading
    working: Working


@dataclass(frozen=True, slots=True, eq=False)
class Profile:
    problem: Problem
    story: Story
    answer: Target | None = None
    shapes: tuple[Shape, ...] = ()
    """One for each method, the commonest first."""
    written_shapes: tuple[Shape, ...] = ()
    """The same, with nothing filled in that the solutions do in the head."""
    source: Source | None = None
    """Where the first of `shapes` comes from."""
    firm: bool = False
    """That calculation would hold for other numbers too."""
    unneeded: tuple[int, ...] | None = None
    """The givens that play no part, or None when nothing shows."""
    unneeded_source: Source = Source.SOLUTIONS
    phrases: frozenset[str] = frozenset()

    @property
    def term(self) -> Term | None:
        return self.shapes[0].term if self.shapes else None


def profile_of(problem: Problem, labels: Iterable[Label] = ()) -> Profile:
    latest = {label.solution: label.correct for label in labels}
    accepted = [text for text, correct in latest.items() if correct]
    return _profile(problem, tuple(accepted[-MOST_SOLUTIONS:]))


def solve(text: str, problem: Problem, story: Story) -> Solved:
    statement = read_statement(problem.statement)
    key = read_key(problem.answer, statement) if problem.answer else None
    reading = read_solution(text, statement, key)
    return Solved(reading, working_of(reading, story))


def sound_term(solved: Solved, answer: Target | None) -> Term | None:
    """Its calculation, if that is free of slips and arrives at the answer."""
    term = solved.working.term
    if term is None or any(step.holds is False for step in solved.reading.steps):
        return None
    concluded = solved.reading.answer.value.number if solved.reading.answer else None
    return term if answer is None or answer.value in (concluded, term.value) else None


# The bot profiles all of a teacher's problems whenever one is posted.
@lru_cache(maxsize=2048)
def _profile(problem: Problem, accepted: tuple[str, ...]) -> Profile:
    story, statement = read_story(problem.statement), read_statement(problem.statement)
    texts = [problem.reference, *accepted] if problem.reference else accepted
    solutions = [solve(text, problem, story) for text in texts]
    answer = _answer(problem, statement, solutions)
    sound = [each for each in solutions if sound_term(each, answer)]
    calculated = sound or [
        each for each in solutions[:1] if problem.reference and each.working.term
    ]
    methods = _methods(calculated)
    shapes = [shape for _, shape in methods]
    traced = [each for each in sound if each.working.traced]
    found = search(story, answer) if answer and not traced else None
    source = Source.SOLUTIONS if shapes else None
    firm = any(s.working.clear and s.working.term is shapes[0].term for s in traced)
    if not shapes and (stated := _stated(statement, story, solutions, answer)):
        shapes, source, firm = (
            [shape_of(stated)],
            Source.STATEMENT,
            bool(answer) and stated.op != "=",
        )
    elif not shapes and found and found.confidence >= _TRUSTED_SEARCH:
        shapes, source, firm = [shape_of(found.term)], Source.SEARCH, True
    unneeded = (
        _unneeded_by_solutions(story, traced) if traced else _unneeded_by_search(story, found)
    )
    literal = (working_of(each.reading, story, as_written=True).term for each, _ in methods)
    return Profile(
        problem=problem,
        story=story,
        answer=answer,
        shapes=tuple(shapes),
        written_shapes=tuple(shape_of(term) for term in literal if term) or tuple(shapes),
        source=source,
        firm=firm,
        unneeded=() if source is Source.STATEMENT else unneeded,
        unneeded_source=Source.SOLUTIONS if traced else Source.SEARCH,
        phrases=frozenset(word for text in texts for word in roots_in(text)),
    )


def _answer(problem: Problem, statement: Statement, solutions: Sequence[Solved]) -> Target | None:
    if problem.answer and (key := read_key(problem.answer, statement)):
        value = key.alternatives[0]
        if value.number is None:
            return None
        return Target(value.number, _tolerance(value.number, value.notation, value.places))
    answers = (each.reading.answer for each in solutions)
    numbers = Counter(a.value.number for a in answers if a and a.value.number is not None)
    return Target(numbers.most_common(1)[0][0]) if numbers else None


def _tolerance(number: Fraction, notation: str, places: int) -> Fraction:
    """A spreadsheet cuts a long number down to `2.20906e+07`, and a third to `0.33`."""
    digits = str(abs(number.numerator))
    figures = len(digits.rstrip("0"))
    if notation == "standard" and number.denominator == 1 and figures >= _SIGNIFICANT_FIGURES:
        return Fraction(10 ** (len(digits) - figures), 2)
    return Fraction(1, 2 * 10**places) if notation == "decimal" and places > 1 else Fraction(0)


def _methods(solutions: Sequence[Solved]) -> list[tuple[Solved, Shape]]:
    """The commonest first, each shown by the solution that leaves least to guess."""
    by_key: dict[str, list[tuple[Solved, Shape]]] = {}
    for solved in solutions:
        if solved.working.term:
            shape = shape_of(solved.working.term)
            by_key.setdefault(shape.key, []).append((solved, shape))
    whole = [
        m
        for m in by_key.values()
        if not any(m[0][0].working.abridges(s.working) for s in solutions)
    ]
    clear = [m for m in whole if any(solved.working.clear for solved, _ in m)]
    ranked = sorted(clear or by_key.values(), key=len, reverse=True)
    return [
        min(m, key=lambda pair: (not pair[0].working.traced, pair[0].working.guessed))
        for m in ranked
    ]


def _stated(
    statement: Statement, story: Story, solutions: Sequence[Solved], answer: Target | None
) -> Term | None:
    """A sum or an equation that the statement spells out, or the equation that solves it."""
    set_up = (
        (step.expression, step.result)
        for each in (solutions if answer else ())
        for step in each.reading.steps
        if step.kind is StepKind.EQUATION and step.expression.args and step.expression.variables()
    )
    if sides := next(iter(statement.equations), None) or next(set_up, None):
        return equation_of(*sides, story)
    for expression in statement.expressions:
        start, end = expression.span
        covers_all = all(start <= given.span[0] < end for given in story.givens)
        if covers_all and (answer is None or expression.value == answer.value):
            return expression_of(expression, story)
    return None


def _unneeded_by_solutions(story: Story, solutions: Sequence[Solved]) -> tuple[int, ...]:
    solutions = [each for each in solutions if each.working.clear] or solutions
    uses: Counter[Fraction] = Counter()
    for _, working in solutions:
        values = {story.givens[index].value for index in working.touched}
        uses.update(values | _repeats(working.term))
    longest = max(len(each.working.term.leaves()) for each in solutions if each.working.term)
    unused = (
        uses[given.value] <= _RARELY * len(solutions)
        and not _may_count_terms(given, story, longest)
        for given in story.givens
    )
    return _nameable(story, unused)


def _may_count_terms(given: Given, story: Story, terms: int) -> bool:
    """The 3 of "over the 3 days" says how many amounts to add up, and 1 is the 1 of a rate."""
    frames = given.spelled or given.index in (0, len(story.givens) - 1)
    return given.value == 1 or (frames and terms > 2 and given.value in range(2, terms + 1))


def _repeats(term: Term | None) -> set[Fraction]:
    """`5 + 5 + 5` uses a 3 without writing it."""
    shapes = shape_of(term).walk() if term else ()
    counts = (Counter(part.term.value for part in shape.parts).values() for shape in shapes)
    return {Fraction(count) for each in counts for count in each if count > 1}


def _unneeded_by_search(story: Story, found: Found | None) -> tuple[int, ...] | None:
    if found is None:
        return None
    return _nameable(story, (chance > _LIKELY_UNUSED for chance in found.unused))


def _nameable(story: Story, unused: Iterable[bool]) -> tuple[int, ...]:
    """ "One a day" and "twice as many" can shape a calculation without appearing in it."""
    return tuple(
        given.index
        for given, is_unused in zip(story.givens, unused, strict=True)
        if is_unused
        and not (given.spelled and (given.value <= 2 or not given.things))
        and not (given.text.isdigit() and 1900 <= given.value <= 2100 and _is_year(given, story))
    )


def _is_year(given: Given, story: Story) -> bool:
    return story.text[: given.span[0]].casefold().split()[-1:] in (["in"], ["of"], ["у"], ["в"])
