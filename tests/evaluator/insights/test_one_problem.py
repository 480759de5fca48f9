"""Irrelevant quantities, ideal solutions and common mistakes. The examples are model-written."""

import pytest

from evaluator import Label, Problem
from evaluator.errors import InputError
from evaluator.insights import Dossier, IdealSource, bank_of, insight_into

FARM = "A farm has 84 sheep and 17 goats. It sells 29 sheep. How many sheep are left?"
LIBRARY = "На полиці було 73 книжки і 18 журналів. Забрали 26 книжок. Скільки книжок залишилося?"
MARBLES = "Raj has 14 blue marbles and 6 green marbles. He wins 9 blue marbles. "
MARBLES += "How many blue marbles has he now?"
TICKETS = "A family buys 4 tickets at $13 and 4 drinks at $3. How much does it pay?"


def insight(statement, answer=None, reference=None, *, right=(), wrong=(), others=(), verdicts=()):
    labels = [*(Label(text, True) for text in right), *(Label(text, False) for text in wrong)]
    dossier = Dossier(Problem(statement, answer, reference, "p"), tuple(labels), tuple(verdicts))
    return insight_into(dossier, bank_of([*map(Dossier, others), dossier]))


def unneeded(found):
    return [(each.text, each.source) for each in found.irrelevant]


@pytest.mark.parametrize(
    ("statement", "answer", "solution", "phrase"),
    [
        (FARM, "55", "We don't need the 17 goats. 84 - 29 = 55", "17 goats"),
        (LIBRARY, "47", "73 - 26 = 47 (книжок)", "18 журналів"),
        ("Є 25 яблук і дві груші. Забрали 3 яблука. Скільки яблук?", "22", "25-3=22", "дві груші"),
        (MARBLES, "23", "14 plus 9 is 23", "6 green marbles"),
        (
            "В саду 48 яблонь и 13 груш. Посадили ещё 27 яблонь. Сколько яблонь стало?",
            "75",
            "48 + 27 = 75",
            "13 груш",
        ),
    ],
)
def test_an_irrelevant_quantity_is_found_three_ways(statement, answer, solution, phrase):
    assert unneeded(insight(statement, right=[solution])) == [(phrase, IdealSource.SOLUTIONS)]
    assert unneeded(insight(statement, answer)) == [(phrase, IdealSource.SEARCH)]
    stamps = "Mia has 31 stamps and 12 coins. She finds 8 stamps. How many stamps has she?"
    known = Problem(stamps, "39", "31 + 8 = 39", "stamps")
    assert unneeded(insight(statement, others=[known])) == [(phrase, IdealSource.SIMILAR)]
    assert unneeded(insight(statement)) == []


@pytest.mark.parametrize("aside", ["two erasers", "1 eraser", "3 erasers"])
def test_a_small_number_of_another_thing_is_irrelevant_too(aside):
    statement = f"Sam has {aside} and 20 pencils. He loses 7 and buys 5. How many pencils has he?"
    assert [i.text for i in insight(statement, "18", "20 - 7 + 5 = 18").irrelevant] == [aside]


def test_the_question_decides_between_calculations_that_give_the_answer():
    story = "Lee had 12 pens and 15 cards. Now Lee has 7 pens and 10 cards. How many {} went?"
    assert [i.text for i in insight(story.format("pens"), "5").irrelevant] == [
        "15 cards",
        "10 cards",
    ]
    assert [i.text for i in insight(story.format("cards"), "5").irrelevant] == ["12 pens", "7 pens"]


@pytest.mark.parametrize(
    ("statement", "answer", "reference"),
    [
        ("Kim reads 11 pages, then 25, then 19. How many in the 3 days?", "55", "11+25+19 = 55"),
        ("Each of 4 cats eats 35 g. How much do they eat?", "140", "35 + 35 + 35 + 35 = 140"),
        ("Of 45 pupils 33 went home. The rest form 4 teams of how many?", "3", "12 : 4 = 3"),
        ("1 pie takes 3 eggs. How many eggs for 9 pies?", "27", "3 * 9 = 27"),
        ("Is 17 + 25 more than 40?", "yes", "17 + 25 = 42, so yes"),
        ("A farm has 84 sheep and 17 goats. How old is the farmer?", "53", None),
        ("A fence is 20 m long with posts every 5 m. How many posts?", "5", None),
        ("A log is 12 m long. It is cut into pieces of 3 m. How many cuts are needed?", "3", None),
        ("A bus holds 40 pupils. 130 pupils and 4 teachers go. How many buses?", "4", None),
        ("Prove that the sum of two odd numbers is even.", None, None),
    ],
)
def test_thin_evidence_names_no_quantity(statement, answer, reference):
    assert insight(statement, answer, reference).irrelevant == ()


def test_an_analogy_is_not_drawn_where_the_other_thing_may_matter():
    known = Problem(FARM, "55", "84 - 29 = 55", "farm")
    crates = "A shop has 84 pears in each of 17 crates. It sells 29 pears. How many pears are left?"
    assert insight(crates, others=[known]).irrelevant == ()


def test_each_method_gets_its_clearest_solution_with_key_points():
    clear = "One ticket and one drink cost 13 + 3 = 16. Four people pay 16 * 4 = 64. Answer: $64"
    found = insight(
        TICKETS,
        "64",
        right=["64", "4*13=52 4*3=12 52+12=64", "(3+13)*4=64", clear, "13 + 3 = 15, 15 * 4 = 64"],
        verdicts=[Label("4 * (13 + 3) = 64", True)],
    )
    first, second = found.ideals
    assert (first.text, first.count) == (clear, 3)
    assert [clear[slice(*span)] for span in first.key_points][:2] == ["13 + 3 = 16", "16 * 4 = 64"]
    assert (second.count, second.text, second.generated) == (1, "4*13=52 4*3=12 52+12=64", False)


def test_the_reference_comes_first():
    found = insight(FARM, "55", "Sheep left: 84 - 29 = 55", right=["84 - 29 = 55"])
    assert [(each.source, each.count) for each in found.ideals] == [(IdealSource.REFERENCE, 1)]


def test_a_solution_in_words_can_be_the_ideal():
    proof = "Each odd number is one more than an even one, and the spare ones make a pair."
    [ideal] = insight("Why do odd numbers add up to an even one?", right=[proof]).ideals
    assert (ideal.text, ideal.method, ideal.steps) == (proof, "", ())


@pytest.mark.parametrize(
    ("statement", "answer", "steps"),
    [
        (
            "There are 17 boxes with 23 pens in each. 48 pens are sold. How many pens are left?",
            "343",
            "17 * 23 = 391\n391 - 48 = 343",
        ),
        ("A coat costs $240. What is 35% of its price?", "84", "240 * 0.35 = 84"),
        ("A film lasts 3 hours. How many minutes is that?", "180", "3 * 60 = 180"),
        ("Скількома способами можна вибрати 4 учнів з 11?", "330", "C(11; 4) = 330"),
        ("Calculate (17 + 8) * 12.", "300", "17 + 8 = 25\n25 * 12 = 300"),
    ],
)
def test_steps_are_generated_from_the_answer(statement, answer, steps):
    [ideal] = insight(statement, answer).ideals
    assert (ideal.text, ideal.generated) == (steps, True)


def test_steps_are_generated_from_a_similar_problem():
    known = Problem(FARM.replace("84", "60"), "31", "60 - 29 = 31", "farm")
    [ideal] = insight(FARM, others=[known]).ideals
    assert (ideal.text, ideal.source, ideal.generated) == (
        "84 - 29 = 55",
        IdealSource.SIMILAR,
        True,
    )


def test_nothing_is_generated_when_calculations_tie_or_none_fits():
    assert insight("Take 2 and 2. What do you get?", "4").ideals == ()
    assert insight(FARM, "1234567").ideals == ()


def test_a_label_that_was_changed_is_no_mistake():
    labels = (Label("84 + 29 = 113", False), Label("84 + 29 = 113", True))
    dossier = Dossier(Problem(FARM, "55", id="p"), labels)
    assert insight_into(dossier, bank_of([dossier])).mistakes == ()


@pytest.mark.parametrize(
    ("statement", "answer", "last_step"),
    [
        ("A garden is 6 m long and 3 m wide. How long is the fence around it?", "18", "2 * 9 = 18"),
        ("Сторона квадрата 4 см. Знайдіть його периметр.", "16", "4 * 4 = 16"),
        ("Find the mean of 4, 8 and 6.", "6", "18/3 = 6"),
        ("Найдите наибольший общий делитель чисел 12 и 18.", "6", "gcd(12; 18) = 6"),
        ("Two angles of a triangle are 50° and 60°. Find the third.", "70", "130 - 60 = 70"),
        ("The legs are 6 cm and 8 cm. Find the hypotenuse.", "10", "√100 = 10"),
        ("How many primes lie between 10 and 14?", "4", None),
        ("A rectangle has perimeter 20 and length 5. Find its area.", "25", "5 * 5 = 25"),
        ("Find the remainder when 17 is divided by 12.", "5", "17 mod 12 = 5"),
        ("Simplify 6/8.", "3/4", None),
    ],
)
def test_a_named_subject_gets_its_own_formula_or_nothing(statement, answer, last_step):
    found = insight(statement, answer)
    assert [each.steps[-1] for each in found.ideals] == ([last_step] if last_step else [])
    assert found.irrelevant == ()


def test_a_calculation_with_the_same_operations_is_still_a_rival():
    change = "Sam buys 3 pens at $4 each and pays with a $20 note. How much change does he get?"
    assert insight(change, "8").ideals == ()  # 3 + 20/4 is 8 too
    assert insight(change.replace("20", "50"), "38").ideals[0].text == "3 * 4 = 12\n50 - 12 = 38"


@pytest.mark.parametrize(
    ("statement", "answer", "phrases"),
    [
        (
            "Al made 58 cakes and 46 pies. He sold 51 cakes and 45 pies. "
            "How many more cakes than pies did he sell?",
            "6",
            ["58 cakes", "46 pies"],
        ),
        (
            "A trip takes 64 pupils. Each table seats 12 pupils and each bus seats 4 pupils. "
            "How many buses are needed?",
            "16",
            ["12 pupils"],
        ),
        ("4 ducks sat. 3 more ducks and 8 geese came. How many more geese than ducks?", "1", []),
        ("Zoe shares 56 sweets equally. She has 47 cards. How many cards?", "47", ["56 sweets"]),
    ],
)
def test_the_search_heeds_the_questions_verbs_and_things(statement, answer, phrases):
    assert [each.text for each in insight(statement, answer).irrelevant] == phrases


def test_only_solutions_make_an_irrelevant_number_more_than_a_guess():
    assert [each.guessed for each in insight(FARM, "55").irrelevant] == [True]
    graded = insight(FARM, "55", right=["55"], verdicts=[Label("84 - 29 = 55", True)])
    assert [each.guessed for each in graded.irrelevant] == [False]


def test_chatter_does_not_make_a_solution_clearer():
    chatty = "hi, my brother Ben Okafor thinks that maybe 84 - 29 = 55 sheep are left"
    assert insight(FARM, "55", right=[chatty, "84 - 29 = 55"]).ideals[0].text == "84 - 29 = 55"


@pytest.mark.parametrize("finally_right", [True, False])
def test_the_latest_label_stands_however_the_working_is_spaced(finally_right):
    labels = (Label("84-29=55", not finally_right), Label("84 - 29 = 55", finally_right))
    dossier = Dossier(Problem(FARM, id="p"), labels)
    found = insight_into(dossier, bank_of([dossier]))
    assert bool(found.ideals) == bool(found.irrelevant) == finally_right


def test_a_mistyped_reference_is_not_the_ideal():
    found = insight(FARM, "55", "84 - 29 = 65", right=["84 - 29 = 55"])
    assert [each.text for each in found.ideals] == ["84 - 29 = 55"]


def test_two_problems_cannot_share_an_id():
    with pytest.raises(InputError, match="Two problems"):
        bank_of([Dossier(Problem(FARM)), Dossier(Problem(TICKETS))])
