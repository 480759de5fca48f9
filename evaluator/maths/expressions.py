"""Building, evaluating and printing expression trees."""

from collections.abc import Mapping
from fractions import Fraction

from evaluator.maths.arithmetic import calculate, number_text
from evaluator.maths.tree import Expr
from evaluator.model import Span

HALF_DAY = 720  # minutes
_BINDING = {
    "rem": 0,
    "+": 1,
    "-": 1,
    "±": 1,
    "series": 1,
    "neg": 2,
    "*": 2,
    "/": 2,
    "mod": 2,
    "^": 4,
}
_TIGHTEST = 5


def branch(op: str, *args: Expr, span: Span | None = None, name: str = "") -> Expr:
    """A node over `args`, with its value worked out."""
    if span is None:
        span = min(args[0].span[0], args[-1].span[0]), max(args[0].span[1], args[-1].span[1])
    values = [arg.value for arg in args if arg.value is not None]
    return Expr(op, args, span, calculate(op, *values) if len(values) == len(args) else None, name)


def evaluate(expression: Expr, variables: Mapping[str, Fraction]) -> Fraction | None:
    if expression.value is not None:
        return expression.value
    if not expression.args:
        return variables.get(expression.name)
    values = []
    for arg in expression.args:
        value = evaluate(arg, variables)
        if value is None:
            return None
        values.append(value)
    return calculate(expression.op, *values)


def is_literal(expression: Expr) -> bool:
    """Whether it is just a way to write a number: `5`, `-5`, `25%`, `3/4`."""
    if expression.op in ("neg", "%"):
        return is_literal(expression.args[0])
    if expression.op == "/":
        return expression.name == "fraction" and all(
            arg.op != "/" and is_literal(arg) for arg in expression.args
        )
    return expression.op == "num"


def clock_minutes(expression: Expr) -> Fraction | None:
    """Minutes after midnight, if it could be a time such as `9:45`."""
    if expression.name != "clock":
        return None
    hours, minutes = (arg.value or Fraction(0) for arg in expression.args)
    return hours * 60 + minutes


def operands(expression: Expr, *ops: str) -> list[Expr]:
    """The terms of a sum or the factors of a product, however they are grouped."""
    if expression.op not in ops:
        return [expression]
    return [operand for arg in expression.args for operand in operands(arg, *ops)]


def render(expression: Expr) -> str:
    """Plain text that reads back as the same expression."""
    op, args = expression.op, expression.args
    if op == "num":
        return expression.name if expression.value is None else number_text(expression.value)
    if not args:
        return {"pi": "π", "infinity": "∞"}.get(op, expression.name)
    if op == "neg":
        return "-" + _bracketed(args[0], 2)
    if op in ("!", "%"):
        return _bracketed(args[0], _TIGHTEST) + op
    if op == "series":
        return "{} + {} + … + {}".format(*map(render, args))
    if op == "root":
        if args[1].value == 2:
            return "√" + _bracketed(args[0], _TIGHTEST)
        return f"{_bracketed(args[0], _TIGHTEST)}^(1/{_bracketed(args[1], _TIGHTEST)})"
    if op == "log":
        return f"log_{_bracketed(args[1], _TIGHTEST)}({render(args[0])})"
    if op not in _BINDING:
        return f"{op}({'; '.join(map(render, args))})"
    binding = _BINDING[op]
    left = _bracketed(args[0], binding + (op == "^"))
    right = _bracketed(args[1], binding + 1)
    return left + {"/": "/", "^": "^", "rem": " r "}.get(op, f" {op} ") + right


def _bracketed(expression: Expr, binding: int) -> str:
    text = render(expression)
    own = _BINDING.get(expression.op, _TIGHTEST)
    if expression.op == "num" and not text.replace(".", "").isdigit():
        own = _BINDING["/"]
    return f"({text})" if own < binding else text
