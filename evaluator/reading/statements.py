"""Read a problem's statement: its quantities, its question, and what it demands of the answer."""

from fractions import Fraction
from functools import lru_cache
from itertools import pairwise

from evaluator.maths import units
from evaluator.maths.arithmetic import decimal_places
from evaluator.maths.expressions import TRIGONOMETRIC, has, is_literal
from evaluator.maths.tree import Division, Expr, Unit
from evaluator.reading.claims.building import read_claims
from evaluator.reading.lexing.amounts import is_noun, take_unit
from evaluator.reading.lexing.lexemes import COMMA, NUMBER, STOP, WORD, Lexeme, at
from evaluator.reading.model import Claim, Demands, Quantity, Relation, Statement
from evaluator.reading.parsing.passage import Passage, read_passage
from evaluator.reading.parsing.tokens import read_quantities, read_tokens

_NOTATIONS = (
    "mixed",
    "improper",
    "fraction",
    "decimal",
    "percent",
    "standard",
    "factored",
    "expanded",
)
_TERMS_OF_ART = frozenset({"geometry", "angle", "roots", "integer"})
_ASKS_ABOUT_ROOTS = frozenset({"counts", "of_roots", "greater", "smaller"})
_EVERYDAY = frozenset(map(Fraction, (0, 1, 2, 7, 10, 12, 24, 60, 100, 1000)))
_BY_DIMENSION = {
    "time": "7 24 30 31 52 60 365 3600 1/2 1/4",
    "months": "4 12 30 31 52 365",
    "length": "3 10 12 36 100 1000 5280 10000",
    "mass": "16 100 1000",
    "money": "100 1/100",
    "percent": "100 1/100",
    "degrees": "90 180 360",
}


@lru_cache(maxsize=512)
def read_statement(text: str) -> Statement:
    passage = read_passage(text)
    question = _question(passage)
    asked = passage.lexemes[question.start : question.stop] if question else []
    quantities = tuple(read_quantities(passage))
    nouns = _asked_nouns(asked)
    roles = {role for lexeme in passage.lexemes for role in lexeme.roles}
    measures = {
        unit
        for lexeme in passage.lexemes
        if (unit := lexeme.unit or lexeme.meaning.unit) and "also_word" not in lexeme.roles
    }
    sides = [side.expression for run in passage.runs for side in run.sides if side.expression]
    later = passage.lexemes[question.start :] if question else passage.lexemes
    claims, unread = read_claims(passage)
    return Statement(
        text=text,
        tokens=tuple(read_tokens(passage)),
        quantities=quantities,
        sentences=tuple(map(passage.span, passage.sentences)),
        question=passage.span(question) if question else None,
        asked_unit=_asked_unit(later, bool(nouns)),
        asked_nouns=nouns,
        question_words=_question_words(asked),
        yes_no=_is_yes_no(asked),
        demands=_demands(passage.lexemes, roles),
        expressions=tuple(side for side in sides if side.args and not is_literal(side)),
        equations=_equations(passage),
        language=passage.language.code,
        variables=passage.variables | _letters_of_formulas(claims),
        topics=_topics(passage, roles, measures, sides)
        | _question_topics(asked)
        | _task_topics(passage, roles, claims),
        names=frozenset(word.stem for word in passage.lexemes if word.capital and not word.roles),
        constants=_constants(passage, measures, quantities),
        claim=_claim(asked),
        claims=claims,
        unread=unread,
    )


def common_constants(statement: Statement | None = None) -> frozenset[Fraction]:
    """Give the numbers that a solution may use unannounced: 60 minutes, 100%, 180°."""
    return statement.constants if statement else _EVERYDAY


def _constants(
    passage: Passage, measures: set[Unit], quantities: tuple[Quantity, ...]
) -> frozenset[Fraction]:
    constants = set(_EVERYDAY)
    for lexeme in passage.lexemes:
        constants.update(lexeme.meaning.constants)
    for unit in measures:
        for base, _ in unit.dimension:
            constants.update(map(Fraction, _BY_DIMENSION.get(base, "").split()))
        ratios = (units.convert(Fraction(1), unit, other) for other in measures)
        constants.update(ratio for ratio in ratios if ratio and ratio > 1)
    # "A third" lets one divide by 3.
    constants.update(Fraction(one.value.denominator) for one in quantities if one.spelled)
    return frozenset(constants)


def _letters_of_formulas(claims: tuple[Claim, ...]) -> frozenset[str]:
    sides = (side for claim in claims if claim.whole for side in claim.sides if side.args)
    return frozenset(
        name for side in sides for name in side.variables() if len(name) == 1 and name.islower()
    )


def _question_words(question: list[Lexeme]) -> frozenset[str]:
    return frozenset(
        word.stem
        for word in question
        if word.kind == WORD
        and (word.roles <= _TERMS_OF_ART or word.roles & {"total", "quantifier"})
    )


def _question(passage: Passage) -> range | None:
    """Give the last sentence that ends in a question mark; failing that, the last that asks."""
    lexemes = passage.lexemes
    asked = [one for one in passage.sentences if at(lexemes, one.stop).text == "?"]
    told = [
        one
        for one in passage.sentences
        if any("ask" in lexemes[i].roles or "how_many" in lexemes[i].roles for i in one)
    ]
    return next(reversed(asked or told or passage.sentences), None)


def _after_how_many(question: list[Lexeme]) -> int | None:
    for index, word in enumerate(question):
        if "how_many" in word.roles:
            while (
                "quantifier" in at(question, index + 1).roles
                or "total" in at(question, index + 1).roles
            ):
                index += 1
            return index + 1
    return None


def _asked_nouns(question: list[Lexeme]) -> frozenset[str]:
    start = _after_how_many(question)
    nouns = []
    for word in [] if start is None else question[start : start + 2]:
        if not is_noun(word) or word.meaning.unit or "price" in word.roles:
            break
        nouns.append(word.stem)
    return frozenset(nouns)


def _asked_unit(lexemes: list[Lexeme], counts_things: bool) -> Unit | None:
    start = _after_how_many(lexemes)
    if start is not None and (unit := take_unit(lexemes, start)[0]):
        return unit
    for index, word in enumerate(lexemes):
        if "as_percent" in word.roles or (word.meaning.unit and word.meaning.unit.name == "%"):
            return units.unit_named("%")
        if (
            "in_unit" in word.roles
            and not counts_things
            and (unit := take_unit(lexemes, index + 1)[0])
        ):
            return unit
    return None


def _is_yes_no(question: list[Lexeme]) -> bool:
    clause_starts = (word for before, word in pairwise(question) if before.kind == COMMA)
    if any(word.roles & {"ask", "how_many"} for word in (*question[:2], *clause_starts)):
        return False
    if any("or" in word.roles and "whether" not in word.roles for word in question):
        return False
    return any(
        "whether" in word.roles
        and (index < 2 or question[index - 1].kind == COMMA)
        and (index == 0 or not word.text.isascii() or question[index - 1].kind == COMMA)
        for index, word in enumerate(question)
    ) and not any("how_many" in word.roles for word in question)


def _claim(question: list[Lexeme]) -> str:
    if not _is_yes_no(question) or any("possible" in word.roles for word in question):
        return ""
    for index, word in enumerate(question):
        is_name = word.capital and index > 0
        # In "Is 51 a prime number?" the subject is the 51.
        is_subject = at(question, index - 1).roles & {"article", "determiner"} and (
            at(question, index - 2).kind != NUMBER
        )
        if word.kind == WORD and not (word.roles or is_name or is_subject):
            return word.stem
    return ""


def _question_topics(question: list[Lexeme]) -> frozenset[str]:
    roles = {role for word in question for role in word.roles}
    if "or" not in roles and any(word.notation == "of" for word in question):
        return frozenset({"share"})
    if "counts" in roles:
        roles.discard("price")
    offers = any(
        "or" in word.roles
        and at(question, index + 1).kind == NUMBER
        and any(one.kind == NUMBER for one in question[max(index - 2, 0) : index])
        for index, word in enumerate(question)
    ) and not _asked_nouns(question)
    asks_which = any("which" in word.roles for word in question[:1]) and "how_many" not in roles
    chooses = offers or (asks_which and "of" in roles and roles & {"greater", "smaller"})
    return frozenset(
        roles & {"price", "occasions"}
        | (roles & {"greater", "smaller"} | {"choice"} if chooses else set())
    )


def _demands(lexemes: list[Lexeme], roles: set[str]) -> Demands:
    places = figures = nearest = None
    for index, word in enumerate(lexemes):
        count = at(lexemes, index - 1).value
        if count is not None and count.denominator == 1 and 0 <= count <= 12:
            if "places" in word.roles:
                places = int(count)
            elif "figures" in word.roles:
                figures = int(count)
        if "nearest" in word.roles:
            # "Округліть 4567 до сотень" names its number first; "nearest ten" does not.
            reach = 3 if word.text.isascii() else 8
            nearest = _nearest(lexemes[index + 1 : index + reach]) or nearest
    if places is None and nearest is not None and nearest <= 1:
        places = decimal_places(nearest)
    return Demands(
        simplest="simplest" in roles,
        places=places,
        figures=figures,
        nearest=nearest,
        notation=next((name for name in _NOTATIONS if f"as_{name}" in roles), None),
        ordered="ordered" in roles,
        exact="exact" in roles,
        formula_allowed="formula_allowed" in roles,
        explanation="explain" in roles,
    )


def _nearest(words: list[Lexeme]) -> Fraction | None:
    """Give the step of "to the nearest tenth", "до сотих" or "nearest 10"."""
    link = next((index for index, word in enumerate(words) if "to" in word.roles), -1)
    for index, word in enumerate(words[link + 1 :], link + 1):
        if word.kind == NUMBER:
            return None if at(words, index + 1).roles & {"places", "figures"} else word.value
        if word.kind == STOP:
            break
        if word.meaning.denominator:
            return 1 / word.meaning.denominator
        if "whole" in word.roles:
            return Fraction(1)
    return None


def _equations(passage: Passage) -> tuple[tuple[Expr, Expr], ...]:
    found = []
    for run in passage.runs:
        if len(run.sides) == 2 and not run.lead:
            left, right, relation = (
                run.sides[0].expression,
                run.sides[1].expression,
                run.sides[1].relation,
            )
            if (
                left
                and right
                and relation
                and relation.text == "="
                and (left.variables() or right.variables())
            ):
                found.append((left, right))
    return tuple(found[:8])


def _topics(
    passage: Passage, roles: set[str], measures: set[Unit], sides: list[Expr]
) -> frozenset[str]:
    times = any(lexeme.notation in ("am", "pm", "oclock") for lexeme in passage.lexemes)
    present = {
        "ratio": "ratio" in roles,
        "clock": times or any(side.division is Division.CLOCK for side in sides),
        "percent": "as_percent" in roles or any(unit.name == "%" for unit in measures),
        "points": "geometry" in roles or any(one.notation == "list" for one in passage.lexemes),
        "angles": any(has(side, *TRIGONOMETRIC) for side in sides),
        "money": any(units.measures(unit, "money") for unit in measures),
    }
    return frozenset(topic for topic, found in present.items() if found)


def _task_topics(passage: Passage, roles: set[str], claims: tuple[Claim, ...]) -> frozenset[str]:
    """Tell whether it sets an `equation` or an `inequality`, and asks for nothing but its roots."""
    words = [word for word in passage.lexemes if word.kind == WORD]
    is_bare = all(word.roles & {"ask", "condition", "and", "clause"} for word in words)
    posed = [one for one in claims if one.relations and any(map(Expr.variables, one.sides))]
    asks_more = any(
        not one.relations and one.sides[0].args and one.sides[0].variables() for one in claims
    )
    if not posed or asks_more or not ("solve" in roles or is_bare) or roles & _ASKS_ABOUT_ROOTS:
        return frozenset()
    has_equation = any(one.relations[0] is Relation.EQUAL for one in posed)
    return frozenset({"equation" if has_equation else "inequality"})
