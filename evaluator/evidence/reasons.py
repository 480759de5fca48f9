"""What stands beside an answer that no calculation gives: a method, or only an excuse."""

from collections.abc import Iterator, Sequence
from functools import cache

from evaluator.derivation import Derivation
from evaluator.evidence.finding import Finding, Indicator
from evaluator.model import Span
from evaluator.reading import reason_phrases, stem
from evaluator.reading.model import Statement, StepKind, Token
from evaluator.tuning import grading as tuning

_OPERATIONS = frozenset("+-*/^")

COMPLETE_REASON = tuple(map(Finding, (Indicator.NUMBERS, Indicator.OPERATION, Indicator.METHOD)))
"""A calculation that gives the answer lacks nothing, however short it is."""


def reason_findings(work: Derivation, statement: Statement) -> Iterator[Finding]:
    """Measure the reason that stands beside the answer."""
    repeated, beside = _answer_and_rest(work)
    numbers = {t.text for t in beside if t.kind == "number"} - repeated
    yield Finding(Indicator.NUMBERS, min(len(numbers), tuning.FULL_NUMBERS) / tuning.FULL_NUMBERS)
    if any(token.text in _OPERATIONS for token in beside):
        yield Finding(Indicator.OPERATION)
    stated = {token.text for token in statement.tokens}
    if methods := [span for word, span in _matches(beside, "method").items() if word not in stated]:
        yield Finding(
            Indicator.METHOD, min(len(methods), tuning.FULL_METHOD) / tuning.FULL_METHOD, methods[0]
        )
    if not any(link.holds for link in work.links) and (span := excuse(work)):
        yield Finding(Indicator.EXCUSE, 1, span)
    known = stated | repeated
    added = [token for token in beside if token.text not in known]
    if work.reading.answer and not methods and not work.reading.steps and _says_nothing(added):
        yield Finding(Indicator.NO_REASON)


def _answer_and_rest(work: Derivation) -> tuple[set[str], list[Token]]:
    """Part the words of the answer from the tokens beside it."""
    start, end = work.reading.answer.span if work.reading.answer else (0, 0)
    tokens = work.reading.tokens
    repeated = {token.text for token in tokens if start <= token.span[0] < end}
    return repeated, [token for token in tokens if not start <= token.span[0] < end]


def _says_nothing(added: Sequence[Token]) -> bool:
    """Whether a reason adds as little as "because it is bigger" does."""
    if any(token.kind != "word" or token.text in _OPERATIONS for token in added):
        return False
    return (
        sum(len(token.text) >= tuning.SHORTEST_TELLING for token in added)
        <= tuning.MOST_EMPTY_WORDS
    )


def is_bare(work: Derivation) -> bool:
    """Whether it is an answer alone. A derivative or a factorised form is its own working."""
    answer = work.reading.answer
    formula = answer.value.expression if answer else None
    is_a_line = formula is not None and formula.args and formula.variables()
    if answer and answer.value.notation == "formula" and work.operated and not work.algebra.task:
        return False
    return (
        work.reading.bare
        and not work.algebra.proven
        and not (is_a_line and work.statement.variables)
    )


def has_idle_sums(work: Derivation) -> bool:
    """Whether it is only sums that use nothing of the problem, such as `1 + 1 = 2`."""
    sums, givens = [link for link in work.links if link.calculated], work.setting.givens
    if not sums or any(link.formula is None for link in sums):
        return False
    telling = sum(bit for value, bit in givens.bits.items() if value not in (0, 1, 2))
    words = sum(token.kind == "word" for token in work.reading.tokens)
    if not telling or words > tuning.MOST_WORDS_OF_IDLE_SUMS or sum(work.operated) & telling:
        return False
    accounts = work.ledger.by_link.values()
    return not any(each.givens & telling and each.strain <= 0 for each in accounts)


def is_told_in_words(work: Derivation) -> bool:
    """Whether its reason lies in its words, and not in written calculations that can be checked."""
    if work.algebra.task and not work.statement.demands.explanation:
        return False
    text, tokens = work.reading.text, work.reading.tokens
    written = [step.span for step in work.reading.steps if "=" in text[slice(*step.span)]]
    if not written:
        return any(token.kind == "word" for token in tokens)
    words = sum(token.kind == "word" and len(token.text) > 1 for token in tokens)
    return work.statement.demands.explanation and words > tuning.MOST_WORDS_OF_SUMS


def argues_by_examples(work: Derivation, proof: bool) -> bool:
    """Whether a general claim is backed only by sums on numbers of the pupil's own choosing."""
    answer, steps = work.reading.answer, work.reading.steps
    affirms = answer is not None and answer.value.text == "yes"
    if not steps or any(step.kind is StepKind.EQUATION for step in steps):
        return False
    return proof or (affirms and not work.setting.givens.bits.keys() - {1, 2})


def excuse(work: Derivation) -> Span | None:
    return excuse_in(work.reading.tokens)


def excuse_in(tokens: Sequence[Token]) -> Span | None:
    """Find words such as "I guessed", which stand where a reason should."""
    return next(iter(_matches(tokens, "excuse").values()), None)


def asks_for_proof(statement: Statement) -> bool:
    return bool(_matches(statement.tokens, "proof"))


def _matches(tokens: Sequence[Token], kind: str) -> dict[str, Span]:
    phrases, words = _phrases(kind), [token.text for token in tokens]
    found: dict[str, Span] = {}
    for at, word in enumerate(words):
        for phrase in phrases.get(word, ()):
            if words[at : at + len(phrase)] == phrase:
                span = tokens[at].span[0], tokens[at + len(phrase) - 1].span[1]
                found.setdefault(" ".join(phrase), span)
    return found


@cache
def _phrases(kind: str) -> dict[str, list[list[str]]]:
    """The stems of each phrase, filed under its first."""
    filed: dict[str, list[list[str]]] = {}
    for phrase in sorted(reason_phrases(kind)):
        # A word as listed may itself be the stem of its other forms: "guess" of "guessed".
        for words in ([stem(word) for word in phrase.split()], phrase.split()):
            filed.setdefault(words[0], []).append(words)
    return filed
