"""A label teaches a method, and a refusal counts against that method alone."""

import pytest

from evaluator import Label, Problem, fit, fit_many, learn_strictness
from evaluator.model import Doubt

BOX = Problem("Find the diagonal of a box with edges 2 cm, 3 cm and 6 cm.", "7")
OCTAGON = Problem("Find each interior angle of a regular octagon.", "135°")
SHELLS = Problem("Tom has 221 shells and gives away 101. How many shells are left?", "120")
SOUND, LUCKY = "√(2²+3²+6²)=√49=7", "6+3-2=7"


def outcome(evaluator, text):
    verdict = evaluator.grade(text)
    return verdict.score if verdict.sure else verdict.unsure_because


@pytest.mark.parametrize(
    ("problem", "accepted", "classmate"),
    [
        (BOX, LUCKY, "6+3=9, 9-2=7 cm"),
        (OCTAGON, "360/8=45, 180-45=135", "exterior angle 360:8=45 so 180-45=135°"),
    ],
)
def test_one_tick_settles_everyone_who_used_the_method(problem, accepted, classmate):
    before = fit(problem)
    assert not before.grade(classmate).sure
    assert before.grade(classmate).method == before.grade(accepted).method is not None
    assert outcome(fit(problem, [Label(accepted, True)]), classmate) == 1


def test_the_reference_makes_its_method_known():
    problem = Problem(OCTAGON.statement, "135°", "The exterior angle is 360/8 = 45. 180 - 45 = 135")
    assert outcome(fit(problem), "360:8=45\n180-45=135") == 1


def test_a_cross_on_a_right_answer_counts_against_that_method_alone():
    refused = [Label(text, False) for text in (LUCKY, "3+6-2=7", "6-2+3=7 cm", "6+3=9, 9-2=7")]
    evaluator = fit(BOX, refused)
    assert evaluator.key_conflict is None
    assert evaluator.grade(SOUND) == fit(BOX).grade(SOUND)
    assert outcome(evaluator, SOUND) == 1
    assert outcome(evaluator, "3-2=1, 1+6=7") == 0


def test_refused_methods_make_no_other_problem_stricter():
    lessons = [(BOX, [Label(LUCKY, False), Label("3+6-2=7", False)]), (SHELLS, [])]
    assert learn_strictness(lessons) == 0
    assert outcome(fit_many(lessons)[1], "221-101=120") == 1


def test_a_cross_on_a_known_method_refuses_nobody():
    once = [Label("√(4+9+36)=7", False)]
    assert outcome(fit(BOX, once), SOUND) == 1
    twice = [*once, Label("d=√(2²+3²+6²)=7", False)]
    assert outcome(fit(BOX, twice), SOUND) == Doubt.REFUSED_METHOD


def test_a_cross_on_a_false_line_is_not_about_the_method():
    evaluator = fit(SHELLS, [Label("221-101=130, no wait 221-101=120, 5+5=11. Answer: 120", False)])
    assert outcome(evaluator, "221-101=120") == 1


def test_accepted_words_do_not_vouch_for_sums_that_happen_to_fit_them():
    boat = Problem(
        "A boat goes 24 km downstream and back in 5 hours. The current is 2 km/h. Find its speed.",
        "10",
    )
    by_trial = "at 10 it takes 24:12=2 there and 24:8=3 back, 5 in all. Answer: 10"
    assert outcome(fit(boat, [Label(by_trial, True)]), "5*2=10") != 1
