"""One graph for each solution: its links, and its method as a function of the givens."""

import pytest

from evaluator.calculation.terms import written
from evaluator.derivation import Origin, derive, setting_of

TICKETS = setting_of("A ticket costs $13 and a drink $4. Ann buys 6 tickets and 5 drinks.", "$98")
JACKET = setting_of("A jacket costs 1600 UAH. Its price rises by 25%. What is it now?", "2000")
TRAIN = setting_of(
    "A train passes a pole in 6 seconds and a 150 m platform in 16 seconds. How long is it?", "90"
)
BOX = setting_of("A box measures 2 cm by 3 cm by 6 cm. Find the length of its diagonal.", "7 cm")


def methods(text, setting):
    return {account.method for account in derive(text, setting).accounts}


def test_each_link_has_its_span_its_status_and_what_it_rests_on():
    text = "6*13=78, 5*4=25, 78+25=103"
    links = derive(text, TICKETS).links
    assert [text[slice(*link.span)] for link in links] == ["6*13=78", "5*4=25", "78+25=103"]
    assert [link.holds for link in links] == [True, False, True]
    assert (links[1].witness, links[2].rests_on) == ("20", (0, 1))


def test_each_number_has_an_origin():
    links = derive("6*13=78, 78+20=98, 98*100=9800, 9800+4321=14121", TICKETS).links
    assert [[operand.origin for operand in link.operands] for link in links] == [
        [Origin.GIVEN, Origin.GIVEN],
        [Origin.WORKED_OUT, Origin.MENTAL],
        [Origin.WORKED_OUT, Origin.CONSTANT],
        [Origin.WORKED_OUT, Origin.UNKNOWN],
    ]


def test_a_false_line_of_algebra_is_a_false_link():
    work = derive("3x = 21\nx = 7", setting_of("Solve 3x + 6 = 15", "3"))
    assert work.false_links[0].span == (0, 7)
    assert not work.wholly_checked


@pytest.mark.parametrize(
    ("setting", "first", "second"),
    [
        (TICKETS, "6*13+5*4=98", "13*6=78, 4*5=20, 78+20=98"),
        (TICKETS, "6*13+5*4=98", "tickets are 78 and drinks are 20, so 98"),
        (TICKETS, "6*13+5*4=98", "13x6=78+20=98"),
        (JACKET, "1600*1.25=2000", "1600:100*25=400, 1600+400=2000"),
        (JACKET, "1600*1.25=2000", "25% of 1600 = 400, 1600+400=2000"),
        (JACKET, "1600*1.25=2000", "1600/4=400, 1600+400=2000"),
        (TRAIN, "16-6=10, 150/10=15, 15*6=90", "x/6 = (x+150)/16, so x = 90"),
    ],
)
def test_one_function_is_one_method_however_it_is_written(setting, first, second):
    assert methods(first, setting) & methods(second, setting)


def test_calculations_that_agree_only_on_these_givens_are_two_methods():
    assert methods("6+3-2=7", BOX).isdisjoint(methods("√(2²+3²+6²)=7", BOX))


def test_the_steps_join_into_one_term():
    work = derive("6*13=78, 78+20=98", TICKETS)
    assert written(work.working.term).replace("4 * 5", "5 * 4") == "6 * 13 + 5 * 4 = 98"
    assert written(work.working_as_written.term) == "6 * 13 + 20 = 98"
    assert work.wholly_checked


def test_the_answer_is_never_its_own_reason():
    assert all(account.conjured for account in derive("98*1=98", TICKETS).accounts)
