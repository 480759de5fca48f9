import json
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from evaluator import (
    MAX_TEXT_LENGTH,
    Evaluator,
    HeadStart,
    InputError,
    Kind,
    Label,
    Options,
    Problem,
    Verdict,
    fit,
    methods,
)

PEARS = Problem("A crate holds 14 pears. How many pears are in 6 crates?", "84", id="pears")
LABELS = [
    Label("14 * 6 = 84 pears", True),
    Label("six lots of 14 is 84", True),
    Label("I added them, 14 + 6 = 20", False),
    Label("I added and got 20 🍐", False),
]


@pytest.mark.parametrize("method", ["hybrid", "keywords"])
def test_a_stored_evaluator_grades_as_the_original(method):
    options = Options(strictness=0.5, muted_phrases=("20",), head_start=HeadStart(("8",), ("6",)))
    original = fit(PEARS, LABELS, method=method, options=options)
    restored = Evaluator.from_json(original.to_json().encode("utf-8-sig"))
    assert (restored.version, restored.options) == (original.version, options)
    assert restored.grade("I added: 20") == original.grade("I added: 20")


def test_the_first_format_still_opens():
    stored = {
        "format": "mathmark-evaluator",
        "format_version": 1,
        "method": "hybrid",
        "problem": {"statement": PEARS.statement, "answer": None, "reference": None, "id": "p"},
        "options": {"target_agreement": 0.9, "head_start": {"irrelevant": []}},
        "labels": [{"solution": "14 * 6 = 84", "correct": True}],
    }
    assert Evaluator.from_json(json.dumps(stored)).answer == "84"


def test_half_an_emoji_can_be_stored():
    original = fit(PEARS, [Label("14 * 6 = 84 \ud83c", True)])
    assert Evaluator.from_json(original.to_json().encode()).labels == original.labels


@pytest.mark.parametrize(
    ("damage", "complaint"),
    [
        ({"format": "other"}, "not a Mathmark evaluator"),
        ({"format_version": 99}, "newer Mathmark"),
        ({"format_version": "one"}, "format_version"),
        ({"labels": [{"solution": 5, "correct": True}]}, "labels.0.solution"),
        ({"options": {"target_agreement": 7}}, "options"),
        ({"problem": None}, "problem"),
        ({"method": "oracle"}, "no method 'oracle'"),
    ],
)
def test_a_damaged_evaluator_is_refused(damage, complaint):
    stored = json.loads(fit(PEARS, LABELS).to_json()) | damage
    with pytest.raises(InputError, match=complaint):
        Evaluator.from_json(json.dumps(stored))


@pytest.mark.parametrize("text", ["", '{"format": ', b"\xff\xfe\xfd", "[" * 100_000, "[]"])
def test_what_is_no_evaluator_is_refused(text):
    with pytest.raises(InputError):
        Evaluator.from_json(text)


def test_the_version_follows_the_content():
    variants = [
        fit(PEARS),
        fit(PEARS, LABELS),
        fit(PEARS, LABELS, method="keywords"),
        fit(PEARS, LABELS, options=Options(working_required=False)),
        fit(Problem(PEARS.statement, "85"), LABELS),
    ]
    assert len({each.version for each in variants}) == len(variants)
    assert fit(PEARS, iter(LABELS)).version == variants[1].version


def test_overlong_text_is_refused():
    assert not fit(PEARS).grade("a" * MAX_TEXT_LENGTH).sure
    with pytest.raises(InputError, match="20,001 characters"):
        fit(PEARS).grade("a" * (MAX_TEXT_LENGTH + 1))
    with pytest.raises(InputError, match="reference"):
        fit(Problem("x", reference="a" * (MAX_TEXT_LENGTH + 1)))


@pytest.mark.parametrize("method", ["hybrid", "keywords"])
def test_a_solution_that_reads_like_a_labelled_one_gets_its_label(method):
    evaluator = fit(PEARS, [Label("14 * 6 = 84, easy.", False)], method=method)
    verdict = evaluator.grade(" 14*6=84 EASY!")
    assert (verdict.score, verdict.sure) == (0, True)
    assert [(p.kind, p.text) for p in verdict.key_points] == [(Kind.LABELLED, "14*6=84 EASY!")]


def test_a_text_labelled_both_ways_goes_back_to_the_teacher():
    verdict = fit(PEARS, [Label("It is 84", False), Label("it is 84.", True)]).grade("IT IS 84")
    assert (verdict.score, verdict.sure) == (1, False)


def test_threads_may_share_an_evaluator():
    evaluator = fit(PEARS, LABELS)
    texts = [f"14 * 6 = {result}, I added" for result in range(60, 120)]
    with ThreadPoolExecutor(6) as pool:
        together = list(pool.map(evaluator.grade, texts))
    assert together == [fit(PEARS, LABELS).grade(text) for text in texts]


def test_a_registered_method_is_found_by_name(monkeypatch):
    class Generous(methods.Grader):
        def grade(self, text):
            return Verdict(1, 1.0, False)

    monkeypatch.setattr(methods, "_registered", {})
    methods.register("generous", lambda *_: Generous())
    assert fit(PEARS, method="generous").grade("7").score == 1


def test_grading_imports_nothing_heavy():
    script = (
        "import sys, evaluator as e;"
        "e.fit(e.Problem('Add 2 and 3', '5'), [e.Label('2+3=6', False)]).grade('2+3=5');"
        "print(sorted({'sklearn', 'sympy', 'torch', 'scipy', 'pydantic'} & set(sys.modules)))"
    )
    printed = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert printed.stdout.strip() == "[]", printed.stderr


def test_the_manuals_example_runs():
    page = (Path(__file__).parents[2] / "docs" / "developing" / "python-api.md").read_text(
        encoding="utf-8"
    )
    names = {}
    exec(re.search(r"```python\n(.*?)```", page, re.DOTALL)[1], names)
    assert names["verdict"].mistake is not None
