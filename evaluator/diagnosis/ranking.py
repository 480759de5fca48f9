"""Choose among the suspects, by weights that `python -m benchmarks.mistake_ranking` fits."""

import json
import math
from collections.abc import Mapping, Sequence
from functools import cache
from importlib.resources import files

from evaluator.diagnosis.suspects import Suspect


@cache
def shipped_weights() -> Mapping[str, float]:
    weights: dict[str, float] = json.loads(files(__package__).joinpath("ranking.json").read_bytes())
    return weights


def likeliest(
    suspects: Sequence[Suspect], text: str, weights: Mapping[str, float]
) -> Suspect | None:
    """Find the likeliest suspect of the likeliest line. One line's suspects share the blame."""
    lines: dict[int, list[tuple[float, Suspect]]] = {}
    for suspect in suspects:
        odds = math.exp(sum(weights.get(name, 0) * x for name, x in suspect.clues.items() if x))
        lines.setdefault(text.count("\n", 0, suspect.link.span[0]), []).append((odds, suspect))
    line = max(lines.values(), key=lambda found: sum(odds for odds, _ in found), default=None)
    return max(line, key=lambda each: each[0])[1] if line else None
