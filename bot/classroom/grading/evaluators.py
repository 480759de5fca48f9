"""Each problem's current evaluator: from memory, else from the store, else from its labels."""

import asyncio
import logging
from collections import OrderedDict
from collections.abc import Mapping
from dataclasses import dataclass, replace
from weakref import WeakValueDictionary

import evaluator
from bot.classroom.offloading import read_aside
from bot.config import GradingConfig
from bot.store import problems
from bot.store.classes import Class
from bot.store.engine.database import Database
from bot.store.problems import StoredProblem
from bot.store.solutions import labels
from bot.store.solutions.submissions import Mark
from evaluator.diagnosis.names import Diagnosis
from evaluator.model import Doubt
from evaluator.reading import fingerprint

log = logging.getLogger(__name__)

STOPS_SHORT = (Diagnosis.LOST_SOLUTION, Diagnosis.MISSING_CONSTANT, Diagnosis.UNFINISHED)
"""With these mistakes, what the pupil wrote is incomplete rather than false."""
CACHED_TEXTS = 4000
"""An evaluator's size goes with its number of labels, so the cache is bounded by those."""


@dataclass(frozen=True, slots=True)
class Graded:
    """What an evaluator made of one text."""

    text: str
    fingerprint: str
    revision: int
    version: str = ""
    verdict: evaluator.Verdict | None = None
    """None if grading failed."""
    twin: Mark | None = None
    """The teacher's label on the same text."""
    concluded: bool = True
    """The text marks an answer, or the pupil has said that it is done."""


@dataclass(frozen=True, slots=True)
class Fitted:
    evaluator: evaluator.Evaluator | None
    """None if fitting failed: every solution then goes to the teacher."""
    revision: int
    labelled: Mapping[str, Mark]

    def judge(self, text: str, concluded: bool = True) -> Graded:
        """Grade a text, as work in progress unless `concluded`. It blocks, and never raises."""
        key = fingerprint(text)
        verdict, version = None, ""
        try:
            if self.evaluator:
                verdict = self.evaluator.grade(text, concluded=concluded)
                version = self.evaluator.version
        except Exception:
            log.exception("Grading failed, so the solution goes to the teacher")
        concluded = concluded or bool(verdict and verdict.marks_answer)
        twin = self.labelled.get(key)
        if twin is Mark.INCORRECT and verdict and _stops_short(verdict) and not concluded:
            # The teacher refused this text for stopping there, and this pupil may still go on.
            twin = None
            verdict = replace(verdict, sure=False, unfinished=True, unsure_because=Doubt.UNFINISHED)
        return Graded(text, key, self.revision, version, verdict, twin, concluded)


class Evaluators:
    """Loads, fits and caches evaluators. It may write, so never call it inside a transaction."""

    def __init__(self, db: Database, config: GradingConfig, capacity: int = CACHED_TEXTS) -> None:
        self._db = db
        self._config = config
        self._capacity = capacity
        self._cache: OrderedDict[int, Fitted] = OrderedDict()
        self._size = 0
        self._fitting: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def judge(
        self, problem: StoredProblem, klass: Class, text: str, *, concluded: bool = True
    ) -> Graded:
        fitted = await self.current(problem, klass)
        aside = asyncio.to_thread if self._config.embeddings else read_aside
        return await aside(fitted.judge, text, concluded)

    async def current(self, problem: StoredProblem, klass: Class) -> Fitted:
        async with self._fitting.setdefault(problem.id, asyncio.Lock()):
            fitted = self._cache.get(problem.id)
            if fitted is None or fitted.revision < problem.revision:
                labelled = await labels.by_fingerprint(self._db, problem.id)
                found = await self._load(problem) or await self._fit(problem, klass)
                fitted = Fitted(found, problem.revision, labelled)
            self._keep(problem.id, fitted)
            return fitted

    def options(self, problem: StoredProblem, klass: Class) -> evaluator.Options:
        """Build the options to fit with. Each recent miss halves the disagreement allowed."""
        model = self._config.embeddings_model or evaluator.EMBEDDING_MODEL
        target = klass.target_agreement
        return evaluator.Options(
            target_agreement=1 - (1 - target) / 2**problem.misses if problem.misses else target,
            working_required=klass.working_required,
            strictness=problem.strictness,
            muted_phrases=problem.muted_phrases,
            head_start=problem.head_start or evaluator.Options().head_start,
            embeddings=model if self._config.embeddings else None,
        )

    def forget(self, problem_id: int) -> None:
        if gone := self._cache.pop(problem_id, None):
            self._size -= _size(gone)

    def _keep(self, problem_id: int, fitted: Fitted) -> None:
        self.forget(problem_id)
        self._cache[problem_id] = fitted
        self._size += _size(fitted)
        while self._size > self._capacity and len(self._cache) > 1:
            self.forget(next(iter(self._cache)))

    async def _load(self, problem: StoredProblem) -> evaluator.Evaluator | None:
        body = await problems.stored_evaluator(self._db, problem)
        if body is None:
            return None
        try:
            stored = await asyncio.to_thread(evaluator.Evaluator.from_json, body)
        except Exception:
            log.warning("The stored evaluator of problem %d is unreadable: refitting", problem.id)
            return None
        return stored if bool(stored.options.embeddings) == self._config.embeddings else None

    async def _fit(self, problem: StoredProblem, klass: Class) -> evaluator.Evaluator | None:
        given = await labels.for_training(self._db, problem.id)
        options = self.options(problem, klass)
        try:
            fitted = await asyncio.to_thread(evaluator.fit, problem.task, given, options=options)
        except Exception:
            log.exception("Fitting problem %d failed, so its solutions will wait", problem.id)
            return None
        async with self._db.transaction() as tx:
            await problems.store_evaluator(tx, problem, fitted.version, fitted.to_json())
        return fitted


def _stops_short(verdict: evaluator.Verdict) -> bool:
    return verdict.unfinished or verdict.diagnosis in STOPS_SHORT


def _size(fitted: Fitted) -> int:
    return len(fitted.labelled) + 2  # the statement and the reference
