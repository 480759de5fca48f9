"""Which problem a text is about, judged by the numbers and words that they share."""

import re
from collections.abc import Sequence

from rapidfuzz import fuzz, utils

from bot.store.problems import StoredProblem
from evaluator.reading.intents import Signs

OPENING_NUMBERS = 5
"""Working starts from the problem's numbers, so two of its first few must be among them."""
TELLING_WORDS = 3
"""A text that shares this many words with a statement is about it, even with no number."""
_QUOTED_RATIO = 90

_NUMBER = re.compile(r"\d+(?:[.,]\d+)?")


def numbers(text: str) -> list[str]:
    """List the different numbers in a text, in the order of their first use."""
    return list(dict.fromkeys(found.replace(",", ".") for found in _NUMBER.findall(text)))


def last_number(text: str) -> str:
    return next(reversed(_NUMBER.findall(text)), "").replace(",", ".")


def shared_numbers(text: str, other: str) -> set[str]:
    return set(numbers(text)) & set(numbers(other))


def fits(text: str, statement: str) -> bool:
    """Whether the text plainly starts from this statement."""
    given = set(numbers(statement))
    opening = given.intersection(numbers(text)[:OPENING_NUMBERS])
    if len(opening) > 1:
        return True
    return Signs(text, statement).stated_words + 2 * len(opening) >= TELLING_WORDS


def best_fits(text: str, among: Sequence[StoredProblem]) -> list[StoredProblem]:
    """Find the problems that the text plainly fits, but for those that another one fits better."""
    fitting = [problem for problem in among if fits(text, problem.statement)]
    closeness = [_closeness(text, problem.statement) for problem in fitting]
    return [
        problem
        for problem, close in zip(fitting, closeness, strict=True)
        if close == max(closeness)
    ]


def _closeness(text: str, statement: str) -> tuple[int, int]:
    shared = len(shared_numbers(text, statement))
    # One word more says little beside the numbers: parts of one problem share nearly all of both.
    return shared, 0 if shared > 1 else Signs(text, statement).stated_words


def suits_better(text: str, statement: str, than: str) -> bool:
    """Whether the text uses clearly more of this statement's numbers than of the other's."""
    own, others = shared_numbers(text, statement), shared_numbers(text, than)
    if len(others) > 1 and 2 * len(others) > len(numbers(than)) and others - own:
        return False  # long working meets other problems' small numbers by chance
    return len(own - others) > max(len(others - own), 1) and fits(text, statement)


def quotes(post: str, statement: str) -> bool:
    """Whether the post holds this statement, but for a mended word or two."""
    likeness = fuzz.partial_ratio(statement, post, processor=utils.default_process)
    has_numbers = set(numbers(statement)) <= set(numbers(post))
    return has_numbers and (likeness >= _QUOTED_RATIO or statement in post)
