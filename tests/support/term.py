"""Ways into the teacher's screens, and the check that their buttons are for teachers alone."""

from tests.support.actors import find_button


async def card_of(teacher, tag="#1", title=None):
    """The message that shows that problem's card."""
    card = await screen(teacher, "/problems", title)
    await teacher.press(card, f" {tag} ")
    return card


async def screen(teacher, command, title=None):
    await teacher.say(command)
    if title:
        await teacher.press(teacher.last(), title)
    return teacher.last()


async def choose(teacher, setting, value, title=None):
    panel = await screen(teacher, "/settings", title)
    await teacher.press(panel, setting)
    await teacher.press(panel, value)
    return panel


async def press_twice(school, actor, message, label):
    data = find_button(message, label)["callback_data"]
    async with school.at_once():
        return [await actor.press_data(message, data) for _ in range(2)]


async def assert_refused_to(intruder, message):
    """They send each of its buttons' data from their own chat, and get only a refusal."""
    await intruder.say("/help")
    own, before = intruder.last(), (message.text, len(intruder.received()))
    text = own.text
    every = [button["callback_data"] for row in message.keyboard for button in row]
    assert every
    for data in set(every) - {"cancel"}:
        press = await intruder.press_data(own, data)
        assert "Only this class's teachers" in press.toast or "no longer" in press.toast, data
    assert (message.text, len(intruder.received())) == before
    assert own.text == text
