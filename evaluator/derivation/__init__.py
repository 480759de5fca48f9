"""One graph of claims for each solution, which grading, diagnosis and the insights all read."""

from evaluator.derivation.givens import Givens, amount
from evaluator.derivation.graph import Derivation, derive
from evaluator.derivation.links import Link, Operand, Origin
from evaluator.derivation.setting import Setting, setting_of
from evaluator.derivation.working import Working

__all__ = [
    "Derivation",
    "Givens",
    "Link",
    "Operand",
    "Origin",
    "Setting",
    "Working",
    "amount",
    "derive",
    "setting_of",
]
