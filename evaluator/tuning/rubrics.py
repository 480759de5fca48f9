"""The weights and thresholds of the rubric learner."""

STATED_WEIGHT = 0.3
"""What a word or number counts for when the statement has it too. Chosen."""

ORDER_BONUS = 0.4
"""How strongly an item is drawn to the reference's sentence at its own position. Chosen."""

LABEL_NOISE = 1.0
"""How far one label may be chance, beside a likeness of 1 for each kind. Chosen."""

HALF_TAUGHT = 6
"""The number of labels at which an item's key phrases have half their full weight. Chosen."""

LEAST_PHRASE_COUNT = 2
"""The fewest labelled solutions in which a key phrase must stand. Chosen."""

LATEST_LABELS = 60
"""How many of the newest labels an item learns from, so that refitting stays quick. Chosen."""

FEWEST_LABELS_TO_PASS = 20
"""With fewer, an item is never surely met: a near miss reads much like a whole proof. Chosen."""

FEWEST_LABELS_TO_REFUSE = 5
"""With fewer labels, an item is never surely missed. Chosen."""

ITEM_ALLOWANCE = 1.0
"""The share of the errors that the target agreement leaves which one item may risk. Chosen."""

COPY_CONFIDENCE = 0.995
"""The chance that a teacher would tick the same text in the same way again. Chosen."""

VOTING_PHRASES = 5
"""How many of an item's best phrases of each sign have a vote. Chosen."""

TELLING_F1 = 0.7
"""An item is surely met only where a key phrase of at least this F1 is present. Chosen."""

FEWEST_CUES = 2
"""It also needs this many words or values of the item or its part of the reference. Chosen."""

USUAL_PROOF_LENGTH = 40
"""How many terms a whole proof is taken to have, where there is no reference. Chosen."""
