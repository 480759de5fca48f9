"""A folder of stored evaluators, one JSON file for each problem."""

import hashlib
import re
from pathlib import Path

from evaluator import Evaluator, InputError
from evaluator.rows import atomic_write

_PLAIN_ID = re.compile(r"(?!(?:con|prn|aux|nul|com\d|lpt\d)\Z)[a-z0-9][a-z0-9_-]{0,63}")


def file_name(problem_id: str) -> str:
    """A name that is safe on every system, and that differs when ids differ, if only in case."""
    if _PLAIN_ID.fullmatch(problem_id):
        return f"{problem_id}.json"
    hint = "-".join(re.findall(r"[a-z0-9]+", problem_id.lower()))[:40] or "problem"
    return f"{hint}+{hashlib.sha256(problem_id.encode()).hexdigest()[:16]}.json"


def save(evaluator: Evaluator, folder: Path) -> None:
    with atomic_write(folder / file_name(evaluator.problem.id)) as file:
        file.write(evaluator.to_json().encode())


def load(problem_id: str, folder: Path) -> Evaluator | None:
    path = folder / file_name(problem_id)
    try:
        return Evaluator.from_json(path.read_bytes())
    except FileNotFoundError:
        return None
    except OSError as error:
        raise InputError(f"cannot read {path} ({error.strerror}); train it again.") from error
    except InputError as error:
        raise InputError(f"{path}: {error}") from error
