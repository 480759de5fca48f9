"""The problems set so far, and which of them a pupil's message is about."""

import re
from collections import Counter, deque
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cache

from importers.threads.records import Attempt, Posted
from importers.vocabulary import Cue, Scan, listed

OPEN_PROBLEMS = 30  # older ones are reached only by a reply or by their number
SAME_BATCH = timedelta(minutes=20)
MAX_LEARNT_TERMS = 200
STEM_LENGTH = 5

# Evidence is counted in units of one number that only this problem's statement holds.
NEWEST_BATCH = 1.0
JUST_SET = 0.4
PREVIOUS_BATCH = 0.2
OWN_LAST_FAILURE = 1.2
ALREADY_SOLVED = -1.0
LEADING_NUMBER = 1.2
WORD_WEIGHT = 0.8
SMALL_NUMBER_WEIGHT = 0.3
LEARNT_WEIGHT = 0.5
SAFE_MARGIN = 0.35

_ALGEBRA = re.compile(r"\b(?:\d+[a-z]|[a-z][/^]\d+)\b")
_LOOSE_NUMBER = re.compile(r"^\W*(\d{1,2})(?:\)|[.:] )|\b(?:for|до|по|к|во) (\d{1,2})[ ,:]+[^\W\d]")


@dataclass(frozen=True, slots=True)
class Tie:
    problem: Posted
    sure: bool
    overlap: float  # the evidence from content alone
    named: bool = False  # by a reply or a number
    rivals: tuple[Posted, ...] = ()  # when not sure, the problems that fit about as well


@cache
def _empty_words() -> frozenset[str]:
    cues = (Cue.FILLER, Cue.ASKS, Cue.TASK, Cue.ANSWER, Cue.MENTION, Cue.MARKER, Cue.CONDITION)
    return frozenset(word for cue in cues for phrase in listed(cue) for word in phrase.split())


def terms_of(scan: Scan) -> frozenset[str]:
    """Numbers, word stems, and pieces of formulas such as "5x" and "x/3"."""
    empty = _empty_words()
    return frozenset(
        word.replace(",", ".") if word[0].isdigit() else _stem(word)
        for word in scan.words
        if word[0].isdigit() or (len(word) > 3 and word not in empty)
    ).union(_ALGEBRA.findall(scan.text.replace("х", "x")))


def _stem(word: str) -> str:
    return word.rstrip("sаеиіоуюяыьй")[:STEM_LENGTH] or word


def stated_number(scan: Scan) -> int | None:
    """The number in "Q3", "№3" or "the third one"."""
    words = [*scan.words, "", "", ""]
    about = {phrase.start for phrase in scan.phrases if Cue.ABOUT in phrase.cues}
    for phrase in scan.phrases:
        at = phrase.end + (words[phrase.end] in (".", "№", "#"))
        if Cue.MARKER in phrase.cues and words[at].isdecimal() and len(words[at]) < 5:
            # "number 5" and "з 5" are plain speech anywhere but at the start.
            if phrase.start < 3 or Cue.ABOUT in phrase.cues or words[phrase.start] in "q№":
                return int(words[at])
        elif Cue.ABOUT in phrase.cues and 0 < phrase.start < 4 and not words[at].isdecimal():
            before = words[phrase.start - 1]
            if before.isdecimal() and len(before) < 3 and not words[phrase.start].isascii():
                return int(before)  # "4 задача"
        elif phrase.ordinal and phrase.start < 4:
            following = words[phrase.end]
            if phrase.end in about or following in (":", ",", "-", ".", "\n"):
                return phrase.ordinal
    return None


def _hinted_number(scan: Scan) -> int | None:
    """A number that may be a problem's: "3) …", "for 3", "third …"."""
    found = _LOOSE_NUMBER.search(scan.text[:30])
    if not found:
        return next((p.ordinal for p in scan.phrases if p.ordinal and p.start < 2), None)
    number = int(found[1] or found[2])
    numbers_steps = number == 1 and re.search(r"\b2[).]", scan.text)
    return None if numbers_steps else number


class Board:
    def __init__(self) -> None:
        self.open: deque[Posted] = deque()
        self._numbered: dict[tuple[str | None, int], Posted] = {}
        self._spread: Counter[str] = Counter()  # how many open statements hold each term

    def add(self, problem: Posted) -> Posted:
        """Returns the problem to use, which is the earlier one if this only repeats it."""
        last = self.open[-1] if self.open else None
        if last:
            problem.batch = last.batch + (problem.time - last.time > SAME_BATCH)
        # Pupils count an unnumbered problem as the next one.
        number = problem.number or ((last.number or 0) + 1 if last else 1)
        problem.number = number
        same = (old for old in self.open if old.statement == problem.statement != "")
        if repeated := next(same, None):
            self._close(repeated)
            repeated.batch, repeated.time = problem.batch, problem.time
            repeated.topic = problem.topic
            problem = repeated
        if len(self.open) == OPEN_PROBLEMS:
            self._close(self.open[0])
        self.open.append(problem)
        self._spread.update(problem.terms)
        self._numbered[problem.topic, number] = self._numbered[None, number] = problem
        return problem

    def _close(self, problem: Posted) -> None:
        self.open.remove(problem)
        self._spread.subtract(problem.terms)

    def numbered(self, number: int, topic: str | None) -> Posted | None:
        return self._numbered.get((topic, number)) or self._numbered.get((None, number))

    def overlap(self, terms: frozenset[str], problem: Posted) -> float:
        total = 0.0
        for term in terms & problem.terms:
            total += _weight(term) / max(1, self._spread[term])
        for term in (terms & problem.learnt_terms) - problem.terms:
            total += LEARNT_WEIGHT * _weight(term) / (1 + self._spread[term])
        return total

    def tie(
        self,
        scan: Scan,
        time: datetime,
        topic: str | None,
        replied: list[Posted],
        history: Sequence[Attempt],
    ) -> Tie | None:
        """`replied`: the problems of the message replied to. `history`: the pupil's own work."""
        terms = terms_of(scan)
        number = stated_number(scan)
        stated = None
        if number is not None:
            stated = next((p for p in replied if p.number == number), self.numbered(number, topic))
        in_topic = [problem for problem in self.open if problem.topic == topic]
        candidates = replied or in_topic or list(self.open)
        if not candidates:
            return None
        named = stated or (replied[0] if len(replied) == 1 else None)
        compared = (*self.open, named) if named else candidates
        overlaps = {problem: self.overlap(terms, problem) for problem in compared}
        if named:
            # Numbers start again each week, and people reply to the wrong message.
            rival = max(self.open, key=lambda problem: (overlaps[problem], problem.time))
            if overlaps[named] >= 0.5 or overlaps[rival] < 2 or not named.statement:
                return Tie(named, sure=True, overlap=overlaps[named], named=True)
            return Tie(rival, sure=overlaps[rival] >= 3, overlap=overlaps[rival], named=True)
        hinted = _hinted_number(scan)
        newest = candidates[-1].batch
        solved = {attempt.problem for attempt in history if attempt.result}
        failed = history[-1] if history and history[-1].answered else None
        if failed and (
            failed.result or (failed.problem.batch < newest and failed.time < candidates[-1].time)
        ):
            failed = None  # the class has moved on since
        scores = []
        for index, problem in enumerate(candidates):
            score = overlaps[problem] + ALREADY_SOLVED * (problem in solved)
            score += OWN_LAST_FAILURE * (failed is not None and problem is failed.problem)
            score += JUST_SET * (time - problem.time <= SAME_BATCH * 3)
            score += {newest: NEWEST_BATCH, newest - 1: PREVIOUS_BATCH}.get(problem.batch, 0)
            score += LEADING_NUMBER * (hinted is not None and problem.number == hinted)
            score -= min(1, (time - problem.time).days / 30)
            scores.append((score, index))
        scores.sort(reverse=True)
        best = candidates[scores[0][1]]
        close = tuple(
            candidates[at] for score, at in scores[1:] if scores[0][0] - score < SAFE_MARGIN
        )
        return Tie(best, not close, overlaps[best], rivals=close)

    def reconsider(self, attempt: Attempt, scan: Scan) -> None:
        """Later solutions may show which of the rival problems this one was about."""
        terms = terms_of(scan)
        overlaps = {p: self.overlap(terms, p) for p in (attempt.problem, *attempt.rivals)}
        best, second, *_ = sorted(overlaps, key=overlaps.__getitem__, reverse=True)
        if overlaps[best] - overlaps[second] >= SAFE_MARGIN:
            attempt.problem, attempt.tied = best, True

    def learn(self, problem: Posted, scan: Scan) -> None:
        """Solutions to one problem share numbers that its statement lacks, such as the answer."""
        if len(problem.learnt_terms) < MAX_LEARNT_TERMS:
            problem.learnt_terms.update(term for term in terms_of(scan) if len(term) > 1)


def _weight(term: str) -> float:
    if not term[0].isdigit():
        return WORD_WEIGHT
    return SMALL_NUMBER_WEIGHT if len(term) == 1 else 1.0
