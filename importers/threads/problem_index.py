"""The problems set so far, and which of them a pupil's message is about."""

from bisect import bisect_right
from collections import defaultdict, deque
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime

from evaluator.tuning.importing import (
    ALREADY_SOLVED,
    CLEAR_OVERLAP,
    DECISIVE_OVERLAP,
    JUST_NOW,
    JUST_SET,
    LEADING_NUMBER,
    LEARNT_WEIGHT,
    LOOKING_BACK_MARGIN,
    NEWEST_BATCH,
    NEXT_LESSON,
    OWN_LAST_FAILURE,
    PREVIOUS_BATCH,
    RIVAL_LEAD,
    RIVAL_OVERLAP,
    SAFE_MARGIN,
    SAME_BATCH,
    SAME_LESSON,
    SOME_OVERLAP,
    TEXTBOOK_NUMBERS,
)
from importers.threads.clues import (
    hinted_number,
    naming_terms,
    opening_number,
    stated_number,
    terms_of,
    total_weight,
    weight,
)
from importers.threads.headings import opening_label
from importers.threads.records import Attempt, FoundProblem
from importers.vocabulary import Scan

OPEN_PROBLEMS = 30  # older ones are reached only by a reply or by their number
MAX_SHARERS = 6
MAX_LEARNT_TERMS = 200
MAX_SUSPECTS = 4


@dataclass(slots=True)
class Tie:
    problem: FoundProblem
    sure: bool
    overlap: float  # the evidence from content alone
    named: bool = False  # by a reply or a number
    hinted: bool = False  # by what may be its number: "3) …"
    rivals: tuple[FoundProblem, ...] = ()  # when not sure, the problems that fit about as well


class ProblemIndex:
    def __init__(self) -> None:
        self.problems: list[FoundProblem] = []
        self.open: deque[FoundProblem] = deque()
        self._numbered: dict[tuple[str | None, int], FoundProblem] = {}
        self._labelled: dict[str, FoundProblem] = {}
        self.suspects: deque[FoundProblem] = deque(maxlen=MAX_SUSPECTS)
        """What teachers have posted since the last problem that may be problems too."""
        # The open problems whose statements hold each term, and those whose solutions do.
        self._stated: dict[str, list[FoundProblem]] = {}
        self._learnt: dict[str, list[FoundProblem]] = {}

    def add(self, problem: FoundProblem, position: int) -> FoundProblem:
        """Open a problem, and return the one to use: the earlier, if this only repeats it."""
        problem.position = position
        last = self.open[-1] if self.open else None
        if last:
            problem.batch = last.batch + (problem.time - last.time > SAME_BATCH)
        # Pupils count an unnumbered problem as the next one.
        number = problem.number or ((last.number or 0) + 1 if last else 1)
        problem.number, problem.is_numbered = number, problem.number is not None
        same = (old for old in self.open if old.statement == problem.statement != "")
        if repeated := next(same, None):
            self._close(repeated)
            repeated.batch, repeated.time = problem.batch, problem.time
            repeated.topic = problem.topic
            repeated.answer = problem.answer or repeated.answer
            repeated.reference = problem.reference or repeated.reference
            repeated.private += problem.private
            problem = repeated
        else:
            self.problems.append(problem)
        if len(self.open) == OPEN_PROBLEMS:
            self._close(self.open[0])
        self.open.append(problem)
        for index, terms in ((self._stated, problem.terms), (self._learnt, problem.learnt_terms)):
            for term in terms:
                index.setdefault(term, []).append(problem)
        self._numbered[problem.topic, number] = self._numbered[None, number] = problem
        if problem.label:
            self._labelled[problem.label] = problem
        later = [suspect for suspect in self.suspects if suspect.time >= problem.time - SAME_BATCH]
        self.suspects.clear()
        self.suspects.extend(suspect for suspect in later if suspect is not problem)
        return problem

    def suspect(self, posted: FoundProblem) -> bool:
        """Hold a message that may be a problem, and say whether it was held.

        A hint or a worked solution repeats an open problem's numbers, so it is not held.
        """
        numbers = frozenset(term for term in posted.terms if term[0].isdigit())
        is_new = max(self.overlaps(posted.terms).values(), default=0) < CLEAR_OVERLAP or (
            "?" in posted.statement and len(numbers) > 1 and not self.overlaps(numbers)
        )
        if is_new:
            self.suspects.append(posted)
        return is_new

    def solved_suspect(
        self, scan: Scan, time: datetime, replied: FoundProblem | None
    ) -> FoundProblem | None:
        """The suspect that this working takes its numbers from, or plainly follows."""
        terms = terms_of(scan)
        known = max(self.overlaps(terms).values(), default=0)
        for suspect in reversed(self.suspects):
            shared = total_weight(terms & suspect.terms) + (suspect is replied)
            lead = 0 if self._opens_lesson(suspect) else 1
            if suspect.statement and shared >= max(1, known + lead):
                return suspect
        if self.suspects and (last := self.suspects[-1]).evident and known < CLEAR_OVERLAP:
            is_prompt = time - last.time <= SAME_LESSON
            return last if is_prompt and (last is replied or self._is_later(last)) else None
        return None

    def _is_later(self, suspect: FoundProblem) -> bool:
        return not self.open or suspect.time - self.open[-1].time > NEXT_LESSON

    def _opens_lesson(self, suspect: FoundProblem) -> bool:
        """Whether it is a question long after the last problem, with a long number of its own."""
        unmet = suspect.terms - self._stated.keys() - self._learnt.keys()
        has_givens = any(term[0].isdigit() and len(term) > 1 for term in unmet)
        return self._is_later(suspect) and has_givens and "?" in suspect.statement

    def _close(self, problem: FoundProblem) -> None:
        self.open.remove(problem)
        for index, terms in ((self._stated, problem.terms), (self._learnt, problem.learnt_terms)):
            for term in terms:
                index[term].remove(problem)
                if not index[term]:
                    del index[term]

    def numbered(self, number: int, topic: str | None) -> FoundProblem | None:
        return self._numbered.get((topic, number)) or self._numbered.get((None, number))

    def labelled(self, label: str | None) -> FoundProblem | None:
        problem = self._labelled.get(label or "")
        return problem if problem in self.open else None

    def overlaps(self, terms: frozenset[str]) -> defaultdict[FoundProblem, float]:
        """How much the terms point at each open problem. A term that many share says little."""
        totals: defaultdict[FoundProblem, float] = defaultdict(float)
        for term in sorted(terms):
            stated, learnt = self._stated.get(term, ()), self._learnt.get(term, ())
            sharers = len(stated) + len(learnt)
            if not sharers or len(stated) > MAX_SHARERS:
                continue
            worth = weight(term)
            for problem in stated:
                totals[problem] += worth / len(stated)
            for problem in learnt if sharers <= MAX_SHARERS else ():
                totals[problem] += LEARNT_WEIGHT * worth / sharers
        return totals

    def tie(
        self,
        scan: Scan,
        time: datetime,
        topic: str | None,
        replied: list[FoundProblem],
        history: Sequence[Attempt],
    ) -> Tie | None:
        """Choose the problem that a pupil's message is about.

        `replied` holds the problems of the message replied to, and `history` the pupil's own work.
        """
        if not self.open:
            return None
        overlaps = self.overlaps(terms_of(scan))
        number = stated_number(scan)
        named = self._named(number, topic, replied)
        if named and overlaps[named] >= max(overlaps.values()):
            return Tie(named, sure=True, overlap=overlaps[named], named=True)
        hinted = self._hinted(scan, topic)
        if named:
            is_misplaced = hinted and overlaps[hinted] > overlaps[named] + SAFE_MARGIN
            return self._check_named(hinted if hinted and is_misplaced else named, overlaps)
        candidates = replied or [p for p in self.open if p.topic == topic] or list(self.open)
        tie = _likeliest(candidates, overlaps, hinted, time, history)
        overlap = overlaps[tie.problem]
        is_of_a_book = number is not None and overlap < _overlap_to_outweigh(number)
        # Time alone never outweighs what the pupil calls the problem.
        is_called_otherwise = hinted or (opening_number(scan) and tie.problem.is_numbered)
        if is_of_a_book or (is_called_otherwise and not tie.hinted and overlap < CLEAR_OVERLAP):
            return Tie(tie.problem, sure=False, overlap=overlap)
        return tie

    def _named(
        self, number: int | None, topic: str | None, replied: list[FoundProblem]
    ) -> FoundProblem | None:
        only = replied[0] if len(replied) == 1 else None
        if number is None:
            return only
        in_reply = next((problem for problem in replied if problem.number == number), None)
        return in_reply or self.numbered(number, topic) or only

    def _hinted(self, scan: Scan, topic: str | None) -> FoundProblem | None:
        label = opening_label(scan.text) if self._labelled else None
        numbered = self.labelled(label) or self.numbered(hinted_number(scan) or 0, topic)
        described = [self._stated.get(term, []) for term in naming_terms(scan)]
        return numbered or next((each[0] for each in described if len(each) == 1), None)

    def _check_named(self, named: FoundProblem, overlaps: defaultdict[FoundProblem, float]) -> Tie:
        """Keep the named problem, unless another fits far better.

        Numbers start again each week, and people reply to the wrong message.
        """
        own = overlaps[named]
        rival = max(overlaps, key=overlaps.__getitem__)
        fits = overlaps[rival] < RIVAL_OVERLAP or (
            own >= SOME_OVERLAP and overlaps[rival] - own < RIVAL_LEAD
        )
        if fits or not named.statement or named not in self.open:
            return Tie(named, sure=True, overlap=own, named=True)
        return Tie(
            rival, sure=overlaps[rival] >= DECISIVE_OVERLAP, overlap=overlaps[rival], named=True
        )

    def reconsider(self, attempt: Attempt, scan: Scan) -> None:
        """Choose again among an attempt's rival problems, by what later solutions have shown."""
        terms = terms_of(scan)
        overlaps = {
            problem: total_weight(terms & problem.terms)
            + LEARNT_WEIGHT * total_weight(terms & problem.learnt_terms)
            for problem in (attempt.problem, *attempt.rivals)
        }
        best, second, *_ = sorted(overlaps, key=overlaps.__getitem__, reverse=True)
        # A number or two in common cannot take it back to an earlier lesson.
        margin = CLEAR_OVERLAP if best.batch < max(p.batch for p in overlaps) else SAFE_MARGIN
        if overlaps[best] - overlaps[second] >= margin:
            attempt.problem, attempt.tied = best, True

    def fits_another(self, attempt: Attempt, scan: Scan) -> bool:
        """Whether work uses the givens of another problem, and hardly anything of its own."""
        terms, own = terms_of(scan), attempt.problem
        if not own.statement or total_weight(terms & own.terms) >= CLEAR_OVERLAP:
            return False
        known = bisect_right(self.problems, attempt.position, key=lambda p: p.position)
        for other in self.problems[max(known - OPEN_PROBLEMS, 0) : known]:
            givens = {term for term in other.terms - own.terms if term[0].isdigit()}
            used = total_weight(givens & terms)
            if used >= RIVAL_OVERLAP and 2 * used > total_weight(givens):
                return True
        return False

    def learn(self, problem: FoundProblem, scan: Scan) -> None:
        """Learn the numbers that a problem's solutions share and its statement lacks."""
        if len(problem.learnt_terms) < MAX_LEARNT_TERMS and problem in self.open:
            for term in terms_of(scan) - problem.terms - problem.learnt_terms:
                if len(term) > 1:
                    problem.learnt_terms.add(term)
                    self._learnt.setdefault(term, []).append(problem)


def _overlap_to_outweigh(number: int) -> float:
    """Say how well work must fit to be believed over a number that no problem here has."""
    return CLEAR_OVERLAP if number < TEXTBOOK_NUMBERS else DECISIVE_OVERLAP


def _likeliest(
    candidates: Sequence[FoundProblem],
    overlaps: Mapping[FoundProblem, float],
    hinted: FoundProblem | None,
    time: datetime,
    history: Sequence[Attempt],
) -> Tie:
    """Rank the candidates by content, by recency, and by what the pupil has solved."""
    newest = candidates[-1]
    scores = defaultdict(float, overlaps)
    if hinted:
        scores[hinted] += LEADING_NUMBER
    for problem in {attempt.problem for attempt in history if attempt.result}:
        scores[problem] += ALREADY_SOLVED
    if history and _is_still_trying(history[-1], newest):
        scores[history[-1].problem] += OWN_LAST_FAILURE
    ranked = [
        (scores[problem] + _recency(problem, newest, time), index, problem)
        for index, problem in enumerate(candidates)
        if problem in scores or problem.batch >= newest.batch - 1
    ]
    top, _, best = max(ranked)
    margin = _margin(best, newest, time, is_hinted=best is hinted)
    close = tuple(p for score, _, p in ranked if p is not best and top - score < margin)
    overlap = overlaps.get(best, 0) + SOME_OVERLAP * (best is hinted)
    return Tie(best, not close, overlap, hinted=best is hinted, rivals=close)


def _is_still_trying(last: Attempt, newest: FoundProblem) -> bool:
    moved_on = last.problem.batch < newest.batch and last.time < newest.time
    return last.tied and last.answered and not last.result and not moved_on


def _margin(best: FoundProblem, newest: FoundProblem, time: datetime, *, is_hinted: bool) -> float:
    """Give the lead that the best problem needs to be sure.

    It takes more to pass over a problem that has just been set, and more for an old one.
    """
    behind = newest.batch - best.batch
    if not behind or time - newest.time > JUST_NOW or (is_hinted and behind == 1):
        return SAFE_MARGIN
    return LOOKING_BACK_MARGIN if behind == 1 else CLEAR_OVERLAP


def _recency(problem: FoundProblem, newest: FoundProblem, time: datetime) -> float:
    age, behind = time - problem.time, newest.batch - problem.batch
    batch = NEWEST_BATCH if behind == 0 else PREVIOUS_BATCH * (behind == 1)
    return batch + JUST_SET * (age <= JUST_NOW) - min(1, age.days / 30)
