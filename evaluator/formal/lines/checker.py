"""Go through a solution's claims in order, and send each link to the judge for its kind."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import product

from evaluator.formal.conditions import EQUALITIES, SETS, SIGNS, letters_of, links, set_of
from evaluator.formal.lines.angles import agree_in_degrees, as_meant
from evaluator.formal.lines.chains import is_rounded, judge_identity, judge_rule
from evaluator.formal.lines.equations import judge_equation, values_given
from evaluator.formal.lines.inequalities import judge_inequality, judge_set
from evaluator.formal.lines.ledger import (
    ASIDE,
    MAX_SIZE,
    SET_UP,
    UNCHECKED,
    Fact,
    Judgement,
    Ledger,
    false,
    follows,
)
from evaluator.formal.lines.named import DISCRIMINANTS, judge_named, with_coefficients
from evaluator.formal.lines.trail import Trail
from evaluator.formal.model import Condition, Line, Move, Standing, TaskKind
from evaluator.formal.names import DOMAIN_NAMES, function_of, spelled_out, without_index
from evaluator.maths.algebra import agreement
from evaluator.maths.evaluation import STRUCTURES, real_value
from evaluator.maths.expressions import (
    alternatives,
    branch,
    has,
    is_literal,
    letters,
    size,
    substitute,
    variable,
)
from evaluator.maths.sets import near
from evaluator.maths.solving import signs_of
from evaluator.maths.tree import Expr, Op
from evaluator.reading import Claim, Joint, Purpose, Relation

_TRIED = frozenset({Purpose.CHECK, Purpose.TEST_POINT, Purpose.REJECTED})
_WORST_FIRST = (Standing.FALSE, Standing.UNCHECKED, Standing.FOLLOWS)
_LONGEST_JOINT = 7


class Checker:
    """Judges one solution's claims into a ledger."""

    def __init__(self, ledger: Ledger) -> None:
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

    def meant(self, side: Expr) -> Expr:
        """Spell out the names in a side. A tangent's `y` is no name for the function."""
        is_tangent = self.ledger.kind is TaskKind.TANGENT
        return spelled_out(side, self.ledger.definitions, but="y" if is_tangent else "")

    def _check_lone(self, claim: Claim, trail: Trail) -> None:
        """Judge an expression that stands alone, and so may rewrite the whole or a part."""
        ledger, (side,) = self.ledger, claim.sides
        link, meant = Condition(trail.latest, Relation.EQUAL, side), self.meant(side)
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
        if is_named_sum and first.value is None and self._is_running(chain[1:]):
            chain[0] = Condition(first, Relation.EQUAL, last)
        start = len(self.ledger.lines)
        for place, link in enumerate(chain):
            self._check_link(claim, link, first if place and is_named_sum else None)
        if is_named_sum and letters(self.meant(first)) and len(self.ledger.lines) > start:
            self._close(Condition(first, Relation.EQUAL, last), start)

    def _is_running(self, chain: list[Condition]) -> bool:
        """Whether each sum goes on from the result before it, as in `120:5=24*3=72`."""
        if any(side.value is None for link in chain for side in link[::2]):
            return False
        apart = [link for link in chain if not agreement(link.left, link.right).holds]
        return bool(apart) and all(
            self._step_holds(link) and not is_rounded(link.left, link.right, link.relation)
            for link in apart
        )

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
        if ledger.task and link.left.name in DOMAIN_NAMES and has(link.right, Op.TUPLE, *SETS):
            link = (
                Condition(variable(ledger.task.unknowns[0]), Relation.IN, link.right)
                if ledger.task.unknowns
                else link
            )
        if not claim.whole and not (ledger.task and letters_of(link)):
            return
        if link.relation not in SIGNS:
            numbers = set_of(as_meant(ledger, link).right) if link.relation is Relation.IN else None
            if ledger.task and numbers is not None and link.left.name in ledger.letters:
                ledger.record(claim, link, judge_set(ledger, claim, numbers))
        elif not (link.left.variables() or link.right.variables() or has(link.left, Op.APPLY)):
            if ledger.task:
                ledger.record(claim, link, self._judge_numbers(claim, link))
        elif judgement := self._judge_by_meaning(claim, link):
            ledger.record(claim, link, judgement)
        else:
            self._check_condition(claim, link, opening)

    def _step_holds(self, link: Condition) -> bool | None:
        """Ask the reader, which knows running chains, rounding and converted units."""
        start, end = link.right.span
        steps = self.ledger.reading.steps
        return next((step.holds for step in steps if start <= step.result.span[0] < end), None)

    def _judge_numbers(self, claim: Claim, link: Condition) -> Judgement:
        meant = as_meant(self.ledger, link)
        if link.relation not in EQUALITIES:
            is_true = (
                signs_of(branch(Op.SUB, meant.left, meant.right), {}).item() in SIGNS[link.relation]
            )
            return follows(Move.ARITHMETIC, is_work=False) if is_true else ASIDE
        if agreement(meant.left, meant.right).holds or self._is_one_of(meant):
            is_work = self.trail is not None and self.trail.follow(link, link)
            return follows(Move.ARITHMETIC, is_work=is_work)
        holds = self._step_holds(link)
        if holds or is_rounded(meant.left, meant.right, link.relation) or agree_in_degrees(link):
            is_work = self.trail is not None and self.trail.follow(
                link, link._replace(right=link.left)
            )
            return follows(Move.ARITHMETIC, is_work=is_work)
        if claim.purposes & _TRIED or self._is_contradiction(link):
            return ASIDE
        is_beyond_the_reader = link.left.value is None or has(link.left, Op.PLUS_MINUS)
        if holds is None and is_beyond_the_reader:
            return judge_identity(self.ledger, meant)
        return UNCHECKED if holds is None else false({})

    def _is_one_of(self, link: Condition) -> bool:
        """Whether a single value follows `±`, as in `(5 ± 1)/2 = 3 or 2`."""
        return has(link.left, Op.PLUS_MINUS) and any(
            agreement(one, link.right).holds or is_rounded(one, link.right)
            for one in alternatives(link.left)
        )

    def _is_contradiction(self, link: Condition) -> bool:
        """Whether it is the `0 = 5` by which an equation or a case shows that it has no roots."""
        return not self.trail and is_literal(link.left) and is_literal(link.right)

    def _judge_by_meaning(self, claim: Claim, link: Condition) -> Judgement | None:
        """Judge a definition, a named quantity or an identity. None if it is to be solved."""
        ledger = self.ledger
        meant = Condition(self.meant(link.left), link.relation, self.meant(link.right))
        if link.relation not in EQUALITIES:
            is_remark = not letters_of(meant) & ledger.letters or letters_of(link) & DISCRIMINANTS
            return ASIDE if ledger.task and is_remark else None
        if ledger.kind is TaskKind.DIFFERENTIATE and (rule := judge_rule(ledger, link)):
            return rule
        if ledger.kind is TaskKind.INTEGRATE and _is_differential(link):
            return ASIDE
        if self._defines(link, meant):
            return follows(Move.DEFINED, is_work=False)
        if any(has(side, Op.APPLY) for side in meant[::2]):
            return UNCHECKED if ledger.task else SET_UP
        if judgement := judge_named(ledger, meant):
            return judgement
        if not self._is_meant_as_identity(claim, link, meant):
            is_identity = (
                meant.left.args
                and letters(meant.left)
                and ledger.samples.agree(meant.left, meant.right)
            )
            return (
                follows(
                    Move.IDENTITY,
                    is_work=bool(letters(meant.right)) and letters_of(meant) <= ledger.letters,
                )
                if is_identity
                else None
            )
        judgement = judge_identity(
            ledger, as_meant(ledger, meant) if not letters_of(meant) else meant
        )
        if judgement.standing is Standing.FOLLOWS:
            is_work = self.trail.follow(link, meant) if self.trail else _shows_a_derivative(link)
            return follows(Move.IDENTITY if link == meant else Move.FORMULA, is_work=is_work)
        return ASIDE if claim.purposes & _TRIED else judgement

    def _defines(self, link: Condition, meant: Condition) -> bool:
        """Take in a function or a quantity that the pupil names: `g(x) = …`, or `A = √7`."""
        ledger, left = self.ledger, meant.left
        if ledger.task is None or left.name in ledger.letters or "'" in left.name:
            return False
        if left.op == Op.APPLY and len(left.args) == 1 and left.args[0].op == Op.VAR:
            ledger.definitions[left.name] = function_of(meant.right, left.args[0].name)
            return True
        is_root = without_index(left.name) in ledger.letters or left.name in DISCRIMINANTS
        is_coefficient = ledger.kind is TaskKind.FACTORISE and not letters(meant.right)
        if left.op != Op.VAR or is_root or is_coefficient or not self.trail:
            return False
        is_whole = self.trail.is_whole(meant.right)
        if is_whole or ledger.kind is not TaskKind.INTEGRATE:
            names = letters(meant.right)
            is_function = ledger.kind is TaskKind.DIFFERENTIATE and len(names) == 1
            meaning = function_of(meant.right, min(names)) if is_function else meant.right
            ledger.definitions[left.name] = meaning
        else:
            ledger.substitutions[left.name] = meant.right
        if is_whole:
            self.trail.follow(link, meant)
        return True

    def _is_meant_as_identity(self, claim: Claim, link: Condition, meant: Condition) -> bool:
        ours, theirs = letters(meant.left), letters(meant.right)
        if not ours and not theirs:
            return True
        if link.left != meant.left and not link.left.args[1:] and ours and theirs:
            return self.ledger.kind not in (TaskKind.EQUATION, TaskKind.INEQUALITY) and (
                link.left.op in (Op.VAR, Op.APPLY)
            )
        if has(meant.left, Op.DERIVATIVE, Op.INTEGRAL, *STRUCTURES) and (theirs or self.trail):
            return self.ledger.task is not None and meant.left.op != Op.VAR
        if not self.trail or any(side.op == Op.VAR for side in (meant.left,)):
            return False
        if ours and theirs:
            return True
        is_an_equation = self.ledger.kind is TaskKind.FACTORISE and len(claim.sides) == 2
        return not is_an_equation and (
            len(claim.sides) > 2
            or link.left != meant.left
            or self.trail.is_whole(meant.left)
            or self.ledger.samples.agree(meant.left, meant.right)
            or ours <= self.ledger.known_values().keys()
        )

    def _readings(self, link: Condition) -> list[Condition]:
        """Write a condition with plain letters, in radians, and once for each sign of `±`."""
        ledger = self.ledger
        roots = {
            name: variable(without_index(name))
            for name in letters_of(link) - ledger.letters
            if without_index(name) in ledger.letters
        }
        left, right = (substitute(self.meant(side), roots) for side in link[::2])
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


def _is_differential(link: Condition) -> bool:
    """Whether it is like `du = 2dx`, in which `d` is no number."""
    return any(name.startswith("d") for name in letters_of(link))


def _badness(line: Line) -> int:
    return 2 - _WORST_FIRST.index(line.standing)


def _alone(claim: Claim) -> Condition:
    return Condition(claim.sides[0], Relation.EQUAL, claim.sides[0])


def _shows_a_derivative(link: Condition) -> bool:
    return any("'" in node.name or node.op == Op.DERIVATIVE for node in link.left.walk())
