"""How the words around a verdict word change what it means."""

from dataclasses import dataclass

from evaluator.rules import Rule
from importers.vocabulary import ThreadCue

POSITIVE = frozenset({ThreadCue.CORRECT, ThreadCue.PRAISE, ThreadCue.AGREE})


@dataclass(frozen=True, slots=True, kw_only=True)
class MarkInContext:
    """A verdict word: `cue` is its usual meaning, and `own` all that it can mean."""

    cue: ThreadCue
    own: frozenset[ThreadCue]
    following: frozenset[ThreadCue]
    following_is_one_word: bool
    negated: bool
    conditional: bool
    goes_on: bool
    """A word or a number comes straight after it."""

    @property
    def denies_praise(self) -> bool:
        return self.cue is ThreadCue.DISAGREE and bool(self.following & POSITIVE)

    @property
    def is_denied_fault(self) -> bool:
        is_denied_after = ThreadCue.NEGATION in self.following and self.following_is_one_word
        return self.cue in (ThreadCue.INCORRECT, ThreadCue.HINT) and (
            self.negated or is_denied_after
        )


TURNS_OF_PHRASE: tuple[Rule[MarkInContext, ThreadCue | None], ...] = (
    Rule("right angle", lambda word: word.cue is ThreadCue.NEUTRAL, ThreadCue.NEUTRAL),
    Rule(
        "if it is right",
        lambda w: w.conditional and w.cue is not ThreadCue.LATER,
        ThreadCue.NEUTRAL,
    ),
    Rule("the not of not good", lambda w: w.denies_praise and ThreadCue.NEGATION in w.own, None),
    Rule("nearly perfect", lambda word: word.denies_praise, ThreadCue.LATER),
    Rule(
        "not the same thing", lambda w: w.negated and w.cue is ThreadCue.AGREE and w.goes_on, None
    ),
    Rule(
        "not correct",
        lambda w: w.negated and w.cue in {*POSITIVE, ThreadCue.PARTIAL},
        ThreadCue.INCORRECT,
    ),
    Rule("not wrong, помилки немає", lambda word: word.is_denied_fault, ThreadCue.NEUTRAL),
    Rule(
        "правильно не все",
        lambda w: w.cue is ThreadCue.CORRECT and ThreadCue.NEGATION in w.following,
        ThreadCue.LATER,
    ),
)
"""Each rule is named by an example. `Cue.NEUTRAL` makes it an ordinary word, and None drops it."""
