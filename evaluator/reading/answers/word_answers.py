"""Answers that are words: yes or no, "likely", a name, the letter of a choice."""

from dataclasses import replace
from typing import NamedTuple

from rapidfuzz.distance import OSA

from evaluator.reading.answers.markers import marked_regions
from evaluator.reading.lexing.lexemes import (
    CLOSE,
    NUMBER,
    OPERATOR,
    RELATION,
    STOP,
    VARIABLE,
    WORD,
    Lexeme,
    at,
)
from evaluator.reading.model import Answer, Explicitness, Form, Statement, Value
from evaluator.reading.parsing.passage import Passage

LONGEST_WORD_ANSWER = 5

_OPPOSITES = {
    "even": "odd",
    "odd": "even",
    "prime": "composite",
    "composite": "prime",
    "likely": "unlikely",
    "yes": "no",
    "no": "yes",
}
_LOOKS_LIKE = str.maketrans("авсе", "abce")
_CHOICES = frozenset("abcdeабвгдсе")
_AFTER_YES_OR_NO = frozenset(
    {"because", "subject", "or", "clause", "maybe", "possible", "impossible", "setting"}
    | {"article"}
)
_HEDGE_REACH = 8
_CYCLES = ("weekday", "month")


class _Said(NamedTuple):
    value: Value
    position: int
    plainly: bool = True


def find_yes_no(passage: Passage, claim: str = "") -> Answer | None:
    """Find a yes or a no. A plain one outranks "cannot", "he is wrong" and the `claim`."""
    lexemes = passage.lexemes
    said = [one for index in range(len(lexemes)) if (one := _yes_or_no(lexemes, index))]
    verdicts = [one for index in range(len(lexemes)) if (one := _verdict(lexemes, index, claim))]
    said = verdicts[:1] if verdicts and _comes_first(verdicts[0], said) else said
    if plain := [one for one in said if one.plainly]:
        return _choose(passage, plain)
    opening = [one for one in said if one.position == 0]
    drawn = [one for one in said[-1:] if _follows_so(lexemes, one.position)]
    answer = _choose(passage, drawn or opening or said)
    # "You can divide it by 3" says nothing of whether 51 is prime.
    is_aside = bool(claim) and not (verdicts and said == verdicts[:1])
    return answer and replace(answer, doubtful=is_aside or _is_qualified(lexemes, said))


def _is_qualified(lexemes: list[Lexeme], said: list[_Said]) -> bool:
    """Tell whether the hints disagree, or "can" is limited: "he can buy only the books"."""
    return len({one.value.text for one in said}) > 1 or any(
        "only" in at(lexemes, one.position + step).roles
        for one in said
        if one.value.text == "yes"
        for step in (-1, 1, 2)
    )


def _comes_first(verdict: _Said, said: list[_Said]) -> bool:
    return not any(one.plainly or one.position < verdict.position for one in said)


def find_words(passage: Passage, expected: Value, statement: Statement | None) -> Answer | None:
    """Find the answer among words of the same sort as `expected`, or else take a short text."""
    lexemes = passage.lexemes
    if said := _of_same_sort(lexemes, expected, statement):
        if expected.name in _CYCLES:
            return _choose(passage, _arrived_at(lexemes, said, statement))
        return _choose(passage, said, first_of_sentence=True)
    regions = marked_regions(passage)
    value = word_value(passage, regions[0] if regions else range(len(lexemes)))
    if value is None or (len(value.noun.split()) > LONGEST_WORD_ANSWER and not regions):
        return None
    return Answer(value, Explicitness.MARKED if regions else Explicitness.CONCLUDED)


def _of_same_sort(
    lexemes: list[Lexeme], expected: Value, statement: Statement | None
) -> list[_Said]:
    places = range(len(lexemes))
    if expected.notation == "term":
        terms = filter(None, (_term(lexemes, index) for index in places))
        return [one for one in terms if one.value.name == expected.name]
    if expected.notation == "choice":
        return [_Said(choice, index) for index in places if (choice := _choice(lexemes, index))]
    if expected.notation == "sign":
        said = [_Said(sign, index) for index in places if (sign := _sign(lexemes[index]))]
        return [one for one in said if one.value.text != "="] or said[-1:]
    names = statement.names if statement and expected.noun in statement.names else frozenset()
    return _phrases(lexemes, expected, names)


def _arrived_at(
    lexemes: list[Lexeme], said: list[_Said], statement: Statement | None
) -> list[_Said]:
    """Drop the statement's own day, from which the others are counted, unless it is the answer."""
    stated = {token.text for token in statement.tokens} if statement else set()
    new = [one for one in said if lexemes[one.position].stem not in stated]
    is_answer = _is_opening(lexemes, said) or _follows_so(lexemes, said[-1].position)
    return said if is_answer or not new else new


def word_value(passage: Passage, indices: range) -> Value | None:
    """Take the words themselves as an answer, with their stems as its `noun`."""
    lexemes = passage.lexemes[indices.start : indices.stop]
    words = [word for word in lexemes if word.kind in (WORD, NUMBER, VARIABLE) or word.text == "∅"]
    if not words:
        return None
    terms = [one for index in range(len(lexemes)) if (one := _term(lexemes, index))]
    content = [word for word in words if _is_content(word)] or words
    if len(terms) == 1 and len(content) <= 2:
        return terms[0].value
    if len(words) == 1 and words[0].text.lower() in _CHOICES:
        return _letter(words[0])
    span = words[0].start, words[-1].end
    text = " ".join(passage.text[span[0] : span[1]].split())
    return Value(Form.WORDS, text, span, noun=" ".join(word.stem or word.text for word in content))


def alike(first: str, second: str) -> bool:
    """Tell whether two strings of stems differ by no more than a slip of the pen in each."""
    ours, theirs = first.split(), second.split()
    return len(ours) == len(theirs) and all(
        a == b
        or (max(len(a), len(b)) >= 5 and a[0] == b[0] and OSA.distance(a, b) <= 1 + (len(a) >= 10))
        for a, b in zip(ours, theirs, strict=True)
    )


def _is_content(word: Lexeme) -> bool:
    return "not" in word.roles or word.roles.isdisjoint(
        ("common", "copula", "answer", "so", "setting")
    )


def _is_negated(lexemes: list[Lexeme], index: int) -> bool:
    before = at(lexemes, index - 1)
    if (
        before.kind == WORD
        and before.roles & {"article", "copula", "determiner", "common"}
        and "not" not in before.roles
    ):
        before = at(lexemes, index - 2)
    return "not" in before.roles and "no" not in before.roles


def _yes_or_no(lexemes: list[Lexeme], index: int) -> _Said | None:
    word = lexemes[index]
    if not word.roles:
        return None
    before, after = at(lexemes, index - 1), at(lexemes, index + 1)
    if "suppose" in before.roles:
        return None
    span = word.start, word.end
    for text, hint in (("yes", "possible"), ("no", "impossible")):
        # Not the "no" of "no two children", nor the "так" of "так само".
        stands_alone = after.kind not in (WORD, NUMBER) or bool(after.roles & _AFTER_YES_OR_NO)
        is_plain = "not" not in word.roles and "common" not in word.roles
        if text in word.roles and (
            stands_alone
            or is_plain
            or (after.kind == NUMBER and before.kind != WORD and not after.noun)
        ):
            return _Said(
                Value(Form.YES_NO, _OPPOSITES[text] if _is_negated(lexemes, index) else text, span),
                index,
            )
        if text == "no" and index == 0 and "no" in word.roles:
            return _Said(Value(Form.YES_NO, text, span), index, plainly=False)
        if hint in word.roles:
            if any("suppose" in one.roles for one in lexemes[max(index - 4, 0) : index]):
                return None
            return _Said(
                Value(Form.YES_NO, "no" if _is_negated(lexemes, index) else text, span),
                index,
                plainly=False,
            )
    return None


def _verdict(lexemes: list[Lexeme], index: int, claim: str) -> _Said | None:
    word = lexemes[index]
    if not (word.roles & {"agree", "disagree"} or (claim and word.stem == claim)):
        return None
    if any(one.roles & {"suppose", "check"} for one in lexemes[max(index - 6, 0) : index]):
        return None
    if word.stem != claim and word.text.isascii() and not _is_said_of_someone(lexemes, index):
        return None
    denies = ("disagree" in word.roles) != _is_negated(lexemes, index)
    value = Value(Form.YES_NO, "no" if denies else "yes", (word.start, word.end))
    return _Said(value, index, plainly=word.stem != claim)


def _is_said_of_someone(lexemes: list[Lexeme], index: int) -> bool:
    """Tell the verdict in "she is right" from "bottom right" and "the wrong colour"."""
    before, after = at(lexemes, index - 1), at(lexemes, index + 1)
    if before.roles & {"picks", "article", "setting", "and", "or"} or (
        "determiner" in before.roles and "no" not in before.roles
    ):
        return False
    is_verb = "copula" in after.roles and "subject" not in after.roles
    is_linked = before.kind != WORD or bool(before.roles) or before.text.endswith(("s", "re"))
    return not is_verb and (
        is_linked or (before.capital and (after.kind != WORD or bool(after.roles)))
    )


def _sign(word: Lexeme) -> Value | None:
    """Read a sign such as `<`, or the words for it."""
    text = word.text if word.kind == RELATION else word.meaning.relation
    text = text or (">" if "greater" in word.roles else "<" if "smaller" in word.roles else "")
    return Value(Form.WORDS, text, (word.start, word.end), notation="sign") if text else None


def _term(lexemes: list[Lexeme], index: int) -> _Said | None:
    word = lexemes[index]
    term = ("solutions", "no solution") if word.text == "∅" else word.meaning.term
    if term is None:
        return None
    family, text = term
    negated = _is_negated(lexemes, index)
    if negated:
        text = _OPPOSITES.get(text, f"not {text}")
    return _Said(
        Value(Form.WORDS, text, (word.start, word.end), name=family, notation="term"),
        index,
        not negated,
    )


def _letter(word: Lexeme) -> Value:
    span = word.start, word.end
    twin = Value(
        Form.WORDS, word.text.lower().translate(_LOOKS_LIKE).upper(), span, notation="choice"
    )
    return Value(Form.WORDS, word.text.upper(), span, notation="choice", twins=(twin,))


def _choice(lexemes: list[Lexeme], index: int) -> Value | None:
    word, after = lexemes[index], at(lexemes, index + 1)
    if word.text.lower() not in _CHOICES or (
        after.kind in (RELATION, OPERATOR) and after.text != ":"
    ):
        return None
    is_word = (
        word.roles
        and after.kind in (WORD, NUMBER)
        and not after.roles & {"or", "because", "copula", "and"}
    )
    return _letter(word) if after.kind == CLOSE or not is_word else None


def _phrases(lexemes: list[Lexeme], expected: Value, names: frozenset[str]) -> list[_Said]:
    words = [
        (index, word)
        for index, word in enumerate(lexemes)
        if word.kind in (WORD, NUMBER) and _is_content(word)
    ]
    length = len(expected.noun.split())
    said = []
    for start, (index, word) in enumerate(words if length <= LONGEST_WORD_ANSWER else []):
        phrase = [one for _, one in words[start : start + length]]
        stems = " ".join(one.stem or one.text for one in phrase)
        span = word.start, phrase[-1].end
        rival = "or" in at(lexemes, index - 1).roles or "or" in at(lexemes, index + 1).roles
        if not (alike(stems, expected.noun) or word.stem in names or (rival and length == 1)):
            continue
        if _is_negated(lexemes, index):
            said.append(
                _Said(
                    Value(Form.WORDS, f"not {stems}", span, noun=f"not {stems}", notation="denial"),
                    index,
                    plainly=False,
                )
            )
        elif not (names and "setting" in at(lexemes, index - 1).roles):
            said.append(
                _Said(
                    Value(
                        Form.WORDS,
                        word.text if length == 1 else stems,
                        span,
                        noun=stems,
                        notation="name" if names else "",
                    ),
                    index,
                )
            )
    return said


def _choose(passage: Passage, said: list[_Said], first_of_sentence: bool = False) -> Answer | None:
    """Pick what a marker points at, or else what is said last, outside any reason."""
    lexemes = passage.lexemes
    explicitness = Explicitness.CONCLUDED if any(one.plainly for one in said) else Explicitness.LAST
    for region in marked_regions(passage):
        if inside := [one for one in said if one.position in region]:
            said, explicitness, first_of_sentence = inside, Explicitness.MARKED, True
            break
    if not said:
        return None
    best = _likeliest(passage, said, first_of_sentence)
    if explicitness is not Explicitness.MARKED and _is_opening(lexemes, said):
        best, explicitness = said[0], Explicitness.STATED
    rivals = [one for one in said if one.value.text != best.value.text]
    hedge = tuple(
        one.value for one in rivals if _is_hedged(lexemes, *sorted((one.position, best.position)))
    )
    others = {one.value.text: one.value for one in reversed(rivals)}
    return Answer(best.value, explicitness, hedge, tuple(others.values()))


def _likeliest(passage: Passage, said: list[_Said], first_of_sentence: bool) -> _Said:
    """Pick what is said last and plainly, outside any reason."""
    lexemes = passage.lexemes
    pool = [one for one in said[-40:] if not _is_reason(passage, one.position)] or said
    pool = [one for one in pool if one.plainly] or pool
    best = pool[-1]
    sentence = [
        one for one in pool if lexemes[one.position].sentence == lexemes[best.position].sentence
    ]
    if first_of_sentence:
        concluding = [one for one in sentence if _follows_so(lexemes, one.position)]
        best = concluding[-1] if concluding else sentence[0]
    return best


def _follows_so(lexemes: list[Lexeme], index: int) -> bool:
    return any("so" in word.roles for word in lexemes[max(index - 4, 0) : index])


def _is_opening(lexemes: list[Lexeme], said: list[_Said]) -> bool:
    """Tell whether the first word is the answer, and nothing later draws another conclusion."""
    first, after = said[0], at(lexemes, 1)
    if first.position or not first.plainly:
        return False
    if not (after.kind == STOP and after.text != "?") and "because" not in after.roles:
        return False
    return not any(
        word.roles & {"so", "correction", "or", "maybe"}
        for one in said[1:]
        if one.plainly and one.value.text != first.value.text
        for word in lexemes[max(one.position - 4, 0) : one.position]
    )


def _is_reason(passage: Passage, index: int) -> bool:
    """Tell whether it stands after "because", or after an "if" that a "but" goes on to drop."""
    lexemes, sentence = passage.lexemes, passage.sentences[passage.lexemes[index].sentence]
    is_dropped = any("but" in word.roles for word in lexemes[index : min(sentence.stop, index + 5)])
    for word in reversed(lexemes[max(sentence.start, index - 20) : index]):
        if word.roles & {"so", "but"}:
            return False
        if "because" in word.roles or (is_dropped and "suppose" in word.roles):
            return True
    return False


def _is_hedged(lexemes: list[Lexeme], first: int, second: int) -> bool:
    if second - first > _HEDGE_REACH:
        return False
    lead_ins = (lexemes[max(index - 2, 0) : index] for index in (first, second))
    if all(any("possible" in word.roles or "or" in word.roles for word in one) for one in lead_ins):
        return True  # "может да, может нет"
    return any(word.roles & {"or", "maybe"} for word in lexemes[first + 1 : second])
