"""The hand-set weights and thresholds of the default grading method."""

# How much a reading of the working supplies that the pupil did not write, in log-odds of luck.

MENTAL_STEP = 0.5
"""One unwritten operation on two known numbers. Chosen."""
MENTAL_STEP_WITH_CONSTANT = 1.3
"""One unwritten operation with a number that is only common knowledge. Chosen."""
SMALL_STEP = 0.2
"""An unwritten rounding or change of sign, or a given in another form. Chosen."""
CHANGE_OF_UNIT = 0.4
"""An unwritten multiplication or division by a factor between units. Chosen."""
EVERYDAY_CONSTANT = 0.7
"""A written number such as 10 or 12 that nothing in the statement calls for. Chosen."""
SMALL_CONSTANT = 0.3
"""A written 1 or 2, or a constant that the statement's units call for. Chosen."""
BORROWED_VALUE = 0.6
"""A number that only a known method explains. Chosen."""
CONJURED_NUMBER = 4.0
"""A number that nothing explains. Chosen."""
FAIR_READING = 1.0
"""Readings of accepted working that supply this much more than the best are known too. Chosen."""
USED_GIVEN = 0.35
"""What each given that a calculation uses takes off those. Chosen."""

# Whether a method that is not known could have reached the answer by chance, in log-odds of luck.

MOST_LUCK = 1.3
"""A new method passes alone if it comes to no more. Fitted on the tuning halves, by hand."""
CHECKED_STEP = 0.5
"""What each checked step on the way, past the second, takes off. Fitted on the same."""
MOST_FOR_CHECKED_STEPS = 2.0
"""The most that they take off together. Fitted on the same."""
NEEDED_FROM = 0.45
"""A given seems needed if leaving it out adds more than this. Chosen."""
NEEDED_GIVEN = 2.5
"""It leaves out a given that every known method uses. Chosen."""
LEAST_UNUSED_CHANCE = 0.08
"""A given that seems needed is still left out by this share of sound methods. Chosen."""
LEAST_OMISSION = 0.2
"""It leaves out a given that seems to be about something else. Chosen."""
UNUSED_MEASURE = 0.4
"""It leaves out a given that is in the unit of the answer. Chosen."""
REUSED_GIVEN = 0.4
"""It writes a given once more than the statement does. Chosen."""
SENSELESS = 9.0
"""It adds unlike things, such as a percentage and a price. Chosen."""
FEW_GIVENS = 0.7
"""It leaves out as many of the givens as it uses. Chosen."""
UNLIKE_KNOWN = 0.5
"""It differs from the methods of the reference and of the accepted solutions. Chosen."""
UNLIKE_FORMULA = 2.7
"""It differs from a school formula that gives the answer from all the givens. Chosen."""
NAMED_SUBJECT = 0.5
"""The statement names a subject, such as a diagonal, that plain sums seldom solve. Chosen."""
USUAL_HITS = 0.5
"""An answer is rare if fewer calculations of the method's size are expected to hit it. Chosen."""
MOST_CROWDING = 0.5
"""The most that is added because more are, where a given is left out. Chosen."""
MOST_RARITY = 1.5
"""The most that is taken off because few such calculations come near the answer. Chosen."""

# From a probability to a verdict. Tables are keyed by the values of `Case` and of `Doubt`.

ALLOWANCE = {
    "right": (2.5, 1.7),
    "claim": (2.5, 0.5),
    "bare": (1.0, 1.0),
    "wrong": (0.5, 2.5),
    "missing": (0.3, 0.5),
    "unkeyed": (0.0, 0.5),
    "open": (0.2, 0.2),
}
"""A sure pass, and a sure rejection, may risk this many times the error that the target leaves.

The target is for sure verdicts on average, and most are far safer than the last one let in. It is
less where wording decides, since there the probabilities' tails are unproven. Chosen.
"""
RISK_OF_A_RULE = 0.01
"""The chance that a verdict is wrong although it carries its proof or its witness. Chosen."""
MOST_CHANCE = {
    "unfinished": 0.3,
    "false_line": 0.7,
    "proof": 0.8,
    "new_method": 0.85,
    "refused_method": 0.7,
    "unchecked_line": 0.85,
    "not_derived": 0.75,
}
"""The highest probability that is shown beside each reason for asking. Chosen."""
MOST_CHANCE_BY_EXAMPLES = 0.55
"""The same for a general claim that is backed only by examples. Chosen."""
TOSS_UP = -0.5
"""Above these log-odds, a right answer passes even if its reason is thin. Chosen."""
BENEFIT_OF_DOUBT = 0.2
"""The least log-odds of a right answer with no fault in its working. Chosen."""
ANSWER_SUFFICES = 5.0
"""The log-odds of a right answer where no working is required. Chosen."""
LONGEST_JUDGED_BY_WORDING = 60
"""In tokens. One wrong line undoes a longer argument, and hardly changes its wording. Chosen."""
LONGEST_VOUCHED_FOR = 270
"""In tokens. Longer working is an argument, however sound its sums. Fitted on `competition`."""
MOST_ASSERTED_LINES = 5
"""So is working that sets up more equations and names than this. Fitted on `competition`."""
