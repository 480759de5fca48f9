"""The hand-set weights and thresholds of the default grading method."""

# How much a reading of the working supplies that the pupil did not write, in log-odds of luck.

MENTAL_STEP = 0.5
"""One unwritten operation on two known numbers. Chosen."""
MENTAL_STEP_WITH_CONSTANT = 1.3
"""One unwritten operation with a number that is only common knowledge. Chosen."""
SMALL_STEP = 0.2
"""An unwritten rounding or change of sign, or a given in another form. Chosen."""
CHANGE_OF_UNIT = 0.3
"""An unwritten multiplication or division by a factor between units. Chosen."""
EVERYDAY_CONSTANT = 0.7
"""A written number such as 10 or 12 that nothing in the statement calls for. Chosen."""
SMALL_CONSTANT = 0.3
"""A written 1 or 2, or a constant that the statement's units call for. Chosen."""
BORROWED_VALUE = 0.6
"""A number that only a known method explains. Chosen."""
CONJURED_NUMBER = 4.0
"""A number that nothing explains. Chosen."""
USED_GIVEN = 0.35
"""What each given that a calculation uses takes off those. Chosen."""

# Whether a method that is not known could have reached the answer by chance, in log-odds of luck.
# "Fitted" here means by hand, on the tuning halves and on generated sums that dress up an answer.

MOST_LUCK = 1.4
"""A new method passes alone if it comes to no more. Fitted."""
FREEDOM = 0.5
"""The weight of what the reading supplies. Fitted."""
MOST_FREEDOM = 1.5
"""Past this, it only shows that the working is long. Fitted."""
REUSED_GIVEN = 0.4
"""What it supplies by taking up a given once more than the statement has it. Chosen."""
TERSE = 2
"""Working with no more written operations may be the answer in disguise. Fitted."""
SLIGHT = 0.35
"""An unwritten step that supplies no more, such as a rounding, disguises nothing. Chosen."""
ONE_STEP = 0.75
"""What one unwritten step on the givens supplies, at most. Chosen."""
EXACT_GUESS = 0.8
"""Terse working has one unwritten step, which makes it use each given once. Fitted."""
LOOSE_GUESS = 4.0
"""Terse working has any other unwritten step. Fitted."""
CHECKED_STEP = 0.7
"""What each checked step on the way, past the second, takes off. Fitted."""
MOST_CHECKED_STEPS = 5
"""How many of those count. Fitted."""
OMISSION = 0.7
"""The weight of the givens that it leaves out, each of which is weighed below. Fitted."""
NEEDED_GIVEN = 2.5
"""A given that every known method uses. Chosen."""
LEAST_UNUSED_CHANCE = 0.08
"""A given that seems needed is still left out by this share of sound methods. Chosen."""
LEAST_OMISSION = 0.2
"""A given that seems to be about something else. Chosen."""
UNUSED_MEASURE = 0.4
"""What is added for a given that is in the unit of the answer. Chosen."""
NEEDED_FROM = 0.45
"""A given seems needed if it weighs more than this. Chosen."""
FEW_GIVENS = 1.0
"""It leaves out as many of the givens as it uses. Fitted."""
SENSELESS = 4.0
"""It adds unlike things, such as a percentage and a price. Chosen."""
UNLIKE_KNOWN = 0.5
"""It differs from the methods of the reference and of the accepted solutions. Chosen."""
UNLIKE_FORMULA = 2.7
"""It differs from a school formula that gives the answer from all the givens. Fitted."""
DEMANDING_SUBJECT = 2.4
"""The statement names a subject, such as a cone, that plain sums do not solve. Fitted."""
NAMED_SUBJECT = 0.5
"""It names a subject, such as an angle, that they seldom solve. Chosen."""
USUAL_HITS = 0.5
"""An answer is rare if fewer calculations of the method's size are expected to hit it. Chosen."""
RARITY = 0.5
"""The weight of how much rarer, or commoner, it is than that. Fitted."""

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
LABELS_AGAINST_A_KNOWN_METHOD = 2
"""So many more refusals than acceptances make it ask. One may be about a unit or a copy. Chosen."""
MOST_MODELS = 50
"""How many accepted solutions the methods are learnt from. Chosen."""
