"""What is known of an answer before the solution is read."""

from dataclasses import dataclass

from evaluator.maths.expressions import HALF_DAY, clock_minutes
from evaluator.maths.tree import Expr, Unit
from evaluator.model import Span
from evaluator.reading.model import Demands, Form, Statement, Value


@dataclass(frozen=True, slots=True)
class Sought:
    """What is known of the answer before reading: its sort, never its value."""

    form: Form | None
    unit: Unit | None
    statement: Statement | None
    rejected: tuple[Span, ...] = ()
    """The values that the text itself throws out."""

    def is_in_demanded_notation(self, value: Value) -> bool:
        """Tell whether it is a fraction, where the statement asks for one."""
        demands = self.statement.demands if self.statement else Demands()
        is_asked = demands.simplest or demands.notation in ("fraction", "mixed", "improper")
        return is_asked and value.notation in ("fraction", "mixed")

    def is_no_choice(self, value: Value) -> bool:
        """Tell whether the question offers numbers to choose from, and this is none of them."""
        if self.statement is None or "choice" not in self.statement.topics:
            return False
        return all(one.value != value.number for one in self.statement.quantities)

    def is_given(self, value: Value) -> bool:
        """Tell whether the statement gives the value. Its "20 hours" does not give "$20"."""
        if self.statement is None or (self.is_in_demanded_notation(value) and value.reduced):
            return False
        unit = value.unit
        return any(
            one.value == value.number
            and not (unit and (unit.dimension != one.unit.dimension if one.unit else one.noun))
            for one in self.statement.quantities
        )

    def is_given_time(self, value: Value) -> bool:
        if self.statement is None or value.form is not Form.TIME or value.number is None:
            return False
        times = filter(None, map(clock_minutes, self.statement.expressions))
        return any((value.number - time) % HALF_DAY == 0 for time in times)

    def is_other_given(self, result: Expr) -> bool:
        """Whether a result is a given that cannot be the answer: kilometres, to "how long?"."""
        if self.statement is None or self.unit is None:
            return False
        measures = [one.unit for one in self.statement.quantities if one.value == result.value]
        return bool(measures) and all(
            unit and unit.dimension != self.unit.dimension and result.unit in (None, unit)
            for unit in measures
        )
