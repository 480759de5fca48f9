"""Read a pupil's solution, or the teacher's reference."""

import re

from evaluator.maths.tree import Expr, Op
from evaluator.model import Span
from evaluator.reading.answers.conclusion import find_conclusion
from evaluator.reading.answers.ranking import Sought
from evaluator.reading.answers.word_answers import find_words, find_yes_no
from evaluator.reading.claims.building import read_claims
from evaluator.reading.lexing.lexemes import NUMBER, WORD
from evaluator.reading.model import Answer, Form, Key, Reading, Statement, Step, StepKind, Token
from evaluator.reading.parsing.passage import Passage, read_passage
from evaluator.reading.parsing.tokens import read_numbers, read_tokens
from evaluator.reading.pasted import find_pasted
from evaluator.reading.steps.building import read_steps

_LINE = re.compile(r"\S(?:[^\n]*\S)?")
_WORDS_OF_A_BARE_ANSWER = 3


def read_solution(text: str, statement: Statement | None = None, key: Key | None = None) -> Reading:
    """`key` tells what sort of answer to look for. It never picks among the pupil's numbers."""
    passage = read_passage(text, statement)
    tokens = read_tokens(passage)
    sentences = tuple(map(passage.span, passage.sentences))
    pasted = find_pasted(passage, tokens, statement) if statement else []
    if pasted:
        passage.leave_out(pasted)
        tokens = _outside(tokens, pasted)
    steps, expressions = read_steps(passage, statement.equations if statement else ())
    claims, unread = read_claims(passage)
    answer = _find_answer(passage, steps, statement, key) if passage.complete else None
    return Reading(
        text=text,
        tokens=tuple(tokens),
        numbers=tuple(read_numbers(passage)),
        steps=tuple(steps),
        expressions=tuple(expressions),
        sentences=sentences,
        lines=tuple(line.span() for line in _LINE.finditer(text)),
        pasted=tuple(pasted),
        answer=answer,
        bare=answer is not None and _is_bare(passage, answer, steps, expressions, statement),
        claims=claims,
        unread=unread,
    )


def _outside(tokens: list[Token], spans: list[Span]) -> list[Token]:
    positions = {position for span in spans for position in range(*span)}
    return [token for token in tokens if token.span[0] not in positions]


def _find_answer(
    passage: Passage, steps: list[Step], statement: Statement | None, key: Key | None
) -> Answer | None:
    expected = key.alternatives[0] if key else None
    asked = statement.asked_unit if statement else None
    if expected is None:
        if statement and statement.yes_no:
            return find_yes_no(passage, statement.claim)
        return find_conclusion(passage, steps, Sought(_likely_form(statement), asked, statement))
    if expected.form is Form.YES_NO:
        return find_yes_no(passage, statement.claim if statement else "")
    if expected.form is Form.WORDS:
        words = find_words(passage, expected, statement)
        if (
            words is not None and (words.value.notation or not passage.runs)
        ) or expected.text != "no solution":
            return words
        return find_conclusion(passage, steps, Sought(None, asked, statement))
    return find_conclusion(passage, steps, Sought(expected.form, asked or expected.unit, statement))


def _likely_form(statement: Statement | None) -> Form | None:
    """With no key: a statement with no formula, ratio or clock in it asks for a number."""
    if statement is None or statement.variables:
        return None
    if statement.asked_unit or statement.asked_nouns or "money" in statement.topics:
        return Form.NUMBER
    return (
        None if statement.topics & {"ratio", "clock"} or statement.demands.ordered else Form.NUMBER
    )


def _is_bare(
    passage: Passage,
    answer: Answer,
    steps: list[Step],
    expressions: list[Expr],
    statement: Statement | None,
) -> bool:
    if answer.value.form is Form.INTERVAL and any(step.holds for step in steps):
        return False  # The steps of `3x ≤ 15 x ≤ 5` are gathered into its answer.
    start, end = answer.span
    outside = [
        span
        for span in (
            *(
                step.span
                for step in steps
                if not (step.kind is StepKind.EQUATION and step.expression.op == Op.VAR)
            ),
            *(one.span for one in expressions),
        )
        if span[0] < start or span[1] > end
    ]
    if outside or (
        answer.value.notation == "formula"
        and len(answer.value.expression.numbers() if answer.value.expression else ()) > 2
    ):
        return False
    known = {token.text for token in statement.tokens} if statement else set()
    # Asked to explain, a pupil who compares with a given or rules out a rival has given a reason.
    explains = statement is not None and statement.demands.explanation
    words = 0
    for lexeme in passage.lexemes:
        if start <= lexeme.start < end:
            continue
        if (
            "because" in lexeme.roles
            or lexeme.meaning.operator
            or (explains and lexeme.meaning.term)
            or (
                lexeme.kind == NUMBER
                and (explains or lexeme.text not in known)
                and lexeme.value != answer.value.number
            )
        ):
            return False
        words += lexeme.kind == WORD and not lexeme.roles and lexeme.stem not in known
    return words <= _WORDS_OF_A_BARE_ANSWER
