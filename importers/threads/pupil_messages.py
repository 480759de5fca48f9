"""What a pupil's message does: it begins a solution, continues one, or neither."""

from collections import Counter, deque
from datetime import datetime

from evaluator.tuning.importing import AFTERWORD, ALIKE_WORDING, CONTINUATION, JUST_NOW, NEXT_LESSON
from importers.message import ExportedMessage
from importers.threads.classify import (
    MessageKind,
    classify,
    is_bare_answer,
    is_related,
    shows_working,
)
from importers.threads.clues import numbers_of, terms_of
from importers.threads.labelling.marking import Marker
from importers.threads.labelling.occasions import Pupil
from importers.threads.problem_index import ProblemIndex, Tie
from importers.threads.records import Attempt, FoundProblem, Seen, Skip, TieStrength
from importers.threads.retries import starts_again
from importers.threads.several_problems import split_work
from importers.threads.unmatched import Interludes
from importers.vocabulary import Scan, ThreadCue, Vocabulary

MAX_SOLUTION_LENGTH = 10_000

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
        """Take in a pupil's message, and say what a reply to it would be about."""
        self._position = position
        author = message.author.id
        pupil = marker.pupils.setdefault(author, Pupil())
        last = pupil.attempts[-1] if pupil.attempts else None
        self._confirm_suspect(scan, message.time, parent)
        own, replied = _replied_to(parent, author)
        tie = self._board.tie(scan, message.time, message.topic, replied, pupil.attempts)
        by_words = classify(scan, tie)
        kind = _in_context(by_words, message, scan, tie, parent, last)
        seen = Seen(author, replied)
        if last and last in marker.fresh and self._continues(last, pupil, message, scan, tie, kind):
            self._extend(last, message, kind)
            kind, seen.attempts = MessageKind.WORK, [last]
        elif kind in _REASONS:
            self._note_talk(scan, kind, pupil, marker)
        elif tie is None:
            self._skipped[Skip.NO_PROBLEM if kind is MessageKind.WORK else Skip.CHATTER] += 1
        else:
            seen.attempts = self._begin_all(message, scan, tie, kind, pupil, marker)
        _note_form(seen.attempts, message, by_words)
        if kind is MessageKind.NUDGE:
            seen.attempts = own or ([last] if last and not last.answered else [])
        if last and not last.answered and last not in seen.attempts and _may_be_answer(scan, kind):
            last.superseded |= bool(numbers_of(scan) - numbers_of(self._vocabulary.scan(last.text)))
        pupil.last_kind, pupil.last_position = kind, self._position
        return seen

    def _note_talk(self, scan: Scan, kind: MessageKind, pupil: Pupil, marker: Marker) -> None:
        """Remember talk that a teacher's next words could be answering."""
        self._skipped[_REASONS[kind]] += 1
        if ThreadCue.INCORRECT in scan.cues:
            marker.disputed_at = self._position
        if _may_be_answer(scan, kind):
            marker.guessed_at = self._position
        if kind is MessageKind.QUESTION:
            pupil.asked_at = marker.asked_at = self._position

    def _begin_all(
        self,
        message: ExportedMessage,
        scan: Scan,
        tie: Tie,
        kind: MessageKind,
        pupil: Pupil,
        marker: Marker,
    ) -> list[Attempt]:
        """Begin an attempt for each problem that the message solves."""
        parts = split_work(scan, tie, self._board, self._vocabulary, message.topic)
        begun = [self._begin(message, part, part_tie, kind) for part, part_tie in parts]
        if pupil.attempts and message.time - pupil.attempts[-1].time <= NEXT_LESSON:
            pupil.attempts[-1].retry = begun[0]
        for attempts in (pupil.attempts, marker.fresh, self.attempts):
            attempts.extend(begun)
        return begun

    def _confirm_suspect(self, scan: Scan, time: datetime, parent: Seen | None) -> None:
        replied = parent.suspect if parent else None
        solved = self._board.suspects and self._board.solved_suspect(scan, time, replied)
        if solved and _works_something_out(scan):
            self._board.add(solved, self._position)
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
            tie.named
            or tie.overlap - self._board.overlaps(terms_of(scan))[last.problem] >= ALIKE_WORDING
        ):
            if last.tied or tie.named:
                return False
            # The opening words told too little.
            last.problem, last.tied, last.rivals = tie.problem, tie.sure, tie.rivals
        if kind is MessageKind.WORK:
            return not last.tentative or gap <= AFTERWORD
        return gap <= AFTERWORD and _is_afterword(scan, kind)

    def _extend(self, attempt: Attempt, message: ExportedMessage, kind: MessageKind) -> None:
        attempt.text = f"{attempt.text}\n{message.text}".strip()
        attempt.time, attempt.position = message.time, self._position
        attempt.private += message.private
        attempt.photos += message.photos
        attempt.later_page = message.media in MAY_BE_PAGES and not shows_working(message.text)
        if attempt.footing is not TieStrength.FIRM:  # its opening may have told too little
            whole = self._vocabulary.scan(attempt.text)
            tie = Tie(attempt.problem, sure=attempt.tied, overlap=0)
            attempt.footing = self._interludes.footing(whole, tie, message.topic)
        attempt.tentative &= kind is not MessageKind.WORK

    def _begin(self, message: ExportedMessage, scan: Scan, tie: Tie, kind: MessageKind) -> Attempt:
        footing = self._interludes.footing(scan, tie, message.topic)
        if tie.sure and footing is TieStrength.FIRM and kind is MessageKind.WORK:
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


def _replied_to(parent: Seen | None, author: str) -> tuple[list[Attempt], list[FoundProblem]]:
    """Find the author's own attempts in the message replied to, and the problems it is about."""
    if parent is None:
        return [], []
    own = [attempt for attempt in parent.attempts if attempt.author == author]
    return own, [a.problem for a in own if a.footing is TieStrength.FIRM] or parent.problems


def _in_context(
    kind: MessageKind,
    message: ExportedMessage,
    scan: Scan,
    tie: Tie | None,
    parent: Seen | None,
    last: Attempt | None,
) -> MessageKind:
    """Correct what the words alone suggest by a picture, a reply, or a "no" just received."""
    faint = (MessageKind.CHATTER, MessageKind.MAYBE_WORK)
    if message.media in MAY_BE_PAGES and kind in faint:
        kind = MessageKind.WORK if tie and tie.named else MessageKind.MAYBE_WORK
    if parent and parent.pupil not in (None, message.author.id) and kind is MessageKind.WORK:
        return MessageKind.MAYBE_WORK  # pupils talking among themselves
    if kind in faint and _is_retry(last, message, scan, tie):
        return MessageKind.WORK if is_bare_answer(message.text) else MessageKind.MAYBE_WORK
    return kind


def _note_form(attempts: list[Attempt], message: ExportedMessage, by_words: MessageKind) -> None:
    """Record whether the work came as a picture or as text, and when it was last edited."""
    pictured = message.media in MAY_BE_PAGES
    for attempt in attempts:
        attempt.pictured |= pictured
        attempt.ambiguous |= message.ambiguous
        attempt.typed |= shows_working(message.text) if pictured else by_words is MessageKind.WORK
        attempt.edited_at = max(filter(None, (attempt.edited_at, message.edited_at)), default=None)


def _is_afterword(scan: Scan, kind: MessageKind) -> bool:
    """Whether a few words after some working may be its conclusion."""
    concludes = ThreadCue.ANSWER in scan.cues or any(word.isdecimal() for word in scan.words)
    belongs = kind is MessageKind.MAYBE_WORK or (kind is MessageKind.CHATTER and concludes)
    return belongs and ThreadCue.CHATTER not in scan.cues


def _is_retry(last: Attempt | None, message: ExportedMessage, scan: Scan, tie: Tie | None) -> bool:
    """Whether it is a number from a pupil who has just been told "no"."""
    if not (last and last.result is False and last.marked_at and tie):
        return False
    is_soon = message.time - last.marked_at <= JUST_NOW
    return is_soon and tie.problem is last.problem and _may_be_answer(scan, MessageKind.MAYBE_WORK)


def _may_be_answer(scan: Scan, kind: MessageKind) -> bool:
    """Whether it is like "or is it 105?", which is no solution but may get a verdict."""
    return (
        kind is not MessageKind.WORK
        and ThreadCue.CHATTER not in scan.cues
        and bool(numbers_of(scan))
    )


def _works_something_out(scan: Scan) -> bool:
    return (
        not scan.cues & {ThreadCue.CHATTER, ThreadCue.ENQUIRY}
        and classify(scan, None) is MessageKind.WORK
    )
