"""Tell from the words around each claim what it is for: a case, a domain, a check, the answer."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from evaluator.maths.tree import Op
from evaluator.reading.answers.markers import marked_regions
from evaluator.reading.claims.placed import Placed, has_letters
from evaluator.reading.claims.rejections import rejected
from evaluator.reading.lexing.lexemes import COMMA, OPEN, STOP, WORD, Lexeme, at
from evaluator.reading.model import Claim, Joint, Purpose, Relation
from evaluator.reading.parsing.passage import Passage

_CUES = frozenset(
    {
        "domain",
        "case",
        "condition",
        "define",
        "assume",
        "check",
        "test",
        "reject",
        "cannot_be",
        "retract",
    }
)
"""With none of these and no algebra, a claim can have no purpose but to be the answer."""
_REACH = 8
"""How many lexemes may stand between a cue and its claim."""
_RETRACTION_REACH = 5


Finder = Callable[[Passage, list[Placed]], Iterator[Placed]]


def with_purposes(passage: Passage, placed: list[Placed]) -> list[Claim]:
    """Give the claims with their joints and purposes."""
    cues = {role for word in passage.lexemes if word.roles for role in word.roles}
    is_plain = cues.isdisjoint(_CUES) and not any(
        any(map(has_letters, one.claim.sides)) for one in placed
    )
    for one, start in zip(
        () if is_plain else placed, [0, *(one.end for one in placed)], strict=False
    ):
        one.cues = _cues(passage.lexemes, start, one.first)
    for purpose, find in _FINDERS[: 1 if is_plain else None]:
        for one in find(passage, placed):
            one.purposes.add(purpose)
    return [
        replace(one.claim, joint=one.joint, purposes=frozenset(one.purposes))
        if one.purposes or one.joint is not Joint.NEW_LINE
        else one.claim
        for one in placed
    ]


def _cues(lexemes: list[Lexeme], start: int, end: int) -> frozenset[str]:
    """Gather the roles of the words before a claim, in its sentence or in a heading above it."""
    roles: set[str] = set()
    for index in range(end - 1, max(start, end - _REACH) - 1, -1):
        word = lexemes[index]
        if word.kind == STOP and not (index == end - 1 and _is_heading(lexemes, index)):
            break
        roles |= word.roles
        if "so" in word.roles and at(lexemes, index - 1).kind == STOP:
            roles.add("opening_so")
    return frozenset(roles)


def _is_heading(lexemes: list[Lexeme], stop: int) -> bool:
    return at(lexemes, stop - 1).text == ":" or at(lexemes, stop - 2).kind == STOP


def _answers(passage: Passage, placed: list[Placed]) -> Iterator[Placed]:
    for region in marked_regions(passage):
        yield from (one for one in placed if one.first < region.stop and region.start < one.end)


def _domains(passage: Passage, placed: list[Placed]) -> Iterator[Placed]:
    """Find the conditions after "ОДЗ", those remarked in brackets, and each `x ≠ 2`."""
    opened: Placed | None = None
    for one in placed:
        if not one.is_condition:
            opened = opened if one.claim.in_prose else None
            continue
        goes_on = opened is not None and (
            one.claim.sentence == opened.claim.sentence
            or one.joint is Joint.AND
            or passage.task == "equation"
        )
        opened = one if "domain" in one.cues or goes_on else None
        is_remark = at(passage.lexemes, one.first - 1).text == "("
        is_excluded = one.claim.relations == (Relation.UNEQUAL,)
        if opened or is_remark or (is_excluded and Purpose.ANSWER not in one.purposes):
            yield one


def _cases(passage: Passage, placed: list[Placed]) -> Iterator[Placed]:
    """Find each case with all that is derived inside it. A passing "if" holds for its sentence."""
    is_open, sentence = False, -1
    for one in placed:
        if one.concludes:
            is_open, sentence = False, -1
        heads = one.is_condition and Purpose.DOMAIN not in one.purposes
        is_said = "condition" in one.cues and bool(one.claim.relations)
        if "case" in one.cues or (heads and (is_said or at(passage.lexemes, one.end).text == ":")):
            is_open = Purpose.ANSWER not in one.purposes
        elif is_said:
            sentence = one.claim.sentence
        if is_open or one.claim.sentence == sentence:
            yield one


def _assumptions(_: Passage, placed: list[Placed]) -> Iterator[Placed]:
    """Find what follows "let", and the whole sentence that follows "suppose"."""
    sentence, is_defining = -1, False
    for one in placed:
        sentence = one.claim.sentence if "assume" in one.cues else sentence
        names = one.is_condition or one.claim.sides[0].op is Op.VAR
        goes_on = is_defining and names and one.joint in (Joint.COMMA, Joint.AND)
        is_defining = "define" in one.cues or (goes_on and one.cues <= {"and", "with", "clause"})
        if is_defining or one.claim.sentence == sentence:
            yield one


def _checks(_: Passage, placed: list[Placed]) -> Iterator[Placed]:
    """Find the sentence after "check", and the lines below it that only try values."""
    sentence = None
    for one in placed:
        if one.concludes:
            sentence = None
        if "check" in one.cues and Purpose.ANSWER not in one.purposes:
            sentence = one.claim.sentence
        if sentence is None:
            continue
        claim = one.claim
        has_algebra = any(side.args and side.variables() for side in claim.sides)
        if claim.sentence == sentence or not has_algebra:
            yield one
        else:
            sentence = None


def _test_points(passage: Passage, placed: list[Placed]) -> Iterator[Placed]:
    """Find what follows "test", and the boundary equations of an inequality."""
    sentence = -1
    for one in placed:
        claim = one.claim
        sentence = claim.sentence if "test" in one.cues and passage.task != "equation" else sentence
        is_boundary = (
            passage.task == "inequality"
            and claim.relations[:1] == (Relation.EQUAL,)
            and not claim.sides[-1].variables()
            and any(name[0] in passage.unknowns for name in claim.sides[0].variables())
        )
        if (is_boundary or claim.sentence == sentence) and Purpose.ANSWER not in one.purposes:
            yield one


def _taken_back(passage: Passage, placed: list[Placed]) -> Iterator[Placed]:
    """Find each claim that "oops" or "contradiction" follows."""
    lexemes = passage.lexemes
    for one in placed:
        for word in lexemes[one.end : one.end + _RETRACTION_REACH]:
            is_near = word.sentence == one.claim.sentence or "correction" in word.roles
            if "retract" in word.roles and is_near:
                yield one
            elif word.kind not in (WORD, COMMA, STOP, OPEN) and word.text not in ("-", "→"):
                break


_FINDERS: tuple[tuple[Purpose, Finder], ...] = (
    (Purpose.ANSWER, _answers),
    (Purpose.DOMAIN, _domains),
    (Purpose.CASE, _cases),
    (Purpose.ASSUMPTION, _assumptions),
    (Purpose.CHECK, _checks),
    (Purpose.TEST_POINT, _test_points),
    (Purpose.REJECTED, rejected),
    (Purpose.TAKEN_BACK, _taken_back),
)
"""In order: a later finder may look at what the earlier ones found."""
