"""The immutable values that reading a text produces."""

from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from typing import NamedTuple

from evaluator.maths.tree import Expr, Unit
from evaluator.model import Span


class Token(NamedTuple):
    """A unit of key phrases: `5·4`, `5 x 4` and "five times four" all give `5`, `*`, `4`."""

    text: str
    span: Span
    kind: str
    """`number`, `operator` or `word`."""
    negated: bool
    sentence: int


class Quantity(NamedTuple):
    """A number as written. `25%` has the value 25 and the unit `%`."""

    value: Fraction
    span: Span
    unit: Unit | None
    noun: str
    """The stem of what is counted ("starfish"), or nothing."""
    phrase: Span
    """The number with its unit or noun: "35 starfish"."""
    spelled: bool
    """Said in words: "three", "twice", "half"."""
    ordinal: bool
    """Names a place rather than an amount: "5th", "day 2"."""


class StepKind(StrEnum):
    ARITHMETIC = "arithmetic"
    REMAINDER = "remainder"
    CONVERSION = "conversion"
    """One amount written twice: `150 cm = 1.5 m`, `3/4 = 75%`."""
    COMPARISON = "comparison"
    EQUATION = "equation"
    """Has a variable. It holds if it is an identity, or keeps the solutions of the one before."""


@dataclass(frozen=True, slots=True)
class Step:
    """One claim, `expression = result`. The chain `120:5=24*3=72` is two of them."""

    expression: Expr
    result: Expr
    holds: bool | None
    """None when it cannot be checked, or when the text could be meant another way."""
    span: Span
    kind: StepKind
    sentence: int
    rounded: bool = False
    """It holds only after rounding."""


class Relation(StrEnum):
    EQUAL = "="
    ABOUT = "≈"
    LESS = "<"
    AT_MOST = "≤"
    GREATER = ">"
    AT_LEAST = "≥"
    UNEQUAL = "≠"
    IN = "∈"
    NOT_IN = "∉"


class Joint(StrEnum):
    """How a claim is joined to the one before it."""

    NEW_LINE = "new_line"
    """It opens the text, a line or a sentence."""
    COMMA = "comma"
    """A comma, a space or other words. It may mean "and", "or" or "so"."""
    AND = "and"
    """ "and", or the next equation of a system in braces."""
    OR = "or"
    IMPLIES = "implies"
    """An arrow, or "so"."""


class Purpose(StrEnum):
    """What the words around a claim make of it. A plain line of working has none."""

    CASE = "case"
    """It states a case, or stands inside one: "case 1", "if x ≥ 0", "при x < 2"."""
    DOMAIN = "domain"
    ASSUMPTION = "assumption"
    """It is supposed or defined rather than derived: "let t = x²", "заміна", "suppose"."""
    CHECK = "check"
    TEST_POINT = "test_point"
    """A value tried to find a sign, or a boundary equation of the interval method."""
    REJECTED = "rejected"
    """A value that the writer goes on to throw out: "x = -1 не підходить"."""
    TAKEN_BACK = "taken_back"
    ANSWER = "answer"
    """It follows "Answer:", or is boxed."""


@dataclass(frozen=True, slots=True)
class Claim:
    """One written step, not judged: a lone expression, or sides joined by relations."""

    span: Span
    sides: tuple[Expr, ...]
    relations: tuple[Relation, ...]
    """One fewer than the sides."""
    joint: Joint
    purposes: frozenset[Purpose]
    sentence: int
    whole: bool = True
    """False if it begins or ends with something unreadable: `the rest + 5 = 12`."""
    in_prose: bool = False
    """It is a lone number or letter among words ("she has 5 apples"), and claims nothing."""
    continues: bool = False
    """It opens with "=", and so goes on from an expression of the statement or an earlier line."""
    other_sides: tuple[Expr, ...] = ()
    """The sides as they may also be meant, if the writing leaves that open: `1/2x`, `√2x`."""


class Written(NamedTuple):
    """The mathematics of a text: its claims, and the spans that are in none."""

    claims: tuple[Claim, ...]
    unread: tuple[Span, ...]


class Form(StrEnum):
    """What sort of thing an answer is."""

    NUMBER = "number"
    TIME = "time"
    RATIO = "ratio"
    EXPRESSION = "expression"
    EQUATION = "equation"
    INTERVAL = "interval"
    """Inequalities in one variable, and unions of intervals, too."""
    LIST = "list"
    """Order does not matter: roots, sets."""
    TUPLE = "tuple"
    """Order matters: a point, lettered parts."""
    YES_NO = "yes_no"
    WORDS = "words"


@dataclass(frozen=True, slots=True)
class Value:
    """One answer, a teacher's or a pupil's."""

    form: Form
    text: str
    """Canonical and language-neutral, without the unit: `5/4`, `[0; 1)`, `12:00`, `yes`."""
    span: Span
    number: Fraction | None = None
    unit: Unit | None = None
    expression: Expr | None = None
    items: tuple["Value", ...] = ()
    name: str = ""
    """The variable or part that it is given for: the `x` of `x = 3`."""
    noun: str = ""
    notation: str = ""
    """`whole`, `decimal`, `fraction`, `mixed`, `uncarried` (3 13/12), `standard`, `recurring` or
    `formula`."""
    places: int = 0
    reduced: bool = True
    """False for `2/4`, `1 2/4` and `4:6`."""
    twins: tuple["Value", ...] = ()
    """What else the same characters may mean: `5!`, `2:30`, `(0, 1)`."""
    misread: Fraction | None = None
    """The number under the other convention for separators: 1.5 for an English `1,500`."""
    month: str = ""
    """Makes the number a date."""


class Explicitness(StrEnum):
    MARKED = "marked"
    """After "Answer:", or boxed."""
    STATED = "stated"
    """It opens the text, and the rest explains it: "20 because …"."""
    CONCLUDED = "concluded"
    """In a closing sentence, or standing alone."""
    LAST = "last"
    """Only the result of the last calculation, or the last number."""


@dataclass(frozen=True, slots=True)
class Answer:
    """What the pupil concludes."""

    value: Value
    explicitness: Explicitness
    hedge: tuple[Value, ...] = ()
    """The rival answers offered beside `value`, as in "5 or 6"."""
    others: tuple[Value, ...] = ()
    """Runners-up, likeliest first: what else the conclusion might be."""
    doubtful: bool = False
    """It is only implied, is a bound ("more than 5"), or touches unreadable writing (`1OO`)."""
    unread: tuple[Span, ...] = ()
    """Mathematics beside it that was not read, and so may be part of it."""
    unfinished: bool = False
    """It is unmarked, and is a sum not worked out (`3/6+2/6`) or a mere step (`2x = 6`)."""

    @property
    def whole(self) -> bool:
        return not self.unread

    @property
    def marked(self) -> bool:
        return self.explicitness is Explicitness.MARKED

    @property
    def span(self) -> Span:
        spans = [self.value.span, *(rival.span for rival in self.hedge)]
        return min(start for start, _ in spans), max(end for _, end in spans)


@dataclass(frozen=True, slots=True)
class Demands:
    """What the statement says about the form of the answer."""

    simplest: bool = False
    places: int | None = None
    figures: int | None = None
    nearest: Fraction | None = None
    notation: str | None = None
    """`fraction`, `decimal`, `mixed`, `improper`, `percent`, `standard`, `factored`, `expanded`."""
    ordered: bool = False
    exact: bool = False
    formula_allowed: bool = False
    explanation: bool = False
    """It says "explain" or "prove"."""


@dataclass(frozen=True, slots=True)
class Statement:
    text: str
    tokens: tuple[Token, ...]
    quantities: tuple[Quantity, ...]
    sentences: tuple[Span, ...]
    question: Span | None
    asked_unit: Unit | None
    asked_nouns: frozenset[str]
    """Stems of what "how many" asks about."""
    question_words: frozenset[str]
    """Stems of the question's words, but for the small ones."""
    yes_no: bool
    demands: Demands
    expressions: tuple[Expr, ...]
    """Calculations that the statement itself spells out."""
    equations: tuple[tuple[Expr, Expr], ...]
    language: str
    variables: frozenset[str]
    topics: frozenset[str]
    """Which of `ratio`, `clock`, `percent`, `money`, `points` and `angles` it speaks of; whether it
    sets an `equation` or an `inequality` to be solved; and whether its question
    asks for a `price`, a number of `occasions`,
    a `share` of a number, or a `choice`: the `greater` or the `smaller`."""
    names: frozenset[str]
    """Stems of its capitalised words, among which a "who?" chooses."""
    constants: frozenset[Fraction]
    claim: str = ""
    """The stem that answers a yes-or-no question when repeated: "prime", "ділиться"."""
    claims: tuple[Claim, ...] = ()
    unread: tuple[Span, ...] = ()
    """Mathematics that is in no claim."""


@dataclass(frozen=True, slots=True)
class Key:
    """The teacher's answer. Any one of `alternatives` is right."""

    text: str
    alternatives: tuple[Value, ...]
    claims: tuple[Claim, ...] = ()
    unread: tuple[Span, ...] = ()
    """Mathematics that is in none of the alternatives."""

    @property
    def whole(self) -> bool:
        """Tell whether all of it was read. If not, `compare` gives `UNKNOWN`."""
        return not self.unread


@dataclass(frozen=True, slots=True)
class Reading:
    """A solution. What lies inside `pasted` is in none of the other fields but `sentences`."""

    text: str
    tokens: tuple[Token, ...]
    numbers: tuple[Quantity, ...]
    steps: tuple[Step, ...]
    expressions: tuple[Expr, ...]
    """Calculations with no claimed result: "15 x 10", "you times it by 4"."""
    sentences: tuple[Span, ...]
    lines: tuple[Span, ...]
    pasted: tuple[Span, ...]
    answer: Answer | None
    bare: bool
    """An answer and no working or reason."""
    claims: tuple[Claim, ...] = ()
    unread: tuple[Span, ...] = ()
    """Mathematics that is in no claim."""


class Match(StrEnum):
    EQUAL = "equal"
    WRONG_VALUE = "wrong_value"
    WRONG_UNIT = "wrong_unit"
    WRONG_FORM = "wrong_form"
    HEDGE = "hedge"
    UNKNOWN = "unknown"


class Intent(StrEnum):
    SOLUTION = "solution"
    QUESTION = "question"
    CHATTER = "chatter"
    UNCLEAR = "unclear"
    """Might be a solution: let a person see it."""
