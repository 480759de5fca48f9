import ast
import re
from itertools import zip_longest
from pathlib import Path

import pytest

from evaluator import tuning

MODULES = sorted(Path(tuning.__file__).parent.glob("[!_]*.py"))


@pytest.mark.parametrize("path", MODULES, ids=lambda path: path.stem)
def test_every_number_says_whether_it_was_chosen_or_fitted(path):
    body = ast.parse(path.read_text("utf-8")).body
    unexplained = [
        ast.unparse(statement)
        for statement, following in zip_longest(body, body[1:])
        if isinstance(statement, ast.Assign | ast.AnnAssign)
        and not (
            isinstance(following, ast.Expr) and re.search("Chosen|Fitted", following.value.value)
        )
    ]
    assert unexplained == []
