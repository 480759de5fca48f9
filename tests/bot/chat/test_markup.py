from hypothesis import given, settings
from hypothesis import strategies as st

from bot.chat.markup import chunks, clip, highlighted, length
from evaluator import KeyPoint, Kind

TEXTS = st.text("a<&>😀я", max_size=60)


@settings(derandomize=True, deadline=None)
@given(TEXTS, st.integers(3, 20))
def test_clipping_and_chunking_count_as_telegram_does_and_lose_nothing(text, limit):
    assert length(clip(text, limit)) <= limit
    assert text.startswith(clip(text, limit).removesuffix("…"))
    assert "".join(chunks(text, limit)) == text
    assert all(length(piece) <= limit for piece in chunks(text, limit))


def test_overlapping_highlights_nest_properly_and_a_mistake_wins():
    points = [
        KeyPoint((4, 7), "<5!", -1, 1, Kind.WRONG_STEP),
        KeyPoint((0, 5), "😀 a <", 1, 1, Kind.RIGHT_STEP),
    ]
    assert highlighted("😀 a <5! end", points, 100) == "<b>😀 a </b><u>&lt;5!</u> end"
