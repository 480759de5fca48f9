"""Turn what moved a verdict into spans of the pupil's text."""

from collections.abc import Iterator, Mapping, Sequence

from evaluator.derivation import Derivation, amount
from evaluator.evidence.finding import Case, Indicator
from evaluator.evidence.methods import Footing
from evaluator.methods.hybrid.adaptation import Estimate
from evaluator.methods.hybrid.study import Evidence, Study
from evaluator.methods.hybrid.sureness import Facts
from evaluator.methods.points import Influence, key_points
from evaluator.model import KeyPoint, Kind, Phrase, Span
from evaluator.reading.model import Match
from evaluator.tuning import grading as tuning

_ANSWER_KINDS = {
    Match.EQUAL: Kind.RIGHT_ANSWER,
    Match.WRONG_VALUE: Kind.WRONG_ANSWER,
    Match.WRONG_UNIT: Kind.WRONG_UNIT,
    Match.WRONG_FORM: Kind.WRONG_FORM,
    Match.HEDGE: Kind.HEDGE,
}


def explain(
    facts: Facts, opinion: Estimate, passed: bool, mistake: Span | None
) -> tuple[KeyPoint, ...]:
    work, evidence, study = facts.work, facts.evidence, facts.study
    method, features = list(_method(facts)), list(_features(evidence, opinion))
    if method:
        features = [each for each in features if each.kind is not Kind.RIGHT_STEP]
    influences = [
        *_answer(work, evidence, method),
        *method,
        *features,
        *_phrases(evidence, opinion, study.active_phrases),
    ]
    influences = [each for each in influences if _is_telling(each, mistake)]
    # The whole text says least, so it is quoted only when no part of it will do.
    explained = any((each.log_odds > 0) == passed for each in influences)
    if not explained and abs(opinion.neighbours) >= tuning.LEAST_INFLUENCE and (span := work.span):
        influences.append(Influence(span, opinion.neighbours, Kind.NEIGHBOUR))
    if not passed:
        influences = [each for each in influences if not _reveals_key(each, work, study)]
    return key_points(work.reading.text, influences, passed)


def _is_telling(influence: Influence, mistake: Span | None) -> bool:
    start, end = influence.span
    if influence.kind is Kind.WRONG_STEP and influence.log_odds > -tuning.STEP_INFLUENCE:
        # A value that others did not reach is another way, unless the first mistake lies there.
        return mistake is not None and start < mistake[1] and mistake[0] < end
    return influence.kind is not Kind.KEY_PHRASE or end - start >= tuning.SHORTEST_PHRASE


def _method(facts: Facts) -> Iterator[Influence]:
    """Quote a false line, or else the step that carries a sound method or a refused one."""
    if facts.has(Indicator.FALSE_STEP):
        link = facts.work.false_links[0]
        yield Influence(
            link.span,
            -tuning.STEP_INFLUENCE,
            Kind.WRONG_STEP if link.line else Kind.WRONG_ARITHMETIC,
        )
    elif facts.case is Case.RIGHT and (span := facts.support.span):
        if facts.support.footing is Footing.SOUND:
            yield Influence(span, tuning.STEP_INFLUENCE, Kind.RIGHT_STEP)
        elif facts.support.footing is Footing.REFUSED:
            yield Influence(span, -tuning.STEP_INFLUENCE, Kind.WRONG_STEP)


def _answer(
    work: Derivation, evidence: Evidence, steps: Sequence[Influence]
) -> Iterator[Influence]:
    answer, conclusion, standing = work.reading.answer, work.algebra.conclusion, evidence.standing
    span = conclusion.span if conclusion and standing.certain else answer and answer.span
    if not span or standing.match not in _ANSWER_KINDS:
        return
    quoted = [each.span for each in steps if each.kind is Kind.RIGHT_STEP]
    if standing.case is Case.RIGHT and any(start <= span[0] < end for start, end in quoted):
        return  # The quoted step already ends with the answer.
    influence = -tuning.ANSWER_INFLUENCE if standing.case is Case.WRONG else tuning.ANSWER_INFLUENCE
    yield Influence(span, influence, _ANSWER_KINDS[standing.match])


def _features(evidence: Evidence, opinion: Estimate) -> Iterator[Influence]:
    for feature, value, span in evidence.findings:
        influence = opinion.features.get(feature, 0) * value
        if span and feature.kind and influence * feature.sign >= tuning.LEAST_INFLUENCE:
            yield Influence(span, influence, feature.kind)


def _phrases(
    evidence: Evidence, opinion: Estimate, phrases: Mapping[str, Phrase]
) -> Iterator[Influence]:
    for key, influence in opinion.phrases.items():
        if influence * phrases[key].sign >= tuning.LEAST_PHRASE_INFLUENCE:
            yield Influence(evidence.phrases[key], influence, Kind.KEY_PHRASE)


def _reveals_key(influence: Influence, work: Derivation, study: Study) -> bool:
    """Whether it praises the right answer, which in a rejection would give the key away."""
    if influence.log_odds < 0:
        return False
    if influence.kind is Kind.RIGHT_ANSWER:
        return True
    start, end = influence.span
    answer, right = work.reading.answer, study.quantities.answers
    if answer and start < answer.span[1] and answer.span[0] < end:
        return True
    return any(start <= n.span[0] < end and amount(n.value) in right for n in work.reading.numbers)
