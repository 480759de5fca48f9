"""When two solutions are alike, how they differ, and when they make the same mistake."""

import hashlib
import re
from typing import Literal

from rapidfuzz import fuzz, utils
from rapidfuzz.distance import Indel

from bot.store.solutions.remarks import MistakeKey
from bot.store.solutions.submissions import Submission
from evaluator import Kind, Verdict
from evaluator.reading import fingerprint

ALIKE_RATIO = 75
DIFFERENCE_LIMIT = 120
"""Characters. A teacher must see all that differs before labelling a group."""

_NUMBER = re.compile(r"\d+(?:[.,]\d+)?")
_TOKEN = re.compile(r"\s*(?:\w+|[^\w\s])")
_CONTEXT = 2
_QUOTED_RATIO = 90

Change = tuple[Literal["same", "added", "dropped"], str]


def numbers(text: str) -> set[str]:
    return set(_NUMBER.findall(text))


def suits_better(text: str, statement: str, than: str) -> bool:
    """Whether the text uses clearly more of this statement's numbers than of the other's."""
    written, own, others = numbers(text), numbers(statement), numbers(than)
    return len(written & own - others) > max(len(written & others - own), 1)


def quotes(post: str, statement: str) -> bool:
    """Whether the post holds this statement, but for a mended word or two."""
    likeness = fuzz.partial_ratio(statement, post, processor=utils.default_process)
    return numbers(statement) <= numbers(post) and (likeness >= _QUOTED_RATIO or statement in post)


def last_number(text: str) -> str:
    return next(reversed(_NUMBER.findall(text)), "")


def are_alike(one: Submission, other: Submission) -> bool:
    """The same guess and numbers, in nearly the same words."""
    if not (one.readable and other.readable) or one.files or other.files:
        return False
    return (
        one.problem_id == other.problem_id
        and (one.verdict and one.verdict.score) == (other.verdict and other.verdict.score)
        and last_number(one.text) == last_number(other.text)
        and numbers(one.text) == numbers(other.text)
        and fuzz.ratio(one.text, other.text, processor=utils.default_process) >= ALIKE_RATIO
        and sum(len(text) for _, text in differences(one.text, other.text)) <= DIFFERENCE_LIMIT
    )


def differences(base: str, other: str) -> list[Change]:
    """`other` as changes to `base`, with long common stretches cut. Empty if nothing differs."""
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
    """What solutions share when they go wrong in the same way.

    Its step is the numbers of the first wrong step, however that is worded; failing that, of the
    heaviest point against; failing that, the whole text.
    """
    words = text
    if verdict and verdict.mistake:
        words = text[slice(*verdict.mistake)]
    elif verdict:
        against = [p for p in verdict.key_points if p.sign < 0 and p.kind is not Kind.LABELLED]
        words = max(against, key=lambda point: point.weight).text if against else text
    gist = " ".join(sorted(numbers(words))) or fingerprint(words)
    return MistakeKey(hashlib.sha256(gist.encode()).hexdigest()[:16], last_number(text) or None)
