"""Find the value that a solution concludes with, and whether it is hedged."""

from dataclasses import replace
from fractions import Fraction

from evaluator.reading import units
from evaluator.reading.arithmetic import last_place, same
from evaluator.reading.lexemes import NUMBER, STOP, Lexeme, at
from evaluator.reading.markers import marked_regions
from evaluator.reading.mentions import STRUCTURED, Mention, find_mentions, group, link_between
from evaluator.reading.model import Answer, Explicitness, Form, Step, Value
from evaluator.reading.passage import Passage
from evaluator.reading.ranking import Ranker, Sought

_SENTENCES_SCORED = 3
_SENTENCES_SEARCHED = 40
_RUNNERS_UP = 3
_CONVINCING = 4.0
"""A score that spares reading the sentences before."""


def find_conclusion(passage: Passage, steps: list[Step], sought: Sought) -> Answer | None:
    ranker = Ranker(passage, steps, sought)
    for region in marked_regions(passage):
        if mentions := _mentions(passage, region, sought.form):
            ranked = _ranked(mentions, ranker.scores(mentions, region.start, None))
            if following := _next_sentence(passage, region):
                mentions += _mentions(passage, following, sought.form)
            return _answer(passage, ranked, mentions, Explicitness.MARKED)
    scores: list[float] = []
    mentions, back = [], 0
    for sentence in _unchecked_sentences(passage):
        if found := _mentions(passage, sentence, sought.form):
            mentions, scores = found + mentions, ranker.scores(found, sentence.start, back) + scores
            back += 1
            is_settled = max(scores) >= _CONVINCING and not _opens_with_or(passage, sentence)
            if is_settled or back == _SENTENCES_SCORED:
                break
    if not mentions:
        return None
    ranked = _ranked(mentions, scores)
    return _answer(passage, ranked, mentions, _explicitness(passage, ranked[0]))


def _mentions(passage: Passage, indices: range, form: Form | None) -> list[Mention]:
    found = find_mentions(passage, indices, form)
    return group(passage.lexemes, found, form) if form in (*STRUCTURED, Form.RATIO, None) else found


def _ranked(mentions: list[Mention], scores: list[float]) -> list[Mention]:
    return [mentions[index] for index in sorted(range(len(scores)), key=lambda i: -scores[i])]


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
            and any(word.text in "=:" for word in words)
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
    offered = _offered_with(passage.lexemes, best, in_order, explicitness)
    rivals = tuple(one.value for one in offered if _differ(best.value, one.value))
    others = {one.value.text: one.value for one in ranked[1:] if one.value.text != best.value.text}
    # "0.7, or 70%" is one answer, and either way of writing it may be the key's.
    restated = [one.value for one in _beside(best, in_order) if _restates(best.value, one.value)]
    value = replace(best.value, twins=(*best.value.twins, *restated)) if restated else best.value
    return Answer(value, explicitness, rivals, tuple(others.values())[:_RUNNERS_UP])


def _beside(best: Mention, in_order: list[Mention]) -> list[Mention]:
    return [
        one for one in in_order if 0 <= one.first - best.end <= 4 or 0 <= best.first - one.end <= 4
    ]


def _restates(first: Value, second: Value) -> bool:
    """Whether one is the other as a percentage, in other units or in lower terms."""
    if first.number is None or second.number is None or first.form is not second.form:
        return False
    if first.unit and second.unit:
        return (
            first.unit != second.unit
            and units.convert(first.number, first.unit, second.unit) == second.number
        )
    if unit := first.unit or second.unit:
        percent, share = (
            (first.number, second.number) if first.unit else (second.number, first.number)
        )
        return unit.name == "%" and percent == share * 100
    return first.number == second.number and (first.notation, first.reduced) != (
        second.notation,
        second.reduced,
    )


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
