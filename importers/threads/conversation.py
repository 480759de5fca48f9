"""Follow one chat message by message, holding only its recent part in memory."""

from collections import Counter, OrderedDict, deque
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import timedelta
from functools import lru_cache, partial
from itertools import pairwise

from importers.message import Message
from importers.privacy.roster import Roster
from importers.report import Skip
from importers.threads.board import Board, Tie, terms_of
from importers.threads.headings import Piece, split_numbered
from importers.threads.marking import Marker, Occasion, Pupil, settle
from importers.threads.problems import find_problems, may_be_problem, split_key, strip_lead_in
from importers.threads.records import Attempt, Posted, Source
from importers.threads.remarks import MAX_VERDICT_LENGTH, Opinion, read_remarks, read_verdict
from importers.threads.work import (
    Kind,
    classify,
    is_related,
    reads_as_solution,
    shows_working,
    split_work,
)
from importers.vocabulary import Cue, Scan, Vocabulary

MEMORY = 50_000  # messages that a reply can reach back over
MAX_SOLUTION_LENGTH = 10_000
CONTINUATION = timedelta(minutes=10)
AFTERWORD = timedelta(minutes=3)

_MAY_BE_PAGES = ("photo", "file", "other")  # WhatsApp may not say what it left out
_REASONS = {Kind.QUESTION: Skip.QUESTION, Kind.NUDGE: Skip.QUESTION, Kind.CHATTER: Skip.CHATTER}


@dataclass(slots=True)
class _Seen:
    """What a later reply to a message would be about."""

    pupil: str | None = None
    problems: list[Posted] = field(default_factory=list)
    attempts: list[Attempt] = field(default_factory=list)
    suspect: Posted | None = None


class Conversation:
    def __init__(
        self, teachers: set[str], roster: Roster, vocabulary: Vocabulary, skipped: Counter[Skip]
    ) -> None:
        self._teachers = teachers
        self._roster = roster
        self._vocabulary = vocabulary
        self._skipped = skipped
        self._board = Board()
        self._markers: dict[str | None, Marker] = {}
        self._seen: OrderedDict[str, _Seen] = OrderedDict()
        self._attempts: deque[Attempt] = deque()
        self._position = 0
        self._read_emoji = lru_cache(maxsize=256)(partial(read_verdict, vocabulary=vocabulary))
        self.problems: list[Posted] = []

    def read(self, message: Message) -> Iterator[Attempt]:
        """Take in a message, and give up the solutions that are too old to be marked any more."""
        self._position += 1
        if reason := _unusable(message):
            self._skipped[reason] += 1
            return
        if message.topic not in self._markers:
            self._markers[message.topic] = Marker(self._roster, self._board)
        marker = self._markers[message.topic]
        scan = self._vocabulary.scan(message.text)
        parent = self._seen.get(message.reply_to or "")
        if message.author.id in self._teachers:
            self._seen[message.id] = self._from_teacher(message, scan, parent, marker)
        else:
            seen = self._seen[message.id] = self._from_pupil(message, scan, parent, marker)
            if message.reactions:
                self._read_reactions(message, seen)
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
        return attempt

    def _from_teacher(
        self, message: Message, scan: Scan, parent: _Seen | None, marker: Marker
    ) -> _Seen:
        seen = _Seen()
        to_pupil = bool(parent and (parent.pupil or parent.attempts))
        rest, pieces = find_problems(scan, self._vocabulary, marking=bool(marker.waiting()))
        if pieces and not pieces[0].marked and (to_pupil or self._speaks_to_pupil(scan, marker)):
            pieces = []
        if not pieces and message.media in ("photo", "file") and _shows_problem(scan, to_pupil):
            numbered = split_numbered(message.text)[1]
            pieces = [Piece(numbered[0].number if len(numbered) == 1 else None, "")]
        if pieces:
            scan = self._vocabulary.scan(rest)
        if len(scan.text) <= MAX_VERDICT_LENGTH:
            seen.attempts = self._mark(message, scan, parent, marker)
        seen.problems = [self._post(self._posted(piece, message)) for piece in pieces]
        if not pieces:
            self._skipped[Skip.TEACHER_TALK] += not seen.attempts
            seen.problems = parent.problems if parent and not seen.attempts else []
            if not (to_pupil or seen.attempts or self._speaks_to_pupil(scan, marker)):
                seen.suspect = self._suspect(message, scan)
        if not to_pupil:
            marker.teacher_at = self._position
            if not seen.attempts or pieces:
                marker.fresh.clear()
        marker.asked_at = -1
        return seen

    def _speaks_to_pupil(self, scan: Scan, marker: Marker) -> bool:
        """Whether it opens like "Olia, how many fives are in 25?" while Olia awaits an answer."""
        waiting = {attempt.author for attempt in marker.waiting()}
        tokens = scan.tokens[:8]
        names = (self._roster.match(a) for a, b in pairwise(tokens) if b == ",")
        return any(name and name.others & waiting for name in names)

    def _mark(
        self, message: Message, scan: Scan, parent: _Seen | None, marker: Marker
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

    def _suspect(self, message: Message, scan: Scan) -> Posted | None:
        if message.media == "other" and not scan.words:  # WhatsApp's "<Media omitted>"
            posted = Posted("", message.time)
        elif may_be_problem(scan):
            posted = self._posted(strip_lead_in(scan.text, self._vocabulary), message)
        else:
            return None
        return posted if self._board.suspect(posted) else None

    def _posted(self, piece: Piece, message: Message) -> Posted:
        statement, answer, reference = split_key(piece.text)
        posted = Posted(statement, message.time, piece.number, answer, reference, message.topic)
        posted.private, posted.terms = message.private, terms_of(self._vocabulary.scan(statement))
        posted.label = piece.label
        return posted

    def _post(self, posted: Posted) -> Posted:
        problem = self._board.add(posted)
        if problem is posted:
            self.problems.append(posted)
        return problem

    def _from_pupil(
        self, message: Message, scan: Scan, parent: _Seen | None, marker: Marker
    ) -> _Seen:
        author = message.author.id
        pupil = marker.pupils.setdefault(author, Pupil())
        last = pupil.attempts[-1] if pupil.attempts else None
        self._confirm_suspect(scan, parent)
        own = [a for a in parent.attempts if a.author == author] if parent else []
        replied = [a.problem for a in own] or (parent.problems if parent else [])
        tie = self._board.tie(scan, message.time, message.topic, replied, pupil.attempts)
        kind = classify(scan, tie)
        pictured = message.media in _MAY_BE_PAGES
        typed = shows_working(message.text) if pictured else kind is Kind.WORK
        if pictured and kind in (Kind.CHATTER, Kind.MAYBE_WORK):
            kind = Kind.WORK if tie and tie.named else Kind.MAYBE_WORK
        if parent and parent.pupil not in (None, author) and kind is Kind.WORK:
            kind = Kind.MAYBE_WORK  # pupils talking among themselves
        seen = _Seen(author, replied)
        if last and self._continues(last, pupil, message, scan, tie, kind):
            self._extend(last, message, kind)
            kind, seen.attempts = Kind.WORK, [last]
        elif kind not in (Kind.WORK, Kind.MAYBE_WORK):
            self._skipped[_REASONS[kind]] += 1
            if Cue.INCORRECT in scan.cues:
                marker.disputed_at = self._position
            if kind is Kind.NUDGE:
                seen.attempts = own or ([last] if last and not last.answered else [])
            elif kind is Kind.QUESTION:
                pupil.asked_at = marker.asked_at = self._position
        elif tie is None:
            self._skipped[Skip.NO_PROBLEM if kind is Kind.WORK else Skip.CHATTER] += 1
        else:
            for part, part_tie in split_work(
                scan, tie, self._board, self._vocabulary, message.topic
            ):
                seen.attempts.append(self._begin(message, part, part_tie, kind))
            for attempts in (pupil.attempts, marker.fresh, self._attempts):
                attempts.extend(seen.attempts)
        for attempt in seen.attempts if kind is not Kind.NUDGE else ():
            attempt.pictured |= pictured
            attempt.typed |= typed
        pupil.last_kind, pupil.last_position = kind, self._position
        return seen

    def _confirm_suspect(self, scan: Scan, parent: _Seen | None) -> None:
        replied = parent.suspect if parent else None
        solved = self._board.suspects and self._board.solved_suspect(scan, replied)
        if solved and _works_something_out(scan):
            self._post(solved)
        if parent and replied and replied in self._board.open:
            parent.problems = [replied]

    def _continues(
        self, last: Attempt, pupil: Pupil, message: Message, scan: Scan, tie: Tie | None, kind: Kind
    ) -> bool:
        gap = message.time - last.time
        if last.answered or pupil.last_position != last.position or gap > CONTINUATION or not tie:
            return False
        if len(last.text) + len(message.text) > MAX_SOLUTION_LENGTH:
            return False
        if any(Cue.REDO in phrase.cues and phrase.start < 2 for phrase in scan.phrases):
            return False
        if tie.problem is not last.problem and (
            tie.named or tie.overlap - self._board.overlaps(terms_of(scan))[last.problem] >= 0.7
        ):
            if last.tied or tie.named:
                return False
            # The opening words told too little.
            last.problem, last.tied, last.rivals = tie.problem, tie.sure, tie.rivals
        if kind is Kind.WORK:
            return not last.tentative or gap <= AFTERWORD
        if kind is Kind.CHATTER:
            concludes = Cue.ANSWER in scan.cues or any(word.isdecimal() for word in scan.words)
            return gap <= AFTERWORD and concludes and Cue.CHATTER not in scan.cues
        return kind is Kind.MAYBE_WORK and gap <= AFTERWORD and Cue.CHATTER not in scan.cues

    def _extend(self, attempt: Attempt, message: Message, kind: Kind) -> None:
        attempt.text = f"{attempt.text}\n{message.text}".strip()
        attempt.time, attempt.position = message.time, self._position
        attempt.private += message.private
        attempt.photos += message.photos
        attempt.tentative &= kind is not Kind.WORK

    def _begin(self, message: Message, scan: Scan, tie: Tie, kind: Kind) -> Attempt:
        if tie.sure and kind is Kind.WORK:
            self._board.learn(tie.problem, scan)
        return Attempt(
            message.author.id,
            tie.problem,
            scan.text,
            message.time,
            self._position,
            tied=tie.sure,
            rivals=tie.rivals,
            tentative=kind is Kind.MAYBE_WORK,
            related=is_related(scan, tie) or message.media in _MAY_BE_PAGES,
            private=message.private,
            photos=message.photos,
        )

    def _read_reactions(self, message: Message, seen: _Seen) -> None:
        verdicts = {
            self._read_emoji(reaction.emoji)
            for reaction in message.reactions
            if any(person.id in self._teachers for person in reaction.by)
        } - {None}
        if not verdicts:
            return
        opinion = Opinion.CORRECT if True in verdicts else Opinion.INCORRECT
        for attempt in seen.attempts:
            # A thumb is also how a teacher says "seen", so it cannot turn chatter into work.
            if not attempt.tentative or message.media == "photo":
                settle(attempt, opinion if len(verdicts) == 1 else Opinion.UNCLEAR, Source.REACTION)


def _unusable(message: Message) -> Skip | None:
    if message.system:
        return Skip.NOTICE
    if message.deleted:
        return Skip.DELETED
    if message.author.is_bot:
        return Skip.BOT
    if len(message.text) > MAX_SOLUTION_LENGTH:
        return Skip.TOO_LONG
    if not message.text.strip() and message.media not in _MAY_BE_PAGES:
        return Skip.MEDIA
    return None


def _works_something_out(scan: Scan) -> bool:
    return not scan.cues & {Cue.CHATTER, Cue.ENQUIRY} and classify(scan, None) is Kind.WORK


def _shows_problem(caption: Scan, to_pupil: bool) -> bool:
    sets_work = caption.cues & {Cue.ANNOUNCE, Cue.TASK, Cue.MARKER} or not caption.words
    return bool(sets_work) and not to_pupil and Cue.ASIDE not in caption.cues
