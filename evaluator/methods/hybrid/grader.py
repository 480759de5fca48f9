"""From evidence to a verdict: the probability, whether to be sure, and why."""

import copy
import math
from collections.abc import Sequence

from evaluator.evidence.finding import Case, Feature, Source
from evaluator.evidence.mistake import suspects
from evaluator.evidence.tracing import one_step_from
from evaluator.evidence.work import Work
from evaluator.methods import Grader
from evaluator.methods.hybrid.adaptation import Adaptation, Opinion
from evaluator.methods.hybrid.key_points import explain
from evaluator.methods.hybrid.prior import Prior, shipped_prior
from evaluator.methods.hybrid.study import Evidence, Study
from evaluator.model import Label, Options, Problem, Span, Verdict
from evaluator.reading.model import Explicitness, Match

# Strictness is about what a right answer needs beside it.
_REASONED = (Case.RIGHT, Case.CLAIM)
_RIGHT_ANSWERS = (*_REASONED, Case.BARE)
_FAULTS = (Feature.FALSE_STEP, Feature.FALSE_ROUTE, Feature.IRRELEVANT, Feature.UNTRACED)
_BENEFIT_OF_DOUBT = 0.2
_ANSWER_SUFFICES = 5.0
# Where wording decides, the prior's tails are less to be trusted than its middle. There the
# chance of error must be this many times smaller than the target allows.
_CAUTION = {Case.CLAIM: 2, Case.MISSING: 2, Case.UNKEYED: 2, Case.OPEN: 3}
_MOST_UNUSED = 12


class Hybrid(Grader):
    def __init__(
        self,
        problem: Problem,
        labels: Sequence[Label],
        options: Options,
        *,
        without: Source | None = None,
        prior: Prior | None = None,
    ) -> None:
        self._options = options
        self._without = without
        self._prior = prior or shipped_prior()
        self._study = Study(problem, labels, options, without)
        self._strictness = options.strictness
        self._cases = {case: self._adapt(case) for case in Case}
        self._rejects_right_answers = any(
            evidence.standing.case in _RIGHT_ANSWERS and not correct
            for evidence, correct in self._study.examples
        )
        self.phrases = self._study.phrases
        self.answer = self._study.answers.text
        self.key_conflict = self._study.answers.conflict
        self.revision = self._prior.digest
        slopes, curvatures = zip(*(self._cases[case].surprise for case in _REASONED), strict=True)
        self.leniency = sum(slopes), sum(curvatures)

    def with_strictness(self, strictness: float) -> "Hybrid":
        other = copy.copy(self)
        other._strictness = strictness
        other._cases = self._cases | {case: other._adapt(case) for case in _REASONED}
        return other

    def grade(self, text: str) -> Verdict:
        work = self._study.read(text)
        evidence = self._study.examine(work)
        opinion = self._cases[evidence.standing.case].opinion(evidence)
        log_odds = self._by_class_rules(evidence, opinion)
        chance = (1 + math.tanh(log_odds / 2)) / 2
        passed = log_odds > 0
        points = explain(work, evidence, opinion, self._study, passed)
        unfinished = not passed and self._is_unfinished(work, evidence)
        explained = any((point.sign > 0) == passed for point in points)
        return Verdict(
            score=int(passed),
            p_correct=chance,
            sure=explained and not unfinished and self._is_sure(evidence, chance),
            key_points=points,
            mistake=None if passed else self._mistake(work, evidence),
            bare_answer=work.reading.bare,
            unfinished=unfinished,
        )

    def _adapt(self, case: Case) -> Adaptation:
        prior = self._prior.with_embeddings if self._options.embeddings else self._prior.plain
        examples = [each for each in self._study.examples if each.evidence.standing.case is case]
        offset = -self._strictness if case in _REASONED else 0.0
        phrases = self._study.active_phrases
        return Adaptation(case, prior[case], examples, phrases, offset, self._without)

    def _by_class_rules(self, evidence: Evidence, opinion: Opinion) -> float:
        """A right answer with no fault in its working fails only where a reason is wanted."""
        features = {finding.feature for finding in evidence.findings}
        if evidence.standing.case not in _RIGHT_ANSWERS or features.intersection(_FAULTS):
            return opinion.log_odds
        if Feature.DERIVED in features and not self._rejects_right_answers:
            return max(opinion.log_odds, _ANSWER_SUFFICES - self._strictness / 2)
        if self._rejects_right_answers:
            return opinion.log_odds
        if not self._options.working_required:
            return max(opinion.log_odds, _ANSWER_SUFFICES)
        if Feature.REASON_ASKED in features and evidence.standing.case is not Case.BARE:
            return opinion.log_odds
        return max(opinion.log_odds, _BENEFIT_OF_DOUBT)

    def _is_sure(self, evidence: Evidence, chance: float) -> bool:
        case = evidence.standing.case
        if self._study.blind or evidence.standing.disputed:
            return False
        if case is Case.BARE and self._options.working_required:
            return False
        risk = min(chance, 1 - chance) * _CAUTION.get(case, 1)
        return risk < 1 - self._options.target_agreement

    def _is_unfinished(self, work: Work, evidence: Evidence) -> bool:
        """Whether the working is right as far as it goes, and draws no conclusion."""
        answer, quantities = work.reading.answer, self._study.quantities
        if evidence.standing.match not in (Match.WRONG_VALUE, Match.UNKNOWN):
            return False
        if answer and answer.explicitness is not Explicitness.LAST:
            return False
        results = [m.value for m in work.trace.moves if m.step and m.value is not None]
        faulty = any(finding.feature in _FAULTS for finding in evidence.findings)
        if not results or faulty or quantities.answers.intersection(work.trace.reached):
            return False
        landmarks = quantities.landmarks()
        if all(value in landmarks for value in results):
            return True
        if quantities.reached[True] or landmarks.mistaken(results[-1]):
            return False
        # With only a key to go by: one more operation, on a given not yet used, would reach it.
        unused = [v for v, bit in quantities.givens.bits.items() if bit not in work.trace.operated]
        return any(
            results[-1] in pair
            for right in quantities.answers
            for pair in one_step_from(right, [results[-1], *unused[:_MOST_UNUSED]])
        )

    def _mistake(self, work: Work, evidence: Evidence) -> Span | None:
        case, match, *_ = evidence.standing
        faults = (each.span for each in evidence.findings if each.feature in _FAULTS)
        fault = min(filter(None, faults), default=None)
        answer = work.reading.answer
        if case is not Case.WRONG or not answer:
            return fault
        if match is not Match.WRONG_VALUE or work.number is None:
            return fault or answer.span
        if self._is_unfinished(work, evidence):
            return None
        weights = self._prior.mistake
        likeliest = max(
            suspects(work, self._study.quantities),
            key=lambda suspect: sum(weights[name] * clue for name, clue in suspect.clues.items()),
            default=None,
        )
        return likeliest.span if likeliest else answer.span
