"""Follow one chat message by message, holding only its recent part in memory."""

from collections import Counter, OrderedDict
from collections.abc import Iterator
from functools import lru_cache, partial

from importers.message import ExportedMessage
from importers.privacy.roster import Roster
from importers.threads.classify import reads_as_solution
from importers.threads.labelling.label_checks import revise
from importers.threads.labelling.marking import Marker, settle
from importers.threads.problem_index import ProblemIndex
from importers.threads.pupil_messages import MAX_SOLUTION_LENGTH, MAY_BE_PAGES, PupilMessages
from importers.threads.records import Attempt, Seen, Skip, VerdictLink
from importers.threads.remarks import RemarkRuling, read_verdict
from importers.threads.teacher_messages import TeacherMessages
from importers.threads.unmatched import Interludes
from importers.vocabulary import Vocabulary

MEMORY = 50_000  # messages that a reply can reach back over


class Conversation:
    def __init__(
        self, teachers: set[str], roster: Roster, vocabulary: Vocabulary, skipped: Counter[Skip]
    ) -> None:
        self._teachers = teachers
        self._roster = roster
        self._vocabulary = vocabulary
        self._skipped = skipped
        self._board = ProblemIndex()
        self._markers: dict[str | None, Marker] = {}
        self._seen: OrderedDict[str, Seen] = OrderedDict()
        interludes = Interludes()
        self._from_teachers = TeacherMessages(self._board, interludes, roster, vocabulary, skipped)
        self._from_pupils = PupilMessages(self._board, interludes, vocabulary, skipped)
        self._attempts = self._from_pupils.attempts
        self._position = 0
        self._read_emoji = lru_cache(maxsize=256)(partial(read_verdict, vocabulary=vocabulary))
        self.problems = self._board.problems

    def read(self, message: ExportedMessage) -> Iterator[Attempt]:
        """Take in a message, and give up the solutions that are too old to be marked any more."""
        self._position += 1
        if message.topic not in self._markers:
            self._markers[message.topic] = Marker(self._roster, self._board)
        marker = self._markers[message.topic]
        if reason := _unusable(message):
            self._skipped[reason] += 1
            if _may_hide_work(message, reason) and message.author.id not in self._teachers:
                marker.guessed_at = self._position
            return
        scan = self._vocabulary.scan(message.text)
        parent = self._seen.get(message.reply_to or "")
        if message.author.id in self._teachers:
            seen = self._from_teachers.read(message, scan, parent, marker, self._position)
        else:
            seen = self._from_pupils.read(message, scan, parent, marker, self._position)
            if message.reactions:
                self._read_reactions(message, seen)
            if message.in_thread and parent and parent.attempts and seen.attempts:
                _move_thread_on(parent, seen)
        self._seen[message.id] = seen
        if len(self._seen) > MEMORY:
            self._seen.popitem(last=False)
        while self._attempts and self._position - self._attempts[0].position > MEMORY:
            yield self._release()

    def finish(self) -> Iterator[Attempt]:
        while self._attempts:
            yield self._release()

    def _release(self) -> Attempt:
        attempt = self._attempts.popleft()
        if attempt.rivals and not attempt.tied:
            self._board.reconsider(attempt, self._vocabulary.scan(attempt.text))
        if attempt.tentative:
            scan = self._vocabulary.scan(attempt.text)
            attempt.tentative = not reads_as_solution(scan, attempt.problem)
        if attempt.result is not None and attempt.tied:
            scan = self._vocabulary.scan(attempt.text)
            attempt.tied = not self._board.fits_another(attempt, scan)
        revise(attempt)
        return attempt

    def _read_reactions(self, message: ExportedMessage, seen: Seen) -> None:
        verdicts = {
            self._read_emoji(reaction.emoji)
            for reaction in message.reactions
            if any(person.id in self._teachers for person in reaction.by)
        } - {None}
        if not verdicts:
            return
        opinion = RemarkRuling.CORRECT if True in verdicts else RemarkRuling.INCORRECT
        if len(verdicts) > 1:
            opinion = RemarkRuling.UNCLEAR
        for attempt in seen.attempts:
            # A thumb is also how a teacher says "seen", so it cannot turn chatter into work.
            if not attempt.tentative or message.media == "photo":
                settle(attempt, opinion, VerdictLink.REACTION, message.time)


def _move_thread_on(root: Seen, work: Seen) -> None:
    """Point a thread's later verdicts at its newest attempt, or at whom they name."""
    if root.pupil == work.pupil:
        root.attempts = work.attempts
    else:
        root.pupil, root.problems, root.attempts = None, work.problems, []


def _may_hide_work(message: ExportedMessage, reason: Skip) -> bool:
    is_recording = reason is Skip.MEDIA and message.media in ("audio", "video")
    return is_recording or reason in (Skip.DELETED, Skip.TOO_LONG)


def _unusable(message: ExportedMessage) -> Skip | None:
    if message.system:
        return Skip.NOTICE
    if message.deleted:
        return Skip.DELETED
    if message.author.is_bot:
        return Skip.BOT
    if len(message.text) > MAX_SOLUTION_LENGTH:
        return Skip.TOO_LONG
    if not message.text.strip() and message.media not in MAY_BE_PAGES:
        return Skip.MEDIA
    return None
