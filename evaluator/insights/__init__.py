"""What the evaluators know: similar problems, irrelevant numbers, ideal solutions, mistakes."""

from evaluator.insights.findings import bank_of, inheritance, insight_into
from evaluator.insights.model import (
    Dossier,
    Group,
    Ideal,
    IdealSource,
    Inheritance,
    Insight,
    Irrelevant,
    Mistake,
    MistakeKind,
    Similar,
)
from evaluator.insights.profile import MOST_SOLUTIONS, profile_of
from evaluator.insights.similarity.bank import Bank

__all__ = [
    "MOST_SOLUTIONS",
    "Bank",
    "Dossier",
    "Group",
    "Ideal",
    "IdealSource",
    "Inheritance",
    "Insight",
    "Irrelevant",
    "Mistake",
    "MistakeKind",
    "Similar",
    "bank_of",
    "inheritance",
    "insight_into",
    "profile_of",
]
