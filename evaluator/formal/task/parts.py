"""Sort a statement's mathematics into definitions, conditions, ranges and things asked for."""

import re
from dataclasses import dataclass, field

from evaluator.formal.conditions import ORDERS, bounds_of, is_interval, letters_of, links
from evaluator.formal.model import Condition
from evaluator.formal.names import function_of, spelled_out
from evaluator.formal.task.wording import TaskCue, read_cues, words_outside
from evaluator.maths.evaluation import STRUCTURES
from evaluator.maths.expressions import has, in_radians, letters, operands, product, size, variable
from evaluator.maths.tree import Expr, Op
from evaluator.reading import Claim, Joint, Relation, Statement

MAX_CLAIMS = 12
MAX_SIZE = 150
"""The most nodes on one side of a statement's formula."""

_BLANK = re.compile(r"[$\s]*(?:=|equals(?: to)?|is(?: equal to)?|дорівнює|равно)[$\s:]*(?:[_?]|$)")
_PATTERN = re.compile(r"\b(?:in the form|у вигляді|в виде)(?:[\W\d_]|\b[a-z]{1,2}\b){3,30}$")
"""The "in the form a + bi" that ends a statement."""
_AFTER_A_LETTER = ("", "is", "if", "when", "and", "equals")
_ABOUT_A_FUNCTION = frozenset(
    {
        TaskCue.FUNCTION,
        TaskCue.DERIVATIVE,
        TaskCue.INTEGRAL,
        TaskCue.TANGENT,
        TaskCue.DOMAIN,
        TaskCue.EXTREMUM,
    }
    | {TaskCue.MONOTONE, TaskCue.ZEROS}
)


@dataclass(slots=True)
class Parts:
    """A statement whose every word and sign was understood."""

    cues: frozenset[TaskCue]
    functions: dict[str, Expr] = field(default_factory=dict)
    objects: dict[str, Expr] = field(default_factory=dict)
    """Named vectors, points, matrices and complex numbers."""
    equations: list[Condition] = field(default_factory=list)
    inequalities: list[Condition] = field(default_factory=list)
    intervals: list[Expr] = field(default_factory=list)
    """Ranges that are written with no letter: "on [0; 3]"."""
    targets: list[Expr] = field(default_factory=list)
    """The expressions that stand alone."""
    mentioned: list[str] = field(default_factory=list)
    """The letters that stand alone: "solve for x"."""

    has_pattern: bool = False
    """It asks for the answer "in the form" of an expression with letters of its own."""

    @property
    def definitions(self) -> dict[str, Expr]:
        return self.functions | self.objects

    @property
    def values(self) -> dict[str, Expr] | None:
        """Give the letters' values, if each equation is as plain as `a = 2`."""
        plain = {
            one.left.name: one.right
            for one in self.equations
            if one.left.op == Op.VAR and not letters(one.right)
        }
        return plain if len(plain) == len(self.equations) else None

    def spelled(self, condition: Condition) -> Condition:
        left, right = (spelled_out(side, self.definitions) for side in condition[::2])
        return Condition(left, condition.relation, right)


def read_parts(statement: Statement) -> Parts | None:
    """Sort a statement. None if any word or any mathematics in it is not understood."""
    pattern = _PATTERN.search(statement.text)
    text = statement.text[: pattern.start()] if pattern else statement.text
    claims = [claim for claim in statement.claims if claim.span[1] <= len(text)]
    if statement.yes_no or not 0 < len(claims) <= MAX_CLAIMS:
        return None
    words = words_outside(text, (claim.span for claim in claims))
    pairs = _pairs_of_names(words, claims)
    cues = read_cues([word for word in words if word.upper() not in pairs])
    if cues is None or any(text[start:end].strip("=_?$ ") for start, end in statement.unread):
        return None
    parts = Parts(
        cues,
        targets=list(map(variable, pairs)),
        mentioned=_lone_letters(words),
        has_pattern=bool(pattern),
    )
    is_usable = all(_is_usable(claim, text) for claim in claims)
    return parts if is_usable and all(_sort(claim, parts) for claim in claims) else None


def _pairs_of_names(words: list[str], claims: list[Claim]) -> list[str]:
    """List the words such as `AB` that join two given points or matrices."""
    named = {claim.sides[0].name for claim in claims if claim.relations}
    return [word.upper() for word in words if len(word) == 2 and set(word.upper()) <= named]


def _lone_letters(words: list[str]) -> list[str]:
    """List the letters among the words, other than the English article."""
    return [
        word.replace("х", "x")
        for word, following in zip(words, [*words[1:], ""], strict=False)
        if len(word) == 1 and (word != "a" or following in _AFTER_A_LETTER)
    ]


def _is_usable(claim: Claim, text: str) -> bool:
    has_units = any(
        node.unit and node.unit.name not in "°%" for side in claim.sides for node in side.walk()
    )
    is_small = all(size(side) <= MAX_SIZE for side in claim.sides)
    is_whole = claim.whole or bool(_BLANK.match(text, claim.span[1]))
    return is_whole and is_small and not has_units and claim.joint is not Joint.OR


def _sort(claim: Claim, parts: Parts) -> bool:
    if not claim.relations:
        _sort_lone(claim, parts)
        return True
    return all(_sort_link(link, parts) for link in links(claim))


def _sort_lone(claim: Claim, parts: Parts) -> None:
    (side,) = claim.sides
    if side.op == Op.VAR and len(side.name) == 1:
        parts.mentioned.append(side.name)
    elif is_interval(side) and (side.op == Op.INTERVAL or TaskCue.RANGE in parts.cues):
        parts.intervals.append(in_radians(side))
    elif TaskCue.INTEGRAL in parts.cues and (integrand := _before_its_differential(side)):
        parts.targets.append(integrand)
    elif not (claim.in_prose and TaskCue.ROUNDING in parts.cues):
        parts.targets.append(side)


def _before_its_differential(side: Expr) -> Expr | None:
    """Give the integrand of `(3x² + 1) dx`, written with no integral sign."""
    *rest, d, _ = [side, side, *operands(side, Op.MUL)]
    return product(rest[2:]) if d.name == "d" and rest[2:] else None


def _sort_link(link: Condition, parts: Parts) -> bool:
    left, relation, right = link
    if relation is Relation.IN:
        if left.op == Op.VAR and is_interval(right):
            parts.inequalities += bounds_of(left, right)
            return True
        return right.op == Op.NUMBER_SET and right.name == "R"
    if relation in ORDERS or relation is Relation.UNEQUAL:
        parts.inequalities.append(link)
        return bool(letters_of(link))
    if relation is not Relation.EQUAL:
        return False
    meaning = spelled_out(right, parts.definitions)
    if letter := _variable_of(left, meaning, parts):
        parts.functions[left.name] = function_of(meaning, letter)
    elif left.op == Op.VAR and has(meaning, *STRUCTURES) and not letters(meaning):
        parts.objects[left.name] = meaning
    else:
        parts.equations.append(link)
    return True


def _variable_of(left: Expr, body: Expr, parts: Parts) -> str | None:
    """Give the variable, if `left = body` defines a function: `f(x) = …`, or `y = …`."""
    if left.name in parts.functions or "'" in left.name:
        return None
    if left.op == Op.APPLY and len(left.args) == 1 and left.args[0].op == Op.VAR:
        return left.args[0].name if letters(body) <= {left.args[0].name} else None
    is_plain = left.op == Op.VAR and len(letters(body)) == 1 and left.name not in letters(body)
    is_expected = parts.cues & _ABOUT_A_FUNCTION or (
        left.name == "y" and TaskCue.SOLVE not in parts.cues
    )
    return min(letters(body)) if is_plain and is_expected else None


def ranges_of(parts: Parts, letter: str) -> list[Condition]:
    """Write the ranges that name no letter as bounds on this one."""
    return [bound for one in parts.intervals for bound in bounds_of(variable(letter), one)]
