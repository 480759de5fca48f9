"""When a teacher's labels show that the outside model can be trusted."""

import math

from evaluator.tuning.outside import LUCK_ALLOWED


def is_trusted(agreed: int, compared: int, target: float) -> bool:
    """Whether `agreed` of `compared` is too good a record for a model below `target` agreement.

    At a target of 97% that takes 53 labels with no disagreement, or 99 with one.
    """
    luck = sum(
        math.comb(compared, count) * target**count * (1 - target) ** (compared - count)
        for count in range(agreed, compared + 1)
    )
    return luck <= LUCK_ALLOWED
