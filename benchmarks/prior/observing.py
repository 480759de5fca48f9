"""Grade nothing, but note the evidence on each solution beside its true label."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from benchmarks.prior.lessons import Episode
from evaluator import Options
from evaluator.evidence.finding import Case, Indicator
from evaluator.evidence.mistake import Suspect
from evaluator.methods.hybrid.study import Study


class Sample(NamedTuple):
    suite: str
    problem: str
    case: Case
    values: dict[Indicator, float]
    correct: bool


class Search(NamedTuple):
    """A wrong solution's suspects, and which of them lie in the step that people marked."""

    problem: str
    suspects: list[Suspect]
    guilty: list[bool]


@dataclass
class Observations:
    samples: list[Sample] = field(default_factory=list)
    searches: list[Search] = field(default_factory=list)


def observe(episodes: Iterable[Episode], embeddings: str) -> Observations:
    seen = Observations()
    for episode in episodes:
        problem = episode.problem
        worded = problem.reference and episode.suite in ("explanations", "classroom")
        study = Study(problem, episode.labels, Options(embeddings=embeddings if worded else None))
        for row in episode.tests:
            work = study.read(row.solution or "")
            evidence = study.examine(work)
            case = evidence.standing.case
            values = {finding.feature: finding.value for finding in evidence.findings}
            seen.samples.append(Sample(episode.suite, problem.id, case, values, bool(row.result)))
            if (marked := row.extra.get("mistake")) and case is Case.WRONG:
                found = study.mistakes.suspects(work)
                guilty = [marked[0] <= each.span[0] < marked[1] for each in found]
                seen.searches.append(Search(problem.id, found, guilty))
    return seen
