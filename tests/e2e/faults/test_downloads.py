"""A file that Telegram describes but then does not serve."""

import pytest

from bot.delivery.turn import Refused
from bot.sandbox.methods import METHODS


async def test_a_dead_link_is_a_refusal_and_not_a_bad_token(school, monkeypatch):
    """A bad token is waited out, which would hold up the sender's messages for ever."""
    described = {"file_id": "a", "file_unique_id": "b", "file_path": "files/gone"}
    monkeypatch.setitem(METHODS, "getFile", lambda *_: described)
    with pytest.raises(Refused):
        await school.app.services.messenger.download("a")
