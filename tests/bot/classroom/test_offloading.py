import threading

from bot.classroom.offloading import LONGEST_READ_ON_THE_LOOP, read_aside


async def test_only_a_long_text_leaves_the_event_loop():
    def is_on_the_loop(text, loop_thread):
        return threading.current_thread() is loop_thread

    short, here = "1" * LONGEST_READ_ON_THE_LOOP, threading.current_thread()
    assert await read_aside(is_on_the_loop, short, here)
    assert not await read_aside(is_on_the_loop, short + "1", here)
