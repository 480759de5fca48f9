from evaluator.evidence.regrouping import regroupings, replay
from evaluator.evidence.work import read_work, setting_of

SETTING = setting_of("14 crates hold 36 bottles each, and 9 crates go. How many remain?", "180")


def test_regrouping_finds_the_other_way_round_and_no_other_operation():
    values = regroupings(read_work("14 - 9 = 5, 5 * 36 = 180", SETTING).trace)
    assert {14 * 36, 9 * 36, 5, 180} <= values
    assert not {14 + 9, 14 * 9, 36 - 9} & values


def test_a_replaced_value_is_carried_through_the_later_steps():
    moves = read_work("14 + 9 = 23, 23 * 36 = 828, 828 / 4 = 207", SETTING).trace.moves
    assert replay(moves[1:], 23, 5) == {23: 5, 828: 180, 207: 45}
