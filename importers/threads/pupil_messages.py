"""What a pupil's message does: it begins a solution, continues one, or neither."""

from collections import Counter, deque
from datetime import datetime, timedelta

from importers.message import ExportedMessage
from importers.threads.classify import (
    MessageKind,
    classify,
    is_bare_answer,
    is_related,
    shows_working,
    split_work,
)
from importers.threads.clues import numbers_of, terms_of
from importers.threads.marking import Marker, Pupil
from importers.threads.problem_index import JUST_NOW, NEXT_LESSON, ProblemIndex, Tie
from importers.threads.records import Attempt, Footing, Seen, Skip
from importers.threads.retries import starts_again
from importers.threads.unmatched import Interludes
from importers.vocabulary import Cue, Scan, Vocabulary

MAX_SOLUTION_LENGTH = 10_000
CONTINUATION = timedelta(minutes=10)
AFTERWORD = timedelta(minutes=3)

MAY_BE_PAGES = ("photo", "file", "other")  # WhatsApp may not say what it left out
_REASONS = {
    MessageKind.QUESTION: Skip.QUESTION,
    MessageKind.NUDGE: Skip.QUESTION,
    MessageKind.CHATTER: Skip.CHATTER,
}


class PupilMessages:
    def __init__(
        self,
        board: ProblemIndex,
        interludes: Interludes,
        vocabulary: Vocabulary,
        skipped: Counter[Skip],
    ) -> None:
        self._board = board
        self._interludes = interludes
        self._vocabulary = vocabulary
        self._skipped = skipped
        self._position = 0
        self.attempts: deque[Attempt] = deque()

    def read(
        self,
        message: ExportedMessage,
        scan: Scan,
        parent: Seen | None,
        marker: Marker,
        position: int,
    ) -> Seen:
        self._position = position
        author = message.author.id
        pupil = marker.pupils.setdefault(author, Pupil())
        last = pupil.attempts[-1] if pupil.attempts else None
        self._confirm_suspect(scan, message.time, parent)
        own = [a for a in parent.attempts if a.author == author] if parent else []
        replied = [a.problem for a in own if a.footing is Footing.FIRM] or (
            parent.problems if parent else []
        )
        tie = self._board.tie(scan, message.time, message.topic, replied, pupil.attempts)
        kind = classify(scan, tie)
        pictured = message.media in MAY_BE_PAGES
        typed = shows_working(message.text) if pictured else kind is MessageKind.WORK
        if pictured and kind in (MessageKind.CHATTER, MessageKind.MAYBE_WORK):
            kind = MessageKind.WORK if tie and tie.named else MessageKind.MAYBE_WORK
        if parent and parent.pupil not in (None, author) and kind is MessageKind.WORK:
            kind = MessageKind.MAYBE_WORK  # pupils talking among themselves
        elif kind in (MessageKind.MAYBE_WORK, MessageKind.CHATTER) and _is_retry(
            last, message, scan, tie
        ):
            kind = MessageKind.WORK if is_bare_answer(message.text) else MessageKind.MAYBE_WORK
        seen = Seen(author, replied)
        if last and last in marker.fresh and self._continues(last, pupil, message, scan, tie, kind):
            self._extend(last, message, kind)
            kind, seen.attempts = MessageKind.WORK, [last]
        elif kind not in (MessageKind.WORK, MessageKind.MAYBE_WORK):
            self._skipped[_REASONS[kind]] += 1
            if Cue.INCORRECT in scan.cues:
                marker.disputed_at = self._position
            if _may_be_answer(scan, kind):
                marker.guessed_at = self._position
            if kind is MessageKind.NUDGE:
                seen.attempts = own or ([last] if last and not last.answered else [])
            elif kind is MessageKind.QUESTION:
                pupil.asked_at = marker.asked_at = self._position
        elif tie is None:
            self._skipped[Skip.NO_PROBLEM if kind is MessageKind.WORK else Skip.CHATTER] += 1
        else:
            for part, part_tie in split_work(
                scan, tie, self._board, self._vocabulary, message.topic
            ):
                seen.attempts.append(self._begin(message, part, part_tie, kind))
            for attempts in (pupil.attempts, marker.fresh, self.attempts):
                attempts.extend(seen.attempts)
            if last and message.time - last.time <= NEXT_LESSON:
                last.retry = seen.attempts[0]
        if last and not last.answered and last not in seen.attempts and _may_be_answer(scan, kind):
            last.superseded |= bool(numbers_of(scan) - numbers_of(self._vocabulary.scan(last.text)))
        for attempt in seen.attempts if kind is not MessageKind.NUDGE else ():
            attempt.pictured |= pictured
            attempt.typed |= typed
            attempt.edited_at = max(
                filter(None, (attempt.edited_at, message.edited_at)), default=None
            )
        pupil.last_kind, pupil.last_position = kind, self._position
        return seen

    def _confirm_suspect(self, scan: Scan, time: datetime, parent: Seen | None) -> None:
        replied = parent.suspect if parent else None
        solved = self._board.suspects and self._board.solved_suspect(scan, time, replied)
        if solved and _works_something_out(scan):
            self._board.add(solved)
        if parent and replied and replied in self._board.open:
            parent.problems = [replied]

    def _continues(
        self,
        last: Attempt,
        pupil: Pupil,
        message: ExportedMessage,
        scan: Scan,
        tie: Tie | None,
        kind: MessageKind,
    ) -> bool:
        gap = message.time - last.time
        if last.answered or pupil.last_position != last.position or gap > CONTINUATION or not tie:
            return False
        if len(last.text) + len(message.text) > MAX_SOLUTION_LENGTH:
            return False
        if starts_again(last, scan):
            return False
        if tie.problem is not last.problem and (
            tie.named or tie.overlap - self._board.overlaps(terms_of(scan))[last.problem] >= 0.7
        ):
            if last.tied or tie.named:
                return False
            # The opening words told too little.
            last.problem, last.tied, last.rivals = tie.problem, tie.sure, tie.rivals
        if kind is MessageKind.WORK:
            return not last.tentative or gap <= AFTERWORD
        if kind is MessageKind.CHATTER:
            concludes = Cue.ANSWER in scan.cues or any(word.isdecimal() for word in scan.words)
            return gap <= AFTERWORD and concludes and Cue.CHATTER not in scan.cues
        return kind is MessageKind.MAYBE_WORK and gap <= AFTERWORD and Cue.CHATTER not in scan.cues

    def _extend(self, attempt: Attempt, message: ExportedMessage, kind: MessageKind) -> None:
        attempt.text = f"{attempt.text}\n{message.text}".strip()
        attempt.time, attempt.position = message.time, self._position
        attempt.private += message.private
        attempt.photos += message.photos
        if attempt.footing is not Footing.FIRM:  # its opening may have told too little
            whole = self._vocabulary.scan(attempt.text)
            tie = Tie(attempt.problem, sure=attempt.tied, overlap=0)
            attempt.footing = self._interludes.footing(whole, tie, message.topic)
        attempt.tentative &= kind is not MessageKind.WORK

    def _begin(self, message: ExportedMessage, scan: Scan, tie: Tie, kind: MessageKind) -> Attempt:
        footing = self._interludes.footing(scan, tie, message.topic)
        if tie.sure and footing is Footing.FIRM and kind is MessageKind.WORK:
            self._board.learn(tie.problem, scan)
        return Attempt(
            message.author.id,
            tie.problem,
            scan.text,
            message.time,
            self._position,
            tied=tie.sure,
            footing=footing,
            rivals=tie.rivals,
            tentative=kind is MessageKind.MAYBE_WORK,
            related=is_related(scan, tie) or message.media in MAY_BE_PAGES,
            private=message.private,
            photos=message.photos,
        )


def _is_retry(last: Attempt | None, message: ExportedMessage, scan: Scan, tie: Tie | None) -> bool:
    """A number is likely an answer, from a pupil who has just been told "no"."""
    if not (last and last.result is False and last.marked_at and tie):
        return False
    is_soon = message.time - last.marked_at <= JUST_NOW
    return is_soon and tie.problem is last.problem and _may_be_answer(scan, MessageKind.MAYBE_WORK)


def _may_be_answer(scan: Scan, kind: MessageKind) -> bool:
    """As in "or is it 105?", which is no solution, but may get a verdict."""
    return kind is not MessageKind.WORK and Cue.CHATTER not in scan.cues and bool(numbers_of(scan))


def _works_something_out(scan: Scan) -> bool:
    return not scan.cues & {Cue.CHATTER, Cue.ENQUIRY} and classify(scan, None) is MessageKind.WORK
