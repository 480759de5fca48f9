"""Find the values that a writer throws out: "reject -2", "x = -1 не підходить", a failed check."""

from collections.abc import Iterator

from evaluator.maths.tree import Op
from evaluator.reading.claims.placed import Placed
from evaluator.reading.lexing.lexemes import STOP, WORD, Lexeme, at
from evaluator.reading.model import Relation
from evaluator.reading.parsing.passage import Passage

_CROSSES = frozenset("✗✘❌∉")
_CUE_REACH = 16
"""How many lexemes after a claim are searched for a cue."""
_BESIDE = 5
_EARLIER = 4
"""How many claims back a cue may point."""


def rejected(passage: Passage, placed: list[Placed]) -> Iterator[Placed]:
    """Yield each claim whose value is thrown out, perhaps more than once."""
    lexemes = passage.lexemes
    for place, one in enumerate(placed):
        following = placed[place + 1] if place + 1 < len(placed) else None
        earlier = placed[max(place - _EARLIER, 0) : place + 1]
        cue = _cue(lexemes, one.end, following.first if following else len(lexemes))
        if cue is not None:
            yield from _pointed_at(lexemes, cue, earlier, following)
        elif _fails_check(lexemes, one):
            yield from _tried(earlier)
        elif one.claim.relations[-1:] == (Relation.NOT_IN,) or (
            following and _voids(one, following)
        ):
            yield one
        elif one.claim.relations == (Relation.UNEQUAL,):  # `x = ±2, x ≠ 2`
            yield from (other for other in earlier[:-1] if _is_excluded(other, one))


def _cue(lexemes: list[Lexeme], start: int, end: int) -> int | None:
    for index in range(start, min(end, start + _CUE_REACH)):
        word = lexemes[index]
        if word.text in _CROSSES or "reject" in word.roles or "cannot_be" in word.roles:
            return index
    return None


def _pointed_at(
    lexemes: list[Lexeme], cue: int, earlier: list[Placed], following: Placed | None
) -> list[Placed]:
    """Give the claims that the cue at index `cue` speaks of."""
    one = earlier[-1]
    if any("negative_one" in word.roles for word in lexemes[max(cue - 2, one.end) : cue + 3]):
        return [
            other
            for other in earlier
            if other.gives_value and (other.claim.sides[-1].value or 0) < 0
        ]
    if following and following.first == cue + 1 and following.gives_value:
        return [following]
    if "reject" not in lexemes[cue].roles and lexemes[cue].kind == WORD:
        return []
    if lexemes[one.first].ordinal or not _is_beside(lexemes[one.end : cue]):
        return []
    return [one] if one.gives_value else [one, *_tried(earlier)]


def _is_beside(gap: list[Lexeme]) -> bool:
    """Tell whether the words up to a cue bring in no new subject, as "the other one" does."""
    if len(gap) > _BESIDE or any(one.kind == STOP for one in gap):
        return False
    words = [word for word in gap if word.kind == WORD]
    return all(word.roles and not word.roles & {"picks", "quantifier"} for word in words)


def _fails_check(lexemes: list[Lexeme], one: Placed) -> bool:
    """Tell whether a sum is said to come out false: `2 = -2 no`, `2 ≠ -2`."""
    claim = one.claim
    if not claim.relations or any(side.value is None for side in claim.sides):
        return False
    after = at(lexemes, one.end + (at(lexemes, one.end).text in (",", "-", "(")))
    is_denied = "retract" in after.roles or ("no" in after.roles and not after.meaning.term)
    return is_denied or (claim.relations[-1] is Relation.UNEQUAL and claim.sides[-1].value != 0)


def _tried(earlier: list[Placed]) -> list[Placed]:
    """Give the `x = -3` that the last claim checks, if that stands in the same sentence."""
    last = earlier[-1].claim
    if any(side.variables() for side in last.sides):
        return []
    heads = [one for one in earlier[:-1] if one.gives_value and one.claim.sentence == last.sentence]
    return heads[-1:]


def _voids(one: Placed, following: Placed) -> bool:
    """Tell whether `∅` or "no roots" follows a value at once: `t = -4 ∅`."""
    is_empty = following.claim.sides[0].op is Op.EMPTY_SET and following.first - one.end <= 1
    is_value = one.gives_value and bool(one.claim.relations)
    return is_empty and is_value and one.claim.sentence == following.claim.sentence


def _is_excluded(one: Placed, exclusion: Placed) -> bool:
    name, value = exclusion.claim.sides
    first, last = one.claim.sides[0], one.claim.sides[-1]
    is_same = value.value is not None and last.value == value.value and last.op is not Op.PLUS_MINUS
    return one.gives_value and is_same and first.name.startswith(name.name) and name.op is Op.VAR
