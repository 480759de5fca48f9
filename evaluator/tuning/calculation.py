"""The hand-set weights of the search for a calculation that gives a problem's answer."""

NEAR_THE_ANSWER = 0.3
"""Results within this share of the answer show how easily it is hit. Chosen."""
PER_FURTHER_OPERAND = 6.0
"""How many times more calculations there are for each operand past the third. Chosen."""
