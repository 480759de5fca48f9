"""/import: a teacher sends an exported chat, sees what it holds, and adds it to a class."""

import asyncio

from bot.chat import confirming, roles
from bot.chat.choosing import MOST_CLASSES
from bot.chat.feature import Arguments, Command, Feature, Listener, Note
from bot.chat.listener_order import ListenerOrder
from bot.chat.markup import button, clip, grid, keyboard, line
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
from evaluator import InputError
from evaluator.rows import parse_rows
from importers.report import Report, rarest_first
from importers.threads.records import Skip

_UNASKED_ENDINGS = (".json", ".zip", ".txt", ".html")  # a .csv is more likely a sheet of problems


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
    try:
        rows, report = await uploads.read(content, file.name or "", teachers, settings)
    except InputError as error:
        why = str(error).replace("--teacher", "the caption")
        raise Refusal("import-unreadable", why=clip(why, 1000)) from None
    words = visit.words
    async with visit.transaction() as tx:
        await visit.end_prompt(tx)
        if not report.solutions:
            await visit.send(tx, join([_summary(report, words), words("import-nothing")], "\n\n"))
            return
        # Only the anonymised rows are kept, never the export.
        draft_id = await confirming.save(visit, tx, "import", rows)
        choices = [
            button(words.plain("import-add", title=line(k.title, 40)), "import", draft_id, k.id)
            for k in taught[-MOST_CLASSES:]
        ]
        choices.append(confirming.cancel_button(visit, draft_id))
        await visit.send(tx, _summary(report, words), grid(choices, 1))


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
    leftovers = line(", ".join(rarest_first(report.leftovers)), 600)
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
            words("import-teachers", names=teachers) if teachers else None,
            words("import-pictures", count=pictures) if pictures else None,
            words("import-leftovers", words=leftovers) if leftovers else None,
            *(f"⚠️ {clip(warning, 300)}" for warning in report.warnings[:3]),
        ],
        "\n\n",
    )


async def confirm(visit: Visit, arguments: Arguments) -> None:
    draft_id, class_id = arguments.numbers(2)
    body = await confirming.load(visit, "import", draft_id)
    klass = await roles.taught_class(visit, class_id)
    rows = await asyncio.to_thread(parse_rows, body.encode(), "rows.jsonl")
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
        await visit.respond(tx, done)


async def inherit(scene: Scene, tx: Transaction, problem: StoredProblem, klass: Class) -> None:
    await archive_labels.inherit(tx, problem)


async def head_start(scene: Scene, db: Reader, problem: StoredProblem, words: Words) -> Note | None:
    count = await archive.inherited_labels(db, problem.id)
    return Note(words("import-head-start", count=count)) if count else None


FEATURE = Feature(
    commands=[Command("import", ask_for_export, order=70)],
    listeners=[Listener(hear_export, ListenerOrder.CHAT_EXPORT)],
    prompts={"import": take_export},
    buttons={"import": confirm},
    on_close=uploads.WORKER.close,
    on_posted=inherit,
    problem_note=head_start,
)
