"""The plain values that go into and come out of an evaluator."""

import math
from dataclasses import dataclass
from enum import StrEnum

from evaluator.errors import InputError

MAX_TEXT_LENGTH = 20_000
EMBEDDING_MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"

Span = tuple[int, int]
"""`[start, end)` in code points of the text as given."""


@dataclass(frozen=True, slots=True)
class RubricItem:
    """One idea that earns points, such as "an example" or "the estimate"."""

    text: str
    points: float = 1.0


@dataclass(frozen=True, slots=True)
class Problem:
    """What the teacher typed. `answer` and `reference` are the key and the worked solution."""

    statement: str
    answer: str | None = None
    reference: str | None = None
    id: str = ""
    rubric: tuple[RubricItem, ...] = ()


@dataclass(frozen=True, slots=True)
class Label:
    """A teacher's decision on one solution."""

    solution: str
    correct: bool
    met: tuple[bool | None, ...] | None = None
    """For each item of the rubric, whether it is met. None where the teacher has not said."""


class Kind(StrEnum):
    """Why a key point moved the verdict."""

    RIGHT_ANSWER = "right_answer"
    WRONG_ANSWER = "wrong_answer"
    WRONG_UNIT = "wrong_unit"
    WRONG_FORM = "wrong_form"
    HEDGE = "hedge"
    RIGHT_STEP = "right_step"
    WRONG_ARITHMETIC = "wrong_arithmetic"
    WRONG_STEP = "wrong_step"
    UNSUPPORTED = "unsupported"
    IRRELEVANT_QUANTITY = "irrelevant_quantity"
    KEY_PHRASE = "key_phrase"
    NEIGHBOUR = "neighbour"
    LABELLED = "labelled"


class Doubt(StrEnum):
    """Why a verdict is not sure. The values are stable, since other programs read them."""

    NO_KEY = "no_key"
    """There is no key or label to go by."""
    KEY_IN_DOUBT = "key_in_doubt"
    """The statement, the reference or the labels disagree with the key."""
    LABELS_DISAGREE = "labels_disagree"
    """The same text was both accepted and refused."""
    UNFINISHED = "unfinished"
    NO_ANSWER = "no_answer"
    """No answer was found that could be compared with the key."""
    UNCLEAR_ANSWER = "unclear_answer"
    """The pupil may have meant another of the values in the text."""
    UNREAD = "unread"
    """Some of the mathematics could not be read."""
    BARE_ANSWER = "bare_answer"
    PROOF = "proof"
    """It is an argument, which only a person can follow."""
    FALSE_LINE = "false_line"
    """The answer is right, but a line of the working is false."""
    UNCHECKED_LINE = "unchecked_line"
    NOT_DERIVED = "not_derived"
    """No chain of calculations leads from the statement to the answer."""
    NEW_METHOD = "new_method"
    """The method is not known, and may give the answer by chance."""
    REFUSED_METHOD = "refused_method"
    """The method seems sound, but the teacher has refused a solution that used it."""
    WORDING = "wording"
    """It is a reason in words, and the labels so far do not settle it."""
    RUBRIC_ITEM = "rubric_item"
    LOW_CONFIDENCE = "low_confidence"
    """The method's own probability is not high enough."""


@dataclass(frozen=True, slots=True)
class KeyPoint:
    """A span of the pupil's text that moved the verdict up (`sign` 1) or down (`sign` -1)."""

    span: Span
    text: str
    sign: int
    weight: float
    kind: Kind


@dataclass(frozen=True, slots=True)
class ItemVerdict:
    """The best guess for one item of a rubric, and the pupil's words that earned it."""

    met: bool
    p_met: float
    sure: bool
    span: Span | None = None


@dataclass(frozen=True, slots=True)
class Verdict:
    """`score` is always the best guess; `sure` is whether to say it without the teacher."""

    score: int
    p_correct: float
    sure: bool
    key_points: tuple[KeyPoint, ...] = ()
    mistake: Span | None = None
    bare_answer: bool = False
    """An answer, right or wrong, with no working or with sums that use nothing of the problem."""
    unfinished: bool = False
    """Working that is right so far, with no conclusion."""
    unsure_because: str | None = None
    """The `Doubt` that keeps it from being sure. None when it is sure."""
    diagnosis: str | None = None
    """The name of the first mistake, such as `sign`, where it is known."""
    method: str | None = None
    """Equal for solutions of one problem that use one method. None where none was made out."""
    items: tuple[ItemVerdict, ...] = ()
    """One for each item of the problem's rubric."""
    points: float | None = None
    """What the items that are guessed to be met add up to. None without a rubric."""
    candidates: bool = False
    """It offers several guesses at one answer, whether or not the right one is among them."""
    marks_answer: bool = False
    """The text itself says which value is its answer, as "Answer: 5" does."""


@dataclass(frozen=True, slots=True)
class Phrase:
    """One of an evaluator's signed phrases. `key` is its normal form, `text` how it was written."""

    key: str
    text: str
    sign: int
    f1: float
    muted: bool = False


@dataclass(frozen=True, slots=True)
class KeyConflict:
    """The labels disagree with the key. `suggested` is the answer that they point to, if any."""

    labels: int
    suggested: str | None = None


@dataclass(frozen=True, slots=True)
class HeadStart:
    """What carries over from a similar problem, written with this problem's numbers."""

    wrong_steps: tuple[str, ...] = ()
    """Known mistakes, as values (`"155"`) or calculations (`"221 + 35 = 256"`)."""
    irrelevant: tuple[str, ...] = ()
    """Numbers of the statement that nobody needs, such as `"35"`."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Options:
    """How a teacher wants solutions judged."""

    target_agreement: float = 0.97
    working_required: bool = True
    strictness: float = 0.0
    """From `learn_strictness`. Above zero, a right answer needs a better reason than usual."""
    muted_phrases: tuple[str, ...] = ()
    """The `Phrase.key` of each phrase that the teacher has switched off."""
    head_start: HeadStart = HeadStart()
    embeddings: str | None = None
    """A sentence-transformers model's name or folder. Needs the `embeddings` extra."""

    def __post_init__(self) -> None:
        if not 0.5 <= self.target_agreement <= 1:
            raise InputError(
                f"The target agreement is {self.target_agreement}; give a number from 0.5 to 1."
            )
        if not math.isfinite(self.strictness):
            raise InputError("The strictness is not a finite number; leave it at 0.")
