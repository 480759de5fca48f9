"""Write a task's own answer as a key that a teacher could adopt."""

import math
import re
from collections.abc import Callable
from fractions import Fraction
from functools import cache, lru_cache

from evaluator.formal.checking import key_agrees
from evaluator.formal.conditions import difference_of
from evaluator.formal.model import KeyOffer, Task, TaskKind
from evaluator.formal.task.symbolic import Action, closed_forms
from evaluator.formal.task.tasks import solved_task
from evaluator.maths.arithmetic import decimal_places, is_irrational, number_text
from evaluator.maths.calculus import carried_out
from evaluator.maths.evaluation import Structured, real_value, value_at
from evaluator.maths.expressions import letters
from evaluator.maths.polynomials import as_quotient
from evaluator.maths.printing import render
from evaluator.maths.sets import Reals, Stretch, Tuples, near
from evaluator.maths.solving import boundaries
from evaluator.maths.tree import Expr
from evaluator.reading import Statement, read_key, read_statement

Spelling = Callable[[float], str]

_ACTIONS: dict[TaskKind, Action] = {
    TaskKind.FACTORISE: "factorise",
    TaskKind.EXPAND: "expand",
    TaskKind.INTEGRATE: "integrate",
}
_NEEDLESS_TIMES = re.compile(r"(?<=[\w)]) \* (?=[(√π]|[a-z]\b)|(?<=\d) \* (?=[a-z])")
_UNWRITTEN_NOTATIONS = ("standard", "mixed", "decimal", "percent")
"""The forms that a statement may demand, and that an offered key would not be in."""
_MODULUS = re.compile(r"\babs\(([^()]*)\)")
_LARGEST_DENOMINATOR = 1000


def offer_key(statement: str, key: str | None = None) -> KeyOffer | None:
    """Solve a formal statement, and say if the typed key disagrees. None if it is not solved.

    It may wait some seconds for SymPy, unless the key agrees.
    """
    task, read = solved_task(statement), read_statement(statement)
    if task is None or task.answer is None or any(claim.other_sides for claim in read.claims):
        return None
    typed = read_key(key, read) if key else None
    agrees = key_agrees(task, typed) if typed else None
    if key and agrees:
        return KeyOffer(key, disagrees=False)
    if agrees is not False and read.demands.notation in _UNWRITTEN_NOTATIONS:
        return None
    text = _answer_text(statement)
    return KeyOffer(text, disagrees=agrees is False) if text else None


@lru_cache(maxsize=256)
def _answer_text(statement: str) -> str | None:
    """Write the answer, and keep it only if it reads back as that answer."""
    task, read = solved_task(statement), read_statement(statement)
    if task is None:
        return None
    if read.demands.places is not None or read.demands.figures is not None:
        return _written(task, lambda value: _rounded(value, read))
    text = _written(task, _exact_spelling(task))
    key = read_key(text, read) if text else None
    return text if key and key_agrees(task, key) else None


def _written(task: Task, spell: Spelling) -> str | None:
    answer = task.answer
    if isinstance(answer, Tuples):
        items = [item[0] if len(item) == 1 else item for item in answer.items]
        return "; ".join(_structure(item, spell) for item in items) or "∅"
    if isinstance(answer, Reals):
        return _reals(
            answer, (lambda x: spell(math.degrees(x)) + "°") if task.degrees else spell, task
        )
    if answer is None:
        return None
    if not letters(answer) and (value := value_at(answer)) is not None:
        return _structure(value, spell)
    text = _polynomial(answer) if task.kind is not TaskKind.FACTORISE else None
    forms = [] if text else closed_forms(_ACTIONS.get(task.kind, "simplify"), [answer])
    text = text or next(map(_printed, forms), None)
    pattern = {TaskKind.TANGENT: "y = {}", TaskKind.INTEGRATE: "{} + C"}.get(task.kind, "{}")
    return text and pattern.format(text)


def _polynomial(expression: Expr) -> str | None:
    """Write it out term by term, if it is a polynomial in one letter."""
    quotient = as_quotient(carried_out(expression)) if len(letters(expression)) == 1 else None
    if quotient is None or len(quotient[1]) > 1 or any(map(is_irrational, quotient[0])):
        return None
    text = ""
    for power, top in reversed(list(enumerate(quotient[0]))):
        value = top / quotient[1][0]
        letter = min(letters(expression)) * bool(power) + f"^{power}" * (power > 1)
        term = (
            str(abs(value.numerator)) if abs(value.numerator) != 1 or not power else ""
        ) + letter
        sign = (" - " if text else "-") if value < 0 else " + " * bool(text)
        text += (sign + term + f"/{value.denominator}" * (value.denominator > 1)) * bool(value)
    return text or "0"


def _printed(expression: Expr) -> str:
    return _MODULUS.sub(r"|\1|", _NEEDLESS_TIMES.sub("", render(expression)))


def _rounded(value: float, statement: Statement) -> str:
    places = statement.demands.places
    if places is None:
        places = (statement.demands.figures or 1) - 1 - math.floor(math.log10(abs(value) or 1))
    return f"{round(value, places):.{max(places, 0)}f}"


def _exact_spelling(task: Task) -> Spelling:
    """Spell numbers as fractions, fractions of π or roots; others as SymPy's closed forms."""

    @cache
    def forms() -> list[Expr]:
        if task.kind is TaskKind.EVALUATE and isinstance(task.answer, Expr):
            return closed_forms("simplify", [task.answer])
        known = [task.subject] if task.subject else [*map(difference_of, task.conditions)]
        edges = [edge for tree in known for edge in boundaries(tree)]
        return closed_forms("solve", known + edges, task.unknowns[0]) if task.unknowns else []

    def spell(value: float) -> str:
        if text := _simple(value, _has_decimals(task)):
            return text
        matches = (form for form in forms() if near(real_value(form) or math.inf, value))
        return next(map(_printed, matches), f"{value:.6g}")

    return spell


def _has_decimals(task: Task) -> bool:
    sides = [task.subject, *(side for condition in task.conditions for side in condition[::2])]
    values = [node.value for side in sides if side for node in side.numbers() if node.value]
    return any(value.denominator > 1 and not is_irrational(value) for value in values)


def _simple(value: float, prefers_decimals: bool) -> str | None:
    if math.isinf(value):
        return "-∞" if value < 0 else "+∞"
    if (ratio := _fraction(value)) is not None:
        return number_text(ratio) if prefers_decimals and decimal_places(ratio) else str(ratio)
    for unit, size in [("π", math.pi), *((f"√{n}", n**0.5) for n in range(2, 200))]:
        if (ratio := _fraction(value / size, 24)) is not None:
            top = {1: "", -1: "-"}.get(ratio.numerator, str(ratio.numerator)) + unit
            return top if ratio.denominator == 1 else f"{top}/{ratio.denominator}"
    return None


def _fraction(value: float, largest: int = _LARGEST_DENOMINATOR * 100) -> Fraction | None:
    ratio = Fraction(value).limit_denominator(largest)
    error = 1e-11 if ratio.denominator <= _LARGEST_DENOMINATOR else 1e-15
    return ratio if math.isclose(ratio, value, rel_tol=error, abs_tol=1e-13) else None


def _structure(value: Structured, spell: Spelling) -> str:
    if isinstance(value, tuple):
        return f"({'; '.join(_structure(item, spell) for item in value)})"
    if not value.imag:
        return spell(value.real)
    imaginary = spell(abs(value.imag))
    imaginary = (
        "i" if imaginary == "1" else f"{imaginary}i" if imaginary.isdigit() else f"({imaginary})i"
    )
    if not round(value.real, 12):
        return imaginary if value.imag > 0 else f"-{imaginary}"
    return f"{spell(value.real)} {'+' if value.imag > 0 else '-'} {imaginary}"


def _reals(numbers: Reals, spell: Spelling, task: Task) -> str:
    if not numbers.pieces:
        return "∅"
    pieces = _shortest(numbers.pieces) if numbers.is_periodic else numbers.pieces
    if numbers.is_discrete and not numbers.is_periodic:
        return "; ".join(spell(piece.low) for piece in pieces)
    if numbers.is_discrete:
        listed = (f"{task.unknowns[0]} = {_end(one.low, one.period, spell)}" for one in pieces)
        return "; ".join(listed) + ", n ∈ Z"
    return " ∪ ".join(_interval(one, spell) for one in pieces) + ", n ∈ Z" * numbers.is_periodic


def _shortest(pieces: tuple[Stretch, ...]) -> tuple[Stretch, ...]:
    """Write repeating pieces with their least period, and as near to zero as they come."""
    whole = Reals(pieces)
    for count in range(len(pieces), 0, -1):
        period = pieces[0].period / count
        if len(pieces) % count == 0 and all(x + period in whole for x in whole.members()):
            pieces = pieces[: len(pieces) // count]
            break
    shifts = [period * math.floor(0.5 - piece.low / period + 1e-9) for piece in pieces]
    moved = (
        piece._replace(low=piece.low + shift, high=piece.high + shift, period=period)
        for piece, shift in zip(pieces, shifts, strict=True)
    )
    return tuple(sorted(moved))


def _end(value: float, period: float, spell: Spelling) -> str:
    if not period:
        return spell(value)
    turns = re.sub(r"^([^/]*)", r"\1n", spell(period))
    return turns if near(value, 0) else f"{spell(value)} + {turns}"


def _interval(piece: Stretch, spell: Spelling) -> str:
    low, high = (_end(end, piece.period, spell) for end in piece[:2])
    if piece.low == piece.high:
        return f"{{{low}}}"
    return f"{'(['[piece.has_low]}{low}; {high}{')]'[piece.has_high]}"
