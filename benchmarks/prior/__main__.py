"""Rebuild the shipped prior: `python -m benchmarks.prior DATA`. Needs the `embeddings` extra."""

import argparse
import zlib
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from statistics import fmean

from benchmarks.prior.fitting import fit_prior
from benchmarks.prior.lessons import Episode, tuning_episodes
from benchmarks.prior.observing import Sample, observe
from evaluator import EMBEDDING_MODEL, Options, Verdict
from evaluator.methods.hybrid.grader import Hybrid
from evaluator.methods.hybrid.prior import PRIOR_FILE, Prior

FOLDS = 5


def fold_of(problem_id: str) -> int:
    return zlib.crc32(problem_id.encode()) // 2 % FOLDS


def priors_by_fold(seen: Sequence[Sample]) -> list[Prior]:
    """For each fold, a prior that has seen none of its problems."""
    parts = ([each for each in seen if fold_of(each.problem) != fold] for fold in range(FOLDS))
    return [Prior.from_json(fit_prior(part)) for part in parts]


def cross_validate(episodes: Sequence[Episode], seen: Sequence[Sample]) -> None:
    priors = priors_by_fold(seen)
    outcomes: defaultdict[tuple[str, str, int], list[tuple[Verdict, bool]]] = defaultdict(list)
    for episode in episodes:
        problem = episode.problem
        grader = Hybrid(problem, episode.labels, Options(), prior=priors[fold_of(problem.id)])
        given = "+".join(part for part in ("answer", "reference") if getattr(problem, part))
        for row in episode.tests:
            verdict = grader.grade(row.solution or "")
            setting = episode.suite, given or "no key", len(episode.labels)
            outcomes[setting].append((verdict, verdict.score == row.result))
    print(f"{'suite':20}{'given':18}labels   rows  accuracy   sure  sure accuracy")
    for (suite, given, labels), results in sorted(outcomes.items()):
        sure = [right for verdict, right in results if verdict.sure]
        print(
            f"{suite:20}{given:18}{labels:6}{len(results):7}"
            f"{fmean(right for _, right in results):10.3f}{len(sure) / len(results):7.2f}"
            + (f"{fmean(sure):15.3f}" if sure else "")
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds the suites")
    parser.add_argument("--check", action="store_true", help="cross-validate, and write nothing")
    parser.add_argument("--embeddings", default=EMBEDDING_MODEL, help="a model's name or folder")
    arguments = parser.parse_args()
    episodes = list(tuning_episodes(arguments.data))
    seen = observe(episodes, arguments.embeddings)
    if arguments.check:
        cross_validate(episodes, seen)
    else:
        PRIOR_FILE.write_text(fit_prior(seen), encoding="utf-8")
        print(f"Wrote {PRIOR_FILE} from {len(seen):,} gradings.")


if __name__ == "__main__":
    main()
