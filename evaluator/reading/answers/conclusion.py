"""Find the value that a solution concludes with."""

import re
from collections import Counter
from dataclasses import replace
from fractions import Fraction

from evaluator.maths.arithmetic import number_text
from evaluator.maths.tree import Op
from evaluator.reading.answers.answer_first import find_opening, is_explained, is_overruled
from evaluator.reading.answers.clauses import is_bound, is_denied
from evaluator.reading.answers.hedges import answer_among
from evaluator.reading.answers.markers import marked_regions
from evaluator.reading.answers.mentions import Mention, find_mentions, group
from evaluator.reading.answers.numbers import number
from evaluator.reading.answers.ranking import Ranker
from evaluator.reading.answers.sought import Sought
from evaluator.reading.answers.values import STRUCTURED, collection
from evaluator.reading.lexing.lexemes import COMMA, NUMBER, WORD, Lexeme, at
from evaluator.reading.model import Answer, Explicitness, Form, Step
from evaluator.reading.parsing.passage import Passage
from evaluator.tuning.reading import CONVINCING_SCORE, SENTENCES_SCORED

_SENTENCES_SEARCHED = 40
_LINES_OF_A_LIST = 6
_LONGEST_SMUDGE = 2
_SMUDGES = ("'", "′")
_TWO_WAY_SPELLING = re.compile(
    r"""[-−]?\d[\d.,]* (?:
        [OoОо]+(?![^\W\d]|['’])  # letters for zeros: 1OO
        | [\u0305\u0307]  # a dot or bar over a recurring digit
        | -\d+/\d+  # three and a half, or three less a half
        | \(\d+/\d+\)  # a mixed number, or a product: 4(1/12)
        | -\s*$  # a minus typed last
    )""",
    re.VERBOSE,
)


def find_conclusion(passage: Passage, steps: list[Step], sought: Sought) -> Answer | None:
    ranker = Ranker(passage, steps, sought)
    answer = _marked(passage, ranker, sought) or _unmarked(passage, ranker, steps, sought)
    if answer is None:
        return None
    answer = _as_substituted(_as_calculated(answer, steps), steps, sought)
    place = passage.lexemes_in(answer.span)
    doubtful = _is_smudged(passage.lexemes, place) or is_bound(passage.lexemes, place.start)
    doubtful |= bool(_TWO_WAY_SPELLING.match(passage.text, answer.span[0]))
    formula = answer.value.expression
    doubtful |= bool(formula and formula.op == Op.VAR) and sought.form is not Form.EXPRESSION
    if doubtful or (answer.explicitness is Explicitness.LAST and sought.is_no_choice(answer.value)):
        return replace(answer, doubtful=True)
    return answer


def _marked(passage: Passage, ranker: Ranker, sought: Sought) -> Answer | None:
    for region in marked_regions(passage):
        if mentions := _mentions(passage, region, sought):
            ranked = _ranked(mentions, ranker.scores(mentions, region.start, None))
            if is_denied(passage.lexemes, ranked[0]):
                continue
            if following := _next_sentence(passage, region):
                mentions += _mentions(passage, following, sought)
            answer = answer_among(passage, ranked, mentions, Explicitness.MARKED)
            return _with_other_lines(passage, answer, ranked[0], sought.form)
    return None


def _unmarked(passage: Passage, ranker: Ranker, steps: list[Step], sought: Sought) -> Answer | None:
    mentions: list[Mention] = []
    scores: list[float] = []
    back = 0
    for sentence in _unchecked_sentences(passage):
        if sentence and ranker.only_checks(sentence):
            continue
        if found := _mentions(passage, sentence, sought):
            mentions, scores = found + mentions, ranker.scores(found, sentence.start, back) + scores
            back += 1
            is_settled = max(scores) >= CONVINCING_SCORE and not _opens_with_or(passage, sentence)
            if is_settled or back == SENTENCES_SCORED:
                break
    ranked = _ranked(mentions, scores)
    opening = find_opening(passage, steps, sought)
    if opening and not (ranked and is_overruled(passage, opening, ranked[0], sought)):
        others = [one for one in ranked if one.first > opening.first]
        in_order = [opening, *sorted(others, key=lambda one: one.first)]
        how = Explicitness.STATED if is_explained(passage, opening) else Explicitness.CONCLUDED
        return answer_among(passage, [opening, *others], in_order, how)
    if not ranked or is_denied(passage.lexemes, ranked[0]):
        return None
    if opening and all(one.first != opening.first for one in ranked):
        ranked.insert(1, opening)
    answer = answer_among(passage, ranked, mentions, _explicitness(passage, ranked[0]))
    return _with_other_lines(passage, answer, ranked[0], sought.form)


def _as_calculated(answer: Answer, steps: list[Step]) -> Answer:
    """Read `1,125` as the pupil's own true step read it."""
    value = answer.value
    if value.misread is None:
        return answer
    results = [step.result.value for step in steps if step.holds]
    if value.number in results or value.misread not in results:
        return answer
    text = number_text(value.misread)
    return replace(answer, value=replace(value, number=value.misread, text=text, misread=None))


def _as_substituted(answer: Answer, steps: list[Step], sought: Sought) -> Answer:
    """Take the root out of a substitution: to `3y = 27`, the answer of `3 × 9 = 27` is 9."""
    equations = sought.statement.equations if sought.statement else ()
    if len(equations) != 1 or sought.form is not Form.NUMBER or not steps:
        return answer
    (left, right), step = equations[0], steps[-1]
    if step.result.span[0] != answer.span[0] or not step.holds or step.expression.variables():
        return answer
    stated = Counter(one.value for one in left.numbers())
    written = Counter(one.value for one in step.expression.numbers())
    new = [one for one in step.expression.numbers() if one.value in written - stated]
    if step.result.value != right.value or stated - written or len(written - stated) != 1:
        return answer
    return replace(answer, value=number(new[0].value or Fraction(0), new[0].span))


def _is_smudged(lexemes: list[Lexeme], place: range) -> bool:
    """Tell whether the value touches writing that was not understood: `2п`, `30°30'`."""
    first, after = at(lexemes, place.start), at(lexemes, place.stop)
    before = at(lexemes, place.start - 1)
    if first.text == "(" and first.glued and before.kind == WORD and not before.roles:
        return True
    if after.kind == WORD:
        return after.glued and len(after.text) <= _LONGEST_SMUDGE and not after.roles
    return after.glued and after.text in _SMUDGES


def _with_other_lines(passage: Passage, answer: Answer, best: Mention, form: Form | None) -> Answer:
    """Add the roots or lettered parts that stand on the neighbouring lines."""
    name = best.value.name
    if form not in (Form.LIST, Form.TUPLE) or not name or best.value.items:
        return answer
    line = passage.lexemes[best.first].sentence
    lines = passage.sentences[max(line - _LINES_OF_A_LIST, 0) : line + _LINES_OF_A_LIST]
    kin = next((letters for letters in ("xyz", "abcde") if name[0].lower() in letters), name[0])
    items = {
        (one.value.name, one.value.number): one.value
        for one in find_mentions(passage, range(lines[0].start, lines[-1].stop), Form.NUMBER)
        if one.value.number is not None
        and one.value.name
        and one.value.name[0].lower() in kin.lower()
    }
    if len(items) < 2:
        return answer
    return Answer(collection(Form.LIST, list(items.values())), answer.explicitness)


def _mentions(passage: Passage, indices: range, sought: Sought) -> list[Mention]:
    form = sought.form
    found = [
        one
        for one in find_mentions(passage, indices, form)
        if not any(start <= one.value.span[0] < end for start, end in sought.rejected)
    ]
    return group(passage.lexemes, found, form) if form in (*STRUCTURED, Form.RATIO, None) else found


def _ranked(mentions: list[Mention], scores: list[float]) -> list[Mention]:
    return [mentions[index] for index in sorted(range(len(scores)), key=lambda i: -scores[i])]


def _opens_with_or(passage: Passage, sentence: range) -> bool:
    return bool(passage.lexemes[sentence.start].roles & {"or", "maybe"})


def _next_sentence(passage: Passage, region: range) -> range | None:
    """Give the sentence after the region, if it opens with "or"."""
    index = passage.lexemes[region[-1]].sentence + 1
    following = passage.sentences[index] if index < len(passage.sentences) else None
    return following if following and _opens_with_or(passage, following) else None


def _unchecked_sentences(passage: Passage) -> list[range]:
    """Give the sentences from the last back, without a closing "Check: …" and its sums."""
    lexemes = passage.lexemes
    kept: list[range] = []
    checking = False
    for sentence in passage.sentences[-_SENTENCES_SEARCHED:]:
        words = lexemes[sentence.start : sentence.stop]
        check = next((index for index, word in enumerate(words) if "check" in word.roles), None)
        if check is not None and _announces_check(words, check):
            checking = any(lexeme.kind == NUMBER for lexeme in lexemes[: sentence.start + check])
            if checking:
                kept += [range(sentence.start, sentence.start + check)] * (check > 0)
                continue
        checking = (
            checking
            and not any("so" in word.roles or "total" in word.roles for word in words[:2])
            and any(word.text in "=:" for word in words)
        )
        if not checking:
            kept.append(sentence)
    return kept[::-1]


def _announces_check(words: list[Lexeme], index: int) -> bool:
    before = at(words, index - 1)
    return (
        index < 3
        or at(words, index + 1).text == ":"
        or before.kind == COMMA
        or "and" in before.roles
        or (before.kind == at(words, index + 1).kind == NUMBER and before.unit is None)
    )


def _explicitness(passage: Passage, mention: Mention) -> Explicitness:
    lexemes = passage.lexemes
    sentence = passage.sentences[lexemes[mention.first].sentence]
    worked = mention.run is not None and len(mention.run.sides) > 1 and not mention.value.name
    cued = any(word.roles & {"so", "total"} for word in lexemes[sentence.start : mention.first])
    is_last = not any(run.first >= sentence.stop for run in passage.runs[-1:])
    return Explicitness.CONCLUDED if cued or (is_last and not worked) else Explicitness.LAST
