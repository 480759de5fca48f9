"""What the pupil's verdict and the teacher's card say about how a picture was read."""

from bot.chat.feature import Note
from bot.chat.markup import button, clip, keyboard, quote, tagged
from bot.chat.scene import Scene
from bot.chat.views.verdict_text import address
from bot.classroom.photos import confirming
from bot.classroom.work import Work
from bot.locales import Html, Words, join
from bot.store.engine.database import Reader
from bot.store.solutions import readings
from bot.store.solutions.readings import PictureReading, ReadingState
from bot.store.solutions.submissions import Mark, Submission
from evaluator.photos import limits

_CARD_LIMIT = 500
_MOST_RIVALS = 3


def choices(submission: Submission, reading: PictureReading) -> tuple[str, ...]:
    """What the pupil may do about the reading now."""
    if not confirming.is_unread(submission):
        return ()
    if submission.mark is Mark.IGNORED:
        return (
            ("as-it-is",) if reading.state in (ReadingState.REFUSED, ReadingState.REPLACED) else ()
        )
    # A child will tap "That's right" under nonsense too, and be marked on it.
    confirm = ("confirm",) if reading.transcript.legible else ()
    if reading.state is ReadingState.OFFERED:
        return (*confirm, "correct", "as-it-is")
    return (*confirm, "as-it-is") if reading.state is ReadingState.CORRECTING else ()


def refusal_reason(refusal: str, words: Words) -> Html:
    return words(
        f"photo-refused-{refusal}",
        megabytes=limits.MAX_MEGABYTES,
        megapixels=limits.MAX_MEGAPIXELS,
        pages=limits.MAX_PAGES,
        lines=limits.MAX_LINES,
    )


async def for_pupil(scene: Scene, db: Reader, sent: Work, words: Words) -> Note | None:
    submission = sent.submission
    reading = await readings.get(db, submission.id) if confirming.is_unread(submission) else None
    if reading is None:
        return None
    offered = choices(submission, reading)
    if not offered:
        return _while_waiting(sent, reading, words) if submission.mark is Mark.WAITING else None
    buttons = [
        button(words.plain(f"photo-button-{c}"), "reading", submission.id, submission.edition, c)
        for c in offered
    ]
    html = _question(reading, words, address(sent))
    if "confirm" in offered and (
        rivals := await confirming.rivals_of(db, sent, reading.transcript.text)
    ):
        confirms = [
            button(
                words.plain("photo-button-for", problem=problem.tag),
                "reading",
                submission.id,
                submission.edition,
                "confirm",
                problem.id,
            )
            for problem in (sent.problem, *rivals[:_MOST_RIVALS])
        ]
        html = join([html, words("photo-other-problem", problem=rivals[0].tag)])
        return Note(html, keyboard(confirms, buttons[1:-1], buttons[-1:]), replaces=True)
    return Note(html, keyboard(buttons[:-1], buttons[-1:]), replaces=True)


def _while_waiting(sent: Work, reading: PictureReading, words: Words) -> Note | None:
    if reading.state is ReadingState.PENDING:
        return Note(words("photo-reading", **address(sent)), replaces=True)
    return Note(words("photo-unread")) if reading.state is ReadingState.UNREAD else None


def _question(reading: PictureReading, words: Words, pupil: dict[str, str]) -> Html:
    text = reading.transcript.text
    reason = refusal_reason(reading.refusal, words) if reading.refusal else None
    if reading.state is ReadingState.REFUSED:
        return join([words("photo-not-taken", **pupil), reason])
    if reading.state is ReadingState.REPLACED:
        return words("photo-replaced", **pupil)
    if reading.state is ReadingState.CORRECTING:
        return join([words("photo-correcting", **pupil), tagged("pre", text)])
    if reason:
        return join([words("photo-caption-only", **pupil), quote(text), reason])
    if reading.transcript.legible:
        return join([words("photo-offered", **pupil), quote(text), words("photo-check")])
    return join([words("photo-illegible", **pupil), quote(text)])


async def for_teacher(scene: Scene, db: Reader, sent: Work, words: Words) -> Note | None:
    reading = await readings.get(db, sent.submission.id) if sent.submission.files else None
    if reading is None or not reading.transcript.text:
        return None
    if reading.state is ReadingState.CONFIRMED:
        return Note(words("photo-card-confirmed"))
    if reading.state is ReadingState.CORRECTED:
        heading = words("photo-card-corrected")
    elif reading.transcript.legible:
        heading = words("photo-card-unconfirmed")
    else:
        return None
    return Note(join([heading, quote(clip(reading.transcript.text, _CARD_LIMIT))]))
