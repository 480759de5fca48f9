"""Signs that true arithmetic lands on the key without solving the problem."""

from fractions import Fraction

from evaluator.derivation import Derivation
from evaluator.evidence.quantities import QuantityEvidence
from evaluator.evidence.steps import derivation
from evaluator.maths.tree import Expr
from evaluator.reading.model import Key

# Tokens. Longer working says what its numbers are.
_LONGEST_UNEXPLAINED = 20
_MOST_WORDS = 2
_LENGTH = (("length", 1),)
_SPACES = ((("length", 2),), (("length", 3),))


def may_be_coincidence(work: Derivation, quantities: QuantityEvidence, key: Key | None) -> bool:
    steps = [move for move in work.route if move.step and move.formula]
    if not quantities.givens.bits or not len(steps) == len(work.reading.steps) > 0:
        return False
    landmarks = quantities.landmarks()
    is_founded = work.used or any(value in landmarks for value in work.between)
    if not is_founded or derivation(work) is None:
        return True  # The sums only dress up a copied answer: `60 + 60 = 120`, `120 * 1 = 120`.
    tokens = work.reading.tokens
    if len(tokens) > _LONGEST_UNEXPLAINED or sum(t.kind == "word" for t in tokens) > _MOST_WORDS:
        return False
    nodes = [node for move in steps if move.formula for node in move.formula.walk()]
    if _adds_percentage(work, nodes) or (key and _lacks_product(work, nodes, key)):
        return True
    return _is_conjured(work, quantities) if quantities.models else _rests_on_one(work, quantities)


def _adds_percentage(work: Derivation, nodes: list[Expr]) -> bool:
    """`80 + 20`, of $80 and 20%."""
    worked = {step.result.value for step in work.reading.steps} | {Fraction(100)}
    percentages: set[Fraction] = set()
    others: set[Fraction] = set()
    for given in work.statement.quantities:
        (percentages if given.unit and given.unit.name == "%" else others).add(given.value)
    for node in nodes:
        if node.op in ("+", "-"):
            terms = {term.value for term in node.args if term.op == "num"} - worked
            if terms & (percentages - others) and terms & (others - percentages):
                return True
    return False


def _lacks_product(work: Derivation, nodes: list[Expr], key: Key) -> bool:
    """`6 + 3 + 6 + 3`: lengths that are only added give no area or volume."""
    asked = key.alternatives[0].unit or work.statement.asked_unit
    if asked is None or asked.dimension not in _SPACES:
        return False
    given = {one.unit.dimension for one in work.statement.quantities if one.unit}
    return given == {_LENGTH} and not any(node.op in ("*", "^") for node in nodes)


def _rests_on_one(work: Derivation, quantities: QuantityEvidence) -> bool:
    """`4 + 4 = 8`, for the boats that 29 pupils need."""
    stated = {one.value for one in work.statement.quantities if not (one.spelled or one.ordinal)}
    operands = {operand.value for move in work.route for operand in move.operands}
    known = quantities.givens.bits.keys() | {1, 2}
    is_alone = work.used.bit_count() == 1 and operands <= known
    return is_alone and len(stated) > 1


def _is_conjured(work: Derivation, quantities: QuantityEvidence) -> bool:
    """`56 / 4 = 14`, where no correct solution has a 4, and this one has none of their values."""
    landmarks, givens = quantities.landmarks(), quantities.givens
    if any(value in landmarks for value in work.between):
        return False
    shown = {part for move in work.route for part in move.parts}
    return any(
        operand.value in work.between
        and operand.value not in shown
        and not (operand.value and round(1 / operand.value, 6) in landmarks)
        and operand.value not in givens.converted
        and (operand.value == 2 or operand.value not in givens.constants)
        for move in work.route
        for operand in move.operands
    )
