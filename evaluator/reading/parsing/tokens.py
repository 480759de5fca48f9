"""The normalised tokens that key phrases are made of, and the numbers of a text."""

from collections.abc import Iterable
from fractions import Fraction

from evaluator.maths.arithmetic import number_text
from evaluator.maths.tree import Division, Expr, Op
from evaluator.model import Span
from evaluator.reading.lexing.lexemes import (
    COMMA,
    CONSTANT,
    FUNCTION,
    NUMBER,
    OPERATOR,
    POSTFIX,
    RELATION,
    VARIABLE,
    WORD,
    Lexeme,
    at,
)
from evaluator.reading.model import Quantity, Token
from evaluator.reading.parsing.passage import Passage

_SYMBOLS = {":": "/", "÷": "/"}
_ENDS_NEGATION = frozenset({"clause", "because", "so"})
_NEGATION_REACH = 6
_LONGEST_PHRASE = 3


def read_tokens(passage: Passage) -> list[Token]:
    """Give the tokens of the text, with the operands of each sum and product in one order."""
    signs = _signs_in_use(passage)
    tokens: list[Token] = []
    operators: list[tuple[int, Lexeme]] = []
    for sentence, indices in enumerate(passage.sentences):
        reach = 0
        for lexeme in passage.lexemes[indices.start : indices.stop]:
            kind, span = lexeme.kind, (lexeme.start, lexeme.end)
            if kind == WORD:
                reach = _add_words(tokens, lexeme, sentence, reach)
            elif kind == NUMBER:
                tokens += _number_tokens(lexeme, reach > 0, sentence)
            elif kind in (VARIABLE, CONSTANT, FUNCTION):
                if lexeme.text != "frac":
                    tokens.append(Token(lexeme.text.lower(), span, WORD, reach > 0, sentence))
            elif kind == RELATION or (kind in (OPERATOR, POSTFIX) and lexeme in signs):
                operators.append((len(tokens), lexeme))
                text = _SYMBOLS.get(lexeme.text, lexeme.text)
                tokens.append(Token(text, span, OPERATOR, reach > 0, sentence))
            elif kind == COMMA:
                reach = 0
    _order_operands(tokens, operators)
    return tokens


def _signs_in_use(passage: Passage) -> set[Lexeme]:
    """Give the lexemes that take part in a calculation, as a dash in prose does not."""
    sides = (side for run in passage.runs for side in run.sides)
    signs = {item for side in sides for item in side.items if not item.doubtful}
    return signs | {run.lead for run in passage.runs if run.lead and run.lead.spelled}


def _add_words(tokens: list[Token], phrase: Lexeme, sentence: int, reach: int) -> int:
    """Add a word or a phrase. `reach` counts the words that a "not" still negates; give it back."""
    if reach and not _ENDS_NEGATION.isdisjoint(phrase.roles):
        reach = 0
    for word in phrase.parts or (phrase,):
        span = word.start, word.end
        if "not" in word.roles:
            tokens.append(Token("not", span, WORD, False, sentence))
            reach = _NEGATION_REACH
        else:
            text = word.meaning.operator or word.stem
            # The commonest token skips the constructor, which doubles its cost.
            tokens.append(tuple.__new__(Token, (text, span, WORD, reach > 0, sentence)))
            reach -= reach > 0
    return reach


def _number_tokens(number: Lexeme, negated: bool, sentence: int) -> list[Token]:
    text = number.text[:20] if number.value is None else number_text(number.value)
    tokens = [Token(text, (number.start, number.digits_end), NUMBER, negated, sentence)]
    if number.unit:
        where = (number.parts[0] if number.parts else number).start, number.end
        tokens.append(Token(number.unit.name, where, WORD, negated, sentence))
    return tokens


def _order_operands(tokens: list[Token], operators: list[tuple[int, Lexeme]]) -> None:
    """Make `5*4` the phrase `4*5`, and "take 3 from 10" the phrase `10-3`."""
    done = 0
    for index, sign in operators:
        if index < max(done, 1) or not (sign.swapped or sign.text in ("+", "*")):
            continue
        end = index
        while (
            end + 1 < len(tokens)
            and tokens[end].text == tokens[index].text
            and tokens[end + 1].kind == NUMBER
        ):
            end += 2
        done = end
        outside = [
            token.text for token in (*tokens[max(index - 2, 0) : index - 1], *tokens[end : end + 1])
        ]
        tighter = {"+": "-*/^!", "*": "/^!"}.get(sign.text, "")
        if (
            end > index
            and tokens[index - 1].kind == NUMBER
            and not any(text in tighter for text in outside)
        ):
            numbers = tokens[index - 1 : end : 2]
            ordered = (
                numbers[::-1]
                if sign.swapped
                else sorted(numbers, key=lambda token: (len(token.text), token.text))
            )
            tokens[index - 1 : end : 2] = ordered


def read_numbers(passage: Passage) -> list[Quantity]:
    return [
        _quantity(lexeme, lexeme.value, (lexeme.start, (lexeme.noun or lexeme).end))
        for lexeme in passage.lexemes
        if lexeme.kind == NUMBER and lexeme.value is not None
    ]


def read_quantities(passage: Passage) -> list[Quantity]:
    """Give a statement's numbers. `3/4` and `-5` are one each, and a phrase has its adjectives."""
    lexemes = passage.lexemes
    whole = _signed_and_fractions(passage)
    quantities: dict[int, Quantity] = {}
    for index, lexeme in enumerate(lexemes):
        if lexeme.kind != NUMBER or lexeme.value is None:
            continue
        joined = whole.get(lexeme.start) or whole.get(
            at(lexemes, index - 1).start if at(lexemes, index - 1).text == "{" else -1
        )
        start = joined.span[0] if joined else lexeme.start
        value = joined.value if joined and joined.value is not None else lexeme.value
        end = max(
            _phrase_end(lexeme, lexemes[index + 1 : index + 7]), joined.span[1] if joined else 0
        )
        quantity = _quantity(lexeme, value, (start, end))
        quantities[start] = quantity._replace(span=(start, quantity.span[1]))
    return list(quantities.values())


def _signed_and_fractions(passage: Passage) -> dict[int, Expr]:
    """Give each `3/4` and `-5`, by the places where its numbers begin."""
    sides = (side.expression for run in passage.runs for side in run.sides)
    return {
        arg.span[0]: node
        for side in filter(None, sides)
        for node in side.walk()
        if node.value is not None
        and (node.division is Division.FRACTION or node.op is Op.NEG)
        and all(arg.op is Op.NUM for arg in node.args)
        for arg in node.args
    }


def _quantity(number: Lexeme, value: Fraction, phrase: Span) -> Quantity:
    noun = number.noun.stem if number.noun else ""
    return Quantity(
        value,
        (number.start, number.digits_end),
        number.unit,
        noun,
        phrase,
        number.spelled,
        number.ordinal,
    )


def _phrase_end(number: Lexeme, following: Iterable[Lexeme]) -> int:
    """Find where "10 red cars" or "three letters A" ends."""
    if number.noun is None:
        return number.end
    end, words = number.noun.end, 1
    for word in following:
        if word.end <= end:
            continue
        is_name = word.capital and len(word.text) == 1 and word.text != "i"
        if word.kind != WORD or words == _LONGEST_PHRASE - 1 or not (is_name or _is_plain(word)):
            break
        end, words = word.end, words + 1
    return end


def _is_plain(word: Lexeme) -> bool:
    return not (word.roles or word.capital or word.meaning.operator or word.meaning.relation)
