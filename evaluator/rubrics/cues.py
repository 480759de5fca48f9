"""What to look for in a solution to meet each item, going by the teacher's own words alone."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations_with_replacement

from evaluator.model import Span
from evaluator.rubrics.wording import Wording
from evaluator.tuning.rubrics import ORDER_BONUS

_MOST_SENTENCES = 12
_MOST_ITEMS_IN_ORDER = 6


@dataclass(frozen=True, slots=True)
class ItemCues:
    """An item's own words, and the part of the reference that carries the item out."""

    own: Wording
    part: Wording
    own_text: str
    part_text: str


def item_cues(
    items: Sequence[tuple[str, Wording]], reference: str, whole: Wording, spans: Sequence[Span]
) -> list[ItemCues]:
    """Give each item, as its text and wording, its part of the reference's sentences."""
    sentences = [whole.within(span) for span in spans[:_MOST_SENTENCES]]
    fits = [[_overlap(own, sentence) for sentence in sentences] for _, own in items]
    cues = []
    for (text, own), (first, last) in zip(items, _ranges(fits, len(sentences)), strict=True):
        start, end = (spans[first][0], spans[last][1]) if sentences else (0, 0)
        cues.append(ItemCues(own, whole.within((start, end)), text, reference[start:end]))
    return cues


def _overlap(item: Wording, sentence: Wording) -> float:
    return len(item.pieces & sentence.pieces) / (len(item.pieces) or 1)


def _ranges(fits: Sequence[Sequence[float]], count: int) -> list[tuple[int, int]]:
    """Choose each item's first and last sentence. Items usually follow the reference's order."""
    if not count:
        return [(0, 0)] * len(fits)

    def merit(item: int, sentence: int) -> float:
        distance = abs(item / len(fits) - sentence / count)
        return fits[item][sentence] - ORDER_BONUS * distance

    if len(fits) > _MOST_ITEMS_IN_ORDER:
        best = [max(range(count), key=lambda s: merit(item, s)) for item in range(len(fits))]
        return [(sentence, sentence) for sentence in best]
    starts = max(
        combinations_with_replacement(range(count), len(fits)),
        key=lambda chosen: sum(merit(item, sentence) for item, sentence in enumerate(chosen)),
    )
    ends = [*starts[1:], count]
    return [(start, max(start, end - 1)) for start, end in zip(starts, ends, strict=True)]
