import pytest

from evaluator import Problem
from evaluator.rubrics import propose_items


def proposed(reference):
    return [item.text for item in propose_items(Problem("Prove it.", reference=reference))]


def test_each_step_of_the_reference_becomes_an_item():
    reference = "ОДЗ: x ∈ (2; 7.5).\nПідносимо до квадрата; корінь 1 сторонній. x = 5"
    assert proposed(reference) == [
        "ОДЗ: x ∈ (2; 7.5)",
        "Підносимо до квадрата",
        "корінь 1 сторонній. x = 5",
    ]


@pytest.mark.parametrize("reference", [None, "", "48 - 29 = 19", "So. Yes. It is."])
def test_a_single_step_is_no_rubric(reference):
    assert proposed(reference) == []


def test_a_long_reference_gives_a_few_short_items():
    items = proposed(". ".join(f"Step {n} pairs up the odd numbers again" for n in range(40)))
    assert len(items) == 6
    assert max(map(len, items)) <= 81
