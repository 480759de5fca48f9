"""The hand-set weights by which a story's words show which of its numbers are needed."""

# What makes a given likelier to be needed, in log-odds.

USUAL = 1.4
"""Any given. Chosen."""
ABOUT_WHAT_IS_ASKED = 0.8
"""It counts what the question asks about. Chosen."""
ABOUT_SOMETHING_ELSE = -1.0
"""It counts something else. Chosen."""
RIVAL_OF_WHAT_IS_ASKED = -1.2
"""It counts the green cars, when the red ones are asked about. Chosen."""
CLAUSE_ECHOES_QUESTION = 1.2
"""Its clause has more of the question's words than the others have. Chosen."""
SOMEONE_ELSES = -1.5
"""It belongs to a person whom the question does not name. Chosen."""
FIGURE_OF_SPEECH = -2.0
"""It is the word "one". Chosen."""
SHARE_OR_MULTIPLE = 3.0
"""It is a share or a multiple of another amount. Chosen."""

# What makes a story likelier to need more than a few operations, in log-odds.

PLAIN_STORY = -4.0
"""Any story. Chosen."""
PER_SHARE = 2.0
"""Each share or multiple. Chosen."""
PER_SPELLED = 1.5
"""Each number in words. Chosen."""
PER_NUMBER = 0.5
"""Each number past the third. Chosen."""
PER_UNIT = 1.0
"""Each different unit. Chosen."""
PER_WORD = 0.1
"""Each word past the fortieth. Chosen."""
