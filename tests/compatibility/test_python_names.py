"""Programs written against a release keep working."""

import evaluator
from evaluator.reading import Match, compare, intent, read_key, read_solution, read_statement

RELEASED = """EMBEDDING_MODEL MAX_TEXT_LENGTH Evaluator HeadStart InputError KeyConflict KeyPoint
    Kind Label Options Phrase Problem Verdict fit fit_many learn_strictness"""
KINDS = """right_answer wrong_answer wrong_unit wrong_form hedge right_step wrong_arithmetic
    wrong_step unsupported irrelevant_quantity key_phrase neighbour labelled"""


def test_the_released_names_are_there():
    assert set(RELEASED.split()) <= set(evaluator.__all__)
    assert set(KINDS.split()) <= set(evaluator.Kind)


def test_values_take_their_released_arguments_by_position():
    assert evaluator.Problem("s", "a", "r", "i").id == "i"
    assert evaluator.Label("s", True).correct
    verdict = evaluator.Verdict(1, 0.9, True, (), None, True, False)
    assert (verdict.bare_answer, verdict.unfinished) == (True, False)


def test_the_reader_does_what_its_released_page_teaches():
    statement = read_statement("5 boxes hold 120 pens. How many pens are in 3 boxes?")
    key = read_key("72", statement)
    reading = read_solution("120:5=24*3=72", statement, key)
    assert [step.holds for step in reading.steps] == [True, True]
    assert compare(reading.answer, key, statement) is Match.EQUAL
    assert (reading.pasted, reading.answer.doubtful, reading.answer.span) == ((), False, (11, 13))
    outcomes = {"EQUAL", "WRONG_VALUE", "WRONG_UNIT", "WRONG_FORM", "HEDGE", "UNKNOWN"}
    assert outcomes <= Match.__members__.keys()
    kinds = [intent(text, statement.text).name for text in ("3*24=72", "what is a box?", "thanks")]
    assert kinds == ["SOLUTION", "QUESTION", "CHATTER"]


def test_the_reader_still_follows_equations():
    statement = read_statement("Solve 2x + 3 = 11.")
    reading = read_solution("2x + 3 = 11\n2x = 14", statement)
    assert reading.steps[-1].holds is False
