"""Decisions written as an ordered table of named rules, which can say which rule fired."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Generic, TypeVar

Facts = TypeVar("Facts")
Outcome = TypeVar("Outcome")


@dataclass(frozen=True, slots=True)
class Rule(Generic[Facts, Outcome]):
    """If `applies` holds of the facts, the decision is `outcome`."""

    name: str
    applies: Callable[[Facts], object]
    outcome: Outcome


def first_rule(rules: Iterable[Rule[Facts, Outcome]], facts: Facts) -> Rule[Facts, Outcome] | None:
    """Find the first rule that applies."""
    return next((rule for rule in rules if rule.applies(facts)), None)
