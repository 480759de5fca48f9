"""Thresholds for checking formal work."""

MOST_WORDS_BETWEEN_STEPS = 2
"""In a story, an equation after more words than this may be a new set-up, and is not false.
Chosen."""

MOST_WORDS_AFTER_A_CONCLUSION = 1
"""More words than this after an unmarked result may reject or extend it. Chosen."""

PIECES_THAT_SHOW_THE_WAY = 2
"""How many parts of an expression, worked out apart, stand for rewriting the whole. Chosen."""

ROUGHLY_EQUAL = 0.02
"""The share by which two sides may differ, where one was worked out from rounded decimals.
Chosen."""

LEAST_RARE_RESULT = 200
"""A result whose numerator times denominator passes this is seldom hit by chance, so a sum that
reaches it from the task's own numbers counts as working. Chosen."""
