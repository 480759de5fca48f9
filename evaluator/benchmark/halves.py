"""Tune on one half of the problems, and report on the other."""

import zlib
from enum import StrEnum


class Half(StrEnum):
    TUNING = "tuning"
    HELD_OUT = "held-out"


def half_of(problem_id: str) -> Half:
    return Half.TUNING if zlib.crc32(problem_id.encode()) % 2 == 0 else Half.HELD_OUT
