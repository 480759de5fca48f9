"""The links that may be a wrong solution's first mistake, each with the clues against it."""

import math
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from evaluator.derivation import Derivation, Link
from evaluator.diagnosis.backsolve import (
    needed_value,
    needs_another_number,
    needs_another_operation,
    rough,
)
from evaluator.diagnosis.casebook import Casebook
from evaluator.diagnosis.quoting import claim_at
from evaluator.diagnosis.ways import MOST_LINKS, ModelStep, operands_of
from evaluator.formal import LineStanding
from evaluator.reading import Purpose
from evaluator.tuning.diagnosis import MOST_LOST

Clues = dict[str, float]

# A sign of a mistake also clears the links after it, which merely carry it on.
_CLEARING = (
    "false",
    "lost",
    "misuses_a_result",
    "mended_by_a_missed_value",
    "mended_by_a_regrouping",
    "mended_by_one_change",
    "mended_by_a_plain_value",
)
_SUPPOSED = frozenset({Purpose.CASE, Purpose.DOMAIN, Purpose.CHECK, Purpose.TAKEN_BACK})
_TELLING_WHEN_FIRST = ("false", "awkward", "mended_by_another_number")


class Suspect(NamedTuple):
    """A link that may be the first mistake, with the clues that the ranking weighs."""

    link: Link
    clues: Clues
    needed: float | None
    """What it should have given, for the later links to end in the right answer."""


def suspects(work: Derivation, book: Casebook) -> list[Suspect]:
    """List each calculation, and each sentence that only states a number."""
    links, missed = _claims(work), book.ways.missed_by(work)
    rows: list[Clues] = []
    needs: list[float | None] = []
    lost = 0.0
    for at, clues in enumerate(_departures(work, book, links, missed)):
        needs.append(_needed(work, book, links[at:]))
        if not clues["as_in_a_model"]:
            clues |= _mendings(work, book, links[at:], missed, needs[-1])
        rows.append(clues)
        lost += clues["lost"]
        if lost >= MOST_LOST:
            break
    _add_order(rows, [link for link in links[len(rows) :] if link.value in book.ways.results])
    found = (Suspect(*each) for each in zip(links, rows, needs, strict=False))
    blamable = [suspect for suspect in found if _may_be_blamed(suspect.link, work, book)]
    # With no model to compare it with, nothing speaks against a number that is only mentioned.
    worked = [each for each in blamable if each.link.step or each.link.formula]
    return blamable if book.ways.models else worked or blamable


def _may_be_blamed(link: Link, work: Derivation, book: Casebook) -> bool:
    """Whether it is neither a step of a correct method, nor algebra that follows from another."""
    is_on_the_way = link.value != work.number and link.value in book.on_a_school_method
    if book.accepts(link) or (is_on_the_way and not link.false):
        return False
    claim = claim_at(work.reading, link.span)
    if claim is None or link.false:
        return True
    if work.algebra.task and not link.formula and link.calculated:
        return False
    lines = [line for line in work.algebra.lines if line.claim is claim]
    follows = any(line.standing is LineStanding.FOLLOWS and line.sources for line in lines)
    return not (follows or (link.line and link.holds) or claim.purposes & _SUPPOSED)


def _departures(
    work: Derivation, book: Casebook, links: Sequence[Link], missed: Sequence[ModelStep]
) -> Iterator[Clues]:
    """Say how each link compares with the correct solutions."""
    ways, answers = book.ways, book.answers
    misused = ways.misused(missed)
    unneeded = {work.operated[bit] for bit in book.unneeded(work)}
    sentences = [work.words_around(link.span) for link in links]
    asked = _question_words(work)
    echoes = [len(words & asked) for words in sentences]
    for at, link in enumerate(links):
        value, operands = link.value, operands_of(link)
        stray, sound = ways.strays(link), value in ways.results
        yield {
            "calculated": link.calculated,
            "no_result": link.calculated and link.step is None,
            "operands": math.log1p(len(link.operands)),
            "false": link.false,
            "sound": sound,
            "as_in_a_model": ways.include(link),
            "stray": stray,
            # A stray link may only be another way round. A lost one is not.
            "lost": stray and not ways.is_detour(links[at:]),
            "awkward": stray and value is not None and (value < 0 or value % 1 != 0),
            "other_operation": not sound and any(operands == s.operands for s in missed),
            "misuses_a_result": not sound and value is not None and bool(operands & misused),
            "worded_as_a_missed_step": ways.wording(sentences[at], missed),
            "answers_the_question": 0 < echoes[at] == max(echoes),
            "reaches_the_answer": value in answers,
            "past_the_answer": not operands.isdisjoint(answers),
            "irrelevant": any(operand.span in unneeded for operand in link.operands),
        }


def _needed(work: Derivation, book: Casebook, links: Sequence[Link]) -> float | None:
    """Find what the first of these links must give for the rest to end in the right answer."""
    value, right = links[0].value, min(book.answers, default=None)
    if value is None or right is None or work.number is None:
        return None
    return needed_value(value, links[1:], work.number, right)


def _mendings(
    work: Derivation,
    book: Casebook,
    links: Sequence[Link],
    missed: Sequence[ModelStep],
    needed: float | None,
) -> Clues:
    """Say which changes to the first of these links would make it give what is needed."""
    link, right = links[0], min(book.answers, default=None)
    value = link.value
    if needed is None or value is None:
        return {}
    midway, strange = value != work.number, value not in book.ways.results
    superfluous = needed in map(rough, operands_of(link))
    by_missed = midway and any(rough(step.value) == needed for step in missed)
    by_number = needs_another_number(link, needed, book.known)
    by_change = superfluous or by_missed or by_number or needs_another_operation(link, needed)
    regrouped = needed in book.ways.regrouped and needed != right and not superfluous
    plain = needed > 0 and (needed % 1 == 0 or value % 1 != 0 or needed in book.known)
    return {
        "feeds_the_answer": True,
        "superfluous": superfluous,
        "mended_by_a_missed_value": by_missed,
        "mended_by_another_number": by_number,
        "mended_by_one_change": by_change,
        "mended_by_a_regrouping": midway and strange and regrouped,
        "mended_by_a_plain_value": strange and plain,
    }


def _add_order(rows: Sequence[Clues], sound_beyond: Sequence[Link]) -> None:
    """Add to each link's clues what comes before it and after it."""
    for name in _CLEARING:
        for clues in rows[_first(rows, name) + 1 :]:
            clues[f"after_{name}"] = True
    for name in _TELLING_WHEN_FIRST:
        if (at := _first(rows, name)) < len(rows):
            rows[at][f"first_{name}"] = True
    lost = strays = 0.0
    sound_later = sum(clues["sound"] for clues in rows) + len(sound_beyond)
    calculations_later = sum(clues["sound"] and clues["calculated"] for clues in rows)
    calculations_later += sum(link.calculated for link in sound_beyond)
    after_sound = False
    for clues in rows:
        clues["ends_the_sound_part"] = after_sound and not sound_later
        sound_later -= clues["sound"]
        calculations_later -= clues["sound"] and clues["calculated"]
        clues["lost_before"] = math.log1p(lost)
        clues["strays_before"] = math.log1p(strays)
        clues["sound_later"] = math.log1p(sound_later)
        clues["sound_calculation_later"] = calculations_later > 0
        lost += clues["lost"]
        strays += clues["stray"]
        after_sound = bool(clues["sound"])


def _first(rows: Sequence[Clues], name: str) -> int:
    return next((at for at, clues in enumerate(rows) if clues.get(name)), len(rows))


def _question_words(work: Derivation) -> set[str]:
    start, end = work.statement.question or (0, 0)
    return {t.text for t in work.statement.tokens if t.kind == "word" and start <= t.span[0] < end}


def _claims(work: Derivation) -> list[Link]:
    """List the links that say something new, and the last number of each sentence that has none."""

    def sentence(link: Link) -> int:
        return bisect_right(work.reading.sentences, link.span[0], key=lambda span: span[0])

    news = list(islice(_news(work), MOST_LINKS))
    restated = {sentence(link): link for link in work.links}
    for link in news:
        restated.pop(sentence(link), None)
    return sorted([*news, *restated.values()], key=lambda link: link.span)[:MOST_LINKS]


def _news(work: Derivation) -> Iterator[Link]:
    """Yield the calculations, the numbers that are stated without one, and the conclusion."""
    links, end = work.links, 0
    calculated = {link.value for link in links if link.calculated}
    for link in links:
        first = link.value is not None and work.reached.get(link.value) == link.span
        if link.calculated or (first and link.value not in calculated):
            end = link.span[1]
            yield link
    yield from islice((m for m in links if m.value == work.number and m.span[0] >= end), 1)
