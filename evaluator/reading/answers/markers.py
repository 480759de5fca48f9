"""Where a pupil says "this is my answer"."""

from evaluator.reading.lexing.lexemes import (
    COMMA,
    CONSTANT,
    FUNCTION,
    NUMBER,
    STOP,
    VARIABLE,
    WORD,
    Lexeme,
    at,
)
from evaluator.reading.parsing.passage import Passage

_LAST_MARKERS = 4


def marked_regions(passage: Passage) -> list[range]:
    """Give the lexemes after each "Answer:" and inside each box, latest first."""
    lexemes = passage.lexemes
    regions = [
        region
        for index, word in enumerate(lexemes)
        if word.roles
        and ("answer" in word.roles or "answer_letter" in word.roles)
        and (region := _after_marker(passage, index))
    ]
    regions += map(passage.with_whole_runs, filter(None, map(passage.lexemes_in, passage.boxed)))
    regions = _joined(lexemes, sorted(regions, key=lambda region: region.start))[::-1]
    if regions and _is_withdrawn(lexemes, regions[0]):
        return []
    return regions[:_LAST_MARKERS]


def _joined(lexemes: list[Lexeme], regions: list[range]) -> list[range]:
    """Join two boxes that have only an "or" or a comma between them."""
    joined: list[range] = []
    for region in regions:
        if joined:
            last, link = joined[-1], at(lexemes, region.start - 1)
            link = at(lexemes, region.start - 2) if "answer" in link.roles else link
            if region.start - last.stop <= 1 and (link.kind == COMMA or link.roles & {"or", "and"}):
                joined[-1] = range(last.start, region.stop)
                continue
        joined.append(region)
    return joined


def _after_marker(passage: Passage, index: int) -> range | None:
    lexemes = passage.lexemes
    word, following = lexemes[index], at(lexemes, index + 1)
    number = word.sentence
    sentence = passage.sentences[number]
    opens = index == sentence.start
    if "answer" not in word.roles:  # "В:" and "В.:"
        if not (opens and word.capital and following.text == ":"):
            return None
    elif not opens and (not _introduces(following) or _is_verb(lexemes, index)):
        return None
    if (
        any(
            lexeme.kind != WORD and lexeme.text not in ":-="
            for lexeme in lexemes[index + 1 : min(sentence.stop, index + 40)]
        )
        or (index + 2 < sentence.stop and lexemes[sentence.stop - 1].text != ":")
        or (
            index + 2 == sentence.stop
            and following.kind == WORD
            and "equals" not in following.roles
        )
    ):
        return range(index + 1, sentence.stop)
    # Nothing follows on its line: the answer is on the next.
    is_heading = opens or following.kind != STOP
    return (
        passage.sentences[number + 1]
        if is_heading and number + 1 < len(passage.sentences)
        else None
    )


def _is_verb(lexemes: list[Lexeme], index: int) -> bool:
    """Tell whether it is the "answers" of "she answers 60% of them"."""
    before = lexemes[index - 1]
    if at(lexemes, index + 1).kind != NUMBER:
        return False
    return (
        before.kind == WORD
        and before.text.isascii()
        and (lexemes[index].text.endswith("s") or bool(before.roles & {"to", "possible"}))
    )


def _introduces(lexeme: Lexeme) -> bool:
    return (
        lexeme.kind in (NUMBER, VARIABLE, FUNCTION, CONSTANT)
        or lexeme.notation == "list"
        or lexeme.text in (":", "=", "-", "≈", "±")
        or bool(lexeme.roles & {"equals", "copula", "yes", "no"})
    )


def _is_withdrawn(lexemes: list[Lexeme], region: range) -> bool:
    """Tell whether the answer is corrected later: "Answer: 5. Oops, wait, it is 6"."""
    later = lexemes[region.stop :]
    cue = next((index for index, word in enumerate(later) if "correction" in word.roles), None)
    return cue is not None and any(lexeme.kind == NUMBER for lexeme in later[cue:])
