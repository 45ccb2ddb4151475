from itertools import chain

import pytest

from games.engine import Fault, IllegalAction, Play, Rules, parse_action
from tests.boards.tree.positions import opened, random_rounds


def fault_of(now, text):
    with pytest.raises(IllegalAction) as refusal:
        now.apply(parse_action(text))
    return refusal.value.fault


def test_hands_are_smaller_for_seven_and_eight():
    assert [Rules(n, "chickenfoot").hand_size for n in range(2, 9)] == [7, 7, 7, 7, 7, 6, 5]


def test_all_the_rounds_count_down_from_nine_to_blank():
    rules = Rules(2, "chickenfoot")
    roots = [str(rules.variant.empty_board(rules, n + 1).root) for n in range(rules.rounds)]
    assert roots == [f"{n}-{n}" for n in range(9, -1, -1)]


def test_a_refusal_says_whether_the_foot_or_the_tile_is_in_the_way():
    now = opened("5-5 1-0", "5-1 2-1", "5-5 on 9-5")
    assert fault_of(now, "2-1 on 9-2") is Fault.MUST_FINISH_FOOT
    assert fault_of(now, "2-1 on 5-5") is Fault.NO_FIT
    assert fault_of(now, "3-1 on 9-3") is Fault.NOT_IN_HAND
    assert fault_of(now, "draw") is Fault.MUST_PLAY


def test_an_end_is_used_up_by_the_tile_that_is_laid_on_it():
    assert fault_of(opened("5-4 1-0", "5-1 2-1", "5-4 on 9-5"), "5-1 on 9-5") is Fault.NO_FIT


def test_of_two_ends_with_one_number_the_choice_is_the_older():
    now = opened("5-2 1-0", "2-1 7-7", "5-2 on 9-5")
    older, newer = map(parse_action, ("2-1 on 9-2", "2-1 on 5-2"))
    assert (now.legal, now.view(1).choices) == ((older, newer), (older,))
    assert now.board.choice_for(newer) == older


def test_plays_that_share_a_choice_leave_the_same_numbers_open():
    def future(now, play):
        tree = now.board.lay(play)
        return sorted(tip.number for tip in tree.tips), tree.foot

    twins = 0
    for now in chain(*random_rounds()):
        for play in (action for action in now.legal if isinstance(action, Play)):
            choice = now.board.choice_for(play)
            twins += choice != play
            assert choice in now.board.choices(play.tile)
            assert future(now, play) == future(now, choice)
    assert twins
