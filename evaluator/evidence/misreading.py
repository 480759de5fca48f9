"""Signs that the answer which the reader found is not the one that the pupil meant."""

import re

from evaluator.derivation import Derivation, amount
from evaluator.evidence.answer import FIRM, AnswerEvidence, AnswerStanding
from evaluator.evidence.finding import Case, Indicator
from evaluator.reading.model import Answer, Form, Key, Match, Value

# Tokens. Longer working mentions many values, and states its conclusion plainly.
_LONGEST_INFORMAL = 45
_ANSWER_AND_NOUN = 2
_IN_PARTS = (Form.LIST, Form.TUPLE, Form.INTERVAL)
# Only a space, or a word, parts two numbers of one side.
_LOOSE_NUMBERS = re.compile(r"\d +(?:[^\W\dxх]+ +)?\d")


def may_be_misread(work: Derivation, standing: AnswerStanding, answers: AnswerEvidence) -> bool:
    answer = work.reading.answer
    if answer is None or answer.doubtful:
        return answer is not None
    if standing.case is Case.RIGHT:
        return _has_steps_run_together(work)
    if standing.match is not Match.WRONG_VALUE or standing.case is not Case.WRONG:
        return False
    if answer.explicitness in FIRM or len(work.reading.tokens) > _LONGEST_INFORMAL:
        return False
    features = {finding.feature for finding in standing.findings}
    if Indicator.KEY_PASSED in features:
        return False
    written = {amount(number.value) for number in work.reading.numbers}
    stated = {amount(given.value) for given in work.statement.quantities}
    if answers.right_numbers & (written - stated):
        return True
    return (
        Indicator.KEY_CONCLUDED in features
        or _is_small_talk(work, answer)
        or _ends_with_negative_key(work, answers.right_numbers)
        or _has_every_part(work, answer, answers.key)
    )


def _ends_with_negative_key(work: Derivation, right_numbers: set[float]) -> bool:
    """ "it was 5, then minus 4" may take 4 away, or arrive at -4."""
    signs = [token.text for token in work.reading.tokens[-3:]]
    return "-" in signs and any(
        -amount(n.value) in right_numbers for n in work.reading.numbers[-1:]
    )


def _has_steps_run_together(work: Derivation) -> bool:
    """Whether all that is false may be two true steps, which the reader took for one."""
    false = [work.reading.text[slice(*move.span)] for move in work.links if move.false]
    is_informal = len(work.reading.tokens) <= _LONGEST_INFORMAL
    return is_informal and bool(false) and all(map(_LOOSE_NUMBERS.search, false))


def _has_every_part(work: Derivation, answer: Answer, key: Key | None) -> bool:
    """Whether the key's items or boundaries are all there, and the reader did not gather them."""
    if key is None or (expected := key.alternatives[0]).form not in _IN_PARTS:
        return False
    parts, gathered = _parts(expected), _parts(answer.value)
    has_words = any(token.kind == "word" and len(token.text) > 1 for token in work.reading.tokens)
    if parts == gathered or not (has_words or expected.form is not Form.INTERVAL):
        return False
    if work.statement.demands.ordered and not gathered <= parts and len(gathered) < len(parts):
        return True
    values = {move.value for move in work.links}
    is_plain_list = parts < gathered and not (has_words or work.reading.steps)
    return parts <= values and not is_plain_list


def _parts(value: Value) -> set[float]:
    items = (item for item in value.items if "∞" not in item.text)
    return {amount(item.number) for item in items if item.number is not None}


def _is_small_talk(work: Derivation, answer: Answer) -> bool:
    """Words about something that the statement never mentions: "I have 2 questions"."""
    reading, value = work.reading, answer.value
    if reading.steps or reading.expressions or len(reading.tokens) <= _ANSWER_AND_NOUN:
        return False
    counted = value.unit.name if value.unit else value.noun
    stated = {token.text for token in work.statement.tokens}
    is_asked = value.unit is not None and value.unit == work.statement.asked_unit
    return bool(counted) and counted not in stated and not is_asked
