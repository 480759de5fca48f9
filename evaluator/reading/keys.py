"""Read the teacher's answer."""

from dataclasses import replace
from itertools import pairwise

from evaluator.reading.answers.conclusion import find_conclusion
from evaluator.reading.answers.mentions import find_mentions, group, link_between
from evaluator.reading.answers.ranking import Sought
from evaluator.reading.answers.values import collection, full_text
from evaluator.reading.answers.word_answers import find_yes_no, word_value
from evaluator.reading.claims.building import read_claims
from evaluator.reading.lexing.lexemes import COMMA, NUMBER, POSTFIX, STOP, WORD, at
from evaluator.reading.model import Answer, Form, Key, Statement, Value
from evaluator.reading.parsing.passage import Passage, read_passage

_MOST_WORDS_AROUND_A_NUMBER = 12


def read_key(text: str, statement: Statement | None = None) -> Key | None:
    """None if it is blank."""
    passage = read_passage(text, statement)
    if not passage.lexemes:
        return None
    for lexeme in passage.lexemes:
        if lexeme.kind == POSTFIX:
            lexeme.doubtful = False  # A teacher's `5!` is a factorial.
    values = _yes_or_no(passage, statement) or _mathematics(passage, statement) or _words(passage)
    return Key(text, tuple(values), read_claims(passage)[0]) if values else None


def key_from(answer: Answer) -> Key:
    """A pupil's answer as a key. Its text reads back as the same key."""
    return Key(full_text(answer.value), (answer.value,))


def _yes_or_no(passage: Passage, statement: Statement | None) -> list[Value]:
    first, second = passage.lexemes[0], at(passage.lexemes, 1)
    plain = bool(first.roles & {"yes", "no"}) and (second.kind != WORD or bool(second.roles))
    asked = statement is not None and statement.yes_no
    implied = bool(first.roles & {"possible", "impossible"}) and (
        first.meaning.term is None or statement is None
    )
    if plain or implied or (asked and first.kind == WORD):
        answer = find_yes_no(passage, statement.claim if statement else "")
        if answer and plain:
            return [
                Value(
                    Form.YES_NO, "yes" if "yes" in first.roles else "no", (first.start, first.end)
                )
            ]
        return [answer.value] if answer else []
    return []


def _mathematics(passage: Passage, statement: Statement | None) -> list[Value]:
    lexemes = passage.lexemes
    words = [word for word in lexemes if word.kind == WORD]
    is_letter = (
        len(lexemes) <= 3
        and not any(one.kind == NUMBER for one in lexemes)
        and all(
            len(side.items) == 1 and side.items[0].text in "abcde"
            for run in passage.runs
            for side in run.sides
        )
    )
    if (
        is_letter
        or len(words) > _MOST_WORDS_AROUND_A_NUMBER
        or any(one.meaning.term and one.meaning.term[0] != "month" for one in words[:1])
    ):
        return []
    topics = statement.topics if statement else frozenset()
    wanted = Form.RATIO if "ratio" in topics else None
    everything = range(len(lexemes))
    found = find_mentions(passage, everything, None)
    if wanted and any(
        one.value.form is Form.TIME or link_between(lexemes, one, two) == "to"
        for one, two in zip(found, [*found[1:], *found[-1:]], strict=True)
    ):
        found = find_mentions(passage, everything, wanted)
    else:
        wanted = None
    mentions = group(lexemes, found, wanted)
    if len(mentions) < 2:
        return [_as_given(mention.value, statement) for mention in mentions]
    links = {link_between(lexemes, one, two) for one, two in pairwise(mentions)}
    values = [mention.value for mention in mentions]
    if links == {"or"}:
        are_roots = (
            statement is not None
            and statement.equations
            and len({value.number for value in values}) == len(values)
            and all(value.form is Form.NUMBER and not value.places for value in values)
        )
        return [collection(Form.LIST, values)] if are_roots else values
    if at(lexemes, mentions[0].end).text == "(" or at(lexemes, mentions[1].first - 1).text == "(":
        return values[:1]
    answer = find_conclusion(
        passage, [], Sought(None, statement.asked_unit if statement else None, statement)
    )
    return [answer.value] if answer else []


def _as_given(value: Value, statement: Statement | None) -> Value:
    if value.form is Form.LIST and statement and statement.demands.ordered:
        return collection(Form.TUPLE, list(value.items), value.span)
    if value.form is Form.LIST and all(
        item.form is Form.NUMBER and item.number == value.items[0].number and not item.name
        for item in value.items
    ):
        return replace(value.items[0], span=value.span)  # "0.5, 1/2" is one answer written twice.
    return value


def _words(passage: Passage) -> list[Value]:
    lexemes = passage.lexemes
    cuts = [
        index for index, word in enumerate(lexemes) if "or" in word.roles or word.text in ("/", "|")
    ]
    if len(lexemes) > 4 * (len(cuts) + 1):
        cuts = []
    pieces = [
        range(before + 1, end)
        for before, end in zip([-1, *cuts], [*cuts, len(lexemes)], strict=True)
    ]
    values = [value for piece in pieces if (value := word_value(passage, piece))]
    signs = [lexeme for lexeme in lexemes if lexeme.kind not in (STOP, COMMA)]
    if values or not signs:
        return values
    text = "".join(sign.text for sign in signs)  # A comparison's answer may be just `<`.
    return [Value(Form.WORDS, text, (signs[0].start, signs[-1].end), noun=text, notation="sign")]
