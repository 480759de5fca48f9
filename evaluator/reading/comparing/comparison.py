"""Compare a pupil's answer with the teacher's. The two are not interchangeable."""

from collections.abc import Callable, Iterable
from fractions import Fraction

from evaluator.maths import algebra
from evaluator.maths.arithmetic import same
from evaluator.maths.expressions import clock_minutes
from evaluator.maths.tree import Expr, Op
from evaluator.reading.answers.word_answers import LONGEST_WORD_ANSWER, alike
from evaluator.reading.comparing.amount_comparison import compare_amounts
from evaluator.reading.comparing.forms import has_demanded_form
from evaluator.reading.model import Answer, Form, Key, Match, Statement, Value

_KINDEST_FIRST = (
    Match.EQUAL,
    Match.WRONG_FORM,
    Match.UNKNOWN,
    Match.WRONG_UNIT,
    Match.HEDGE,
    Match.WRONG_VALUE,
)
_COLLECTIONS = (Form.LIST, Form.TUPLE)
_ONE_PM = 13 * 60


def compare(answer: Answer | None, key: Key, statement: Statement | None = None) -> Match:
    if answer is None:
        return Match.UNKNOWN
    matches = [
        _kindest(compare_values(value, expected, statement) for expected in key.alternatives)
        for value in (answer.value, *answer.hedge)
    ]
    is_one_number = answer.value.misread is not None and matches[0] is Match.UNKNOWN
    if answer.hedge and set(matches) != {Match.EQUAL} and not is_one_number:
        return Match.HEDGE
    return matches[0]


def compare_values(value: Value, expected: Value, statement: Statement | None = None) -> Match:
    pairs = [
        (value, expected),
        *((twin, expected) for twin in value.twins),
        *((value, twin) for twin in expected.twins),
    ]
    match = _kindest(_compare_in_form(ours, theirs, statement) for ours, theirs in pairs)
    if match is Match.EQUAL and _is_other_half(value, expected, statement):
        return Match.UNKNOWN
    return match


def _is_other_half(value: Value, expected: Value, statement: Statement | None) -> bool:
    """18:15 for the key 6:15, where the statement goes by the 24-hour clock."""
    if statement is None or not value.form is expected.form is Form.TIME or value.twins:
        return False
    times = filter(None, map(clock_minutes, statement.expressions))
    return value.number != expected.number and any(time >= _ONE_PM for time in times)


def _compare_in_form(value: Value, expected: Value, statement: Statement | None) -> Match:
    match = _compare(value, expected, statement)
    if match is Match.EQUAL and statement and not has_demanded_form(value, expected, statement):
        return Match.WRONG_FORM
    return match


def _kindest(matches: Iterable[Match]) -> Match:
    return min(matches, key=_KINDEST_FIRST.index)


def _verdict(equal: bool | None) -> Match:
    return Match.UNKNOWN if equal is None else Match.EQUAL if equal else Match.WRONG_VALUE


def _compare(value: Value, expected: Value, statement: Statement | None) -> Match:
    forms = {value.form, expected.form}
    if forms == {Form.NUMBER}:
        return compare_amounts(value, expected, statement)
    if forms & {Form.WORDS, Form.YES_NO}:
        return _compare_words(value, expected)
    if expected.form in _COLLECTIONS and value.form in _COLLECTIONS:
        return _compare_items(value, expected, statement)
    if value.form is Form.LIST:
        matches = {compare_values(item, expected, statement) for item in value.items}
        if Match.EQUAL not in matches or len(matches) == 1:
            return _kindest(matches)
        return Match.UNKNOWN if any(item.noun or item.unit for item in value.items) else Match.HEDGE
    if forms == {Form.NUMBER, Form.TUPLE} and (value.expression or expected.expression):
        return _compare_remainder(value, expected)
    if forms <= {Form.EXPRESSION, Form.EQUATION, Form.NUMBER}:
        return _verdict(_same_formula(value, expected))
    if forms <= {Form.RATIO, Form.NUMBER}:
        return _verdict(_same_ratio(value, expected))
    if forms == {Form.TIME, Form.NUMBER} and Form.NUMBER is expected.form and expected.unit:
        return Match.UNKNOWN
    return _verdict(
        len(forms) == 1
        and (value.number == expected.number if Form.TIME in forms else value.text == expected.text)
    )


def _compare_words(value: Value, expected: Value) -> Match:
    if value.form is not expected.form:
        has_none = "no solution" in (value.text, expected.text)
        return Match.WRONG_VALUE if has_none else Match.UNKNOWN
    if value.text.casefold() == expected.text.casefold() or (
        value.noun and alike(value.noun, expected.noun)
    ):
        return Match.EQUAL
    if value.form is Form.YES_NO or value.notation in ("name", "denial"):
        return Match.WRONG_VALUE
    if value.notation == expected.notation != "":
        denies_another = value.text.startswith("not ") and value.text != f"not {expected.text}"
        return Match.UNKNOWN if denies_another else Match.WRONG_VALUE
    # Other words for the same thing can only be ruled out between single words of one alphabet.
    lengths = len((value.noun or value.text).split()), len((expected.noun or expected.text).split())
    comparable = (
        value.text.isascii() == expected.text.isascii()
        and lengths[0] == lengths[1] < LONGEST_WORD_ANSWER // 2
    )
    return Match.WRONG_VALUE if comparable else Match.UNKNOWN


def _compare_items(value: Value, expected: Value, statement: Statement | None) -> Match:
    ours, theirs = list(value.items), list(expected.items)
    if len(ours) != len(theirs):
        ours = list({(item.name, item.text): item for item in ours}.values())
    if len(ours) != len(theirs):
        return Match.WRONG_VALUE
    ordered = expected.form is Form.TUPLE or _are_distinct(theirs, _name)
    if {value.notation, expected.notation} == {"<", ">"}:
        ours.reverse()
    elif ordered and _are_distinct(ours, _name) and not any(map(_name, theirs)):
        ours.sort(key=_name)  # y = 1, x = 2 is the point (2, 1).
    for label in (_name, _noun):
        if _are_distinct(theirs, label) and set(map(label, ours)) == set(map(label, theirs)):
            ours, theirs, ordered = sorted(ours, key=label), sorted(theirs, key=label), True
            break
    matches = []
    for item in theirs:
        outcomes = [
            compare_values(other, item, statement) for other in (ours[:1] if ordered else ours)
        ]
        matches.append(_kindest(outcomes))
        del ours[outcomes.index(matches[-1])]
    return max(matches, key=_KINDEST_FIRST.index)


def _name(item: Value) -> str:
    """`x1` and `x2` are roots, in any order."""
    return item.name.rstrip("0123456789")


def _noun(item: Value) -> str:
    return item.noun


def _are_distinct(items: list[Value], label: Callable[[Value], str]) -> bool:
    return len(set(map(label, items)) - {""}) == len(items)


def _compare_remainder(value: Value, expected: Value) -> Match:
    """`9 r 3` beside 9.1875 may be right, but the divisor is not known here."""
    divided, plain = (value, expected) if value.form is Form.TUPLE else (expected, value)
    quotient = divided.items[0].number
    if divided.expression is None or quotient is None or plain.number is None:
        return Match.WRONG_VALUE
    if divided.items[1].number == 0:
        return _verdict(quotient == plain.number)
    may_be_meant = 0 < plain.number - quotient < 1 or (
        divided is value and quotient == plain.number
    )
    return Match.UNKNOWN if may_be_meant else Match.WRONG_VALUE


def _same_formula(value: Value, expected: Value) -> bool | None:
    ours, theirs = value.expression, expected.expression
    if ours is None or theirs is None:
        return False
    if value.form is expected.form is Form.EQUATION:
        return algebra.same_equation(ours, theirs)
    if Form.EQUATION in (value.form, expected.form):
        # `y = 2x + 1` and `2x + 1`
        equation, other = (ours, theirs) if value.form is Form.EQUATION else (theirs, ours)
        subject, formula = equation.args
        return subject.op == Op.VAR and algebra.equivalent(formula, other)
    renamed = _renamed(ours, theirs)
    equal = algebra.equivalent(ours, theirs)
    return None if equal is False and renamed and algebra.equivalent(renamed, theirs) else equal


def _renamed(ours: Expr, theirs: Expr) -> Expr | None:
    """Our expression in their letter, if each has just one: `2x + 1` for `2n + 1`."""
    if len(ours.variables()) != 1 or len(theirs.variables()) != 1:
        return None
    (name,) = theirs.variables()

    def rename(node: Expr) -> Expr:
        if node.op == Op.VAR:
            return node._replace(name=name)
        return node._replace(args=tuple(map(rename, node.args)))

    return rename(ours)


def _same_ratio(value: Value, expected: Value) -> bool:
    if value.form is not expected.form:
        return (
            value.number is not None
            and expected.number is not None
            and same(value.number, expected.number)
        )
    ours, theirs = ([item.number or Fraction(0) for item in one.items] for one in (value, expected))
    return (
        len(ours) == len(theirs)
        and any(ours)
        and all(same(a * sum(theirs), b * sum(ours)) for a, b in zip(ours, theirs, strict=True))
    )
