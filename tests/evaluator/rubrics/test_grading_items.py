import json

import pytest

from evaluator import Evaluator, InputError, Label, Problem, RubricItem, fit
from tests.support.command_line import run_mathmark

SOCKS = Problem(
    "A drawer has socks of 4 colours. How many must you take to be sure of a pair? Prove it.",
    "5",
    "Four is not enough, as they may be one of each colour. "
    "With 5 socks and 4 colours, two share a colour by the pigeonhole principle.",
    rubric=(RubricItem("four may be one of each colour", 1), RubricItem("pigeonhole for 5", 2)),
)
EXAMPLE = "4 is not enough because you could get one of each colour."
BOUND = "With 5 socks there are more socks than colours so by pigeonhole two share a colour."
LABELS = [
    Label(f"{EXAMPLE} {BOUND}", True),
    Label("four could be one of each colour. pigeonhole says 5 socks have two alike", True),
    Label("one of each colour gives no pair so more than 4", False, (True, False)),
    Label("red blue green black is one of each colour and no pair", False, (True, False)),
    Label("5 by pigeonhole, two share a colour", False, (False, True)),
    Label("pigeonhole: 5 socks, 4 colours, two share", False, (False, True)),
    Label("5 i think", False, (False, False)),
    Label("my mum always takes 5", False, (False, False)),
]


def met(verdict):
    return [item.met for item in verdict.items]


def test_without_labels_it_suggests_items_and_quotes_what_earned_each():
    text = f"{EXAMPLE} {BOUND}"
    verdict = fit(SOCKS).grade(text)
    assert (met(verdict), verdict.points, verdict.score) == ([True, True], 3, 1)
    assert [text[slice(*item.span)] for item in verdict.items] == [EXAMPLE[:-1], BOUND[:-1]]
    assert (verdict.sure, verdict.unsure_because) == (False, "rubric_item")
    assert met(fit(SOCKS).grade("5 i guess")) == [False, False]


def test_each_item_learns_phrases_of_its_own():
    learnt = json.loads(fit(SOCKS, LABELS).to_json())["learnt"]["item_phrases"]
    example, bound = ({key for key, weight in each.items() if weight > 0.9} for each in learnt)
    assert any("each" in key for key in example)
    assert any("pigeonhol" in key for key in bound)
    assert not example & bound


def test_one_idea_earns_its_own_points():
    verdict = fit(SOCKS, LABELS).grade("you might pull out one of each colour, so 4 gives no pair")
    assert (met(verdict), verdict.points, verdict.score) == ([True, False], 1, 0)


def test_negation_counts():
    evaluator = fit(SOCKS, LABELS)
    said, denied = (
        evaluator.grade(f"for 5 socks you {verb} use pigeonhole here").items[1].p_met
        for verb in ("must", "do not")
    )
    assert denied < said / 2


def test_a_ticked_text_keeps_its_ticks_surely():
    verdict = fit(SOCKS, LABELS).grade("5 by Pigeonhole, two share a colour.")
    assert (met(verdict), verdict.points, verdict.sure) == ([False, True], 2, True)


def test_length_alone_never_earns_sure_points():
    waffle = (
        "I thought about this for a long time yesterday evening, and my whole family helped while "
        "we were eating dinner, so after trying lots of interesting things we agreed it must be 5"
    )
    verdict = fit(SOCKS, LABELS).grade(waffle)
    assert not any(item.met and item.sure for item in verdict.items)


def test_a_rubric_and_its_ticks_are_stored():
    evaluator = fit(SOCKS, LABELS)
    restored = Evaluator.from_json(evaluator.to_json())
    assert (restored.problem, restored.labels) == (SOCKS, tuple(LABELS))
    assert restored.grade(BOUND) == evaluator.grade(BOUND)


def test_ticks_must_fit_the_rubric():
    with pytest.raises(InputError, match="2 items"):
        fit(SOCKS, [Label("5", False, (True,))])


def test_the_commands_take_rubrics(tmp_path, capsys):
    rubric = [{"text": item.text, "points": item.points} for item in SOCKS.rubric]
    problem = {"problem": "socks", "statement": SOCKS.statement, "rubric": rubric}
    rows = [problem | {"solution": each.solution, "met": each.met or [1, 1]} for each in LABELS]
    path = tmp_path / "rows.jsonl"
    path.write_text("".join(json.dumps(row) + "\n" for row in rows))
    assert run_mathmark(capsys, "train", path, "-o", tmp_path / "out").code == 0
    graded = run_mathmark(capsys, "grade", path, "--evaluators", tmp_path / "out", "--json").objects
    assert [(each["met"], each["points"]) for each in graded[1:5:3]] == [([1, 1], 3), ([0, 1], 2)]
    bench = run_mathmark(
        capsys, "bench", path, "-m", "hybrid", "--labels", "all", "--quick", "--json"
    )
    assert 0.5 < bench.objects[0]["item_accuracy"] <= 1


def test_examples_alone_are_not_ticked_as_a_proof():
    items = (RubricItem("writes both as 2k+1"), RubricItem("takes out the factor 2"))
    problem = Problem("Why is the sum of two odd numbers even?", rubric=items)
    assert met(fit(problem).grade("3+5=8 and 7+1=8 so always even")) == [False, False]
