"""The numbers behind similar problems, groups and model solutions."""

from typing import NamedTuple


class SimilarityWeights(NamedTuple):
    """The share of each aspect of a calculation in a similarity. The statement has the rest."""

    shape: float
    written_shape: float
    outline: float
    parts: float
    reuse: float
    roles: float
    phrases: float


CALCULATION_WEIGHTS = SimilarityWeights(0.17, 0.15, 0.30, 0.18, 0.02, 0.06, 0.04)
"""What makes two calculations alike. Fitted on the tuning half of `similar`."""

WORDS_WEIGHT = 0.6
"""The share of a statement's words in comparing statements. Its numbers have the rest. Chosen."""

STATEMENT_ALONE = 0.7
"""The most that two problems can be alike when only their statements are compared. Chosen."""

NEAR_BY_CALCULATION = 0.4
"""The least similarity at which a problem is listed, when calculations are compared. Chosen."""

NEAR_BY_STATEMENT = 0.08
"""The same, when only statements are compared. Chosen."""

SAME_GROUP_BY_STATEMENT = 0.25
"""The least similarity at which two problems with no known calculation form a group. Chosen."""

PAIRED = 0.2
"""The least similarity at which corresponding phrases are shown. Chosen."""

SAME_UNIT_AFFINITY = 2.0
"""What a shared unit adds to pairing two numbers, where a shared noun adds 1. Chosen."""

SAME_CUES_AFFINITY = 0.5
"""What it adds that the story does the same to both numbers. Chosen."""

TRUSTED_SEARCH = 0.75
"""The confidence at which a calculation found from the answer alone is taken up. Chosen."""

TRACED_WORTH = 2.0
"""What it adds to a model's clarity that all of it can be followed. A conclusion adds 1. Chosen."""

ENOUGH_WORDS = 8
"""More apt words or lines of algebra than this make a model no clearer. Chosen."""

PER_STRAY_WORD = 0.02
"""What each word that the statement lacks takes from a model's clarity. Chosen."""

PER_IDLE_LINE = 0.5
"""What each line that leads nowhere takes from it. Chosen."""

LONG_TEXT = 400
"""The number of characters that takes 1 from it. Chosen."""

SHARE_THAT_NEEDS_NO_HELP = 0.5
"""A pupil with this share of a problem's points is not listed as having it unsolved. Chosen."""
