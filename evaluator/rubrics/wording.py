"""A text as a rubric sees it: its terms, its telling words, its mathematics and its values."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from evaluator.evidence.phrases import Speller
from evaluator.model import Span
from evaluator.reading import Reading, reason_phrases, stem
from evaluator.reading.model import Token

_NEGATED = "¬"
_SHORTEST_WORD = 3
# Stemming leaves related words apart ("divides", "divisible"); their first letters agree.
_ROOT_LETTERS = 5
_FILLERS = frozenset(map(stem, reason_phrases("filler"))) | reason_phrases("filler")


@dataclass(frozen=True)
class Wording:
    """The tokens of a text, or of a part of one, each with its usual spelling."""

    tokens: Sequence[Token]
    terms: Sequence[str]

    @classmethod
    def of(cls, reading: Reading, speller: Speller) -> "Wording":
        return cls(reading.tokens, speller.terms(reading.tokens))

    def within(self, span: Span) -> "Wording":
        inside = [i for i, token in enumerate(self.tokens) if span[0] <= token.span[0] < span[1]]
        return Wording([self.tokens[i] for i in inside], [self.terms[i] for i in inside])

    @cached_property
    def words(self) -> frozenset[str]:
        """The roots of the words that carry meaning. A negated one keeps its mark."""
        return frozenset(
            term[: _ROOT_LETTERS + token.negated]
            for token, term in zip(self.tokens, self.terms, strict=True)
            if token.kind == "word" and len(token.text) >= _SHORTEST_WORD
            if token.text not in _FILLERS
        )

    @cached_property
    def numbers(self) -> frozenset[str]:
        return frozenset(token.text for token in self.tokens if token.kind == "number")

    @cached_property
    def formulas(self) -> frozenset[str]:
        """Each run of two or three numbers, letters and signs, such as `5 - k`."""
        signs = [token.text if _is_mathematics(token) else "" for token in self.tokens]
        runs = (signs[at : at + size] for size in (2, 3) for at in range(len(signs) - size + 1))
        return frozenset(" ".join(run) for run in runs if all(run))

    @cached_property
    def letters(self) -> frozenset[str]:
        """Each run of four characters, which survives typos and endings."""
        line = f" {' '.join(token.text for token in self.tokens)} "
        return frozenset(line[at : at + 4] for at in range(len(line) - 3))

    @cached_property
    def pieces(self) -> frozenset[str]:
        """Words, numbers and formulas together."""
        return self.words | self.numbers | self.formulas


def opposites(words: Iterable[str]) -> frozenset[str]:
    """Negate the plain words, and affirm the negated ones."""
    return frozenset(
        word.removeprefix(_NEGATED) if word.startswith(_NEGATED) else _NEGATED + word
        for word in words
    )


def _is_mathematics(token: Token) -> bool:
    return token.kind != "word" or (len(token.text) == 1 and token.text.isascii())
