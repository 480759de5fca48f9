"""How likely each number is to be needed, going only by what the question asks about."""

import math
from itertools import pairwise

from evaluator.story.quantities import Given, Story, are_listed
from evaluator.tuning import story as tuning


def relevance(story: Story) -> list[float]:
    """A probability for each given."""
    givens = story.givens
    # A word in every clause tells none of them apart.
    telling = {w for w in story.asked if not all(w in given.clause for given in givens)}
    echoes = [len(given.clause & telling) for given in givens]
    mean, most = sum(echoes) / (len(givens) or 1), max(echoes, default=0) or 1
    odds = (
        tuning.USUAL
        + _by_things(given, story)
        + tuning.SOMEONE_ELSES * is_someone_elses(given, story)
        + tuning.CLAUSE_ECHOES_QUESTION * (echo - mean) / most
        for given, echo in zip(givens, echoes, strict=True)
    )
    return [1 / (1 + math.exp(-log_odds)) for log_odds in odds]


def _by_things(given: Given, story: Story) -> float:
    if given.spelled and given.value == 1:
        return tuning.FIGURE_OF_SPEECH
    if given.scales:
        return tuning.SHARE_OR_MULTIPLE
    if is_off_topic(given, story):
        return (
            tuning.RIVAL_OF_WHAT_IS_ASKED
            if given.things & story.asked
            else tuning.ABOUT_SOMETHING_ELSE
        )
    return tuning.ABOUT_WHAT_IS_ASKED if given.things & story.asked else 0


def is_off_topic(given: Given, story: Story) -> bool:
    """Whether another number fits the question better: red cars, when these cars are green."""
    own = given.things & story.asked
    return bool(given.things - story.asked) and any(
        own < other.things & story.asked for other in story.givens
    )


def is_listed_aside(given: Given, story: Story) -> bool:
    """Whether it is the erasers of "20 pencils and two erasers", when pencils are asked about."""
    return is_off_topic(given, story) and any(
        are_listed(first, second, story.text)
        and (first.things | second.things) & story.asked_things
        for first, second in pairwise(story.givens)
        if given in (first, second)
    )


def is_someone_elses(given: Given, story: Story) -> bool:
    owners = {other.owner for other in story.givens}
    return bool(given.owner and owners & story.asked_people) and given.owner not in story.asked


def asks_for_another_thing(story: Story) -> bool:
    """Whether it is "how many buses?" of pupils and seats, which no sum of those can answer."""
    givens = story.givens
    counted = {thing for given in givens for thing in given.things}
    told = {word for given in givens for word in given.clause}
    named = all(given.things for given in givens)
    return (
        named and story.asked_things.isdisjoint(counted) and not story.asked_things.isdisjoint(told)
    )


def intricacy(story: Story) -> float:
    """The chance that the story needs more than a few operations on its own numbers."""
    givens = story.givens
    units = {given.unit for given in givens} - {""}
    log_odds = (
        tuning.PLAIN_STORY
        + tuning.PER_SHARE * sum(given.scales for given in givens)
        + tuning.PER_SPELLED * sum(given.spelled and given.value != 1 for given in givens)
        + tuning.PER_NUMBER * max(len(givens) - 3, 0)
        + tuning.PER_UNIT * len(units)
        + tuning.PER_WORD * max(len(story.text.split()) - 40, 0)
    )
    return 1 / (1 + math.exp(-min(log_odds, 2)))
