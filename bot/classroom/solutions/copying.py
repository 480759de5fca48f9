"""Finding long solutions that are nearly word for word an earlier pupil's.

Pupils who work alone arrive at the same calculations, so only runs of words count, and only those
that come neither from the teacher nor from much of the class.
"""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from bot.store.gradebook import GradebookEntry
from bot.store.problems import StoredProblem

RUN = 4
FEWEST_RUNS = 20
"""With fewer of a pupil's own, a solution is short or standard."""
SHARED = 0.6
"""Of the later solution's runs. Changing one word in twelve still leaves more."""
COMMON_AMONG = 4
COMMON_SHARE = 0.25

_TOKEN = re.compile(r"[^\W\d_]+|\d+")

Run = tuple[str, ...]


@dataclass(frozen=True, slots=True)
class NearCopy:
    later: GradebookEntry
    earlier: GradebookEntry


def find(problem: StoredProblem, attempts: Sequence[GradebookEntry]) -> list[NearCopy]:
    """Find near copies, one for each pair of pupils. `attempts` are oldest first. It blocks."""
    given = _runs(problem.statement) | _runs(problem.reference or "")
    written = [(a, _runs(a.text) - given) for a in attempts if a.readable]
    by_pupil: dict[int, set[Run]] = {}
    for attempt, runs in written:
        by_pupil.setdefault(attempt.person_id, set()).update(runs)
    users = Counter(run for runs in by_pupil.values() for run in runs)
    most = max(COMMON_AMONG, COMMON_SHARE * len(by_pupil))
    own = [(a, {run for run in runs if users[run] <= most}) for a, runs in written]
    long = [(attempt, runs) for attempt, runs in own if len(runs) >= FEWEST_RUNS]
    found: dict[frozenset[int], NearCopy] = {}
    for position, (later, runs) in enumerate(long):
        needed = max(FEWEST_RUNS, SHARED * len(runs))
        source = next((a for a, theirs in long[:position] if len(runs & theirs) >= needed), None)
        if source and source.person_id != later.person_id:
            pair = frozenset({source.person_id, later.person_id})
            found.setdefault(pair, NearCopy(later, source))
    return list(found.values())


def is_long(text: str) -> bool:
    return len(_runs(text)) >= FEWEST_RUNS


def _runs(text: str) -> set[Run]:
    tokens = _TOKEN.findall(text.casefold())
    runs = zip(*(tokens[start:] for start in range(RUN)), strict=False)
    return {run for run in runs if sum(t.isalpha() and len(t) > 1 for t in run) > RUN // 2}
