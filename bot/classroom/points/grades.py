"""A class's results: which attempt counts, each pupil's totals, and their grades.

The gradebook, /progress, the report, the export and a deadline's summary all read them here.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from bot.classroom.points import earning, scales
from bot.store import classes, gradebook, homework, problems
from bot.store.classes import Class, Role, Scale
from bot.store.engine.database import Reader
from bot.store.gradebook import GradebookEntry
from bot.store.homework import Homework
from bot.store.problems import StoredProblem
from bot.store.solutions.submissions import DECIDED, SOLUTIONS, Mark, MarkedBy


@dataclass(frozen=True, slots=True)
class ProblemResult:
    """How one pupil stands on one problem, by the attempt that counts."""

    attempt: GradebookEntry
    points: float | None
    """None while it has no mark. It then counts as 0."""
    waits: bool
    """One of their attempts awaits a teacher, and may yet earn more."""

    @property
    def mark(self) -> Mark:
        return self.attempt.mark

    @property
    def automatic(self) -> bool:
        return self.mark in DECIDED and self.attempt.marked_by is not MarkedBy.TEACHER


@dataclass(frozen=True, slots=True)
class PupilResults:
    person_id: int
    name: str
    username: str | None
    results: Mapping[int, ProblemResult]
    """By problem. One to which they sent nothing is absent."""


@dataclass(frozen=True, slots=True)
class Total:
    """One pupil's sum over some problems."""

    points: float
    out_of: float
    grade: str
    handed_in: int
    solved: int
    waiting: int
    automatic: int


@dataclass(frozen=True, slots=True)
class ClassResults:
    klass: Class
    problems: Sequence[StoredProblem]
    homework: Sequence[Homework]
    pupils: Sequence[PupilResults]
    """By name. One who has left the class is here if they sent anything."""
    attempts: Sequence[GradebookEntry]

    @property
    def counts_points(self) -> bool:
        """Whether the class uses more than ✅ and ❌. If not, points and grades are not shown."""
        by_id = {problem.id: problem for problem in self.problems}
        return (
            self.klass.scale is not Scale.POINTS
            or bool(self.homework)
            or any(problem.points != 1 or problem.task.rubric for problem in self.problems)
            or any(earning.is_partial(each, by_id[each.problem_id]) for each in self.attempts)
        )

    def problems_of(self, set_: Homework) -> list[StoredProblem]:
        return [problem for problem in self.problems if problem.homework_id == set_.id]

    def total(self, pupil: PupilResults, among: Sequence[StoredProblem] | None = None) -> Total:
        """Sum a pupil's results over these problems, or over all."""
        among = self.problems if among is None else among
        found = [pupil.results[p.id] for p in among if p.id in pupil.results]
        points = sum(result.points or 0 for result in found)
        out_of = sum(problem.points for problem in among)
        return Total(
            points,
            out_of,
            scales.grade(points, out_of, self.klass),
            handed_in=len(found),
            solved=sum(result.mark is Mark.CORRECT for result in found),
            waiting=sum(result.waits for result in found),
            automatic=sum(result.automatic for result in found),
        )


async def of_class(db: Reader, klass: Class) -> ClassResults:
    """Return the results as teachers see them, with the marks that pupils have not been told."""
    attempts = await gradebook.attempts(db, klass.id)
    named = {a.person_id: (a.name, a.username) for a in attempts}
    named |= {p.id: (p.name, p.username) for p in await classes.members(db, klass.id, Role.PUPIL)}
    return await _gathered(db, klass, named, attempts)


async def of_homework(db: Reader, klass: Class, set_: Homework) -> list[tuple[PupilResults, Total]]:
    """Return every pupil of the class with their total for this homework."""
    results = await of_class(db, klass)
    among = results.problems_of(set_)
    return [(pupil, results.total(pupil, among)) for pupil in results.pupils]


async def as_seen_by(db: Reader, klass: Class, person_id: int) -> ClassResults:
    """Return one pupil's results, in which a mark that is still kept from them waits."""
    attempts = [
        replace(each, mark=Mark.WAITING) if each.held and each.mark in SOLUTIONS else each
        for each in await gradebook.attempts(db, klass.id, person_id=person_id)
    ]
    return await _gathered(db, klass, {person_id: ("", None)}, attempts)


async def _gathered(
    db: Reader,
    klass: Class,
    named: Mapping[int, tuple[str, str | None]],
    attempts: Sequence[GradebookEntry],
) -> ClassResults:
    every = {problem.id: problem for problem in await problems.of_class(db, klass.id)}
    attempts = [attempt for attempt in attempts if attempt.problem_id in every]
    sent: dict[int, dict[int, list[GradebookEntry]]] = {person_id: {} for person_id in named}
    for attempt in attempts:
        sent[attempt.person_id].setdefault(attempt.problem_id, []).append(attempt)
    pupils = [
        PupilResults(
            person_id, *names, {p: _result(tries, every[p]) for p, tries in sent[person_id].items()}
        )
        for person_id, names in sorted(named.items(), key=lambda pair: _alphabetical(pair[1][0]))
    ]
    sets = await homework.of_class(db, klass.id)
    return ClassResults(klass, list(every.values()), sets, pupils, attempts)


def _result(attempts: Iterable[GradebookEntry], problem: StoredProblem) -> ProblemResult:
    """Pick the attempt with the most points; among equals, a teacher's mark, then the latest."""
    newest_first = list(attempts)[::-1]

    def rank(attempt: GradebookEntry) -> tuple[float, bool, bool, bool]:
        points = earning.earned(attempt, problem) or 0
        confirmed = points > 0 and attempt.marked_by is MarkedBy.TEACHER
        return points, confirmed, attempt.mark is Mark.WAITING, attempt.mark in SOLUTIONS

    best = max(newest_first, key=rank)
    waits = best.mark is not Mark.CORRECT and any(a.mark is Mark.WAITING for a in newest_first)
    return ProblemResult(best, earning.earned(best, problem), waits)


def _alphabetical(name: str) -> str:
    """Return a key that sorts Ukrainian names rightly: Unicode puts these letters after "я"."""
    after = {"ґ": "г~", "є": "е~", "ё": "е~", "і": "и~", "ї": "и~~"}
    return "".join(after.get(letter, letter) for letter in name.casefold()).replace("~", "\uffff")
