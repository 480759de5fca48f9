"""The school formulas of `formulas.toml`, and which of them a statement's words call for."""

import ast
import re
import tomllib
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any

from evaluator.maths.arithmetic import PI
from evaluator.maths.expressions import NOWHERE, branch, number, variable
from evaluator.reading import Expr, Op
from evaluator.story.quantities import Story
from evaluator.story.vocabulary import cue_patterns, plain

_LONGEST_STATEMENT = 3000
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
    text = plain(story.text[:_LONGEST_STATEMENT])
    named = {subject for subject, words in _subject_words().items() if words.search(text)}
    # "An average of 8 hours a night" only gives a rate.
    named |= (story.cues - {"mean"}) | story.asked_cues
    if any(given.percent for given in story.givens):
        named.add("percent")
    return [each for each in school_formulas() if all(named & either for either in each.subjects)]


@cache
def _file() -> dict[str, Any]:
    return tomllib.loads(files(__package__).joinpath("formulas.toml").read_text(encoding="utf-8"))


@cache
def _subject_words() -> dict[str, re.Pattern[str]]:
    patterns = cue_patterns(list(_file()["words"].values()))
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
