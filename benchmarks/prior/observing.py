"""Grade nothing, but note the evidence on each solution beside its true label."""

from collections.abc import Iterable
from typing import NamedTuple

from benchmarks.prior.lessons import Episode
from evaluator import Options
from evaluator.evidence.finding import Case, Indicator
from evaluator.methods.hybrid.study import Study


class Sample(NamedTuple):
    suite: str
    problem: str
    case: Case
    values: dict[Indicator, float]
    correct: bool


def observe(episodes: Iterable[Episode], embeddings: str) -> list[Sample]:
    seen = []
    for episode in episodes:
        problem = episode.problem
        worded = problem.reference and episode.suite in ("explanations", "classroom")
        study = Study(problem, episode.labels, Options(embeddings=embeddings if worded else None))
        for row in episode.tests:
            work = study.read(row.solution or "")
            evidence = study.examine(work)
            case = evidence.standing.case
            values = {finding.feature: finding.value for finding in evidence.findings}
            seen.append(Sample(episode.suite, problem.id, case, values, bool(row.result)))
    return seen
