"""Turn runs of mathematics into checked steps.

A step is called false only when no fair reading makes it true and nothing about it is unreadable.
"""

import copy
import operator
from collections.abc import Iterator
from itertools import pairwise

from evaluator.maths import units
from evaluator.maths.arithmetic import calculate
from evaluator.maths.equations import Equations
from evaluator.maths.expressions import branch, is_literal
from evaluator.maths.tree import Division, Expr, Op
from evaluator.reading.lexing.digits import halves
from evaluator.reading.lexing.lexemes import NUMBER, OPERATOR, WORD, Lexeme, at
from evaluator.reading.model import Step, StepKind
from evaluator.reading.parsing.nodes import leaf
from evaluator.reading.parsing.parser import parse
from evaluator.reading.parsing.passage import Passage
from evaluator.reading.parsing.sides import Run, Side
from evaluator.reading.steps.ambiguity import is_damaged, is_description, is_doubtful
from evaluator.reading.steps.checks import (
    Check,
    check_inexact,
    check_literal,
    is_dotted_clock_sum,
    is_equal,
    left_to_right,
)

_VARIANTS = 4
_RECENT = 3
_BRACKETED = (Op.TUPLE, Op.MATRIX, Op.SET, Op.INTERVAL, Op.UNION)
_JUST_BEFORE = 40
"""Characters."""
_COMPARISONS = {
    "<": operator.lt,
    ">": operator.gt,
    "≤": operator.le,
    "≥": operator.ge,
    "≠": operator.ne,
}


def read_steps(
    passage: Passage, given: tuple[tuple[Expr, Expr], ...], follow_equations: bool
) -> tuple[list[Step], list[Expr]]:
    """Give the steps, and the sums that claim no result. `given` are the statement's equations."""
    reader = _StepReader(passage, follow_equations)
    for left, right in given if follow_equations else ():
        reader.equations.check(left, right, supposed=len(given) > 1)
    for run in passage.runs:
        reader.read(run)
    return reader.steps, reader.expressions


class _StepReader:
    def __init__(self, passage: Passage, follow_equations: bool) -> None:
        self._follows_equations = follow_equations
        self.steps: list[Step] = []
        self.expressions: list[Expr] = []
        self.equations = Equations()
        self._passage = passage
        self._recent: list[tuple[Expr, int]] = []
        """The last value of each run so far, with its sentence."""
        self._unfinished: Run | None = None

    def read(self, run: Run) -> None:
        sides = run.sides
        if (
            self._unfinished
            and (label := self._label(run))
            and label == self._label(self._unfinished)
        ):
            # "Total = 20 + 15", and on the next line "Total = 35".
            self._pair(self._unfinished, self._unfinished.sides[-1], sides[0], "=")
        for before, after in pairwise(sides):
            self._pair(run, before, after, after.relation.text if after.relation else "=")
        self._unfinished = None
        if last := sides[-1].certain().expression:
            self._remember(run, last)

    def _remember(self, run: Run, last: Expr) -> None:
        """Keep a run's last side, which a later one may go on from."""
        is_lone = len(run.sides) == 1
        if is_lone and run.lead and run.lead.follows_on and self._recent:
            last = self._continued(run.lead, self._recent[-1][0], last)
        worked = bool(last.args) and not is_literal(last) and last.division is not Division.CLOCK
        if worked and is_lone and last.op not in _BRACKETED:
            self.expressions.append(last)
        if last.value is not None:
            self._unfinished = run if worked else None
            self._recent.append((last, run.sides[-1].items[0].sentence))

    def _label(self, run: Run) -> str:
        lexemes = self._passage.lexemes
        if at(lexemes, run.first - 1).text != "=":
            return ""
        start = max(self._passage.sentences[lexemes[run.first].sentence].start, run.first - 9)
        return " ".join(word.text for word in lexemes[start : run.first] if word.kind == WORD)

    def _pair(self, run: Run, before: Side, after: Side, relation: str) -> None:
        left, right = before.after_punctuation().expression, after.certain().expression
        sentence = before.items[0].sentence
        if left is not None and right is not None:
            if left.value is None or right.value is None:
                if left.variables() or right.variables():
                    return self._algebra(run, before, after, relation, left, right)
            elif relation in _COMPARISONS:
                return self._comparison(run, left, right, relation)
        if relation not in ("=", "≈"):
            return None
        if found := self._true_reading(run, before, after):
            self._add(*found, Check(True), sentence)
        elif left is not None and right is not None and not is_description(after):
            self._untrue(run, before, after, relation == "≈", left, right)
        return None

    def _add(
        self, left: Expr, right: Expr, check: Check, sentence: int, kind: StepKind | None = None
    ) -> None:
        if kind is None:
            kind = StepKind.REMAINDER if right.op == Op.REMAINDER else StepKind.ARITHMETIC
            if is_literal(left) and not is_literal(right) and right.op != Op.REMAINDER:
                left, right = right, left
            elif left.op == right.op == Op.NUM and left.unit == right.unit:
                return
            elif is_literal(left) and (left.op != Op.DIV or right.op == Op.PERCENT):
                kind = StepKind.CONVERSION
        span = min(left.span[0], right.span[0]), max(left.span[1], right.span[1])
        self.steps.append(Step(left, right, check.holds, span, kind, sentence, check.rounded))

    def _roles(self, sentence: int) -> set[str]:
        lexemes, indices = self._passage.lexemes, self._passage.sentences[sentence]
        return {
            role for lexeme in lexemes[indices.start : indices.stop][:200] for role in lexeme.roles
        }

    def _is_taken_back(self, sentence: int) -> bool:
        """Tell whether the next sentence opens with "oops"."""
        following = at(self._passage.lexemes, self._passage.sentences[sentence].stop + 1)
        return following.roles >= {"retract", "correction"}

    def _algebra(
        self, run: Run, before: Side, after: Side, relation: str, left: Expr, right: Expr
    ) -> None:
        sentence = before.items[0].sentence
        holds = None
        if is_description(after):
            return
        is_torn = (
            is_damaged(self._passage, run, before) or after.cut_short or right.op == Op.REMAINDER
        )
        if is_torn or not self._follows_equations:
            self.equations.forget()
        elif relation in ("=", "≈"):
            supposed = (
                relation == "≈"
                or not self._roles(sentence).isdisjoint(("suppose", "or", "case", "check"))
                or at(self._passage.lexemes, run.first - 1).text == ")"  # "b) 3x = 9"
                or any(item.loose for item in before.items)
            )
            holds = self.equations.check(left, right, supposed, chained=after is not run.sides[-1])
            if self._passage.simplifying and not (holds or supposed) and _are_formulas(left, right):
                holds = self.equations.is_identity(left, right)
        elif relation in ("<", ">", "≤", "≥") and len(run.sides) == 2:
            holds = self.equations.check_inequality(left, right, relation in (">", "≥"))
        self._add(left, right, Check(holds), sentence, StepKind.EQUATION)

    def _comparison(self, run: Run, left: Expr, right: Expr, relation: str) -> None:
        first, second = left.value, right.value
        if first is not None and left.unit and right.unit:
            first = units.convert(first, left.unit, right.unit)
        sentence = run.sides[0].items[0].sentence
        holds = (
            None if first is None or second is None else bool(_COMPARISONS[relation](first, second))
        )
        # A proof by contradiction, or a trial, states false inequalities on purpose.
        if not holds and (
            run.lead
            or left.op == Op.PERCENT
            or right.op == Op.PERCENT
            or self._roles(sentence) & {"suppose", "retract", "not", "clause"}
        ):
            holds = None
        self._add(left, right, Check(holds), sentence, StepKind.COMPARISON)

    def _true_reading(self, run: Run, before: Side, after: Side) -> tuple[Expr, Expr] | None:
        for left in self._expression_readings(run, before):
            for right in _result_readings(after):
                if _divides(left, right) if right.op == Op.REMAINDER else is_equal(left, right):
                    return left, right
        whole, first = before.expression, after.items[0]
        is_mixed = first.notation == "mixed" and after is not run.sides[-1]
        if is_mixed and whole and whole.value and whole.value == (first.value or 0) // 1:
            # The fraction of `4+6=10 4/10=0.4` opens the next step.
            end = self._passage.text.find(" ", first.start, first.end)
            return whole, leaf(whole.value, (first.start, max(end, first.start + 1)))
        # A running chain, and arithmetic said aloud, go from left to right.
        said = any(item.spelled and item.kind == OPERATOR for item in before.items)
        value = left_to_right(whole) if whole and (said or before.relation) else None
        for right in _result_readings(after) if value is not None else ():
            if whole and right.value == value:
                return whole._replace(value=value), right
        return None

    def _expression_readings(self, run: Run, side: Side) -> Iterator[Expr]:
        whole = side.expression
        lead = run.lead if side is run.sides[0] else None
        if whole is not None:
            if not (lead and lead.follows_on):
                yield whole
            if lead and lead.text == "-" and (negated := parse([lead, *side.items])):
                yield negated
            if lead and lead.text != "rem":
                for earlier, _ in reversed(self._recent[-_RECENT:]):
                    yield self._continued(lead, earlier, whole)
                yield whole
        yield from self._minus_readings(run, side)
        joints = [index for index, item in enumerate(side.items) if item.loose or item.doubtful]
        for index in joints[:_VARIANTS]:
            tail = parse(side.items[index + 1 :])
            if tail and (tail.args or not side.items[index].spelled):
                yield tail
        yield from _twin_readings(side)

    def _minus_readings(self, run: Run, side: Side) -> Iterator[Expr]:
        """Read a minus as opening the next step, `12-9=3 -7+3=-4`, or going on: `-30=42`."""
        first, *rest = side.items
        if len(rest) > 1 and side.relation and rest[0].text == "-":
            if rest[1].glued and not rest[0].glued and (step := parse(rest)):
                yield step
        elif first.text == "-" and len(rest) == 1 and side is run.sides[0] and (one := parse(rest)):
            yield from (self._continued(first, earlier, one) for earlier, _ in self._recent[-1:])

    @staticmethod
    def _continued(lead: Lexeme, earlier: Expr, operand: Expr) -> Expr:
        """Build the calculation of "times it by 4", where "it" is `earlier`."""
        here = lead.start, lead.end
        it = (
            earlier
            if earlier.args and not is_literal(earlier) and earlier.span[1] + 12 > lead.start
            else leaf(earlier.value or 0, here)
        )
        op = {"÷": "/", ":": "/"}.get(lead.text, lead.text)
        return branch(Op(op), it, operand, span=(min(it.span[0], lead.start), operand.span[1]))

    def _untrue(
        self, run: Run, before: Side, after: Side, approximate: bool, left: Expr, right: Expr
    ) -> None:
        """Add a step whose sides are not equal. It may be rounded, or be meant another way."""
        sentence = before.items[0].sentence
        if is_literal(left):
            places = after.certain().items[-1].places
            check = check_literal(left, right, places, approximate, before.relation is not None)
            in_words = after.relation is not None and after.relation.spelled
            if (
                check
                and check.holds is False
                and (in_words or is_damaged(self._passage, run, before))
            ):
                check = Check(None)
        else:
            check, right = self._check_calculation(run, after, approximate, left, right)
            if check.holds is False and self._is_excused(run, before, after, left):
                check = Check(None)
        if check:
            self._add(left, right, check, sentence)

    def _check_calculation(
        self, run: Run, after: Side, approximate: bool, left: Expr, right: Expr
    ) -> tuple[Check, Expr]:
        """Judge a calculation that is not exact. Also give its result, a part of `right`."""
        if right.op is Op.REMAINDER:
            return Check(False if left.op is Op.DIV else None), right
        if self._passage.timed and (time := _dotted_time(left, right)):
            return Check(True), time
        is_rounded = approximate or "rounding" in self._roles(after.items[0].sentence)
        check = check_inexact(left, right, after.certain().items[-1].places, is_rounded)
        if check.holds is False and after is not run.sides[-1] and right.args:
            # A running chain may carry a rounded result: 10/3 = 3.33 * 6 = 20.
            head = _heads(right)[-1]
            carried = check_inexact(left, head, after.items[0].places, approximate)
            return (carried, head) if carried.rounded else (check, right)
        return check, right

    def _is_excused(self, run: Run, before: Side, after: Side, left: Expr) -> bool:
        sentence = before.items[0].sentence
        if "retract" in self._roles(sentence) or self._is_taken_back(sentence):
            return True
        earlier = [
            one.value
            for one, said_in in self._recent[-2:]
            if said_in == sentence and one.value and one.span[1] + _JUST_BEFORE > left.span[0]
        ]
        return is_doubtful(self._passage, run, before, after, earlier)


def _dotted_time(left: Expr, right: Expr) -> Expr | None:
    return next((head for head in _heads(right) if is_dotted_clock_sum(left, head)), None)


def _are_formulas(left: Expr, right: Expr) -> bool:
    return bool(left.args and left.variables() and right.variables())


def _divides(left: Expr, right: Expr) -> bool:
    if left.op != Op.DIV:
        return False
    values = [node.value for node in (*left.args, *right.args) if node.value is not None]
    if len(values) < 4:
        return False
    dividend, divisor, quotient, remainder = values
    return (
        calculate(Op.MOD, dividend, divisor) == remainder
        and quotient * divisor + remainder == dividend
    )


def _heads(expression: Expr) -> list[Expr]:
    """Give the expression and each beginning of it, down to its first number."""
    heads = [expression]
    while heads[-1].op in (Op.ADD, Op.SUB, Op.MUL, Op.DIV, Op.POW, Op.FACTORIAL):
        heads.append(heads[-1].args[0])
    return heads


def _result_readings(side: Side) -> Iterator[Expr]:
    """Give the whole side; then its beginnings, for a running chain such as `120:5=24*3=72`."""
    whole = side.expression or side.certain().expression or parse(side.items[:1])
    if whole is not None:
        yield whole
        yield from (head for head in _heads(whole)[1:] if side.items[0].start == head.span[0])
    for twin in _twin_readings(side):
        yield from _heads(twin)


def _twin_readings(side: Side) -> Iterator[Expr]:
    """Give the side with its ambiguous numbers read another way: all together, then one by one."""
    if side.other:
        yield side.other
    places = [index for index, item in enumerate(side.items) if item.twins][:_VARIANTS]
    changes = [{index: twin} for index in places for twin in side.items[index].twins]
    if side.relation and len(side.items) > 1 and side.items[0].kind == NUMBER:
        changes += [{0: half} for half in halves(side.items[0].text)]
    if len(places) > 1:
        changes.insert(0, {index: side.items[index].twins[0] for index in places})
    for change in changes:
        items = list(side.items)
        for index, value in change.items():
            items[index] = copy.copy(items[index])
            items[index].value = value
        if expression := parse(items):
            yield expression
