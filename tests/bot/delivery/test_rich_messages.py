"""Bot API 10.1's rich messages, which have neither `text` nor `photo`."""

import pytest

from bot.delivery.wire.updates import to_event
from bot.events import Person

SIZES = [
    {"file_id": name, "file_unique_id": name, "width": side, "height": side}
    for name, side in (("small", 90), ("large", 1280))
]
PHOTO = {"type": "photo", "photo": SIZES}


@pytest.mark.parametrize(
    ("blocks", "text"),
    [
        ([PHOTO], ""),
        ([{"type": "paragraph", "text": "#3"}, {"type": "collage", "blocks": [PHOTO]}], "#3"),
    ],
)
def test_a_picture_among_the_blocks_is_the_attachment(blocks, text):
    message = {
        "message_id": 1,
        "date": 1,
        "chat": {"id": 5, "type": "private"},
        "from": {"id": 5, "is_bot": False, "first_name": "Ann"},
        "rich_message": {"blocks": blocks},
    }
    event = to_event({"update_id": 1, "message": message}, Person(7, "Bot"))
    assert (event.text, event.attachment.kind, event.attachment.file_id) == (text, "photo", "large")
