"""Go through a solution's claims in order, and send each link to the judge for its kind."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import product

from evaluator.formal.conditions import EQUALITIES, SETS, SIGNS, letters_of, links, set_of
from evaluator.formal.lines.angles import as_meant
from evaluator.formal.lines.chains import judge_identity
from evaluator.formal.lines.equations import judge_equation
from evaluator.formal.lines.inequalities import judge_inequality, judge_set
from evaluator.formal.lines.ledger import (
    MAX_SIZE,
    UNCHECKED,
    Fact,
    Judgement,
    LineLedger,
    follows,
)
from evaluator.formal.lines.meanings import judge_meaning
from evaluator.formal.lines.named import with_coefficients
from evaluator.formal.lines.roots import values_given
from evaluator.formal.lines.sums import is_running, judge_sum
from evaluator.formal.lines.trail import Trail
from evaluator.formal.model import Condition, Line, LineStanding, Move, TaskKind
from evaluator.formal.names import DOMAIN_NAMES, without_index
from evaluator.maths.evaluation import real_value
from evaluator.maths.expressions import (
    alternatives,
    has,
    is_literal,
    letters,
    size,
    substitute,
    variable,
)
from evaluator.maths.sets import near
from evaluator.maths.tree import Expr, Op
from evaluator.reading import Claim, Joint, Purpose, Relation

_WORST_FIRST = (LineStanding.FALSE, LineStanding.UNCHECKED, LineStanding.FOLLOWS)
_LONGEST_JOINT = 7


class Checker:
    """Judges one solution's claims into a ledger."""

    def __init__(self, ledger: LineLedger) -> None:
        self.ledger = ledger
        self.trail = Trail(ledger) if ledger.is_rewriting else None

    def check(self, claims: Sequence[Claim]) -> None:
        previous = None
        for claim in claims:
            continued = listed_value(self.ledger.reading.text, previous, claim)
            previous = continued or claim
            if continued and self.ledger.task and not self.trail:
                self._check_chain(continued)
            elif Purpose.TAKEN_BACK in claim.purposes or (claim.in_prose and not self.trail):
                continue
            elif any(size(side) > MAX_SIZE for side in claim.sides):
                self.ledger.record(claim, next(links(claim), _alone(claim)), UNCHECKED)
            else:
                self._check_fairly(claim)

    def _check_fairly(self, claim: Claim) -> None:
        """Judge a claim, and keep the better outcome if it can be read in two ways."""
        ledger = self.ledger
        before = ledger.snapshot()
        self._check_claim(claim)
        first = max(map(_badness, ledger.lines[len(before[0]) :]), default=0)
        if first and claim.other_sides:
            after = ledger.snapshot()
            ledger.restore(before)
            self._check_claim(replace(claim, sides=claim.other_sides))
            if max(map(_badness, ledger.lines[len(before[0]) :]), default=0) >= first:
                ledger.restore(after)

    def _check_claim(self, claim: Claim) -> None:
        if claim.continues and self.trail:
            self._check_lone(replace(claim, sides=claim.sides[:1], relations=()), self.trail)
        if claim.relations:
            self._check_chain(claim)
        elif self.trail and not claim.continues:
            self._check_lone(claim, self.trail)
        elif self.ledger.kind in (TaskKind.TANGENT, TaskKind.EXTREMA):
            self._check_slope(claim)

    def _check_slope(self, claim: Claim) -> None:
        """Recognise the derivative where it stands alone, as in "the derivative is 3x² - 4"."""
        ledger, (side,) = self.ledger, claim.sides
        slope = ledger.meant(variable("f'"))
        if letters(side) and ledger.samples.agree(side, slope):
            ledger.record(claim, Condition(slope, Relation.EQUAL, side), follows(Move.FORMULA))

    def _check_lone(self, claim: Claim, trail: Trail) -> None:
        """Judge an expression that stands alone, and so may rewrite the whole or a part."""
        ledger, (side,) = self.ledger, claim.sides
        link, meant = Condition(trail.latest, Relation.EQUAL, side), self.ledger.meant(side)
        is_plain = not side.args or is_literal(side) or not claim.whole
        if trail.is_whole(meant):
            is_step = trail.pass_through(meant)
            if not is_plain:
                ledger.record(claim, link, follows(Move.IDENTITY, is_work=is_step))
        elif is_plain or not (claim.continues or letters(meant) & ledger.letters):
            return
        elif claim.continues and not ledger.lines:
            whole = Condition(trail.goal, Relation.EQUAL, meant)
            ledger.record(claim, link, judge_identity(ledger, whole))
        elif trail.is_part(meant):
            trail.note_part(meant)
        elif ledger.kind is not TaskKind.FACTORISE or has(meant, Op.ADD, Op.SUB):
            ledger.record(claim, link, UNCHECKED)

    def _check_chain(self, claim: Claim) -> None:
        chain = list(links(claim))
        first, last = claim.sides[0], claim.sides[-1]
        is_named_sum = len(chain) > 1 and all(one.relation in EQUALITIES for one in chain)
        if is_named_sum and first.value is None and is_running(self.ledger, chain[1:]):
            chain[0] = Condition(first, Relation.EQUAL, last)
        start = len(self.ledger.lines)
        for place, link in enumerate(chain):
            self._check_link(claim, link, first if place and is_named_sum else None)
        if is_named_sum and letters(self.ledger.meant(first)) and len(self.ledger.lines) > start:
            self._close(Condition(first, Relation.EQUAL, last), start)

    def _close(self, ends: Condition, start: int) -> None:
        """Let later lines rest on the ends of a chain: the `y = 2` of `y = x - 3 = 2`."""
        ledger = self.ledger
        lines = ledger.lines[start:]
        if any(line.move in (Move.FORMULA, Move.ASIDE) for line in lines) or self.trail:
            return
        is_grounded = all(line.grounded or line.move is Move.SET_UP for line in lines)
        for condition in self._readings(ends):
            latest = ledger.facts[-2:]
            fact = Fact(condition)
            is_new = not any(one.value and fact.value and one.value == fact.value for one in latest)
            if is_new and not ledger.samples.agree(condition.left, condition.right):
                values = values_given(ledger, fact) if ledger.is_angular else None
                ledger.establish(condition, is_grounded, values)

    def _check_link(self, claim: Claim, link: Condition, opening: Expr | None = None) -> None:
        ledger = self.ledger
        if link.left.name in DOMAIN_NAMES and has(link.right, Op.TUPLE, *SETS):
            link = Condition(variable(min(ledger.letters, default="x")), Relation.IN, link.right)
        if not claim.whole and not (ledger.task and letters_of(link)):
            return
        if link.relation not in SIGNS:
            numbers = set_of(as_meant(ledger, link).right) if link.relation is Relation.IN else None
            if ledger.task and numbers is not None and link.left.name in ledger.letters:
                ledger.record(claim, link, judge_set(ledger, claim, numbers))
        elif not (link.left.variables() or link.right.variables() or has(link.left, Op.APPLY)):
            if ledger.task:
                ledger.record(claim, link, judge_sum(ledger, self.trail, claim, link))
        elif judgement := judge_meaning(ledger, self.trail, claim, link):
            ledger.record(claim, link, judgement)
        else:
            self._check_condition(claim, link, opening)

    def _readings(self, link: Condition) -> list[Condition]:
        """Write a condition with plain letters, in radians, and once for each sign of `±`."""
        ledger = self.ledger
        roots = {
            name: variable(without_index(name))
            for name in letters_of(link) - ledger.letters
            if without_index(name) in ledger.letters
        }
        left, right = (substitute(self.ledger.meant(side), roots) for side in link[::2])
        meant = as_meant(ledger, with_coefficients(ledger, Condition(left, link.relation, right)))
        lefts, rights = alternatives(meant.left), alternatives(meant.right)
        pairs = (
            zip(lefts, rights, strict=True) if len(lefts) == len(rights) else product(lefts, rights)
        )
        return [Condition(one, link.relation, other) for one, other in pairs]

    def _check_condition(self, claim: Claim, link: Condition, opening: Expr | None) -> None:
        ledger = self.ledger
        facts = [Fact(condition) for condition in self._readings(link)]
        judgements = [self._judge_condition(claim, fact) for fact in facts]
        worst = min(judgements, key=lambda one: _WORST_FIRST.index(one.standing))
        if worst.move is Move.SET_UP and opening is not None:
            link = link._replace(left=opening)
        line = ledger.record(claim, link, worst)
        if worst.move is Move.ASIDE or (worst.move is Move.SET_UP and opening is not None):
            return
        for fact in facts:
            is_sound = line.grounded or worst.move is Move.SET_UP
            ledger.establish(fact.condition, is_sound, fact.values)

    def _judge_condition(self, claim: Claim, fact: Fact) -> Judgement:
        ledger = self.ledger
        if not fact.equation.letters:
            left, right = (real_value(side) for side in fact.condition[::2])
            holds = left is not None and right is not None and near(left, right)
            return follows(Move.FORMULA, is_work=False) if holds else UNCHECKED
        if not fact.is_equation:
            return judge_inequality(ledger, claim, fact)
        if ledger.is_angular:
            fact.values = values_given(ledger, fact)
        return judge_equation(ledger, claim, fact)


def listed_value(text: str, previous: Claim | None, claim: Claim) -> Claim | None:
    """Read the `2` of `x = 3 or 2` as `x = 2`."""
    if previous is None or claim.relations or not previous.relations:
        return None
    gap = text[previous.span[1] : claim.span[0]]
    is_listed = claim.joint in (Joint.OR, Joint.AND) or gap.strip() in (",", ";")
    if not is_listed or "\n" in gap or len(gap) > _LONGEST_JOINT:
        return None
    if set(previous.relations) - EQUALITIES or not letters(previous.sides[0]):
        return None
    (value,) = claim.sides
    is_alike = letters(value) <= letters(previous.sides[-1]) - letters(previous.sides[0])
    if not is_alike or has(value, Op.TUPLE, Op.INTERVAL, Op.EMPTY_SET, Op.NUMBER_SET):
        return None
    return replace(claim, sides=(previous.sides[0], value), relations=previous.relations[-1:])


def _badness(line: Line) -> int:
    return 2 - _WORST_FIRST.index(line.standing)


def _alone(claim: Claim) -> Condition:
    return Condition(claim.sides[0], Relation.EQUAL, claim.sides[0])
