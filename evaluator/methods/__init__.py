"""Ways to grade, behind one interface, and the registry that finds them by name."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from importlib import import_module

from evaluator.errors import InputError
from evaluator.model import KeyConflict, Label, Options, Phrase, Problem, Verdict


class Grader(ABC):
    """One method, fitted to one problem. `grade` changes nothing, so threads may share it."""

    phrases: tuple[Phrase, ...] = ()
    answer: str | None = None
    key_conflict: KeyConflict | None = None
    revision: str = ""
    """Changes when the same labels would give other verdicts, as after refitting the prior."""
    leniency: tuple[float, float] = (0.0, 0.0)
    """The slope and curvature of the labels' log-likelihood in how lenient the teacher is."""

    @abstractmethod
    def grade(self, text: str) -> Verdict: ...

    def grade_so_far(self, text: str) -> Verdict:
        """Judge work that the pupil may still add to. Most methods cannot tell the difference."""
        return self.grade(text)

    def with_strictness(self, strictness: float) -> "Grader":
        """As if fitted with this `Options.strictness`, without reading the labels again."""
        return self


Method = Callable[[Problem, Sequence[Label], Options], Grader]

# Each has a `METHODS` table, and is imported only if the ones before it lack the name asked for.
_MODULES = ("hybrid", "keywords", "baselines", "outside")
_registered: dict[str, Method] = {}


def register(name: str, method: Method) -> None:
    _registered[name] = method


def find_method(name: str) -> Method:
    for table in _tables():
        if name in table:
            return table[name]
    raise InputError(f"There is no method {name!r}; choose one of {', '.join(method_names())}.")


def method_names() -> list[str]:
    return list(dict.fromkeys(name for table in _tables() for name in table))


def _tables() -> Iterator[Mapping[str, Method]]:
    yield _registered
    for module in _MODULES:
        yield import_module(f"{__name__}.{module}").METHODS
