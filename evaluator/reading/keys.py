"""Read the teacher's answer."""

from dataclasses import replace
from itertools import pairwise, starmap

from evaluator.model import Span
from evaluator.reading.answers.completeness import left_over
from evaluator.reading.answers.conclusion import find_conclusion
from evaluator.reading.answers.hedges import differ
from evaluator.reading.answers.mentions import Mention, find_mentions, group, link_between
from evaluator.reading.answers.sought import Sought
from evaluator.reading.answers.values import collection, flattened, full_text, is_periodic
from evaluator.reading.answers.word_answers import find_yes_no, word_value
from evaluator.reading.claims.building import read_claims
from evaluator.reading.lexing.lexemes import COMMA, NUMBER, POSTFIX, STOP, WORD, at
from evaluator.reading.model import Answer, Claim, Form, Key, Purpose, Statement, Value
from evaluator.reading.parsing.passage import Passage, read_passage

_MOST_WORDS_AROUND_A_NUMBER = 12


def read_key(text: str, statement: Statement | None = None) -> Key | None:
    """Read the answers that a teacher accepts. None if the text is blank."""
    passage = read_passage(text, statement)
    if not passage.lexemes:
        return None
    for lexeme in passage.lexemes:
        if lexeme.kind == POSTFIX:
            lexeme.doubtful = False  # A teacher's `5!` is a factorial.
    claims, unread = read_claims(passage)
    if values := _yes_or_no(passage, statement):
        return Key(text, tuple(values), claims, tuple(left_over(passage, list(claims), values)))
    if values := _mathematics(passage, claims, statement):
        unused = _unused(passage, claims, values, statement)
        return Key(text, tuple(values), claims, tuple(sorted({*unread, *unused})))
    values = _words(passage)
    is_sign = bool(values) and values[0].notation == "sign" and len(passage.lexemes) == 1
    # Words are compared by their stems, which would pass over the signs of a formula among them.
    formulas = [one for one in claims if one.sides[0].args or one.relations]
    unread += tuple(left_over(passage, formulas, [one for one in values if one.notation == "term"]))
    return Key(text, tuple(values), claims, () if is_sign else unread) if values else None


def _unused(
    passage: Passage, claims: tuple[Claim, ...], values: list[Value], statement: Statement | None
) -> list[Span]:
    """Find what the values leave out. A number among words may only repeat the statement's."""
    given = {one.value for one in statement.quantities} if statement else set()
    ordinals = {one.start for one in passage.lexemes if one.ordinal}
    meant = [
        one
        if one.sides[0].value in given or one.span[0] in ordinals
        else replace(one, in_prose=False)
        for one in claims
    ]
    broken = [one.span for one in claims if not (one.whole or one.in_prose)]
    return broken + left_over(passage, meant, values)


def key_from(answer: Answer) -> Key:
    """Make a key of a pupil's answer. Its text reads back as the same key."""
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


def _mathematics(
    passage: Passage, claims: tuple[Claim, ...], statement: Statement | None
) -> list[Value]:
    lexemes = passage.lexemes
    if _is_in_words(passage):
        return []
    mentions = _mentions(passage, claims, statement)
    if len(mentions) < 2:
        return [_as_given(mention.value, statement) for mention in mentions]
    links = {link_between(lexemes, one, two) for one, two in pairwise(mentions)}
    values = [mention.value for mention in mentions]
    if links == {"or"}:
        return (
            [collection(Form.LIST, flattened(values))] if _are_roots(values, statement) else values
        )
    if at(lexemes, mentions[0].end).text == "(" or at(lexemes, mentions[1].first - 1).text == "(":
        return values[:1]
    answer = find_conclusion(
        passage, [], Sought(None, statement.asked_unit if statement else None, statement)
    )
    return [answer.value] if answer else []


def _is_in_words(passage: Passage) -> bool:
    """Tell whether the key is the letter of a choice, a term, or a text that merely has numbers."""
    lexemes = passage.lexemes
    words = [word for word in lexemes if word.kind == WORD]
    sides = [side.items for run in passage.runs for side in run.sides]
    is_letter = (
        len(lexemes) <= 3
        and not any(one.kind == NUMBER for one in lexemes)
        and all(len(items) == 1 and items[0].text.lower() in list("abcde") for items in sides)
    )
    is_term = any(one.meaning.term and one.meaning.term[0] != "month" for one in words[:1])
    return is_letter or is_term or len(words) > _MOST_WORDS_AROUND_A_NUMBER


def _mentions(
    passage: Passage, claims: tuple[Claim, ...], statement: Statement | None
) -> list[Mention]:
    """Find the key's values. Where the statement speaks of a ratio, `3:15` is one."""
    lexemes, everything = passage.lexemes, range(len(passage.lexemes))
    found = find_mentions(
        passage, everything, Form.INTERVAL if passage.task == "inequality" else None
    )
    rejected = [one.span for one in claims if Purpose.REJECTED in one.purposes]
    found = [
        one for one in found if not any(a <= one.value.span[0] < b for a, b in rejected)
    ] or found
    may_be_ratio = any(one.value.form is Form.TIME for one in found) or any(
        link_between(lexemes, one, two) == "to" for one, two in pairwise(found)
    )
    if statement and "ratio" in statement.topics and may_be_ratio:
        return group(lexemes, find_mentions(passage, everything, Form.RATIO), Form.RATIO)
    return group(lexemes, found, None)


def _are_roots(values: list[Value], statement: Statement | None) -> bool:
    """Tell whether "2 or 3" lists the roots, rather than two answers that are each accepted."""
    items = flattened(values)
    if all(is_periodic(item.expression) for item in items):
        return True
    if statement is None or not statement.equations or not all(starmap(differ, pairwise(items))):
        return False
    if "equation" in statement.topics:
        return all(item.form in (Form.NUMBER, Form.TUPLE) for item in items)
    return all(item.form is Form.NUMBER and not item.places for item in items)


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
