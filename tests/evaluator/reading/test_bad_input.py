"""Whatever is typed, reading ends, raises nothing and points inside the text.

How long the worst texts take is measured by `benchmarks/reading.py`.
"""

import random
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.rig.worst_texts import WORST_TEXTS
from evaluator.errors import InputError
from evaluator.reading import (
    MAX_TEXT_LENGTH,
    Match,
    compare,
    fingerprint,
    intent,
    key_from,
    read_key,
    read_solution,
    read_statement,
    render,
)
from tests.evaluator.reading.reader import match, outcomes, read

PIECES = re.split(
    r"\s+",
    r"""0 1 2 3 5 12 24 100 007 1,5 2.50 1,000 1.000,5 0.(3) 1e5 ½ ² ⁻¹ ₂ 10:30 3/4 + - * / : ^
    ! % = = = ≈ < > ≤ ≠ ± ( ) ( ) [ ] { } | , ; . ? … ... _ $ £ ° √ π ∞ ∪ ∈ → x y х a C A P
    m f(x) log log_2 sin C(5,2) С₅² \frac \sqrt \boxed{ \text{ \cdot \overline{ \\ \( \) **
    ~~ # 1) a) km h min cm грн коп год pm half twice a and or of out to by from point
    million dozen thirds plus minus times divide take into squared root remainder r is about
    not so because if answer: check yes no likely more than відповідь: або цілих половина з
    в степени ост на плюс корінь полчаса past noon halve it НСД ∫ dx d/dx ∅ R Z є ∖ ∩ ∉ ' ′
    ∠ AB ab sinx cos lim п e i
    ⁿ ₙ ₁,₂ x1 P( ОДЗ reject case let \begin{pmatrix} & \end{pmatrix}
    \left| \right|
    det max""",
)
STATEMENTS = [
    "",
    "Solve x^2 - 5x + 6 = 0.",
    "Solve x + y = 5, xy = 6.",
    "Solve 2x > 6.",
    "Tom has 12 sweets and eats 5. How many sweets are left?",
    "Solve x^2 = 4. Give your answer to 2 decimal places.",
    "Яке відношення 2 км до 500 м? Скоротіть.",
    "Is 24 even?",
]
KEYS = [
    "7",
    "2.5 km",
    "x > 1",
    "1, 2",
    "(1; 2)",
    "2:3",
    "10:30",
    "y = 2x",
    "2x",
    "yes",
    "π/4 + πn",
    "x^2 + C",
    "∅",
    "likely",
    "B",
    "<",
    "7 r 1",
]
quick = settings(max_examples=150, derandomize=True, deadline=None, database=None)


def soup(chance: random.Random) -> str:
    count = chance.choice((1, 2, 3, 5, 8, 14))
    return "".join(
        chance.choice(PIECES) + chance.choice(("", "", " ", " ", " ", "\n")) for _ in range(count)
    )


def check_spans(text: str, statement: str = "", key_text: str = "7") -> None:
    problem = read_statement(statement) if statement else None
    key = read_key(key_text, problem)
    reading = read_solution(text, problem, key)
    trees = [
        *reading.expressions,
        *(side for claim in reading.claims for side in (*claim.sides, *claim.other_sides)),
        *(one for s in reading.steps for one in (s.expression, s.result)),
    ]
    spans = [
        *(one.span for one in (*reading.tokens, *reading.numbers, *reading.steps)),
        *(node.span for tree in trees for node in tree.walk()),
        *(claim.span for claim in reading.claims),
        *reading.unread,
        *reading.sentences,
        *reading.lines,
        *reading.pasted,
    ]
    if reading.answer:
        spans += [reading.answer.span, *(one.span for one in reading.answer.others)]
        compare(reading.answer, key_from(reading.answer), problem)
    if key:
        compare(reading.answer, key, problem)
    assert all(0 <= start < end <= len(text) for start, end in spans)
    assert all(map(render, trees))
    intent(text, statement)
    fingerprint(text)


def fuzz(seed: int, rounds: int) -> None:
    chance = random.Random(seed)
    for _ in range(rounds):
        text, other = soup(chance), soup(chance)
        statement = chance.choice([*STATEMENTS, other])
        key = chance.choice([*KEYS, *[other, text] * 3])
        try:
            check_spans(text, statement, key)
        except Exception as error:
            error.add_note(f"solution {text!r}, statement {statement!r}, key {key!r}")
            raise


@pytest.mark.parametrize("seed", range(4))
def test_a_soup_of_mathematics_is_read(seed):
    fuzz(seed, 600)


@quick
@given(st.text(max_size=60))
def test_any_text_is_read_as_solution_statement_and_key(text):
    check_spans(text, text, text)


@pytest.mark.parametrize("name", WORST_TEXTS)
def test_the_worst_texts_are_read_in_any_thread(name):
    with ThreadPoolExecutor(1) as pool:
        pool.submit(check_spans, WORST_TEXTS[name], STATEMENTS[1]).result()


@pytest.mark.parametrize(
    "solution",
    [
        "9^9^9^9",
        "999999999!",
        "((9^9)^9999)^9999",
        "1e999^1e999",
        "C(10^9, 10^8)",
        "12/0",
        "0^-1",
        "9" * 5000,
    ],
)
def test_what_cannot_be_worked_out_is_never_right(solution):
    assert match("12", solution) is not Match.EQUAL
    assert True not in outcomes(f"{solution} = 12")


def test_a_text_too_dense_to_read_to_its_end_has_no_answer():
    assert match("2", "1+1=2\n" * 200 + "Answer: 2") is Match.EQUAL
    assert match("2", "Answer: 2\n" + "1+1=2\n" * 2000) is Match.UNKNOWN


def test_prose_of_the_greatest_length_is_read_to_its_end():
    assert match("2", "I thought about it for a long while. " * 540 + "Answer: 2") is Match.EQUAL


def test_code_is_only_text(tmp_path):
    trace = tmp_path / "ran"
    check_spans(f"Answer: __import__('pathlib').Path({str(trace)!r}).touch()")
    assert not trace.exists()


def test_a_text_past_the_limit_is_refused_by_its_length():
    assert read("1" + " " * (MAX_TEXT_LENGTH - 1)).answer.value.number == 1
    with pytest.raises(InputError, match="20,001 characters"):
        read("1" * (MAX_TEXT_LENGTH + 1))


def test_algebra_loads_no_heavy_library():
    code = (
        "import sys; from evaluator.reading import read_solution;"
        "assert read_solution('(x+1)^2 = x^2+2x+1').steps[0].holds;"
        "sys.exit('sympy' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def _combined(parts):
    return st.tuples(parts, st.sampled_from("+-*"), parts).map(
        lambda one: (
            f"({one[0][0]} {one[1]} {one[2][0]})",
            {"+": one[0][1] + one[2][1], "-": one[0][1] - one[2][1], "*": one[0][1] * one[2][1]}[
                one[1]
            ],
        )
    )


@quick
@given(
    st.recursive(st.integers(0, 99).map(lambda n: (str(n), n)), _combined, max_leaves=6),
    st.sampled_from("*×·xх"),
)
def test_a_random_calculation_holds_only_with_its_value(calculation, times):
    text, value = calculation
    text = f"1 + {text}".replace("*", times)
    assert outcomes(f"{text} = {value + 1}") == [True]
    assert outcomes(f"{text} = {value + 2}") == [False]


@quick
@given(st.fractions(-1000, 1000, max_denominator=1000))
def test_an_answer_reads_back_as_its_own_key(value: Fraction):
    answer = read(f"Answer: {value}").answer
    assert answer.value.number == value
    assert match(key_from(answer).text, str(value)) is Match.EQUAL
