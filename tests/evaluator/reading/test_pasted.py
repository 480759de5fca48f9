"""The statement inside a solution is split off, and is no evidence."""

import pytest

from tests.evaluator.reading.reader import read

EGGS = "Ann has 20 eggs and buys 4 more. How many eggs has she now?"
КНИГИ = "На полиці стояло 35 книжок. Учні взяли 12 книжок. Скільки книжок залишилося на полиці?"
ПОЕЗД = "Поезд прошёл 240 км за 4 часа. С какой скоростью шёл поезд?"


@pytest.mark.parametrize(
    ("statement", "pasted", "work"),
    [
        (EGGS, EGGS, "\n20+4=24"),
        (EGGS, EGGS, " 24"),
        (EGGS, "ann has 20 eggs and buys 4 more how many eggs has she now", " 20+4=24"),
        (EGGS, "Ann has 2O eggs and buys 4 rnore. How many eggs has she now?", "\n20+4=24"),
        (EGGS, "Ann has 20 egs and bys 4 more. How meny eggs has she now?", "\n24"),
        (EGGS, "Ann had 20 eggs, she bought 4.", "\n20+4=24"),
        (КНИГИ, КНИГИ, "\n35-12=23"),
        (КНИГИ, "Було 35 книжок, учні взяли 12.", "\n35-12=23 (кн.)"),
        (ПОЕЗД, "Дано: s = 240 км, t = 4 ч.", "\n240:4=60"),
        (ПОЕЗД, ПОЕЗД, ""),
    ],
)
def test_a_pasted_or_retold_statement_is_split_off(statement, pasted, work):
    reading = read(pasted + work, statement)
    assert (reading.pasted[0][0], reading.pasted[-1][1]) == (0, len(pasted))
    assert all(token.span[0] >= len(pasted) for token in reading.tokens)
    assert (reading.answer is None) == (not work)


def test_a_statement_pasted_after_the_work_is_split_off():
    reading = read("20+4=24\n" + EGGS, EGGS)
    assert (reading.pasted[0][0], reading.pasted[-1][1]) == (8, 8 + len(EGGS))
    assert reading.answer.value.number == 24


@pytest.mark.parametrize(
    ("statement", "solution"),
    [
        (EGGS, "Ann has 24 eggs now."),
        (EGGS, "Ann has 20 eggs and buys 4 more so she has 24 eggs now."),
        (EGGS, "Ann has 24 eggs and buys 4 more.\n24+4=28"),
        (КНИГИ, "35-12=23. На полиці залишилося 23 книжки."),
    ],
)
def test_the_pupils_own_claims_stay(statement, solution):
    assert read(solution, statement).pasted == ()
