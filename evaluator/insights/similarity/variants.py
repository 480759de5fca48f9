"""Recognise a known problem under other numbers or another story."""

from collections.abc import Hashable, Iterable, Iterator, Mapping
from typing import NamedTuple

from evaluator.calculation.terms import Term, with_givens
from evaluator.insights.model import IdealSource
from evaluator.insights.profile import ProblemProfile
from evaluator.insights.similarity.pairs import correspondence
from evaluator.reading import read_statement
from evaluator.story.quantities import Given, Story
from evaluator.story.relevance import is_off_topic

_RELATING_CUES = frozenset({"rate", "times", "share", "more", "less", "total", "unknown", "ways"})
_ACTING_CUES = frozenset({"gain", "loss", "rate", "times", "share", "more", "less"})


class Kin(NamedTuple):
    known: ProblemProfile
    givens: Mapping[int, Given]
    """The new problem's number for each of the known one's."""
    term: Term
    """The known calculation, on the new numbers."""
    confirmed: bool

    @property
    def source(self) -> str:
        return self.known.problem.id

    @property
    def unneeded(self) -> list[int]:
        needed = {leaf.value for leaf in self.term.leaves()}
        shown = self.known.unneeded if self.known.firm else None
        theirs = (self.givens[i] for i in shown or () if i in self.givens)
        return sorted(given.index for given in theirs if given.value not in needed)


def kin_of(
    new: ProblemProfile, nearest: Iterable[ProblemProfile], alike: Iterable[ProblemProfile]
) -> list[Kin]:
    """Find the known problems that a new one repeats, best first.

    `nearest` are like it in calculation, and `alike` in wording or plot.

    With an answer to check against, any calculation that gives it will do. With none, every
    known problem that reads the same way must give one answer.
    """
    retold = [kin for known in alike if (kin := _retold(new, known))]
    reworded = [kin for kin in retold if kin.known.story.wording == new.story.wording]
    if new.answer:
        found = [*reworded, *retold, *_recalculated(new, nearest)]
        if confirmed := {kin.known: kin for kin in reversed(found) if kin.confirmed}:
            return list(reversed(confirmed.values()))
    elif new.problem.answer:
        return []
    # The same words with another result suggest a slip in the new answer, which is worth telling.
    unchecked = reworded or ([] if new.answer else retold)
    return unchecked if len({kin.term.value for kin in unchecked}) == 1 else []


def plot(story: Story) -> Hashable | None:
    """Sum up what happens to each number, whoever and whatever the story is about."""
    givens = story.givens
    acted = all(given.cues & _ACTING_CUES for given in _on_topic(story)[1:])
    if len(_on_topic(story)) < 2 or not (acted or story.asked_cues & {"total", "ways"}):
        return None
    owners = [given.owner or givens[0].owner for given in givens]
    units = [given.unit for given in givens]
    most_echoes = max(len(given.clause & story.asked) for given in givens)
    roles = (
        (
            given.cues,
            given.percent,
            len(given.clause & story.asked) == most_echoes,
            bool(given.things & story.asked_things),
            given.unit and units.index(given.unit),
            owners.index(owner),
            owner in story.asked_people and len(set(owners)) > 1,
        )
        for given, owner in zip(givens, owners, strict=True)
    )
    return tuple(roles), cast(story), story.asked_cues, story.cues


def cast(story: Story) -> Hashable:
    """Say which numbers count the same thing, and which count the thing asked about."""
    things = [given.things for given in story.givens]
    return tuple((things.index(given.things), is_off_topic(given, story)) for given in story.givens)


def unneeded_by_analogy(new: ProblemProfile, same_cast: Iterable[ProblemProfile]) -> list[int]:
    """Find the off-topic numbers, where known problems of the same cast did without theirs."""
    story = new.story
    aside = [given.index for given in story.givens if is_off_topic(given, story)]
    on_topic = _on_topic(story)
    if not aside or len(on_topic) < 2 or not all(g.things & story.asked_things for g in on_topic):
        return []
    if story.cues & _RELATING_CUES:
        return []
    shown = {
        known.unneeded
        for known in same_cast
        if known.firm and known.unneeded is not None and not known.story.cues & _RELATING_CUES
    }
    return aside if shown == {tuple(aside)} else []


def _on_topic(story: Story) -> list[Given]:
    return [given for given in story.givens if not is_off_topic(given, story)]


def _retold(new: ProblemProfile, known: ProblemProfile) -> Kin | None:
    ours, theirs = new.story.givens, known.story.givens
    if known.term is None or [given.scales for given in ours] != [each.scales for each in theirs]:
        return None
    kin = _carried(new, known, dict(enumerate(ours)))
    if kin is None or kin.confirmed:
        return kin
    # Where two of the known numbers were equal, nothing shows which one the solutions used.
    used = {theirs[index].value for index in known.term.givens()}
    images = {(a.value, b.value) for a, b in zip(theirs, ours, strict=True) if a.value in used}
    own_constants = any(leaf.given is None for leaf in known.term.leaves())
    if own_constants and known.story.wording != new.story.wording:
        return None
    # A search only guesses, and a guess must not be offered as another problem's answer.
    shown = known.firm and known.source is not IdealSource.SEARCH
    return kin if shown and len(images) == len(used) and _sensible(kin, new) else None


def _recalculated(new: ProblemProfile, nearest: Iterable[ProblemProfile]) -> Iterator[Kin]:
    for known in nearest:
        if known.shapes and any(known.shapes[0].key == shape.key for shape in new.shapes):
            givens = {theirs.index: ours for theirs, ours in correspondence(known, new)}
            if kin := _carried(new, known, givens):
                yield kin


def _carried(new: ProblemProfile, known: ProblemProfile, givens: Mapping[int, Given]) -> Kin | None:
    term = known.term and known.term.op != "=" and with_givens(known.term, givens)
    if not term or not term.givens():
        return None
    confirmed = bool(new.answer and abs(term.value - new.answer.value) <= new.answer.tolerance)
    return Kin(known, givens, term, confirmed)


def _sensible(kin: Kin, new: ProblemProfile) -> bool:
    """Whether no amount has turned negative, and a count is still whole."""
    before = kin.known.term or kin.term
    if any(a.value >= 0 > b.value for a, b in zip(before.walk(), kin.term.walk(), strict=True)):
        return False
    statement = read_statement(kin.known.story.text)
    # A price or a length may turn fractional, but not a number of boxes.
    measured = any(given.unit or given.value.denominator > 1 for given in kin.givens.values())
    measured &= bool(statement.asked_unit) or not statement.asked_nouns
    # A typed answer may have been rounded on purpose, and is not to be doubted for that.
    measured &= new.answer is None
    return measured or before.value.denominator > 1 or kin.term.value.denominator == 1
