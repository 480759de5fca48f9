"""Read a pupil's solution, or the teacher's reference."""

import re
from dataclasses import replace

from evaluator.maths.tree import Expr, Op
from evaluator.model import Span
from evaluator.reading.answers.completeness import with_completeness
from evaluator.reading.answers.conclusion import find_conclusion
from evaluator.reading.answers.roots import find_roots, unknowns_of
from evaluator.reading.answers.sought import Sought
from evaluator.reading.answers.values import NO_SOLUTION, ROOTS, is_periodic
from evaluator.reading.answers.word_answers import find_words, find_yes_no
from evaluator.reading.claims.building import read_claims
from evaluator.reading.lexing.lexemes import NUMBER, WORD, Lexeme
from evaluator.reading.model import (
    Answer,
    Form,
    Key,
    Purpose,
    Reading,
    Statement,
    Step,
    StepKind,
    Token,
    Value,
    Written,
)
from evaluator.reading.parsing.passage import Passage, read_passage
from evaluator.reading.parsing.tokens import read_numbers, read_tokens
from evaluator.reading.pasted import find_pasted
from evaluator.reading.steps.building import read_steps
from evaluator.tuning.reading import WORDS_OF_A_BARE_ANSWER

_LINE = re.compile(r"\S(?:[^\n]*\S)?")


def read_solution(
    text: str,
    statement: Statement | None = None,
    key: Key | None = None,
    *,
    follow_equations: bool = True,
) -> Reading:
    """Read a solution. `key` tells what sort of answer to look for, and never picks a value.

    A caller that tests the claims itself can turn off `follow_equations`, which saves much time.
    The steps with letters in them are then left unchecked.
    """
    passage = read_passage(text, statement)
    tokens = read_tokens(passage)
    sentences = tuple(map(passage.span, passage.sentences))
    pasted = find_pasted(passage, tokens, statement) if statement else []
    if pasted:
        passage.leave_out(pasted)
        tokens = _outside(tokens, pasted)
    steps, expressions = read_steps(
        passage, statement.equations if statement else (), follow_equations
    )
    written = read_claims(passage)
    answer = _whole_answer(passage, steps, written, statement, key)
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
        claims=written.claims,
        unread=written.unread,
    )


def _outside(tokens: list[Token], spans: list[Span]) -> list[Token]:
    positions = {position for span in spans for position in range(*span)}
    return [token for token in tokens if token.span[0] not in positions]


def _whole_answer(
    passage: Passage,
    steps: list[Step],
    written: Written,
    statement: Statement | None,
    key: Key | None,
) -> Answer | None:
    if not passage.complete:
        return None
    expected = key.alternatives[0] if key else None
    answer = None
    if statement and passage.task == "equation" and _may_be_roots(expected, statement):
        answer = find_roots(passage, written.claims, statement)
    aside = {Purpose.REJECTED, *[Purpose.DOMAIN] * bool(expected and expected.form is Form.NUMBER)}
    rejected = tuple(one.span for one in written.claims if one.purposes & aside)
    asked = statement.asked_unit if statement else None
    answer = answer or _find_answer(
        passage, steps, Sought(None, asked, statement, rejected), expected
    )
    if answer is None or answer.value.form in (Form.YES_NO, Form.WORDS):
        return answer
    return with_completeness(answer, passage, written, expected)


def _may_be_roots(expected: Value | None, statement: Statement) -> bool:
    """Tell whether the key is of the sort that solves the statement's equations."""
    if expected is None:
        return not statement.yes_no
    if expected.form is Form.NUMBER:
        return len(unknowns_of(statement)) <= 1
    is_family = is_periodic(expected.expression)
    return is_family or expected.form in (Form.LIST, Form.TUPLE) or expected.text == NO_SOLUTION


def _find_answer(
    passage: Passage, steps: list[Step], sought: Sought, expected: Value | None
) -> Answer | None:
    statement = sought.statement
    is_yes_no = expected.form is Form.YES_NO if expected else bool(statement and statement.yes_no)
    if is_yes_no:
        return find_yes_no(passage, statement.claim if statement else "")
    if expected is None:
        return find_conclusion(passage, steps, replace(sought, form=_likely_form(statement)))
    if expected.form is Form.WORDS:
        words = find_words(passage, expected, statement)
        is_found = words is not None and (words.value.notation or not passage.runs)
        if is_found or expected.name != "solutions":
            return words
        return find_conclusion(passage, steps, sought)
    form = Form.LIST if is_periodic(expected.expression) else expected.form
    return find_conclusion(
        passage, steps, replace(sought, form=form, unit=sought.unit or expected.unit)
    )


def _likely_form(statement: Statement | None) -> Form | None:
    """Guess the sort of answer with no key: a number, unless the statement hints otherwise."""
    if statement and "inequality" in statement.topics:
        return Form.INTERVAL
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
    """Tell whether the text gives an answer with no working and no reason."""
    if _shows_working(answer, steps, expressions):
        return False
    known = {token.text for token in statement.tokens} if statement else set()
    # Asked to explain, a pupil who compares with a given or rules out a rival has given a reason.
    explains = statement is not None and statement.demands.explanation
    start, end = answer.span
    around = [one for one in passage.lexemes if not start <= one.start < end]
    if any(_gives_reason(one, answer, set() if explains else known, explains) for one in around):
        return False
    words = sum(one.kind == WORD and not one.roles and one.stem not in known for one in around)
    return words <= WORDS_OF_A_BARE_ANSWER


def _shows_working(answer: Answer, steps: list[Step], expressions: list[Expr]) -> bool:
    value, (start, end) = answer.value, answer.span
    working = [
        step
        for step in steps
        if step.kind is not StepKind.EQUATION or step.expression.op is not Op.VAR
    ]
    if value.form is Form.INTERVAL and any(step.holds or step.expression.args for step in working):
        return True  # The steps of `3x ≤ 15 x ≤ 5` are gathered into its answer.
    if value.notation == ROOTS and any(step.kind is StepKind.EQUATION for step in working):
        return True
    spans = [one.span for one in working] + [one.span for one in expressions]
    if any(first < start or last > end for first, last in spans):
        return True
    return (
        value.notation == "formula"
        and len(value.expression.numbers() if value.expression else ()) > 2
    )


def _gives_reason(lexeme: Lexeme, answer: Answer, known: set[str], explains: bool) -> bool:
    if lexeme.kind == NUMBER:
        return lexeme.text not in known and lexeme.value != answer.value.number
    return bool(
        "because" in lexeme.roles or lexeme.meaning.operator or (explains and lexeme.meaning.term)
    )
