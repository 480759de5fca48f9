"""What a new problem inherits from a known one. The examples are model-written."""

import pytest

from evaluator import HeadStart, Kind, Label, Options, Problem, fit
from evaluator.insights import Dossier, bank_of, inheritance, profile_of

FARM = "Tom has {} sheep and {} goats. He sells {} sheep. How many sheep are left?"
KNOWN = Dossier(
    Problem(FARM.format(84, 17, 29), "55", id="farm"),
    (
        Label("84 - 29 = 55", True),
        Label("84 + 17 - 29 = 72", False),
        Label("84 + 29 = 113", False),
        Label("84 - 29 = 65", False),
    ),
)


def inherited(statement, answer=None, known=KNOWN):
    kin = bank_of([known]).kin(profile_of(Problem(statement, answer, id="new")))
    return inheritance(kin, [known]) if kin else None


@pytest.mark.parametrize(
    "statement",
    [
        FARM.format(93, 14, 38),
        "Ann has 93 stamps and 14 coins. She loses 38 stamps. How many stamps are left?",
        "Оля мала 93 марки і 14 монет. Вона загубила 38 марок. Скільки марок залишилося?",
    ],
)
def test_other_numbers_or_another_story_inherit_the_answer_and_the_wrong_plans(statement):
    found = inherited(statement)
    assert (found.answer, found.steps, found.confirmed) == ("55", ("93 - 38 = 55",), False)
    assert found.head_start == HeadStart(
        ("93 + 14 = 107", "93 + 14 - 38 = 69", "93 + 38 = 131"), ("14",)
    )
    assert inherited(statement, "55").confirmed


def test_the_grader_points_at_an_inherited_wrong_step():
    problem = Problem(FARM.format(93, 14, 38), "55")
    options = Options(head_start=inherited(problem.statement, "55").head_start)

    def kinds(evaluator):
        return {point.kind for point in evaluator.grade("93 + 14 - 38 = 69").key_points}

    assert Kind.WRONG_STEP in kinds(fit(problem, options=options)) - kinds(fit(problem))


@pytest.mark.parametrize(
    "statement",
    [
        "Tom has 93 sheep and 14 goats. He buys 38 sheep. How many sheep has he now?",
        "Tom has 93 sheep and 14 goats. He sells 8 goats. How many goats are left?",
        "Tom has 93 sheep and 14 goats. He sells 38 sheep. How many animals are left?",
        "Tom has 93 sheep and 14 goats. Sam sells 38 sheep. How many sheep has Tom left?",
        "Tom has 93 sheep and 14 goats. He sells 38% of the sheep. How many sheep are left?",
        FARM.format(20, 14, 38),
    ],
)
def test_a_change_that_matters_gets_no_answer(statement):
    assert inherited(statement) is None


def test_an_answer_that_differs_is_not_confirmed():
    found = inherited(FARM.format(93, 14, 38), "65")
    assert (found.answer, found.confirmed) == ("55", False)


def test_a_percentage_carries_over_in_the_form_that_the_solution_used():
    coat = "A coat costs ${}. The price rises by {}%. What is the new price?"
    known = Dossier(Problem(coat.format(80, 15), "92", "80 * 1.15 = 92", "coat"))
    assert inherited(coat.format(250, 8), known=known).answer == "270"


def test_equal_numbers_in_the_known_problem_hide_which_was_used():
    known = Dossier(Problem(FARM.format(84, 29, 29), "55", "84 - 29 = 55", "farm"))
    assert inherited(FARM.format(93, 14, 38), known=known) is None


def test_the_graders_own_verdicts_are_not_inherited():
    known = Dossier(KNOWN.problem, KNOWN.labels[:1], verdicts=KNOWN.labels[1:])
    assert inherited(FARM.format(93, 14, 38), known=known).head_start.wrong_steps == ()


def test_a_number_is_not_inherited_as_irrelevant_on_the_graders_word():
    shop = "Pens cost {} and pads cost {}. Lea buys {} pens with her {}. What is her change?"
    problem, work = Problem(shop.format(7, 9, 3, 50), "29", id="shop"), "3*7=21, 50-21=29"
    new = shop.format(8, 11, 4, 70)
    labelled, graded = (Label(work, True),), (Label(f"so {work}", True),)
    assert inherited(new, "38", Dossier(problem, labelled)).head_start.irrelevant == ("11",)
    assert inherited(new, "38", Dossier(problem, (), graded)).head_start.irrelevant == ()


def test_a_calculation_that_was_only_guessed_is_not_offered():
    unsolved = Dossier(KNOWN.problem)
    assert inherited(FARM.format(93, 14, 38), known=unsolved) is None
    assert inherited(FARM.format(93, 14, 38), "65", known=unsolved) is None


@pytest.mark.parametrize(
    ("story", "old", "reference", "new", "answer"),
    [
        (
            "Al makes {} trips a month and pays ${} a trip. How much does he pay in a year?",
            (12, 3),
            "12 * 3 = 36, 36 * 12 = 432",
            (4, 3),
            "144",
        ),
        (
            "Al has {} nuts, Bo {}, Cy {} and Di {}. They pool and share them. How many each?",
            (42, 40, 57, 21),
            "42 + 40 + 57 + 21 = 160, 160 / 4 = 40",
            (14, 20, 19, 7),
            "15",
        ),
        (
            "{} sweets fill {} bags. Al takes {} bags. How many sweets are left?",
            (126, 18, 17),
            "126 / 18 = 7, 17 * 7 = 119, 126 - 119 = 7",
            (63, 9, 5),
            "28",
        ),
    ],
)
def test_working_read_through_a_coincidence_raises_no_warning(story, old, reference, new, answer):
    known = Dossier(Problem(story.format(*old), reference=reference, id="known"))
    found = inherited(story.format(*new), answer, known)
    assert found is None or found.confirmed


def test_a_value_on_the_way_of_any_sound_method_is_not_inherited_as_wrong():
    story = "Al has ${} and spends ${} and then ${}. How much is left?"
    right = ("17 + 26 = 43, 90 - 43 = 47", "90 - 17 = 73, 73 - 26 = 47")
    labels = [Label(text, True) for text in right]
    labels += [Label("90 - 17 = 73", False), Label("90 + 17 = 107", False)]
    known = Dossier(Problem(story.format(90, 17, 26), "47", id="known"), tuple(labels))
    found = inherited(story.format(95, 19, 28), "48", known)
    assert found.head_start.wrong_steps == ("95 + 19 = 114",)


@pytest.mark.parametrize(
    ("story", "old", "key", "reference", "new", "offered"),
    [
        ("Of {} pens, {} are red. What fraction?", (12, 3), "1/4", "3/12 = 1/4", (10, 2), "1/5"),
        ("Al walks {} km and {} km. How far?", (3, 5), "8 km", "3 + 5 = 8", (4, 7), "11 km"),
        ("Pens are ${}. What do {} cost?", (3, 7), "$21", "3 * 7 = 21", (2.5, 3), "$7.5"),
        ("Зошит коштує {} грн. А {}?", (13, 6), "78 грн", "13·6 = 78", (12, 5), "60 грн"),
        ("A box holds {} kg. How many boxes for {} kg?", (4, 12), "3", "12 : 4 = 3", (4, 14), None),
        ("Find the gcd of {} and {}.", (12, 18), "6", "18 - 12 = 6", (20, 35), None),
    ],
)
def test_an_offer_keeps_the_keys_form_and_makes_sense(story, old, key, reference, new, offered):
    known = Dossier(Problem(story.format(*old), key, reference, "known"))
    found = inherited(story.format(*new), known=known)
    assert (found and found.answer) == offered
    assert offered is None or inherited(story.format(*new), offered, known).confirmed


def test_an_answer_that_may_have_been_rounded_raises_no_warning():
    story = "A rope of {} m is cut into {} equal parts. How long is each?"
    known = Dossier(Problem(story.format(12, 4), "3", "12 : 4 = 3", "known"))
    assert inherited(story.format(22, 7), "3.1", known) is None
