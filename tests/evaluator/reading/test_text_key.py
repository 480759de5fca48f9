"""Texts share a fingerprint only if no difference between them could be mathematics."""

import pytest

from evaluator.reading import fingerprint


@pytest.mark.parametrize(
    ("first", "second"),
    [("5 + 3 = 8", "5+3=8."), ("Answer: 8", "answer 8"), ("п'ять", "П’ять"), ("12\u200b", "12")],
)
def test_case_spacing_and_punctuation_do_not_count(first, second):
    assert fingerprint(first) == fingerprint(second)


@pytest.mark.parametrize(
    ("first", "second"),
    [("1.5", "15"), ("5!", "5"), ("1 1/2", "11/2"), ("-3", "3"), ("6:2", "6 2"), ("5, -3", "5-3")],
)
def test_mathematics_counts(first, second):
    assert fingerprint(first) != fingerprint(second)
