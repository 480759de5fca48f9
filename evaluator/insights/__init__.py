"""What the evaluators know: similar problems, irrelevant numbers, ideal solutions, mistakes."""

from evaluator.insights.findings import bank_of, inheritance, insight_into
from evaluator.insights.model import (
    Dossier,
    Fault,
    Group,
    Ideal,
    Inheritance,
    Insight,
    Irrelevant,
    Mistake,
    Similar,
    Source,
)
from evaluator.insights.profile import MOST_SOLUTIONS, profile_of
from evaluator.insights.similarity.bank import Bank

__all__ = [
    "MOST_SOLUTIONS",
    "Bank",
    "Dossier",
    "Fault",
    "Group",
    "Ideal",
    "Inheritance",
    "Insight",
    "Irrelevant",
    "Mistake",
    "Similar",
    "Source",
    "bank_of",
    "inheritance",
    "insight_into",
    "profile_of",
]
