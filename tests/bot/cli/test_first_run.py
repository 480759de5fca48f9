import asyncio
import os

import pytest
import typer

from bot.cli.first_run import set_up
from bot.config import Config, load_config
from bot.doctor import examine
from bot.sandbox.server import Server
from bot.sandbox.world import TOKEN, World
from evaluator import InputError
from tests.support.clock import StoppedClock
from tests.support.outside import Reply, opinion, serve_model


@pytest.fixture
async def paste(tmp_path, monkeypatch):
    async def paste(*answers):
        typed = iter(answers)
        monkeypatch.setattr(typer, "prompt", lambda *_, **__: next(typed))
        defaults = Config.model_validate({"telegram": {"api_url": server.url}})
        await asyncio.to_thread(set_up, defaults, tmp_path / "config.yaml")

    async with Server(World(StoppedClock().now)) as server:
        yield paste


async def test_the_token_is_checked_and_then_saved_privately(paste, tmp_path, capsys):
    await paste("hello", "1:wrong", f"Use this token: {TOKEN} ")
    assert load_config(tmp_path / "config.yaml").telegram.token == TOKEN
    assert os.name != "posix" or (tmp_path / "config.yaml").stat().st_mode & 0o077 == 0
    said = capsys.readouterr().out
    assert "no token" in said
    assert "does not know that token" in said
    assert TOKEN not in said


async def test_a_rejected_token_is_never_saved(paste, tmp_path):
    with pytest.raises(InputError, match="No token was saved"):
        await paste(*["1:wrong"] * 3)
    assert not (tmp_path / "config.yaml").exists()


@pytest.mark.parametrize(
    ("reply", "level", "words"),
    [
        (opinion("correct"), "ok", "answers"),
        (opinion("incorrect"), "note", "try another"),
        (Reply(status=401), "fault", "the API key is wrong"),
        (Reply(status=404), "fault", "the model's name is wrong"),
    ],
)
async def test_the_doctor_tries_the_outside_model_once(tmp_path, reply, level, words):
    with serve_model() as model:
        model.replies = [reply]
        settings = {"database": tmp_path / "db", "outside_model": {"url": model.url, "model": "m"}}
        found = [each async for each in examine(Config.model_validate(settings), tmp_path / "c")]
    assert (found[-1].level, len(model.requests)) == (level, 1)
    assert words in found[-1].text
