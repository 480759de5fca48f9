"""How written mathematics is laid out as claims, before anything is judged."""

import pytest

from evaluator.reading import Joint, Op, Purpose, read_solution, read_statement, render
from tests.evaluator.reading.reader import read


def spelt(claim) -> str:
    rest = zip(claim.relations, claim.sides[1:], strict=True)
    return render(claim.sides[0]) + "".join(f" {sign} {render(side)}" for sign, side in rest)


def claims(text: str, statement: str = "") -> str:
    reading = read(text, statement)
    assert not reading.unread
    assert all(claim.whole for claim in reading.claims)
    return " | ".join(map(spelt, reading.claims))


def quoted(text: str, purpose: Purpose, statement: str = "") -> list[str]:
    found = read(text, statement).claims
    return [text[slice(*claim.span)] for claim in found if purpose in claim.purposes]


NOTATIONS = {
    # Letters
    "а²-в²=(а-в)(а+в)": "a^2 - b^2 = (a - b) * (a + b)",
    "Д=49-24=25\nх1=3 х2=2": "D = 49 - 24 = 25 | x1 = 3 | x2 = 2",
    "а=2 в=-7 с=3": "a = 2 | b = -7 | c = 3",
    "D=25 √D=5": "D = 25 | √D = 5",
    "x₁,₂=(5±1)/2": "x = (5 ± 1)/2",
    "a_{n+1}=aₙ+d, an=4n+3, a20=83": "a_n+1 = a_n + d | a_n = 4 * n + 3 | a20 = 83",
    "Х=2": "x = 2",
    "x2-6x+9=0": "x^2 - 6 * x + 9 = 0",
    "x=1, 4lw=336, ar^4=2": "x = 1 | 4 * l * w = 336 | a * r^4 = 2",
    "16 x = 900 + 6 x\n10 x = 900": "16 * x = 900 + 6 * x | 10 * x = 900",
    "x=4 і -2": "x = 4 | -2",
    "C=2*п*5=10п см": "C = 2 * π * 5 = 10 * π",
    "Solve 3k + 2 = 11": "3 * k + 2 = 11",
    "(х+1)/3=2 |·3\nx+1=6 (1)": "(x + 1)/3 = 2 | x + 1 = 6",
    "(1)+(2): 3x=9": "3 * x = 9",
    # Quotients, powers and roots
    "4x⁶÷4x²=x⁴": "4 * x^6/(4 * x^2) = x^4",
    "a/(3b) : c/(6d)": "a/(3 * b)/(c/(6 * d))",
    "e^2x": "e^(2 * x)",
    "2√21-√x²": "2 * √21 - √(x^2)",
    "³√8=2": "8^(1/3) = 2",
    "||2 - 9| - 10|": "abs(abs(2 - 9) - 10)",
    # Functions
    "10 * sin 30 = 5": "10 * sin(30°) = 5",
    "2sinxcosx=sin2x": "2 * sin(x) * cos(x) = sin(2 * x)",
    "cos²x+sin^2 x": "cos(x)^2 + sin(x)^2",
    "tg π/4=ctg45°": "tan(π/4) = cot(45°)",
    "sin^-1(0.3)": "arcsin(0.3)",
    "Solve sin x = √3 cos x": "sin(x) = √3 * cos(x)",
    "sinx=0: x=0": "sin(x) = 0 | x = 0",
    "log₂x+log_2(x-2)=log2 8": "log_2(x) + log_2(x - 2) = log_2(8)",
    "log0,5(х-1)≥lg100": "log_0.5(x - 1) ≥ log_10(100)",
    "х=п/6+2пк, к ціле": "x = π/6 + 2 * π * k | k ∈ Z",
    # Calculus
    "f'(x)=2x lnx + x=0": "f'(x) = 2 * x * ln(x) + x = 0",
    "dy/dx=(2x⁴)'": "y' = (2 * x^4)'",
    "f⁻¹(x)=x": "f⁻¹(x) = x",
    "∫(6x²+3) dx": "∫(6 * x^2 + 3)dx",
    "∫₀² x dx = [x²/2]_0^2": "∫_(0)^(2)(x)dx = (x^2/2)|_(0)^(2)",
    "∫x^2 dx від 0 до 8": "∫_(0)^(8)(x^2)dx",
    "[x^3] from 1 to 2 = 7": "(x^3)|_(1)^(2) = 7",
    "lim(x→2) x = 2": "lim_(x→2)(x) = 2",
    # Sets, points and matrices
    "х є (1; 5]": "x ∈ (1; 5]",
    "x∈(-∞;1)U(3;+∞)": "x ∈ (-∞; 1) ∪ (3; ∞)",
    "x∈R\\{2}": "x ∈ R ∖ {2}",
    "коренів немає": "∅",
    "a(3; −1; 2), A(2;3)": "a = (3; -1; 2) | A = (2; 3)",
    "(10;7) (-1;-4)": "(10; 7) | (-1; -4)",
    "[[3,12],[6,9]]": "((3; 12); (6; 9))",
    "(1 2; 3 -4)": "((1; 2); (3; -4))",
    # Geometry and counting
    "АВ²=АС²+ВС²": "AB^2 = AC^2 + BC^2",
    "∠A=30°, кут В = 60°, <С=90°": "∠A = 30 | ∠B = 60 | ∠C = 90",
    "Sосн=36п, A1B1=3": "S_осн = 36 * π | A1B1 = 3",
    "P(A)=C_n^k/C(10,3)": "P(A) = C(n; k)/C(10; 3)",
    # LaTeX
    r"b = - \frac{1}{5}": "b = -1/5",
    r"$2ab = 12$ $x = 1$": "2 * a * b = 12 | x = 1",
    r"$f(4)$: $$f(4)=3$$": "f(4) | f(4) = 3",
    r"\int_0^{\pi} \sin x \, dx": "∫_(0)^(π)(sin(x))dx",
    r"\begin{pmatrix} 2 & 4 \\ 6 & 10 \end{pmatrix}": "((2; 4); (6; 10))",
    r"\left| x - 1 \right| \in \mathbb{Z}": "abs(x - 1) ∈ Z",
}


@pytest.mark.parametrize(("text", "expected"), NOTATIONS.items())
def test_a_notation_is_read(text, expected):
    assert claims(text) == expected


def test_i_and_e_are_constants_unless_given_a_value():
    ops = [
        {node.op for node in read(text).claims[-1].sides[-1].walk()}
        for text in ("z=e+2i", "i=3, z=2i")
    ]
    assert {Op.E, Op.IMAGINARY} <= ops[0]
    assert Op.IMAGINARY not in ops[1]


@pytest.mark.parametrize(
    ("text", "other"),
    [
        ("y=1/2x", "1/(2 * x)"),
        ("y=√2x", "√(2 * x)"),
        ("y=3^x+1", "3^(x + 1)"),
        ("y=sin x/2", "sin(x/2)"),
    ],
)
def test_a_spelling_that_may_be_meant_two_ways_keeps_both(text, other):
    (claim,) = read(text).claims
    assert render(claim.other_sides[1]) == other != render(claim.sides[1])


def test_each_claim_says_how_it_is_joined():
    found = read("x+y=3 and x-y=1, 2x=4 => x=2 or x=3\ny=1").claims
    expected = [Joint.NEW_LINE, Joint.AND, Joint.COMMA, Joint.IMPLIES, Joint.OR, Joint.NEW_LINE]
    assert [claim.joint for claim in found] == expected


def test_the_equations_of_a_system_are_joined_by_its_brace():
    text = r"\begin{cases} x+y=3 \\ x-y=1 \end{cases}" + "\n2x=4"
    assert [claim.joint for claim in read(text).claims] == [
        Joint.NEW_LINE,
        Joint.AND,
        Joint.NEW_LINE,
    ]


@pytest.mark.parametrize(
    ("purpose", "text", "expected"),
    [
        (Purpose.DOMAIN, "ОДЗ: х>2, х<9\nх²-2х=8", ["х>2", "х<9"]),
        (Purpose.DOMAIN, "y=28/x (x≠0)", ["x≠0"]),
        (Purpose.CASE, "1) x≥0: 2x=4\nx=2\nAnswer: 2", ["x≥0", "2x=4", "x=2"]),
        (Purpose.ASSUMPTION, "let t=x², t²-5t+4=0", ["t=x²"]),
        (Purpose.CHECK, "x=3\nПроверка:\n2*3+1=7\nОтвет: 3", ["2*3+1=7"]),
        (Purpose.REJECTED, "t1=9, t2=-4 не подх.", ["t2=-4"]),
        (Purpose.REJECTED, "x=3 or x=-2, reject the negative", ["x=-2"]),
        (Purpose.REJECTED, "w=7 (cant be negative)", []),
        (Purpose.REJECTED, "x=4, the other one is extraneous", []),
        (Purpose.TAKEN_BACK, "2x=8 oops\n2x=6", ["2x=8"]),
        (Purpose.ANSWER, "х<-3, відповідь (-∞;-3)", ["(-∞;-3)"]),
    ],
)
def test_the_words_around_a_claim_give_its_purpose(purpose, text, expected):
    assert quoted(text, purpose) == expected


def test_the_boundaries_of_an_inequality_are_no_consequences_of_it():
    text = "(x-5)(x+1)=0\nx=5, x=-1\nx>5"
    assert quoted(text, Purpose.TEST_POINT, "Solve x² - 4x > 5") == ["(x-5)(x+1)=0", "x=5", "x=-1"]


@pytest.mark.parametrize(("text", "piece"), [("5 ⊕ 3 = 8", "⊕"), (r"\sum k = 6", r"\sum")])
def test_what_is_not_read_is_reported_and_spoils_its_neighbour(text, piece):
    reading = read(text)
    assert [text[start:end].strip() for start, end in reading.unread] == [piece]
    assert not reading.claims[-1].whole


def test_a_statement_has_claims_too():
    statement = read_statement("Розв'яжіть систему: 3x + 2y = 19, x − y = 3.")
    assert list(map(spelt, statement.claims)) == ["3 * x + 2 * y = 19", "x - y = 3"]
    assert "equation" in statement.topics


def test_a_caller_that_tests_the_claims_can_leave_equations_unchecked():
    text = "2x=6\nx=4\n2*4=9"
    assert [step.holds for step in read_solution(text).steps] == [None, False, False]
    unfollowed = read_solution(text, follow_equations=False)
    assert [step.holds for step in unfollowed.steps] == [None, None, False]


@pytest.mark.parametrize(
    ("statement", "line", "is_copy"),
    [
        ("Solve |2x − 3| = 9.", "2х-3=9", False),
        ("Solve 4 − 2(3x − 1) = 5x + 28.", "2(3x-1)=5x+28", False),
        ("Solve |2x − 3| = 9.", "|2х-3|=9", True),
    ],
)
def test_only_an_exact_copy_of_a_formula_counts_as_pasted(statement, line, is_copy):
    assert bool(read(f"{line}\nx=6", statement).pasted) is is_copy
