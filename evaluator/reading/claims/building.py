"""Turn runs of mathematics into claims, and find the mathematics that is in none."""

import unicodedata

from evaluator.maths.tree import Expr, Op
from evaluator.model import Span
from evaluator.reading.claims.placed import Placed, has_letters
from evaluator.reading.claims.purposes import with_purposes
from evaluator.reading.lexing.latex import UNKNOWN
from evaluator.reading.lexing.lexemes import (
    CONSTANT,
    FUNCTION,
    NUMBER,
    OPERATOR,
    RELATION,
    SIGN,
    STOP,
    VARIABLE,
    WORD,
    Lexeme,
    at,
)
from evaluator.reading.model import Claim, Joint, Relation, Written
from evaluator.reading.notation.brackets import split_at_comma
from evaluator.reading.parsing.nodes import as_set
from evaluator.reading.parsing.parser import parse
from evaluator.reading.parsing.passage import Passage
from evaluator.reading.parsing.sides import Run, Side

_SETS_IN_WORDS = {"no solution": (Op.EMPTY_SET, ""), "infinitely many": (Op.NUMBER_SET, "R")}
_PUNCTUATION = frozenset({"-", ":", "=", "≈", "/", "*", "→", "∪", "∨", "∵", "|", "∎", "∉"})
"""Signs that say nothing when they stand outside a formula."""
_LONGEST_GAP = 12
_LONGEST_SYSTEM = 80


def read_claims(passage: Passage) -> Written:
    """Give the claims in order, and the spans of the mathematics that was not read."""
    lexemes = passage.lexemes
    placed = [one for run in passage.runs if (one := _placed(passage, run))]
    placed = sorted([*placed, *_sets_in_words(lexemes)], key=lambda one: one.first)
    system_end = previous = 0
    for one in placed:
        gap = lexemes[max(previous, one.first - _LONGEST_GAP) : one.first]
        one.joint = _joint(gap, one.first < system_end) if previous else Joint.NEW_LINE
        if any(sign.text == "{" for sign in gap):
            system_end = _system_end(lexemes, one.end)
        previous = one.end
    return Written(tuple(with_purposes(passage, placed)), _unread(passage, placed))


def _placed(passage: Passage, run: Run) -> Placed | None:
    lexemes = passage.lexemes
    sides = [*run.sides]
    sides[-1] = sides[-1].certain()
    sides[0] = sides[0].after_punctuation() if len(sides) > 1 else sides[0]
    expressions = [side.expression for side in sides if side.expression]
    if len(expressions) < len(sides):
        return None
    relations = tuple(Relation(side.relation.text) for side in sides[1:] if side.relation)
    if relations[-1:] in ((Relation.IN,), (Relation.NOT_IN,)):
        expressions[-1] = _as_member_of(expressions[-1], sides[-1])
    before, after = at(lexemes, run.first - 1), at(lexemes, run.end)
    is_lone = len(sides) == 1 and len(sides[0].items) <= 3 and not _is_worked(expressions[0])
    claim = Claim(
        (sides[0].items[0].start, sides[-1].items[-1].end),
        tuple(expressions),
        relations,
        Joint.NEW_LINE,
        frozenset(),
        lexemes[run.first].sentence,
        whole=_is_whole(passage, run, expressions),
        in_prose=is_lone and (_is_prose(before) or _is_prose(after)),
        continues=before.text == "=" and at(lexemes, run.first - 2).kind != WORD,
        other_sides=_other_sides(sides, expressions)
        or _as_two_roots(passage, sides[-1], expressions),
    )
    return Placed(claim, run.first, run.end)


def _as_member_of(expression: Expr, side: Side) -> Expr:
    """Read what follows ∈ as a set: `(1; 2)` is an interval, and `{1}` no plain number."""
    if side.items[0].text == "{" and expression.op not in (Op.SET, Op.UNION, Op.WITHOUT):
        return Expr(Op.SET, (expression,), expression.span, None)
    return as_set(expression)


def _is_worked(expression: Expr) -> bool:
    is_signed = expression.op in (Op.NEG, Op.PERCENT) and not expression.args[0].args
    return bool(expression.args) and not is_signed and expression.division is None


def _is_prose(word: Lexeme) -> bool:
    return word.kind == WORD and word.roles.isdisjoint(("or", "and", "so", "answer"))


def _is_whole(passage: Passage, run: Run, sides: list[Expr]) -> bool:
    """Tell whether nothing was passed over in it or beside it."""
    before, after = at(passage.lexemes, run.first - 1), at(passage.lexemes, run.end)
    last = run.sides[-1]
    if (
        last.cut_short
        or _has_lead(passage, run)
        or _is_unread_sign(before)
        or _is_unread_sign(after)
    ):
        return False
    if before.text == "{" and at(passage.lexemes, run.first - 2).text in ("_", "^"):
        return False
    if any(item.doubtful for side in run.sides[1:-1] for item in side.items):
        return False
    return not (any(map(has_letters, sides)) and _hides_letters(run, before, after))


def _hides_letters(run: Run, before: Lexeme, after: Lexeme) -> bool:
    """Tell whether what was taken for a word or a unit may be part of the algebra."""
    first = run.sides[0].items[0]
    touches = (first.glued and before.kind == WORD) or (after.glued and after.kind == WORD)
    has_letter_unit = any(
        len(item.parts) == 1 and len(item.parts[0].text) == 1 and item.parts[0].text.isalpha()
        for side in run.sides[:-1]
        for item in side.items
    )
    return run.labelled or touches or has_letter_unit


def _has_lead(passage: Passage, run: Run) -> bool:
    lead = run.lead
    is_dash = (
        lead and lead.text == "-" and (lead.notation == "dash" or passage.language.dash_is_verb)
    )
    return lead is not None and not (is_dash and not lead.spelled)


def _other_sides(sides: list[Side], expressions: list[Expr]) -> tuple[Expr, ...]:
    others = [side.other for side in sides]
    if not any(others):
        return ()
    return tuple(other or usual for other, usual in zip(others, expressions, strict=True))


def _as_two_roots(passage: Passage, last: Side, expressions: list[Expr]) -> tuple[Expr, ...]:
    """Read `x = 30,150` as two roots, where the comma is no decimal mark."""
    if passage.language.decimal_comma or passage.task != "equation" or len(last.items) > 2:
        return ()
    items = split_at_comma(last.items) if expressions[0].op is Op.VAR else None
    halves = [parse(items[:-2]), parse(items[-1:])] if items else []
    roots = tuple(filter(None, halves))
    return (*expressions[:-1], Expr(Op.SET, roots, expressions[-1].span, None)) if roots else ()


def _sets_in_words(lexemes: list[Lexeme]) -> list[Placed]:
    """Make a claim of each "no roots" and "any number"."""
    found = []
    for index, word in enumerate(lexemes):
        if word.meaning.term and word.kind == WORD and word.meaning.term[1] in _SETS_IN_WORDS:
            op, name = _SETS_IN_WORDS[word.meaning.term[1]]
            side = Expr(op, (), (word.start, word.end), None, name)
            claim = Claim(side.span, (side,), (), Joint.NEW_LINE, frozenset(), word.sentence)
            found.append(Placed(claim, index, index + 1))
    return found


def _joint(gap: list[Lexeme], in_system: bool) -> Joint:
    roles = {role for word in gap for role in word.roles}
    signs = {sign.text for sign in gap}
    if "or" in roles or signs & {"∪", "∨"}:
        return Joint.OR
    if "so" in roles or "→" in signs:
        return Joint.IMPLIES
    if in_system:
        return Joint.AND
    if any(sign.kind == STOP for sign in gap):
        return Joint.NEW_LINE
    return Joint.AND if "and" in roles or "&" in signs else Joint.COMMA


def _system_end(lexemes: list[Lexeme], index: int) -> int:
    """Find how far a system's brace reaches: to the closing one, or over one more equation."""
    depth, stops = 1, []
    for place in range(index, min(index + _LONGEST_SYSTEM, len(lexemes))):
        depth += (lexemes[place].text == "{") - (lexemes[place].text == "}")
        if depth == 0:
            return place
        if lexemes[place].kind == STOP:
            stops.append(place)
    is_one_line = at(lexemes, index).kind != STOP
    return next(iter(stops[0 if is_one_line else 1 :]), len(lexemes))


def _is_unread_sign(sign: Lexeme) -> bool:
    """Tell whether it is a sign of mathematics that the reader does not know."""
    if sign.kind != SIGN or sign.text in _PUNCTUATION:
        return False
    return sign.text in (UNKNOWN, "_") or unicodedata.category(sign.text[0]) == "Sm"


def _unread(passage: Passage, placed: list[Placed]) -> tuple[Span, ...]:
    """Give the stretches of numbers, letters and signs that lie in no claim."""
    lexemes = passage.lexemes
    spans: list[Span] = []
    starts = [0, *(one.end for one in placed)]
    for start, end in zip(starts, [*(one.first for one in placed), len(lexemes)], strict=True):
        is_open = False
        for lexeme in lexemes[start:end]:
            if _is_mathematics(lexeme):
                spans.append((spans.pop()[0] if is_open else lexeme.start, lexeme.end))
                is_open = True
            elif lexeme.kind in (WORD, STOP):
                is_open = False
    if not passage.complete:
        spans.append((at(lexemes, len(lexemes) - 1).end, len(passage.text)))
    return tuple(spans)


def _is_mathematics(lexeme: Lexeme) -> bool:
    if lexeme.kind in (OPERATOR, RELATION):
        return lexeme.text not in _PUNCTUATION and not lexeme.spelled
    return lexeme.kind in (NUMBER, VARIABLE, CONSTANT, FUNCTION) or _is_unread_sign(lexeme)
