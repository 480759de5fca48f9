"""The rules that pupils wrongly believe, one to a row. `patterns` says how a row is written."""

from enum import Flag, auto
from typing import NamedTuple

from evaluator.diagnosis.names import Diagnosis
from evaluator.diagnosis.patterns import parse
from evaluator.maths.tree import Expr


class Where(Flag):
    """What a line is made of. One slip of the pen can have a different name in each."""

    NUMBERS = auto()
    LETTERS = auto()
    EQUATIONS = auto()
    """Also inequalities."""
    ALGEBRA = LETTERS | EQUATIONS
    EXPRESSIONS = NUMBERS | LETTERS
    ANYWHERE = NUMBERS | LETTERS | EQUATIONS


class FaultyRule(NamedTuple):
    """Someone who believes it writes `wrong` in place of `right`."""

    name: Diagnosis
    right: Expr
    wrong: Expr
    where: Where


def _rules(name: Diagnosis, where: Where, *rows: str) -> list[FaultyRule]:
    halves = (row.split(" -> ") for row in rows)
    return [FaultyRule(name, parse(right), parse(wrong), where) for right, wrong in halves]


FAULTY_RULES = (
    *_rules(
        Diagnosis.ORDER_OF_OPERATIONS,
        Where.NUMBERS,
        "a + b*c -> (a + b)*c",
        "a + b/c -> (a + b)/c",
        "a*(b + c) -> a*b + c",
        "(a + b)/c -> a + b/c",
        "a/(b + c) -> a/b + c",
        "a/(b*c) -> a/b*c",
        "a/b*c -> a/(b*c)",
        "a/b/c -> a/(b/c)",
        "a - b - c -> a - (b - c)",
        "a + b**n -> (a + b)**n",
        "a*b**n -> (a*b)**n",
        "a/b**n -> (a/b)**n",
    ),
    *_rules(
        Diagnosis.ORDER_OF_OPERATIONS,
        Where.ALGEBRA,
        "a + b*(c + d) -> (a + b)*(c + d)",
        "a*b**n -> (a*b)**n",
    ),
    *_rules(Diagnosis.MISCOPIED, Where.EQUATIONS, "a + b == c -> a == c"),
    *_rules(
        Diagnosis.SIGN,
        Where.ANYWHERE,
        "(-a)**n -> -(a**n)",
        "-(a**n) -> (-a)**n",
    ),
    *_rules(
        Diagnosis.FALSE_DISTRIBUTION,
        Where.ANYWHERE,
        "(a + b)**n -> a**n + b**n",
        "(a - b)**n -> a**n - b**n",
        "a**2 + b**2 -> (a + b)**2",
        "a**2 - b**2 -> (a - b)**2",
        "root(a + b, n) -> root(a, n) + root(b, n)",
        "root(a - b, n) -> root(a, n) - root(b, n)",
        "root(a, n) + root(b, n) -> root(a + b, n)",
        "root(a, n) - root(b, n) -> root(a - b, n)",
        "log(a + b, n) -> log(a, n) + log(b, n)",
        "log(a - b, n) -> log(a, n) - log(b, n)",
        "log(a, n) + log(b, n) -> log(a + b, n)",
        "log(a, n) - log(b, n) -> log(a - b, n)",
        "ln(a + b) -> ln(a) + ln(b)",
        "ln(a) + ln(b) -> ln(a + b)",
        "ln(a) - ln(b) -> ln(a - b)",
        "sin(a + b) -> sin(a) + sin(b)",
        "cos(a + b) -> cos(a) + cos(b)",
        "cos(a - b) -> cos(a) - cos(b)",
        "abs(a + b) -> abs(a) + abs(b)",
        "(a + b)*(c + d) -> a*c + b*d",
    ),
    *_rules(
        Diagnosis.FALSE_DISTRIBUTION,
        Where.ALGEBRA,
        "a*(b + c) -> a*b + c",
        "a**2 + b -> (a + sqrt(b))**2",
        "a**2 - b -> (a - sqrt(b))**2",
        "b - a**2 -> (sqrt(b) - a)**2",
        "k*a**2 - b -> (sqrt(k)*a - sqrt(b))**2",
        "a**(b + c) -> a**b + a**c",
        "(a**m)**(b + c) -> a**(m*b + c)",
    ),
    *_rules(Diagnosis.FALSE_DISTRIBUTION, Where.LETTERS, "a*b**n + c -> a*(b**n + c)"),
    *_rules(
        Diagnosis.FALSE_DISTRIBUTION,
        Where.EQUATIONS,
        "a/b + c -> (a + c)/b",
        "a/b + c/d -> (a/b + c/d)*lcm(b, d)",
        "a/b + c/d -> a*d + c*b",
        "(a + b)/c -> a/c + b",
        "a*b == c + d -> b == c/a + d",
        "a/b == c + d -> a == c*b + d",
        "sqrt(a) == b + c -> a == b**2 + c**2",
        "sqrt(a) == b - c -> a == b**2 - c**2",
    ),
    *_rules(
        Diagnosis.FRACTION_RULE,
        Where.ANYWHERE,
        "a/b + c/d -> (a + c)/(b + d)",
        "a/b - c/d -> (a - c)/(b - d)",
        "a/b + c/d -> (a + c)/(b*d)",
        "a/b + c/d -> (a + c)/lcm(b, d)",
        "a/b + c/d -> (a*b + c*d)/(b*d)",
        "a/(b/c) -> a*(b/c)",
        "(a/b)/c -> a*c/b",
        "(a/b)/(c/d) -> (b/a)*(c/d)",
        "(a/b)/(c/d) -> (b/a)*(d/c)",
        "(a/b)*(c/d) -> (a*d)/(b*c)",
        "(a/b)*(c/b) -> a*c/b",
        "a/(b + c) -> a/b + a/c",
        "(a + b)/(a + c) -> b/c",
        "(a + b)/a -> b",
        "(a + b)/a -> 1 + b",
        "(a + b)/(c + d) -> a/c + b/d",
    ),
    *_rules(
        Diagnosis.FRACTION_RULE,
        Where.LETTERS,
        "(a + b)/c -> a/c + b",
        "a + b/c -> (a + b)/c",
        "a/(a + b) -> 1/b",
        "a/(a + b) -> 1/(1 + b)",
        "(a - b)/(c - d) -> a/c - b/d",
        "(k*a + b)/(j*a + c) -> (k + b)/(j + c)",
        "(k*a**n + b)/(j*a**n + c) -> b/c",
    ),
    *_rules(
        Diagnosis.FRACTION_RULE,
        Where.EQUATIONS,
        "a/b == c/d -> a*c == b*d",
        "a/b == c/d -> a*b == c*d",
    ),
    *_rules(
        Diagnosis.POWER_RULE,
        Where.ANYWHERE,
        "a**m*(k*a**n) -> k*a**(m*n)",
        "a**m*(k*a**n) -> k*(a*a)**(m + n)",
        "a**m*b**n -> (a*b)**(m + n)",
        "(k*a**m)/(j*a**n) -> k/j*a**(m/n)",
        "(k*a**m)/(j*a**n) -> k/j*a**(m + n)",
        "(k*a**m)/(j*a**n) -> k/j*a**(n - m)",
        "(k*a**m)**n -> k**n*a**(m + n)",
        "(k*a**m)**n -> k**n*a**(m**n)",
        "(k*a**m)**n -> k*a**(m*n)",
        "(k*a**m)**n -> k*n*a**(m*n)",
        "(k*a**m)**n -> k*a**(m + n)",
        "(a*b)**n -> a*b**n",
        "(a/b)**n -> a**n/b",
        "a**n -> a*n",
        "a**(-n) -> a**n",
        "a**(-n) -> -(a**n)",
        "a**(-n) -> 1/(a*n)",
        "a**(m/n) -> a**(n/m)",
        "a**0 -> 0",
        "a**0 -> a",
        "k*a**m + j*a**n -> (k + j)*a**(m + n)",
        "k*a**m - j*a**n -> (k - j)*a**(m - n)",
        "root(a, n) -> a/n",
        "sqrt(a*b) -> a*sqrt(b)",
        "sqrt(a) -> square_part(a)*sqrt(a/square_part(a))",
        "a*sqrt(b) -> sqrt(a*b)",
        "log(a, n) -> a/n",
        "log(a, n) -> root(a, n)",
        "log(a*b, n) -> log(a, n)*log(b, n)",
        "log(a/b, n) -> log(a, n)/log(b, n)",
        "log(a, n) + log(b, n) -> log(a, n)*log(b, n)",
        "log(a, n) - log(b, n) -> log(a, n)/log(b, n)",
        "log(a, n) - log(b, n) -> log(a*b, n)",
        "log(a, n)/log(b, n) -> log(a/b, n)",
        "log(a**m, n) -> log(a, n)**m",
        "a*log(b, n) -> log(a*b, n)",
        "a*ln(b) -> ln(a*b)",
    ),
    *_rules(
        Diagnosis.POWER_RULE,
        Where.EQUATIONS,
        "log(a, n) == b -> a == b",
        "log(a, n) == b -> a == b**n",
        "log(a, n) == b -> a == b/n",
        "log(a, n) + log(b, n) == c -> a*b == c",
        "log(a, n) + log(b, n) == c -> a*b == c*n",
        "log(a, n) + log(b, n) == c -> a*b == c**n",
        "sqrt(a) == b -> a == b",
        "sqrt(a) == b -> a == sqrt(b)",
        "a**m == b**n -> m == n",
        "a**m + a**n == a**b -> m + n == b",
    ),
    *_rules(
        Diagnosis.WRONG_FORMULA,
        Where.ANYWHERE,
        "(a + b)**2 -> a**2 + a*b + b**2",
        "(a + b)**2 -> a**2 + 2*b + b**2",
        "(a + b)**3 -> a**3 + a**2*b + a*b**2 + b**3",
        "a**3 + b**3 -> (a + b)*(a**2 - 2*a*b + b**2)",
        "a**3 - b**3 -> (a - b)*(a**2 + 2*a*b + b**2)",
        "sin(2*a) -> 2*sin(a)",
        "sin(2*a) -> sin(a)*cos(a)",
        "cos(2*a) -> 2*cos(a)",
        "cos(2*a) -> 1 - sin(a)**2",
        "sin(a) -> cos(a)",
        "cos(a) -> sin(a)",
        "tan(a) -> cot(a)",
        "C(n, m) -> A(n, m)",
        "A(n, m) -> C(n, m)",
    ),
    *_rules(
        Diagnosis.WRONG_OPERATION,
        Where.EQUATIONS,
        "a*b == c -> b == c - a",
        "a*b == c -> b == c*a",
        "a*b == c -> b == a/c",
        "a/b == c -> a == c/b",
    ),
)


class FaultyPlan(NamedTuple):
    """Where `right`, over a story's numbers, gives the key, a known mistake gives `wrong`."""

    name: Diagnosis
    right: Expr
    wrong: Expr


def _plans(name: Diagnosis, *rows: str) -> list[FaultyPlan]:
    return [FaultyPlan(*rule[:3]) for rule in _rules(name, Where.NUMBERS, *rows)]


# The letters p and q are percentages, as shares of one with either sign. The others are amounts.
FAULTY_PLANS = (
    *_plans(
        Diagnosis.PERCENT_BASE,
        "a*(1 + p)*(1 + q) -> a*(1 + p + q)",
        "a/((1 + p)*(1 + q)) -> a/(1 + p + q)",
        "a/((1 + p)*(1 + q)) -> a*(1 - p)*(1 - q)",
        "a*(1 + p)*q -> a*q",
        "a/(p*q) -> a/(p + q)",
        "a/((1 + p)*(1 + q) - 1) -> a/(p + q)",
        "100*((1 + p)*(1 + q) - 1) -> 100*(p + q)",
        "100*(1 - (1 + p)*(1 + q)) -> -100*(p + q)",
        "a/(1 + p) -> a*(1 - p)",
        "a/(1 + p) -> a*(1 + p)",
        "a - a/(1 + p) -> a*p",
        "a/p -> a*p",
        "a/p -> a*(1 + p)",
        "100*(1 - 1/(1 + p)) -> 100*p",
        "100*(1/(1 + p) - 1) -> -100*p",
        "100*(a - b)/b -> 100*(a - b)/a",
        "100*(a - b)/a -> 100*(a - b)/b",
        "100*a/(a + b) -> 100*a/b",
        "a*(1 + p)**b -> a*(1 + p*b)",
        "a*(1 + p)**b - a -> a*p*b",
        "(a*p + b*q)/(a + b)*100 -> (p + q)*100",
    ),
    *_plans(
        Diagnosis.WRONG_FORMULA,
        "pi*a**2 -> 2*pi*a",
        "2*pi*a -> pi*a**2",
        "pi*a**2/4 -> pi*a**2",
        "pi*a**2*b/4 -> pi*a**2*b",
        "pi*a**2*b/3 -> pi*a**2*b",
        "pi*a**2*b -> 2*pi*a*b",
        "4*pi*a**3/3 -> 4*pi*a**2",
        "sqrt(a**2 - b**2) -> sqrt(a**2 + b**2)",
        "sqrt(a**2 + b**2) -> sqrt(abs(a**2 - b**2))",
        "2*(a + b) -> a*b",
        "a*b -> 2*(a + b)",
        "(a + b)*c/2 -> (a + b)*c",
        "a + b*(c - 1) -> a + b*c",
        "a*b**(c - 1) -> a*b**c",
        "C(a, b) -> A(a, b)",
        "A(a, b) -> C(a, b)",
        "2*a*b/(a + b) -> (a + b)/2",
    ),
    *_plans(
        Diagnosis.FALSE_DISTRIBUTION,
        "sqrt(a**2 + b**2) -> a + b",
        "sqrt(a**2 - b**2) -> a - b",
    ),
)
