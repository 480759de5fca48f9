"""Name a mistake from the wrong answer alone, by how it stands to the key."""

import re

from evaluator.diagnosis import plans
from evaluator.diagnosis.backsolve import rough
from evaluator.diagnosis.names import Diagnosis, only
from evaluator.diagnosis.plans import WrongWork
from evaluator.reading import Form, Value

_BRACKETS = str.maketrans("[]", "()")
_NUMBER = re.compile(r"[\d./∞]+")


def name_of_answer(wrong: WrongWork) -> Diagnosis | None:
    key, answer = wrong.book.setting.key, wrong.work.reading.answer
    if key and answer and (name := _beside_the_key(answer.value, key.alternatives[0], wrong)):
        return name
    if stops_early(wrong):
        return Diagnosis.UNFINISHED
    names = plans.by_known_plan(wrong) or plans.by_its_size(wrong) or plans.by_marring(wrong)
    return only(names) or (Diagnosis.UNFINISHED if _lacks_one_step(wrong) else None)


def stops_early(wrong: WrongWork) -> bool:
    """Whether nothing is false, and the answer is on the way of a correct solution."""
    return wrong.work.number in wrong.book.ways.on_the_way and not wrong.work.false_links


def _beside_the_key(given: Value, right: Value, wrong: WrongWork) -> Diagnosis | None:
    """Name an answer that is the key but for a root, an end or its signs."""
    ours, theirs = ({item.text for item in each.items or [each]} for each in (given, right))
    if right.form is Form.LIST and ours < theirs:
        return Diagnosis.LOST_SOLUTION
    if right.form is Form.LIST and ours > theirs:
        return Diagnosis.EXTRANEOUS_SOLUTION
    if given.form is not right.form or given.text == right.text:
        return None
    if right.form is Form.INTERVAL and given.text.translate(_BRACKETS) == right.text.translate(
        _BRACKETS
    ):
        return Diagnosis.ENDPOINT
    is_signed = right.form in (Form.LIST, Form.INTERVAL) or (
        right.form is Form.NUMBER and wrong.is_signed
    )
    same_sizes = sorted(_NUMBER.findall(given.text)) == sorted(_NUMBER.findall(right.text))
    return Diagnosis.SIGN if is_signed and same_sizes and "∞" not in right.text else None


def _lacks_one_step(wrong: WrongWork) -> bool:
    """Whether true sums end in a part of the key, or in its reciprocal, and stop there."""
    work, right = wrong.work, min(wrong.book.answers, default=None)
    if not work.number or not right or work.false_links or not work.route:
        return False
    results = {link.value for link in work.route[1:]}
    wholes = {
        rough(value) for value in (*results, *work.setting.givens.bits) if value and value > 2
    }
    is_a_part = rough(right + work.number) in wholes or rough(right - work.number) in wholes
    return is_a_part or rough(right * work.number) == 1
