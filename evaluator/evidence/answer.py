"""Answer: what the pupil concludes, against the key or against what the labels show."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from evaluator.calculation.formula_file import needs_a_formula
from evaluator.calculation.formulas import names_a_subject
from evaluator.derivation import amount
from evaluator.derivation.graph import GUESSABLE, Derivation
from evaluator.evidence.finding import Case, Finding, Indicator
from evaluator.evidence.misreading import (
    FIRM,
    has_words_that_may_change_it,
    justifies_the_key,
    may_mean_the_key,
)
from evaluator.evidence.reasons import asks_for_proof, excuse, is_bare
from evaluator.evidence.steps import deriving_link
from evaluator.model import KeyConflict, Span
from evaluator.reading import compare, compare_values, key_from
from evaluator.reading.model import Answer, Explicitness, Form, Key, Match, Statement
from evaluator.tuning import grading as tuning

_MOST_RIVALS = 8


class AnswerStanding(NamedTuple):
    """How one solution's conclusion stands."""

    case: Case
    match: Match
    findings: list[Finding]
    disputed: bool = False
    """The key and the labels disagree about this answer, so only the teacher can say."""
    certain: bool = False
    """The whole conclusion of a formal task was read, and held against the task's own answer."""
    unclear: bool = False
    """The answer seems wrong, but the pupil may have meant the key."""


@dataclass(slots=True)
class _Tally:
    answer: Answer
    accepted: int = 0
    rejected: int = 0
    firm: bool = False
    """Some accepted solution gives it as a result, and not just in passing."""
    refuted: int = 0
    """The rejections of sound working, which can only be about the answer itself."""


class _Votes(NamedTuple):
    """The labels on all the ways of writing one answer."""

    accepted: int
    rejected: int
    refuted: int


def _votes(tallies: list[_Tally]) -> _Votes:
    return _Votes(*(sum(getattr(tally, field) for tally in tallies) for field in _Votes._fields))


class AnswerEvidence:
    """Count the labelled answers with `add`, then `settle`, then ask for a `standing`."""

    def __init__(
        self,
        statement: Statement,
        key: Key | None,
        reference: Derivation | None,
        solves: bool = False,
    ) -> None:
        """Start with no labels. `solves` says that the statement is a task with a known answer."""
        self.solves = solves
        self.statement = statement
        self.key = key
        self.proof = asks_for_proof(statement)
        self.conflict: KeyConflict | None = None
        self._tallies: dict[tuple[str, str], _Tally] = {}
        self._right: list[Key] = []
        self._doubted: list[Key] = []
        self._key_in_doubt = False
        self._thinness = 0.0
        if reference and self._is_result(reference) and (concluded := reference.reading.answer):
            if not key:
                self.key = key_from(concluded)
                # "Why?" has no answer, however its explanation ends. A label may confirm one.
                asked = statement.asked_nouns or statement.asked_unit or statement.yes_no
                marked = concluded.explicitness is Explicitness.MARKED
                self._key_in_doubt = statement.demands.explanation and not (asked or marked)
            elif concluded.value.number is not None:
                wrong = compare(concluded, key, statement) is Match.WRONG_VALUE
                self._key_in_doubt = wrong and not _numbers_of(key) & _values_in(reference)

    def add(self, work: Derivation, correct: bool) -> None:
        answer = work.reading.answer
        if answer and not answer.hedge and not (correct and self._is_misread(work, answer)):
            tally = self._tallies.setdefault(_identity(answer), _Tally(answer))
            tally.accepted += correct
            tally.rejected += not correct
            tally.firm |= correct and self._is_result(work)
            if not correct and not work.false_links:
                tally.refuted += _is_plain_working(work)

    def settle(self) -> None:
        """Decide which answers count as right."""
        groups = self._accepted_groups()
        if self.key:
            self._check_key(self.key, groups)
        elif groups:
            self._infer_key(groups)

    @property
    def right_numbers(self) -> set[float]:
        return {number for key in self._right for number in _numbers_of(key)}

    @property
    def right_key(self) -> Key | None:
        return self._right[0] if self._right else None

    def doubt_the_key(self) -> None:
        """Ask about every answer, until an accepted solution confirms the key."""
        self._key_in_doubt = True

    @property
    def text(self) -> str | None:
        return self._right[0].text if self._right else None

    def standing(self, work: Derivation, own_label: bool | None = None) -> AnswerStanding:
        """Hold a conclusion against what counts as right.

        `own_label` is given for a labelled solution, which is no evidence about itself.
        """
        answer = work.reading.answer
        findings = list(self._rejections(answer, own_label)) if answer else []
        match, certain = self._match(work)
        if not self._right and match is Match.UNKNOWN:
            calculated = work.number is not None and self._is_result(work)
            return AnswerStanding(Case.UNKEYED if calculated else Case.OPEN, match, findings)
        disputed = self._key_in_doubt or Match.EQUAL in map(work.match, self._doubted)
        if match is Match.EQUAL:
            asked = [Finding(Indicator.REASON_ASKED)] if self.statement.demands.explanation else []
            return AnswerStanding(_case_of_right(work), match, asked, disputed, certain)
        findings.append(Finding(Indicator.THIN_KEY, self._thinness))
        if match in (Match.WRONG_VALUE, Match.UNKNOWN):
            findings += self._signs_of_key(work)
        if match is Match.UNKNOWN:
            return AnswerStanding(Case.MISSING, match, findings, disputed)
        worded = has_words_that_may_change_it(work, findings) or justifies_the_key(work, findings)
        if certain or not answer:
            findings.append(Finding(Indicator.MARKED_ANSWER))
            return AnswerStanding(Case.WRONG, match, findings, disputed, certain, worded)
        findings += self._firmness(work, answer)
        disputed = disputed or self._rivals_one_label(work, answer)
        is_open = match is Match.WRONG_VALUE and not any(link.line for link in work.false_links)
        unclear = worded or (is_open and may_mean_the_key(work, self._right, findings))
        return AnswerStanding(Case.WRONG, match, findings, disputed, unclear=unclear)

    def _match(self, work: Derivation) -> tuple[Match, bool]:
        """Compare the conclusion with what counts as right, and say if a formal task settled it."""
        matches = [work.match(key) for key in self._right] or [Match.UNKNOWN]
        match = Match.EQUAL if Match.EQUAL in matches else matches[0]
        conclusion = work.algebra.conclusion
        if conclusion is None or not self._uses_the_task:
            return match, False
        if not conclusion.certain:
            differs = (conclusion.mismatch is None) != (match is Match.EQUAL)
            return (Match.UNKNOWN if differs and match is Match.WRONG_VALUE else match), False
        if match in (Match.WRONG_FORM, Match.WRONG_UNIT) and conclusion.mismatch is None:
            return match, False
        return (Match.EQUAL if conclusion.mismatch is None else Match.WRONG_VALUE), True

    @property
    def _uses_the_task(self) -> bool:
        """The labels may overrule a formal task's answer, as they may the key."""
        return self.solves and len(self._right) <= 1 and not self.conflict

    def _rivals_one_label(self, work: Derivation, answer: Answer) -> bool:
        """Whether sound working is contradicted by just one label, which may be a slip."""
        if self._thinness < 1 or _identity(answer) in self._tallies:
            return False
        # Right answers pass without a second label, so only rejections can end the doubt.
        rejected = sum(tally.rejected for tally in self._tallies.values() if not tally.accepted)
        if rejected >= tuning.LABELS_TO_OVERRULE:
            return False
        return deriving_link(work) is not None and not work.false_links

    def _accepted_groups(self) -> list[_Tally]:
        """The accepted answers, equal values merged, the most accepted first."""
        tallies = sorted(self._tallies.values(), key=lambda tally: -tally.accepted)
        groups: list[tuple[Key, _Tally]] = []
        for tally in tallies:
            group = next((each for key, each in groups if self._equal(tally.answer, key)), None)
            if group:
                group.accepted += tally.accepted
                group.rejected += tally.rejected
                group.firm |= tally.firm
            elif tally.accepted and len(groups) < _MOST_RIVALS:
                copy = _Tally(tally.answer, tally.accepted, tally.rejected, tally.firm)
                groups.append((key_from(tally.answer), copy))
        return sorted((each for _, each in groups), key=lambda t: (-t.accepted, t.rejected))

    def _check_key(self, key: Key, groups: list[_Tally]) -> None:
        """Hold the key against the answers that the teacher has accepted and refused."""
        agreeing = _votes(
            [tally for tally in self._tallies.values() if self._equal(tally.answer, key)]
        )
        self._key_in_doubt &= not agreeing.accepted
        self._right = [key]
        for rival in groups:
            if not self._equal(rival.answer, key) and 2 * rival.accepted >= rival.rejected:
                self._weigh_rival(rival, key, agreeing)
        if not self.conflict and not agreeing.accepted and agreeing.refuted:
            rival_answer = next((tally.answer for tally in groups if tally.firm), None)
            if rival_answer or agreeing.refuted > tuning.LABELS_TO_OVERRULE:
                self._doubted.append(key)
                suggested = _shown(rival_answer) if rival_answer else None
                self.conflict = KeyConflict(agreeing.rejected + bool(rival_answer), suggested)

    def _weigh_rival(self, rival: _Tally, key: Key, agreeing: _Votes) -> None:
        """Doubt an accepted answer that is not the key, or let it stand beside it or for it."""
        other = key_from(rival.answer)
        decided = (
            rival.accepted >= tuning.LABELS_TO_OVERRULE and rival.accepted > 2 * rival.rejected
        )
        if not decided or not rival.firm:
            self._doubted += [other, key] if rival.firm and not agreeing.accepted else [other]
            return
        self.conflict = self.conflict or KeyConflict(rival.accepted, _shown(rival.answer))
        self._right.append(other)
        if agreeing.rejected and not agreeing.accepted:
            self._right = [each for each in self._right if each is not key]
        elif not agreeing.accepted:
            self._doubted.append(key)

    def _infer_key(self, groups: list[_Tally]) -> None:
        best = groups[0]
        accepted = sum(tally.accepted for tally in self._tallies.values())
        if not best.firm or 2 * best.accepted < accepted:
            return
        self._check_key(key_from(best.answer), groups)
        self.conflict = None
        self._thinness = 1 / best.accepted**2
        tied = len(groups) > 1 and groups[1].accepted == best.accepted
        self._key_in_doubt = tied or best.accepted < tuning.LABELS_TO_OVERRULE <= best.rejected

    def _is_result(self, work: Derivation) -> bool:
        """Whether the text has a real final answer, and not just a number among its words."""
        answer = work.reading.answer
        if not answer or answer.hedge or (self.proof and not self.statement.yes_no):
            return False
        if answer.value.form is Form.YES_NO:
            return self.statement.yes_no
        if answer.explicitness is Explicitness.MARKED or _calculates(work):
            return True
        asked = self.statement.asked_nouns or self.statement.asked_unit
        return answer.value.form is not Form.WORDS and bool(asked or work.reading.steps)

    def _equal(self, answer: Answer | None, key: Key) -> bool:
        return compare(answer, key, self.statement) is Match.EQUAL

    def _rejections(self, answer: Answer, own_label: bool | None) -> Iterator[Finding]:
        tally = self._tallies.get(_identity(answer))
        if tally and not answer.hedge:
            count = tally.rejected - (own_label is False) - tally.accepted + (own_label is True)
            if count > 0:
                yield Finding(Indicator.REJECTED_ANSWER, count / (count + 0.5), answer.span)

    def _is_misread(self, work: Derivation, answer: Answer) -> bool:
        """Whether an accepted solution may as well conclude the key, so is no vote against it."""
        if not self.key or work.match(self.key) is Match.EQUAL:
            return False
        plain = answer.explicitness is Explicitness.MARKED or _passes(work, _numbers_of(self.key))
        return not plain and self._runner_up(answer, [self.key]) is not None

    def _runner_up(self, answer: Answer, keys: list[Key]) -> Span | None:
        """Where another reading of the conclusion gives one of these keys."""
        expected = [value for key in keys for value in key.alternatives]
        for other in answer.others[:2]:
            if any(compare_values(other, each, self.statement) is Match.EQUAL for each in expected):
                return other.span
        return None

    def _checked_key(self, work: Derivation) -> Span | None:
        """Where the only sum works back from the key to a known number: `9 × 40 = 360`."""
        is_terse = len(work.reading.steps) == 1 and len(work.reading.tokens) <= tuning.LONGEST_CHECK
        if not is_terse or not work.route or work.route[0].false:
            return None
        known = {amount(given.value) for given in self.statement.quantities}
        known.update(map(amount, self.statement.constants))
        new = [each for each in work.route[0].operands if each.value in work.reached]
        is_check = work.number in known and len(new) == 1 and new[0].value in self.right_numbers
        return new[0].span if is_check and work.operated else None

    def _signs_of_key(self, work: Derivation) -> Iterator[Finding]:
        """Find signs that the pupil has the right answer, and the reader took another for it."""
        answer, numbers = work.reading.answer, self.right_numbers
        if answer and (span := self._runner_up(answer, self._right) or self._checked_key(work)):
            yield Finding(Indicator.KEY_CONCLUDED, 1, span)
        if _passes(work, numbers):
            yield Finding(Indicator.KEY_PASSED)
        elif next((m.value for m in reversed(work.links) if m.step), None) in numbers:
            yield Finding(Indicator.KEY_CALCULATED)
        denied = {token.span for token in work.reading.tokens if token.negated}
        for link in reversed(work.links):
            if link.span in denied:
                continue
            if link.value in numbers or numbers.intersection(each.value for each in link.operands):
                yield Finding(Indicator.KEY_MENTIONED, 1, link.span)
                break

    def _firmness(self, work: Derivation, answer: Answer) -> Iterator[Finding]:
        """How plain it is that this is the pupil's answer."""
        if answer.explicitness in FIRM or work.reading.bare:
            yield Finding(Indicator.MARKED_ANSWER)
            return
        is_given = any(work.number == amount(given.value) for given in self.statement.quantities)
        if self._checked_key(work):
            yield Finding(Indicator.DOUBTFUL_READING)
        elif _calculates(work):
            yield Finding(Indicator.CALCULATED_ANSWER)
        elif is_given and "choice" not in self.statement.topics:
            yield Finding(Indicator.DOUBTFUL_READING)


def _is_plain_working(work: Derivation) -> bool:
    """Whether its method is beyond doubt, so that refusing it can only be about its answer."""
    givens = work.setting.givens
    if needs_a_formula(givens.story) or names_a_subject(givens.story):
        return work.algebra.proven
    every = sum(givens.bits.values())
    return work.algebra.proven or any(
        each.givens == every and not each.freedom for each in work.accounts
    )


def _case_of_right(work: Derivation) -> Case:
    answer = work.reading.answer
    if is_bare(work) and not excuse(work):
        return Case.BARE
    return Case.CLAIM if answer and answer.value.form in GUESSABLE else Case.RIGHT


def _identity(answer: Answer) -> tuple[str, str]:
    return answer.value.text, answer.value.unit.name if answer.value.unit else ""


def _shown(answer: Answer) -> str:
    return key_from(answer).text


def _calculates(work: Derivation) -> bool:
    number = work.number
    return number is not None and any(m.calculated and m.value == number for m in work.links)


def _passes(work: Derivation, numbers: set[float]) -> bool:
    """Whether the working reaches one of these numbers, and goes on from it to another answer."""
    return work.number not in numbers and any(link.value in numbers for link in work.route)


def _numbers_of(key: Key) -> set[float]:
    return {amount(value.number) for value in key.alternatives if value.number is not None}


def _values_in(work: Derivation) -> set[float]:
    return {*work.reached, *(amount(number.value) for number in work.reading.numbers)}
