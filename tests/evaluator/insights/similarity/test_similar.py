"""Problems are compared by what is calculated. The examples are model-written."""

import json
import random

import pytest

from benchmarks.outside_data import outside_data
from evaluator import Label, Problem
from evaluator.insights import Bank, Dossier, bank_of, insight_into, profile_of
from tests.evaluator.insights.similarity.formulas import name_of

PAPER = outside_data("data", "paper-examples.jsonl")

FLAGS = Problem(
    "A ship has 7 flags: 4 blue flags and 3 white flags. How many signals can it hoist?",
    "35",
    "7!/(4!*3!) = 35",
    "flags",
)
BEADS = Problem(
    "Оля має 6 намистин: чотири червоні намистини і дві жовті намистини. Скільки є низок?",
    "15",
    "6! = 720. 720 : 4! = 30, 30 : 2! = 15",
    "beads",
)
BOXES = "There are 6 boxes with 8 pens in each, and 5 loose pens."
PENS = Problem(f"{BOXES} How many pens are there?", "53", "6 * 8 = 48, 48 + 5 = 53", "pens")
FEWER = Problem(f"{BOXES} How many more are boxed?", "43", "6 * 8 = 48, 48 - 5 = 43", "fewer")
TAXI = Problem(
    "Посадка в таксі коштує 40 грн, а кілометр — 13 грн. Скільки коштує поїздка на 9 км?",
    "157",
    "40 + 9 · 13 = 157",
    "taxi",
)


def bank(*problems):
    return bank_of(map(Dossier, problems))


def nearest(indexed, problem):
    return indexed.similar(indexed.profiles[problem.id])[0]


def formula(statement, reference):
    return name_of(profile_of(Problem(statement, reference=reference, id="p")).shapes[0])


def formulas(indexed):
    return [name_of(indexed.profiles[group.problems[0]].shapes[0]) for group in indexed.groups]


@pytest.mark.skipif(not PAPER.exists(), reason="needs MATHMARK_DATA")
@pytest.mark.parametrize("language", ["en", "uk"])
def test_the_papers_examples(language):
    rows = {row["problem"]: row for row in map(json.loads, PAPER.read_text("utf-8").splitlines())}
    dossiers = {
        name: Dossier(Problem(row["statement"], row["answer"], row["reference"], name))
        for name, row in rows.items()
        if name.endswith(language)
    }
    indexed = bank_of(dossiers.values())
    for one, other in (("shells", "cars"), ("fruit", "letters"), ("letters", "fruit")):
        ours, theirs = rows[f"{one}-{language}"], rows[f"{other}-{language}"]
        insight = insight_into(dossiers[ours["problem"]], indexed)
        assert insight.similar[0].problem == theirs["problem"]
        assert insight.similar[0].pairs == tuple(zip(ours["pairs"], theirs["pairs"], strict=True))
        unneeded = [ours["pairs"][1]] if one == "shells" else []
        assert [each.text for each in insight.irrelevant] == unneeded


def test_one_structure_is_near_across_stories_languages_and_steps():
    indexed = bank(FLAGS, PENS, BEADS, TAXI)
    assert nearest(indexed, FLAGS).problem == "beads"
    assert nearest(indexed, FLAGS).pairs == (
        ("7 flags", "6 намистин"),
        ("4 blue flags", "чотири червоні намистини"),
        ("3 white flags", "дві жовті намистини"),
    )
    assert list(zip(formulas(indexed), (g.problems for g in indexed.groups), strict=True)) == [
        ("a!/(b!·c!)", ("flags", "beads")),
        ("a·b + c", ("pens", "taxi")),
    ]


def test_a_binomial_coefficient_is_its_factorials():
    coins = "Zoe tosses 9 coins and gets 5 heads and 4 tails. In how many orders?"
    dossier = Dossier(Problem(coins, "126", "C(9, 5) = 126", "coins"))
    insight = insight_into(dossier, bank_of([Dossier(PENS), Dossier(FLAGS), dossier]))
    assert insight.irrelevant == ()
    assert insight.similar[0].pairs == (
        ("9 coins", "7 flags"),
        ("5 heads", "4 blue flags"),
        ("4 tails", "3 white flags"),
    )


def test_one_story_with_another_structure_is_further_than_another_story():
    indexed = bank(PENS, FEWER, TAXI)
    taxi, fewer = indexed.similar(indexed.profiles["pens"])
    assert (taxi.problem, fewer.problem) == ("taxi", "fewer")
    assert taxi.similarity > 0.8 > 0.7 > fewer.similarity
    assert ("5 loose pens", "40 грн") in taxi.pairs


@pytest.mark.parametrize(
    "reference",
    [
        "90 - 14 - 23 + 8 = 61",
        "14 + 23 = 37, 90 - 37 = 53, 53 + 8 = 61",
        "8 + 90 = 98 - 23 = 75 - 14 = 61",
        "90 - (23 - 8 + 14) = 61",
        "90 take away 14 is 76. 76 minus 23 is 53. 53 plus 8 makes 61",
        "That leaves 76. 76 - 23 = 53, and 53 + 8 = 61",
    ],
)
def test_order_grouping_and_steps_do_not_count(reference):
    statement = "A bus has 90 seats. 14 are taken, then 23 more, and 8 people leave."
    assert formula(statement, reference) == "a + b − c − d"


@pytest.mark.parametrize(
    ("statement", "reference", "name"),
    [
        ("A coat costs $80, less 25%.", "80 * 25/100 = 20, 80 - 20 = 60", "a − a·b"),
        ("Rows of 9 hold 50 chairs. How many rows?", "50 : 9 = 5 r 5, so 6 rows", "ceil(a/b)"),
        ("The legs are 3 and 4.", "√(3^2 + 4^2) = 5", "√(a^b + c^b)"),
        ("Choose 3 of 8 pupils.", "C(8, 3) = 56", "C(a, b)"),
        ("A coat costs $80, less 25%.", "80 : 100 * 25 = 20, 80 - 20 = 60", "a − a·b"),
        ("In how many ways can 5 books stand?", "5·4·3·2·1 = 120", "a!"),
        ("Сколькими способами выбрать 2 из 12?", "12 * 11 / 2 = 66", "C(a, b)"),
        ("Calculate 1/2 + 1/3.", "3/6 + 2/6 = 5/6", "a + b"),
        ("Solve 3x + 5 = 20.", "3x = 20 - 5\n3x = 15\nx = 15/3 = 5", "a·x + b = c"),
        ("Solve 3x + 4 = 19.", "3x = 15, x = 5", "a·x + b = c"),
    ],
)
def test_a_calculation_has_its_structure(statement, reference, name):
    assert formula(statement, reference) == name


def test_accepted_solutions_stand_in_for_a_reference_and_rejected_ones_do_not():
    unsolved = Problem(PENS.statement, id="new")
    right, wrong = Label("5 + 8 * 6 = 53", True), Label("6 + 8 + 5 = 19", False)
    indexed = Bank([profile_of(unsolved, [wrong, right, wrong]), profile_of(TAXI)])
    assert formulas(indexed) == ["a·b + c"]


def test_a_problem_with_no_solutions_falls_back_on_its_statement():
    knights = Problem("In how many ways can knights sit at a round table?", id="knights")
    guests = Problem("Guests sit at a round table. Count the ways to seat them.", id="guests")
    indexed = bank(knights, TAXI, guests, Problem("Prove that zero is even.", id="zero"))
    assert [(s.problem, s.by_calculation) for s in indexed.similar(profile_of(knights))] == [
        ("guests", False)
    ]
    assert indexed.group_of("knights").problems == ("knights", "guests")
    assert indexed.group_of("knights").topic == "counting"
    assert indexed.group_of("zero").topic == ""


def test_an_empty_bank_has_nothing_to_say():
    assert (bank().groups, bank().similar(profile_of(PENS)), bank().kin(profile_of(PENS))) == (
        [],
        [],
        [],
    )


def test_odd_texts_give_no_crash_and_only_true_spans():
    pieces = "0 1 2 12 0.5 -3 1/3 25% 5! 10^400 9999999999999999999 + - * : = ( ) x , . ? r "
    pieces += "twice each apples Tom ways \n √ 3:30 км/год"
    pool, chance = pieces.split(" "), random.Random(5)

    def text(length):
        return " ".join(chance.choices(pool, k=length))

    dossiers = [
        Dossier(
            Problem(text(14), chance.choice([None, "0", "12", text(2)]), text(12), str(number)),
            tuple(Label(text(9), correct) for correct in (True, False)),
        )
        for number in range(60)
    ]
    dossiers.append(Dossier(Problem("", id="blank")))
    dossiers.append(Dossier(Problem("1 " * 900, "900", "+".join("1" * 900) + "=900", "long")))
    indexed = bank_of(dossiers)
    for dossier in dossiers:
        insight = insight_into(dossier, indexed)
        assert all(dossier.problem.statement[slice(*i.span)] == i.text for i in insight.irrelevant)
        assert all(m.example.solution.text[slice(*m.example.span)] for m in insight.mistakes)
        assert all(0 < each.similarity <= 1 for each in insight.similar)


def test_a_discount_and_change_from_a_note_are_different_groups():
    coat = Problem("A coat costs $80, less 25%.", "60", "80 - 80 * 0.25 = 60", "coat")
    note = Problem("Pay for 3 pens at $4 with $20.", "8", "20 - 3 * 4 = 8", "note")
    assert formulas(bank(coat, note)) == ["a − a·b", "a − b·c"]


def test_an_unsolved_problem_joins_the_solved_one_that_it_reads_like():
    again = Problem(PENS.statement.replace("6", "7").replace("8", "9"), id="again")
    indexed = bank(PENS, TAXI, FEWER, again)
    assert indexed.group_of("again").problems == ("pens", "taxi", "again")
    assert nearest(indexed, again).problem == "pens"


def test_a_shared_number_alone_is_no_likeness_within_a_language():
    hands = Problem("8 people shake hands.", id="hands")
    assert bank(Problem("Draw a square of side 8.", id="square")).similar(profile_of(hands)) == []
