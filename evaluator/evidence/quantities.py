"""Quantities: the values that correct solutions reach, that wrong ones reach, and nobody needs."""

from collections import Counter
from collections.abc import Iterable, Iterator

from evaluator.derivation import Derivation, Givens, amount
from evaluator.diagnosis.backsolve import replay
from evaluator.evidence.finding import Finding, Indicator
from evaluator.model import HeadStart
from evaluator.reading import read_solution
from evaluator.reading.model import StepKind
from evaluator.tuning import grading as tuning

# These turn up in a calculation for many reasons besides being given.
_COMMONPLACE = (1, 2, 60, 100)
_MOST_MODELS = 3
_LONGEST_ROUTE = 12


class Landmarks:
    """The values known for a problem, as one solution may see them: without its own label."""

    def __init__(
        self, evidence: "QuantityEvidence", own: Derivation | None, label: bool | None
    ) -> None:
        self._evidence = evidence
        self._own = own.reached if own else {}
        self._label = label

    def count(self, value: float, correct: bool) -> int:
        own = self._label is correct and value in self._own
        return self._evidence.reached[correct].get(value, 0) - own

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
    """Count the labelled solutions with `add`, then ask for `findings`."""

    def __init__(self, givens: Givens, reference: Derivation | None, head_start: HeadStart) -> None:
        self.givens = givens
        self.answers: set[float] = set()
        self.reached: dict[bool, Counter[float]] = {True: Counter(), False: Counter()}
        self.models: list[Derivation] = []
        """The first few correct solutions that calculate."""
        self.inherited_mistakes = set(_results_of(head_start.wrong_steps))
        self._inherited_irrelevant = {
            givens.bits.get(value) for value in _results_of(head_start.irrelevant)
        }
        self._worked = 0
        self._landmarks = 0
        self._calculating = 0
        self._sources: dict[float, int] = {}
        self._foundations: dict[str, int] = {}
        self._rested_on: Counter[int] = Counter()
        self._operated: Counter[int] = Counter()
        if reference:
            self.add(reference, correct=True)
        self._authority = tuning.REFERENCE_WORTH * self._calculating

    def add(self, work: Derivation, correct: bool) -> None:
        self.reached[correct].update(work.reached.keys())
        if correct and work.between:
            self._worked += 1
            self._landmarks += len(work.between)
        if correct and work.operated:
            self._calculating += 1
            if len(self.models) < _MOST_MODELS:
                self.models.append(work)
            foundation = self._foundations.setdefault(work.reading.text, self._foundation(work))
            self._rested_on.update(bit for bit in self.givens.bits.values() if foundation & bit)
            self._operated.update(work.operated.keys())
            for value in work.between.keys() - self.givens.constants:
                self._sources[value] = self._sources.get(value) or work.sources.get(value, 0)

    def landmarks(self, work: Derivation | None = None, own_label: bool | None = None) -> Landmarks:
        return Landmarks(self, work, own_label)

    def findings(self, work: Derivation, own_label: bool | None = None) -> Iterator[Finding]:
        landmarks, own = self.landmarks(work, own_label), own_label is True
        yield from self._path(work, landmarks, own)
        worst = max(work.between, key=landmarks.mistaken, default=None)
        if worst is not None and (strength := landmarks.mistaken(worst)):
            yield Finding(Indicator.KNOWN_MISTAKE, strength, work.between[worst])
        if irrelevant := self.irrelevant(work, own):
            yield Finding(Indicator.IRRELEVANT, self._trust(own), work.operated[irrelevant[0]])
        yield from self._omissions(work, own)

    def irrelevant(self, work: Derivation, own: bool = False) -> list[int]:
        """The givens that this answer is calculated from, and correct ones do without."""
        if work.statement.equations:
            return []
        own = own and bool(work.operated)
        others = self._calculating - own

        def unneeded(value: float, bit: int) -> bool:
            if bit in self._inherited_irrelevant:
                return True
            if not others:
                return self._is_right_without(work, value)
            return (
                self._rested_on[bit] - own <= tuning.SELDOM * others and value not in _COMMONPLACE
            )

        on_route = {operand.value for link in work.route for operand in link.operands}
        return [
            bit
            for value, bit in self.givens.bits.items()
            if bit in work.operated
            and value in on_route
            and self._operated[bit] - own <= tuning.RARELY * others
            and unneeded(value, bit)
        ]

    def _is_right_without(self, work: Derivation, given: float) -> bool:
        """Whether a wrong answer becomes the key once a given is neither added nor multiplied."""
        if work.number is None or work.number in self.answers:
            return False
        links = work.route[:_LONGEST_ROUTE][::-1]
        results = (replay(links, given, neutral).get(work.number) for neutral in (0, 1))
        # A key that is itself a given, or nothing, is too easily met by chance.
        return not (self.answers - {0, 1, *self.givens.bits}).isdisjoint(results)

    def _trust(self, own: bool) -> float:
        """How far the other correct solutions can say which givens matter, from 0.5 to 1."""
        count = max(self._calculating - own + self._authority, 1)
        return count / (count + 1)

    def _foundation(self, work: Derivation) -> int:
        """The givens behind a solution's numbers. Mentioning a given is not using it."""
        operands = {operand.value for link in work.links for operand in link.operands}
        equations = (m for m in work.links if m.step and m.step.kind is StepKind.EQUATION)
        operands.update(m.value for m in equations if m.value and m.value in self.givens.bits)
        foundation = 0
        for value in operands | work.between.keys():
            foundation |= work.sources.get(value, 0) | self._sources.get(value, 0)
        return foundation

    def _path(self, work: Derivation, landmarks: Landmarks, own: bool) -> Iterator[Finding]:
        between = work.between
        own = own and bool(between)
        others = self._worked - own
        # One pupil's way is not yet the way, so the evidence comes in gradually.
        unknown = 1 / (others + self._authority + 1)
        yield Finding(Indicator.NO_PATH, unknown)
        if others <= 0:
            return
        shares = {v: landmarks.count(v, True) / others for v in between if v not in self.answers}
        usual = (self._landmarks - own * len(between)) / others
        if any(shares.values()):
            best = max(reversed(shares), key=shares.__getitem__)
            followed = min(sum(shares.values()) / usual, 1) * (1 - unknown)
            yield Finding(Indicator.ON_PATH, followed, between[best])
        strange = [v for v in between if v not in landmarks and v not in self.givens.constants]
        if strange:
            share = len(strange) / (len(between) + 1) * others / (others + 1)
            yield Finding(Indicator.OFF_PATH, share, between[strange[0]])

    def _omissions(self, work: Derivation, own: bool) -> Iterator[Finding]:
        """The share of the needed givens that the solution does without."""
        own = own and bool(work.operated)
        own_foundation = self._foundations[work.reading.text] if own else 0
        others = self._calculating - own
        needed = [
            bit
            for bit in self.givens.bits.values()
            if others
            and self._rested_on[bit] - bool(own_foundation & bit) >= tuning.USUALLY * others
        ]
        used = self._foundation(work) | self.givens.listed
        if not work.route:  # Told in words, where naming a given is the way to use it.
            used |= work.used
        if left_out := sum(not used & bit for bit in needed):
            feature = Indicator.SHORT_CUT if work.route else Indicator.LEFT_OUT
            yield Finding(feature, left_out / len(needed) * self._trust(own))


def _results_of(texts: Iterable[str]) -> Iterator[float]:
    for text in texts:
        reading = read_solution(text)
        values = [step.result.value for step in reading.steps]
        values += (expression.value for expression in reading.expressions)
        for value in values or [number.value for number in reading.numbers]:
            if value is not None:
                yield amount(value)
