"""Texts of the greatest allowed length, each built to make one part of the reader work hardest."""

from evaluator.reading import MAX_TEXT_LENGTH

_REPEATED = {
    "power towers": "9^",
    "huge factorials": "999999999! ",
    "large factorials": "450!/449!=7 ",
    "large powers": "7^1400/3^2500=2, ",
    "roots": "2^(1/7)+3^(2/9)=5, ",
    "sines and logarithms": "sin(1)+ln(2)=tan(3), ",
    "sines of a variable": "sin(x)+ln(x)=tan(x)*x^(1/3)\n",
    "roots of variables": "x^(1/3)+y^(1/7)=z^x\n",
    "large powers of variables": "(x+y)^300/(x-y)^299=(x+z)^300\n",
    "polynomials": "(x+1)^8/(x-3)^7=(2x+5)/(7x+1)\n",
    "dense polynomials": "(17x+13)^8=(19x-11)^8+1\n(23x+5)^8=(29x-7)^7\n",
    "curves": "(x+y)^4=(x-y+1)^4+x\n(x+2y)^4=(3x-y)^3\n",
    "many variables": "a*b*c*d+e*f*g/h=k/(a+b)\na+b*c-d=e/f+g*h*k\n",
    "open brackets": "(",
    "brackets that never close": "(1+",
    "bracketed lists": "(1,2);",
    "division by zero": "1/0=",
    "one long sum": "1+",
    "one long chain": "1+1=",
    "false steps": "1,500+2,500*3,500%=9 km ",
    "comparisons": "1<",
    "intervals": "x>1 or ",
    "hedges": "5 or 6 or ",
    "dashes": "-",
    "spaced dashes": "- ",
    "roots of an equation": "x=1 or x=2, ",
    "rejected roots": "x=1 reject ",
    "families of roots": "x=π/7+2πk, ",
    "integrals": "∫x^2 ",
    "functions typed together": "sinxcosx",
    "named points": "A(1;2)",
    "unions": "(1;2)∪",
    "matrices": r"\begin{pmatrix}1&",
    "typed powers": "x2+x=",
    "digits": "9",
    "lone numbers": "1 ",
    "decimals": "1,2.",
    "lines": "1\n",
    "letters": "x ",
    "one long word": "a",
    "spaces": " ",
    "number words": "one hundred and ",
    "spoken arithmetic": "add 2 times it by 3 ",
    "markers": "answer: ",
    "yes and no": "yes no ",
    "boxes": r"\boxed{",
    "fractions": r"\frac{1}{",
    "dollars": "$a",
    "stars": " **a",
    "bars": "|1",
    "tags": "<answer>",
    "checks": "check 1 ",
    "code": "__import__('os').system('ls');",
    "invisible characters": "1\u200b",
}


def _filled(piece: str) -> str:
    return (piece * MAX_TEXT_LENGTH)[: MAX_TEXT_LENGTH - 1] + "1"


WORST_TEXTS = {
    **{name: _filled(piece) for name, piece in _REPEATED.items()},
    "nested brackets": "(" * 2000 + "1" + ")" * 2000,
    "different words": " ".join(
        "".join(chr(ord("a") + number * step // 7 % 26) for step in range(1, 30, 4))
        for number in range(2000)
    ),
    "different numbers": " ".join(map(str, range(1000, 4900))),
}
