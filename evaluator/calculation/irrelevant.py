"""Which of a statement's numbers play no part, as its solutions or a search show."""

from collections import Counter
from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import Protocol

from evaluator.calculation.search import FoundTerm
from evaluator.calculation.shapes import shape_of
from evaluator.calculation.terms import Term
from evaluator.story.quantities import Given, Story
from evaluator.story.relevance import is_listed_aside
from evaluator.story.vocabulary import leads_to_a_year
from evaluator.tuning import calculation as tuning


class Worked(Protocol):
    """What is needed here of a solution's working."""

    @property
    def term(self) -> Term | None: ...
    @property
    def touched(self) -> frozenset[int]: ...
    @property
    def traced(self) -> bool: ...
    @property
    def clear(self) -> bool: ...


class Solution(Protocol):
    @property
    def working(self) -> Worked: ...
    @property
    def working_as_written(self) -> Worked: ...


def unneeded_by_solutions(story: Story, accepted: Sequence[Solution]) -> tuple[int, ...]:
    """Find the givens that accepted solutions do without.

    Of working that cannot be followed with certainty, only what it visibly uses counts.
    """
    traced = [each.working for each in accepted if each.working.traced]
    followed = [working for working in traced if working.clear] or traced
    uses: Counter[Fraction] = Counter()
    for each in accepted:
        working = each.working if each.working in followed else each.working_as_written
        uses.update({story.givens[i].value for i in working.touched} | _implied(working.term))
    longest = max(len(working.term.leaves()) for working in followed if working.term)
    unneeded = _nameable(
        story,
        (
            uses[given.value] <= tuning.RARELY * len(accepted)
            and not _may_count_terms(given, story, longest)
            for given in story.givens
        ),
    )
    # One solution that leaves most of the numbers out has more likely skipped its first steps.
    return () if len(followed) == 1 and 2 * len(unneeded) > len(story.givens) else unneeded


def _may_count_terms(given: Given, story: Story, terms: int) -> bool:
    """Whether a given may only say how many amounts to add, as in "over the 3 days"."""
    if is_listed_aside(given, story):
        return False
    frames = given.spelled or given.index in (0, len(story.givens) - 1)
    return given.value == 1 or (frames and terms > 2 and given.value in range(2, terms + 1))


def _implied(term: Term | None) -> set[Fraction]:
    """Find the numbers that are used unwritten, like the 3 of `5 + 5 + 5` or of `C(7, 4)`."""
    shapes = list(shape_of(term).walk()) if term else []
    left_out = {s.top[0].term.value - s.top[1].term.value for s in shapes if s.op == "C"}
    counts = (Counter(part.term.value for part in shape.parts).values() for shape in shapes)
    return left_out | {Fraction(count) for each in counts for count in each if count > 1}


def unneeded_by_search(story: Story, found: FoundTerm | None) -> tuple[int, ...] | None:
    if found is None:
        return None
    return _nameable(story, (chance > tuning.LIKELY_UNUSED for chance in found.unused))


def _nameable(story: Story, unused: Iterable[bool]) -> tuple[int, ...]:
    """Keep the unused givens that are not years, or figures of speech like "one a day"."""
    return tuple(
        given.index
        for given, is_unused in zip(story.givens, unused, strict=True)
        if is_unused
        and (is_listed_aside(given, story) or not _is_figure_of_speech(given))
        and not _is_year(given, story)
    )


def _is_figure_of_speech(given: Given) -> bool:
    return given.spelled and (given.value <= 2 or not given.things)


def _is_year(given: Given, story: Story) -> bool:
    return 1900 <= given.value <= 2100 and leads_to_a_year(story.text[: given.span[0]])
