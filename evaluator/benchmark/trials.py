"""Run methods on suites."""

import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace

from evaluator.benchmark import probes
from evaluator.benchmark.metrics import Figure, Samples, Tally, resample, verdict_tally
from evaluator.benchmark.replay import lessons, replay
from evaluator.benchmark.suites import Suite
from evaluator.model import Options, Verdict
from evaluator.rows.batch import NO_OPINION, fit_rows, grade_text

MOST_PROBED = 400


@dataclass(frozen=True, slots=True, kw_only=True)
class TrialPlan:
    methods: Sequence[str]
    label_counts: Sequence[int | None] = (None,)
    """Labels per problem; None is all that there are."""
    options: Options = field(default_factory=Options)
    thorough: bool = True
    """Whether to measure faithfulness and invariance, and to replay a class."""
    class_size: int = 30
    seed: int = 0

    def counts_for(self, suite: Suite) -> list[int]:
        """List the label counts to try, lowered to what the suite can supply."""
        most = suite.most_labels
        return sorted({most if count is None else min(count, most) for count in self.label_counts})

    def options_for(self, method: str) -> Options:
        """Give the embedding model only to the methods named for it, so that both kinds compare."""
        return self.options if "embedding" in method else replace(self.options, embeddings=None)

    def steps(self, suite: Suite) -> int:
        return len(self.methods) * (len(self.counts_for(suite)) + self.thorough)


@dataclass(frozen=True, slots=True)
class Result:
    """One method on one suite, with at most `labels` labels per problem; None is the replay."""

    suite: str
    method: str
    labels: int | None
    rows: int
    problems: int
    failed: int
    """Solutions that were too long, or on which the method crashed. They count as unsure."""
    figures: dict[str, Figure]


def run(suite: Suite, plan: TrialPlan, starting: Callable[[str], None]) -> Iterator[Result]:
    """Call `starting` with each step's description, and yield its result."""
    for count in plan.counts_for(suite):
        first: Samples | None = None
        for method in plan.methods:
            starting(f"{suite.name}: {method}, {count} labels")
            tallies = list(_graded(suite, method, count, plan))
            samples = resample(tallies, plan.seed)
            if first is None:
                first = samples["accuracy"]
            else:
                samples["accuracy_gap"] = samples["accuracy"] - first
            yield _result(suite, method, count, tallies, samples)
    if plan.thorough:
        for method in plan.methods:
            starting(f"{suite.name}: {method}, classroom replay")
            tallies = [
                (lesson[0].problem.id, tally)
                for lesson in lessons(suite.rows, plan.class_size, plan.seed)
                for tally in replay(lesson, method, plan.options_for(method))
            ]
            yield _result(suite, method, None, tallies, resample(tallies, plan.seed))


def _graded(suite: Suite, method: str, count: int, plan: TrialPlan) -> Iterator[tuple[str, Tally]]:
    chance = random.Random(plan.seed)
    probed_share = MOST_PROBED / len(suite.test) if plan.thorough else 0
    for split in suite.splits:
        problems = [row.problem for row in split.test]
        fitted = fit_rows(problems, split.first_labels(count), method, plan.options_for(method))
        for row in split.test:
            evaluator, text = fitted[row.problem], row.solution or ""
            probed = chance.random() < probed_share
            verdict = grade_text(evaluator, text)
            if not isinstance(verdict, Verdict):
                yield row.problem.id, verdict_tally(row, NO_OPINION) | {"failed": 1}
                continue
            tally = verdict_tally(row, verdict)
            if probed:
                tally |= probes.faithfulness(evaluator, text, verdict)
                tally |= probes.invariance(evaluator, text, verdict)
            yield row.problem.id, tally


def _result(
    suite: Suite,
    method: str,
    labels: int | None,
    tallies: Sequence[tuple[str, Tally]],
    samples: dict[str, Samples],
) -> Result:
    return Result(
        suite=suite.name,
        method=method,
        labels=labels,
        rows=len(tallies),
        problems=len({problem for problem, _ in tallies}),
        failed=sum("failed" in tally for _, tally in tallies),
        figures={name: Figure.of(values) for name, values in samples.items()},
    )
