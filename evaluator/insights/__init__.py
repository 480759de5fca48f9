"""What the evaluators know: similar problems, irrelevant numbers, ideal solutions, mistakes."""

from evaluator.insights.checking import false_lines
from evaluator.insights.findings import bank_of, inheritance, insight_into
from evaluator.insights.mistakes import common_mistakes, needing_help, slips_in
from evaluator.insights.model import (
    Dossier,
    Group,
    HandedIn,
    Ideal,
    IdealSource,
    Inheritance,
    Insight,
    Irrelevant,
    Mistake,
    Similar,
    Slip,
    Struggle,
)
from evaluator.insights.profile import MOST_SOLUTIONS, profile_of
from evaluator.insights.similarity.bank import Bank

__all__ = [
    "MOST_SOLUTIONS",
    "Bank",
    "Dossier",
    "Group",
    "HandedIn",
    "Ideal",
    "IdealSource",
    "Inheritance",
    "Insight",
    "Irrelevant",
    "Mistake",
    "Similar",
    "Slip",
    "Struggle",
    "bank_of",
    "common_mistakes",
    "false_lines",
    "inheritance",
    "insight_into",
    "needing_help",
    "profile_of",
    "slips_in",
]
