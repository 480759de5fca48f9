import logging
import sys

from bot.delivery.turn import Refused
from bot.logs import DiscreetFormatter


def formatted(error):
    try:
        raise error
    except Exception:
        record = logging.LogRecord(
            "x", logging.ERROR, "", 0, "at /bot%s/", ("1:key",), sys.exc_info()
        )
    logging.Formatter().format(record)
    return DiscreetFormatter(["1:key", None]).format(record)


def test_a_traceback_keeps_its_frames_and_loses_what_the_pupil_wrote():
    text = formatted(ValueError("Olena wrote 2+2=5"))
    assert "ValueError" in text
    assert "in formatted" in text
    assert "Olena" not in text


def test_the_token_is_hidden_in_messages_and_in_quoted_errors():
    text = formatted(Refused("no bot 1:key here"))
    assert "no bot <hidden> here" in text
    assert "1:key" not in text


def test_what_the_event_loop_says_of_a_lost_exception_quotes_nothing():
    said = "Task exception was never retrieved\nfuture: <Task exception=KeyError('19 rolls')>"
    record = logging.LogRecord("asyncio", logging.ERROR, "", 0, said, None, None)
    assert DiscreetFormatter([]).format(record).endswith("never retrieved")
