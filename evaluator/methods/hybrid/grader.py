"""From evidence to a verdict: the probability, whether to be sure, and why."""

import copy
import math
from collections.abc import Sequence

from evaluator.derivation import Derivation
from evaluator.derivation.linking import mental_steps
from evaluator.evidence.coincidence import may_be_coincidence
from evaluator.evidence.finding import FAULTS, WORDED_CASES, Case, EvidenceKind, Indicator
from evaluator.evidence.misreading import may_be_misread
from evaluator.methods import Grader
from evaluator.methods.hybrid.adaptation import Adaptation, Estimate
from evaluator.methods.hybrid.key_points import explain
from evaluator.methods.hybrid.prior import Prior, shipped_prior
from evaluator.methods.hybrid.study import Evidence, Study
from evaluator.model import Label, Options, Problem, Span, Verdict
from evaluator.reading.model import Explicitness, Match

# Strictness is about what a right answer needs beside it.
_REASONED = (Case.RIGHT, Case.CLAIM)
_RIGHT_ANSWERS = (*_REASONED, Case.BARE)
_WANTING = frozenset((Indicator.REASON_ASKED, Indicator.EXCUSE, Indicator.SHORT_CUT))
_TOSS_UP = -0.5
_BENEFIT_OF_DOUBT = 0.2
_ANSWER_SUFFICES = 5.0
# The target is for sure verdicts on average, and most are far safer than the last one let in. So
# a verdict's chance of error may be this many times what the target leaves, for a pass and for a
# rejection. It is less where wording decides, since there the probabilities' tails are unproven.
_ALLOWANCE = {
    Case.RIGHT: (2.5, 1.7),
    Case.CLAIM: (2.5, 0.5),
    Case.BARE: (1.0, 1.0),
    Case.WRONG: (0.5, 2.5),
    Case.MISSING: (0.3, 0.5),
    Case.UNKEYED: (0.0, 0.5),
    Case.OPEN: (0.2, 0.2),
}
# One wrong line undoes a long argument, and hardly changes its wording.
_LONGEST_JUDGED_BY_WORDING = 60
_MOST_UNUSED = 12


class Hybrid(Grader):
    def __init__(
        self,
        problem: Problem,
        labels: Sequence[Label],
        options: Options,
        *,
        without: EvidenceKind | None = None,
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
            sure=explained and not unfinished and self._is_sure(work, evidence, chance),
            key_points=points,
            mistake=None if passed else self._mistake(work, evidence),
            bare_answer=work.reading.bare,
            unfinished=unfinished,
        )

    def _adapt(self, case: Case) -> Adaptation:
        prior = self._prior.with_embeddings if self._options.embeddings else self._prior.plain
        offset = -self._strictness if case in _REASONED else 0.0
        return Adaptation(case, prior[case], self._study, offset, self._without)

    def _by_class_rules(self, evidence: Evidence, opinion: Estimate) -> float:
        """A right answer with no fault in its working fails only where a reason is wanted."""
        case, features = evidence.standing.case, {each.feature for each in evidence.findings}
        if case not in _RIGHT_ANSWERS or features & FAULTS or self._rejects_right_answers:
            return opinion.log_odds
        if not self._options.working_required:
            return max(opinion.log_odds, _ANSWER_SUFFICES)
        if features & _WANTING and opinion.log_odds < _TOSS_UP:
            return opinion.log_odds
        return max(opinion.log_odds, _BENEFIT_OF_DOUBT)

    def _is_sure(self, work: Derivation, evidence: Evidence, chance: float) -> bool:
        case = evidence.standing.case
        if self._study.blind or evidence.standing.disputed:
            return False
        if self._needs_a_reader(work, case, chance > 0.5):
            return False
        if may_be_misread(work, evidence.standing, self._study.answers):
            return False
        to_pass, to_reject = _ALLOWANCE[case]
        risk, allowance = (1 - chance, to_pass) if chance > 0.5 else (chance, to_reject)
        return risk < allowance * (1 - self._options.target_agreement)

    def _needs_a_reader(self, work: Derivation, case: Case, passed: bool) -> bool:
        """Whether the verdict hangs on an argument that no evidence here can follow."""
        proof = self._study.answers.proof
        argued = proof or len(work.reading.tokens) > _LONGEST_JUDGED_BY_WORDING
        if case is Case.OPEN:
            return argued
        if not self._options.working_required:
            return False
        if case is Case.RIGHT:
            return proof or (passed and self._is_lucky(work))
        return {Case.BARE: True, Case.CLAIM: argued, Case.MISSING: proof}.get(case, False)

    def _is_lucky(self, work: Derivation) -> bool:
        return may_be_coincidence(work, self._study.quantities, self._study.answers.key)

    def _is_unfinished(self, work: Derivation, evidence: Evidence) -> bool:
        """Whether the working is right as far as it goes, and draws no conclusion."""
        answer, quantities = work.reading.answer, self._study.quantities
        if evidence.standing.match not in (Match.WRONG_VALUE, Match.UNKNOWN):
            return False
        if answer and answer.explicitness is not Explicitness.LAST:
            return False
        results = [m.value for m in work.links if m.step and m.value is not None]
        faulty = any(finding.feature in FAULTS for finding in evidence.findings)
        if not results or faulty or quantities.answers.intersection(work.reached):
            return False
        landmarks = quantities.landmarks()
        if all(value in landmarks for value in results):
            return True
        names_what_is_asked = answer and answer.value.noun in work.statement.asked_nouns
        if quantities.reached[True] or landmarks.mistaken(results[-1]) or names_what_is_asked:
            return False
        # With only a key to go by: one more operation, on a given not yet used, would reach it.
        unused = [v for v, bit in quantities.givens.bits.items() if bit not in work.operated]
        return any(
            results[-1] in pair[1:]
            for right in quantities.answers
            for pair in mental_steps(right, [results[-1], *unused[:_MOST_UNUSED]])
        )

    def _mistake(self, work: Derivation, evidence: Evidence) -> Span | None:
        case, match, *_ = evidence.standing
        blamed = {Indicator.FALSE_STEP} if case in WORDED_CASES else FAULTS
        faults = (each.span for each in evidence.findings if each.feature in blamed)
        fault = min(filter(None, faults), default=None)
        answer = work.reading.answer
        if case is not Case.WRONG or not answer:
            return fault
        if match is not Match.WRONG_VALUE or work.number is None:
            return fault or answer.span
        if self._is_unfinished(work, evidence):
            return None
        return self._study.mistakes.likeliest(work, self._prior.mistake) or answer.span
