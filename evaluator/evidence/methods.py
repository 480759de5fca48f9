"""Methods: whether a right answer was reached in a way that is known, or could not be luck."""

import hashlib
from collections import Counter
from collections.abc import Iterable, Sequence
from enum import Enum, auto
from functools import cached_property
from itertools import chain
from typing import NamedTuple

from evaluator.derivation import Derivation, Setting, amount
from evaluator.evidence.known_methods import KnownMethods, calculations, functions
from evaluator.evidence.luck import is_written_out
from evaluator.formal import Line, LineStanding, Move
from evaluator.maths.printing import render
from evaluator.model import Span
from evaluator.reading import Form, Key, Op
from evaluator.tuning import grading as tuning

_WITHOUT_ACCOUNTS = (Form.TIME, Form.RATIO, Form.EXPRESSION)
_IDLE_MOVES = (Move.COPIED, Move.ASIDE)
_PLAIN_MOVES = (*_IDLE_MOVES, Move.IDENTITY, Move.ARITHMETIC, Move.REARRANGED, Move.SOLVED, None)


class Footing(Enum):
    """What stands behind a right answer."""

    SOUND = auto()
    """A checked chain from the statement, a known method, or one that luck cannot explain."""
    CONTESTED = auto()
    """It may be sound, but the teacher has refused solutions that used it."""
    REFUSED = auto()
    """A new method, which the teacher has refused."""
    NEW = auto()
    UNCHECKED = auto()
    """Algebra or an argument, with a line that could not be checked."""
    NONE = auto()
    """Nothing leads from the givens to the answer."""


class Support(NamedTuple):
    footing: Footing
    method: str | None = None
    span: Span | None = None
    """The step that did most for the answer."""
    written_out: bool = False
    """The method is what the pupil wrote, and no guess at what they did in the head."""


class MethodEvidence:
    """Judges methods by the reference, the school formulas and the labelled right answers."""

    def __init__(
        self,
        setting: Setting,
        key: Key | None,
        reference: Derivation | None,
        labelled: Iterable[tuple[Derivation, bool]],
    ) -> None:
        self._reference = reference
        self._labelled = list(labelled)
        accepted = [work for work, correct in self._labelled if correct]
        self._models = [reference, *accepted] if reference else accepted
        self._known = KnownMethods(setting, key, self._models[: tuning.MOST_MODELS])

    def support(self, work: Derivation) -> Support:
        """Say what stands behind a solution whose answer is right."""
        support = self._by_itself(work)
        if support.footing is Footing.SOUND:
            return support._replace(footing=self._after_labels(support, work))
        if not (support.written_out and self._refusals[support.method]):
            return support
        # Working that says more than the refused sums may reach them for a good reason.
        on_the_way = {amount(node.value) for node in work.accounts[0].term.walk()}
        is_just_that = work.between.keys() <= on_the_way
        return support._replace(footing=Footing.REFUSED if is_just_that else Footing.CONTESTED)

    def is_on_the_way(self, value: float) -> bool:
        """Whether a known method passes through this value."""
        return value in self._known.lent

    def has_givens_to_go(self, work: Derivation) -> bool:
        """Whether a solution has yet to use a given that the answer seems to need."""
        return bool(self._known.luck.needed & ~work.used)

    def _after_labels(self, support: Support, work: Derivation) -> Footing:
        """Ask about a sound method that is refused more often than it is accepted."""
        refused = self._refusals[support.method]
        is_argued = _is_long_argument(work)
        accepted = self._acceptances[support.method] if refused or is_argued else 0
        if is_argued and not accepted:
            return Footing.UNCHECKED
        if refused <= accepted:
            return Footing.SOUND
        trusted = work.algebra.proven or self._known.is_authorised(support.method, self._reference)
        is_excused = trusted and refused - accepted < tuning.LABELS_AGAINST_A_KNOWN_METHOD
        return Footing.SOUND if is_excused else Footing.CONTESTED

    def _by_itself(self, work: Derivation) -> Support:
        if work.algebra.proven:
            return Support(Footing.SOUND, method_of(work), _telling_line(work.algebra.lines))
        if work.algebra.task:
            stated = next(filter(self._known.is_stated, work.accounts), None)
            return (
                Support(Footing.SOUND, stated.method, _last_step(work))
                if stated
                else self._of_algebra(work)
            )
        return self._of_calculation(work)

    def _of_calculation(self, work: Derivation) -> Support:
        accounts, luck = self._known.accounts_of(work), self._known.luck
        known = (each for each in accounts if each in self._known)
        own = functions(calculations(work, work.accounts))
        sure = (each for each in own if luck.of(each, work) <= tuning.MOST_LUCK)
        plain = filter(self._known.is_the_plain_way, own)
        if sound := next(chain(known, sure, plain), None):
            return Support(Footing.SOUND, sound.method, _last_step(work))
        if self._is_checked_throughout(work):
            return Support(Footing.SOUND, _name_of_algebra(work), _last_step(work))
        if self._known.asks_for_common_factors and _factorises_the_givens(work):
            return Support(Footing.SOUND, "prime_factors", _last_step(work))
        if work.algebra.lines and not functions(accounts):
            return self._of_algebra(work)
        if not accounts:
            return Support(Footing.NONE)
        best = accounts[0]
        footing = Footing.NEW if functions(accounts) else Footing.NONE
        return Support(
            footing,
            best.method,
            _last_step(work),
            best in work.accounts and is_written_out(best, work),
        )

    def _is_checked_throughout(self, work: Derivation) -> bool:
        """Whether true steps on all the givens end in an answer that is no number, like a time."""
        steps, answer = [link for link in work.links if link.step], work.reading.answer
        if not steps or answer is None or answer.value.form not in _WITHOUT_ACCOUNTS:
            return False
        is_true = all(link.holds for link in steps) and not self.has_givens_to_go(work)
        last = steps[-1].step
        return (
            is_true
            and last is not None
            and _digits(work, last.result.span) == _digits(work, answer.span)
        )

    def _of_algebra(self, work: Derivation) -> Support:
        """Count lines that could not be checked as sound once the teacher has passed them."""
        lines, unchecked = _working_lines(work), _unchecked(work)
        if not lines:
            return Support(Footing.NONE)
        is_vouched = bool(unchecked) and unchecked <= self._passed_lines
        footing = Footing.SOUND if is_vouched else Footing.UNCHECKED
        return Support(footing, _name_of_algebra(work), _telling_line(lines))

    @cached_property
    def _passed_lines(self) -> frozenset[str]:
        return frozenset().union(*map(_unchecked, self._models))

    @cached_property
    def _acceptances(self) -> Counter[str | None]:
        return self._tally(work for work, correct in self._labelled if correct)

    @cached_property
    def _refusals(self) -> Counter[str | None]:
        """A solution with a false line was refused for that line, and not for its method."""
        refused = (work for work, correct in self._labelled if not correct)
        return self._tally(work for work in refused if not work.false_links)

    def _tally(self, works: Iterable[Derivation]) -> Counter[str | None]:
        supports = map(self._by_itself, works)
        shown = (each for each in supports if each.written_out or each.footing is Footing.SOUND)
        return Counter(each.method for each in shown)


def method_of(work: Derivation) -> str | None:
    """Name the method that a solution uses, whatever its answer. None if none is made out."""
    if not work.algebra.task and (accounts := calculations(work, work.accounts)):
        return accounts[0].method
    return _name_of_algebra(work)


def _name_of_algebra(work: Derivation) -> str | None:
    """Name algebra by the lines that could not be checked, or else by its moves."""
    if unchecked := _unchecked(work):
        written = " ".join(sorted(unchecked)).encode(errors="replace")
        return hashlib.sha256(written).hexdigest()[:12]
    lines = _working_lines(work)
    moves = sorted({str(line.move) for line in lines if line.move not in _PLAIN_MOVES})
    return ("+".join(moves) or str(Move.REARRANGED)) if lines else None


def _is_long_argument(work: Derivation) -> bool:
    """Whether so much of it rests on reasons in words that its sums cannot vouch for it."""
    asserted = sum(line.standing is LineStanding.UNCHECKED for line in _working_lines(work))
    is_long = len(work.reading.tokens) > tuning.LONGEST_VOUCHED_FOR
    return is_long or asserted > tuning.MOST_ASSERTED_LINES


def _digits(work: Derivation, span: Span) -> str:
    return "".join(filter(str.isdigit, work.reading.text[slice(*span)]))


def _factorises_the_givens(work: Derivation) -> bool:
    """Whether it writes each given as a product, on the way to a common divisor."""
    products = (
        link
        for link in work.links
        if link.holds and link.formula and link.formula.op in (Op.MUL, Op.POW)
    )
    return work.setting.givens.bits.keys() - {2} <= {link.value for link in products}


def _working_lines(work: Derivation) -> list[Line]:
    return [line for line in work.algebra.lines if line.move not in _IDLE_MOVES]


def _unchecked(work: Derivation) -> frozenset[str]:
    return frozenset(
        f"{render(line.written.left)}{line.written.relation}{render(line.written.right)}"
        for line in _working_lines(work)
        if line.standing is not LineStanding.FOLLOWS
    )


def _last_step(work: Derivation) -> Span | None:
    """Choose the equation that was set up from a story, or else the last calculation."""
    equations = (line for line in work.algebra.lines if line.move is Move.SET_UP)
    set_up = next((line for line in equations if line.written.left.args), None)
    if set_up:
        return set_up.claim.span
    calculated = [*work.route[:1], *(work.links[at] for at in reversed(work.ledger.by_link))]
    return calculated[0].span if calculated else None


def _telling_line(lines: Sequence[Line]) -> Span | None:
    """Choose the first line that makes a real move, or else the first that moves at all."""
    moving = [line for line in lines if line.move not in _IDLE_MOVES]
    telling = [line for line in moving if line.move not in _PLAIN_MOVES]
    return next((line.claim.span for line in (*telling, *moving)), None)
