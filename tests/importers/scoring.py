"""Score the scripted class chats: `python -m tests.importers.scoring [CHAT...]`."""

# ruff: noqa: T201
import re
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

from tests.support.chats import compare, import_script, parse

CHATS = sorted(Path(__file__).with_name("chats").glob("*.txt"))


@dataclass
class Score:
    marked: int
    missed: list
    false: list
    secrets: int
    leaked: list
    keep: int
    lost: list


def header(path, name):
    return re.search(rf"^# {name}: (.*)", path.read_text("utf-8"), re.MULTILINE)[1]


def import_chat(folder, path, **options):
    whatsapp = "whatsapp" in path.name
    return import_script(folder, path.read_text("utf-8"), whatsapp=whatsapp, **options)


def leaks(secrets, text):
    return [word for word in secrets if re.search(rf"(?<!\w){re.escape(word)}(?!\w)", text)]


def text_of(rows):
    return "\n".join(str(value) for row in rows for value in row.to_fields().values())


def score(folder, path):
    script = path.read_text("utf-8")
    rows, _ = import_chat(folder, path, teachers=header(path, "teachers").split("; "))
    marked = sum(result is not None for line in parse(script) for _, result in line.expected)
    written = "\n".join(f"{line.author} {line.text}" for line in parse(script))
    secrets, keep = leaks(header(path, "secrets").split(), written), header(path, "keep").split()
    # A word to keep may stand only in small talk, which no row holds.
    in_work = "\n".join(
        f"{line.text} {' '.join(word for word, _ in line.expected)}"
        for line in parse(script)
        if line.expected
    )
    keep = [word for word in keep if word in in_work]
    text = text_of(rows)
    lost = [word for word in keep if word not in text]
    return Score(
        marked, *compare(script, rows), len(secrets), leaks(secrets, text), len(keep), lost
    )


def main(paths):
    scores = []
    for path in paths:
        with tempfile.TemporaryDirectory() as folder:
            scores.append(score(Path(folder), path))
        for fault in ("missed", "false", "leaked", "lost"):
            for item in getattr(scores[-1], fault):
                print(f"{path.stem}: {fault}: {item!r}")
    marked, secrets, keep = (
        sum(getattr(each, name) for each in scores) for name in ("marked", "secrets", "keep")
    )
    missed, false, leaked, lost = (
        sum(len(getattr(each, name)) for each in scores)
        for name in ("missed", "false", "leaked", "lost")
    )
    print(
        f"{len(scores)} chats: {marked - missed} of {marked} labels recovered, {false} false; "
        f"{leaked} of {secrets} secrets leaked; {keep - lost} of {keep} words kept"
    )


if __name__ == "__main__":
    main([Path(name) for name in sys.argv[1:]] or CHATS)
