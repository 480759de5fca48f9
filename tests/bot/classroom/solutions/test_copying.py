from types import SimpleNamespace

from bot.classroom.solutions import copying

PROBLEM = SimpleNamespace(
    statement="Prove that the square of an odd number is odd.", reference=None
)
PROOF = (
    "Any odd number is one more than some even number, so imagine a square of dots with one extra "
    "row and one extra column. The big block splits into pairs, the row pairs off with the "
    "column, and only the corner dot has no partner, which makes the total odd."
)
OTHER = (
    "Suppose the square were even. Then two would divide it, and because two is prime it would "
    "divide the number itself as well. But we were told that the number is odd, so that cannot "
    "happen, and the square has to be odd after all."
)


def pairs(*texts, problem=PROBLEM):
    sent = [SimpleNamespace(person_id=n, text=t, readable=True) for n, t in enumerate(texts)]
    return [(c.earlier.person_id, c.later.person_id) for c in copying.find(problem, sent)]


def test_a_few_changed_words_hide_nothing():
    assert pairs(PROOF, OTHER, PROOF.replace("imagine", "draw").replace("big", "large")) == [(0, 2)]


def test_what_much_of_the_class_wrote_is_standard():
    assert pairs(*[PROOF] * 3) == [(0, 1), (0, 2)]
    assert pairs(*[PROOF] * 12) == []


def test_the_teachers_own_words_are_no_copy():
    assert pairs(PROOF, PROOF, problem=SimpleNamespace(statement=PROOF, reference=None)) == []


def test_long_calculations_are_no_copy():
    working = "\n".join(f"{n}x + {n + 1} = {2 * n + 1}, x = 1" for n in range(30))
    assert pairs(working, working) == []
