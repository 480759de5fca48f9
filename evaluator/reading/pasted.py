"""Find the statement inside a solution, pasted or retold. It is no evidence."""

import re
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from rapidfuzz import fuzz

from evaluator.maths.printing import render
from evaluator.model import Span
from evaluator.reading.lexing.lexemes import NUMBER, OPERATOR, RELATION, WORD, at
from evaluator.reading.model import Statement, Token
from evaluator.reading.parsing.passage import Passage
from evaluator.reading.statements import read_statement
from evaluator.tuning.reading import COPIED_SHARE, MISCOPIED_LIKENESS, RETOLD_SHARE

_SHORTEST = 4
_SHORTEST_OPENING = 8
_SHORTEST_MISCOPIED = 20
_LONGEST_COMPARED = 600
_NUMBER = re.compile(r"\b\d+\b")


class _Wording(NamedTuple):
    texts: tuple[str, ...]
    words: frozenset[str]
    pairs: frozenset[tuple[str, str]]
    letters: str
    numbers: frozenset[str]


def find_pasted(passage: Passage, tokens: list[Token], statement: Statement) -> list[Span]:
    """Give the spans of the sentences that copy or retell the statement."""
    wording = _wording(statement.text)
    by_sentence: list[list[Token]] = [[] for _ in passage.sentences]
    for token in tokens:
        by_sentence[token.sentence].append(token)
    spans: list[Span] = []
    opening, follows_copy = True, False
    for number, (indices, sentence) in enumerate(zip(passage.sentences, by_sentence, strict=True)):
        is_last = number == len(by_sentence) - 1
        # A conclusion often borrows the statement's words, so the last sentence must be a copy.
        copied = (
            (opening or follows_copy or not is_last)
            and _is_copied(sentence, wording, 1.0 if is_last else COPIED_SHARE)
            and not _is_attempt(passage, indices, statement)
        )
        if opening and not copied and not is_last:
            copied = _is_retold(passage, indices, sentence, wording) or _is_miscopied(
                passage, indices, wording
            )
        follows_copy = copied
        if copied:
            spans.append(_with_full_stop(passage, indices))
        elif opening and len(sentence) > 2:
            opening = False
            if (count := _copied_opening(sentence, wording)) >= _SHORTEST_OPENING:
                spans.append(
                    (passage.span(indices)[0], max(token.span[1] for token in sentence[:count]))
                )
    return spans


def _with_full_stop(passage: Passage, indices: range) -> Span:
    start, end = passage.span(indices)
    stop = at(passage.lexemes, indices.stop)
    return start, stop.end if stop.glued and stop.text in (".", "?", "!") else end


@lru_cache(maxsize=512)
def _wording(statement: str) -> _Wording:
    texts = tuple(token.text for token in read_statement(statement).tokens)
    return _Wording(
        texts,
        frozenset(texts),
        frozenset(pairwise(texts)),
        statement.lower(),
        frozenset(_NUMBER.findall(statement)),
    )


def _is_copied(sentence: list[Token], wording: _Wording, share: float) -> bool:
    if len(sentence) < _SHORTEST:
        return False
    texts = [token.text for token in sentence]
    if sum(map(wording.pairs.__contains__, pairwise(texts))) < share * (len(texts) - 1):
        return False
    return all(
        token.text in wording.words
        for token in sentence
        if token.kind != WORD or token.text == "not"
    )


def _is_attempt(passage: Passage, indices: range, statement: Statement) -> bool:
    """Tell whether bare mathematics that is like the statement's is a step rather than a copy.

    `2x - 3 = 9` has every token of `|2x - 3| = 9`, and numbers to be ordered may be left as given.
    """
    if any(word.kind == WORD for word in passage.lexemes[indices.start : indices.stop]):
        return False
    stated = {tuple(map(render, claim.sides)) for claim in statement.claims}
    written = {
        tuple(render(side.expression) if side.expression else "" for side in run.sides)
        for run in passage.runs_in(indices)
    }
    return statement.demands.ordered or not written <= stated


def _is_miscopied(passage: Passage, indices: range, wording: _Wording) -> bool:
    """Tell whether it is the statement but for slips of a thumb or a photo: "2O", "rnore"."""
    start, end = passage.span(indices)
    if not _SHORTEST_MISCOPIED <= end - start <= len(wording.letters) <= _LONGEST_COMPARED:
        return False
    text = passage.text[start:end].lower()
    if not fuzz.partial_ratio(text, wording.letters, score_cutoff=MISCOPIED_LIKENESS):
        return False
    return wording.numbers.issuperset(_NUMBER.findall(text)) and not any(
        word.kind == RELATION or ("not" in word.roles and "not" not in wording.words)
        for word in passage.lexemes[indices.start : indices.stop]
    )


def _is_retold(passage: Passage, indices: range, sentence: list[Token], wording: _Wording) -> bool:
    """Tell whether it has the statement's numbers and words, with nothing worked out."""
    numbers = [token.text for token in sentence if token.kind == NUMBER]
    if len(numbers) < 2 or not wording.words.issuperset(numbers):
        return False
    lexemes = passage.lexemes[indices.start : indices.stop]
    roles = {role for lexeme in lexemes for role in lexeme.roles}
    signs = {token.text for token in sentence if token.kind == OPERATOR}
    if "given" in lexemes[0].roles:
        return signs <= {"="}
    if (
        signs
        or roles & {"because", "so", "answer", "yes", "no", "impossible"}
        or any(lexeme.kind == RELATION for lexeme in lexemes)
    ):
        return False
    return sum(token.text in wording.words for token in sentence) >= RETOLD_SHARE * len(sentence)


def _copied_opening(sentence: list[Token], wording: _Wording) -> int:
    """Count the tokens that end the statement and begin the sentence, with no full stop."""
    texts = tuple(token.text for token in sentence)
    if texts[:2] not in wording.pairs:
        return 0
    for count in range(min(len(texts) - 1, len(wording.texts), 300), _SHORTEST_OPENING - 1, -1):
        if texts[:count] == wording.texts[-count:]:
            return 0 if texts[count] == "=" else count  # A copied expression opens the working.
    return 0
