"""The fitted weights that combine an item's evidence. `benchmarks.rubric_weights` writes them."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

WEIGHTS_FILE = Path(__file__).with_name("weights.json")


@dataclass(frozen=True, slots=True)
class RubricWeights:
    """A weight for each `Measure` and each `Lesson`, by name."""

    measures: Mapping[str, float]
    lessons: Mapping[str, float]


def variant_name(*, embeddings: bool, phrases: bool) -> str:
    """Name the set of weights that was fitted with just this evidence."""
    return ("embeddings" if embeddings else "plain") + ("" if phrases else "-no-phrases")


@cache
def shipped_weights(variant: str) -> RubricWeights:
    return RubricWeights(**json.loads(WEIGHTS_FILE.read_text("utf-8"))[variant])
