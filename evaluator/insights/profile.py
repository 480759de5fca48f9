"""What a problem is compared by: its story, its calculation and its solutions' phrases."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from evaluator.calculation.formulas import counts, is_beside_the_subject
from evaluator.calculation.irrelevant import unneeded_by_search, unneeded_by_solutions
from evaluator.calculation.search import MOST_NUMBERS, FoundTerm, SearchTarget, search
from evaluator.calculation.shapes import Shape, shape_of
from evaluator.calculation.structure import equation_of, expression_of
from evaluator.calculation.terms import Term, in_factorials, in_shares
from evaluator.derivation import Derivation, Setting, derive, setting_of
from evaluator.formal import Task, read_task
from evaluator.insights.marks import standing
from evaluator.insights.model import IdealSource
from evaluator.insights.written import as_written
from evaluator.model import Label, Problem
from evaluator.reading import Key, Statement, StepKind
from evaluator.story.quantities import Story, read_story
from evaluator.story.vocabulary import roots_in
from evaluator.tuning.insights import TRUSTED_SEARCH

MOST_SOLUTIONS = 12
"""A profile is made from the reference and the latest of the correct solutions."""

REMEMBERED = 2048
"""The bot profiles all of a teacher's problems whenever one is posted."""

_SIGNIFICANT_FIGURES = 4


@dataclass(frozen=True, slots=True, eq=False)
class ProblemProfile:
    problem: Problem
    story: Story
    task: Task | None = None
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
    """Profile a problem. The bot's own `verdicts` count only where no label shows working."""
    given = tuple(labels)
    accepted, graded = (
        tuple(dict.fromkeys(standing(marks, given, correct=True)))[-MOST_SOLUTIONS:]
        for marks in (given, tuple(verdicts) if problem.answer else ())
    )
    return _profile(problem, accepted, graded)


def sound_term(work: Derivation, answer: SearchTarget | None) -> Term | None:
    """Give a solution's calculation, if that is free of slips and arrives at the answer."""
    term = work.working.term
    if term is None or any(link.false for link in work.links):
        return None
    concluded = work.reading.answer.value.number if work.reading.answer else None
    return term if answer is None or answer.value in (concluded, term.value) else None


class _Calculation(NamedTuple):
    """A problem's methods, and where they come from."""

    shapes: list[Shape]
    source: IdealSource | None = None
    firm: bool = False


@lru_cache(maxsize=REMEMBERED)
def _profile(
    problem: Problem, accepted: tuple[str, ...], graded: tuple[str, ...]
) -> ProblemProfile:
    setting = setting_of(problem.statement, problem.answer)
    story = read_story(problem.statement)
    texts = [problem.reference, *accepted] if problem.reference else accepted
    solutions, answer = _solutions(problem, setting, texts, graded)
    sound = [each for each in solutions if sound_term(each, answer)]
    traced = [each for each in sound if each.working.traced]
    task = read_task(setting.statement, setting.key)
    spelled = _spelled_out(setting.statement, story, answer)
    methods = [] if spelled else _methods(sound or solutions[: bool(problem.reference)], story)
    found = search(story, answer) if answer and not (traced or spelled) else None
    stated = spelled or _set_up(setting.statement, story, solutions if answer else ())
    shapes, source, firm = _calculation(methods, traced, stated, None if task else found, answer)
    count = _as_count(shapes[0].term, story) if shapes else None
    every = _in_other_forms(shapes, count, story)
    return ProblemProfile(
        problem=problem,
        story=story,
        task=task,
        answer=answer,
        shapes=every,
        written_shapes=_written_shapes(methods, count, story) or every,
        source=source,
        firm=firm and not is_beside_the_subject(shapes[0].term, story),
        unneeded=_unneeded(story, source, solutions if traced else None, found),
        unneeded_source=IdealSource.SOLUTIONS if traced else IdealSource.SEARCH,
        routes=tuple(filter(None, (each.working.term for each in sound))),
        phrases=frozenset(chain.from_iterable(map(roots_in, texts))),
    )


def _solutions(
    problem: Problem, setting: Setting, taught: Sequence[str], graded: Sequence[str]
) -> tuple[list[Derivation], SearchTarget | None]:
    """Derive the taught solutions and their answer, and the graded if those show no working."""
    solutions = [derive(text, setting) for text in taught]
    answer = _answer(problem, setting.key, solutions)
    if not any(each.working.term for each in solutions):
        checked = (derive(text, setting) for text in graded)
        solutions += (each for each in checked if sound_term(each, answer))
    return solutions, answer


def _calculation(
    methods: Sequence[tuple[Derivation, Shape]],
    traced: Sequence[Derivation],
    stated: Term | None,
    found: FoundTerm | None,
    answer: SearchTarget | None,
) -> _Calculation:
    """Take the solutions' methods, else the statement's own calculation, else a search's."""
    if methods:
        usual = methods[0][0]
        firm = usual in traced and usual.working.clear and usual.working.literal
        return _Calculation([shape for _, shape in methods], IdealSource.SOLUTIONS, firm)
    if stated:
        firm = bool(answer) and stated.op != "="
        return _Calculation([shape_of(stated)], IdealSource.STATEMENT, firm)
    if found and found.term.args and found.confidence >= TRUSTED_SEARCH:
        return _Calculation([shape_of(found.term)], IdealSource.SEARCH, firm=True)
    return _Calculation([])


def _written_shapes(
    methods: Sequence[tuple[Derivation, Shape]], count: Term | None, story: Story
) -> tuple[Shape, ...]:
    terms = [count, *(as_written(work, story) for work, _ in methods)]
    return tuple(map(shape_of, filter(None, terms)))


def _in_other_forms(shapes: Sequence[Shape], count: Term | None, story: Story) -> tuple[Shape, ...]:
    """Put a count of ways before the shapes, and each such count in factorials after them."""
    first = [shape_of(count), *shapes] if count else shapes
    in_full = (in_factorials(shape.term, story.givens) for shape in first)
    return (*first, *map(shape_of, filter(None, in_full)))


def _unneeded(
    story: Story,
    source: IdealSource | None,
    solutions: Sequence[Derivation] | None,
    found: FoundTerm | None,
) -> tuple[int, ...] | None:
    if source is IdealSource.STATEMENT:
        return ()
    if solutions:
        return unneeded_by_solutions(story, solutions)
    return unneeded_by_search(story, found)


def _answer(
    problem: Problem, key: Key | None, solutions: Sequence[Derivation]
) -> SearchTarget | None:
    if problem.answer and key:
        value = key.alternatives[0]
        if value.number is None:
            return None
        return SearchTarget(value.number, _tolerance(value.number, value.notation, value.places))
    answers = (each.reading.answer for each in solutions)
    numbers = Counter(a.value.number for a in answers if a and a.value.number is not None)
    return SearchTarget(numbers.most_common(1)[0][0]) if numbers else None


def _tolerance(number: Fraction, notation: str, places: int) -> Fraction:
    """Give how far a key may be off: a spreadsheet writes `2.20906e+07`, and `0.33` for a third."""
    digits = str(abs(number.numerator))
    figures = len(digits.rstrip("0"))
    if notation == "standard" and number.denominator == 1 and figures >= _SIGNIFICANT_FIGURES:
        return Fraction(10 ** (len(digits) - figures), 2)
    return Fraction(1, 2 * 10**places) if notation == "decimal" and places > 1 else Fraction(0)


def _as_count(term: Term, story: Story) -> Term | None:
    """Rewrite a count of ways: `5 · 4 · 3 · 2 · 1` as `5!`, and `12 · 11 : 2` as `C(12, 2)`."""
    if "ways" not in story.asked_cues or len(story.givens) > MOST_NUMBERS:
        return None
    if term.size <= 3 or any(node.op in ("!", "C", "A", "^") for node in term.walk()):
        return None
    whole = (each for each in counts(story, term.value) if each.givens() >= term.givens())
    return next(whole, None)


def _methods(solutions: Sequence[Derivation], story: Story) -> list[tuple[Derivation, Shape]]:
    """List the methods, commonest first, each with the solution that leaves least to guess."""
    by_key: dict[str, list[tuple[Derivation, Shape]]] = {}
    for work in solutions:
        if work.working.term:
            shape = shape_of(in_shares(work.working.term, story.givens))
            by_key.setdefault(shape.key, []).append((work, shape))
    whole = [
        m
        for m in by_key.values()
        if not any(m[0][0].working.abridges(s.working) for s in solutions)
    ]
    clear = [m for m in whole if any(work.working.clear for work, _ in m)]
    ranked = sorted(clear or by_key.values(), key=len, reverse=True)
    return [
        max(m, key=lambda p: (p[0].working.traced, p[0].working.clear, p[0].working.literal))
        for m in ranked
    ]


def _spelled_out(statement: Statement, story: Story, answer: SearchTarget | None) -> Term | None:
    """Find the sum or the equation that the problem consists of."""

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


def _set_up(statement: Statement, story: Story, solutions: Sequence[Derivation]) -> Term | None:
    """Find the first equation of the statement, or else of a solution."""
    written = (
        (step.expression, step.result)
        for each in solutions
        for step in each.reading.steps
        if step.kind is StepKind.EQUATION and step.expression.args and step.expression.variables()
    )
    sides = next(iter(statement.equations), None) or next(written, None)
    return equation_of(*sides, story) if sides else None
