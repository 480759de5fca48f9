"""Find a wrong solution's first mistake, and name it by replaying faulty rules."""

from evaluator.diagnosis.casebook import Casebook
from evaluator.diagnosis.finding import diagnose
from evaluator.diagnosis.names import Diagnosis, FirstMistake

__all__ = ["Casebook", "Diagnosis", "FirstMistake", "diagnose"]
