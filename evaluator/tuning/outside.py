"""The hand-set thresholds for an outside model."""

LUCK_ALLOWED = 0.2
"""The chance that a model just short of the target earns a trusted record by luck. Chosen."""
RECORD_LENGTH = 300
"""How many of a teacher's latest labels count, so that old agreement hides nothing. Chosen."""
