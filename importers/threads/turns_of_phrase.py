"""How the words around a verdict word change what it means."""

from dataclasses import dataclass

from evaluator.rules import Rule
from importers.vocabulary import Cue

POSITIVE = frozenset({Cue.CORRECT, Cue.PRAISE, Cue.AGREE})


@dataclass(frozen=True, slots=True, kw_only=True)
class MarkInContext:
    """A verdict word: `cue` is its usual meaning, and `own` all that it can mean."""

    cue: Cue
    own: frozenset[Cue]
    following: frozenset[Cue]
    following_is_one_word: bool
    negated: bool
    conditional: bool
    goes_on: bool
    """A word or a number comes straight after it."""

    @property
    def denies_praise(self) -> bool:
        return self.cue is Cue.DISAGREE and bool(self.following & POSITIVE)

    @property
    def is_denied_fault(self) -> bool:
        is_denied_after = Cue.NEGATION in self.following and self.following_is_one_word
        return self.cue in (Cue.INCORRECT, Cue.HINT) and (self.negated or is_denied_after)


TURNS_OF_PHRASE: tuple[Rule[MarkInContext, Cue | None], ...] = (
    Rule("right angle", lambda word: word.cue is Cue.NEUTRAL, Cue.NEUTRAL),
    Rule("if it is right", lambda w: w.conditional and w.cue is not Cue.LATER, Cue.NEUTRAL),
    Rule("the not of not good", lambda w: w.denies_praise and Cue.NEGATION in w.own, None),
    Rule("nearly perfect", lambda word: word.denies_praise, Cue.LATER),
    Rule("not the same thing", lambda w: w.negated and w.cue is Cue.AGREE and w.goes_on, None),
    Rule("not correct", lambda w: w.negated and w.cue in {*POSITIVE, Cue.PARTIAL}, Cue.INCORRECT),
    Rule("not wrong, помилки немає", lambda word: word.is_denied_fault, Cue.NEUTRAL),
    Rule(
        "правильно не все",
        lambda w: w.cue is Cue.CORRECT and Cue.NEGATION in w.following,
        Cue.LATER,
    ),
)
"""Each rule is named by an example. `Cue.NEUTRAL` makes it an ordinary word, and None drops it."""
