"""What a class may be shown once a problem is over: its solution, and what to watch out for."""

import asyncio
import re
import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from rapidfuzz import fuzz

from bot.classroom.problems import dossiers, repeats
from bot.classroom.records import exporting
from bot.classroom.refusal import Refusal
from bot.store.classes import Class
from bot.store.engine.database import Reader
from bot.store.problems import ProblemState, StoredProblem
from bot.store.solutions import submissions
from bot.store.solutions.submissions import Mark
from evaluator.diagnosis.names import Diagnosis
from evaluator.insights import Ideal, IdealSource, Insight, Mistake, false_lines
from evaluator.reading import fingerprint
from importers.privacy.anonymiser import STAND_IN, Anonymiser

MOST_METHODS = 3
MOST_PITFALLS = 4
MODELS_LIMIT = 2400
"""Characters for all the models together. One that does not fit is left out, and never cut."""

_LONGEST_STEP = 100
_STILL_QUOTED = 80
"""How alike, of 100, a teacher's edited text must be to a pupil's lines to still rest on them."""

_WORD = re.compile(r"[@+]?\w[\w.@'’-]*\w")


@dataclass(frozen=True, slots=True)
class Pitfall:
    """A mistake that several pupils made."""

    diagnosis: Diagnosis | None
    step: str
    """Empty unless several wrote this very step, since it would point at its author."""


@dataclass(frozen=True, slots=True)
class QuotedWork:
    """A pupil's solution that a post quotes, as a model or as a mistake."""

    submission_id: int
    correct: bool
    quoted: str


@dataclass(frozen=True, slots=True)
class WriteUp:
    models: Sequence[Ideal]
    pitfalls: Sequence[Pitfall]
    unneeded: Sequence[str]
    quotes: Sequence[QuotedWork]

    def sources(self, edited: str | None = None) -> Mapping[int, bool]:
        """Give the mark that each quoted submission must keep, if the edited text still has it."""
        return {
            each.submission_id: each.correct
            for each in self.quotes
            if edited is None or fuzz.partial_ratio(each.quoted, edited) >= _STILL_QUOTED
        }


@dataclass(frozen=True, slots=True)
class Cautions:
    """What a teacher should look at before a text is posted."""

    names: Sequence[str]
    false_lines: Sequence[str]


async def require_over(db: Reader, problem: StoredProblem, now: float) -> None:
    """Refuse while any pupil may still solve the problem, or a repeat of it."""
    if problem.number is None or problem.state is ProblemState.WITHDRAWN:
        raise Refusal("stale-button")
    if still_open := await repeats.open_setting(db, problem, now):
        raise Refusal("publish-still-open", problem=still_open.tag)


async def write_up(db: Reader, problem: StoredProblem, taught: Sequence[Class]) -> WriteUp:
    """Choose what to publish. Nothing that is only guessed goes in, and no pupil's name."""
    insight, _ = await dossiers.insight_into(db, problem, taught)
    anonymiser = await _anonymiser(db, taught)
    models = await asyncio.to_thread(_models, insight, anonymiser)
    accepted = await submissions.where(
        db, "s.problem_id = ? AND s.mark = ?", problem.id, Mark.CORRECT
    )
    quotes = [
        QuotedWork(each.id, True, model.text)
        for model in models
        for each in accepted
        if model.source is IdealSource.SOLUTIONS and each.fingerprint == fingerprint(model.original)
    ]
    pitfalls: list[Pitfall] = []
    for mistake in insight.mistakes:
        step, writers = _shared_step(mistake)
        step = step if _nameless(step, problem.statement, anonymiser) == step else ""
        if mistake.count > 1 and (mistake.diagnosis or step) and len(pitfalls) < MOST_PITFALLS:
            pitfalls.append(Pitfall(mistake.diagnosis, step))
            quotes += (QuotedWork(number, False, step) for number in writers if step)
    unneeded = [each.text for each in insight.irrelevant if not each.guessed]
    return WriteUp(models, pitfalls, unneeded, quotes)


async def cautions(
    db: Reader, problem: StoredProblem, taught: Sequence[Class], texts: Sequence[str]
) -> Cautions:
    """Look for people's names, and for false lines, in texts that a teacher wrote."""
    anonymiser = await _anonymiser(db, taught)

    def look() -> Cautions:
        names, false = dict[str, None](), list[str]()
        for text in texts:
            kept = set(_WORD.findall(anonymiser.text(text, statement=problem.statement)))
            names |= dict.fromkeys(word for word in _WORD.findall(text) if word not in kept)
            # A line that is marked as a mistake is meant to be false.
            claimed = "\n".join(each for each in text.splitlines() if "❌" not in each)
            false += (claimed[slice(*span)] for span in false_lines(problem.task, claimed))
        return Cautions(list(names), false)

    return await asyncio.to_thread(look)


async def _anonymiser(db: Reader, taught: Sequence[Class]) -> Anonymiser:
    people = [person for klass in taught for person in await exporting.people_of(db, klass.id)]
    return Anonymiser(secrets.token_bytes(32), people)


def _models(insight: Insight, anonymiser: Anonymiser) -> list[Ideal]:
    models, room = [], MODELS_LIMIT
    for ideal in insight.ideals:
        model = ideal
        if ideal.source is IdealSource.SOLUTIONS:
            text = _nameless(ideal.text, insight.problem.statement, anonymiser)
            if text != ideal.text:
                model = replace(ideal, text=text, key_points=())
        is_own = model.source is IdealSource.REFERENCE
        is_true = is_own or not false_lines(insight.problem, model.text)
        if is_true and not model.guessed and len(model.text) <= room:
            models.append(model)
            room -= len(model.text)
    return models[:MOST_METHODS]


def _nameless(text: str, statement: str, anonymiser: Anonymiser) -> str:
    return STAND_IN.sub("…", anonymiser.text(text, statement=statement))


def _shared_step(mistake: Mistake) -> tuple[str, list[int]]:
    """Give the example's step and the submissions that have it, if several pupils wrote it."""
    example = mistake.example
    same = [slip.solution for slip in mistake.slips if slip.numbers == example.numbers]
    is_shared = len({each.author for each in same}) > 1
    if is_shared and not example.is_answer and len(example.step) <= _LONGEST_STEP:
        return example.step, [each.number for each in same]
    return "", []
