"""The hand-set weights of the search for a calculation that gives a problem's answer."""

NEAR_THE_ANSWER = 0.3
"""Results within this share of the answer show how easily it is hit. Chosen."""
PER_FURTHER_OPERAND = 6.0
"""How many times more calculations there are for each operand past the third. Chosen."""

# How likely a calculation is beforehand. Unless it says otherwise, each is a factor.

BRACKETING = (0, 0.05, 1, 1 / 2, 1 / 8, 1 / 50)
"""The chance of one way of bracketing, by the number of operands. Chosen."""
BEYOND = 0.7
"""The chance that an intricate story's calculation lies beyond the search. Chosen."""
PER_AWKWARD_NUMBER = 0.2
"""What is left of that for each number with a large prime factor. Chosen."""
BY_FORMULA = 0.95
"""The confidence in a school formula that gives the answer. Chosen."""
REUSED = 0.04
"""It takes up a given twice. Chosen."""
LONG_AND_PADDED = 0.25
"""It has three givens or more, and still leaves one out. Chosen."""
LONG_IN_PLAIN_STORY = 0.25
"""It has four givens or more, and the story is plain. Chosen."""
LONG_COMPARISON = 0.5
""""How many more?" is answered by more than one subtraction. Chosen."""
MISMATCHED = 0.1
"""It adds money to something else. Chosen."""
QUESTION_IGNORED = 0.3
"""It uses no number of something that the question names. Chosen."""
CONSTANT = 0.3
"""It takes up a factor between units. Chosen."""
UNCUED = 0.25
"""It has an operation that the words speak against, or lacks one that they call for. Chosen."""
NOT_WHOLE = 0.05
"""It passes through a fraction, in a story of whole numbers. Chosen."""
ROUNDED = 0.1
"""It rounds a quotient. Chosen."""
UNLIKE_ADDED = 0.3
"""It adds amounts in different units. Chosen."""
OTHER_THING_ADDED = 0.25
"""It adds counts of different things. Chosen."""
LIKE_MULTIPLIED = 0.3
"""It multiplies counts of the same thing. Chosen."""
RATE_UNUSED = 0.2
"""It neither multiplies nor divides, although a rate is asked for. Chosen."""
NEGLIGIBLE = 0.01
"""Calculations that weigh less than this share of those found are not tried. Chosen."""
ADDING = 0.3
"""The chance that an operation is an addition, and that it is a subtraction. Chosen."""
SCALING = 0.2
"""The chance that it is a multiplication, and that it is a division. Chosen."""
PLAIN_PERCENTAGE = 0.1
"""It takes 20% for 20. Chosen."""
GUISES = {"share": 1.0, "grown": 0.3, "shrunk": 0.3}
"""It takes 20% for 0.2, for 1.2 or for 0.8. Chosen."""

# Which givens play no part.

LIKELY_UNUSED = 0.5
"""The search must give a given this chance of being unused. Chosen."""
RARELY = 0.1
"""This share of solutions may drag an unneeded number in and still be accepted. Chosen."""

# School formulas.

ROUNDED_KEY = 0.003
"""A key may differ by this share from an endless decimal, as with 3.14 for π. Chosen."""
