"""Find the stretches of mathematics in prose, past the words that pupils put inside them."""

from itertools import pairwise, takewhile

from evaluator.maths import units
from evaluator.reading.lexing.compounds import take_compound
from evaluator.reading.lexing.lexemes import (
    CLOSE,
    COMMA,
    CONSTANT,
    ENDS_OPERAND,
    FUNCTION,
    LONGEST_BRACKET,
    NUMBER,
    OPEN,
    OPERATOR,
    POSTFIX,
    RELATION,
    SILENT,
    STARTS_OPERAND,
    STOP,
    VARIABLE,
    WORD,
    Lexeme,
    at,
)
from evaluator.reading.parsing.inline_words import label_end
from evaluator.reading.parsing.parser import MAX_DEPTH, MAX_ITEMS, parse_both
from evaluator.reading.parsing.sides import Run, Side

_LONGEST_SIDE = 12
_ENDS_FORMULA = frozenset({"so", "or", "and", "clause", "because", "equals", "setting"})


def find_runs(lexemes: list[Lexeme]) -> list[Run]:
    runs: list[Run] = []
    resume = 0
    for index, lexeme in enumerate(lexemes):
        if index >= resume and (
            lexeme.kind in STARTS_OPERAND or lexeme.kind in (OPERATOR, POSTFIX)
        ):
            builder = _RunBuilder(lexemes, index)
            run = builder.build()
            resume = max(run.end, builder.dead_end, index + 1)
            if run.sides:
                runs.append(run)
    return runs


class _RunBuilder:
    def __init__(self, lexemes: list[Lexeme], index: int) -> None:
        self._lexemes = lexemes
        self._position = index
        self._run = Run(index)
        self.dead_end = 0
        """Where signs end that lead to no operand, so that they are not tried again."""
        self._side = Side([])
        self._opened: list[tuple[int, int]] = []
        """For each open bracket: its place among the items, and among the lexemes."""

    def build(self) -> Run:
        first = self._lexemes[self._position]
        if first.kind == OPEN and not self._bracket_end():
            return self._run
        if first.kind == POSTFIX and not first.follows_on:
            return self._run
        if first.kind == OPERATOR and not self._is_sign(first):
            self._run.lead = first if first.text != ":" else None
            self._position += 1
        elif first.kind == POSTFIX:
            self._run.lead = first
            self._side.items.append(_implied_operand(first))
            self._position += 1
            if not self._take_joint():
                return self._run
        while self._take_operand() and self._take_joint():
            pass
        self._finish()
        return self._run

    def _at(self, ahead: int = 0) -> Lexeme:
        return at(self._lexemes, self._position + ahead)

    def _push(self) -> None:
        self._side.items.append(self._lexemes[self._position])
        self._position += 1
        self._run.end = self._position

    def _is_sign(self, operator: Lexeme) -> bool:
        """Whether a leading `-` belongs to the number: not a hyphen, a dash or a subtraction."""
        if operator.text not in "-±" or operator.follows_on:
            return False
        if operator.spelled or operator.text == "±":
            return True
        before = self._at(-1)
        if not self._at(1).glued:
            is_formula = before.kind != WORD and self._at(1).kind in (FUNCTION, CONSTANT)
            return (before.kind in (RELATION, OPEN) or is_formula) and operator.notation != "dash"
        return not (operator.glued and before.kind in (WORD, *ENDS_OPERAND))

    def _bracket_end(self) -> int | None:
        """Find where the bracket here ends, if it closes soon, around one expression."""
        depth = 0
        in_call = self._at(-1).kind == FUNCTION
        inside = self._lexemes[self._position : self._position + LONGEST_BRACKET]
        for end, lexeme in enumerate(inside, self._position + 1):
            kind = lexeme.kind
            in_call = in_call or kind == FUNCTION or lexeme.notation == "list"
            depth += (kind == OPEN) - (kind == CLOSE)
            if depth == 0:
                return end
            if kind in (STOP, RELATION) or (kind == COMMA and not in_call) or depth > MAX_DEPTH:
                break
        return None

    def _take_operand(self) -> bool:
        while True:
            lexeme = self._at()
            if lexeme.kind in (NUMBER, VARIABLE, CONSTANT) or lexeme.text == "…":
                if lexeme.text == "…" and not (
                    self._side.items and self._side.items[-1].text == "+"
                ):
                    return False
                self._push()
                return True
            if lexeme.kind == OPEN:
                if not (self._opened or self._bracket_end()):
                    return False
                self._opened.append((len(self._side.items), self._position))
                self._push()
            elif lexeme.kind == FUNCTION or (lexeme.kind == OPERATOR and lexeme.text in "+-±"):
                self._push()
            elif lexeme.kind == SILENT:
                self._position += 1
            elif lexeme.kind == WORD and not lexeme.roles.isdisjoint(("about", "filler")):
                if "about" in lexeme.roles and self._side.relation and not self._side.items:
                    self._side.relation.text = "≈"
                self._position += 1
            else:
                return False

    def _take_joint(self) -> bool:
        """Take what follows an operand, up to where another operand is due."""
        while True:
            items = self._side.items
            while compound := take_compound(items[-1], self._lexemes, self._position):
                items[-1], self._position = compound
                self._run.end = self._position
            joint = self._joint()
            lexeme = at(self._lexemes, joint)
            labelled = joint > self._position
            self._run.labelled |= labelled and lexeme.kind in (OPERATOR, RELATION, CLOSE)
            if lexeme.kind == POSTFIX or (lexeme.kind == CLOSE and self._opened):
                if lexeme.kind == CLOSE:
                    self._opened.pop()
                self._position = joint
                self._push()
                if lexeme.doubtful:
                    return False
            elif lexeme.kind == OPERATOR:
                return self._take_operator(joint)
            elif self._take_remainder(joint):
                if self._side.items[-1].kind == OPERATOR:
                    return True
            elif self._opened and lexeme.kind == COMMA and not labelled:
                self._push()
                return True
            elif not self._opened and self._take_relation(joint):
                return True
            else:
                return not labelled and self._take_product(lexeme)

    def _joint(self) -> int:
        """Find what follows the operand, past its label. Algebra has no labels."""
        last = self._side.items[-1]
        joint = label_end(self._lexemes, self._position, last)
        is_signed = (
            at(self._lexemes, joint).text in ("+", "-") and at(self._lexemes, joint + 1).glued
        )
        if joint > self._position and is_signed and "to" in self._lexemes[joint - 1].roles:
            return self._position  # "from -3 to +∞"
        if joint > self._position and at(self._lexemes, joint).text in ("-", ":"):
            is_algebra = any(
                item.kind == VARIABLE for side in self._run.sides for item in side.items
            )
            if is_algebra or last.kind == VARIABLE:
                return self._position  # "x = 3 reject -2"
        return joint

    def _take_operator(self, index: int) -> bool:
        operator = self._lexemes[index]
        is_labelled = index > self._position
        if operator.follows_on or (
            is_labelled and any(one.text == "rem" for one in self._side.items)
        ):
            return False  # "45:7=6 r 3 Tuesday+3"
        if operator.text == "-" and not self._is_subtraction(index):
            return False
        if operator.text == ":" and not self._is_division(index):
            return False
        operator.loose = operator.loose or is_labelled or self._side.items[-1].ordinal
        self._position = index
        self._push()
        return True

    def _is_subtraction(self, index: int) -> bool:
        """Tell a minus from a dash, and from the sign of the next value or step."""
        previous, minus, following = (at(self._lexemes, index + step) for step in (-1, 0, 1))
        if index > self._position and self._is_next_value(index):
            return False
        if self._side.relation is None:
            return True
        if self._opens_next_step(index):
            return False
        # "= 18 (грн) - 1 зошит": the dash opens a comment.
        if (previous.parts or (previous,))[-1].text == ")" and self._side.items[-1].kind == NUMBER:
            self._run.end = index + 1
            return False
        minus.doubtful = minus.notation == "dash" and following.noun is not None
        return True

    def _is_division(self, index: int) -> bool:
        """Tell a colon that divides from one that is punctuation."""
        previous, colon, following = (at(self._lexemes, index + step) for step in (-1, 0, 1))
        if previous.kind == VARIABLE and following.text == previous.text:
            return False  # "Solve for m : m = 2"
        colon.doubtful = colon.glued and not following.glued
        is_labelled = index > self._position
        is_condition = self._side.relation is not None and self._has_unknown(index)
        is_prose = is_labelled or is_condition or not previous.kind == following.kind == NUMBER
        return not (is_prose and (colon.doubtful or (colon.glued and is_labelled)))

    def _has_unknown(self, end: int) -> bool:
        start = max(self._run.first, end - MAX_ITEMS)
        return any(one.kind == VARIABLE for one in self._lexemes[start:end])

    def _step_ahead(self, index: int) -> list[str]:
        """Give the kinds of what follows `index`, as far as it may be one step."""
        ahead = self._lexemes[index : index + _LONGEST_SIDE]
        return [
            one.kind for one in takewhile(lambda one: one.kind not in (STOP, WORD, COMMA), ahead)
        ]

    def _is_next_value(self, index: int) -> bool:
        """Tell whether the minus is the sign of a new value, as in "noon 5 evening -4"."""
        minus, following = self._lexemes[index], at(self._lexemes, index + 1)
        is_signed = following.kind == NUMBER and following.glued and not minus.glued
        return is_signed and at(self._lexemes, index + 2).kind in (STOP, COMMA)

    def _opens_next_step(self, index: int) -> bool:
        """Tell whether the minus opens the next step on one line, as in `5-2x=11 -2x=6`."""
        minus, following = self._lexemes[index], at(self._lexemes, index + 1)
        if minus.glued or minus.spelled or not following.glued or self._opened:
            return False
        kinds = self._step_ahead(index + 1)
        if RELATION not in kinds:
            return False
        if [one.text for one in self._side.items] == ["-", following.text]:
            return True
        has_unknown = self._has_unknown(index)
        is_spaced = not (self._side.relation and self._side.relation.glued)
        return has_unknown and VARIABLE in kinds and not (is_spaced and self._side.items[1:])

    def _take_remainder(self, index: int) -> bool:
        """Take the remainder of `9 (ост. 3)` or "9, remainder 3"."""
        first, sign, number, close = (at(self._lexemes, index + step) for step in range(4))
        if sign.text != "rem" or first.kind not in (OPEN, COMMA) or number.kind != NUMBER:
            return False
        self._side.items += [sign, number]
        self._position = self._run.end = index + 3 + (close.kind == CLOSE)
        return True

    def _take_relation(self, index: int) -> bool:
        lexeme = at(self._lexemes, index)
        if lexeme.kind == COMMA and "equals" in at(self._lexemes, index + 1).roles:
            index += 1
            lexeme = self._lexemes[index]
        if lexeme.kind == RELATION:
            relation, self._position = lexeme, index + 1
        elif "equals" in lexeme.roles or "about" in lexeme.roles:
            if not self._is_spoken_relation(index):
                return False
            lexeme.loose = index > self._position + 1
            relation, self._position = lexeme, index + 1
            relation.text = "≈" if "about" in lexeme.roles else "="
            relation.kind, relation.spelled = RELATION, True
        elif (
            lexeme.kind == NUMBER
            and "occasions" in at(self._lexemes, index + 1).roles
            and any(item.swapped for item in self._side.items)
        ):
            relation, self._position = Lexeme(RELATION, "=", lexeme.start, lexeme.end, False), index
            self._lexemes[index + 1].kind = SILENT
        else:
            return False
        self._close_side()
        self._side = Side([], relation)
        return True

    def _is_spoken_relation(self, index: int) -> bool:
        """Tell whether the "is" at `index` gives the result of what stands before it."""
        items, following = self._side.items, at(self._lexemes, index + 1)
        is_fraction = len(items) == 3 and items[1].text == "/" and items[1].glued
        if is_fraction and "new_subject" in self._lexemes[index].roles:
            return False  # "2/3 its only 1/3 from a whole"
        if _is_time_of_day(items, following) or not self._number_follows(index + 1):
            return False
        if self._side.relation and self._is_solved_for_unknown():
            return False  # "x + 1 = 5 gives 4"
        is_apart = index > self._position + 1 or self._at().kind == COMMA
        measured = items[-1].unit is not None and following.unit is not None
        worked = len(items) > 1 or self._run.lead or measured or items[0].kind == VARIABLE
        return bool(worked) and not (is_apart and items[-1].kind == VARIABLE)

    def _is_solved_for_unknown(self) -> bool:
        """Tell whether the run so far is an equation, rather than a name and its calculation."""
        first = self._run.sides[0].items
        return len(first) > 1 and any(one.kind == VARIABLE for one in first)

    def _number_follows(self, index: int) -> bool:
        for lexeme in self._lexemes[index : index + 3]:
            if lexeme.kind in (NUMBER, FUNCTION) or (
                lexeme.kind == OPERATOR and lexeme.text == "-"
            ):
                return not lexeme.ordinal
            if lexeme.roles.isdisjoint(("about", "filler")):
                return False
        return False

    def _take_product(self, lexeme: Lexeme) -> bool:
        """Tell whether an operand follows with no sign: `2x`, `3(4 + 5)`, "twice 6"."""
        last = self._side.items[-1]
        if lexeme.kind not in STARTS_OPERAND:
            return False
        if lexeme.kind == NUMBER:
            return last.notation == "multiplier" or (lexeme.glued and last.kind in (CLOSE, POSTFIX))
        if lexeme.notation == "list":
            return lexeme.glued and (last.kind == NUMBER or lexeme.text == "⦅")
        if lexeme.glued or self._opened or (last.text == "}" and lexeme.text == "{"):
            return True
        if lexeme.kind != OPEN or lexeme.text != "(":
            return self._is_spaced_factor(last, lexeme)
        end = self._bracket_end()
        if end is None:
            return False
        sign = Lexeme(OPERATOR, "*", lexeme.start, lexeme.end, False)
        sign.doubtful = last.kind == NUMBER and self._at(1).kind != VARIABLE
        if sign.doubtful and at(self._lexemes, end).kind not in (OPERATOR, RELATION, CLOSE):
            return False  # A remark: "0.7 (70%)".
        self._side.items.append(sign)
        return True

    def _is_spaced_factor(self, last: Lexeme, factor: Lexeme) -> bool:
        """Tell the `x` of `900 + 6 x` from that of `3x = 15 x = 5`, which opens the next step."""
        if not self._may_be_factor(last, factor) or self._opens_with_root():
            return False
        if (
            self._side.relation is None
            or factor.kind == CONSTANT
            or factor.text in ("sqrt", "frac")
        ):
            return True
        kinds = self._step_ahead(self._position)
        if RELATION not in kinds or (last.text == "}" and kinds[1] != RELATION):
            return True
        # A writer who spaces out products is taken to go on doing so.
        sides = (*self._run.sides, self._side)
        is_spacer = any(_has_spaced_product(side.items) for side in sides[-3:])
        if factor.kind == VARIABLE:
            return is_spacer and (kinds[1] != RELATION or len(self._side.items) > 1)
        is_alike = self._run.sides[0].items[0].kind == factor.kind  # sin x=0 cos x=1
        return is_spacer or not (is_alike and last.kind == NUMBER and self._side.relation.glued)

    def _opens_with_root(self) -> bool:
        """Tell whether it is the second step of `D=25 √D=5`."""
        name = self._run.sides[0].items if self._run.sides else []
        is_root_of_name = [self._at(1).text] == [
            one.text for one in name
        ] and self._at().text == "sqrt"
        return is_root_of_name and self._at(2).kind == RELATION

    def _may_be_factor(self, last: Lexeme, factor: Lexeme) -> bool:
        if factor.text == "∅" or (last.unit and last.unit.name not in ("°", "%")):
            return False
        if factor.kind != VARIABLE:  # "во второй четверти tg α"
            return not (last.spelled and last.notation == "fraction" and factor.kind == FUNCTION)
        is_said = self._run.lead is not None and self._run.lead.spelled  # "divide by 3 x = 5"
        following = self._at(1)
        is_prose = following.kind == WORD and _ENDS_FORMULA.isdisjoint(following.roles)
        return not (is_said or is_prose or (self._side.relation and "copula" in following.roles))

    def _finish(self) -> None:
        items = self._side.items
        if not (self._opened or any(item.kind in ENDS_OPERAND for item in items)):
            self.dead_end = self._position
        if self._opened:
            count, position = self._opened[0]
            del items[count:]
            self._run.end = position + (not items and not self._run.sides)
            self._side.cut_short = (
                bool(items) and items[-1].kind == OPERATOR and not items[-1].doubtful
            )
        while items and items[-1].kind not in ENDS_OPERAND:
            dropped = items.pop()
            self._side.cut_short |= (
                dropped.text in ("+", "*", "/", "÷", "^") and not dropped.doubtful
            )
            if not self._opened:
                self._run.end -= 1
        if items:
            self._close_side()

    def _close_side(self) -> None:
        self._side.expression, self._side.other = parse_both(self._side.items)
        self._run.sides.append(self._side)


def _is_time_of_day(items: list[Lexeme], following: Lexeme) -> bool:
    """Tell whether "8:35 is 110 minutes later" opens with a time, rather than with a division."""
    if len(items) != 3 or items[1].text != ":" or not units.measures(following.unit, "time"):
        return False
    hours, minutes = items[0].value or 0, items[2].value or 0
    return len(items[2].text) == 2 and hours < 24 and hours != minutes * (following.value or 0)


def _implied_operand(word: Lexeme) -> Lexeme:
    """Make the 2 that "halve it" implies."""
    operand = Lexeme(NUMBER, "2", word.start, word.end, False)
    operand.value, operand.spelled, operand.ordinal = word.value, True, True
    return operand


def _has_spaced_product(items: list[Lexeme]) -> bool:
    return any(
        before.kind in ENDS_OPERAND and item.kind in (VARIABLE, FUNCTION) and not item.glued
        for before, item in pairwise(items)
    )
