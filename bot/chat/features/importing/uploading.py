"""/import: a teacher sends an exported chat, sees what it holds, and adds it to a class."""

import asyncio
import io
import re
from collections.abc import Sequence
from functools import reduce
from typing import NamedTuple

from bot.chat import confirming, roles
from bot.chat.choosing import MOST_CLASSES
from bot.chat.feature import Arguments, Note
from bot.chat.markup import button, grid, keyboard, line
from bot.chat.scene import Scene, Visit
from bot.classroom.problems import archive_labels
from bot.classroom.records import archiving, uploads
from bot.classroom.refusal import Refusal
from bot.delivery.turn import DOWNLOAD_LIMIT, Refused
from bot.events import Attachment, Posted
from bot.locales import Html, Words, join
from bot.store import archive, people
from bot.store.classes import Class, Role
from bot.store.engine.database import Reader, Transaction
from bot.store.problems import StoredProblem
from evaluator.rows import dump_rows, parse_rows
from importers.privacy.hiding import hide_name
from importers.report import Report, rarest_first
from importers.threads.records import Skip

_MOST_WORD_BUTTONS = 18
_MOST_TYPED_NAMES = 20
_UNASKED_ENDINGS = (".json", ".zip", ".txt", ".html")  # a .csv is more likely a sheet of problems


class Preview(NamedTuple):
    """An import that waits for the teacher's confirmation."""

    rows: str
    summary: str
    words: list[str]
    """What was left in the rows and may be a name."""


async def ask_for_export(visit: Visit, message: Posted) -> None:
    await roles.taught_classes(visit)
    if message.attachment:
        await take_export(visit, message, "")
        return
    async with visit.transaction() as tx:
        await visit.prompt(tx, "import")
        cancel = button(visit.words.plain("button-cancel"), "cancel")
        await visit.send(tx, visit.words("import-ask"), keyboard([cancel]))


async def hear_export(visit: Visit, message: Posted) -> bool:
    name = message.attachment.name if message.attachment else None
    if not (visit.in_private and name and name.lower().endswith(_UNASKED_ENDINGS)):
        return False
    if not await roles.classes_of(visit, Role.TEACHER):
        return False
    await take_export(visit, message, "")
    return True


async def take_export(visit: Visit, message: Posted, _: str) -> None:
    taught = await roles.taught_classes(visit)
    file = message.attachment
    if file is None or file.kind != "document":
        raise Refusal("import-ask")
    caption = message.command.argument if message.command else message.text
    teachers = [name.strip() for name in caption.replace(",", "\n").splitlines() if name.strip()]
    settings = visit.services.config.imports
    content = await _download(visit, file)
    rows, report = await uploads.read(content, file.name or "", teachers, settings)
    summary = _summary(report, visit.words)
    async with visit.transaction() as tx:
        await visit.end_prompt(tx)
        if report.solutions:
            kept = dict.fromkeys(rarest_first(report.leftovers) + rarest_first(report.characters))
            await _offer(visit, tx, taught, Preview(rows, summary, list(kept)))
        else:
            await visit.send(tx, join([summary, visit.words("import-nothing")], "\n\n"))


async def _offer(visit: Visit, tx: Transaction, taught: Sequence[Class], preview: Preview) -> None:
    """Show what was found, with a button for each class and for each word that may be a name."""
    words = visit.words
    # Only the anonymised rows are kept, never the export.
    draft_id = await confirming.save(visit, tx, "import", preview)
    hide = [
        button(f"🙈 {line(word, 20)}", "import-hide", draft_id, index)
        for index, word in enumerate(preview.words[:_MOST_WORD_BUTTONS])
    ]
    choices = [
        button(words.plain("import-add", title=line(k.title, 40)), "import", draft_id, k.id)
        for k in taught[_MOST_WORD_BUTTONS + 1 - MOST_CLASSES :]
    ]
    choices.append(button(words.plain("button-hide-other"), "import-hide-other", draft_id))
    choices.append(confirming.cancel_button(visit, draft_id))
    listed = line(", ".join(preview.words), 600)
    check = words("import-leftovers", words=listed) if listed else None
    text = join([Html(preview.summary), check], "\n\n")
    await visit.respond(tx, text, (*grid(hide, 3), *grid(choices, 1)))


async def _load(visit: Visit, draft_id: int) -> Preview:
    stored = await confirming.load(visit, "import", draft_id)
    # A draft from before names could be hidden holds the rows alone.
    return Preview(stored, "", []) if isinstance(stored, str) else Preview(*stored)


async def hide_word(visit: Visit, arguments: Arguments) -> None:
    draft_id, index = arguments.numbers(2)
    words = (await _load(visit, draft_id)).words
    if not 0 <= index < len(words):
        raise Refusal("stale-button")
    await _hide(visit, draft_id, [words[index]])
    visit.toast("import-hidden", word=words[index])


async def ask_for_names(visit: Visit, arguments: Arguments) -> None:
    """Ask for the names that were not listed, such as a nickname in small letters."""
    [draft_id] = arguments.numbers(1)
    await _load(visit, draft_id)
    async with visit.transaction() as tx:
        await visit.prompt(tx, "import-names", draft_id)
        cancel = button(visit.words.plain("button-cancel"), "cancel")
        await visit.send(
            tx, visit.words("import-ask-names", limit=_MOST_TYPED_NAMES), keyboard([cancel])
        )


async def take_names(visit: Visit, message: Posted, draft_id: str) -> None:
    names = re.findall(r"[^\W\d_][\w'’ʼ-]+", message.text)
    if not 0 < len(names) <= _MOST_TYPED_NAMES:
        raise Refusal("import-ask-names", limit=_MOST_TYPED_NAMES)
    await _hide(visit, int(draft_id), names)


async def _hide(visit: Visit, draft_id: int, names: Sequence[str]) -> None:
    """Take names, in all their forms, out of the rows that wait for confirmation."""
    rows, summary, words = await _load(visit, draft_id)
    taught = await roles.taught_classes(visit)
    hidden = await asyncio.to_thread(_without_names, rows, names)
    left = [word for word in words if word not in names]
    async with visit.transaction() as tx:
        await visit.end_prompt(tx)
        await people.drop_draft(tx, draft_id)
        await _offer(visit, tx, taught, Preview(hidden, summary, left))


def _without_names(rows: str, names: Sequence[str]) -> str:
    written = io.BytesIO()
    dump_rows(reduce(hide_name, names, iter(parse_rows(rows.encode(), "rows.jsonl"))), written)
    return written.getvalue().decode()


async def _download(visit: Visit, file: Attachment) -> bytes:
    if (file.size or 0) > DOWNLOAD_LIMIT:
        raise Refusal("import-too-big")
    try:
        return await visit.services.messenger.download(file.file_id)
    except Refused:
        raise Refusal("import-not-received") from None


def _summary(report: Report, words: Words) -> Html:
    teachers = line(", ".join(report.inferred_teachers), 300)
    pictures = report.skipped[Skip.PHOTO] + report.skipped[Skip.PICTURED_PROBLEM]
    unknown = line(", ".join(report.unknown_teachers), 100)
    found = words(
        "import-found",
        messages=report.messages,
        problems=report.problems,
        correct=report.correct,
        incorrect=report.incorrect,
        unlabelled=report.unlabelled,
    )
    return join(
        [
            found,
            words("import-unknown-teachers", names=unknown) if unknown else None,
            words("import-teachers", names=teachers) if teachers else None,
            words("import-pictures", count=pictures) if pictures else None,
            *(words(f"import-flaw-{flaw.replace('_', '-')}") for flaw in sorted(report.flaws)),
        ],
        "\n\n",
    )


async def confirm(visit: Visit, arguments: Arguments) -> None:
    draft_id, class_id = arguments.numbers(2)
    preview = await _load(visit, draft_id)
    klass = await roles.taught_class(visit, class_id)
    rows = await asyncio.to_thread(parse_rows, preview.rows.encode(), "rows.jsonl")
    loaded, _ = await archiving.load(visit.db, klass, rows, visit.now)
    done = visit.words(
        "import-done",
        title=klass.title,
        problems=loaded.problems,
        labelled=loaded.labelled,
        unlabelled=loaded.unlabelled,
        known=loaded.known,
    )
    async with visit.transaction() as tx:
        await people.drop_draft(tx, draft_id)
        check = button(visit.words.plain("button-imported"), "imported", klass.id, 0)
        await visit.respond(tx, done, keyboard([check]))


async def inherit(scene: Scene, tx: Transaction, problem: StoredProblem, klass: Class) -> None:
    await archive_labels.inherit(tx, problem)


async def head_start(scene: Scene, db: Reader, problem: StoredProblem, words: Words) -> Note | None:
    count = await archive.inherited_labels(db, problem.id)
    return Note(words("import-head-start", count=count)) if count else None
