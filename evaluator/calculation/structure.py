"""Join a solution's steps into the one calculation that they perform."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from itertools import islice, permutations
from typing import NamedTuple

from evaluator.calculation.terms import Guise, Term, guises, join
from evaluator.model import Span
from evaluator.reading import Expr, Reading, Step, StepKind
from evaluator.story.quantities import Story

_MOST_STEPS = 40
_LARGEST_TERM = 120
_MOST_RECALLED = 12
_CONVERSIONS = frozenset({7, 12, 24, 60, 100, 1000})


@dataclass(frozen=True, slots=True)
class Working:
    """What one solution calculates."""

    lines: tuple[tuple[Span, Term], ...]
    """Each step, with all that led to it."""
    term: Term | None
    """The calculation that gives its answer."""
    touched: frozenset[int]
    """The givens that it calculates with anywhere, or may have used in the head."""
    traced: bool
    """Every number of `term` is a given or common knowledge."""
    guessed: bool
    """Some number of `term` could have come about in another way."""
    literal: bool
    """No step was filled in, and no given may be common knowledge, like the 12 of "12 months"."""

    @property
    def clear(self) -> bool:
        return self.traced and not self.guessed

    def abridges(self, other: "Working") -> bool:
        """Whether it starts from a number that `other` works out: `10 · 85`, after "10 buses"."""
        if not (self.term and other.term):
            return False
        found = {node.value for node in other.term.walk() if node.args}
        return any(leaf.given is None and leaf.value in found for leaf in self.term.leaves())


class Solved(NamedTuple):
    reading: Reading
    working: Working

    @property
    def working_as_written(self) -> Working:
        return self.working


def working_of(reading: Reading, story: Story, *, as_written: bool = False) -> Working:
    """`as_written` fills in nothing that was done in the head, and takes `3/4` for a division."""
    return _Joiner(story, as_written).run(reading)


def equation_of(left: Expr, right: Expr, story: Story) -> Term | None:
    """An equation as a tree, for its shape alone."""
    joiner = _Joiner(story, as_written=False)

    def convert(node: Expr) -> Term:
        if not node.variables():
            return joiner.convert(node) or Term("num", Fraction(0))
        return Term(node.op, Fraction(0), tuple(map(convert, node.args)))

    if _too_large(left) or _too_large(right):
        return None
    return Term("=", Fraction(0), (convert(left), convert(right)))


def expression_of(expression: Expr, story: Story) -> Term | None:
    return None if _too_large(expression) else _Joiner(story, as_written=False).convert(expression)


def _too_large(expression: Expr) -> bool:
    return next(islice(expression.walk(), _LARGEST_TERM, None), None) is not None


class _Joiner:
    def __init__(self, story: Story, as_written: bool) -> None:
        self.story = story
        self.as_written = as_written
        self.givens: dict[Fraction, Term] = {}
        for plain in (True, False):
            for given in story.givens:
                for guise, value in guises(given).items():
                    if (guise is Guise.PLAIN) == plain:
                        self.givens.setdefault(value, Term("num", value, (), given.index, guise))
        self.spare = Counter(given.value for given in story.givens)
        self.results: dict[Fraction, Term] = {}
        self.unspent: set[Fraction] = set()
        self.touched: set[int] = set()
        self.ambiguous: set[Fraction] = set()
        self.literal = True

    def run(self, reading: Reading) -> Working:
        events: list[Step | Expr] = [*reading.steps, *reading.expressions]
        lines = []
        for event in sorted(events, key=lambda event: event.span[0])[:_MOST_STEPS]:
            if term := self._follow(event):
                lines.append((event.span, term))
                if (
                    term.value in self.unspent
                    and self.results[term.value].givens() != term.givens()
                ):
                    self.ambiguous.add(term.value)
                self.results[term.value] = term
                self.unspent.add(term.value)
        answer = reading.answer.value.number if reading.answer else None
        term = None if answer is None else self._conclusion(answer, [line for _, line in lines])
        loose = {leaf.value for leaf in term.leaves() if leaf.given is None} if term else set()
        # A 2 or a 12 may be common knowledge, or two givens put together in the head.
        hidden = {
            index
            for value in (() if self.as_written else loose)
            for way in self._ways_to(value, [])
            for index in way.givens() - self.touched
        }
        on_route = {node.value for node in term.walk()} if term else set()
        # A result that leads nowhere was probably taken up under another number.
        idle = self.unspent - on_route - {answer} - self.givens.keys()
        doubtful = term and (idle or on_route & self.ambiguous)
        spread = _Spreader(self.story, term)
        return Working(
            lines=tuple((span, spread(line)) for span, line in lines),
            term=term and spread(term),
            touched=frozenset(self.touched | hidden),
            traced=term is not None and loose <= self.story.constants,
            guessed=bool(hidden or doubtful),
            literal=self.literal and bool(term and self.touched <= term.givens()),
        )

    def _conclusion(self, answer: Fraction, lines: list[Term]) -> Term | None:
        if reaching := [line for line in lines if line.value == answer]:
            # A last line that only checks the answer, or restates it, is not the calculation.
            fresh = [t for t in reaching if all(n.value != answer for n in list(t.walk())[:-1])]
            return reaching[-1] if self.as_written else (fresh or reaching)[-1]
        for line in reversed(lines):
            if line.value * 100 == answer or _rounds_to(line.value, answer):
                return line
        if rounded := self._rounded(answer):
            return rounded
        if not lines or self.as_written:
            return lines[-1] if lines else None
        ways = self._ways_to(answer, [])
        return next((way for way in ways if lines[-1] in way.args), None)

    def _follow(self, event: Step | Expr) -> Term | None:
        if isinstance(event, Expr):
            return None if _too_large(event) else self._calculation(event)
        left, right = event.expression, event.result
        if _too_large(left) or _too_large(right):
            return None
        if event.kind is StepKind.COMPARISON or left.variables() or right.variables():
            numbers = (number.value for side in (left, right) for number in side.numbers())
            self._touch(self.givens[value] for value in numbers if value in self.givens)
            alone = left.op == "var" and right.value not in self.results
            return self._calculation(right) if alone else None
        if event.kind is StepKind.CONVERSION:
            return self._conversion(left, right)
        if right.args and not left.args:
            left, right = right, left
        term = self._calculation(left)
        if term and event.kind is StepKind.REMAINDER:
            return join("floor", term)
        # A slip or a rounding is carried on from, as the pupil does.
        return term._replace(value=right.value) if term and right.value is not None else term

    def _calculation(self, expression: Expr) -> Term | None:
        term = self.convert(expression) if expression.args else None
        return term if term and term.args and term.size <= _LARGEST_TERM else None

    def _conversion(self, left: Expr, right: Expr) -> Term | None:
        # "1 hour = 60 minutes" recalls a fact; it converts nothing.
        if not left.value or not right.value or left.value in (right.value, 1):
            return None
        before, ratio = self.convert(left), right.value / left.value
        op, factor = ("*", ratio) if ratio > 1 else ("/", 1 / ratio)
        return join(op, before, Term("num", factor)) if before else None

    def convert(self, node: Expr) -> Term | None:
        if node.value is None:
            return None
        if not node.args or self._is_one_number(node):
            return self._number(node.value)
        args = [term for arg in node.args if (term := self.convert(arg))]
        return join(node.op, *args) if len(args) == len(node.args) else None

    def _is_one_number(self, node: Expr) -> bool:
        """Whether it only spells a given or a result: `25%`, `25/100`, `3/4`, `-5`."""
        if any(arg.args for arg in node.args):
            return False
        if node.op in ("%", "neg"):
            return True
        leaf = self.givens.get(node.value) if node.op == "/" and node.value else None
        if leaf is None or leaf.given is None or self.as_written:
            return False
        if leaf.guise is Guise.SHARE:
            return node.args[1].value == 100
        return leaf.value.denominator > 1 and leaf.value.denominator == node.args[1].value

    def _number(self, value: Fraction) -> Term:
        given, result = self.givens.get(value), self.results.get(value)
        if given and result and given.guise is Guise.PLAIN:
            self.ambiguous.add(value)
            self._touch([given])
        if result and value in (1, 2) and value not in self.unspent:
            self.ambiguous.add(value)
        if result and (value in self.unspent or not self.spare[value]):
            self.unspent.discard(value)
            return result
        if given:
            self.literal &= (
                bool(self.spare[value]) or value not in _CONVERSIONS & self.story.constants
            )
            self.spare[value] -= self.spare[value] > 0
            self._touch([given])
            return given._replace()  # a leaf of its own, for `_Spreader`
        if not self.as_written and (rounded := self._rounded(value)):
            return rounded
        if self.as_written or value in self.story.constants:
            return Term("num", value)
        constants = [Term("num", constant) for constant in sorted(self.story.constants - {0})]
        ways = list(self._ways_to(value, [])) or list(self._ways_to(value, constants))
        if len({way.givens() for way in ways}) > 1:
            self.ambiguous.add(value)
        best = max(ways, key=self._freshness, default=None)
        self.literal &= not ways
        self._touch(ways)
        self.unspent.difference_update(arg.value for arg in (best.args if best else ()))
        return best or Term("num", value)

    def _freshness(self, way: Term) -> tuple[int, int]:
        """A step done in the head most likely takes up what has not been used yet."""
        return sum(arg.value in self.unspent for arg in way.args), len(way.givens() - self.touched)

    def _rounded(self, value: Fraction) -> Term | None:
        """ "147 : 16 = 9 r 3, so 10 buses" rounds up."""
        for result in [self.results[each] for each in self.unspent]:
            exact = result.args[0] if result.op == "floor" else result
            for op in ("ceil", "floor") if exact.op == "/" else ():
                if (whole := join(op, exact)) and whole.value == value:
                    self.unspent.discard(result.value)
                    return whole
        return None

    def _touch(self, terms: Iterable[Term]) -> None:
        self.touched.update(index for term in terms for index in term.givens())

    def _ways_to(self, value: Fraction, constants: list[Term]) -> Iterator[Term]:
        """How one operation on what is known could give a number."""
        stated = [t for t in self.givens.values() if t.guise in (Guise.PLAIN, Guise.SHARE)]
        known = [*list(self.results.values())[-_MOST_RECALLED:], *stated[:_MOST_RECALLED]]
        pairs = [(a, b) for a in known for b in constants] if constants else permutations(known, 2)
        goal = _rough(value)
        for first, second in pairs:
            a, b = _rough(first.value), _rough(second.value)
            if not a or not b or value in (first.value, second.value):
                continue
            for op, outcome in (("+", a + b), ("-", a - b), ("*", a * b), ("/", a / b)):
                near = abs(outcome - goal) <= 1e-9 * abs(goal)
                if near and (way := join(op, first, second)) and way.value == value:
                    yield way


class _Spreader:
    """Where the statement has one number twice, its second mention is taken for the second."""

    def __init__(self, story: Story, term: Term | None) -> None:
        self._places: dict[int, int] = {}
        mentions: Counter[Fraction] = Counter()
        for leaf in term.leaves() if term else ():
            if leaf.given is not None and id(leaf) not in self._places:
                value = story.givens[leaf.given].value
                equal = [given.index for given in story.givens if given.value == value]
                self._places[id(leaf)] = equal[mentions[value] % len(equal)]
                mentions[value] += 1

    def __call__(self, term: Term) -> Term:
        if term.args:
            return term._replace(args=tuple(map(self, term.args)))
        return term._replace(given=self._places.get(id(term), term.given))


def _rough(value: Fraction) -> float:
    return float(value) if abs(value.numerator) < 10**300 else 0.0


def _rounds_to(exact: Fraction, answer: Fraction) -> bool:
    return answer.denominator > 1 and any(round(exact, places) == answer for places in (1, 2, 3))
