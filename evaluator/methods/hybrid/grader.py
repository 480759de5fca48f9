"""From evidence to a verdict: the probability, whether to be sure, and why."""

import copy
import math
from collections.abc import Sequence

from evaluator.diagnosis import diagnose
from evaluator.evidence.finding import FAULTS, WORDED_CASES, Case, EvidenceKind, Indicator
from evaluator.evidence.methods import method_of
from evaluator.evidence.misreading import lists_candidates
from evaluator.evidence.reasons import argues_by_examples, has_idle_sums, is_bare
from evaluator.methods import Grader
from evaluator.methods.hybrid.adaptation import Adaptation, Estimate
from evaluator.methods.hybrid.key_points import explain
from evaluator.methods.hybrid.prior import Prior, shipped_prior
from evaluator.methods.hybrid.study import Evidence, Study
from evaluator.methods.hybrid.sureness import Facts, Ruling, deciding_rule
from evaluator.model import Doubt, Label, Options, Problem, Span, Verdict
from evaluator.rules import Rule
from evaluator.tuning import grading as tuning

# Strictness is about what a right answer needs beside it.
_REASONED = (Case.RIGHT, Case.CLAIM)
_RIGHT_ANSWERS = (*_REASONED, Case.BARE)
_WANTING = frozenset((Indicator.REASON_ASKED, Indicator.EXCUSE, Indicator.SHORT_CUT))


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
        return self._grade(text, concluded=True)

    def grade_so_far(self, text: str) -> Verdict:
        return self._grade(text, concluded=False)

    def _grade(self, text: str, concluded: bool) -> Verdict:
        work = self._study.read(text)
        evidence = self._study.examine(work)
        facts = Facts(work, evidence, self._study, self._options, concluded)
        rule = deciding_rule(facts)
        opinion = self._cases[facts.case].opinion(evidence)
        learnt = (1 + math.tanh(self._by_class_rules(evidence, opinion) / 2)) / 2
        chance = _bounded(learnt, rule, facts)
        passed = chance > 0.5
        mistake, diagnosis = (None, None) if passed else self._first_mistake(facts)
        points = explain(facts, opinion, passed, mistake)
        explained = any((point.sign > 0) == passed for point in points)
        sure = rule.outcome is not Ruling.ASK and explained and self._is_safe(facts.case, chance)
        doubt = rule.name if isinstance(rule.name, Doubt) else Doubt.LOW_CONFIDENCE
        answer = work.reading.answer
        return Verdict(
            score=int(passed),
            p_correct=chance,
            sure=sure,
            key_points=points,
            mistake=mistake,
            bare_answer=is_bare(work) or has_idle_sums(work),
            unfinished=facts.unfinished,
            unsure_because=None if sure else doubt,
            diagnosis=diagnosis,
            method=facts.support.method if facts.case is Case.RIGHT else method_of(work),
            candidates=lists_candidates(work),
            marks_answer=answer is not None and answer.marked,
        )

    def _adapt(self, case: Case) -> Adaptation:
        prior = self._prior.with_embeddings if self._options.embeddings else self._prior.plain
        offset = -self._strictness if case in _REASONED else 0.0
        return Adaptation(case, prior[case], self._study, offset, self._without)

    def _by_class_rules(self, evidence: Evidence, opinion: Estimate) -> float:
        """Give the log-odds, raised for a faultless right answer unless a reason is wanted."""
        case, features = evidence.standing.case, {each.feature for each in evidence.findings}
        if case not in _RIGHT_ANSWERS or features & FAULTS or self._rejects_right_answers:
            return opinion.log_odds
        if not self._options.working_required:
            return max(opinion.log_odds, tuning.ANSWER_SUFFICES)
        if features & _WANTING and opinion.log_odds < tuning.TOSS_UP:
            return opinion.log_odds
        return max(opinion.log_odds, tuning.BENEFIT_OF_DOUBT)

    def _is_safe(self, case: Case, chance: float) -> bool:
        """Whether the chance of error is within what the teacher's target allows."""
        to_pass, to_reject = tuning.ALLOWANCE[case]
        risk, allowance = (1 - chance, to_pass) if chance > 0.5 else (chance, to_reject)
        return risk < allowance * (1 - self._options.target_agreement)

    def _first_mistake(self, facts: Facts) -> tuple[Span | None, str | None]:
        """Give the span of the first wrong step, and its name."""
        if facts.unfinished:
            return None, Doubt.UNFINISHED.value
        if first := diagnose(facts.work, self._study.casebook):
            return first.span, first.name
        blamed = {Indicator.FALSE_STEP} if facts.case in WORDED_CASES else FAULTS
        faults = (each.span for each in facts.evidence.findings if each.feature in blamed)
        return min(filter(None, faults), default=None), None


def _bounded(chance: float, rule: Rule[Facts, Ruling], facts: Facts) -> float:
    """Keep the learnt probability within what the deciding rule has shown."""
    if facts.unfinished:
        return min(chance, tuning.MOST_CHANCE[Doubt.UNFINISHED])
    if rule.outcome is Ruling.PASS:
        return max(chance, 1 - tuning.RISK_OF_A_RULE)
    if rule.outcome is Ruling.FAIL:
        return min(chance, tuning.RISK_OF_A_RULE)
    if rule.name is Doubt.PROOF and argues_by_examples(facts.work, facts.study.answers.proof):
        return min(chance, tuning.MOST_CHANCE_BY_EXAMPLES)
    return (
        min(chance, tuning.MOST_CHANCE.get(rule.name, 1)) if rule.outcome is Ruling.ASK else chance
    )
