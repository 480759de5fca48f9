"""The default method: read the mathematics, weigh it by a prior, and let the labels move that."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from evaluator.evidence.finding import EvidenceKind
from evaluator.methods import Method
from evaluator.methods.hybrid.grader import Hybrid
from evaluator.model import EMBEDDING_MODEL, Label, Options, Problem


def _with_embeddings(problem: Problem, labels: Sequence[Label], options: Options) -> Hybrid:
    model = options.embeddings or EMBEDDING_MODEL
    return Hybrid(problem, labels, replace(options, embeddings=model))


METHODS: dict[str, Method] = {
    "hybrid": Hybrid,
    "hybrid+embeddings": _with_embeddings,
    **{f"hybrid-{source}": partial(Hybrid, without=source) for source in EvidenceKind},
}
