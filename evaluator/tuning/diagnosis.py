"""The numbers behind finding and naming a mistake.

The weights that rank suspects are in `evaluator/diagnosis/ranking.json`.
"""

SLIPS = (1, 2, 3, 4, 5, 6, 8, 9, 10, 20, 100)
"""How far one number of a line may be off for that to be a slip in calculating. Chosen."""

UNIT_FACTORS = (10, 60, 100, 1000, 3600, 10_000, 1_000_000)
"""What a measure is multiplied or divided by when its unit is not converted. Chosen."""

FORMULA_FACTORS = (2, 3, 4)
"""The constants that are lost from a school formula, or added to one. Chosen."""

MOST_LOST = 3
"""After this many links that leave the correct solutions, the first mistake is behind. Chosen."""

RANKING_SHRINKAGE = 3.0
"""How strongly the ranking's weights are pulled to zero. Chosen by cross-validation."""

ROUNDED_KEY_SLACK = 0.005
"""How far, as a share, a replayed value may be from one that a rounded key implies. Chosen."""
