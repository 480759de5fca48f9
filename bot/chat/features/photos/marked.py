"""The picture handed back. It goes where the verdict goes, and shows no more than the verdict."""

from dataclasses import replace

from bot.chat.features.photos.reading import RECOGNITION, lane_of_pictures
from bot.chat.scene import Scene
from bot.chat.views import verdict, verdict_reasons, verdict_text
from bot.classroom import work
from bot.classroom.job_data import AboutSubmission
from bot.classroom.photos import confirming
from bot.classroom.work import Work
from bot.delivery import jobs, ledger, outbox
from bot.delivery.jobs import JobKind
from bot.delivery.outgoing import File
from bot.locales import Html
from bot.store.engine.database import Reader, Transaction
from bot.store.keys import MessageKey
from bot.store.problems import ProblemState
from bot.store.solutions import readings
from bot.store.solutions.readings import NOTHING, Drawing, PictureReading
from bot.store.solutions.submissions import Mark
from bot.telegram_ids import is_group
from evaluator.model import Span
from evaluator.photos import highlight
from evaluator.photos.transcript import Transcript

YIELD_SECONDS = 20
"""While a group's flood limit holds verdicts back, marked pages wait this long at a time."""
_BACKLOG = 3

MARK_PICTURES_JOB = JobKind[AboutSubmission]("mark-pictures")


async def follow_verdict(scene: Scene, tx: Transaction, told: Work) -> None:
    """Take back marked pages that no longer hold, and schedule new ones."""
    submission = told.submission
    reading = await readings.get(tx, submission.id) if submission.files else None
    if reading is None or (wanted := _drawing(told, reading)) == reading.drawing:
        return
    if old := reading.drawing:
        for page in old.pages:
            await outbox.withdraw(tx, old.chat_id, _key(told, page))
        await readings.note_drawing(tx, submission.id, None)
    if wanted:
        await _schedule(tx, told)


async def draw(scene: Scene, data: AboutSubmission) -> None:
    owed = await _owed(scene.db, data["submission"])
    if owed is None:
        return
    told, transcript, drawing = owed
    if (
        is_group(drawing.chat_id)
        and len(await ledger.owed_to(scene.db, drawing.chat_id)) >= _BACKLOG
    ):
        async with scene.transaction() as tx:
            await _schedule(tx, told, at=scene.now + YIELD_SECONDS)
        return
    mark = highlight.Highlight.GOOD if drawing.correct else highlight.Highlight.MISTAKE
    files = told.submission.files
    pages = await RECOGNITION.mark(scene.services, files, transcript, {mark: drawing.spans})
    async with scene.transaction() as tx:
        still = await _owed(tx, told.submission.id)
        if not pages or still is None or still[2] != drawing:
            return
        for page in drawing.pages:
            has_statement = any(box.page == page for box in transcript.statement)
            _, message = verdict.to_pupil(told, _legend(told, drawing, has_statement))
            picture = File("photo", content=pages[page], name="marked.jpg")
            message = replace(message, file=picture, silent=True)
            await outbox.show(tx, drawing.chat_id, _key(told, page), message)
        await readings.note_drawing(tx, told.submission.id, drawing)


async def _schedule(tx: Transaction, told: Work, at: float = 0) -> None:
    submission = told.submission
    job = MARK_PICTURES_JOB({"submission": submission.id})
    lane = lane_of_pictures(submission.person_id)
    await jobs.schedule(tx, job, lane, at=at, key=f"mark-pictures:{submission.id}")


async def _owed(db: Reader, submission_id: int) -> tuple[Work, Transcript, Drawing] | None:
    told, reading = await work.load(db, submission_id), await readings.get(db, submission_id)
    if told is None or reading is None:
        return None
    drawing = _drawing(told, reading)
    is_owed = drawing and drawing != reading.drawing
    return (told, _placed(told, reading), drawing) if drawing and is_owed else None


def _drawing(told: Work, reading: PictureReading) -> Drawing | None:
    submission = told.submission
    spans = [point.span for point in verdict_reasons.points_shown(submission)]
    correct = submission.mark is Mark.CORRECT
    if correct:
        spans = [span for span in spans if _is_on_the_page(submission.text, span, reading)]
    if not spans or told.problem.state is ProblemState.WITHDRAWN:
        return None
    transcript = _placed(told, reading)
    pages = sorted({box.page for span in spans for box in transcript.boxes(span)})
    chat_id, _ = verdict.to_pupil(told, Html())
    return Drawing(chat_id, correct, tuple(spans), tuple(pages)) if pages else None


def _is_on_the_page(text: str, span: Span, reading: PictureReading) -> bool:
    """Whether the span's lines stand as they were read. A changed one may be wrong on paper."""
    start = text.rfind("\n", 0, span[0]) + 1
    lines = text[start : span[1]] + text[span[1] :].partition("\n")[0]
    on_page = {"".join(line.split()) for line in reading.transcript.text.splitlines()}
    return all("".join(line.split()) in on_page for line in lines.splitlines())


def _placed(told: Work, reading: PictureReading) -> Transcript:
    """Place the graded text on the page, unless the pupil typed something else altogether."""
    text = told.submission.text
    if text.startswith(reading.transcript.text):
        return reading.transcript
    return reading.transcript.retyped(text) if confirming.resembles(text, reading) else NOTHING


def _legend(told: Work, drawing: Drawing, has_statement: bool) -> Html:
    words = verdict.words_for_pupil(told)
    marks = words(
        "photo-marks-good" if drawing.correct else "photo-marks-bad", **verdict_text.address(told)
    )
    return Html(f"{marks} {words('photo-marks-statement')}") if has_statement else marks


def _key(told: Work, page: int) -> str:
    """Name a page's message under its verdict, so that a reply to either means the same."""
    return MessageKey.VERDICT.of(told.submission.id, page)
