"""How fast a long class chat is read, beside chat-miner, and how fast it becomes rows."""

import argparse
import json
import os
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from importlib.util import find_spec
from itertools import count, islice
from pathlib import Path
from typing import Any, TextIO

TEACHER = "Оксана Верес"
PUPILS = [
    f"{given} {family}"
    for given in ("Остап", "Леся", "Назар", "Ірина", "Марко", "Дарина")
    for family in ("Бойко", "Шевчук", "Мороз", "Кравець", "Лис")
]
CHATTER = ("а до котрої можна здати?", "дякую!", "я ще думаю", "завтра буде гурток?", "😅")
START = datetime(2015, 1, 13, 8, tzinfo=UTC)

# Each reader keeps every message, as chat-miner must, and is timed after its imports.
READ = """
import sys, time
{setup}
start = time.process_time()
{work}
print(time.process_time() - start, len(messages))
"""
OURS = READ.format(
    setup="from importers.formats import open_export",
    work="with open_export(sys.argv[1]) as export: messages = list(export.messages())",
)
CHAT_MINER = READ.format(
    setup="from chatminer.chatparsers import TelegramJsonParser, WhatsAppParser",
    work="parser = (WhatsAppParser if sys.argv[1].endswith('.txt') else TelegramJsonParser)"
    "(sys.argv[1]); parser.parse_file(); messages = parser._raw_messages",
)


@dataclass(frozen=True)
class Post:
    number: int
    author: str
    text: str
    reply_to: int | None = None
    reaction: str | None = None

    @property
    def time(self) -> datetime:
        return START + timedelta(minutes=4 * self.number)


def class_chat(seed: int) -> Iterator[Post]:
    """Problems without end, each with twenty solutions, their verdicts and some chatter."""
    rng = random.Random(seed)
    numbers = count(1)
    for problem in count(1):
        boxes, each, sold = rng.randint(3, 99), rng.randint(11, 99), rng.randint(2, 30)
        statement = Post(
            next(numbers),
            TEACHER,
            f"Задача {problem}. На складі {boxes} ящиків по {each} кг яблук. "
            f"Продали {sold} кг. Скільки кілограмів яблук залишилося?",
        )
        yield statement
        for pupil in rng.sample(PUPILS, 20):
            right, by_reaction = rng.random() < 0.7, rng.random() < 0.3
            total = boxes * each + (0 if right else rng.randint(1, 20))
            solution = Post(
                next(numbers),
                pupil,
                f"{boxes} * {each} = {total} кг було\n{total} - {sold} = {total - sold} кг",
                reply_to=statement.number,
                reaction=("👍" if right else "👎") if by_reaction else None,
            )
            yield solution
            if not by_reaction:
                verdict = "правильно" if right else "не зовсім, перевір множення"
                yield Post(
                    next(numbers), TEACHER, f"{pupil.split()[0]}, {verdict}", solution.number
                )
            if rng.random() < 0.5:
                yield Post(next(numbers), rng.choice(PUPILS), rng.choice(CHATTER))


def telegram_record(post: Post) -> dict[str, Any]:
    def sender(name: str) -> dict[str, str]:
        return {"from": name, "from_id": f"user{1000 + [TEACHER, *PUPILS].index(name)}"}

    date, epoch = f"{post.time:%Y-%m-%dT%H:%M:%S}", str(int(post.time.timestamp()))
    record: dict[str, Any] = {"id": post.number, "type": "message", "date": date}
    record |= {"date_unixtime": epoch, **sender(post.author)}
    if post.reply_to:
        record["reply_to_message_id"] = post.reply_to
    record |= {"text": post.text, "text_entities": [{"type": "plain", "text": post.text}]}
    if post.reaction:
        recent = [sender(TEACHER) | {"date": date}]
        reaction = {"type": "emoji", "count": 1, "emoji": post.reaction, "recent": recent}
        record |= {"edited": date, "edited_unixtime": epoch, "reactions": [reaction]}
    return record


def write_telegram(posts: Iterator[Post], file: TextIO) -> None:
    """Indented as Telegram Desktop does it."""
    file.write('{\n "name": "7A",\n "type": "private_supergroup",\n "id": 7,\n "messages": [')
    for post in posts:
        record = "\n" + json.dumps(telegram_record(post), ensure_ascii=False, indent=1)
        file.write("," * (post.number > 1) + record.replace("\n", "\n  "))
    file.write("\n ]\n}")


def write_whatsapp(posts: Iterator[Post], file: TextIO) -> None:
    for post in posts:
        file.write(f"{post.time:%d.%m.%Y, %H:%M} - {post.author}: {post.text}\n")


WRITERS = {"Telegram JSON": ("result.json", write_telegram), "WhatsApp": ("7A.txt", write_whatsapp)}


def read_seconds(script: str, export: Path, size: int) -> float:
    done = subprocess.run(
        [sys.executable, "-c", script, str(export)],
        env=os.environ | {"TQDM_DISABLE": "1"},
        capture_output=True,
        text=True,
        check=True,
    )
    seconds, messages = done.stdout.split()
    if int(messages) != size:
        raise SystemExit(f"A reader found {messages} messages of {size} in {export.name}.")
    return float(seconds)


def compare_reading(export: Path, size: int, repeats: int) -> str:
    scripts = {"Mathmark": OURS} | ({"chat-miner": CHAT_MINER} if find_spec("chatminer") else {})
    # Turn about, so that a busy spell of the machine falls on both.
    runs = [
        {name: read_seconds(script, export, size) for name, script in scripts.items()}
        for _ in range(repeats)
    ]
    return ", ".join(f"{name} {min(run[name] for run in runs):.2f} s" for name in scripts)


def import_rows(export: Path) -> str:
    """The whole command, start-up included."""
    rows, log, key = (export.with_name(name) for name in ("rows.jsonl", "log", "key"))
    options = ["--teacher", TEACHER, "--key-file", str(key), "-o", str(rows)]
    start = time.perf_counter()
    with log.open("wb") as errors:
        child = subprocess.Popen(
            [sys.executable, "-m", "bot", "import", str(export), *options], stderr=errors
        )
        _, status, usage = os.wait4(child.pid, 0)
        child.returncode = os.waitstatus_to_exitcode(status)
    wall = time.perf_counter() - start
    if child.returncode:
        raise SystemExit(log.read_text("utf-8"))
    with rows.open(encoding="utf-8") as file:
        labelled = [json.loads(line).get("result") is not None for line in file]
    megabytes = usage.ru_maxrss / (1024**2 if sys.platform == "darwin" else 1024)
    return (
        f"{usage.ru_utime + usage.ru_stime:.1f} s CPU, {wall:.1f} s wall, {megabytes:.0f} MB, "
        f"{len(labelled):,} rows ({sum(labelled):,} labelled)"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sizes", type=int, nargs="+", default=[100_000, 1_000_000])
    parser.add_argument("--formats", nargs="+", choices=WRITERS, default=list(WRITERS))
    parser.add_argument("--only", choices=("reading", "rows"))
    parser.add_argument("--repeats", type=int, default=3, help="of reading; the best is shown")
    args = parser.parse_args()
    if not find_spec("chatminer"):
        print("chat-miner is not installed, so Mathmark is timed alone.")
    for size in args.sizes:
        for name in args.formats:
            file_name, write = WRITERS[name]
            with tempfile.TemporaryDirectory() as folder:
                export = Path(folder, file_name)
                with export.open("w", encoding="utf-8") as file:
                    write(islice(class_chat(seed=0), size), file)
                print(f"{name}, {size:,} messages, {export.stat().st_size / 1e6:.0f} MB")
                if args.only != "rows" and size == min(args.sizes):
                    print(f"  reading (CPU): {compare_reading(export, size, args.repeats)}")
                if args.only != "reading":
                    print(f"  to rows: {import_rows(export)}", flush=True)


if __name__ == "__main__":
    main()
