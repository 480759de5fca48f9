"""What a teacher's message does: it sets problems, gives verdicts, or both."""

from collections import Counter
from itertools import pairwise

from evaluator.tuning.importing import NEXT_LESSON, SAME_BATCH
from importers.message import ExportedMessage
from importers.privacy.roster import Roster
from importers.threads.clues import numbers_in, terms_of
from importers.threads.headings import MessagePart, split_numbered
from importers.threads.labelling.marking import Marker
from importers.threads.labelling.occasions import Occasion
from importers.threads.problem_index import ProblemIndex
from importers.threads.problems import (
    find_problems,
    is_evident_problem,
    may_be_problem,
    split_key,
)
from importers.threads.records import Attempt, FoundProblem, Seen, Skip
from importers.threads.remarks import MAX_VERDICT_LENGTH, read_remarks
from importers.threads.small_talk import without_small_talk
from importers.threads.unmatched import Interludes
from importers.vocabulary import Scan, ThreadCue, Vocabulary


class TeacherMessages:
    def __init__(
        self,
        board: ProblemIndex,
        interludes: Interludes,
        roster: Roster,
        vocabulary: Vocabulary,
        skipped: Counter[Skip],
    ) -> None:
        self._board = board
        self._interludes = interludes
        self._roster = roster
        self._vocabulary = vocabulary
        self._skipped = skipped

    def read(
        self,
        message: ExportedMessage,
        scan: Scan,
        parent: Seen | None,
        marker: Marker,
        position: int,
    ) -> Seen:
        seen = Seen()
        to_pupil = bool(parent and (parent.pupil or parent.attempts))
        rest, pieces = self._problems_set(message, scan, marker, position, to_pupil=to_pupil)
        if pieces:
            scan = self._vocabulary.scan(rest)
        if len(scan.text) <= MAX_VERDICT_LENGTH:
            seen.attempts = self._mark(message, scan, parent, marker)
        seen.problems = [self._board.add(self._posted(p, message), position) for p in pieces]
        if not pieces:
            self._skipped[Skip.TEACHER_TALK] += not seen.attempts
            answers = to_pupil or marker.asked_at == position - 1
            self._interludes.note(message, scan, seen.attempts, answers=answers)
            seen.problems = parent.problems if parent and not seen.attempts else []
            if not (to_pupil or seen.attempts or self._speaks_to_pupil(scan, marker)):
                seen.suspect = self._suspect(message, scan)
        if not to_pupil:
            marker.teacher_at = position
            if not seen.attempts or pieces:
                marker.fresh.clear()
        marker.asked_at = -1
        return seen

    def _problems_set(
        self, message: ExportedMessage, scan: Scan, marker: Marker, position: int, *, to_pupil: bool
    ) -> tuple[str, list[MessagePart]]:
        """Find the problems that a message sets, and what it says before them."""
        marking = any(message.time - work.time <= NEXT_LESSON for work in marker.waiting())
        rest, pieces = find_problems(scan, self._vocabulary, marking=marking)
        if pieces and not pieces[0].marked:
            is_hint = len(pieces) == 1 and self._is_hint(message, marker, position)
            pieces = [] if to_pupil or is_hint or self._speaks_to_pupil(scan, marker) else pieces
        if not pieces and message.media in ("photo", "file") and _shows_problem(scan, to_pupil):
            numbered = split_numbered(message.text)[1]
            pieces = [MessagePart(numbered[0].number if len(numbered) == 1 else None, "")]
        return rest, pieces

    def _is_hint(self, message: ExportedMessage, marker: Marker, position: int) -> bool:
        """Whether it is a hint such as "Sketch it", to a pupil stuck on what was just set."""
        is_soon = self._board.open and message.time - self._board.open[-1].time <= SAME_BATCH
        follows_pupil = marker.teacher_at < position - 1 and not marker.fresh
        return bool(is_soon) and follows_pupil and not numbers_in(message.text)

    def _speaks_to_pupil(self, scan: Scan, marker: Marker) -> bool:
        """Whether it opens like "Olia, how many fives are in 25?" while Olia awaits an answer."""
        waiting = {attempt.author for attempt in marker.waiting()}
        tokens = scan.tokens[:8]
        names = (self._roster.match(a) for a, b in pairwise(tokens) if b == ",")
        return any(name and name.others & waiting for name in names)

    def _mark(
        self, message: ExportedMessage, scan: Scan, parent: Seen | None, marker: Marker
    ) -> list[Attempt]:
        replied = parent.attempts if parent else []
        lost_parent = message.reply_to is not None and parent is None
        occasion = Occasion(
            message.time,
            scan,
            replied,
            is_reply=lost_parent or bool(replied or (parent and parent.pupil)),
            replied_author=parent.pupil if parent else None,
        )
        if "@" in scan.words or message.mentions:
            scan = self._vocabulary.scan(self._roster.spell_out_handles(scan.text))
        attempts, lost = marker.hear(read_remarks(scan, self._roster), occasion)
        self._skipped[Skip.STRAY_VERDICT] += lost
        return attempts

    def _suspect(self, message: ExportedMessage, scan: Scan) -> FoundProblem | None:
        if message.media == "other" and not scan.words:  # WhatsApp's "<Media omitted>"
            posted = FoundProblem("", message.time)
        elif may_be_problem(scan):
            posted = self._posted(without_small_talk(scan.text, self._vocabulary), message)
            posted.evident = is_evident_problem(scan)
        else:
            return None
        return posted if self._board.suspect(posted) else None

    def _posted(self, piece: MessagePart, message: ExportedMessage) -> FoundProblem:
        statement, answer, reference = split_key(piece.text)
        statement = without_small_talk(statement, self._vocabulary).text
        posted = FoundProblem(
            statement, message.time, piece.number, answer, reference, message.topic
        )
        posted.private, posted.terms = message.private, terms_of(self._vocabulary.scan(statement))
        posted.label = piece.label
        return posted


def _shows_problem(caption: Scan, to_pupil: bool) -> bool:
    sets_work = (
        caption.cues & {ThreadCue.ANNOUNCE, ThreadCue.TASK, ThreadCue.MARKER} or not caption.words
    )
    return bool(sets_work) and not to_pupil and ThreadCue.ASIDE not in caption.cues
