"""Text in; tokens, expressions, checked steps and the final answer out, each with its span."""

from evaluator.reading.arithmetic import calculate, number_text
from evaluator.reading.comparison import compare, compare_values
from evaluator.reading.expressions import render
from evaluator.reading.fingerprints import fingerprint
from evaluator.reading.intents import intent
from evaluator.reading.keys import KeyDescription, describe_key, key_from, read_key
from evaluator.reading.lexicon import reason_phrases, stem
from evaluator.reading.limits import MAX_TEXT_LENGTH
from evaluator.reading.model import (
    Answer,
    Demands,
    Explicitness,
    Expr,
    Form,
    Intent,
    Key,
    Match,
    Quantity,
    Reading,
    Span,
    Statement,
    Step,
    StepKind,
    Token,
    Unit,
    Value,
)
from evaluator.reading.solutions import read_solution
from evaluator.reading.statements import common_constants, read_statement

__all__ = [
    "MAX_TEXT_LENGTH",
    "Answer",
    "Demands",
    "Explicitness",
    "Expr",
    "Form",
    "Intent",
    "Key",
    "KeyDescription",
    "Match",
    "Quantity",
    "Reading",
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
