"""The school formulas of `formulas.toml`, and which of them a statement's words call for."""

import ast
import re
import tomllib
import unicodedata
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any

from evaluator.maths.arithmetic import PI
from evaluator.maths.expressions import NOWHERE, branch, number, variable
from evaluator.reading import Expr, Op, read_statement
from evaluator.story.quantities import Story
from evaluator.story.vocabulary import cue_patterns, plain

_LONGEST_STATEMENT = 3000
_WORDS_THAT_NAME = 4
_ASKED_KINDS = ("area", "surface", "volume", "perimeter", "sum")
_INDEX = re.compile(r"\b[^\W\d_]_?([0-9]{1,3})\b")
_SIGNS = {ast.Add: Op.ADD, ast.Sub: Op.SUB, ast.Mult: Op.MUL, ast.Div: Op.DIV, ast.Pow: Op.POW}
_OF_AN_ANGLE = (Op.SIN, Op.COS, Op.TAN)
_TO_AN_ANGLE = (Op.ARCSIN, Op.ARCCOS, Op.ARCTAN)


@dataclass(frozen=True, slots=True, eq=False)
class SchoolFormula:
    name: str
    subjects: tuple[frozenset[str], ...]
    """The statement must name one subject of each of these sets."""
    gives: str
    """The kind of quantity that it gives, such as `length`."""
    tree: Expr
    inputs: tuple[str, ...]


def kind_of(name: str) -> str:
    """Give the kind of an input: `length` for `length2`."""
    return name.rstrip("0123456789")


@cache
def school_formulas() -> tuple[SchoolFormula, ...]:
    return tuple(_formula(name, *entry) for name, entry in _file()["formulas"].items())


def formulas_for(story: Story) -> list[SchoolFormula]:
    """Choose the formulas whose subjects the statement names."""
    named = _subjects(story)
    return [each for each in school_formulas() if all(named & either for either in each.subjects)]


def asked_kinds(story: Story) -> frozenset[str]:
    """Give the kinds of quantity that the question names, such as `area`. Often there are none."""
    start, end = read_statement(story.text).question or (0, 0)
    question = plain(story.text[start:end][:_LONGEST_STATEMENT])
    asking = _words("words")["find"].search(question)
    asked = question[asking.end() :].split()[:_WORDS_THAT_NAME] if asking else []
    named = {kind for kind in _ASKED_KINDS if _words("words")[kind].search(" ".join(asked))}
    return frozenset(named - {"area"} if "surface" in named else named)


def implied_numbers(story: Story) -> list[Fraction]:
    """Give the numbers that are no amounts of the story: places of terms, a polygon's sides."""
    statement, text = read_statement(story.text), plain(story.text[:_LONGEST_STATEMENT])
    found = {quantity.value for quantity in statement.quantities if quantity.ordinal}
    if not _subjects(story).isdisjoint(("progression", "polygon", "probability")):
        found.update(
            Fraction(value) for value, words in _words("implied").items() if words.search(text)
        )
        found.update(map(Fraction, _INDEX.findall(unicodedata.normalize("NFKC", text))))
    return sorted(found)


def is_everyday(name: str) -> bool:
    """Whether a formula is on a subject, such as percentages, that has many other good methods."""
    subjects = _file()["formulas"][name][0].split()
    return subjects[0] in _file()["everyday"].split()


def needs_a_formula(story: Story) -> bool:
    """Whether the statement names a subject whose problems plain sums do not solve."""
    return not _subjects(story).isdisjoint(_file()["demanding"].split())


@lru_cache(maxsize=64)
def _subjects(story: Story) -> frozenset[str]:
    text = plain(story.text[:_LONGEST_STATEMENT])
    named = {subject for subject, words in _words("words").items() if words.search(text)}
    if any(given.percent for given in story.givens):
        named.add("percent")
    # "An average of 8 hours a night" only gives a rate.
    return (story.cues - {"mean"}) | story.asked_cues | named


@cache
def _file() -> dict[str, Any]:
    return tomllib.loads(files(__package__).joinpath("formulas.toml").read_text(encoding="utf-8"))


@cache
def _words(table: str) -> dict[str, re.Pattern[str]]:
    patterns = cue_patterns(list(_file()[table].values()))
    return {subject: re.compile(rf"\b(?:{pattern})\b") for subject, pattern in patterns.items()}


def _formula(name: str, subjects: str, definition: str) -> SchoolFormula:
    gives, written = definition.split(" = ")
    tree = _tree(ast.parse(written, mode="eval").body)
    needed = tuple(frozenset(either.split("|")) for either in subjects.split())
    return SchoolFormula(name, needed, gives, tree, tuple(sorted(tree.variables())))


def _tree(node: ast.expr) -> Expr:
    match node:
        case ast.Constant(int(whole)):
            return number(whole)
        case ast.Name("pi"):
            return Expr(Op.PI, (), NOWHERE, PI)
        case ast.Name(name):
            return variable(name)
        case ast.BinOp(left, sign, right):
            return branch(_SIGNS[type(sign)], _tree(left), _tree(right))
        case ast.Call(ast.Name(name), args):
            return _call(name, [_tree(arg) for arg in args])
    raise ValueError(f"formulas.toml has {ast.unparse(node)!r}, which is no formula.")


def _call(name: str, args: list[Expr]) -> Expr:
    if name == "sqrt":
        return branch(Op.ROOT, *args, number(2))
    op = Op.FACTORIAL if name == "factorial" else Op(name)
    if op in _OF_AN_ANGLE:
        return branch(op, branch(Op.DEGREES, *args))
    if op in _TO_AN_ANGLE:
        return branch(Op.DIV, branch(op, *args), branch(Op.DEGREES, number(1)))
    return branch(op, *args)
