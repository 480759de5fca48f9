"""The claims of a text that may hold its conclusion, and what is read from them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from evaluator.formal.lines.checker import listed_value
from evaluator.formal.lines.ledger import is_spoken
from evaluator.formal.task.wording import TaskCue, are_idle, mentions, words_in, words_outside
from evaluator.maths.expressions import has
from evaluator.maths.sets import Solutions
from evaluator.maths.tree import Op
from evaluator.model import Span
from evaluator.reading import Claim, Purpose, Relation
from evaluator.tuning.formal import MOST_WORDS_AFTER_A_CONCLUSION

MAX_ITEMS = 24
"""The most results of one text that are read as its conclusion."""

_BESIDE_THE_POINT = frozenset({Purpose.TAKEN_BACK, Purpose.CHECK, Purpose.TEST_POINT})


class Candidate(NamedTuple):
    """One way to read the conclusion."""

    found: Solutions
    claims: tuple[Claim, ...]

    @property
    def span(self) -> Span:
        return self.claims[0].span[0], self.claims[-1].span[1]


@dataclass(frozen=True, slots=True)
class Ending:
    text: str
    claims: tuple[Claim, ...]
    """The marked answer if there is one, and else all the working that is not set aside."""
    marked: bool
    unread: tuple[Span, ...]
    spans: tuple[Span, ...]
    """Of every claim."""

    @classmethod
    def of(
        cls, text: str, claims: Sequence[Claim], unread: tuple[Span, ...], is_key: bool = False
    ) -> "Ending":
        kept, previous = [], None
        for claim in claims:
            previous = listed_value(text, previous, claim) or claim
            if (
                Purpose.ANSWER in claim.purposes
                or _closes(text, claim)
                or not claim.purposes & _BESIDE_THE_POINT
            ):
                kept.append(previous)
        kept = [claim for claim in kept if Purpose.TAKEN_BACK not in claim.purposes]
        marked = [claim for claim in kept if is_key or Purpose.ANSWER in claim.purposes]
        return cls(text, tuple(marked or kept), bool(marked), unread, tuple(c.span for c in claims))

    def is_clear(self, claims: Sequence[Claim]) -> bool:
        """Whether the claims can only be the conclusion, and all of it.

        Nothing unread stands on their lines or after them, and no word may add to them.
        """
        start, end = claims[0].span[0], claims[-1].span[1]
        line_start = self.text.rfind("\n", 0, start) + 1
        if any(stop > line_start for _, stop in self.unread) or self._is_negated(claims[0]):
            return False
        if self.marked:
            return are_idle(self._words_before(claims[0])[-2:] + self._words_from(start))
        is_among_words = any(claim.in_prose and not claim.relations for claim in claims)
        if is_among_words or any(is_spoken(self.text, claim) for claim in claims):
            return False
        after = self._words_from(end)
        between = self._words_from(start)[: -len(after) or None]
        return are_idle(between) and (
            are_idle(after) or len(after) <= MOST_WORDS_AFTER_A_CONCLUSION
        )

    def is_plain(self, claim: Claim) -> bool:
        """Whether a result is not negated, and nothing unread follows it."""
        return not self._is_negated(claim) and all(end <= claim.span[0] for _, end in self.unread)

    def _is_negated(self, claim: Claim) -> bool:
        """Whether a word such as "except" stands just before a result."""
        return mentions(self._words_before(claim)[-2:], TaskCue.EXCEPT)

    def _words_before(self, claim: Claim) -> list[str]:
        start = claim.span[0]
        ends = (end for _, end in self.spans if end <= start)
        return words_in(self.text[max(self.text.rfind("\n", 0, start), 0, *ends) : start])

    def _words_from(self, start: int) -> list[str]:
        return words_outside(self.text, [(0, start), *self.spans])


def _closes(text: str, claim: Claim) -> bool:
    """Whether it is an interval that ends the text, or a value alone on the last line."""
    last_line = text.rstrip().rpartition("\n")[2].strip(" .")
    if Relation.IN in claim.relations or has(claim.sides[-1], Op.INTERVAL, Op.TUPLE):
        return not any(map(str.isalnum, text[claim.span[1] :]))
    is_a_value = len(claim.sides) == 2 and not claim.sides[0].args
    return is_a_value and text[claim.span[0] : claim.span[1]] == last_line
