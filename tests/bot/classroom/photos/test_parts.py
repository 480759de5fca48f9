from typing import NamedTuple

import pytest

from bot.classroom.photos.parts import shares
from evaluator.photos.transcript import Transcript

STEM = "A box holds 24 pens, and the school has bought several boxes."
A, B = "How many pens are in 3 boxes?", "How many pens are in half a box?"


class Part(NamedTuple):
    part: str
    statement: str


@pytest.mark.parametrize(
    ("letters", "page", "expected"),
    [
        ("ab", "a) 24*3=72\nb) 24:2=12", ["24*3=72", "24:2=12"]),
        ("ab", "a) 24*3=72; b) 24:2=12", ["24*3=72;", "24:2=12"]),
        ("ab", "a) 24*3=72\nр) 24:2=12", ["24*3=72", "24:2=12"]),
        ("аб", "a) 24*3=72\n6) 24:2=12", ["24*3=72", "24:2=12"]),
        ("ab", "a)24*3=72\nb)24:2=12", ["a)24*3=72", "b)24:2=12"]),
        ("ab", "24*3=72\nb) 24:2=12", ["24*3=72", "24*3=72\n24:2=12"]),
        ("ab", f"{STEM}\na) {A}\nb) {B}\na) 24*3=72\nb) 24:2=12", ["24*3=72", "24:2=12"]),
        ("ab", f"{STEM}\na) {A}\n24*3=72\nb) {B}\n24:2=12", ["24*3=72", "24:2=12"]),
        ("ab", f"Ann\n{STEM}\na) {A}\nb) {B}\na) 24*3=72", ["Ann\n24*3=72", None]),
        ("ab", "b) 24:2=12", [None, "24:2=12"]),
        ("аб", "5) 24*2=48\n6) 48+24=72", ["5) 24*2=48\n6) 48+24=72", None]),
    ],
)
def test_each_part_gets_its_own_work(letters, page, expected):
    parts = [Part(x, f"{STEM}\n{x}) {asked}") for x, asked in zip(letters, (A, B), strict=True)]
    found = shares(Transcript(page, ()), parts[0], parts)
    assert [found[part].text if part in found else None for part in parts] == expected
