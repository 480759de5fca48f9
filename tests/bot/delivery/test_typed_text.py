from bot.delivery.wire.updates import to_event
from bot.events import Formatted, Person
from bot.sandbox.people import typed

ME = Person(1, "Mathmark", username="mathmark_bot", is_bot=True)


def event(content, first_name="Ann", **sender):
    message = {
        "message_id": 5,
        "date": 0,
        "chat": {"id": -100, "type": "supergroup", "title": "5\u202eB"},
        "from": {"id": 7, "is_bot": False, "first_name": first_name, **sender},
    }
    return to_event({"update_id": 1, "message": message | content}, ME)


def test_a_command_has_its_mathematics_its_doubts_and_its_spoiler():
    posted = event(typed("/problem 3(x+2)<3 or 5--3 ||hint||", app="desktop"))
    assert posted.command.argument == "3(x+2)<3 or 5—3 hint"
    assert posted.command.other_readings == ("3(x+2)<3 or 5--3 hint",)
    assert posted.spoilers == (Formatted((25, 29), "hint"),)


def test_a_caption_is_restored_too():
    document = {"document": {"file_id": "a", "file_unique_id": "b"}}
    assert event(typed("3**2+4**2=25", document, "android")).text == "3**2+4**2=25"


def test_names_lose_their_direction_marks():
    posted = event(typed("5"), "\u202eAnn\u2067", last_name="\u200f")
    assert (posted.sender.name, posted.chat.title) == ("Ann", "5B")
