"""Find the value that a solution concludes with.

A conclusion often goes on after the answer ("75 bees in the last 6 hours"), so each value in the
last sentences is scored by how it is introduced, what it counts, and where it came from. The
key's value plays no part.
"""

from dataclasses import dataclass
from fractions import Fraction

from evaluator.reading import units
from evaluator.reading.arithmetic import last_place, same
from evaluator.reading.lexemes import CLOSE, COMMA, NUMBER, OPEN, STOP, WORD, Lexeme, at
from evaluator.reading.markers import marked_regions
from evaluator.reading.mentions import STRUCTURED, Mention, find_mentions, group, link_between
from evaluator.reading.model import Answer, Explicitness, Form, Statement, Step, Unit, Value
from evaluator.reading.passage import Passage

_SENTENCES_SCORED = 3
_SENTENCES_SEARCHED = 40
_EARLIER_SENTENCE = 3.5
_RUNNERS_UP = 3
_CLAUSE_REACH = 40


@dataclass(frozen=True, slots=True)
class Sought:
    """What is known of the answer before reading: its sort, never its value."""

    form: Form | None
    unit: Unit | None
    statement: Statement | None


def find_conclusion(passage: Passage, steps: list[Step], sought: Sought) -> Answer | None:
    scorer = _Scorer(passage, steps, sought)
    for region in marked_regions(passage):
        if mentions := scorer.mentions(region):
            ranked = sorted(
                mentions,
                key=lambda one: -scorer.score(one, region.start) - 2 * (one is mentions[0]),
            )
            following = _next_sentence(passage, region)
            neighbours = mentions + (scorer.mentions(following) if following else [])
            return _answer(passage, ranked, neighbours, Explicitness.MARKED)
    scored: list[tuple[float, Mention]] = []
    distance = 0
    for sentence in _unchecked_sentences(passage):
        if mentions := scorer.mentions(sentence):
            scores = [
                scorer.score(mention, sentence.start) + 0.1 * place / len(mentions)
                for place, mention in enumerate(mentions)
            ]
            scored += [
                (score - _EARLIER_SENTENCE * distance, mention)
                for score, mention in zip(scores, mentions, strict=True)
            ]
            distance += 1
            if (
                distance == _SENTENCES_SCORED
                or max(score for score, _ in scored) >= _Scorer.BEST - _EARLIER_SENTENCE * distance
                and not _opens_with_or(passage, sentence)
            ):
                break
    if not scored:
        return None
    ranked = [mention for _, mention in sorted(scored, key=lambda pair: -pair[0])]
    return _answer(
        passage,
        ranked,
        sorted(ranked, key=lambda one: one.first),
        _explicitness(passage, ranked[0]),
    )


def _opens_with_or(passage: Passage, sentence: range) -> bool:
    return bool(passage.lexemes[sentence.start].roles & {"or", "maybe"})


def _next_sentence(passage: Passage, region: range) -> range | None:
    """The sentence after the region, if it opens with "or"."""
    number = passage.lexemes[region[-1]].sentence + 1
    following = passage.sentences[number] if number < len(passage.sentences) else None
    return following if following and _opens_with_or(passage, following) else None


def _unchecked_sentences(passage: Passage) -> list[range]:
    """The sentences from the last back, without a closing "Check: …" and its calculations."""
    lexemes = passage.lexemes
    kept: list[range] = []
    checking = False
    for sentence in passage.sentences[-_SENTENCES_SEARCHED:]:
        words = lexemes[sentence.start : sentence.stop]
        check = next((index for index, word in enumerate(words) if "check" in word.roles), None)
        if check is not None and (check < 3 or at(words, check + 1).text == ":"):
            checking = any(lexeme.kind == NUMBER for lexeme in lexemes[: sentence.start + check])
            if checking:
                kept += [range(sentence.start, sentence.start + check)] * (check >= 3)
                continue
        checking = (
            checking
            and not any("so" in word.roles or "total" in word.roles for word in words[:2])
            and any(word.text == "=" for word in words)
        )
        if not checking:
            kept.append(sentence)
    return kept[::-1]


def _explicitness(passage: Passage, mention: Mention) -> Explicitness:
    lexemes = passage.lexemes
    sentence = passage.sentences[lexemes[mention.first].sentence]
    worked = mention.run is not None and len(mention.run.sides) > 1 and not mention.value.name
    cued = any(word.roles & {"so", "total"} for word in lexemes[sentence.start : mention.first])
    is_last = not any(run.first >= sentence.stop for run in passage.runs[-1:])
    return Explicitness.CONCLUDED if cued or (is_last and not worked) else Explicitness.LAST


def _answer(
    passage: Passage, ranked: list[Mention], in_order: list[Mention], explicitness: Explicitness
) -> Answer:
    best = ranked[0]
    rivals = tuple(
        one.value
        for one in _offered_with(passage.lexemes, best, in_order, explicitness)
        if _differ(best.value, one.value)
    )
    others = {one.value.text: one.value for one in ranked[1:] if one.value.text != best.value.text}
    return Answer(best.value, explicitness, rivals, tuple(others.values())[:_RUNNERS_UP])


def _offered_with(
    lexemes: list[Lexeme], best: Mention, in_order: list[Mention], explicitness: Explicitness
) -> list[Mention]:
    """The neighbours that are joined to `best` as alternatives."""
    place = next(index for index, one in enumerate(in_order) if one is best)
    offered = []
    for direction in (-1, 1):
        index = place
        while 0 <= index + direction < len(in_order):
            first, second = (
                in_order[min(index, index + direction)],
                in_order[max(index, index + direction)],
            )
            link = link_between(lexemes, first, second)
            gap = lexemes[first.end : second.first]
            listed = (
                explicitness is Explicitness.MARKED
                and len(gap) == 1
                and not second.value.noun
                and first.value.unit == second.value.unit
                and at(lexemes, second.end).kind == STOP
                and second.run is not None
                and len(second.run.sides) == 1
            )
            ranged = link == "and" and "between" in at(lexemes, first.first - 1).roles
            if not (link == "or" or ranged or (link and listed)):
                break
            index += direction
            offered.append(in_order[index])
    return offered


def _differ(first: Value, second: Value) -> bool:
    """Whether they are rival answers, rather than one answer said twice: "1/4 or 25%"."""
    if first.number is None or second.number is None:
        return first.text != second.text
    if first.noun != second.noun and (first.noun or first.unit) and (second.noun or second.unit):
        return False
    readings = [first.number]
    if first.unit and second.unit:
        converted = units.convert(first.number, first.unit, second.unit)
        if converted is None:
            return False
        readings = [converted]
    elif (unit := first.unit or second.unit) and unit.name == "%":
        readings.append(first.number / 100 if first.unit else first.number * 100)
    exact_first = first.notation in ("fraction", "formula", "mixed") or first.places > second.places
    exact_second = (
        second.notation in ("fraction", "formula", "mixed") or second.places > first.places
    )
    places = second.places if exact_first else first.places
    slack = last_place(places) / 2 if exact_first != exact_second else Fraction(0)
    return not any(
        same(one, second.number) or abs(one - second.number) <= slack for one in readings
    )


class _Scorer:
    BEST = 7.0
    """About the most that a mention scores, so earlier sentences need not always be read."""

    def __init__(self, passage: Passage, steps: list[Step], sought: Sought) -> None:
        self._passage = passage
        self._sought = sought
        statement = sought.statement
        self._given = {one.value for one in statement.quantities} if statement else set()
        self._nouns = statement.asked_nouns if statement else frozenset()
        self._results = [abs(step.result.value) for step in steps if step.result.value is not None]

    def mentions(self, indices: range) -> list[Mention]:
        form = self._sought.form
        found = find_mentions(self._passage, indices, form)
        return (
            group(self._passage.lexemes, found, form)
            if form in (*STRUCTURED, Form.RATIO, None)
            else found
        )

    def score(self, mention: Mention, start: int) -> float:
        """`start` is the first lexeme of its sentence, or of the marked answer."""
        return (
            self._sort(mention.value)
            + self._origin(mention)
            + self._measure(mention.value)
            + self._wording(mention, start)
        )

    def _sort(self, value: Value) -> float:
        wanted = self._sought.form or Form.NUMBER
        if wanted is Form.NUMBER:
            if value.form is Form.NUMBER:
                is_time = value.expression is not None and value.expression.name == "clock"
                return -4 if is_time else -1.5 if value.notation == "formula" else 0
            return -1 if value.form in (Form.TUPLE, Form.LIST) or self._sought.form is None else -4
        alike = {value.form, wanted} <= {Form.LIST, Form.TUPLE} or {value.form, wanted} <= {
            Form.EXPRESSION,
            Form.EQUATION,
        }
        is_letter = value.expression is not None and value.expression.op == "var"
        return 6 if (value.form is wanted or alike) and not is_letter else 0

    def _origin(self, mention: Mention) -> float:
        """A number that was worked out beats one that the statement gave."""
        value, run = mention.value, mention.run
        amount = value.number
        if amount is None or run is None:
            return 0
        last = run.sides[-1].items[-1]
        if last.ordinal or last.notation == "multiplier":
            return -6
        worked = len(run.sides) > 1
        amounts = (
            {abs(amount), abs(amount) / 100}
            if value.unit and value.unit.name == "%"
            else {abs(amount)}
        )
        score = (
            1.0 * worked
            - 1.0 * (last.spelled and not worked)
            - 2.0 * bool(run.lead and run.lead.spelled and not worked)
        )
        if self._results and self._results[-1] in amounts:
            return score + 2
        if worked or not amounts.isdisjoint(self._results):
            return score + (0.5 if worked or amount not in self._given else -1)
        return score + (-3 if amount in self._given else 1)

    def _measure(self, value: Value) -> float:
        """Does it count what the question asks about?"""
        asked = self._sought.unit
        if asked and value.unit:
            return (
                2
                if value.unit == asked
                else 0
                if units.convert(Fraction(1), value.unit, asked)
                else -2
            )
        if value.noun and value.noun in self._nouns:
            return 1.5
        if self._nouns:
            return -1 if value.unit else -0.5 * bool(value.noun)
        if asked:
            return -1.0 * bool(value.noun)
        return 0.5 * units.measures(value.unit, "money")

    def _wording(self, mention: Mention, start: int) -> float:
        lexemes = self._passage.lexemes
        position = mention.first - 1
        while position >= start and lexemes[position].roles & {"about", "filler", "determiner"}:
            position -= 1
        before = lexemes[position].roles if position >= start else frozenset()
        after = at(lexemes, mention.end)
        worked = mention.run is not None and len(mention.run.sides) > 1
        score = 0.0
        if "instead" in before:
            score -= 6
        elif before & {"copula", "equals", "total", "so"} or at(lexemes, position).text in (
            "=",
            ":",
            "→",
        ):
            score += 1
        elif "setting" in before and not worked:
            score -= 1.5
        if not worked and "determiner" in at(lexemes, mention.first - 1).roles:
            score -= 1
        if after.text == "-" and after.glued:
            score -= 2
        if any(low <= mention.value.span[0] < high for low, high in self._passage.bold):
            score += 2
        return score + _clause(lexemes[max(start, mention.first - _CLAUSE_REACH) : mention.first])


def _clause(before: list[Lexeme]) -> float:
    """Reasons, conditions and asides hold no conclusion; a "so" that is still to come does."""
    depth = 0
    closed = False
    for lexeme in reversed(before):
        depth += (lexeme.kind == CLOSE) - (lexeme.kind == OPEN)
        if depth < 0:
            return -1.5
        closed = closed or lexeme.kind == COMMA
        if lexeme.kind == WORD and lexeme.roles:
            if "so" in lexeme.roles or "correction" in lexeme.roles:
                return 1
            if not closed and "because" in lexeme.roles:
                return -2.5
            if not closed and "suppose" in lexeme.roles:
                return -1.5
    return 0
