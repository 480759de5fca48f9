"""Which solutions may be models, and how mistakes are counted. The examples are model-written."""

import pytest

from bot.locales import LANGUAGES, Words
from evaluator import Label, Problem
from evaluator.insights import Dossier, HandedIn, bank_of, insight_into, needing_help, slips_in
from evaluator.insights.naming import METHODS, TOPICS

FARM = Problem("A farm has 84 sheep and 17 goats. It sells 29 sheep. How many are left?", "55")
QUADRATIC = Problem("Solve x² − 5x + 6 = 0.", "2; 3")


def insight(problem, *, accepted=(), refused=(), passed=()):
    labels = [*(Label(text, True) for text in accepted), *(Label(text, False) for text in refused)]
    dossier = Dossier(problem, tuple(labels), tuple(Label(text, True) for text in passed))
    return insight_into(dossier, bank_of([dossier]))


def test_methods_have_a_teachers_names_and_keep_their_lines():
    by_formula = "D=25-24=1\nx=(5±1)/2\nx1=3, x2=2"
    by_factors = "(x-2)(x-3)=0\nx=2 or x=3"
    found = insight(QUADRATIC, passed=[f"hi there\n{by_formula}", by_factors]).ideals
    assert {each.method: each.text for each in found} == {
        "discriminant": by_formula,
        "factorising": by_factors,
    }


def test_a_reason_in_words_is_no_chatter():
    problem = Problem("Розв'яжіть рівняння √(x + 7) = x + 1.", "2")
    lines = "х+7=х²+2х+1\nх²+х-6=0\nх=2, х=-3 не підходить, бо від'ємне\nВідповідь: 2"
    [ideal] = insight(problem, accepted=[f"Добрий день!\n{lines}\nдякую 🙂"]).ideals
    assert ideal.text == lines


@pytest.mark.parametrize(
    ("problem", "text"),
    [
        (Problem("Find the diagonal of a box with edges 2, 3 and 6.", "7"), "6 + 3 - 2 = 7"),
        (QUADRATIC, "D=25+24=49\nx1=2, x2=3"),
    ],
)
def test_a_mark_by_the_bot_makes_no_model_of_unchecked_work(problem, text):
    assert text not in [each.original for each in insight(problem, passed=[text]).ideals]


def test_an_accepted_solution_with_a_false_line_is_no_model():
    assert all(e.generated for e in insight(FARM, accepted=["84 - 29 = 65, so 55"]).ideals)


def test_mistakes_are_grouped_by_name():
    refused = ["84 - 29 = 65", "84 + 17 - 29 = 72", "17 + 84 = 101, 101 - 29 = 72", "84 + 29 = 113"]
    found = insight(FARM, accepted=["84 - 29 = 55"], refused=refused).mistakes
    assert [(each.count, each.diagnosis) for each in found] == [
        (2, "irrelevant_quantity"),
        (1, "arithmetic"),
        (1, "wrong_operation"),
    ]


def test_a_step_of_an_accepted_solution_is_never_blamed():
    problem = Problem("There are 4 boxes of 3 pens, and 5 more pens. How many pens?", "17")
    found = insight(
        problem,
        accepted=["4 * 3 = 12, 12 + 5 = 17"],
        refused=["4 * 3 = 12. Answer: 12", "3*4=12, 12-5=7", "4 * 3 = 12. Answer: 20"],
    )
    blamed = [s.solution.text[slice(*s.span)] for each in found.mistakes for s in each.slips]
    assert sorted(blamed) == ["12", "12-5=7", "20"]


def test_a_pupil_who_mends_one_mistake_in_several_problems_still_needs_help():
    def dossier(name, statement, answer, *tries):
        sent = (HandedIn(name, n, who, text, right) for n, (who, text, right) in enumerate(tries))
        return Dossier(Problem(statement, answer, id=name), handed_in=tuple(sent))

    dossiers = [
        dossier(
            "a",
            "Solve x + 5 = 12.",
            "7",
            ("Ann", "x = 12 + 5\nx = 17", False),
            ("Ann", "x = 7", True),
            ("Ben", "x = 12 + 5\nx = 17", False),
            ("Ben", "x = 7", True),
        ),
        dossier(
            "b",
            "Solve x − 4 = 9.",
            "13",
            ("Ann", "x = 9 - 4\nx = 5", False),
            ("Ann", "x = 13", True),
        ),
    ]
    slips = [slip for each in dossiers for slip in slips_in(each)]
    [needy] = needing_help((sent for each in dossiers for sent in each.handed_in), slips)
    assert (needy.pupil, needy.unsolved, needy.diagnoses) == ("Ann", (), ("sign",))


@pytest.mark.parametrize(
    ("statement", "answer", "topic"),
    [
        ("Solve 3x + 5 = 20.", "5", "linear_equations"),
        ("Розв'яжіть рівняння 2x² − 7x + 3 = 0.", "0,5; 3", "quadratic_equations"),
        ("Решите неравенство 5 − 2x > 11.", "x < −3", "inequalities"),
        ("Differentiate y = x³.", "3x²", "derivatives"),
        ("A coat costs $240. What is 35% of its price?", "84", "percentages"),
        ("Why is the sum of two odd numbers even?", None, ""),
    ],
)
def test_a_group_has_a_teachers_name_or_none(statement, answer, topic):
    assert insight(Problem(statement, answer)).group.topic == topic


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_topic_and_method_has_its_words(language):
    keys = [*(f"topic-{name}" for name in TOPICS), *(f"method-{name}" for name in METHODS)]
    assert all(map(Words(language), keys))
