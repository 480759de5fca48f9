"""Find a wrong solution's first mistake, and name it by replaying faulty rules."""

from evaluator.diagnosis.casebook import Casebook
from evaluator.diagnosis.finding import FirstMistake, diagnose
from evaluator.diagnosis.names import Diagnosis

__all__ = ["Casebook", "Diagnosis", "FirstMistake", "diagnose"]
