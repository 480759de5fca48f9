"""The weights and times by which the importer ties solutions to problems and verdicts.

Evidence is counted in units of one number that only a single problem's statement holds.
"""

from datetime import timedelta

SAME_BATCH = timedelta(minutes=20)
"""Problems posted within this time of each other were set together. Chosen."""

JUST_NOW = timedelta(hours=1)
"""For this long, a problem has just been set and a "no" has just been heard. Chosen."""

SAME_LESSON = timedelta(hours=3)
"""How long a lesson may last. Chosen."""

NEXT_LESSON = timedelta(hours=12)
"""After this long, it is another lesson. Chosen."""

NAME_REACH = timedelta(days=7)
"""How far back a verdict that names a pupil may reach. Chosen."""

UNNAMED_REACH = timedelta(days=2)
"""How far back a verdict that names nobody may reach. Chosen."""

AFTERTHOUGHT = timedelta(minutes=30)
"""For this long, a teacher may be adding to the verdict just given. Chosen."""

AT_ONCE = timedelta(minutes=10)
"""A verdict within this time is for the last solution. Chosen."""

LONG_BEFORE = timedelta(hours=2)
"""Work this much older than the last is not what a verdict is about. Chosen."""

CONTINUATION = timedelta(minutes=10)
"""A pupil's next lines continue a solution within this time. Chosen."""

AFTERWORD = timedelta(minutes=3)
"""A few plain words conclude a solution within this time. Chosen."""

WORD_WEIGHT = 0.8
"""What a shared word counts for, beside 1 for a number of several digits. Chosen."""

SMALL_NUMBER_WEIGHT = 0.3
"""What a shared one-digit number counts for. Chosen."""

IN_LETTERS_WEIGHT = 0.4
"""What it counts for that both texts calculate with an unknown. Chosen."""

LEARNT_WEIGHT = 0.5
"""The share that a term counts for when only a problem's solutions have it. Chosen."""

NEWEST_BATCH = 1.0
"""Evidence for the problems that were set last. Chosen."""

JUST_SET = 0.4
"""Further evidence for a problem that has just been set. Chosen."""

PREVIOUS_BATCH = 0.2
"""Evidence for the problems that were set before those. Chosen."""

OWN_LAST_FAILURE = 1.2
"""Evidence for the problem that the pupil last got wrong. Chosen."""

ALREADY_SOLVED = -1.0
"""Evidence against a problem that the pupil has solved. Chosen."""

LEADING_NUMBER = 1.2
"""Evidence from an opening "3)", which may instead number a step. Chosen."""

SAFE_MARGIN = 0.35
"""The lead that makes a solution's problem sure. Chosen."""

LOOKING_BACK_MARGIN = 1.0
"""The lead needed to pass over a problem that has just been set. Chosen."""

SOME_OVERLAP = 0.5
"""Shared terms that are more than chance. Chosen."""

CLEAR_OVERLAP = 1.5
"""Shared terms that point clearly at a problem. Chosen."""

DECISIVE_OVERLAP = 3.0
"""Shared terms that outweigh a reply or a stated number. Chosen."""

RIVAL_OVERLAP = 2.0
"""Shared terms with which another problem rivals the one that was named. Chosen."""

RIVAL_LEAD = 2.5
"""The lead that such a rival needs, if the named problem fits a little. Chosen."""

TEXTBOOK_NUMBERS = 30
"""From this number up, an unknown problem's number is a textbook's. Chosen."""

SAME_WORDING = 1.0
"""Shared terms by which a teacher's words describe one solution. Chosen."""

ALIKE_WORDING = 0.7
"""The lead in shared terms that tells two of a pupil's problems apart. Chosen."""
