import io

import pytest
from PIL import Image

from bot.chat.views import formulas
from bot.classroom.problems.typed.pieces import StyledText
from bot.formulas import drawing, unicode_text
from bot.store.problems import StyledSpan


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        (r"Simplify $\frac{\sqrt{18}}{\sqrt{2}}$.", "Simplify √18/√2."),
        (r"$\frac{x+1}{2x}$, $\frac12 x$, $2\frac{1}{3}$", "(x+1)/(2x), (1/2) x, 2 1/3"),
        (r"\(\sqrt{x+1}+\sqrt[3]{8}\cdot 2^{n+1}\)", "√(x+1)+∛8·2ⁿ⁺¹"),
        (r"$\sqrt{2}x$ and $1:\frac{2}{3}$", "√2·x and 1:(2/3)"),
        (r"$\angle ABC = 30^\circ$, $a_n \le 5\%$", "∠ABC = 30°, aₙ ≤ 5%"),
        (r"Find \frac{3}{4} of 2^{10}", "Find 3/4 of 2¹⁰"),
        (r"$$\begin{cases}x+y=5\\x-y=1\end{cases}$$", "{ x+y=5\n{ x−y=1"),
        ("A pen is $5 and a bag $10.", "A pen is $5 and a bag $10."),
        ("Ручка 5$, а сумка 10$.", "Ручка 5$, а сумка 10$."),
        (r"$\unknown{2}$", r"\unknown{2}"),
    ],
)
def test_formulas_in_unicode(typed, shown):
    assert formulas.in_unicode(StyledText(typed)).text == shown


@pytest.mark.parametrize(
    "latex", [r"\frac{1}{1+\frac{1}{x}}", r"\int_0^1 x\,dx", r"\lim_{x\to0}\frac{\sin x}{x}"]
)
def test_what_is_not_clear_in_unicode_can_be_drawn(latex):
    assert not unicode_text.write(latex).is_clear
    assert Image.open(io.BytesIO(drawing.draw([("#1", latex)]))).getextrema() == (0, 255)


@pytest.mark.parametrize("latex", [r"\frac{1}{", r"\sqrt{" * 40 + "x" + "}" * 40, "x+" * 400])
def test_what_cannot_be_drawn_gives_no_picture(latex):
    assert drawing.draw([("#1", latex)]) is None


def test_spoilers_and_links_keep_their_places_around_a_formula():
    spans = (StyledSpan(11, 14), StyledSpan(15, 19, 'https://example.org/?a="1"&b'))
    assert formulas.readable(StyledText("$x^2<1$ is odd here", spans)) == (
        "x²&lt;1 is <tg-spoiler>odd</tg-spoiler> "
        '<a href="https://example.org/?a=&quot;1&quot;&amp;b">here</a>'
    )
