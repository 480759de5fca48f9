"""Whether a piece of a teacher's message sets a task."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from evaluator.rules import Rule, first_rule
from importers.vocabulary import Scan, ThreadCue

MAX_STATEMENT_LENGTH = 4096
STORY_LENGTH = 70  # a question this long tells its own story; a shorter one may be a hint

FORMULA = re.compile(
    r"[\w)²³] ?[=<>≤≥≈] ?[-−±(√]?\w"  # a relation
    r"|[\d)] ?[+*×·⋅÷/^−] ?[\d(a-zх]|[√²³]|\d[a-zх]\b"
    r"|\b[a-z](?: \+ |[+^])\d"
)
VERDICT_CUES = frozenset(
    {
        ThreadCue.CORRECT,
        ThreadCue.INCORRECT,
        ThreadCue.DISAGREE,
        ThreadCue.AGREE,
        ThreadCue.PRAISE,
        ThreadCue.HINT,
    }
)
_NUMBER = re.compile(r"\d+")
_NOT_SETTING = frozenset(
    {ThreadCue.CORRECT, ThreadCue.INCORRECT, ThreadCue.HINT, ThreadCue.ASIDE, ThreadCue.CHATTER}
)
_EQUATION_THEN_QUESTION = re.compile(
    r"[^=?]{0,40}(?:\d[a-zх]\b|[a-zх][²^])[^=?]{0,40}=[^=?]{1,30}[.,\n]\s*[^=?]{1,40}\?"
)


@dataclass(frozen=True, slots=True)
class _Wording:
    scan: Scan
    headed: bool
    """It stands under a heading such as "Q3"."""
    length: int
    numbers: int
    asks: bool
    is_aside: bool


def sets_task(scan: Scan, *, headed: bool) -> bool:
    """Decide by the first rule that applies. If none does, it sets nothing."""
    text = scan.text
    numbers = len(_NUMBER.findall(text))
    wording = _Wording(scan, headed, len(text), numbers, "?" in text, ThreadCue.ASIDE in scan.cues)
    rule = first_rule(_RULES, wording)
    return bool(rule and rule.outcome(wording))


def _is_terse_task(text: _Wording) -> bool:
    """Whether it is like "Write 0.35 as a fraction" or "x² - 9x + 20 = 0. Roots?"."""
    scan = text.scan
    if not text.numbers or scan.cues & _NOT_SETTING:
        return False
    is_order = ThreadCue.MATHS in scan.cues and scan.opens_with(ThreadCue.ORDER)
    return is_order or bool(_EQUATION_THEN_QUESTION.match(scan.text))


def _has_question_word(text: _Wording) -> bool:
    return text.asks and ThreadCue.ASKS in text.scan.cues


def _is_full_question(text: _Wording) -> bool:
    is_long = text.length >= (15 if text.headed else STORY_LENGTH - 25 * text.numbers)
    return _has_question_word(text) and (is_long or text.numbers >= 2)


def _is_story_with_question(text: _Wording) -> bool:
    is_story = text.numbers >= 2 and text.length > STORY_LENGTH
    return not text.headed and text.scan.text.endswith("?") and is_story


def _has_givens(text: _Wording) -> bool:
    has_story = text.numbers > 0 and (text.asks or text.length > STORY_LENGTH)
    return has_story or bool(FORMULA.search(text.scan.text))


_RULES: tuple[Rule[_Wording, Callable[[_Wording], bool]], ...] = (
    Rule("too long", lambda text: text.length > MAX_STATEMENT_LENGTH, lambda _: False),
    Rule(
        "an order under a heading",
        lambda text: text.headed and text.numbers and text.scan.opens_with(ThreadCue.ORDER),
        lambda text: not text.is_aside,
    ),
    Rule(
        "a word such as solve",
        lambda text: ThreadCue.TASK in text.scan.cues,
        lambda text: text.headed or text.numbers > 0 or text.length >= 35,
    ),
    Rule("a terse task", _is_terse_task, lambda _: True),
    Rule(
        "a question among notices",
        lambda text: _has_question_word(text) and text.is_aside,
        lambda text: (text.headed or text.numbers >= 2) and text.length >= STORY_LENGTH,
    ),
    Rule("a full question", _is_full_question, lambda _: True),
    Rule("a notice", lambda text: text.is_aside, lambda _: False),
    Rule(
        "a question in the subject's words",
        lambda text: text.asks and text.numbers and ThreadCue.MATHS in text.scan.cues,
        lambda text: text.headed or text.length >= 25,
    ),
    Rule(
        "a long question under a heading",
        lambda text: text.headed and text.asks and text.length >= 40,
        lambda _: True,
    ),
    Rule(
        "a story that ends in a question",
        _is_story_with_question,
        lambda text: ThreadCue.CHATTER not in text.scan.cues,
    ),
    Rule(
        "givens under a heading",
        lambda text: text.headed and not text.scan.cues & (VERDICT_CUES | {ThreadCue.ANSWER}),
        _has_givens,
    ),
)
