"""Measures and their sizes. The words for them are in the language files."""

from fractions import Fraction
from functools import cache

from evaluator.maths.arithmetic import PI
from evaluator.maths.tree import Unit

CURRENCIES = frozenset("$£€₴₽")
CALENDAR = frozenset({"day", "week", "month", "year"})
"""A working day or week is not the calendar's, so these convert only in the pupil's favour."""

_THERMOMETERS = frozenset({"°C", "°F"})
_SIZES: dict[tuple[str, int], dict[str, str]] = {
    ("length", 1): {
        "mm": "0.001", "cm": "0.01", "dm": "0.1", "m": "1", "km": "1000",
        "inch": "0.0254", "ft": "0.3048", "yd": "0.9144", "mi": "1609.344",
    },
    ("length", 2): {"are": "100", "ha": "10000"},
    ("length", 3): {
        "ml": "0.000001", "l": "0.001",
        "gal": "0.003785411784", "qt": "0.000946352946", "pt": "0.000473176473",
    },
    ("mass", 1): {
        "mg": "0.000001", "g": "0.001", "kg": "1", "centner": "100", "tonne": "1000",
        "oz": "0.028349523125", "lb": "0.45359237",
    },
    ("time", 1): {"s": "1", "min": "60", "h": "3600", "day": "86400", "week": "604800"},
    ("months", 1): {"month": "1", "year": "12"},
    ("money", 1): {**dict.fromkeys(CURRENCIES, "1"), "¢": "0.01"},
    ("percent", 1): {"%": "0.01"},
    ("degrees", 1): {**dict.fromkeys(("°", *_THERMOMETERS), "1"), "rad": str(180 / PI)},
}  # fmt: skip


@cache
def unit_named(name: str) -> Unit:
    """Give the unit with this canonical name, such as `cm` or `km/h`."""
    if "/" in name:
        top, bottom = name.split("/")
        return rate(unit_named(top), unit_named(bottom))
    for dimension, sizes in _SIZES.items():
        if name in sizes:
            return Unit(name, (dimension,), Fraction(sizes[name]))
    raise KeyError(name)


def raised(unit: Unit, power: int) -> Unit:
    """Give a length squared or cubed."""
    return Unit(unit.name + {2: "²", 3: "³"}[power], (("length", power),), unit.size**power)


def rate(top: Unit, bottom: Unit) -> Unit:
    dimension = top.dimension + tuple((base, -power) for base, power in bottom.dimension)
    return Unit(f"{top.name}/{bottom.name}", dimension, top.size / bottom.size)


def measures(unit: Unit | None, base: str) -> bool:
    """Tell whether this is a plain unit of `base`: a length, and neither an area nor a speed."""
    return unit is not None and unit.dimension == ((base, 1),)


def minor_unit(unit: Unit) -> Unit | None:
    """Give what goes unsaid after hours and after money."""
    if unit.name == "h":
        return unit_named("min")
    return unit_named("¢") if unit.name in CURRENCIES or unit.name == "lb" else None


def is_part_of(small: Unit | None, large: Unit | None) -> bool:
    if small is None or large is None:
        return False
    return small.dimension == large.dimension and small.size < large.size


def convert(amount: Fraction, unit: Unit, target: Unit) -> Fraction | None:
    """Convert `amount` of `unit` to `target`. None if they measure different things."""
    unit, target = _as_money(unit, target), _as_money(target, unit)
    if unit.dimension != target.dimension:
        return None
    if unit.name != target.name and any(
        unit.name in kind and target.name in kind for kind in (CURRENCIES, _THERMOMETERS)
    ):
        return None
    return amount * unit.size / target.size


def _as_money(unit: Unit, other: Unit) -> Unit:
    """Take "pounds" for sterling, if the other unit is money."""
    return unit_named("£") if unit.name == "lb" and measures(other, "money") else unit
