"""Thresholds of the rules that tell a solution from a question and from chatter."""

SHORT_MESSAGE_WORDS = 12
"""Chatter has at most this many words, and an argument has more. Chosen."""

TERSE_WORDS = 4
"""With at most this many words, "is it 5?" is a guess and not a question. Chosen."""

STRAY_WORDS_OF_A_REMARK = 2
"""This many words that are off the problem make a remark of the sum beside them. Chosen."""

NEW_NUMBERS_OF_WORKING = 3
"""This many numbers that the statement lacks make working of a message. Chosen."""
