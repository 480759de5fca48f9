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
TRUSTED_SEARCH = 0.75
"""So does one that is the calculation which a search finds with this confidence. Chosen."""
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
FEW_GIVENS = 1.4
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
"""In tokens. Longer working is an argument, whatever its sums. Fitted on `competition`."""
MOST_ASSERTED_LINES = 5
"""So is working that sets up more equations and names than this. Fitted on `competition`."""
LABELS_AGAINST_A_KNOWN_METHOD = 2
"""So many more refusals than acceptances make it ask. One may be about a unit. Chosen."""
MOST_MODELS = 50
"""How many accepted solutions the methods are learnt from. Chosen."""

# Which givens matter, as shares of the correct solutions.

RARELY = 0.1
"""A given that no more of them calculate with may be irrelevant. Chosen."""
SELDOM = 1 / 3
"""It is, if no more of them rest on it. Chosen."""
USUALLY = 0.6
"""A given is needed if this many rest on it. Chosen."""
REFERENCE_WORTH = 2
"""A pupil may skip what a teacher writes, so the reference counts for this many more. Chosen."""

# The key and the labels.

LABELS_TO_OVERRULE = 2
"""One label against the key may be a slip of the finger; this many are a decision. Chosen."""
LONGEST_CHECK = 20
"""In tokens. Longer working is no mere check, and says which number is its answer. Chosen."""

# Unmarked answers.

LONGEST_INFORMAL = 45
"""In tokens. Longer working mentions many values, and states its conclusion plainly. Chosen."""

# False steps.

SPOKEN_STEP = 0.5
"""Arithmetic said in words is easily misread, so a false one counts for this much. Chosen."""

# Reasons in words.

FULL_NUMBERS = 3
"""More numbers than this make a reason longer, but no better. Chosen."""
FULL_METHOD = 2
"""The same for words that name a method. Chosen."""
SHORTEST_TELLING = 4
"""The fewest letters in the stem of a word that says something. Chosen."""
MOST_EMPTY_WORDS = 3
"""A reason with no more such words, "because" included, says nothing. Chosen."""
MOST_WORDS_OF_SUMS = 2
"""With more words beside its sums, an explanation is judged by its wording. Chosen."""
MOST_WORDS_OF_IDLE_SUMS = 6
"""With more words beside them, sums that use no given are not a bare answer. Chosen."""

# Closeness to the reference.

UNRELATED = 0.4
"""The cosine that two words with nothing in common reach. Chosen."""
WHOLE_TEXT_SHARE = 0.2
"""Whole texts on one topic are all close, so they count for only this much of meaning. Chosen."""
USUAL_RECALL = 0.3
"""The share of the reference's words that a typical solution has. Chosen."""
USUAL_ORDER = 0.3
"""The share that it has in the same order. Chosen."""
USUAL_MEANING = 0.5
"""Its closeness in meaning. Chosen."""

# Key points, in log-odds.

LEAST_INFLUENCE = 0.15
"""Less than this is not worth a child's attention. Chosen."""
LEAST_PHRASE_INFLUENCE = 0.1
"""The same for a key phrase. Chosen."""
ANSWER_INFLUENCE = 4.0
"""What a checked answer is worth against an unchecked one. Chosen."""
STEP_INFLUENCE = 4.5
"""What the step that carries a method, or a false line, is worth. Chosen."""
SHORTEST_PHRASE = 4
"""In characters. "It" and "the" move a verdict too, but explain nothing. Chosen."""

# Texts that are labelled.

LABELS_AGREE = 0.995
"""The confidence in a verdict on a text that was labelled one way. Chosen."""
LABELS_DIFFER = 0.6
"""The same if it was labelled both ways. Chosen."""

# The `keywords` method.

TELLING_F1 = 0.7
"""A correct solution has no mistake, so a negative phrase with this F1 costs extra. Chosen."""
EXTRA_COST = 2.0
"""How many times more it costs. Chosen."""
MANY_LABELS = 10
"""From this many labels up, a phrase seen once is chance. Chosen."""

# How far labels may move the prior.

WORDING_OF_WORKING = 0.45
"""The share of the freedom of wording that is left where a calculation gives the answer. Chosen."""
LIKENESS_BESIDE_MEANING = 0.55
"""The share that is left to likeness in characters, where meaning is compared too. Chosen."""
MEANING_SHARPNESS = 2.0
"""How fast the pull of a labelled text fades as meanings part. Chosen."""
FULLEST = 30
"""In words. A reason is no fuller for being longer than this. Chosen."""
VARIANCES: dict[str, tuple[float, ...]] = {
    "right": (0.3, 0.05, 1.5, 3, 1.5, 1, 3),
    "claim": (0.3, 0.1, 1.5, 3, 2, 2, 4),
    "bare": (4, 0, 0, 0, 0, 0, 0),
    "wrong": (0.5, 0.05, 0, 1, 2, 0, 1),
    "missing": (0.5, 0.1, 1.2, 4, 6, 3, 7),
    "unkeyed": (1, 0.1, 0, 2, 2, 0, 2),
    "open": (0.5, 0.1, 1.2, 4, 6, 3, 7),
}
"""For each case, the variance of each part of the move, in the order of `adaptation.Freedom`.

The less the mathematics can settle, the more the wording may. Fitted on the tuning halves, by hand.
"""

# Reading a derivation.

ROUNDING = 0.005
"""A written value may differ by this share from the exact one. Chosen."""
AS_LIKELY = 0.15
"""Two readings are equally likely if what they supply differs by less. Chosen."""
SAME_PLACE = 0.5
"""A line and a link are one claim if they share this much of their extent. Chosen."""

# The `outside` method.

BELIEF_IN_A_MODEL = 0.75
"""The probability of its verdict, since a model gives no usable one. Chosen."""

# Key phrases.

LEAST_GAP = 0.1
"""A phrase must be this much commoner on one side before it goes with that side. Chosen."""
