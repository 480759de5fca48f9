"""From exports to anonymised rows, in two streaming passes."""

import hashlib
import re
from collections.abc import Callable, Iterator, Sequence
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
from importers.formats import DateOrder, Export, open_export
from importers.message import ExportedChat, ExportedMessage
from importers.privacy.anonymiser import Anonymiser
from importers.privacy.roster import OUTSIDER
from importers.report import Report
from importers.survey import Survey
from importers.teachers import infer_teachers, named_teachers
from importers.threads.conversation import Conversation
from importers.threads.problems import find_problems
from importers.threads.pupil_messages import MAX_SOLUTION_LENGTH
from importers.threads.records import Attempt, Doubt, Footing, FoundProblem, Skip
from importers.vocabulary import Vocabulary


class TooManyMessages(InputError):
    """The exports hold more than `ImportOptions.most_messages`."""


@dataclass(frozen=True, slots=True, kw_only=True)
class ImportOptions:
    teachers: Sequence[str] = ()
    """Names, handles, phones or ids. Without any, the teachers are inferred."""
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
            survey = Survey(self._first_pass(), None if options.teachers else self._vocabulary)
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
        for export in self._exports:
            self.report.warnings += export.warnings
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
        """A row for each solution, in the order of the chat, and one for each unsolved problem."""
        earlier: set[bytes] = set()
        for export in self._exports:
            given: set[bytes] = set()
            for row in self._rows_of(export):
                if len(self._exports) > 1:
                    fields = repr((row.problem.id, row.author, row.solution, row.result))
                    digest = hashlib.blake2b(fields.encode(), digest_size=12).digest()
                    if digest in earlier:
                        self.report.skipped[Skip.REPEAT] += row.solution is not None
                        continue
                    given.add(digest)
                self._count(row)
                yield row
            earlier |= given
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
            if find_problems(scan, self._vocabulary, marking=True)[1]:
                return self._anonymiser.statement(message.text, message.private)
        return self._anonymiser.text(message.text, message.private)

    def _find_teachers(self, survey: Survey) -> dict[ExportedChat, set[str]]:
        if self._options.teachers:
            named = named_teachers(self._options.teachers, survey.people())
            return dict.fromkeys(survey.chats, named)
        teachers = {}
        for chat, found in survey.chats.items():
            inferred = infer_teachers(found.authors, found.activity)
            teachers[chat] = set(inferred)
            for person, why in inferred.items():
                self.report.inferred_teachers[found.authors[person].name or person] = why
        return teachers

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

    def _rows_of(self, export: Export) -> Iterator[Row]:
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
                    yield Row(self._problem(posted))

    def _solution_rows(self, export: Export, attempts: Iterator[Attempt]) -> Iterator[Row]:
        for attempt in attempts:
            if attempt.tentative:
                self.report.skipped[Skip.CHATTER] += 1
            elif not attempt.problem.statement:
                self.report.skipped[Skip.PICTURED_PROBLEM] += 1
            elif attempt.footing is Footing.STRAY:
                self.report.skipped[Skip.STRAY_SOLUTION] += 1
            elif pages := self._read_photos(attempt, export):
                text = "\n".join([attempt.text, *pages]).strip()[:MAX_SOLUTION_LENGTH]
                row = self._row(attempt, text)
                yield replace(row, extra={**row.extra, "transcribed": True})
            elif attempt.pictured and not attempt.typed:  # a caption is not the solution
                self.report.skipped[Skip.PHOTO] += 1
            else:
                yield self._row(attempt, attempt.text)

    def _read_photos(self, attempt: Attempt, export: Export) -> list[str]:
        """Every page or none: the label is of the whole solution."""
        if (read := self._options.read_photo) is None:
            return []
        pictures = map(export.read_photo, attempt.photos)
        pages = [read(data, attempt.problem.statement) if data else "" for data in pictures]
        return pages if all(pages) else []

    def _row(self, attempt: Attempt, text: str) -> Row:
        if attempt.result is not None and (not attempt.tied or attempt.footing is Footing.WEAK):
            attempt = replace(attempt, result=None, source=None, doubt=Doubt.UNCLEAR_PROBLEM)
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
