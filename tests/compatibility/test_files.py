"""Every file format that has been released still reads the same."""

import json
import shutil

import pytest

from bot.config import load_config
from evaluator import Evaluator
from evaluator.grading import FORMAT_VERSION
from tests.compatibility.story import SAMPLES
from tests.support.command_line import run_mathmark

ROW_FILES = ["rows.jsonl", "rows.csv", "rows.yaml"]


def includes(now, stored):
    """Later formats may add fields."""
    if isinstance(stored, dict):
        return all(includes(now[key], value) for key, value in stored.items())
    if isinstance(stored, list):
        return len(now) == len(stored) and all(map(includes, now, stored))
    return now == stored


@pytest.mark.parametrize("version", range(1, FORMAT_VERSION + 1))
def test_an_evaluator_keeps_all_it_was_fitted_from(version):
    text = (SAMPLES / f"evaluator-{version}.json").read_text("utf-8")
    loaded = Evaluator.from_json(text)
    stored, now = json.loads(text), json.loads(loaded.to_json())
    for part in ("method", "problem", "options", "labels"):
        assert includes(now[part], stored[part]), part
    assert [loaded.grade(work).score for work in ("60:4=15 each", "60-4=56")] == [1, 0]


@pytest.mark.parametrize("name", ROW_FILES)
def test_rows_train_the_same_evaluator(name, tmp_path, capsys):
    assert run_mathmark(capsys, "train", SAMPLES / name, "-o", tmp_path).code == 0
    trained = Evaluator.from_json((tmp_path / "pens.json").read_bytes())
    stored = Evaluator.from_json((SAMPLES / "evaluator-1.json").read_bytes())
    assert (trained.problem, trained.labels) == (stored.problem, stored.labels)


def test_a_config_with_every_key_loads(tmp_path):
    config = load_config(shutil.copy(SAMPLES / "every-key.yaml", tmp_path / "config.yaml"))
    assert config.model_dump(mode="json", exclude_unset=True) == {
        "telegram": {
            "token": "123:abc",
            "api_url": "http://127.0.0.1:8081",
            "flood_limits": False,
            "timeout": 5,
            "webhook": {"url": "https://example.org/m", "listen": "::1", "port": 81, "secret": "s"},
        },
        "owners": [111],
        "database": str(tmp_path / "class.db"),
        "language": "uk",
        "retention_days": 400,
        "grading": {"embeddings": True, "embeddings_model": "minilm"},
        "imports": {"key_file": str(tmp_path / "k"), "correct": ["супер"], "incorrect": ["ой"]},
        "photos": {"models": str(tmp_path / "ocr")},
        "outside_model": {"url": "http://127.0.0.1:9", "model": "m", "api_key": "k", "timeout": 9},
    }
