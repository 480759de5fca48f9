"""Turn runs of mathematics into claims, and find the mathematics that is in none."""

from evaluator.model import Span
from evaluator.reading.answers.markers import marked_regions
from evaluator.reading.lexing.lexemes import STOP, WORD, Lexeme, at
from evaluator.reading.model import Claim, Joint, Purpose, Relation
from evaluator.reading.parsing.passage import Passage


def read_claims(passage: Passage) -> tuple[tuple[Claim, ...], tuple[Span, ...]]:
    """Give the claims in order, and the spans of the mathematics that was not read."""
    lexemes, marked = passage.lexemes, marked_regions(passage)
    claims: list[Claim] = []
    unread, previous = [], 0
    for run in passage.runs:
        span = lexemes[run.first].start, run.sides[-1].items[-1].end
        sides = tuple(filter(None, (side.certain().expression for side in run.sides)))
        gap, previous = lexemes[previous : run.first], run.end
        if len(sides) < len(run.sides):
            unread.append(span)
            continue
        roles = {role for word in gap for role in word.roles}
        purposes = {
            Purpose.ANSWER: any(run.first in region for region in marked),
            Purpose.CHECK: "check" in roles,
            Purpose.ASSUMPTION: "suppose" in roles,
        }
        beside = at(lexemes, run.first - 1).kind, at(lexemes, run.end).kind
        claims.append(
            Claim(
                span,
                sides,
                tuple(Relation(side.relation.text) for side in run.sides if side.relation),
                _joint(gap, roles) if claims else Joint.NEW_LINE,
                frozenset(purpose for purpose, holds in purposes.items() if holds),
                lexemes[run.first].sentence,
                whole=not (run.lead or run.sides[-1].cut_short),
                in_prose=len(sides) == 1 and not sides[0].args and WORD in beside,
            )
        )
    return tuple(claims), tuple(unread)


def _joint(gap: list[Lexeme], roles: set[str]) -> Joint:
    if "or" in roles:
        return Joint.OR
    if "so" in roles or any(sign.text == "→" for sign in gap):
        return Joint.IMPLIES
    if any(sign.kind == STOP for sign in gap):
        return Joint.NEW_LINE
    return Joint.AND if "and" in roles else Joint.COMMA
