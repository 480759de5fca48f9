"""Turn what moved a verdict into spans of the pupil's text."""

from collections.abc import Iterator, Mapping, Sequence

from evaluator.derivation import Derivation, amount
from evaluator.evidence.finding import Case
from evaluator.evidence.steps import derivation
from evaluator.methods.hybrid.adaptation import Estimate
from evaluator.methods.hybrid.study import Evidence, Study
from evaluator.methods.points import Influence, key_points
from evaluator.model import KeyPoint, Kind, Phrase
from evaluator.reading.model import Match

_ANSWER_KINDS = {
    Match.EQUAL: Kind.RIGHT_ANSWER,
    Match.WRONG_VALUE: Kind.WRONG_ANSWER,
    Match.WRONG_UNIT: Kind.WRONG_UNIT,
    Match.WRONG_FORM: Kind.WRONG_FORM,
    Match.HEDGE: Kind.HEDGE,
}
# In log-odds. Less than this is not worth a child's attention.
_LEAST_INFLUENCE = 0.15
_LEAST_PHRASE_INFLUENCE = 0.1
# In characters. "It" and "the" move a verdict too, but explain nothing.
_SHORTEST_PHRASE = 4
# What a checked answer is worth against an unchecked one.
_ANSWER_INFLUENCE = 4.0
_REPEATED = 0.9


def explain(
    work: Derivation, evidence: Evidence, opinion: Estimate, study: Study, passed: bool
) -> tuple[KeyPoint, ...]:
    features = list(_features(evidence, opinion))
    influences = [
        *_answer(work, evidence, features),
        *features,
        *_phrases(evidence, opinion, study.active_phrases),
    ]
    if passed:
        # In accepted work, a value that others did not reach is another way, and no wrong step.
        influences = [each for each in influences if each.kind is not Kind.WRONG_STEP]
    influences = [each for each in influences if _is_telling(each)]
    # The whole text says least, so it is quoted only when no part of it will do.
    explained = any((each.log_odds > 0) == passed for each in influences)
    if not explained and abs(opinion.neighbours) >= _LEAST_INFLUENCE and (span := work.span):
        influences.append(Influence(span, opinion.neighbours, Kind.NEIGHBOUR))
    if not passed:
        influences = [each for each in influences if not _reveals_key(each, work, study)]
    return key_points(work.reading.text, influences, passed)


def _is_telling(influence: Influence) -> bool:
    start, end = influence.span
    return influence.kind is not Kind.KEY_PHRASE or end - start >= _SHORTEST_PHRASE


def _answer(
    work: Derivation, evidence: Evidence, steps: Sequence[Influence]
) -> Iterator[Influence]:
    answer, (case, match, *_) = work.reading.answer, evidence.standing
    if not answer or match not in _ANSWER_KINDS:
        return
    influence = -_ANSWER_INFLUENCE if case is Case.WRONG else _ANSWER_INFLUENCE
    source = derivation(work) if case is Case.RIGHT else None
    if source and source.span[1] <= answer.span[0]:
        # A closing sentence only repeats what the calculation gave, and could go unmissed.
        worth = [each.log_odds for each in steps if each.span == source.span and each.log_odds > 0]
        influence = _REPEATED * max(worth) if worth else influence
    yield Influence(answer.span, influence, _ANSWER_KINDS[match])


def _features(evidence: Evidence, opinion: Estimate) -> Iterator[Influence]:
    for feature, value, span in evidence.findings:
        influence = opinion.features.get(feature, 0) * value
        if span and feature.kind and influence * feature.sign >= _LEAST_INFLUENCE:
            yield Influence(span, influence, feature.kind)


def _phrases(
    evidence: Evidence, opinion: Estimate, phrases: Mapping[str, Phrase]
) -> Iterator[Influence]:
    for key, influence in opinion.phrases.items():
        if influence * phrases[key].sign >= _LEAST_PHRASE_INFLUENCE:
            yield Influence(evidence.phrases[key], influence, Kind.KEY_PHRASE)


def _reveals_key(influence: Influence, work: Derivation, study: Study) -> bool:
    """Praise for the right answer, in a rejected solution, would tell the class what it is."""
    if influence.log_odds < 0:
        return False
    if influence.kind is Kind.RIGHT_ANSWER:
        return True
    start, end = influence.span
    answer, right = work.reading.answer, study.quantities.answers
    if answer and start < answer.span[1] and answer.span[0] < end:
        return True
    return any(start <= n.span[0] < end and amount(n.value) in right for n in work.reading.numbers)
