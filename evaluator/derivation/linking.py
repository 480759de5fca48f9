"""Link each number of a solution to the statement, another step or common knowledge."""

from collections.abc import Iterable, Iterator
from itertools import islice

from evaluator.derivation.givens import Givens, amount
from evaluator.derivation.links import Link, MentalStep, Operand, Origin
from evaluator.model import Span
from evaluator.reading import Expr, Op, Quantity, Reading, Step, StepKind, number_text

# Bounds on the work that one text can cause.
_MOST_EVENTS = 200
_MOST_RECALLED = 30
# Common knowledge about days and hours, but said in passing they are more often worked out.
_ALSO_RESULTS = (7, 24)


def mental_steps(value: float, known: Iterable[float]) -> Iterator[MentalStep]:
    """Find the single operations on two known numbers that give `value`."""
    pool = dict.fromkeys(known)
    for first in pool:
        if first and first != value:
            for op, needed in (
                (Op.ADD, value - first),
                (Op.SUB, first - value),
                (Op.MUL, value / first),
                (Op.DIV, first / value if value else value),
            ):
                if (second := round(needed, 6)) in pool and second != value:
                    yield MentalStep(op, first, second)


class Linker:
    """Goes through one solution in order, and notes what is known at each point."""

    def __init__(self, reading: Reading, givens: Givens) -> None:
        self._reading = reading
        self._givens = givens
        self._results = {
            amount(step.result.value) for step in reading.steps if step.result.value is not None
        }
        self._carried_on = {
            step.expression.span
            for step in reading.steps
            if step.expression.args and step.kind is not StepKind.EQUATION
        }
        self._links: list[Link] = []
        self._makers: dict[float, int] = {}
        self._calculated: set[float] = set()
        self.known = dict(givens.forms)
        self._mental: dict[float, list[MentalStep]] = {}
        self.reached: dict[float, Span] = {}
        self.operated: dict[int, Span] = {}
        self.used = 0

    def run(self) -> tuple[Link, ...]:
        for event in self._events():
            self._links.append(self._follow(event))
        # A pupil may give a number first and its reason afterwards.
        for link in self._links:
            if link.value is not None and not link.calculated:
                self._origin(link.value)
        return tuple(self._links)

    def _events(self) -> list[Step | Expr | Quantity]:
        events: list[Step | Expr | Quantity] = [*self._reading.steps, *self._reading.expressions]
        events += (number for number in self._reading.numbers if not number.ordinal)
        events.sort(key=lambda event: (event.span[0], isinstance(event, Quantity)))
        kept, covered = [], 0
        for event in events:
            if not isinstance(event, Quantity):
                covered = max(covered, event.span[1])
            elif event.span[0] < covered:
                continue
            kept.append(event)
        return kept[:_MOST_EVENTS]

    def _follow(self, event: Step | Expr | Quantity) -> Link:
        if isinstance(event, Quantity):
            return self._mention(amount(event.value), event.span)
        if isinstance(event, Expr):
            return self._calculation(event.span, [event], event)
        inputs, result = _inputs_and_result(event)
        if event.kind is StepKind.EQUATION and event.result.span in self._carried_on:
            inputs, result = inputs[:1], None  # In `h = 3 + 5 = 8`, the next step calculates.
        link = self._calculation(event.span, inputs, result)
        true = link.formula.value if link.formula and event.holds is False else None
        witness = "" if true is None else number_text(true)
        return link._replace(step=event, holds=event.holds, witness=witness)

    def _mention(self, value: float, span: Span) -> Link:
        self._reach(value, span)
        if value in _ALSO_RESULTS and value not in self.known:
            forms = self._givens.forms
            for _, first, second in mental_steps(value, forms):
                self.known[value] = forms[first] | forms[second]
        self._origin(value)
        return Link(span, value, rests_on=self._rests_on([value]))

    def _calculation(self, span: Span, inputs: list[Expr], result: Expr | None) -> Link:
        nodes = [node for side in inputs for node in islice(side.walk(), _MOST_EVENTS)]
        algebra = any(node.op == Op.VAR for node in nodes)
        sources = self.used if algebra else 0
        operands, parts = [], []
        for node in nodes:
            if node.op == Op.VAR:
                operands.append(Operand(float("nan"), node.span, Origin.ALGEBRA))
            elif node.value is not None and node.args:
                parts.append(amount(node.value))
            elif node.value is not None:
                operands.append(self._operand(node, amount(node.value), algebra))
                sources |= self.known.get(operands[-1].value, 0)
        final = None
        if result is not None:
            parts += (amount(node.value) for node in result.walk() if node.value is not None)
            final = None if result.value is None else amount(result.value)
        if algebra and final in self._givens.bits:  # The 56 of `8x = 56`.
            self.used |= self._givens.bits[final]
            sources |= self.used
        rests_on = self._rests_on(operand.value for operand in operands)
        self._record(parts, span, sources, calculated=len(operands) > 1)
        formula = inputs[0] if len(inputs) == 1 and not algebra else None
        return Link(span, final, tuple(operands), tuple(parts), None, formula, rests_on=rests_on)

    def _operand(self, node: Expr, value: float, algebra: bool) -> Operand:
        if value not in self._calculated and (bit := self._givens.bits.get(value)):
            self.operated.setdefault(bit, node.span)
        origin = self._origin(value)
        if origin is Origin.UNKNOWN:
            if node.op != Op.NUM:
                origin = Origin.CONSTANT
            elif value in self._results:
                origin = Origin.WORKED_OUT
            elif algebra:
                origin = Origin.ALGEBRA
        self._reach(value, node.span)
        return Operand(value, node.span, origin)

    def _record(self, values: list[float], span: Span, sources: int, calculated: bool) -> None:
        if calculated:
            self._calculated.update(values)
        for value in values:
            self.known[value] = self.known.get(value, 0) | sources
            self._makers[value] = len(self._links)
            self._reach(value, span)

    def _reach(self, value: float, span: Span) -> None:
        if value not in self._givens.forms:
            self.reached.setdefault(value, span)

    def _rests_on(self, values: Iterable[float]) -> tuple[int, ...]:
        taken: set[float] = set()
        for value in values:
            unwritten = () if value in self._makers else self._mental.get(value, ())[:1]
            taken.update([value], *(step[1:] for step in unwritten))
        return tuple(sorted({self._makers[value] for value in taken if value in self._makers}))

    def _origin(self, value: float) -> Origin:
        """Say where a number comes from, and count the givens behind it as used."""
        givens = self._givens
        if value not in self.known and value not in givens.constants and not self._recall(value):
            return Origin.UNKNOWN
        self.used |= self.known.get(value, 0)
        if value in self._calculated:
            return Origin.WORKED_OUT
        if value in givens.forms or value in givens.converted:
            return Origin.GIVEN
        if value in self._mental:
            return Origin.MENTAL
        return Origin.CONSTANT if value in givens.constants else Origin.WORKED_OUT

    def _recall(self, value: float) -> bool:
        """Look for a step done in the head, or a change of unit, that gives a new number."""
        constants = self._givens.constants
        recent = list(islice(reversed(self.known), _MOST_RECALLED))
        steps = list(mental_steps(value, recent)) or [
            step
            for step in mental_steps(value, [*recent, *constants])
            if not constants.issuperset(step[1:])
        ]
        if not steps and value not in self._givens.converted:
            return False
        self._mental[value] = steps
        self.known[value] = self._givens.converted.get(value, 0)
        for _, first, second in steps:
            self.known[value] |= self.known.get(first, 0) | self.known.get(second, 0)
        return True


def _inputs_and_result(step: Step) -> tuple[list[Expr], Expr | None]:
    """Tell the sides that a step calculates with from the side that it arrives at."""
    left, right = step.expression, step.result
    if step.kind is StepKind.COMPARISON or (step.kind is StepKind.EQUATION and right.value is None):
        return [left, right], None
    if step.kind is StepKind.ARITHMETIC and right.args and not left.args:
        return [right], left
    if step.kind is StepKind.EQUATION and right.args:
        return [left, right], right
    return [left], right
