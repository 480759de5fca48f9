"""What a piece of evidence is: a measured sign of quality, and where in the text it lies."""

from enum import Enum, StrEnum
from typing import NamedTuple

from evaluator.model import Kind, Span


class EvidenceKind(StrEnum):
    """The kinds of evidence. The leaderboard removes each in turn."""

    ANSWER = "answer"
    STEPS = "steps"
    QUANTITIES = "quantities"
    PHRASES = "phrases"
    NEIGHBOURS = "neighbours"


class Case(StrEnum):
    """How the conclusion stands to the key. Evidence weighs differently in each case."""

    RIGHT = "right"
    CLAIM = "claim"
    """Right, but a yes, a no or a word, which anyone could guess."""
    BARE = "bare"
    """Right, with no working at all."""
    WRONG = "wrong"
    MISSING = "missing"
    UNKEYED = "unkeyed"
    """A calculated answer, and nothing to check it against."""
    OPEN = "open"
    """An explanation or a proof, with no answer to check."""


WORDED_CASES = (Case.CLAIM, Case.OPEN)
"""Where closeness to the reference says more than the mathematics can."""


class Indicator(Enum):
    """What is measured. Fitting may set a weight to zero, but never against `sign`."""

    MARKED_ANSWER = ("marked_answer", EvidenceKind.ANSWER, -1, None)
    CALCULATED_ANSWER = ("calculated_answer", EvidenceKind.ANSWER, -1, None)
    REJECTED_ANSWER = ("rejected_answer", EvidenceKind.ANSWER, -1, Kind.WRONG_ANSWER)
    DOUBTFUL_READING = ("doubtful_reading", EvidenceKind.ANSWER, 1, None)
    KEY_MENTIONED = ("key_mentioned", EvidenceKind.ANSWER, 1, Kind.RIGHT_ANSWER)
    KEY_CONCLUDED = ("key_concluded", EvidenceKind.ANSWER, 1, Kind.RIGHT_ANSWER)
    KEY_CALCULATED = ("key_calculated", EvidenceKind.ANSWER, 1, None)
    KEY_PASSED = ("key_passed", EvidenceKind.ANSWER, -1, None)
    THIN_KEY = ("thin_key", EvidenceKind.ANSWER, 1, None)
    REASON_ASKED = ("reason_asked", EvidenceKind.ANSWER, -1, None)

    DERIVED = ("derived", EvidenceKind.STEPS, 1, Kind.RIGHT_STEP)
    UNCHALLENGED = ("unchallenged", EvidenceKind.STEPS, 1, Kind.RIGHT_STEP)
    NUMBERS = ("numbers", EvidenceKind.STEPS, 1, None)
    OPERATION = ("operation", EvidenceKind.STEPS, 1, None)
    FALSE_STEP = ("false_step", EvidenceKind.STEPS, -1, Kind.WRONG_ARITHMETIC)
    MISLEADING_STEP = ("misleading_step", EvidenceKind.STEPS, -1, Kind.WRONG_ARITHMETIC)
    UNTRACED = ("untraced", EvidenceKind.STEPS, -1, Kind.UNSUPPORTED)

    ON_PATH = ("on_path", EvidenceKind.QUANTITIES, 1, Kind.RIGHT_STEP)
    NO_PATH = ("no_path", EvidenceKind.QUANTITIES, 1, None)
    OFF_PATH = ("off_path", EvidenceKind.QUANTITIES, -1, Kind.WRONG_STEP)
    KNOWN_MISTAKE = ("known_mistake", EvidenceKind.QUANTITIES, -1, Kind.WRONG_STEP)
    IRRELEVANT = ("irrelevant", EvidenceKind.QUANTITIES, -1, Kind.IRRELEVANT_QUANTITY)
    LEFT_OUT = ("left_out", EvidenceKind.QUANTITIES, -1, None)
    SHORT_CUT = ("short_cut", EvidenceKind.QUANTITIES, -1, None)

    METHOD = ("method", EvidenceKind.PHRASES, 1, Kind.KEY_PHRASE)
    NO_REASON = ("no_reason", EvidenceKind.PHRASES, -1, None)
    EXCUSE = ("excuse", EvidenceKind.PHRASES, -1, Kind.KEY_PHRASE)

    ON_TOPIC = ("on_topic", EvidenceKind.NEIGHBOURS, 1, None)
    REFERENCE_WORDS = ("reference_words", EvidenceKind.NEIGHBOURS, 1, Kind.KEY_PHRASE)
    REFERENCE_LIKENESS = ("reference_likeness", EvidenceKind.NEIGHBOURS, 1, None)
    REFERENCE_MEANING = ("reference_meaning", EvidenceKind.NEIGHBOURS, 1, Kind.NEIGHBOUR)
    NEGATION = ("negation", EvidenceKind.NEIGHBOURS, -1, Kind.KEY_PHRASE)

    # An enum hashes its name in Python, which showed in the profile.
    __hash__ = object.__hash__

    def __init__(self, title: str, source: EvidenceKind, sign: int, kind: Kind | None) -> None:
        self.title = title
        self.source = source
        self.sign = sign
        self.kind = kind


FAULTS = frozenset(
    (Indicator.FALSE_STEP, Indicator.MISLEADING_STEP, Indicator.IRRELEVANT, Indicator.UNTRACED)
)
"""What can be pointed at as wrong in the working, whatever the answer."""


class Finding(NamedTuple):
    """`span` is missing when the evidence is an absence, or lies in the text as a whole."""

    feature: Indicator
    value: float = 1.0
    span: Span | None = None
