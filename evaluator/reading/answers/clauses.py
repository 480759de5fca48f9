"""What sort of clause a value stands in: a denial, a reason, a condition or an aside."""

from collections.abc import Iterator

from evaluator.reading.answers.mentions import Mention
from evaluator.reading.lexing.lexemes import CLOSE, COMMA, OPEN, WORD, Lexeme, at

_CLAUSE_REACH = 30
_COMMENT_REACH = 6


def clause_cues(lexemes: list[Lexeme], mention: Mention, start: int) -> Iterator[str]:
    """Name the sort of clause that a value stands in. Reasons and asides hold no conclusion."""
    if (
        lexemes[mention.first].kind == OPEN
        and lexemes[mention.first].notation != "list"
        and mention.first > start
        and mention.run is not None
        and len(mention.run.sides) == 1
        and lexemes[mention.end - 1].kind == CLOSE
    ):
        yield "in brackets"
    if any(
        _opens_comment(lexemes, index)
        for index in range(max(start, mention.first - _COMMENT_REACH), mention.first)
    ) and not (mention.run and len(mention.run.sides) > 1):
        yield "in a comment"
    depth, closed = 0, False
    for lexeme in reversed(lexemes[max(start, mention.first - _CLAUSE_REACH) : mention.first]):
        depth += (lexeme.kind == CLOSE) - (lexeme.kind == OPEN)
        closed = closed or lexeme.kind == COMMA
        if depth < 0:
            yield "in brackets"
        elif "so" in lexeme.roles or "correction" in lexeme.roles:
            yield "after so"
        elif not closed and "because" in lexeme.roles:
            yield "in a reason"
        elif not closed and "suppose" in lexeme.roles:
            yield "in a condition"
        else:
            continue
        return


def is_denied(lexemes: list[Lexeme], mention: Mention) -> bool:
    """Tell whether it is the 48 of "not 48"."""
    return "instead" in at(lexemes, mention.first - 1).roles


def is_bound(lexemes: list[Lexeme], index: int) -> bool:
    """Whether the value at `index` is only said not to be it: "more than 48", "can't be 48"."""
    before, earlier = at(lexemes, index - 1), at(lexemes, index - 2)
    if "cannot_be" in before.roles:
        return True
    if "copula" in before.roles:
        return "not" in earlier.roles and "no" not in earlier.roles
    return before.kind == WORD and before.meaning.relation in ("<", ">")


def _opens_comment(lexemes: list[Lexeme], index: int) -> bool:
    """Tell whether it is the dash of "= 28 (уч.) - всього в 5 класі"."""
    if lexemes[index].text != "-" or at(lexemes, index + 1).kind != WORD:
        return False
    before = at(lexemes, index - 1)
    return (before.parts or (before,))[-1].text == ")"
