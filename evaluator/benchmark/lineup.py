"""Which methods to compare."""

from collections.abc import Sequence
from importlib.util import find_spec

from evaluator.grading import fit
from evaluator.methods import method_names
from evaluator.model import Options, Problem

_USUAL = ("hybrid", "keywords", "answer-only", "tfidf", "fuzzy-neighbour")
_WITH_EMBEDDINGS = ("hybrid+embeddings", "embedding-neighbour")


def line_up(asked: Sequence[str], *, embeddings: bool, ablations: bool) -> list[str]:
    """The methods asked for or, with none, the usual ones; the flags add to either."""
    methods = list(asked)
    if ablations:
        methods += ["hybrid", *(name for name in method_names() if name.startswith("hybrid-"))]
    if not methods:
        methods = [*_USUAL, *(["math-verify"] if find_spec("math_verify") else [])]
    if embeddings and not any("embedding" in name for name in methods):
        methods += _WITH_EMBEDDINGS
    return list(dict.fromkeys(methods))


def try_out(method: str, options: Options) -> None:
    """Raise now, and not an hour into the run, if the method is unknown or lacks a library."""
    fit(Problem("What is 1 + 1?", "2", "1 + 1 = 2"), method=method, options=options).grade("2")
