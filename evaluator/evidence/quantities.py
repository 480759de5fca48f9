"""Quantities: the values that correct solutions reach, that wrong ones reach, and nobody needs."""

from collections import Counter
from collections.abc import Iterable, Iterator

from evaluator.evidence.finding import Feature, Finding
from evaluator.evidence.tracing import Givens, amount
from evaluator.evidence.work import Work
from evaluator.model import HeadStart
from evaluator.reading import read_solution

# A given that fewer correct solutions than this calculate with plays no part.
_RARELY = 0.1
_NEARLY_ALWAYS = 0.9


class Landmarks:
    """The values known for a problem, as one solution may see them: without its own label."""

    def __init__(self, evidence: "QuantityEvidence", own: Work | None, label: bool | None) -> None:
        self._evidence = evidence
        self._own = own.trace.reached if own else {}
        self._label = label

    def count(self, value: float, correct: bool) -> int:
        own = self._label is correct and value in self._own
        return self._evidence.reached[correct][value] - own

    def __contains__(self, value: object) -> bool:
        """Whether correct solutions reach this value."""
        if not isinstance(value, float):
            return False
        return value in self._evidence.answers or self.count(value, True) > 0

    def mistaken(self, value: float) -> float:
        """How strongly a value marks a solution as wrong, from 0 to 1."""
        if value in self or value in self._evidence.givens.constants:
            return 0
        count = self.count(value, False) + (value in self._evidence.inherited_mistakes)
        return count / (count + 1)


class QuantityEvidence:
    """Count the reference and the labelled solutions with `add`, then ask for `findings`."""

    def __init__(self, givens: Givens, head_start: HeadStart) -> None:
        self.givens = givens
        self.answers: set[float] = set()
        self.reached: dict[bool, Counter[float]] = {True: Counter(), False: Counter()}
        self.inherited_mistakes = set(_results_of(head_start.wrong_steps))
        self._inherited_irrelevant = {
            givens.bits.get(value) for value in _results_of(head_start.irrelevant)
        }
        self._worked = 0
        self._landmarks = 0
        self._calculating = 0
        self._used: Counter[int] = Counter()
        self._operated: Counter[int] = Counter()

    def add(self, work: Work, correct: bool) -> None:
        self.reached[correct].update(work.trace.reached.keys())
        if correct and (between := len(work.trace.reached.keys() - {work.number})):
            self._worked += 1
            self._landmarks += between
        if correct and work.trace.operated:
            self._calculating += 1
            self._used.update(self._needs(work))
            self._operated.update(work.trace.operated.keys())

    def landmarks(self, work: Work | None = None, own_label: bool | None = None) -> Landmarks:
        return Landmarks(self, work, own_label)

    def findings(self, work: Work, own_label: bool | None = None) -> Iterator[Finding]:
        landmarks = self.landmarks(work, own_label)
        yield from self._path(work, landmarks, own_label is True)
        between = {v: span for v, span in work.trace.reached.items() if v != work.number}
        worst = max(between, key=landmarks.mistaken, default=None)
        if worst is not None and (strength := landmarks.mistaken(worst)):
            yield Finding(Feature.KNOWN_MISTAKE, strength, between[worst])
        yield from self._use_of_givens(work, own_label is True)

    def irrelevant(self, work: Work, own: bool = False) -> list[int]:
        """The givens that this solution calculates with, and correct ones do without."""
        own = own and bool(work.trace.operated)
        others = self._calculating - own
        return [
            bit
            for value, bit in self.givens.bits.items()
            if bit in work.trace.operated
            and self._operated[bit] - own <= _RARELY * others
            and (
                bit in self._inherited_irrelevant
                or (others and self._used[bit] - own <= _RARELY * others and self._rare(value))
            )
        ]

    def _rare(self, value: float) -> bool:
        # A 2 or a 60 turns up in a calculation for many reasons besides being given.
        return value not in (1, 2, 60, 100)

    def _needs(self, work: Work) -> list[int]:
        """The givens behind a correct solution's calculations. Mentioning one is not using it."""
        mentioned = {move.value for move in work.trace.moves if not move.calculated}
        operands = {operand.value for move in work.trace.moves for operand in move.operands}
        forms = self.givens.forms
        return [
            bit
            for value, bit in self.givens.bits.items()
            if any(forms.get(operand, 0) & bit for operand in operands)
            or (work.trace.used & bit and value not in mentioned)
        ]

    def _path(self, work: Work, landmarks: Landmarks, own: bool) -> Iterator[Finding]:
        between = {v: span for v, span in work.trace.reached.items() if v != work.number}
        own = own and bool(between)
        others = self._worked - own
        if others <= 0:
            return
        shares = {v: landmarks.count(v, True) / others for v in between if v not in self.answers}
        usual = (self._landmarks - own * len(between)) / others
        if any(shares.values()):
            best = max(reversed(shares), key=shares.__getitem__)
            yield Finding(Feature.ON_PATH, min(sum(shares.values()) / usual, 1), between[best])
        strange = [v for v in between if v not in landmarks and v not in self.givens.constants]
        if strange:
            share = len(strange) / (len(between) + 1) * others / (others + 1)
            yield Finding(Feature.OFF_PATH, share, between[strange[0]])

    def _use_of_givens(self, work: Work, own: bool) -> Iterator[Finding]:
        if irrelevant := self.irrelevant(work, own):
            yield Finding(Feature.IRRELEVANT, 1, work.trace.operated[irrelevant[0]])
        own_needs = self._needs(work) if own and work.trace.operated else None
        others = self._calculating - (own_needs is not None)
        needed = [
            bit
            for bit in self.givens.bits.values()
            if bit not in self._inherited_irrelevant
            and self._used[bit] - (bit in (own_needs or ())) >= _NEARLY_ALWAYS * others
        ]
        if left_out := sum(not work.trace.used & bit for bit in needed):
            # With nothing to go by, every given is presumed needed, but only by half.
            yield Finding(Feature.LEFT_OUT, left_out / len(needed) * (1 if others else 0.5))


def _results_of(texts: Iterable[str]) -> Iterator[float]:
    for text in texts:
        reading = read_solution(text)
        values = [step.result.value for step in reading.steps]
        values += (expression.value for expression in reading.expressions)
        for value in values or [number.value for number in reading.numbers]:
            if value is not None:
                yield amount(value)
