"""The weights and thresholds by which a text is read."""

from fractions import Fraction

CONCLUSION_WEIGHTS = {
    # What sort of value it is
    "wanted structure": 8.0,
    "other sort": -4.5,
    "not worked out": -2.5,
    "ordinal": -4.0,
    "in words": -0.5,
    "demanded notation": 4.0,
    # Where it came from
    "last result": 2.0,
    "earlier result": 0.5,
    "new number": 2.0,
    "given": -2.0,
    "operand": -3.0,
    "offered": 2.5,
    "not offered": -5.0,
    "first offered": 3.0,
    "a check": -4.5,
    "sum of the others": 1.0,
    "last result rounded": 2.5,
    "before total": 1.0,
    # What it counts
    "asked unit": 3.0,
    "other unit": -3.0,
    "asked noun": 1.5,
    "other noun": -0.5,
    "asked name": 1.0,
    "other name": -2.0,
    # How it is introduced
    "denied": -6.0,
    "after is": -0.5,
    "after total": 1.5,
    "after preposition": -2.0,
    "after the": -1.0,
    "adjective": -2.0,
    "bold": 2.0,
    "in brackets": -2.0,
    "in a comment": -4.0,
    "in a reason": -4.0,
    "in a condition": -1.5,
    "after so": 0.5,
    "small talk": -5.0,
    "outdone": -5.0,
    "called the answer": 6.0,
    "echoes the question": 0.5,
    # Where it stands
    "last in its sentence": 2.0,
    "so at the end": 4.0,
    "last word": 2.0,
    "first after a marker": 2.0,
    "sentences back": -5.5,
}
"""What each cue adds to the score of a value that may be the conclusion. Fitted on the tuning half
of the suites and on model-labelled examples."""

CONVINCING_SCORE = 4.0
"""The score of a conclusion that spares reading the sentences before it. Chosen."""

SENTENCES_SCORED = 3
"""How many of the last sentences with a value in them may hold the conclusion. Chosen."""

WORDS_OF_A_BARE_ANSWER = 3
"""How many words of the pupil's own may stand beside an answer that gives no reason. Chosen."""

ENOUGH_FIGURES = 3
"""The significant figures with which a rounded answer equals an exact key. With one fewer, the
teacher is asked. Chosen."""

CLOSE_ESTIMATE = Fraction(1, 50)
"""The relative error within which a result after "about" is true. Chosen."""

FAR_ESTIMATE = Fraction(1, 5)
"""The relative error past which a result after "about" is false. Chosen."""

ERROR_OF_PI = Fraction(1, 1500)
"""The relative error allowed in a step for taking π as 3.14 or 22/7. Chosen."""

SMALLEST_ANGLE_IN_DEGREES = 7
"""The smallest bare argument of a sine that is taken to be in degrees: more than a turn. Chosen."""

COPIED_SHARE = 0.8
"""The share of a sentence's word pairs that the statement must have, to be a copy. Chosen."""

MISCOPIED_LIKENESS = 88
"""The likeness by characters, out of 100, at which a sentence is a copy with slips. Chosen."""

RETOLD_SHARE = 0.45
"""The share of a sentence's words that the statement must have, to be a retelling. Chosen."""
