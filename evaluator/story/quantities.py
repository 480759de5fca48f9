"""A statement as a story: each number, what it counts, what happens to it, and what is asked."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import pairwise

from evaluator.model import Span
from evaluator.reading import Quantity, Statement, read_statement
from evaluator.story.vocabulary import (
    clause_break,
    cues_in,
    joins_a_list,
    leads_to_a_thing,
    pronouns,
    root,
    roots_in,
    telling_words,
    words_in,
)

MOST_GIVENS = 40
"""A statement with more numbers is a table of data, and is treated as having none."""

_SENTENCE_END = re.compile(r"[.?!](?!\d)|\n")
_CAPITALISED = re.compile(r"\b[A-ZА-ЯІЇЄҐЁ][^\W\d_]+")
_MID_SENTENCE = re.compile(rf"(?<=[^\W\d_] ){_CAPITALISED.pattern}")
_LONGEST_CLAUSE = 300


@dataclass(frozen=True, slots=True)
class Given:
    index: int
    value: Fraction
    span: Span
    text: str
    """The number with what it counts: "35 starfish"."""
    unit: str
    things: frozenset[str]
    """The roots of what it counts."""
    clause: frozenset[str]
    """The roots of the words around it."""
    cues: frozenset[str]
    owner: str
    """The root of the first name in its sentence, or nothing."""
    spelled: bool
    money: bool

    @property
    def percent(self) -> bool:
        return self.unit == "%"

    @property
    def scales(self) -> bool:
        """Whether it is a share or a multiple of another amount: "20%", "1/3", "twice"."""
        fraction = self.value < 1 and not self.unit
        return self.percent or fraction or ("times" in self.cues and not self.things)


@dataclass(frozen=True, slots=True)
class Story:
    text: str
    givens: tuple[Given, ...]
    asked: frozenset[str]
    """The roots of the question's words."""
    asked_things: frozenset[str]
    asked_people: frozenset[str]
    asked_cues: frozenset[str]
    cues: frozenset[str]
    constants: frozenset[Fraction]
    language: str
    wording: int
    """Equal for statements that differ only in their numbers and names."""


def read_story(text: str) -> Story:
    statement = read_statement(text)
    quantities = [quantity for quantity in statement.quantities if not quantity.ordinal]
    if len(quantities) > MOST_GIVENS:
        quantities = []
    start, end = _question(statement)
    question = text[start:end][:_LONGEST_CLAUSE]
    clauses = _clauses(text, quantities, start)
    givens: list[Given] = []
    for index, (quantity, clause) in enumerate(zip(quantities, clauses, strict=True)):
        given = _given(index, quantity, text, clause)
        if givens and are_listed(givens[-1], given, text):
            # In "sold 8 cakes and 6 pies", the pies were sold too.
            given = replace(given, clause=given.clause | (givens[-1].clause - givens[-1].things))
        givens.append(given)
    return Story(
        text=text,
        givens=tuple(givens),
        asked=frozenset(roots_in(question)),
        asked_things=frozenset(_asked_things(statement, question)),
        asked_people=frozenset(roots_in(question)) & frozenset(_names(text)),
        asked_cues=cues_in(question) - {"ask"},
        cues=cues_in(text[: 10 * _LONGEST_CLAUSE]) - {"ask"},
        constants=statement.constants,
        language=statement.language,
        wording=_wording(text, quantities),
    )


def are_listed(first: Given, second: Given, text: str) -> bool:
    return first.span[1] < second.span[0] and joins_a_list(text[first.span[1] : second.span[0]])


def _phrase(quantity: Quantity, text: str) -> Span:
    """Give a quantity's phrase, without the "equally" of "56 sweets equally"."""
    start, end = quantity.phrase
    *things, last = text[quantity.span[1] : end].split() or [""]
    if things and cues_in(last):
        end = start + len(text[start : end - len(last)].rstrip())
    return start, end


def _given(index: int, quantity: Quantity, text: str, clause: Span) -> Given:
    around = text[slice(*clause)][:_LONGEST_CLAUSE]
    phrase = _phrase(quantity, text)
    return Given(
        index=index,
        value=quantity.value,
        span=phrase,
        text=text[slice(*phrase)],
        unit=quantity.unit.name if quantity.unit else "",
        things=frozenset(
            _things(
                text[quantity.span[1] : max(clause[1], quantity.phrase[1])],
                text[quantity.span[1] : phrase[1]],
            )
        ),
        clause=frozenset(roots_in(around)),
        cues=cues_in(around) - {"ask"},
        owner=next(
            iter(
                _names(
                    _SENTENCE_END.split(text[: clause[1]][-_LONGEST_CLAUSE:].rstrip(".?! \n"))[-1]
                )
            ),
            "",
        ),
        spelled=quantity.spelled,
        money=bool(quantity.unit and "money" in dict(quantity.unit.dimension)),
    )


def _things(rest_of_clause: str, phrase: str) -> list[str]:
    """Give the roots of what is counted, with the "flour" of "3 cups of flour"."""
    words, things = words_in(rest_of_clause[:_LONGEST_CLAUSE]), roots_in(phrase)
    following = words[len(words_in(phrase)) :]
    if following and leads_to_a_thing(following[0]):
        things += roots_in(" ".join(following[1:2]))
    return things


def names_in(text: str) -> set[str]:
    """The roots of the words that are capitalised in the middle of a sentence."""
    return {name for match in _MID_SENTENCE.findall(text) for name in _names(match)}


def _names(text: str) -> list[str]:
    return [root(word) for name in _CAPITALISED.findall(text) for word in telling_words(name)]


def _question(statement: Statement) -> Span:
    """Find the part that asks, without an "If he has 5 more," before it."""
    start, end = statement.question or (len(statement.text), len(statement.text))
    cuts = [
        start,
        *(match.end() for match in clause_break().finditer(statement.text, start, end)),
        end,
    ]
    asking = (cut for cut, stop in pairwise(cuts) if "ask" in cues_in(statement.text[cut:stop]))
    return next(asking, start), end


def _asked_things(statement: Statement, question: str) -> set[str]:
    counted = {root(noun) for noun in statement.asked_nouns}
    return counted or set(roots_in(question)[:1])


def _clauses(text: str, quantities: Sequence[Quantity], question: int) -> list[Span]:
    """Give each number's share of its sentence. Neighbours part at a comma or an "and"."""
    stops = sorted({0, question, len(text), *(m.end() for m in _SENTENCE_END.finditer(text))})
    clauses: list[Span] = []
    for start, end in pairwise(stops):
        inside = [quantity for quantity in quantities if start <= quantity.span[0] < end]
        cuts = [start]
        for left, right in pairwise(inside):
            between = clause_break().search(text, left.phrase[1], right.span[0])
            cuts.append(between.start() if between else right.span[0])
        clauses += pairwise([*cuts, end]) if inside else ()
    return clauses


def _wording(text: str, quantities: Sequence[Quantity]) -> int:
    edges = [0, *(edge for quantity in quantities for edge in quantity.span), len(text)]
    # A sentence's first word is capitalised whatever it is, so cues are never taken for names.
    names = [name for name in dict.fromkeys(_CAPITALISED.findall(text)) if not cues_in(name)]
    people = list(dict.fromkeys(name for written in names for name in _names(written)))
    pieces: list[object] = []
    for start, end in zip(edges[::2], edges[1::2], strict=True):
        for word in map(root, words_in(text[start:end])):
            pieces.append(people.index(word) if word in people else word not in pronouns() and word)
        pieces.append(tuple(re.findall(r"[\d%$£€₴+*/×·÷=<>^−²³√()-]", text[start:end])))
    return hash(tuple(pieces))
