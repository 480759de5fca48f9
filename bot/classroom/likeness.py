"""When two solutions are alike, how they differ, and when they make the same mistake."""

import hashlib
import re
from functools import lru_cache
from typing import Literal

from rapidfuzz import fuzz, utils
from rapidfuzz.distance import Indel

from bot.store.solutions.remarks import MistakeKey
from bot.store.solutions.submissions import Submission
from evaluator import Verdict
from evaluator.diagnosis.names import Diagnosis
from evaluator.reading import MAX_TEXT_LENGTH, fingerprint, number_text, read_solution

ALIKE_RATIO = 75
DIFFERENCE_LIMIT = 120
"""Characters. A teacher must see all that differs before labelling a group."""
_SLIPS = (Diagnosis.ARITHMETIC, Diagnosis.MISCOPIED)
"""Two of these are the same mistake only if they are made with the same numbers."""
_TEXTS_REMEMBERED = 512
_TOKEN = re.compile(r"\s*(?:\w+|[^\w\s])")
_CONTEXT = 2

Change = tuple[Literal["same", "added", "dropped"], str]


def _numbers(text: str) -> set[str]:
    """Return the numbers written in digits, each in its canonical form."""
    return set(_written_numbers(text))


@lru_cache(maxsize=_TEXTS_REMEMBERED)
def _written_numbers(text: str) -> tuple[str, ...]:
    found = read_solution(text[:MAX_TEXT_LENGTH]).numbers
    return tuple(number_text(abs(each.value)) for each in found if not each.spelled)


def last_number(text: str) -> str:
    return next(reversed(_written_numbers(text)), "")


def method_of(submission: Submission) -> str | None:
    return submission.verdict.method if submission.verdict else None


def are_alike(one: Submission, other: Submission) -> bool:
    """Whether one card can show both for one tap: the same guess, and the same method or words."""
    if not (one.readable and other.readable) or one.files or other.files:
        return False
    if one.problem_id != other.problem_id or _guess(one) != _guess(other):
        return False
    if method_of(one) and method_of(one) == method_of(other):
        return len(other.text) <= DIFFERENCE_LIMIT or differs_little(one.text, other.text)
    return (
        differs_little(one.text, other.text)
        and last_number(one.text) == last_number(other.text)
        and _numbers(one.text) == _numbers(other.text)
    )


def differs_little(base: str, other: str) -> bool:
    """Whether `other` is best shown as a few changes to `base`."""
    return (
        fuzz.ratio(base, other, processor=utils.default_process) >= ALIKE_RATIO
        and sum(len(text) for _, text in differences(base, other)) <= DIFFERENCE_LIMIT
    )


def _guess(submission: Submission) -> list[int]:
    verdict = submission.verdict
    return [verdict.score, *(item.met for item in verdict.items)] if verdict else []


def differences(base: str, other: str) -> list[Change]:
    """Return `other` as changes to `base`, with long common stretches cut. Empty if the same."""
    old, new = _TOKEN.findall(base), _TOKEN.findall(other)
    edits = Indel.opcodes([t.strip().lower() for t in old], [t.strip().lower() for t in new])
    changes: list[Change] = []
    for edit in edits:
        tokens = new[edit.dest_start : edit.dest_end]
        if edit.tag == "delete":
            changes.append(("dropped", "".join(old[edit.src_start : edit.src_end])))
        elif edit.tag == "insert":
            changes.append(("added", "".join(tokens)))
        else:
            if len(tokens) > 2 * _CONTEXT + 3:
                tokens = [*tokens[:_CONTEXT], " …", *tokens[-_CONTEXT:]]
            changes.append(("same", "".join(tokens)))
    return changes if any(kind != "same" for kind, _ in changes) else []


def mistake(text: str, verdict: Verdict | None) -> MistakeKey:
    """Return what solutions share when they go wrong in the same way.

    Its step is the mistake's name, or else the numbers of the first wrong step or the whole text.
    """
    if verdict and verdict.diagnosis and verdict.diagnosis not in _SLIPS:
        gist = verdict.diagnosis
    else:
        words = text[slice(*verdict.mistake)] if verdict and verdict.mistake else text
        gist = " ".join(sorted(_numbers(words))) or fingerprint(words)
    return MistakeKey(hashlib.sha256(gist.encode()).hexdigest()[:16], last_number(text) or None)
