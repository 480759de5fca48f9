"""The weights fitted once, across problems. `python -m benchmarks.prior` rebuilds them."""

import hashlib
import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from evaluator.evidence.finding import Case, EvidenceKind, Finding, Indicator

PRIOR_FILE = Path(__file__).with_name("prior.json")


@dataclass(frozen=True, slots=True)
class Weights:
    """A logistic model for one case, about that case's average solution."""

    log_odds: float
    weights: Mapping[Indicator, float]
    means: Mapping[Indicator, float]

    def departures(self, findings: Iterable[Finding], without: EvidenceKind | None) -> list[float]:
        """What each feature adds to the average solution's log-odds."""
        values = {finding.feature: finding.value for finding in findings}
        return [
            weight * (values.get(feature, 0) - self.means[feature]) * (feature.source != without)
            for feature, weight in self.weights.items()
        ]


@dataclass(frozen=True, slots=True)
class Prior:
    plain: Mapping[Case, Weights]
    with_embeddings: Mapping[Case, Weights]
    digest: str

    @classmethod
    def from_json(cls, text: str) -> "Prior":
        document = json.loads(text)
        features = {feature.title: feature for feature in Indicator}

        def cases(part: str) -> dict[Case, Weights]:
            return {
                Case(case): Weights(
                    model["log_odds"],
                    {features[name]: weight for name, weight in model["weights"].items()},
                    {features[name]: mean for name, mean in model["means"].items()},
                )
                for case, model in document[part].items()
            }

        plain = cases("plain")
        digest = hashlib.sha256(text.encode()).hexdigest()
        return cls(plain, plain | cases("with_embeddings"), digest)


@cache
def shipped_prior() -> Prior:
    return Prior.from_json(PRIOR_FILE.read_text(encoding="utf-8"))
