"""Checks of an installation. They change nothing, and each fault comes with its remedy."""

import asyncio
import glob
import importlib.util
import os
import shlex
import shutil
import stat
from collections.abc import AsyncIterator, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from bot.app import WRONG_TOKEN
from bot.config import TOKEN_VARIABLE, Config, OutsideModelConfig
from bot.delivery.turn import Refused, Unreachable
from bot.delivery.wire.connection import Connection, connect
from bot.delivery.wire.failures import Moved, TokenRejected
from bot.store.engine.backup import damage, read_only
from bot.store.engine.lock import not_ours, root_trespass
from bot.store.engine.migrate import migrations, stored_version
from evaluator import Problem, photos
from evaluator.errors import InputError, how_to_install
from evaluator.outside.client import NoAnswer
from evaluator.outside.opinion import second_opinion
from importers.privacy.pseudonyms import load_key

_LOW_DISK = 200 * 2**20


@dataclass(frozen=True, slots=True)
class CheckResult:
    level: Literal["ok", "note", "fault"]
    text: str


@dataclass(frozen=True, slots=True)
class _Stored:
    classes: Sequence[tuple[int, str]] = ()
    lacks_owner: bool = False


async def examine(config: Config, source: Path) -> AsyncIterator[CheckResult]:
    """Run every check. `source` is the config's file, which need not exist."""
    stored = _Stored()
    try:
        findings, stored = _database(config.database.absolute())
    except InputError as error:
        findings = [CheckResult("fault", str(error))]
    for finding in (*findings, *_folder(config), *_secrets(config, source), *_extras(config)):
        yield finding
    if stored.lacks_owner and not config.owners:
        yield CheckResult(
            "note", "There is no owner yet: `mathmark run` prints a link that makes one."
        )
    if config.outside_model:
        yield await asyncio.to_thread(_outside_model, config.outside_model)
    try:
        if config.telegram.token:
            async for finding in _telegram(config, stored.classes):
                yield finding
    except InputError as error:
        yield CheckResult("fault", str(error))


def _outside_model(settings: OutsideModelConfig) -> CheckResult:
    """Ask the model about one made-up solution, just as the bot would."""
    name = f"The outside model {settings.model}"
    problem = Problem("Tia has 6 bags of 7 nuts. How many nuts has she?", "42")
    try:
        opinion = second_opinion(settings.client(), problem, [], "6 * 7 = 42 nuts")
    except NoAnswer as failure:
        return CheckResult("fault", f"{name} gave no opinion: {failure}; check outside_model.")
    if not opinion.correct:
        return CheckResult("note", f"{name} answers, but called 6 * 7 = 42 wrong; try another.")
    return CheckResult("ok", f"{name} answers, and marked a trial solution rightly.")


def _database(path: Path) -> tuple[list[CheckResult], _Stored]:
    version = stored_version(path)
    if not version:
        text = f"There is no database yet: `mathmark run` makes {path}."
        return [CheckResult("note", text)], _Stored(lacks_owner=True)
    if fault := damage(path):
        raise InputError(f"{path} is damaged ({fault}); use `mathmark restore` with a backup.")
    if version < max(migrations()):
        text = f"{path} has an older format: `mathmark run` backs it up and upgrades it."
        return [CheckResult("note", text)], _Stored()
    with read_only(path) as db:
        listed = "SELECT chat_id, title FROM classes WHERE active = ? ORDER BY id"
        classes, left = (db.execute(listed, [active]).fetchall() for active in (True, False))
        has_owner = db.execute("SELECT 1 FROM people WHERE owner").fetchone() is not None
        (set_aside,) = db.execute("SELECT count(set_aside_at) FROM inbox").fetchone()
    findings = [CheckResult("ok", f"The database {path} is sound.")]
    # Last year's class must not be a fault for ever.
    for _, title in left:
        text = f"{title}: the bot is not in the group. If the class goes on, add it again."
        findings.append(CheckResult("note", text))
    if set_aside:
        text = (
            f"Messages or jobs that kept failing are set aside: {set_aside}. The log says where "
            "they failed; once that is mended, `mathmark doctor --retry` tries them again."
        )
        findings.append(CheckResult("fault", text))
    return findings, _Stored(classes, lacks_owner=not has_owner)


def _folder(config: Config) -> Iterator[CheckResult]:
    folder = next(filter(os.path.exists, config.database.resolve().parents))
    if not os.access(folder, os.W_OK):
        yield CheckResult("fault", not_ours(folder))
    if advice := root_trespass(config.database):
        yield CheckResult("note", advice)
    if (free := shutil.disk_usage(folder).free) < _LOW_DISK:
        yield CheckResult("fault", f"Only {free // 2**20} MB are free in {folder}; make room.")


def _secrets(config: Config, source: Path) -> Iterator[CheckResult]:
    database, key = config.database.absolute(), config.imports.key_path
    copies = sorted(database.parent.glob(f"{glob.escape(database.name)}.*"))
    for path in (database, *(each for each in copies if each.suffix != ".lock"), key):
        if _is_open_to_others(path):
            yield CheckResult("fault", f"Other users can read {path}; {_close(path)}")
    if _is_open_to_others(source) and not os.environ.get(TOKEN_VARIABLE) and config.telegram.token:
        yield CheckResult("note", f"Other users can read the token in {source}; {_close(source)}")
    if os.path.lexists(key):
        try:
            load_key(key)
        except InputError as error:
            yield CheckResult("fault", str(error))


def _is_open_to_others(path: Path) -> bool:
    try:
        return os.name == "posix" and bool(path.stat().st_mode & (stat.S_IRWXG | stat.S_IRWXO))
    except OSError:
        return False


def _close(path: Path) -> str:
    return f"run: chmod 600 {shlex.quote(str(path))}"


def _extras(config: Config) -> Iterator[CheckResult]:
    if importlib.util.find_spec("sentence_transformers"):
        switch = "on" if config.grading.embeddings else "off (see grading.embeddings)"
        yield CheckResult("ok", f"Embeddings are installed, and switched {switch}.")
    elif config.grading.embeddings:
        yield CheckResult(
            "fault", f"grading.embeddings is on without its extra; {how_to_install('embeddings')}"
        )

    if not photos.extra_installed():
        yield CheckResult(
            "note", f"Photos go to the teacher unread. To read them, {how_to_install('photos')}"
        )
    elif not _reads_cyrillic():
        yield CheckResult(
            "note",
            "Photos are read, but not their Cyrillic words. For those, install Tesseract: "
            "apt install tesseract-ocr tesseract-ocr-ukr tesseract-ocr-rus",
        )
    else:
        yield CheckResult("ok", "Photos are read, printed Cyrillic included.")
    if (models := config.photos.models) and not models.is_dir():
        yield CheckResult("fault", f"photos.models names {models}, which is no folder; correct it.")


def _reads_cyrillic() -> bool:
    from evaluator.photos.tesseract import LANGUAGES, Tesseract  # needs the extra

    tesseract = Tesseract.find()
    return tesseract is not None and set(tesseract.languages) == set(LANGUAGES)


async def _telegram(
    config: Config, classes: Sequence[tuple[int, str]]
) -> AsyncIterator[CheckResult]:
    async with connect(config.telegram) as connection:
        try:
            reads_all = await connection.reads_all_messages()
            yield CheckResult("ok", f"The token belongs to @{connection.me.username}.")
            if config.telegram.webhook and (why := await connection.webhook_error()):
                advice = "start the bot, and check that the proxy passes calls to it"
                yield CheckResult("fault", f"Telegram cannot reach the webhook ({why}); {advice}.")
            for chat_id, title in classes:
                yield await _rights(connection, chat_id, title, reads_all=reads_all)
        except TokenRejected:
            overrides = f" {TOKEN_VARIABLE} is set, and overrides the config."
            is_set = os.environ.get(TOKEN_VARIABLE, "").strip()
            yield CheckResult("fault", WRONG_TOKEN + (overrides if is_set else ""))
        except (Unreachable, Refused) as error:
            where = config.telegram.api_url
            yield CheckResult("fault", f"{where} does not answer ({error}); check the network.")


async def _rights(
    connection: Connection, chat_id: int, title: str, *, reads_all: bool
) -> CheckResult:
    try:
        bot = await connection.member(chat_id, connection.me.id)
    except Moved as move:
        return await _rights(connection, move.new_chat_id, title, reads_all=reads_all)
    except Refused:
        bot = None
    promote = "make it an administrator who may delete messages"
    if bot is None or bot.role == "absent":
        return CheckResult("fault", f"{title}: the bot is not in the group; add it, and {promote}.")
    if not bot.can_write:
        return CheckResult("fault", f"{title}: the bot may not write; {promote}.")
    if bot.role == "member" and not reads_all:
        return CheckResult("fault", f"{title}: the bot sees only replies and commands; {promote}.")
    if not bot.can_delete:
        return CheckResult("note", f"{title}: the bot cannot remove a posted answer; {promote}.")
    return CheckResult("ok", f"{title}: the bot has the rights that it needs.")
