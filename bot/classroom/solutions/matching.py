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
_SHORTEST_FORMULA = 5

_FORMULA = re.compile(r"(?:(?:\d+|(?<![^\W\d])[^\W\d](?![^\W\d²³])|[-−+*/^²³()√|]) ?)+")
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
    if len(opening) > 1 or _copies_a_formula(text, statement):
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


def only_tie(text: str, among: Sequence[StoredProblem]) -> list[StoredProblem]:
    """Find the one problem of a few that the text has anything in common with, if there is one."""
    signs = Signs(text)
    if signs.has_equation:
        tied = [problem for problem in among if shared_numbers(text, problem.statement)]
    elif signs.amounts and len(signs.words) < TELLING_WORDS:
        tied = []  # a bare answer may equal any problem's number by chance
    else:
        tied = [p for p in among if Signs(text, p.statement).stated_words]
    return tied if len({problem.number for problem in tied}) == 1 else []


def _closeness(text: str, statement: str) -> tuple[bool, int, int]:
    shared = len(shared_numbers(text, statement))
    # One word more says little beside the numbers: parts of one problem share nearly all of both.
    words = 0 if shared > 1 else Signs(text, statement).stated_words
    return _copies_a_formula(text, statement), shared, words


def _copies_a_formula(text: str, statement: str) -> bool:
    formulas = ("".join(found.split()) for found in _FORMULA.findall(statement))
    written = "".join(text.split())
    return any(len(formula) >= _SHORTEST_FORMULA and formula in written for formula in formulas)


def suits_better(text: str, statement: str, than: str) -> bool:
    """Whether the text starts from this statement, and hardly from the other."""
    opening = set(numbers(text)[:OPENING_NUMBERS])
    own, others = opening & set(numbers(statement)), opening & set(numbers(than))
    # Working may meet two of another problem's numbers by chance, if it has any of its own.
    needed = 2 + len(others - own) if others else 1
    return "=" in text and len(own - others) > 1 and len(own) > needed


def quotes(post: str, statement: str) -> bool:
    """Whether the post holds this statement, but for a mended word or two."""
    likeness = fuzz.partial_ratio(statement, post, processor=utils.default_process)
    has_numbers = set(numbers(statement)) <= set(numbers(post))
    return has_numbers and (likeness >= _QUOTED_RATIO or statement in post)
