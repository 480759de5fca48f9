"""Run the `mathmark` command in this process."""

import io
import json
import sys
from dataclasses import dataclass

import pytest

from bot.cli import main


@dataclass
class Outcome:
    code: int
    out: str
    err: str

    @property
    def objects(self):
        return [json.loads(line) for line in self.out.splitlines()]


def run_mathmark(capsys, *arguments, stdin=""):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sys, "argv", ["mathmark", *map(str, arguments)])
        patch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin.encode())))
        with pytest.raises(SystemExit) as stopped:
            main()
    return Outcome(stopped.value.code, *capsys.readouterr())
