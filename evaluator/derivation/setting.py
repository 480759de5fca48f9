"""What every solution of one problem is read against."""

from fractions import Fraction
from functools import cached_property, lru_cache

from evaluator.calculation.formulas import by_formulas
from evaluator.derivation.accounts import Account, Variation
from evaluator.derivation.givens import Givens
from evaluator.reading import Key, Statement, read_key, read_statement


class Setting:
    def __init__(self, statement: Statement, key: Key | None) -> None:
        self.statement = statement
        self.key = key
        self.givens = Givens(statement)
        self._school_methods: dict[str, dict[Account, str]] = {}

    @cached_property
    def variation(self) -> Variation:
        return Variation(self.givens)

    def school_methods(self, key: Key) -> dict[Account, str]:
        """Find the school formulas that take the givens to this key, each with its name."""
        if key.text not in self._school_methods:
            value, found = key.alternatives[0], []
            if value.number is not None:
                rounds = value.places > 0 or self.statement.demands.nearest is not None
                tolerance = Fraction(1, 2 * 10**value.places) if rounds else Fraction(0)
                unit = value.unit or self.statement.asked_unit
                found = by_formulas(self.givens.story, value.number, tolerance, unit)
            accounts = ((self.variation.of_term(term), name) for name, term in found)
            self._school_methods[key.text] = {each: name for each, name in accounts if each}
        return self._school_methods[key.text]


@lru_cache(maxsize=64)
def setting_of(statement: str, key: str | None) -> Setting:
    problem = read_statement(statement)
    return Setting(problem, read_key(key, problem) if key else None)
