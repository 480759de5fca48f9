"""Whether a pupil whose answer seems wrong may have meant the key."""

from collections.abc import Sequence
from itertools import pairwise

from evaluator.derivation import Derivation, amount
from evaluator.evidence.finding import Finding, Indicator
from evaluator.reading.intents import cues
from evaluator.reading.model import Answer, Explicitness, Form, Key, Token, Value
from evaluator.tuning import grading as tuning

FIRM = (Explicitness.MARKED, Explicitness.STATED)
"""The pupil has left no doubt about which value is the answer."""

_ANSWER_AND_NOUN = 2
_LONGEST_JOINT = 3
_IN_PARTS = (Form.LIST, Form.TUPLE, Form.INTERVAL)


def may_mean_the_key(work: Derivation, keys: Sequence[Key], findings: Sequence[Finding]) -> bool:
    """Whether an unmarked answer leaves the key over, written elsewhere in the text."""
    answer, features = work.reading.answer, {finding.feature for finding in findings}
    if answer is None or answer.explicitness in FIRM:
        return False
    values = [value for key in keys for value in key.alternatives]
    right = {amount(value.number) for value in values if value.number is not None}
    if _closes_with(work, answer, right):
        return True
    if Indicator.KEY_PASSED in features or len(work.reading.tokens) > tuning.LONGEST_INFORMAL:
        return False
    written = {amount(number.value) for number in work.reading.numbers}
    stated = {amount(given.value) for given in work.statement.quantities}
    return (
        bool(right & (written - stated))
        or Indicator.KEY_CONCLUDED in features
        or _is_small_talk(work, answer)
        or _ends_with_negative_key(work, right)
        or _has_every_part(work, answer, keys[0])
    )


def justifies_the_key(work: Derivation, findings: Sequence[Finding]) -> bool:
    """Whether the key is concluded, and the value read as the answer only checks or explains it."""
    answer, text = work.reading.answer, work.reading.text
    is_concluded = any(finding.feature is Indicator.KEY_CONCLUDED for finding in findings)
    if answer is None or answer.explicitness in FIRM or not is_concluded:
        return False
    line = text[text.rfind("\n", 0, answer.span[0]) + 1 : answer.span[0]]
    is_a_given = any(given.value == answer.value.number for given in work.statement.quantities)
    return is_a_given or cues.opens_with(cues.Cue.BECAUSE, " ".join(cues.plain_words(line)))


def has_words_that_may_change_it(work: Derivation, findings: Sequence[Finding]) -> bool:
    """Whether a marked answer stands among words that were not read, as in "all but 4".

    A story's answer is often a whole sentence, so there it takes working that ends in the key.
    """
    answer, text = work.reading.answer, work.reading.text
    if answer is None or not answer.marked:
        return False
    start, end = answer.span
    opening = max(text.rfind(":", 0, start), text.rfind("\n", 0, start))
    if opening < 0 or text[opening] != ":":
        return False
    closing = (text + "\n").index("\n", end)
    stated = {token.text for token in work.statement.tokens}
    words = [
        token
        for token in work.reading.tokens
        if opening < token.span[0] < closing
        if not start <= token.span[0] < end or _is_more_than_a_joint(token)
        if text[slice(*token.span)].isalpha() and token.text not in stated
    ]
    if work.algebra.task:
        return sum(token.span[1] - token.span[0] > 1 for token in words) > 1
    ends_in_the_key = any(each.feature is Indicator.KEY_CALCULATED for each in findings)
    return ends_in_the_key and any(token.span[0] < start for token in words)


def _is_more_than_a_joint(token: Token) -> bool:
    """Whether a word inside an answer is longer than the "or" and "and" that join its parts."""
    return token.kind == "word" and token.span[1] - token.span[0] > _LONGEST_JOINT


def is_denied(work: Derivation) -> bool:
    """Whether the number that was taken for the answer follows a "not", there or later."""
    answer = work.reading.answer
    if answer is None or answer.value.form is not Form.NUMBER:
        return False
    tokens = work.reading.tokens
    return any(
        token.span[0] >= answer.span[0]
        and token.text == answer.value.text
        and token.negated > before.negated
        for before, token in pairwise(tokens)
    )


def lists_candidates(work: Derivation) -> bool:
    """Whether it offers several values where one is asked for, whatever those values are."""
    answer, key, tokens = work.reading.answer, work.setting.key, work.reading.tokens
    if answer is not None and answer.hedge:
        return True
    wants_one = (
        not work.algebra.task and key is not None and key.alternatives[0].form is Form.NUMBER
    )
    is_a_list = len(work.reading.numbers) == len(tokens) and "," in work.reading.text.replace(
        ";", ","
    )
    return wants_one and is_a_list and len({token.text for token in tokens}) > 1


def _closes_with(work: Derivation, answer: Answer, right_numbers: set[float]) -> bool:
    """Whether the text goes on after the answer that was read, and its last words are the key."""
    last, tokens = work.links[-1] if work.links else None, work.reading.tokens
    if last is None or last.value not in right_numbers or last.span[0] < answer.span[1]:
        return False
    return bool(tokens) and tokens[-1].span[0] < last.span[1]


def _ends_with_negative_key(work: Derivation, right_numbers: set[float]) -> bool:
    """Whether it ends like "then minus 4", which may take 4 away or arrive at a key of -4."""
    signs = [token.text for token in work.reading.tokens[-3:]]
    return "-" in signs and any(
        -amount(n.value) in right_numbers for n in work.reading.numbers[-1:]
    )


def _has_every_part(work: Derivation, answer: Answer, key: Key) -> bool:
    """Whether the key's items or boundaries are all there, and the reader did not gather them."""
    if (expected := key.alternatives[0]).form not in _IN_PARTS:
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
    """Whether it counts something that the statement never mentions: "I have 2 questions"."""
    reading, value = work.reading, answer.value
    if reading.steps or reading.expressions or len(reading.tokens) <= _ANSWER_AND_NOUN:
        return False
    counted = value.unit.name if value.unit else value.noun
    stated = {token.text for token in work.statement.tokens}
    is_asked = value.unit is not None and value.unit == work.statement.asked_unit
    return bool(counted) and counted not in stated and not is_asked
