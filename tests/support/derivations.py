"""Seeded derivations of school problems, as SymPy objects, and the ways pupils spell them.

SymPy is the oracle: it solves each problem for the key, and says whether a changed line is false.
"""

import re
from dataclasses import dataclass

import sympy as s
from sympy import Eq, Rational
from sympy.abc import t, y

x = s.Symbol("x", real=True)

VERBS = {
    "solve": ("Solve", "Розв'яжіть", "Решите"),
    "simplify": ("Simplify", "Спростіть вираз", "Упростите выражение"),
    "factorise": ("Factorise", "Розкладіть на множники", "Разложите на множители"),
    "differentiate": ("Differentiate", "Знайдіть похідну функції", "Найдите производную функции"),
}
ANSWER = "Answer:", "Відповідь:", "Ответ:"
OR = "or", "або", "или"


@dataclass
class Derivation:
    """`lines` are sound steps, each a list of alternatives. `is_true` tests a changed one."""

    verb: str
    problem: str
    lines: list
    answer: str
    is_true: object


def text(value):
    if isinstance(value, s.Rel):
        sign = "=" if isinstance(value, Eq) else value.rel_op
        return f"{text(value.lhs)} {sign} {text(value.rhs)}"
    printed = re.sub(r"Abs\(([^()]*)\)", r"|\1|", str(value))
    return printed.replace("**", "^")


def equation(left, right):
    return Eq(left, right, evaluate=False)


def whole(chance, low=2, high=9):
    return chance.randint(low, high) * chance.choice((-1, 1))


def two_roots(chance):
    first = whole(chance)
    return first, chance.choice([n for n in range(-9, 10) if abs(n) not in (0, abs(first))])


def solving(problem, roots, lines, extra=None):
    """A changed line is false when no true root satisfies it, so that it cannot be a case."""
    points = [{x: root, **({t: extra.subs(x, root)} if extra else {})} for root in roots]

    def is_true(line):
        return any(s.simplify((line.lhs - line.rhs).subs(point)) == 0 for point in points)

    return Derivation("solve", problem, lines, "; ".join(map(text, sorted(roots))), is_true)


def values(letter, roots):
    return [equation(letter, s.sympify(root)) for root in roots]


def linear(chance):
    a, b, root = whole(chance), whole(chance), whole(chance)
    c = a + chance.choice((2, 3, 5))
    d = a * (root + b) - c * root
    lines = [[equation(a * x + a * b, c * x + d)], [equation((a - c) * x, s.S(d - a * b))]]
    roots = s.solve(a * (x + b) - c * x - d)
    problem = f"{a}*({text(x + b)}) = {text(c * x + d)}"
    return solving(problem, roots, [*lines, values(x, roots)])


def quadratic(chance):
    p, q = two_roots(chance)
    polynomial, moved = s.expand((x - p) * (x - q)), whole(chance) * x
    roots = s.solve(polynomial)
    lines = [[equation(polynomial, 0)], [equation((x - p) * (x - q), 0)], values(x, roots)]
    return solving(text(equation(polynomial + moved, moved)), roots, lines)


def rational(chance):
    p, q = two_roots(chance)
    a, b = whole(chance), chance.randint(10, 15)
    problem = a / (x - p) - b / (x - q)
    cleared = equation(a * x - a * q, b * x - b * p)
    roots = s.solve(problem)
    lines = [[cleared], [equation((a - b) * x, s.S(a * q - b * p))], values(x, roots)]
    return solving(text(equation(a / (x - p), b / (x - q))), roots, lines)


def radical(chance):
    root, shift = chance.randint(3, 9), chance.randint(-1, 2)
    inside = x + (root - shift) ** 2 - root
    roots = s.solve(s.sqrt(inside) - x + shift)
    lines = [
        [equation(inside, (x - shift) ** 2)],
        [equation(s.expand((x - shift) ** 2 - inside), 0)],
    ]
    return solving(text(equation(s.sqrt(inside), x - shift)), roots, lines)


def modulus(chance):
    inside, size = chance.randint(2, 5) * x + whole(chance), chance.randint(10, 19)
    roots = s.solve(abs(inside) - size)
    lines = [values(inside, (size, -size)), values(x, roots)]
    return solving(f"|{text(inside)}| = {size}", roots, lines)


def exponential(chance):
    base, (p, q) = chance.choice((2, 3)), chance.sample((0, 1, 2, 3), 2)
    polynomial = s.expand((t - base**p) * (t - base**q))
    problem = f"{base**2}^x - {base**p + base**q}*{base}^x + {base ** (p + q)} = 0"
    lines = [f"t = {base}^x", [equation(polynomial, 0)], values(t, s.solve(polynomial))]
    return solving(problem, [s.S(p), s.S(q)], [*lines, values(x, (p, q))], base**x)


def logarithmic(chance):
    root, gap = chance.randint(4, 9), chance.randint(1, 3)
    total = root * (root - gap)
    roots = [one for one in s.solve(x * (x - gap) - total) if one > gap]
    lines = [f"x > {gap}", [equation(x * (x - gap), total)], [equation(x**2 - gap * x - total, 0)]]
    return solving(f"ln(x) + ln(x - {gap}) = ln({total})", roots, lines)


def trigonometric(chance):
    speed, angle = chance.randint(2, 4), chance.choice((s.pi / 3, 2 * s.pi / 3))
    made = solving(f"{text(4 * s.cos(speed * x))} = {4 * s.cos(angle)}", [angle / speed], [])
    made.answer = f"x = ±{text(angle / speed)} + {text(2 * s.pi * s.Symbol('n') / speed)}"
    made.lines = [[equation(s.cos(speed * x), s.cos(angle))], f"{speed}*x = ±{angle} + 2*pi*n"]
    return made


def inequality(chance):
    a, b, end = whole(chance), whole(chance), whole(chance)
    relation = chance.choice((s.Lt, s.Ge))
    problem = relation(a * x + b, a * end + b)
    truth = s.solveset(problem, x, s.S.Reals)
    lines = [[relation(a * x, a * end)]]
    is_above = truth.sup == s.oo
    answer = f"x {'>' if is_above else '<'}{'=' if end in truth else ''} {end}"
    return Derivation(
        "solve", text(problem), lines, answer, lambda line: s.solveset(line, x, s.S.Reals) == truth
    )


def system(chance):
    p, q, a, b = whole(chance), whole(chance), chance.randint(2, 6), chance.randint(2, 6)
    first, second = equation(a * x + b * y, a * p + b * q), equation(x - y, p - q)
    point = s.solve([first, second])
    lines = [
        [equation(x, y + p - q)],
        [equation((a + b) * y + a * (p - q), first.rhs)],
        values(y, [point[y]]),
        values(x, [point[x]]),
    ]
    return Derivation(
        "solve",
        f"{text(first)}, {text(second)}",
        lines,
        f"({point[x]}; {point[y]})",
        lambda line: (line.lhs - line.rhs).subs(point) == 0,
    )


def identity(line):
    return s.simplify(line.lhs - line.rhs) == 0


def fraction(chance):
    p, q = two_roots(chance)
    top, bottom = s.expand((x - p) * (x - q)), x**2 - p * p
    lines = [[equation(top, s.factor(top))], [equation(bottom, s.factor(bottom))]]
    answer = text(s.cancel(top / bottom))
    return Derivation("simplify", f"({text(top)})/({text(bottom)})", lines, answer, identity)


def factorising(chance):
    a, p = chance.randint(2, 5), chance.randint(2, 7)
    polynomial = a * x**3 - a * p * p * x
    middle = s.Mul(a * x, x**2 - p * p, evaluate=False)
    lines = [[equation(polynomial, middle)], [equation(middle, s.factor(polynomial))]]
    return Derivation("factorise", text(polynomial), lines, text(s.factor(polynomial)), identity)


def derivative(chance):
    parts = whole(chance) * x ** chance.randint(3, 5), Rational(whole(chance)) * s.sin(2 * x)
    lines = [f"({text(part)})' = {text(part.diff(x))}" for part in parts]
    slope = sum(parts).diff(x)
    lines.append([equation(s.Symbol("y'"), slope)])
    problem = f"y = {text(sum(parts))}"
    return Derivation(
        "differentiate", problem, lines, text(slope), lambda line: s.expand(line.rhs - slope) == 0
    )


KINDS = (
    linear,
    quadratic,
    rational,
    radical,
    modulus,
    exponential,
    logarithmic,
    trigonometric,
    inequality,
    system,
    fraction,
    factorising,
    derivative,
)


def with_a_false_line(made, chance):
    """Give its lines with one of them changed, so that SymPy finds it false."""
    places = [place for place, line in enumerate(made.lines) if not isinstance(line, str)]
    while True:
        place = chance.choice(places)
        first, *others = made.lines[place]
        right = chance.choice((first.rhs + whole(chance, 1, 4), -first.rhs, 2 * first.rhs))
        changed = type(first)(first.lhs, right, evaluate=False)
        if not made.is_true(changed):
            return [*made.lines[:place], [changed, *others], *made.lines[place + 1 :]]


def spelled(made, lines, chance):
    """Give the statement and the solution, in one of three languages and one of many hands."""
    language = chance.randrange(3)
    written = [
        line if isinstance(line, str) else f" {OR[language]} ".join(map(text, line))
        for line in lines
    ]
    steps = chance.choice(("\n", "\n", "; ", ", ")).join(written)
    steps, answer = (_in_a_hand(one, language, chance.random()) for one in (steps, made.answer))
    problem = _in_a_hand(made.problem, 0, 0.9)
    return f"{VERBS[made.verb][language]} {problem}", f"{steps}\n{ANSWER[language]} {answer}"


def _in_a_hand(written, language, neatness):
    if neatness > 0.25:
        written = re.sub(r"(?<=[\dx)])\*(?=[(xyt])|(?<=\d)\*(?=[a-z])", "", written)
    if neatness > 0.5:
        written = re.sub(r"\^2\b", "²", re.sub(r"\^3\b", "³", written)).replace("*", "·")
        written = written.replace("sqrt", "√").replace("pi", "π").replace(">=", "≥")
    if int(neatness * 100) % 2:
        written = re.sub(r" ([-+=<>]) ", r"\1", written)
    if language and int(neatness * 1000) % 2:
        written = written.replace("x", "х").replace("y", "у")
    return written
