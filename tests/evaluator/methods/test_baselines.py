import numpy as np
import pytest

from evaluator import Label, Problem, fit
from evaluator.evidence import embeddings

STATEMENT = "Ann has 12 pears and eats 4. How many are left?"
LABELS = [
    Label("take away the eaten ones: 12 - 4 = 8", True),
    Label("take them away, 12 - 4 = 8", True),
    Label("add them together: 12 + 4 = 16", False),
    Label("together they add up, 12 + 4 = 16", False),
]
RIGHT, WRONG = "we take away, 12 - 4 = 8", "we add together, 12 + 4 = 16"


@pytest.fixture(autouse=True)
def _word_counts_for_embeddings(monkeypatch):
    def embed(model, texts):
        vectors = np.array([[text.count("take"), text.count("add"), 0.1] for text in texts])
        return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)

    monkeypatch.setattr(embeddings, "embed", embed)


@pytest.fixture(
    params=["answer-only", "math-verify", "tfidf", "fuzzy-neighbour", "embedding-neighbour"]
)
def method(request):
    if request.param == "math-verify":
        pytest.importorskip("math_verify")
    return request.param


@pytest.mark.parametrize("answer", ["8", None])
def test_a_baseline_tells_right_from_wrong(method, answer):
    evaluator = fit(Problem(STATEMENT, answer), LABELS, method=method)
    assert [evaluator.grade(text).score for text in (RIGHT, WRONG)] == [1, 0]


@pytest.mark.parametrize("labels", [[], LABELS[2:3]])
def test_with_next_to_nothing_to_go_on_it_is_not_sure(method, labels):
    assert not fit(Problem(STATEMENT), labels, method=method).grade("maybe take add 9").sure


def test_the_answer_check_ignores_the_working():
    assert fit(Problem(STATEMENT, "8"), method="answer-only").grade("12 + 4 = 8").score == 1
