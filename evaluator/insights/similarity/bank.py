"""A bank of problems, indexed for "what is this one like?" and sorted into groups."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import replace
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from evaluator.calculation.shapes import reuse, shape_of
from evaluator.insights.model import Group, IdealSource, Similar
from evaluator.insights.naming import task_topic, topic_of
from evaluator.insights.profile import REMEMBERED, ProblemProfile
from evaluator.insights.similarity.index import Index, Scores
from evaluator.insights.similarity.pairs import correspondence
from evaluator.insights.similarity.variants import Kin, cast, kin_of, plot, unneeded_by_analogy
from evaluator.story.vocabulary import roots_in
from evaluator.tuning.insights import (
    CALCULATION_WEIGHTS,
    NEAR_BY_CALCULATION,
    NEAR_BY_STATEMENT,
    PAIRED,
    SAME_GROUP_BY_STATEMENT,
    STATEMENT_ALONE,
    WORDS_WEIGHT,
)

_MOST_KIN = 3
_MOST_COMPARED = 30


def _parts(profile: ProblemProfile) -> Iterator[str]:
    for shape in profile.shapes[0].walk() if profile.shapes else ():
        if shape.parts:
            yield from (shape.key, shape.outline)
            yield from (f"{shape.op} over {part.op}" for part in shape.top)
            yield from (f"{shape.op} under {part.op}" for part in shape.bottom)


def _roles(profile: ProblemProfile) -> Iterator[str]:
    """Say what the leaves are: givens used once or again, percentages, constants, unused."""
    leaves = profile.term.leaves() if profile.term else []
    uses = Counter(leaf.given for leaf in leaves)
    yield from (f"{leaf.guise.value} {leaf.given and uses[leaf.given] > 1}" for leaf in leaves)
    yield from ("constant" for leaf in leaves if leaf.given is None)
    yield from ("unneeded" for _ in profile.unneeded or ())


def _words(profile: ProblemProfile) -> Iterator[str]:
    # Five letters are one word across more of its forms than a stem is.
    return (word[:5] for word in roots_in(profile.story.text))


def _numbers(profile: ProblemProfile) -> Iterator[str]:
    """List the numbers, which a statement keeps in another language."""
    yield from {str(given.value) for given in profile.story.givens if given.value != 1}


class _Aspect(NamedTuple):
    weight: float
    features: Callable[[ProblemProfile], Iterable[str]]
    any_shared: bool = False
    """One shared feature is a full match, as when two problems have one method in common."""


_CALCULATION = (
    _Aspect(
        CALCULATION_WEIGHTS.shape,
        lambda p: (shape.key for shape in p.shapes + p.written_shapes),
        any_shared=True,
    ),
    _Aspect(
        CALCULATION_WEIGHTS.written_shape,
        lambda p: (shape.key for shape in p.written_shapes),
        any_shared=True,
    ),
    _Aspect(
        CALCULATION_WEIGHTS.outline,
        lambda p: (shape.outline for shape in p.shapes + p.written_shapes),
        any_shared=True,
    ),
    _Aspect(CALCULATION_WEIGHTS.parts, _parts),
    _Aspect(
        CALCULATION_WEIGHTS.reuse, lambda p: (s.key + reuse(s) for s in p.shapes), any_shared=True
    ),
    _Aspect(CALCULATION_WEIGHTS.roles, _roles),
    _Aspect(CALCULATION_WEIGHTS.phrases, lambda p: p.phrases),
)
_WORDS = _Aspect(WORDS_WEIGHT, _words)
_STATEMENT = (_WORDS, _Aspect(1 - WORDS_WEIGHT, _numbers))
_STATEMENT_WEIGHT = 1 - sum(aspect.weight for aspect in _CALCULATION)


class _Catalogue(NamedTuple):
    ordered: list[ProblemProfile]
    rows: dict[str, int]
    calculated: NDArray[np.bool_]
    languages: NDArray[np.str_]
    indexes: dict[_Aspect, Index]


class Bank:
    """Indexed problems. Its memory grows with their number, and not with the number of pairs."""

    def __init__(self, profiles: Iterable[ProblemProfile]) -> None:
        self._known = list(profiles)
        self._shelves: dict[Hashable, list[ProblemProfile]] = {}
        for profile in self._known:
            for label in _shelf_labels(profile):
                self._shelves.setdefault(label, []).append(profile)

    @cached_property
    def profiles(self) -> dict[str, ProblemProfile]:
        return {profile.problem.id: self._retold(profile) for profile in self._known}

    @cached_property
    def _catalogue(self) -> _Catalogue:
        """The indexes, built when first needed, since `kin` does without them."""
        ordered = list(self.profiles.values())
        return _Catalogue(
            ordered,
            {problem_id: row for row, problem_id in enumerate(self.profiles)},
            np.array([bool(each.shapes) for each in ordered], dtype=bool),
            np.array([each.story.language for each in ordered], dtype=str),
            {
                aspect: Index(
                    map(aspect.features, ordered), by_rarity=aspect.features is not _parts
                )
                for aspect in (*_CALCULATION, *_STATEMENT)
            },
        )

    def similar(self, profile: ProblemProfile, limit: int = 5) -> list[Similar]:
        """Find the nearest other problems, nearest first. `profile` need not be in the bank."""
        return [
            Similar(
                other.problem.id,
                round(score, 3),
                tuple((a.text, b.text) for a, b in correspondence(profile, other))
                if score >= PAIRED
                else (),
                by_calculation=bool(profile.shapes and other.shapes),
            )
            for other, score in self._nearest(profile, limit)
        ]

    def kin(self, profile: ProblemProfile) -> list[Kin]:
        """Find the known problems that this one is, with other numbers or another story."""
        same = (
            self._others(profile, ("shape", shape.key, reuse(shape))) for shape in profile.shapes
        )
        # One that has been solved, and has as many numbers to ignore, has most to pass on.
        nearest = sorted(
            (other for others in same for other in others),
            key=lambda p: (not p.routes, len(p.story.givens) != len(profile.story.givens)),
        )[:_MOST_KIN]
        return kin_of(profile, nearest, self._alike(profile))[:_MOST_KIN]

    def unneeded_by_analogy(self, profile: ProblemProfile) -> list[int]:
        return unneeded_by_analogy(profile, self._others(profile, ("cast", cast(profile.story))))

    @cached_property
    def groups(self) -> list[Group]:
        """Sort the problems by topic, else by calculation, else by statement. Largest first."""
        members: dict[object, list[ProblemProfile]] = {}
        leaders: dict[ProblemProfile, ProblemProfile] = {}
        for profile in self._catalogue.ordered:
            if topic := task_topic(profile):
                members.setdefault(topic, []).append(profile)
                continue
            if profile.shapes:
                usual = profile.shapes[0]
                members.setdefault((usual.key, reuse(usual)), []).append(profile)
                continue
            near = (p for p, score in self._nearest(profile, 5) if score >= SAME_GROUP_BY_STATEMENT)
            leaders[profile] = next((leaders[p] for p in near if p in leaders), profile)
            members.setdefault(leaders[profile], []).append(profile)
        return [
            Group(number, _shared_topic(group), tuple(profile.problem.id for profile in group))
            for number, group in enumerate(sorted(members.values(), key=len, reverse=True), 1)
        ]

    def group_of(self, problem_id: str) -> Group:
        return self._groups_by_problem[problem_id]

    @cached_property
    def _groups_by_problem(self) -> dict[str, Group]:
        return {problem_id: group for group in self.groups for problem_id in group.problems}

    def _retold(self, profile: ProblemProfile) -> ProblemProfile:
        """Give an unsolved problem the calculation of a solved one that it reads like."""
        kin = [] if profile.shapes else kin_of(profile, (), self._alike(profile))
        if not kin or (profile.answer and not kin[0].confirmed):
            return profile
        shapes = (shape_of(kin[0].term),)
        return replace(
            profile,
            shapes=shapes,
            written_shapes=shapes,
            source=IdealSource.SIMILAR,
            unneeded=tuple(kin[0].unneeded),
            unneeded_source=IdealSource.SIMILAR,
        )

    def _alike(self, profile: ProblemProfile) -> list[ProblemProfile]:
        told = plot(profile.story)
        alike = self._others(profile, ("wording", profile.story.wording))
        alike += self._others(profile, ("plot", hash(told))) if told else []
        return list(dict.fromkeys(alike))

    def _others(self, profile: ProblemProfile, key: Hashable) -> list[ProblemProfile]:
        """List the latest known problems on one shelf."""
        latest = self._shelves.get(key, [])[: -_MOST_COMPARED - 1 : -1]
        return [other for other in latest if other.problem.id != profile.problem.id]

    def _nearest(self, profile: ProblemProfile, limit: int) -> list[tuple[ProblemProfile, float]]:
        statement = self._scores(profile, _STATEMENT)
        statement /= (
            sum(aspect.weight for aspect in _STATEMENT if any(aspect.features(profile))) or 1
        )
        scores = STATEMENT_ALONE * statement
        scores[scores < NEAR_BY_STATEMENT] = 0
        # In one language, a number in common and no word is a coincidence.
        strangers = self._scores(profile, [_WORDS]) == 0
        scores[strangers & (self._catalogue.languages == profile.story.language)] = 0
        if profile.shapes:
            whole = self._scores(profile, _CALCULATION) + _STATEMENT_WEIGHT * statement
            whole[whole < NEAR_BY_CALCULATION] = 0
            scores = np.where(self._catalogue.calculated, whole, scores)
        if profile.problem.id in self._catalogue.rows:
            scores[self._catalogue.rows[profile.problem.id]] = 0
        near = np.flatnonzero(scores)
        best = near[np.argsort(-scores[near].round(9), kind="stable")[:limit]]
        return [(self._catalogue.ordered[row], min(float(scores[row]), 1.0)) for row in best]

    def _scores(self, profile: ProblemProfile, aspects: Iterable[_Aspect]) -> Scores:
        total = np.zeros(len(self._catalogue.ordered))
        for aspect in aspects:
            index, features = self._catalogue.indexes[aspect], aspect.features(profile)
            total += aspect.weight * (index.shares if aspect.any_shared else index.cosines)(
                features
            )
        return total


@lru_cache(maxsize=REMEMBERED)
def _shelf_labels(profile: ProblemProfile) -> tuple[Hashable, ...]:
    story = profile.story
    if not (profile.shapes and story.givens):
        return ()
    usual = profile.shapes[0]
    return (
        ("wording", story.wording),
        ("plot", hash(plot(story))),
        ("cast", cast(story)),
        ("shape", usual.key, reuse(usual)),
    )


def _shared_topic(group: list[ProblemProfile]) -> str:
    topics = {topic_of(profile) for profile in group}
    return topics.pop() if len(topics) == 1 else ""
