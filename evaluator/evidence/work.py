"""The old names of the derivation, until their last users have moved."""

from evaluator.derivation import Derivation as ReadSolution
from evaluator.derivation import derive as read_work
from evaluator.derivation import setting_of

__all__ = ["ReadSolution", "read_work", "setting_of"]
