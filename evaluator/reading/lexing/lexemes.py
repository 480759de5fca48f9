"""The pieces that a text is cut into. Each later pass refines them in place."""

from dataclasses import dataclass
from fractions import Fraction

from evaluator.maths.tree import Unit
from evaluator.reading.lexing.lexicon import Meaning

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

LONGEST_BRACKET = 120
DEEPEST_BRACKET = 30

_NO_MEANING = Meaning()


@dataclass(slots=True, eq=False, repr=False)
class Lexeme:
    kind: str
    text: str
    start: int
    end: int
    glued: bool
    """No space stands before it."""

    meaning: Meaning = _NO_MEANING
    roles: frozenset[str] = frozenset()
    stem: str = ""
    numeral: bool = False
    capital: bool = False
    written: str = ""
    """A word in its own case."""
    parts: tuple["Lexeme", ...] = ()
    """The words of a phrase, or of a number's unit."""
    sentence: int = 0

    value: Fraction | None = None
    twins: tuple[Fraction, ...] = ()
    """Other readings of the same digits: `1,500` may be 1.5."""
    places: int = 0
    digits_end: int = 0
    """Where the number ends and its unit begins."""
    unit: Unit | None = None
    noun: "Lexeme | None" = None
    notation: str = ""
    """Of a number: `mixed`, `fraction`, `recurring`, `multiplier`, `compound`, `am`, `pm` or
    `oclock`. Of an opening bracket: `list`. Of a function: `named`, as in `f(x)`."""
    spelled: bool = False
    ordinal: bool = False

    lower: tuple["Lexeme", ...] = ()
    upper: tuple["Lexeme", ...] = ()
    """What is written below and above a function or an integral: a base, a power, the limits."""

    loose: bool = False
    """An operator beside words, where the calculation may really begin."""
    doubtful: bool = False
    """A sign that is more likely punctuation: the colon of "Day 2: 5", the `!` of "120!"."""
    swapped: bool = False
    """Operands said in reverse: "take 3 from 10"."""
    follows_on: bool = False
    """Its left operand is whatever came before: "times it by 4"."""

    def __repr__(self) -> str:
        return f"<{self.kind} {self.text}>"


_EDGE = Lexeme(STOP, "", 0, 0, False)


def at(lexemes: list[Lexeme], index: int) -> Lexeme:
    """Give the lexeme at `index`; past either end, a full stop."""
    return lexemes[index] if 0 <= index < len(lexemes) else _EDGE


def is_letter(lexeme: Lexeme) -> bool:
    """Tell whether it is a variable, or a word of one letter that may turn out to be one."""
    return lexeme.kind == VARIABLE or (lexeme.kind == WORD and len(lexeme.text) == 1)


def closing(lexemes: list[Lexeme], index: int) -> int | None:
    """Find the bracket that closes the one at `index`, if that comes soon and in this sentence."""
    depth = 0
    for position in range(index, min(index + LONGEST_BRACKET, len(lexemes))):
        kind = lexemes[position].kind
        depth += (kind == OPEN) - (kind == CLOSE)
        if kind == STOP or depth > DEEPEST_BRACKET:
            break
        if depth == 0:
            return position
    return None


def made(kind: str, text: str, beside: Lexeme) -> Lexeme:
    """Make a lexeme for something that is only implied, at the place of the one `beside` it."""
    return Lexeme(kind, text, beside.start, beside.end, True, sentence=beside.sentence)
