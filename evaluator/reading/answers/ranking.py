"""How much a mentioned value looks like the conclusion.

A conclusion often goes on after the answer ("75 bees in the last 6 hours"), so a value is scored
by how it is introduced, what it counts and where it came from. The key's value plays no part.
"""

from collections.abc import Iterator
from fractions import Fraction

from evaluator.maths import units
from evaluator.maths.tree import Division, Op, Unit
from evaluator.reading.answers.clauses import clause_cues, is_denied
from evaluator.reading.answers.mentions import Mention
from evaluator.reading.answers.silent_checks import count_substitutions, ends_with_check
from evaluator.reading.answers.sought import Sought
from evaluator.reading.lexing.lexemes import RELATION, STOP, VARIABLE, WORD, Lexeme, at
from evaluator.reading.model import Form, Step, StepKind, Value
from evaluator.reading.parsing.passage import Passage
from evaluator.reading.parsing.sides import Run
from evaluator.tuning.reading import CONCLUSION_WEIGHTS

_SUBJECT_REACH = 3
_MOST_PARTS = 4
_SKIPPED = frozenset({"about", "filler", "determiner", "article", "quantifier"})

Cue = tuple[str, float]
"""A key of `CONCLUSION_WEIGHTS`, and how far it applies."""


class Ranker:
    def __init__(self, passage: Passage, steps: list[Step], sought: Sought) -> None:
        self._passage = passage
        self._sought = sought
        statement = sought.statement
        self._given = [one.value for one in statement.quantities] if statement else []
        self._nouns = statement.asked_nouns if statement else frozenset()
        self._question = statement.question_words if statement else frozenset()
        self._topics = statement.topics if statement else frozenset()
        self._names = statement.names if statement else frozenset()
        worked = [
            step
            for step in steps
            if step.result.value is not None and step.kind is not StepKind.COMPARISON
        ]
        # "How many times as fast?" ends in a division that may look like a check.
        is_ratio = "occasions" in self._topics and any(
            one.expression.op is Op.DIV for one in worked[-1:]
        )
        checks = (not is_ratio and ends_with_check(worked, self._given)) or any(
            sought.is_other_given(step.result) and _has_measure(passage, sought.unit, step.span[0])
            for step in worked[-1:]
        )
        self._check = (0, 0)
        self._substituted = len(passage.text)
        if count := count_substitutions(worked, statement):
            self._check = worked[-count].span[0], worked[-1].span[1]
            self._substituted = self._check[0]
            del worked[-count:]
        elif checks:
            self._check = worked.pop().span
        self._results = [step.result.value for step in worked]

    def only_checks(self, sentence: range) -> bool:
        """Tell whether it is a line of bare sums that put the root back into the equation."""
        lexemes = self._passage.lexemes
        return lexemes[sentence.start].start >= self._substituted and all(
            lexemes[index].kind not in (WORD, VARIABLE) for index in sentence
        )

    def scores(self, mentions: list[Mention], start: int, back: int | None) -> list[float]:
        """Score the mentions of a stretch that begins at lexeme `start`.

        `back` counts the later sentences that mention a value; None for a marked answer.
        """
        return [
            sum(
                CONCLUSION_WEIGHTS[name] * extent
                for name, extent in self.cues(mentions, place, start, back)
            )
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
            *clause_cues(self._passage.lexemes, mention, start),
            *self._surroundings(mention),
            *self._subject(range(mentions[place - 1].end if place else start, mention.first)),
        ]
        # A sum that comes first is as likely the start of a subtraction.
        if place and _is_sum(mention, mentions):
            names.append("sum of the others")
        after = self._passage.lexemes[mention.end : mention.end + 3]
        is_contrasted = any("but" in one.roles for one in after)
        if place == 0 and "offered" in names and "outdone" not in names and not is_contrasted:
            names.append("first offered")
        if back is None:
            names += ["first after a marker"] * (place == 0)
        else:
            names += ["last in its sentence"] * (
                place == len(mentions) - 1 and "in brackets" not in names
            )
        since = mentions[place - 1].end if place else start
        until = mentions[place + 1].first if place + 1 < len(mentions) else mention.end + 8
        echo = ("echoes the question", self._echo(range(since, min(until, mention.end + 8))))
        return [*((name, 1.0) for name in names), echo, ("sentences back", back or 0)]

    def _sort(self, value: Value) -> Iterator[str]:
        wanted = self._sought.form
        forms = {value.form, wanted}
        is_letter = value.expression is not None and value.expression.op == Op.VAR
        if is_letter:
            yield "other sort"
        elif wanted not in (Form.NUMBER, None):
            if len(forms) == 1 or forms in (
                {Form.LIST, Form.TUPLE},
                {Form.EXPRESSION, Form.EQUATION},
            ):
                yield "wanted structure"
        elif value.form is Form.NUMBER:
            if value.expression is not None and value.expression.division is Division.CLOCK:
                yield "other sort"
            elif value.notation == "formula":
                yield "not worked out"
            elif self._sought.is_in_demanded_notation(value):
                yield "demanded notation"
        elif wanted and value.form not in (Form.TUPLE, Form.LIST):
            yield "other sort"

    def _origin(self, mention: Mention) -> Iterator[str]:
        amount, run = mention.value.number, mention.run
        if amount is None or run is None:
            return
        is_given = len(run.sides) == 1 and (
            self._sought.is_given(mention.value) or self._sought.is_given_time(mention.value)
        )
        yield from self._wording(mention, run)
        yield from self._derivation(amount, run, is_given)
        if "choice" in self._topics:
            yield "offered" if amount in self._given else "not offered"
        elif is_given:
            yield "given"
        if self._check[0] <= mention.value.span[0] < self._check[1]:
            yield "a check"
        lexemes = self._passage.lexemes
        if all(word.kind == STOP for word in lexemes[mention.end : mention.end + 2]):
            before = at(lexemes, mention.first - 1)
            if "so" in before.roles:
                yield "so at the end"
            elif not is_given and before.text in (",", "→"):
                yield "last word"

    def _wording(self, mention: Mention, run: Run) -> Iterator[str]:
        last = run.sides[-1].items[-1]
        if last.notation == "multiplier" or (last.ordinal and not self._names_asked_unit(mention)):
            yield "ordinal"
        if len(run.sides) == 1:
            if last.spelled:
                yield "in words"
            if run.lead and run.lead.spelled:
                yield "operand"

    def _derivation(self, amount: Fraction, run: Run, is_given: bool) -> Iterator[str]:
        """Tell which of the text's results the amount is, if any."""
        unit = run.sides[-1].items[-1].unit
        amounts = amount, amount / 100 if unit and unit.name == "%" else -amount
        if self._results and self._results[-1] in amounts:
            yield "last result"
        elif len(run.sides) > 1 or any(one in self._results for one in amounts):
            yield "earlier result"
        elif not is_given:
            yield "new number"
        if amount.denominator == 1 and any(
            one and one.denominator > 1 and abs(one - amount) < 1 for one in self._results[-1:]
        ):
            yield "last result rounded"

    def _surroundings(self, mention: Mention) -> Iterator[str]:
        lexemes = self._passage.lexemes
        after = lexemes[mention.end : mention.end + 4]
        if any("answer" in word.roles for word in after[2:]) and "copula" in after[0].roles:
            yield "called the answer"
        if (
            any("total" in word.roles for word in after[:3])
            and mention.value.number not in self._given
        ):
            yield "before total"
        is_time = units.measures(mention.value.unit, "time") and not units.measures(
            self._sought.unit, "time"
        )
        if is_time and after and "school" in after[0].roles and after[0].stem not in self._question:
            yield "small talk"  # "sorry it's 2 days late"
        yield from self._standing(mention, after)

    def _standing(self, mention: Mention, after: list[Lexeme]) -> Iterator[str]:
        """Tell how a value comes out of a comparison in words."""
        lexemes = self._passage.lexemes
        # Of "0.7 is more than 0.65", the question wants the first, unless it asks for the smaller.
        wanted = "<" if "smaller" in self._topics else ">" if "greater" in self._topics else ""
        # A text that opens with "больше 7/8" names the greater.
        sign_before = _comparison(lexemes[mention.first - 1]) if mention.first > 1 else ""
        sign_after = _comparison(at(lexemes, mention.end)) or _rank(after)
        if wanted and sign_after == wanted and mention.value.number in self._given:
            yield "called the answer"
        if (sign_before and wanted in ("", sign_before)) or (
            wanted and sign_after not in ("", wanted)
        ):
            yield "outdone"

    def _subject(self, indices: range) -> Iterator[str]:
        """Tell whether what is said just before is about the person in the question."""
        if len(self._names & self._question) != 1:
            return
        for word in self._passage.lexemes[indices.start : indices.stop][::-1][:_SUBJECT_REACH]:
            if word.capital and word.stem in self._names:
                yield "asked name" if word.stem in self._question else "other name"
                return

    def _names_asked_unit(self, mention: Mention) -> bool:
        """Tell whether the asked unit stands beside it, as in "year 13" for "how many years?"."""
        lexemes, asked = self._passage.lexemes, self._sought.unit
        beside = [at(lexemes, mention.first - 1), at(lexemes, mention.end)]
        if "per" in at(lexemes, mention.first - 2).roles:  # "за годину 135" is a rate.
            beside = beside[1:]
        return asked is not None and any(word.meaning.unit == asked for word in beside)

    def _measure(self, mention: Mention) -> Iterator[str]:
        value, asked = mention.value, self._sought.unit
        following = self._passage.lexemes[mention.end : mention.end + 3]
        if asked and value.unit:
            is_compound = self._passage.lexemes[mention.first].unit == asked  # "2 pound 55"
            if value.unit == asked or (is_compound and units.is_part_of(value.unit, asked)):
                yield "asked unit"
            elif units.convert(Fraction(1), value.unit, asked) is None:
                yield "other unit"
        elif "price" in self._topics and units.measures(value.unit, "money") and not self._nouns:
            yield "asked unit"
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
        if is_denied(lexemes, mention):
            yield "denied"
        elif "of" in before.roles and "article" in at(lexemes, position - 2).roles:
            yield "after is"  # "a profit of $20"
        elif "total" in before.roles:
            yield "after total"
        elif before.roles & {"copula", "equals", "so"} or before.text in ("=", ":", "→"):
            yield "after is"
        elif "setting" in before.roles and not (
            worked or at(lexemes, mention.end).meaning.relation
        ):
            yield "after preposition"
        if (
            not worked
            and "determiner" in at(lexemes, mention.first - 1).roles
            and not self._names_asked_unit(mention)
        ):
            yield "after the"
        yield from self._typography(mention)

    def _typography(self, mention: Mention) -> Iterator[str]:
        lexemes = self._passage.lexemes
        last = lexemes[mention.end - 1]
        hyphen = last.parts[0] if last.parts else at(lexemes, mention.end)
        if hyphen.text == "-" and hyphen.glued:
            yield "adjective"
        if any(low <= mention.value.span[0] < high for low, high in self._passage.bold):
            yield "bold"

    def _echo(self, indices: range) -> float:
        """Give the share of the question's words that stand around the value."""
        lexemes = self._passage.lexemes[indices.start : indices.stop]
        sentence = lexemes[0].sentence if lexemes else 0
        stems = {word.stem for word in lexemes if word.kind == WORD and word.sentence == sentence}
        return len(stems & self._question) / max(len(self._question), 3)


def _has_measure(passage: Passage, unit: Unit | None, end: int) -> bool:
    return any(one.unit == unit for one in passage.lexemes[: passage.lexemes_in((0, end)).stop])


def _is_sum(mention: Mention, mentions: list[Mention]) -> bool:
    """Tell whether it is the sum of the others, as the 6 of "3 red and 3 blue, 6 in all" is."""
    if not 2 < len(mentions) <= _MOST_PARTS + 1 or not mention.value.number:
        return False
    parts = [one.value.number or 0 for one in mentions if one is not mention]
    return sum(parts) == mention.value.number and all(parts)


def _comparison(word: Lexeme) -> str:
    sign = word.text if word.kind == RELATION else word.meaning.relation
    return sign if sign in ("<", ">") else ""


def _rank(words: list[Lexeme]) -> str:
    """Give the sign that "is bigger" or "is the smallest" gives to the value before it."""
    if words and "copula" in words[0].roles:
        for word in words[1:3]:
            if word.roles & {"greater", "smaller"}:
                return ">" if "greater" in word.roles else "<"
            if "determiner" not in word.roles:
                break
    return ""
