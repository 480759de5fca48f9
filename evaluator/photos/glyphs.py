"""What a recogniser says about one line."""

from dataclasses import dataclass

_LOOK_ALIKES = str.maketrans("аеіорсухАВЕІКМНОРСТХ−–—", "aeiopcyxABEIKMHOPCTX---")


@dataclass(frozen=True, slots=True)
class Glyph:
    """One character, which may be a space. `left` and `right` are fractions of the line."""

    char: str
    left: float
    right: float
    confidence: float

    @property
    def middle(self) -> float:
        return (self.left + self.right) / 2


def text_of(glyphs: list[Glyph]) -> str:
    return "".join(glyph.char for glyph in glyphs)


def is_cyrillic(char: str) -> bool:
    return "\u0400" <= char <= "\u04ff"


def bare(text: str) -> str:
    """Reduce a text to what a picture can show: no spacing, and one alphabet for look-alikes."""
    return "".join(text.split()).translate(_LOOK_ALIKES)
