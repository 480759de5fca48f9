"""Reading a statement as a task, and offering its answer as a key."""

import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest

from evaluator.formal import KeyOffer, TaskKind, offer_key, read_task
from evaluator.formal.task import symbolic
from evaluator.reading import read_key, read_statement


@pytest.mark.parametrize(
    ("statement", "key"),
    [
        ("Solve x^2-5x+6=0", "2; 3"),
        ("Solve x^2+1=0", "∅"),
        ("Розв'яжіть нерівність (x-1)/(x+2)≥0", "(-∞; -2) ∪ [1; +∞)"),
        ("Решите уравнение tg 2x = 1", "x = π/8 + πn/2, n ∈ Z"),
        ("Solve 2sin²x = sin x for 0° ≤ x < 360°.", "0°; 30°; 150°; 180°"),
        ("Solve 2^x = 5, correct to 2 decimal places", "2.32"),
        ("Solve 2x+3y=12 and 5x−2y=11", "(3; 2)"),
        ("Знайдіть суму цілих розв'язків нерівності x² − 3x − 4 < 0", "6"),
        ("Знайдіть область визначення функції y=√(x-2)/(x-5)", "[2; 5) ∪ (5; +∞)"),
        ("Найдите наибольшее значение функции f(x) = x³ − 3x на отрезке [−2; 3]", "18"),
        (
            "Складіть рівняння дотичної до графіка f(x) = x³ − 2x + 1 у точці x₀ = 2.",
            "y = 10x - 15",
        ),
        ("Найдите sin 2α, если sin α = 3/5 и π/2 < α < π.", "-24/25"),
        ("If x + y = 2019 and x - y = 2020/2019, find x² - y².", "2020"),
        ("If x=4 is a solution of x-2a=0, find the value of a.", "2"),
        ("Expand (x+2)(x-3)", "x^2 - x - 6"),
        ("Обчисліть 1/2+1/3", "5/6"),
        ("Evaluate the integral of 3x² + 2x from 1 to 2", "10"),
        ("f(x) = 3x − 2 and g(x) = x² + 1. Find f(g(2)).", "13"),
        ("Differentiate f(x) = x²(3x - 1)⁴ and find f'(1).", "128"),
        ("Write (7 + 4i)/(2 - i) in the form a + bi.", "2 + 3i"),
        ("Найдите наименьшее значение функции y = x² - 6x + 12.", "3"),
        ("Find (2+3i)(1-i)", "5 + i"),
        ("A = [[1, 2], [3, 5]]. Find 2A.", "((2; 4); (6; 10))"),
        ("Знайдіть скалярний добуток векторів a(2; −1; 3) і b(4; 5; 1)", "6"),
    ],
)
def test_a_formal_statement_is_solved(statement, key):
    assert offer_key(statement) == KeyOffer(key, disagrees=False)


@pytest.mark.parametrize(
    "statement",
    [
        "Tom has 3 + 4 apples and eats one. How many are left?",
        "Solve x²-5x+6=0 and subtract the roots",
        "For which a does x² + ax + 9 = 0 have exactly one root?",
        "If f(x)=4x^3+1, find f^{-1}(33)",
        "Find the least positive integer n such that gcd(n³, n!) ≥ 100",
        "Solve x+y=1",
    ],
)
def test_a_statement_that_is_not_wholly_understood_is_no_task(statement):
    assert read_task(read_statement(statement)) is None


def test_a_key_that_disagrees_is_reported_and_stands_alone():
    statement = read_statement("Solve x^2-5x+6=0")
    assert offer_key(statement.text, "2") == KeyOffer("2; 3", disagrees=True)
    assert not offer_key(statement.text, "x=3 or x=2").disagrees
    assert read_task(statement, read_key("2", statement)) is None
    assert read_task(statement, read_key("3, 2", statement)).kind is TaskKind.EQUATION


def test_sympy_gives_a_closed_form_from_a_thread():
    with ThreadPoolExecutor(1) as pool:
        assert pool.submit(offer_key, "Factorise 2x^2-8").result().text == "2(x - 2)(x + 2)"


def test_no_key_is_offered_if_sympy_runs_out_of_time(monkeypatch):
    started = []
    monkeypatch.setattr(symbolic, "MAX_SECONDS", 0.01)
    monkeypatch.setattr(
        subprocess.Popen, "kill", lambda child: (started.append(child), child.terminate())
    )
    assert offer_key("Factorise 3x^2-27") is None
    assert [child.poll() is not None for child in started] == [True]
