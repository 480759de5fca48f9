"""Ask SymPy for a closed form, in a child process that is killed if it takes too long.

Only a key that is offered to a teacher needs one, so grading never starts it. The child is a plain
program rather than a fork, and so it works from any thread, on any system, under any script.
"""

import json
import subprocess
import sys
from collections.abc import Sequence
from fractions import Fraction
from pathlib import Path
from typing import Any, Literal

from evaluator.maths.arithmetic import PI, E
from evaluator.maths.expressions import NOWHERE, branch, number, variable
from evaluator.maths.tree import Expr, Op

MAX_SECONDS = 30

Action = Literal["simplify", "factorise", "expand", "integrate", "solve"]

_WORKER = Path(__file__).with_name("sympy_worker.py")
_VALUES = {Op.PI: PI, Op.E: E}


def closed_forms(action: Action, trees: Sequence[Expr], letter: str = "x") -> list[Expr]:
    """Give the results of an action on each tree. Empty if SymPy gives up."""
    request = json.dumps({"action": action, "letter": letter, "trees": list(map(_plain, trees))})
    try:
        finished = subprocess.run(  # noqa: S603  The command is our own, and the data is JSON.
            [sys.executable, "-P", str(_WORKER)],
            input=request.encode(),
            capture_output=True,
            timeout=MAX_SECONDS,
            check=True,
        )
        return [_restored(tree) for tree in json.loads(finished.stdout)]
    except (subprocess.SubprocessError, OSError, ValueError):
        return []


def _plain(node: Expr) -> list[Any]:
    return [node.op, str(node.value) if node.op == Op.NUM else node.name, *map(_plain, node.args)]


def _restored(tree: list[Any]) -> Expr:
    op, text, *arguments = tree
    if op in (Op.NUM, Op.VAR):
        return number(Fraction(text)) if op == Op.NUM else variable(text)
    if not arguments:
        return Expr(Op(op), (), NOWHERE, _VALUES.get(op))
    return branch(Op(op), *map(_restored, arguments))
