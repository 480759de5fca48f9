"""The pieces that a text is cut into. Each later pass refines them in place."""

from fractions import Fraction

from evaluator.reading.lexicon import Meaning
from evaluator.reading.model import Unit

# Plain strings rather than an enum: these are compared in the hottest loops.
NUMBER = "number"
WORD = "word"
VARIABLE = "variable"
CONSTANT = "constant"
OPERATOR = "operator"
POSTFIX = "postfix"
FUNCTION = "function"
RELATION = "relation"
OPEN = "open"
CLOSE = "close"
COMMA = "comma"
STOP = "stop"
SIGN = "sign"
"""Any other mark: a currency sign, an arrow, an emoji."""
SILENT = "silent"
"""A word whose meaning has moved into an operator: the "divide" of "divide 6 by 2"."""

ENDS_OPERAND = frozenset({NUMBER, VARIABLE, CONSTANT, CLOSE, POSTFIX})
STARTS_OPERAND = frozenset({NUMBER, VARIABLE, CONSTANT, OPEN, FUNCTION})


class Lexeme:
    """Most lexemes are plain words, so what only some need is a class-level default."""

    meaning = Meaning()
    roles: frozenset[str] = frozenset()
    stem = ""
    numeral = False
    capital = False
    parts: tuple["Lexeme", ...] = ()
    """The words of a phrase, or of a number's unit."""
    sentence = 0

    value: Fraction | None = None
    twins: tuple[Fraction, ...] = ()
    """Other readings of the same digits: `1,500` may be 1.5."""
    places = 0
    digits_end = 0
    """Where the number ends and its unit begins."""
    unit: Unit | None = None
    noun: "Lexeme | None" = None
    notation = ""
    """`mixed`, `fraction`, `recurring`, `multiplier`, `compound`, `am`, `pm` or `oclock`."""
    spelled = False
    ordinal = False

    loose = False
    """An operator beside words, where the calculation may really begin."""
    doubtful = False
    """A sign that is more likely punctuation: the colon of "Day 2: 5", the `!` of "120!"."""
    swapped = False
    """Operands said in reverse: "take 3 from 10"."""
    follows_on = False
    """Its left operand is whatever came before: "times it by 4"."""

    def __init__(self, kind: str, text: str, start: int, end: int, glued: bool) -> None:
        self.kind = kind
        self.text = text
        self.start = start
        self.end = end
        self.glued = glued
        """No space stands before it."""

    def __repr__(self) -> str:
        return f"<{self.kind} {self.text}>"


def at(lexemes: list[Lexeme], index: int) -> Lexeme:
    """The lexeme at `index`; past either end, a full stop."""
    return lexemes[index] if 0 <= index < len(lexemes) else Lexeme(STOP, "", 0, 0, False)
