from evaluator import Problem
from evaluator.benchmark.halves import Half
from evaluator.benchmark.lineup import line_up
from evaluator.benchmark.suites import load_suites, write_halves
from evaluator.rows import Row, write_rows

ROWS = [
    Row(Problem("?", id=f"p{n % 6}"), f"solution {n}", n % 2 == 0, extra={"mistake": [0, 1]})
    for n in range(60)
]


def test_written_halves_are_the_halves_that_bench_uses(tmp_path):
    write_rows(ROWS[:30], tmp_path / "sums" / "learn.jsonl.gz")
    write_rows(ROWS[30:], tmp_path / "sums" / "test.jsonl")
    write_halves(tmp_path / "sums", tmp_path / "halves")
    (whole,) = load_suites(tmp_path / "sums")
    for half in Half:
        assert load_suites(tmp_path / "halves" / half) == [whole.only(half)]
    assert {row.problem.id for row in whole.only(Half.TUNING).rows} == {"p4", "p5"}


def test_folds_test_each_row_once_and_learn_every_problem_evenly(tmp_path):
    write_rows(ROWS[:30], tmp_path / "autumn.yaml")
    write_rows([*ROWS[30:], Row(ROWS[0].problem, "unlabelled")], tmp_path / "spring.jsonl")
    (suite,) = load_suites(tmp_path)
    assert sorted(row.solution for row in suite.test) == sorted(row.solution for row in ROWS)
    assert suite.most_labels == 8
    for split in suite.splits:
        assert not any(row in split.learn for row in split.test)
        assert len(split.first_labels(3)) == 18


def test_flags_add_to_the_methods_asked_for(monkeypatch):
    registered = ["hybrid", "hybrid+embeddings", "hybrid-steps", "answer-only"]
    monkeypatch.setattr("evaluator.benchmark.lineup.method_names", lambda: registered)
    assert line_up(["tfidf"], embeddings=True, ablations=False) == [
        "tfidf",
        "hybrid+embeddings",
        "embedding-neighbour",
    ]
    assert line_up([], embeddings=False, ablations=True) == ["hybrid", "hybrid-steps"]
