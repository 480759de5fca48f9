"""The old names of the derivation's parts, until their last users have moved."""

from evaluator.derivation import Derivation as Trace
from evaluator.derivation import Givens, amount
from evaluator.derivation import Link as Move

__all__ = ["Givens", "Move", "Trace", "amount"]
