"""From exports to anonymised rows, in two streaming passes."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain, islice
from pathlib import Path
from types import TracebackType
from typing import Self

from evaluator.errors import InputError
from evaluator.model import Problem
from evaluator.rows import Row, problem_id_for
from importers.flaws import Flaw, UnreadableExport
from importers.formats import DateOrder, Export, open_export
from importers.message import ExportedChat, ExportedMessage, Participant
from importers.overlaps import TimedRow, merge_overlaps
from importers.privacy.anonymiser import Anonymiser
from importers.privacy.roster import OUTSIDER
from importers.report import Report
from importers.survey import Survey
from importers.teachers import infer_teachers, named_teacher
from importers.threads.conversation import Conversation
from importers.threads.problems import find_problems
from importers.threads.pupil_messages import MAX_SOLUTION_LENGTH
from importers.threads.records import Attempt, FoundProblem, LabelDoubt, Skip, TieStrength
from importers.vocabulary import Vocabulary


class TooManyMessages(InputError):
    """The exports hold more than `ImportOptions.most_messages`."""


@dataclass(frozen=True, slots=True, kw_only=True)
class ImportOptions:
    teachers: Sequence[str] = ()
    """Names, handles, phones or ids. Without any, the teachers are inferred."""
    skip_unknown_teachers: bool = False
    """Report a teacher's name that fits nobody, in place of refusing the export."""
    hide: Sequence[str] = ()
    """Names to take out besides those that are found."""
    chat: str | None = None
    date_order: DateOrder | None = None
    correct: Sequence[str] = ()
    incorrect: Sequence[str] = ()
    most_messages: int | None = None
    read_photo: Callable[[bytes, str], str] | None = None
    """Given a picture and the statement, the solution as text, or "". Else photos are skipped."""
    progress: Callable[[float], None] | None = None
    """Called with the share of the work that is done."""


class ChatImport:
    """Open it with `with`, then read `rows()` or `messages()`, and then `report`."""

    def __init__(
        self, paths: Sequence[Path], key: bytes, options: ImportOptions | None = None
    ) -> None:
        self.report = Report()
        self._paths = paths
        self._key = key
        self._options = options or ImportOptions()
        self._vocabulary = Vocabulary(self._options.correct, self._options.incorrect)
        self._stack = ExitStack()
        self._exports: list[Export] = []
        self._passes = 0
        self._problems: dict[FoundProblem, Problem] = {}

    def __enter__(self) -> Self:
        options = self._options
        with ExitStack() as stack:
            for path in self._paths:
                opened = open_export(
                    path, chat=options.chat, date_order=options.date_order, progress=self._progress
                )
                self._exports.append(stack.enter_context(opened))
            may_infer = options.skip_unknown_teachers or not options.teachers
            survey = Survey(self._first_pass(), self._vocabulary if may_infer else None)
            self._roster = survey.roster
            for name in options.hide:
                self._roster.add_name(OUTSIDER, name)
            self._teachers = self._find_teachers(survey)
            # A private chat is titled with a person's name, which the roster knows better.
            names = {name for names in survey.roster.names.values() for name in names}
            titles = {chat.title for chat in survey.chats} - names
            self._anonymiser = Anonymiser(self._key, survey.roster, titles)
            self._stack = stack.pop_all()
        self.report.formats = list(dict.fromkeys(export.format for export in self._exports))
        self.report.chats = len(survey.chats)
        self.report.messages = sum(chat.messages for chat in survey.chats.values())
        self.report.leftovers = self._anonymiser.leftovers
        self.report.characters = self._anonymiser.characters
        for export in self._exports:
            self.report.warnings += export.warnings
            self.report.flaws.update(warning.flaw for warning in export.warnings)
            self.report.unread += export.skipped
        return self

    def __exit__(
        self,
        kind: type[BaseException] | None,
        error: BaseException | None,
        traceback: TracebackType | None,
    ) -> None:
        self._stack.close()

    def rows(self) -> Iterator[Row]:
        """Give a row for each solution, in the chat's order, and one for each unsolved problem."""
        found: Iterable[TimedRow] = self._rows_of(self._exports[0]) if self._exports else ()
        if len(self._exports) > 1:
            found, repeats = merge_overlaps(map(self._rows_of, self._exports))
            self.report.skipped[Skip.REPEAT] += repeats
        for row, _ in found:
            self._count(row)
            yield row
        self.report.problems = len({problem.id for problem in self._problems.values()})

    def messages(self) -> Iterator[dict[str, str | bool | None]]:
        """Every message of every chat, anonymised."""
        for export in self._exports:
            for message in self._read(export):
                time = message.time if message.zone_known else message.time.replace(tzinfo=None)
                author = message.author.id
                yield {
                    "author": self._anonymiser.pseudonym(author) if author else None,
                    "time": time.isoformat(),
                    "text": self._message_text(message),
                    "system": message.system,
                }

    def _message_text(self, message: ExportedMessage) -> str:
        if message.system:
            # A notice's prose names people and titles that nothing else in the export does.
            return message.text if re.fullmatch(r"[a-z_]+", message.text) else ""
        if message.author.id in self._teachers[message.chat]:
            scan = self._vocabulary.scan(message.text)
            if pieces := find_problems(scan, self._vocabulary, marking=True)[1]:
                story = "\n".join(piece.text for piece in pieces)
                return self._anonymiser.statement(message.text, message.private, story=story)
        return self._anonymiser.text(message.text, message.private)

    def _find_teachers(self, survey: Survey) -> dict[ExportedChat, set[str]]:
        if named := self._named_teachers(list(dict.fromkeys(survey.people()))):
            return dict.fromkeys(survey.chats, named)
        teachers = {}
        for chat, found in survey.chats.items():
            inferred = infer_teachers(found.authors, found.activity)
            teachers[chat] = set(inferred)
            for person, why in inferred.items():
                self.report.inferred_teachers[found.authors[person].name or person] = why
        return teachers

    def _named_teachers(self, people: Sequence[Participant]) -> set[str]:
        cuts = [w for each in self._exports for w in each.warnings if w.flaw is Flaw.CUT_OFF]
        named: set[str] = set()
        for name in self._options.teachers:
            try:
                named |= named_teacher(name.strip(), people)
            except UnreadableExport:
                if self._options.skip_unknown_teachers:
                    self.report.unknown_teachers.append(name)
                elif cuts:
                    raise Flaw.CUT_OFF.error(
                        f"{cuts[0]} That part has no single {name!r}; export the chat again."
                    ) from None
                else:
                    raise
        return named

    def _first_pass(self) -> Iterator[ExportedMessage]:
        most = self._options.most_messages
        everything = chain.from_iterable(map(self._read, self._exports))
        yield from islice(everything, most)
        if next(everything, None):
            raise TooManyMessages(f"There are more than {most} messages; export fewer.")

    def _read(self, export: Export) -> Iterator[ExportedMessage]:
        yield from export.messages()
        self._passes += 1

    def _progress(self, done: int, total: int) -> None:
        if self._options.progress:
            share = self._passes + done / max(total, 1)
            self._options.progress(min(1, share / (2 * len(self._paths))))

    def _rows_of(self, export: Export) -> Iterator[TimedRow]:
        conversations: dict[ExportedChat, Conversation] = {}
        skipped = self.report.skipped
        to_rows = partial(self._solution_rows, export)
        for message in self._read(export):
            teachers = self._teachers[message.chat]
            if not teachers:
                skipped[Skip.NO_TEACHER] += 1
                continue
            if message.chat not in conversations:
                started = Conversation(teachers, self._roster, self._vocabulary, skipped)
                conversations[message.chat] = started
            yield from to_rows(conversations[message.chat].read(message))
        for conversation in conversations.values():
            yield from to_rows(conversation.finish())
            for posted in conversation.problems:
                if posted.statement and posted not in self._problems:
                    yield TimedRow(Row(self._problem(posted)), posted.time)

    def _solution_rows(self, export: Export, attempts: Iterator[Attempt]) -> Iterator[TimedRow]:
        for attempt in attempts:
            if attempt.tentative:
                self.report.skipped[Skip.CHATTER] += 1
            elif not attempt.problem.statement:
                self.report.skipped[Skip.PICTURED_PROBLEM] += 1
            elif attempt.footing is TieStrength.STRAY:
                self.report.skipped[Skip.STRAY_SOLUTION] += 1
            elif pages := self._read_photos(attempt, export):
                text = "\n".join([attempt.text, *pages]).strip()[:MAX_SOLUTION_LENGTH]
                row = self._row(attempt, text)
                row = replace(row, extra={**row.extra, "transcribed": True})
                yield TimedRow(row, attempt.time)
            elif attempt.pictured and not attempt.typed:  # a caption is not the solution
                self.report.skipped[Skip.PHOTO] += 1
            else:
                if attempt.later_page and attempt.result is not None:
                    attempt.withhold(LabelDoubt.UNCLEAR_ATTEMPT)
                yield TimedRow(self._row(attempt, attempt.text), attempt.time)

    def _read_photos(self, attempt: Attempt, export: Export) -> list[str]:
        """Read every page or none, since the label is of the whole solution."""
        if (read := self._options.read_photo) is None:
            return []
        pictures = map(export.read_photo, attempt.photos)
        pages = [read(data, attempt.problem.statement) if data else "" for data in pictures]
        return pages if all(pages) else []

    def _row(self, attempt: Attempt, text: str) -> Row:
        if attempt.result is not None and (not attempt.tied or attempt.footing is TieStrength.WEAK):
            attempt.withhold(LabelDoubt.UNCLEAR_PROBLEM)
        extra = {"label_source": attempt.source, "doubt": attempt.doubt}
        return Row(
            self._problem(attempt.problem),
            self._anonymiser.text(text, attempt.private, statement=attempt.problem.statement),
            attempt.result,
            self._anonymiser.pseudonym(attempt.author),
            extra={name: value.value for name, value in extra.items() if value},
        )

    def _problem(self, posted: FoundProblem) -> Problem:
        if posted not in self._problems:
            typed = Problem(posted.statement, posted.answer, posted.reference)
            problem = self._anonymiser.problem(typed, posted.private)
            self._problems[posted] = replace(problem, id=problem_id_for(problem.statement))
        return self._problems[posted]

    def _count(self, row: Row) -> None:
        report = self.report
        report.correct += row.result is True
        report.incorrect += row.result is False
        report.unlabelled += row.result is None and row.solution is not None
        if source := row.extra.get("label_source"):
            report.sources[source] += 1
        if doubt := row.extra.get("doubt"):
            report.doubts[doubt] += 1
