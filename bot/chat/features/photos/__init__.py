"""Work in pictures: read it, let its author confirm the text, and hand the page back marked."""

from bot.chat.feature import Feature, Listener
from bot.chat.features.photos import answering, marked, notes, reading, setting
from bot.chat.features.photos.marked import MARK_PICTURES_JOB
from bot.chat.features.photos.reading import READ_PICTURES_JOB, STILL_READING_JOB
from bot.chat.features.photos.setting import READ_PROBLEM_JOB
from bot.chat.listener_order import ListenerOrder
from bot.chat.scene import Scene
from bot.classroom.work import Work
from bot.store.engine.database import Transaction


async def _on_told(scene: Scene, tx: Transaction, told: Work) -> None:
    await marked.follow_verdict(scene, tx, told)
    await reading.clear_abandoned(scene, tx, told)


FEATURE = Feature(
    listeners=[
        Listener(setting.hear_album, ListenerOrder.PROBLEM_ALBUM),
        Listener(answering.hear, ListenerOrder.PHOTO_CONFIRMATION),
    ],
    buttons={"reading": answering.on_press, "pictured": setting.on_press},
    prompts={"pictured": setting.take_correction},
    replies={"pictured": setting.take_correction},
    jobs=[
        READ_PICTURES_JOB.run_by(reading.read),
        STILL_READING_JOB.run_by(reading.acknowledge),
        MARK_PICTURES_JOB.run_by(marked.draw),
        READ_PROBLEM_JOB.run_by(setting.read),
    ],
    on_submitted=reading.start,
    on_told=_on_told,
    on_close=reading.RECOGNITION.close,
    verdict_note=notes.for_pupil,
    card_note=notes.for_teacher,
    problem_from_picture=setting.start,
)
