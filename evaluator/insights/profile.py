"""What a problem is compared by: its story, its calculation and its solutions' phrases."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

from evaluator.calculation.formulas import counts, is_beside_the_subject
from evaluator.calculation.irrelevant import unneeded_by_search, unneeded_by_solutions
from evaluator.calculation.search import MOST_NUMBERS, SearchTarget, search
from evaluator.calculation.shapes import Shape, shape_of
from evaluator.calculation.structure import Solved, equation_of, expression_of, working_of
from evaluator.calculation.terms import Term, in_factorials, in_shares
from evaluator.insights.marks import standing
from evaluator.insights.model import IdealSource
from evaluator.model import Label, Problem
from evaluator.reading import Statement, StepKind, read_key, read_solution, read_statement
from evaluator.story.quantities import Story, read_story
from evaluator.story.vocabulary import roots_in

MOST_SOLUTIONS = 12
"""A profile is made from the reference and the latest of the correct solutions."""

REMEMBERED = 2048
"""The bot profiles all of a teacher's problems whenever one is posted."""

_TRUSTED_SEARCH = 0.75
_SIGNIFICANT_FIGURES = 4


@dataclass(frozen=True, slots=True, eq=False)
class ProblemProfile:
    problem: Problem
    story: Story
    answer: SearchTarget | None = None
    shapes: tuple[Shape, ...] = ()
    """One for each method, the commonest first."""
    written_shapes: tuple[Shape, ...] = ()
    """The same, with nothing filled in that the solutions do in the head."""
    source: IdealSource | None = None
    """Where the first of `shapes` comes from."""
    firm: bool = False
    """That calculation would hold for other numbers too."""
    unneeded: tuple[int, ...] | None = None
    """The givens that play no part, or None when nothing shows."""
    unneeded_source: IdealSource = IdealSource.SOLUTIONS
    phrases: frozenset[str] = frozenset()
    routes: tuple[Term, ...] = ()
    """Each sound solution's calculation, in its own order of steps."""

    @property
    def term(self) -> Term | None:
        return self.shapes[0].term if self.shapes else None


def profile_of(
    problem: Problem, labels: Iterable[Label] = (), verdicts: Iterable[Label] = ()
) -> ProblemProfile:
    """Where no labelled solution shows working, `verdicts` point to some that reaches the key."""
    given = tuple(labels)
    accepted, graded = (
        tuple(dict.fromkeys(standing(marks, given, correct=True)))[-MOST_SOLUTIONS:]
        for marks in (given, tuple(verdicts) if problem.answer else ())
    )
    return _profile(problem, accepted, graded)


def solve(text: str, problem: Problem, story: Story) -> Solved:
    statement = read_statement(problem.statement)
    key = read_key(problem.answer, statement) if problem.answer else None
    reading = read_solution(text, statement, key)
    return Solved(reading, working_of(reading, story))


def sound_term(solved: Solved, answer: SearchTarget | None) -> Term | None:
    """Its calculation, if that is free of slips and arrives at the answer."""
    term = solved.working.term
    if term is None or any(step.holds is False for step in solved.reading.steps):
        return None
    concluded = solved.reading.answer.value.number if solved.reading.answer else None
    return term if answer is None or answer.value in (concluded, term.value) else None


@lru_cache(maxsize=REMEMBERED)
def _profile(
    problem: Problem, accepted: tuple[str, ...], graded: tuple[str, ...]
) -> ProblemProfile:
    story, statement = read_story(problem.statement), read_statement(problem.statement)
    texts = [problem.reference, *accepted] if problem.reference else accepted
    solutions = [solve(text, problem, story) for text in texts]
    answer = _answer(problem, statement, solutions)
    if not any(each.working.term for each in solutions):
        checked = (solve(text, problem, story) for text in graded)
        solutions += (each for each in checked if sound_term(each, answer))
    sound = [each for each in solutions if sound_term(each, answer)]
    reference = solutions[:1] if problem.reference else []
    calculated = sound or [each for each in reference if each.working.term]
    spelled = _spelled_out(statement, story, answer)
    methods = [] if spelled else _methods(calculated, story)
    shapes = [shape for _, shape in methods]
    traced = [each for each in sound if each.working.traced]
    found = search(story, answer) if answer and not (traced or spelled) else None
    source = IdealSource.SOLUTIONS if shapes else None
    firm = any(s in traced and s.working.clear and s.working.literal for s, _ in methods[:1])
    if not shapes and (stated := spelled or _set_up(story, solutions if answer else ())):
        shapes, source = [shape_of(stated)], IdealSource.STATEMENT
        firm = bool(answer) and stated.op != "="
    elif not shapes and found and found.term.args and found.confidence >= _TRUSTED_SEARCH:
        shapes, source, firm = [shape_of(found.term)], IdealSource.SEARCH, True
    firm = firm and not is_beside_the_subject(shapes[0].term, story)
    count = _as_count(shapes[0].term, story) if shapes else None
    shapes[:0] = [shape_of(count)] if count else []
    spelled_out = [term for shape in shapes if (term := in_factorials(shape.term, story.givens))]
    shapes += map(shape_of, spelled_out)
    unneeded = (
        unneeded_by_solutions(story, solutions) if traced else unneeded_by_search(story, found)
    )
    literal = [count, *(working_of(s.reading, story, as_written=True).term for s, _ in methods)]
    return ProblemProfile(
        problem=problem,
        story=story,
        answer=answer,
        shapes=tuple(shapes),
        written_shapes=tuple(shape_of(term) for term in literal if term) or tuple(shapes),
        source=source,
        firm=firm,
        unneeded=() if source is IdealSource.STATEMENT else unneeded,
        unneeded_source=IdealSource.SOLUTIONS if traced else IdealSource.SEARCH,
        routes=tuple(each.working.term for each in sound if each.working.term),
        phrases=frozenset(word for text in texts for word in roots_in(text)),
    )


def _answer(
    problem: Problem, statement: Statement, solutions: Sequence[Solved]
) -> SearchTarget | None:
    if problem.answer and (key := read_key(problem.answer, statement)):
        value = key.alternatives[0]
        if value.number is None:
            return None
        return SearchTarget(value.number, _tolerance(value.number, value.notation, value.places))
    answers = (each.reading.answer for each in solutions)
    numbers = Counter(a.value.number for a in answers if a and a.value.number is not None)
    return SearchTarget(numbers.most_common(1)[0][0]) if numbers else None


def _tolerance(number: Fraction, notation: str, places: int) -> Fraction:
    """A spreadsheet cuts a long number down to `2.20906e+07`, and a third to `0.33`."""
    digits = str(abs(number.numerator))
    figures = len(digits.rstrip("0"))
    if notation == "standard" and number.denominator == 1 and figures >= _SIGNIFICANT_FIGURES:
        return Fraction(10 ** (len(digits) - figures), 2)
    return Fraction(1, 2 * 10**places) if notation == "decimal" and places > 1 else Fraction(0)


def _as_count(term: Term, story: Story) -> Term | None:
    """`5 · 4 · 3 · 2 · 1` is `5!`, and `12 · 11 : 2` is `C(12, 2)`, when ways are counted."""
    if "ways" not in story.asked_cues or len(story.givens) > MOST_NUMBERS:
        return None
    if term.size <= 3 or any(node.op in ("!", "C", "A", "^") for node in term.walk()):
        return None
    whole = (each for each in counts(story, term.value) if each.givens() >= term.givens())
    return next(whole, None)


def _methods(solutions: Sequence[Solved], story: Story) -> list[tuple[Solved, Shape]]:
    """The commonest first, each shown by the solution that leaves least to guess."""
    by_key: dict[str, list[tuple[Solved, Shape]]] = {}
    for solved in solutions:
        if solved.working.term:
            shape = shape_of(in_shares(solved.working.term, story.givens))
            by_key.setdefault(shape.key, []).append((solved, shape))
    whole = [
        m
        for m in by_key.values()
        if not any(m[0][0].working.abridges(s.working) for s in solutions)
    ]
    clear = [m for m in whole if any(solved.working.clear for solved, _ in m)]
    ranked = sorted(clear or by_key.values(), key=len, reverse=True)
    return [
        max(m, key=lambda p: (p[0].working.traced, p[0].working.clear, p[0].working.literal))
        for m in ranked
    ]


def _spelled_out(statement: Statement, story: Story, answer: SearchTarget | None) -> Term | None:
    """The sum or the equation that the problem consists of, however it is then solved."""

    def covers_all(start: int, end: int) -> bool:
        return all(start <= given.span[0] < end for given in story.givens)

    for left, right in statement.equations:
        if covers_all(left.span[0], right.span[1]):
            return equation_of(left, right, story)
    for expression in statement.expressions:
        if covers_all(*expression.span) and (answer is None or expression.value == answer.value):
            term = expression_of(expression, story)
            return term if term and term.args else None
    return None


def _set_up(story: Story, solutions: Sequence[Solved]) -> Term | None:
    """The first equation of the statement, or else of a solution."""
    written = (
        (step.expression, step.result)
        for each in solutions
        for step in each.reading.steps
        if step.kind is StepKind.EQUATION and step.expression.args and step.expression.variables()
    )
    sides = next(iter(read_statement(story.text).equations), None) or next(written, None)
    return equation_of(*sides, story) if sides else None
