"""Cutting a message that answers several problems into a share for each."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

from bot.classroom.solutions import matching, tags
from bot.store.problems import StoredProblem

_NUMBERED_LINE = re.compile(
    r"^[ \t]*(?P<number>[0-9]{1,4})(?P<part>[a-zа-я])?(?:\)|[.:](?=\s)|\s[-–—](?=\s+[^\W\d]))",
    re.IGNORECASE | re.MULTILINE,
)


@dataclass(frozen=True, slots=True)
class Share:
    parts: Sequence[StoredProblem]
    """The problem that it is for, or its lettered parts if it names none of them."""
    text: str


def by_tags(text: str, among: Sequence[StoredProblem]) -> list[Share]:
    """Split `#14 …` from `#15 …`. Empty unless it tags several of these problems."""
    numbered = _by_number(among)
    marks: list[re.Match[str]] = []
    for found in tags.every(text):
        above = numbered[int(marks[-1]["number"])] if marks else []
        # "Box #2" is no tag where the problem itself speaks of it.
        is_quoted = any(f"#{found['number']}" in problem.statement for problem in above)
        opens_line = not text[: found.start()].rpartition("\n")[2].strip()
        if int(found["number"]) in numbered and (opens_line or not is_quoted):
            marks.append(found)
    shares = _cut(text, marks, numbered)
    return shares if len(shares) > 1 else []


def by_numbers(text: str, among: Sequence[StoredProblem], *, as_one_set: bool) -> list[Share]:
    """Split `14) …` from `15) …`. Empty if those may be the steps of one solution.

    With `as_one_set` the pupil is known to be answering these problems, as under a homework's
    post, and may also count them from 1.
    """
    marks = list(_NUMBERED_LINE.finditer(text))
    numbered = _by_number(among)
    written = {int(mark["number"]) for mark in marks}
    counted = as_one_set and not written <= numbered.keys()
    if counted:
        numbered = dict(enumerate(numbered.values(), 1))
    if not written or not written <= numbered.keys() or (written == {1} and not as_one_set):
        return []
    shares = _cut(text, marks, numbered)
    may_be_steps = min(written) == 1 or not as_one_set
    return [] if may_be_steps and _are_steps(shares, among, trusted=as_one_set) else shares


def _are_steps(shares: Sequence[Share], among: Sequence[StoredProblem], *, trusted: bool) -> bool:
    """Whether the shares read as one solution, or as work on other problems than they name."""
    for share in shares:
        fitting = matching.best_fits(share.text, among)
        if fitting and not any(part in fitting for part in share.parts):
            return True
        is_tied = any(matching.shared_numbers(share.text, p.statement) for p in share.parts)
        if not is_tied and (not trusted or len(matching.numbers(share.text)) > 2):
            return True
    return any(_feeds(first, second) for first, second in pairwise(shares))


def _feeds(first: Share, second: Share) -> bool:
    """Whether the second calculates with the first one's result."""
    result = matching.last_number(first.text)
    is_given = any(result in matching.numbers(part.statement) for part in second.parts)
    return result in matching.numbers(second.text)[:-1] and not is_given


def _by_number(among: Sequence[StoredProblem]) -> dict[int, list[StoredProblem]]:
    numbered: dict[int, list[StoredProblem]] = {}
    for problem in among:
        numbered.setdefault(problem.number or 0, []).append(problem)
    return numbered


def _cut(
    text: str, marks: Sequence[re.Match[str]], numbered: Mapping[int, Sequence[StoredProblem]]
) -> list[Share]:
    """Give each mark the text up to the next. Empty if that would leave a number out."""
    if not marks or matching.numbers(text[: marks[0].start()]):
        return []
    texts: dict[tuple[int, str], list[str]] = {}
    ends = [*(mark.start() for mark in marks[1:]), len(text)]
    for mark, end in zip(marks, ends, strict=True):
        if piece := text[mark.end() : end].strip(" \t\n;,"):
            texts.setdefault((int(mark["number"]), (mark["part"] or "").lower()), []).append(piece)
    shares = []
    for (number, letter), pieces in texts.items():
        named = tags.part_named(numbered[number], letter) if letter else None
        shares.append(Share([named] if named else numbered[number], "\n".join(pieces)))
    return shares
