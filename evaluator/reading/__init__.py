"""Text in; tokens, expressions, checked steps and the final answer out, each with its span."""

from evaluator.maths.arithmetic import calculate, number_text
from evaluator.maths.printing import render
from evaluator.maths.tree import Expr, Op, Unit
from evaluator.model import MAX_TEXT_LENGTH, Span
from evaluator.reading.comparing.comparison import compare, compare_values
from evaluator.reading.descriptions import KeyDescription, describe_key
from evaluator.reading.intents import intent
from evaluator.reading.keys import key_from, read_key
from evaluator.reading.lexing.lexicon import reason_phrases, stem
from evaluator.reading.model import (
    Answer,
    Claim,
    Demands,
    Explicitness,
    Form,
    Intent,
    Joint,
    Key,
    Match,
    Purpose,
    Quantity,
    Reading,
    Relation,
    Statement,
    Step,
    StepKind,
    Token,
    Value,
)
from evaluator.reading.solutions import read_solution
from evaluator.reading.statements import common_constants, read_statement
from evaluator.reading.text_key import fingerprint

__all__ = [
    "MAX_TEXT_LENGTH",
    "Answer",
    "Claim",
    "Demands",
    "Explicitness",
    "Expr",
    "Form",
    "Intent",
    "Joint",
    "Key",
    "KeyDescription",
    "Match",
    "Op",
    "Purpose",
    "Quantity",
    "Reading",
    "Relation",
    "Span",
    "Statement",
    "Step",
    "StepKind",
    "Token",
    "Unit",
    "Value",
    "calculate",
    "common_constants",
    "compare",
    "compare_values",
    "describe_key",
    "fingerprint",
    "intent",
    "key_from",
    "number_text",
    "read_key",
    "read_solution",
    "read_statement",
    "reason_phrases",
    "render",
    "stem",
]
