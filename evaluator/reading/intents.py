"""Tell a solution from a question and from chatter. In doubt, say so: no solution may be lost."""

import re

from evaluator.maths import units
from evaluator.model import MAX_TEXT_LENGTH
from evaluator.reading.answers.markers import marked_regions
from evaluator.reading.lexing.lexemes import NUMBER, RELATION, WORD, Lexeme, at
from evaluator.reading.model import Intent, Statement
from evaluator.reading.parsing.passage import Passage, read_passage
from evaluator.reading.statements import read_statement

_PLAIN_SUM = re.compile(r"\d ?[-+*/×·] ?\$?\d[\d.,]{0,20} ?= ?\$?-?\d")
_TERSE = 3
"""Words. "Is it 5?" is a guess, where a longer question asks about the statement."""
_SHORT = 12
"""Words. Chatter is short; a longer message with no clear sign goes to a person."""


def intent(text: str, statement: str = "") -> Intent:
    """`statement` is the problem that the message may answer, if that is known."""
    if len(text) > MAX_TEXT_LENGTH:
        return Intent.UNCLEAR
    if "?" not in text and _PLAIN_SUM.search(text):
        return Intent.SOLUTION  # Spares reading most solutions twice.
    problem = read_statement(statement[:MAX_TEXT_LENGTH]) if statement else None
    passage = read_passage(text, problem)
    known = {token.text for token in problem.tokens} if problem else set()
    words = [word for word in passage.lexemes if word.kind == WORD]
    roles = {
        role
        for word in words
        if word.stem not in known or not word.roles & {"school", "chatter", "help"}
        for role in word.roles
    }
    amounts = _amounts(passage.lexemes)
    asks = text.rstrip(" \n)(!.").endswith("?") or any(
        lexeme.text == "?" for lexeme in passage.lexemes[-3:]
    )
    skipped = any("clause" in one.roles and "question_word" not in one.roles for one in words[:1])
    opens_asking = any("question_word" in word.roles for word in words[skipped : skipped + 1])
    if _has_working(passage):
        return Intent.UNCLEAR if asks and (opens_asking or "help" in roles) else Intent.SOLUTION
    if not words and not amounts and not passage.runs:
        return (
            Intent.QUESTION
            if asks
            else Intent.UNCLEAR
            if problem and text.strip() in ("<", ">", "=", "∅")
            else Intent.CHATTER
        )
    on_topic = sum(word.stem in known and not word.roles and len(word.stem) > 2 for word in words)
    reasons = bool(roles & {"because", "so", "suppose"})
    is_long = len(words) > _SHORT
    if (
        not asks
        and "help" not in roles
        and marked_regions(passage)
        and (amounts or roles & {"yes", "no"} or "school" not in roles)
    ):
        return Intent.SOLUTION
    if len(words) > _TERSE and "whether" in passage.lexemes[0].roles:
        is_personal = not (on_topic or reasons or is_long) and "speaker" in words[1].roles
        if (asks or is_personal) and all(one.text in known for one in amounts):
            return Intent.QUESTION
    if "help" in roles or asks:
        if asks and amounts and not words:
            return Intent.SOLUTION
        is_guess = (amounts or (problem and problem.yes_no and roles & {"yes", "no"})) and not (
            "school" in roles or opens_asking
        )
        return Intent.UNCLEAR if is_guess or (is_long and reasons) else Intent.QUESTION
    if "school" in roles and not is_long and on_topic < 2 and not (reasons and on_topic):
        if any(_is_reported(passage.lexemes, one) for one in amounts[-1:]):
            return Intent.SOLUTION
        is_reply = not all(_tells_when(one) for one in amounts) or (amounts and len(words) <= 1)
        return Intent.UNCLEAR if is_reply else Intent.QUESTION if opens_asking else Intent.CHATTER
    if opens_asking and not is_long and not reasons:
        return Intent.UNCLEAR if amounts else Intent.QUESTION
    is_aside = len(amounts) == 1 and words and not (on_topic or reasons)
    if is_aside and problem and _is_foreign(amounts[0], problem):
        return Intent.UNCLEAR  # "give me 5 minutes"
    return _plain_intent(passage, problem, words, roles, len(amounts), on_topic)


def _plain_intent(
    passage: Passage,
    problem: Statement | None,
    words: list[Lexeme],
    roles: set[str],
    amounts: int,
    on_topic: int,
) -> Intent:
    """For a message that neither calculates nor asks."""
    unknown = sum(not word.roles for word in words)
    reasons = bool(roles & {"because", "so", "suppose"})
    terms = any(word.meaning.term and word.meaning.term[0] != "month" for word in words)
    if amounts or (passage.runs and not words):
        return (
            Intent.SOLUTION
            if amounts > 1 or on_topic or reasons or unknown <= 2
            else Intent.UNCLEAR
        )
    if roles & {"yes", "no", "possible", "impossible"} and problem and problem.yes_no:
        return Intent.UNCLEAR if "chatter" in roles and not reasons else Intent.SOLUTION
    if (
        (reasons and len(words) >= 5 and (on_topic or terms or len(words) > _SHORT))
        or on_topic >= 3
        or (terms and problem)
    ):
        return Intent.SOLUTION
    greets = any("chatter" in word.roles for word in words[:1])
    says_yes_or_no = roles & {"yes", "no"} and problem is None and "chatter" not in roles
    if (
        not (says_yes_or_no or terms or on_topic or reasons)
        and len(words) <= _SHORT
        and (
            ("chatter" in roles and unknown <= 1 + greets)
            or (not unknown and roles & {"yes", "no"})
        )
    ):
        return Intent.CHATTER
    return Intent.UNCLEAR


def _is_reported(lexemes: list[Lexeme], amount: Lexeme) -> bool:
    """Whether it is the 43 of "I got 43"."""
    return "equals" in at(lexemes, lexemes.index(amount) - 1).roles and not _tells_when(amount)


def _is_foreign(amount: Lexeme, problem: Statement) -> bool:
    """Whether it has a unit, in a problem that only counts things."""
    is_measured = problem.asked_unit or any(one.unit for one in problem.quantities)
    return bool(amount.unit and problem.asked_nouns and not is_measured)


def _tells_when(amount: Lexeme) -> bool:
    return units.measures(amount.unit, "time") or amount.notation in ("am", "pm", "oclock")


def _has_working(passage: Passage) -> bool:
    for run in passage.runs:
        if any(side.relation and side.relation.kind == RELATION for side in run.sides) and (
            run.lead
            or sum(len(side.items) for side in run.sides) > 2
            or run.sides[0].items[0].kind != NUMBER
        ):
            return True
    return False


def _amounts(lexemes: list[Lexeme]) -> list[Lexeme]:
    """Numbers, but for those that name a problem ("number 3", "3 задачу") and a stray "one"."""
    return [
        lexeme
        for index, lexeme in enumerate(lexemes)
        if lexeme.kind == NUMBER
        and not lexeme.ordinal
        and "numbered" not in at(lexemes, index + 1).roles
    ]
