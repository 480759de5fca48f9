"""Work in pictures: read it, let its author confirm the text, and hand the page back marked."""

from bot.chat.feature import Feature, Listener
from bot.chat.features.photos import answering, marked, notes, reading, setting

FEATURE = Feature(
    listeners=[Listener(setting.hear_album, order=60), Listener(answering.hear, order=80)],
    buttons={"reading": answering.on_press, "pictured": setting.on_press},
    prompts={"pictured": setting.take_correction},
    replies={"pictured": setting.take_correction},
    jobs={
        "read-pictures": reading.read,
        "mark-pictures": marked.draw,
        "read-problem": setting.read,
    },
    on_submitted=reading.start,
    on_told=marked.follow_verdict,
    on_close=reading.RECOGNITION.close,
    verdict_note=notes.for_pupil,
    card_note=notes.for_teacher,
    problem_from_picture=setting.start,
)
