"""The names of mistakes. Each has its texts in `bot/locales/*/diagnosis.ftl`."""

from collections.abc import Collection
from enum import StrEnum
from typing import NamedTuple

from evaluator.model import Span


class Diagnosis(StrEnum):
    """What kind of mistake a solution makes first. The values are stored, so they never change."""

    ARITHMETIC = "arithmetic"
    SIGN = "sign"
    MISCOPIED = "miscopied"
    ORDER_OF_OPERATIONS = "order_of_operations"
    FALSE_DISTRIBUTION = "false_distribution"
    FRACTION_RULE = "fraction_rule"
    POWER_RULE = "power_rule"
    LOST_SOLUTION = "lost_solution"
    EXTRANEOUS_SOLUTION = "extraneous_solution"
    INEQUALITY_DIRECTION = "inequality_direction"
    ENDPOINT = "endpoint"
    WRONG_FORMULA = "wrong_formula"
    PERCENT_BASE = "percent_base"
    UNIT = "unit"
    MISSING_CONSTANT = "missing_constant"
    UNFINISHED = "unfinished"
    WRONG_OPERATION = "wrong_operation"
    IRRELEVANT_QUANTITY = "irrelevant_quantity"


class FirstMistake(NamedTuple):
    span: Span
    """One whole step of the pupil's text, or their conclusion."""
    name: Diagnosis | None


def only(names: Collection[Diagnosis]) -> Diagnosis | None:
    """Give the one name, or none where several mistakes would explain a line equally well."""
    return next(iter(names)) if len(names) == 1 else None
