"""Signs that the answer which the reader found is not the one that the pupil meant."""

from evaluator.evidence.answer import FIRM, Standing
from evaluator.evidence.finding import Case, Feature
from evaluator.evidence.tracing import amount
from evaluator.evidence.work import Work
from evaluator.reading.model import Answer, Match

# Tokens. Longer working mentions many values, and states its conclusion plainly.
_LONGEST_INFORMAL = 45
_ANSWER_AND_NOUN = 2


def may_be_misread(work: Work, standing: Standing, right_numbers: set[float]) -> bool:
    answer = work.reading.answer
    if answer is None or answer.doubtful:
        return answer is not None
    if standing.match is not Match.WRONG_VALUE or standing.case is not Case.WRONG:
        return False
    if answer.explicitness in FIRM or len(work.reading.tokens) > _LONGEST_INFORMAL:
        return False
    features = {finding.feature for finding in standing.findings}
    if Feature.KEY_PASSED in features:
        return False
    written = {amount(number.value) for number in work.reading.numbers}
    has_key = bool(right_numbers & written & work.trace.reached.keys())
    return has_key or Feature.KEY_CONCLUDED in features or _is_small_talk(work, answer)


def _is_small_talk(work: Work, answer: Answer) -> bool:
    """Words about something that the statement never mentions: "I have 2 questions"."""
    reading, value = work.reading, answer.value
    if reading.steps or reading.expressions or len(reading.tokens) <= _ANSWER_AND_NOUN:
        return False
    counted = value.unit.name if value.unit else value.noun
    stated = {token.text for token in work.statement.tokens}
    is_asked = value.unit is not None and value.unit == work.statement.asked_unit
    return bool(counted) and counted not in stated and not is_asked
