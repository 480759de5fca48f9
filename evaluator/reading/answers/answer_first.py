"""An answer that comes first, with its reason after it: "20 because 4 lots of 5 is 20"."""

from fractions import Fraction

from evaluator.maths import units
from evaluator.reading.answers.clauses import is_denied
from evaluator.reading.answers.mentions import Mention, find_mentions
from evaluator.reading.answers.sought import Sought
from evaluator.reading.lexing.lexemes import COMMA, NUMBER, STOP, VARIABLE, WORD, Lexeme, at
from evaluator.reading.model import Form, Step, Value
from evaluator.reading.parsing.passage import Passage
from evaluator.reading.parsing.sides import Run

_LONGEST_TEXT = 90
"""Lexemes. Longer solutions build up to their answer."""
_WORDS_BEFORE = 4
_WORDS_BEFORE_A_REASON = 8
_WORDS_AFTER = 2
_WORDS_AFTER_WITH_A_REASON = 6
_INTRODUCES = frozenset({"equals", "copula", "answer", "speaker", "maybe", "about"})
_NO_ANSWER_AFTER = frozenset({"suppose", "because", "given", "numbered", "heading", "from", "by"})


def find_opening(passage: Passage, steps: list[Step], sought: Sought) -> Mention | None:
    """Give the first value, if it is simply stated and the rest of the text only explains it."""
    lexemes = passage.lexemes
    if sought.form is not Form.NUMBER or not passage.runs or len(lexemes) > _LONGEST_TEXT:
        return None
    run = passage.runs[0]
    is_named = _is_named(run)
    if len(run.sides) > 1 and not is_named:
        return None
    found = find_mentions(passage, range(run.first, run.end), Form.NUMBER)
    before = [word for word in lexemes[: run.first] if word.kind == WORD]
    if len(found) != 1 or not (
        _could_answer(lexemes, found[0], sought) and _only_introduce(before, sought)
    ):
        return None
    if _leads_to_reason(lexemes[run.end : run.end + _WORDS_AFTER_WITH_A_REASON + 1]):
        if len(passage.sentences) == 1 and len(before) <= _WORDS_BEFORE_A_REASON:
            return found[0]
    elif is_named or not _ends_clause(lexemes, run.end) or _names_someone(before, sought):
        return None
    return (
        found[0]
        if len(before) <= _WORDS_BEFORE and not _is_built_on(found[0], steps, sought)
        else None
    )


def _is_named(run: Run) -> bool:
    return len(run.sides) == 2 and [one.kind for one in run.sides[0].items] == [VARIABLE]


def _only_introduce(words: list[Lexeme], sought: Sought) -> bool:
    """Tell whether the words before a value just offer it: "I reckon 20", but not "pens 20"."""
    if any(word.roles & _NO_ANSWER_AFTER or word.meaning.operator for word in words):
        return False
    asked = sought.statement.question_words if sought.statement else frozenset()
    unknown = sum(not word.roles and word.stem not in asked for word in words)
    if unknown > any("speaker" in word.roles for word in words):
        return False
    return not words or any(word.roles & _INTRODUCES for word in words)


def _names_someone(words: list[Lexeme], sought: Sought) -> bool:
    """Tell whether it is "Bo has $230, …", which only begins the working."""
    return sought.statement is not None and any(
        word.stem in sought.statement.names for word in words
    )


def is_overruled(passage: Passage, opening: Mention, best: Mention, sought: Sought) -> bool:
    """Tell whether the text takes the opening back, or goes on to what was asked for."""
    lexemes = passage.lexemes
    is_labelled = opening.value.unit or opening.value.noun
    if is_labelled and _is_asked(best.value, sought) and not _is_asked(opening.value, sought):
        return True
    between = lexemes[opening.end : best.first]
    if any("correction" in word.roles for word in between):
        return True
    if best.run is not None and best.run.lead is not None and best.run.lead.text == "*":
        return True  # In a chat, "*43" corrects the line before.
    return _is_drawn_later(lexemes, opening, best)


def _is_drawn_later(lexemes: list[Lexeme], opening: Mention, best: Mention) -> bool:
    """Tell whether the text ends in "so" and another value, which is not the opening's reason."""
    between = lexemes[opening.end : best.first]
    trailing = [word for word in lexemes[best.end :] if word.kind != STOP]
    concluded = any(word.roles & {"so", "total"} for word in between[-_WORDS_BEFORE:])
    named = len(trailing) == 1 and bool(best.value.noun) and best.value.noun == opening.value.noun
    has_reason = _leads_to_reason(between[: _WORDS_AFTER_WITH_A_REASON + 1])
    is_worked = best.run is not None and len(best.run.sides) > 1
    is_its_reason = has_reason and lexemes[best.first].sentence == lexemes[opening.first].sentence
    return concluded and (not trailing or named) and not (is_its_reason and is_worked)


def _is_asked(value: Value, sought: Sought) -> bool:
    if value.unit and sought.unit:
        return units.convert(Fraction(1), value.unit, sought.unit) is not None
    return sought.statement is not None and value.noun in sought.statement.asked_nouns


def _could_answer(lexemes: list[Lexeme], mention: Mention, sought: Sought) -> bool:
    value, statement, last = mention.value, sought.statement, lexemes[mention.end - 1]
    if value.number is None or value.notation == "formula" or is_denied(lexemes, mention):
        return False
    if last.ordinal or last.notation == "multiplier" or (mention.run and mention.run.lead):
        return False
    if statement is None or "choice" in statement.topics:
        return True
    following = at(lexemes, mention.end)
    return not sought.is_given(value) or (
        mention.first == 0 and ("because" in following.roles or following.text == ".")
    )


def is_explained(passage: Passage, opening: Mention) -> bool:
    """Tell whether "because" follows the opening, or it has a line or a sentence to itself."""
    after = passage.lexemes[opening.end : opening.end + _WORDS_AFTER + 1]
    is_alone = opening.first == 0 and at(passage.lexemes, opening.end).kind == STOP
    return is_alone or _leads_to_reason(after)


def _leads_to_reason(words: list[Lexeme]) -> bool:
    for word in words:
        if "because" in word.roles:
            return True
        if word.kind not in (WORD, NUMBER, COMMA) or word.roles & {"so", "clause", "equals", "or"}:
            break
    return False


def _ends_clause(lexemes: list[Lexeme], index: int) -> bool:
    """Tell whether a pause or a new subject follows the value and its noun: "20 I did 4 x 5"."""
    for position in range(index, index + _WORDS_AFTER + 1):
        word = at(lexemes, position)
        if word.kind in (STOP, COMMA):
            return at(lexemes, position + 1).kind != NUMBER or at(
                lexemes, position + 2
            ).kind not in (STOP, COMMA)
        if word.text == "-" and "speaker" in at(lexemes, position + 1).roles:
            return True
        if word.kind != WORD or word.roles & {"setting", "or", "total"}:
            return False
        is_next = position == index or (position == index + 1 and "common" in lexemes[index].roles)
        if "speaker" in word.roles or (is_next and _is_pronoun(word)):
            return True
    return False


def _is_pronoun(word: Lexeme) -> bool:
    """Tell whether it is a new subject. "Это" after a number is a verb instead."""
    is_other = word.roles & {"determiner", "not", "possible"}
    return "subject" in word.roles and word.text.isascii() and not is_other


def _is_built_on(mention: Mention, steps: list[Step], sought: Sought) -> bool:
    """Tell whether a step takes the value further, as in "48 sweets. 48 - 5 = 43"."""
    amount = mention.value.number
    known = {one.value for one in sought.statement.quantities} if sought.statement else set()
    if any(step.result.value == amount for step in steps[-1:]):
        return False
    return any(
        step.result.value not in known
        and any(one.value == amount for one in step.expression.walk())
        for step in steps
    )
