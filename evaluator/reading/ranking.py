"""How much a mentioned value looks like the conclusion.

A conclusion often goes on after the answer ("75 bees in the last 6 hours"), so a value is scored
by how it is introduced, what it counts and where it came from. The key's value plays no part.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from evaluator.reading import units
from evaluator.reading.lexemes import CLOSE, COMMA, OPEN, WORD, at
from evaluator.reading.mentions import Mention
from evaluator.reading.model import Form, Statement, Step, Unit, Value
from evaluator.reading.passage import Passage

WEIGHTS = {
    # What sort of value it is
    "wanted structure": 8.0,
    "other sort": -4.0,
    "not worked out": -1.5,
    "ordinal": -5.0,
    "in words": -1.0,
    "part of a thing": -1.0,
    # Where it came from
    "result of this run": 1.0,
    "last result": 2.0,
    "earlier result": 0.5,
    "new number": 1.0,
    "given": -2.0,
    "operand": -2.0,
    # What it counts
    "asked unit": 2.0,
    "other unit": -2.0,
    "asked noun": 1.5,
    "other noun": -0.5,
    # How it is introduced
    "denied": -6.0,
    "after is": 1.0,
    "after total": 1.5,
    "after preposition": -1.5,
    "after the": -1.0,
    "adjective": -2.0,
    "bold": 2.0,
    "in brackets": -1.5,
    "in a reason": -2.5,
    "in a condition": -1.5,
    "after so": 1.0,
    "echoes the question": 2.0,
    # Where it stands
    "last in its sentence": 0.5,
    "first after a marker": 2.0,
    "sentences back": -4.0,
}
_CLAUSE_REACH = 30
_SKIPPED = frozenset({"about", "filler", "determiner", "article", "quantifier"})

Cue = tuple[str, float]
"""A key of `WEIGHTS`, and how far it applies."""


@dataclass(frozen=True, slots=True)
class Sought:
    """What is known of the answer before reading: its sort, never its value."""

    form: Form | None
    unit: Unit | None
    statement: Statement | None


class Ranker:
    def __init__(self, passage: Passage, steps: list[Step], sought: Sought) -> None:
        self._passage = passage
        self._sought = sought
        statement = sought.statement
        self._given = [one.value for one in statement.quantities] if statement else []
        self._nouns = statement.asked_nouns if statement else frozenset()
        self._question = statement.question_words if statement else frozenset()
        self._results = [step.result.value for step in steps if step.result.value is not None]

    def scores(self, mentions: list[Mention], start: int, back: int | None) -> list[float]:
        """Score the mentions of a stretch that begins at lexeme `start`.

        `back` counts the later sentences that mention a value; None for a marked answer.
        """
        return [
            sum(WEIGHTS[name] * extent for name, extent in self.cues(mentions, place, start, back))
            + place / 1000
            for place in range(len(mentions))
        ]

    def cues(self, mentions: list[Mention], place: int, start: int, back: int | None) -> list[Cue]:
        mention = mentions[place]
        names = [
            *self._sort(mention.value),
            *self._origin(mention),
            *self._measure(mention),
            *self._introduction(mention, start),
            *self._clause(mention, start),
        ]
        if back is None:
            names += ["first after a marker"] * (place == 0)
        else:
            names += ["last in its sentence"] * (place == len(mentions) - 1)
        since = mentions[place - 1].end if place else start
        until = mentions[place + 1].first if place + 1 < len(mentions) else mention.end + 8
        echo = ("echoes the question", self._echo(range(since, min(until, mention.end + 8))))
        return [*((name, 1.0) for name in names), echo, ("sentences back", back or 0)]

    def _sort(self, value: Value) -> Iterator[str]:
        wanted = self._sought.form
        forms = {value.form, wanted}
        is_letter = value.expression is not None and value.expression.op == "var"
        if is_letter:
            yield "other sort"
        elif wanted not in (Form.NUMBER, None):
            if len(forms) == 1 or forms in (
                {Form.LIST, Form.TUPLE},
                {Form.EXPRESSION, Form.EQUATION},
            ):
                yield "wanted structure"
        elif value.form is Form.NUMBER:
            if value.expression is not None and value.expression.name == "clock":
                yield "other sort"
            elif value.notation == "formula":
                yield "not worked out"
            elif self._nouns and value.number is not None and value.number.denominator > 1:
                yield "part of a thing"
        elif wanted and value.form not in (Form.TUPLE, Form.LIST):
            yield "other sort"

    def _origin(self, mention: Mention) -> Iterator[str]:
        amount, run = mention.value.number, mention.run
        if amount is None or run is None:
            return
        last = run.sides[-1].items[-1]
        if last.notation == "multiplier" or (last.ordinal and not self._names_asked_unit(mention)):
            yield "ordinal"
        if len(run.sides) > 1:
            yield "result of this run"
        else:
            if last.spelled:
                yield "in words"
            if run.lead and run.lead.spelled:
                yield "operand"
        amounts = (
            (amount, amount / 100) if last.unit and last.unit.name == "%" else (amount, -amount)
        )
        is_given = len(run.sides) == 1 and amount in self._given
        if self._results and self._results[-1] in amounts:
            yield "last result"
        elif len(run.sides) > 1 or any(one in self._results for one in amounts):
            yield "earlier result"
        elif not is_given:
            yield "new number"
        if is_given:
            yield "given"

    def _names_asked_unit(self, mention: Mention) -> bool:
        """ "in the 13th year" and "in year 13" answer "how many years?"."""
        lexemes, asked = self._passage.lexemes, self._sought.unit
        beside = at(lexemes, mention.first - 1), at(lexemes, mention.end)
        return asked is not None and any(word.meaning.unit == asked for word in beside)

    def _measure(self, mention: Mention) -> Iterator[str]:
        value, asked = mention.value, self._sought.unit
        following = self._passage.lexemes[mention.end : mention.end + 3]
        if asked and value.unit:
            if value.unit == asked:
                yield "asked unit"
            elif units.convert(Fraction(1), value.unit, asked) is None:
                yield "other unit"
        elif value.noun and not self._nouns.isdisjoint(word.stem for word in following):
            yield "asked noun"
        elif value.unit and self._nouns:
            yield "other unit"
        elif value.noun and (asked or self._nouns):
            yield "other noun"
        elif not value.unit and self._names_asked_unit(mention):
            yield "asked unit"

    def _introduction(self, mention: Mention, start: int) -> Iterator[str]:
        lexemes = self._passage.lexemes
        position = mention.first - 1
        while (
            position >= start
            and not _SKIPPED.isdisjoint(lexemes[position].roles)
            and "total" not in lexemes[position].roles
        ):
            position -= 1
        before = at(lexemes, position if position >= start else -1)
        worked = mention.run is not None and len(mention.run.sides) > 1
        if "instead" in before.roles:
            yield "denied"
        elif "total" in before.roles:
            yield "after total"
        elif before.roles & {"copula", "equals", "so"} or before.text in ("=", ":", "→"):
            yield "after is"
        elif "setting" in before.roles and not worked:
            yield "after preposition"
        if (
            not worked
            and "determiner" in at(lexemes, mention.first - 1).roles
            and not self._names_asked_unit(mention)
        ):
            yield "after the"
        last = lexemes[mention.end - 1]
        hyphen = last.parts[0] if last.parts else at(lexemes, mention.end)
        if hyphen.text == "-" and hyphen.glued:
            yield "adjective"
        if any(low <= mention.value.span[0] < high for low, high in self._passage.bold):
            yield "bold"

    def _clause(self, mention: Mention, start: int) -> Iterator[str]:
        """Reasons, conditions and asides hold no conclusion."""
        lexemes = self._passage.lexemes
        if (
            lexemes[mention.first].kind == OPEN
            and mention.first > start
            and mention.value.notation in ("whole", "decimal")
        ):
            yield "in brackets"
        depth, closed = 0, False
        for lexeme in reversed(lexemes[max(start, mention.first - _CLAUSE_REACH) : mention.first]):
            depth += (lexeme.kind == CLOSE) - (lexeme.kind == OPEN)
            closed = closed or lexeme.kind == COMMA
            if depth < 0:
                yield "in brackets"
            elif "so" in lexeme.roles or "correction" in lexeme.roles:
                yield "after so"
            elif not closed and "because" in lexeme.roles:
                yield "in a reason"
            elif not closed and "suppose" in lexeme.roles:
                yield "in a condition"
            else:
                continue
            return

    def _echo(self, indices: range) -> float:
        """The share of the question's words that stand around the value."""
        lexemes = self._passage.lexemes[indices.start : indices.stop]
        sentence = lexemes[0].sentence if lexemes else 0
        stems = {word.stem for word in lexemes if word.kind == WORD and word.sentence == sentence}
        return len(stems & self._question) / max(len(self._question), 3)
