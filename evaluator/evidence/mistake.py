"""Where a wrong solution first leaves the correct ones."""

import math
from bisect import bisect_right
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from evaluator.evidence.backsolve import (
    needed_value,
    needs_another_number,
    needs_another_operation,
    rough,
)
from evaluator.evidence.quantities import QuantityEvidence
from evaluator.evidence.tracing import Move
from evaluator.evidence.ways import MOST_MOVES, ModelStep, Ways, operands_of
from evaluator.evidence.work import ReadSolution
from evaluator.model import Span

Clues = dict[str, float]

# Past this many lost moves, the first mistake is behind.
_MOST_LOST = 3
# A sign of a mistake also clears the moves after it, which merely carry it on.
_CLEARING = (
    "false",
    "lost",
    "misuses_a_result",
    "mended_by_a_missed_value",
    "mended_by_a_regrouping",
    "mended_by_one_change",
    "mended_by_a_plain_value",
)
_TELLING_WHEN_FIRST = ("false", "awkward", "mended_by_another_number")


class Suspect(NamedTuple):
    """A move that may be the first mistake, with the clues that the prior weighs."""

    span: Span
    clues: Clues


class MistakeFinder:
    def __init__(self, quantities: QuantityEvidence) -> None:
        self._quantities = quantities
        self._ways = Ways(quantities)
        self._known = set(map(rough, (*quantities.givens.bits, *self._ways.results)))

    def likeliest(self, work: ReadSolution, weights: Mapping[str, float]) -> Span | None:
        """The likeliest move of the likeliest line: one line's suspects share the blame."""
        lines: dict[int, list[tuple[float, Span]]] = {}
        for span, clues in self.suspects(work):
            odds = math.exp(sum(weights.get(name, 0) * x for name, x in clues.items() if x))
            lines.setdefault(work.reading.text.count("\n", 0, span[0]), []).append((odds, span))
        line = max(lines.values(), key=lambda found: sum(odds for odds, _ in found), default=None)
        return max(line, key=lambda each: each[0])[1] if line else None

    def suspects(self, work: ReadSolution) -> list[Suspect]:
        """One for each calculation, and for each sentence that only states a number."""
        moves, missed = _claims(work), self._ways.missed_by(work)
        rows: list[Clues] = []
        lost = 0.0
        for at, clues in enumerate(self._departures(work, moves, missed)):
            if not clues["as_in_a_model"]:
                clues |= self._mendings(work, moves[at:], missed)
            rows.append(clues)
            lost += clues["lost"]
            if lost >= _MOST_LOST:
                break
        _add_order(rows, [move for move in moves[len(rows) :] if move.value in self._ways.results])
        phrases = {number.span: number.phrase for number in work.reading.numbers}
        return [
            Suspect(phrases.get(move.span, move.span), clues)
            for move, clues in zip(moves, rows, strict=False)
        ]

    def _departures(
        self, work: ReadSolution, moves: Sequence[Move], missed: Sequence[ModelStep]
    ) -> Iterator[Clues]:
        """How each move compares with the correct solutions."""
        ways, answers = self._ways, self._quantities.answers
        misused = ways.misused(missed)
        unneeded = {work.trace.operated[bit] for bit in self._quantities.irrelevant(work)}
        sentences = [work.words_around(move.span) for move in moves]
        asked = _question_words(work)
        echoes = [len(words & asked) for words in sentences]
        for at, move in enumerate(moves):
            value, operands = move.value, operands_of(move)
            stray, sound = ways.strays(move), value in ways.results
            yield {
                "calculated": move.calculated,
                "no_result": move.calculated and move.step is None,
                "operands": math.log1p(len(move.operands)),
                "false": move.false,
                "sound": sound,
                "as_in_a_model": ways.include(move),
                "stray": stray,
                # A stray move may only be another way round. A lost one is not.
                "lost": stray and not ways.is_detour(moves[at:]),
                "awkward": stray and value is not None and (value < 0 or value % 1 != 0),
                "other_operation": not sound and any(operands == s.operands for s in missed),
                "misuses_a_result": not sound and value is not None and bool(operands & misused),
                "worded_as_a_missed_step": ways.wording(sentences[at], missed),
                "answers_the_question": 0 < echoes[at] == max(echoes),
                "reaches_the_answer": value in answers,
                "past_the_answer": bool(operands & answers),
                "irrelevant": any(operand.span in unneeded for operand in move.operands),
            }

    def _mendings(
        self, work: ReadSolution, moves: Sequence[Move], missed: Sequence[ModelStep]
    ) -> Clues:
        """Which changes to the first of these moves would make the rest end in the right answer."""
        move, *later = moves
        value, right = move.value, min(self._quantities.answers, default=None)
        if value is None or right is None or work.number is None:
            return {}
        needed = needed_value(value, later, work.number, right)
        if needed is None:
            return {}
        midway, strange = value != work.number, value not in self._ways.results
        superfluous = needed in map(rough, operands_of(move))
        by_missed = midway and any(rough(step.value) == needed for step in missed)
        by_number = needs_another_number(move, needed, self._known)
        by_change = superfluous or by_missed or by_number or needs_another_operation(move, needed)
        regrouped = needed in self._ways.regrouped and needed != right and not superfluous
        plain = needed > 0 and (needed % 1 == 0 or value % 1 != 0 or needed in self._known)
        return {
            "feeds_the_answer": True,
            "superfluous": superfluous,
            "mended_by_a_missed_value": by_missed,
            "mended_by_another_number": by_number,
            "mended_by_one_change": by_change,
            "mended_by_a_regrouping": midway and strange and regrouped,
            "mended_by_a_plain_value": strange and plain,
        }


def _add_order(rows: Sequence[Clues], sound_beyond: Sequence[Move]) -> None:
    """Add to each move's clues what comes before it and after it."""
    for name in _CLEARING:
        for clues in rows[_first(rows, name) + 1 :]:
            clues[f"after_{name}"] = True
    for name in _TELLING_WHEN_FIRST:
        if (at := _first(rows, name)) < len(rows):
            rows[at][f"first_{name}"] = True
    lost = strays = 0.0
    sound_later = sum(clues["sound"] for clues in rows) + len(sound_beyond)
    calculations_later = sum(clues["sound"] and clues["calculated"] for clues in rows)
    calculations_later += sum(move.calculated for move in sound_beyond)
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


def _question_words(work: ReadSolution) -> set[str]:
    start, end = work.statement.question or (0, 0)
    return {t.text for t in work.statement.tokens if t.kind == "word" and start <= t.span[0] < end}


def _claims(work: ReadSolution) -> list[Move]:
    """The moves that say something new, and the last number of each sentence that has none."""

    def sentence(move: Move) -> int:
        return bisect_right(work.reading.sentences, move.span[0], key=lambda span: span[0])

    news = list(islice(_news(work), MOST_MOVES))
    restated = {sentence(move): move for move in work.trace.moves}
    for move in news:
        restated.pop(sentence(move), None)
    return sorted([*news, *restated.values()], key=lambda move: move.span)[:MOST_MOVES]


def _news(work: ReadSolution) -> Iterator[Move]:
    """The calculations, the numbers that are stated without one, and then the conclusion."""
    moves, end = work.trace.moves, 0
    calculated = {move.value for move in moves if move.calculated}
    for move in moves:
        first = move.value is not None and work.trace.reached.get(move.value) == move.span
        if move.calculated or (first and move.value not in calculated):
            end = move.span[1]
            yield move
    yield from islice((m for m in moves if m.value == work.number and m.span[0] >= end), 1)
