from random import Random

from games.bots import choose
from tests.positions import position


def medium_plays(*hands, **options):
    now = position(*hands, **options)
    [action] = {str(choose(now.view(now.turn), "medium", Random(seed))) for seed in range(8)}
    return action


def test_medium_sheds_the_heavier_tile():
    assert medium_plays("6-6 2-0 1-0", "6-5 6-3 4-4", actions="6-6") == "6-5 left"


def test_medium_sheds_a_double_before_a_heavier_tile():
    assert medium_plays("6-6 2-2 5-2 0-0", "6-2 1-0", actions="6-6, 6-2 left") == "2-2 left"


def test_medium_sheds_a_triple():
    assert medium_plays("3-3-3 3-4-5 0-1-2", "0-0-1", variant="triangles") == "3-3-3 at 0,0"


def test_medium_keeps_a_follow_up():
    assert medium_plays("6-6 2-0 1-0", "6-5 6-3 3-1", actions="6-6") == "6-3 left"


def test_medium_keeps_the_wider_spread_of_numbers():
    hands = "2-2 5-0 4-4 2-1 4-1 6-2 4-2", "0-0 5-5 1-1 6-4 6-0 4-0 6-1"
    assert medium_plays(*hands, actions="6-1, 6-2 left, 1-1 right, 4-2 left") == "4-0 left"


def test_medium_leans_on_a_number_that_the_opponent_passed_on():
    hands, actions = ("6-6 6-4 6-1 4-2 0-0", "4-1 3-3"), "6-6, pass, 6-1 left, 4-1 left"
    assert medium_plays(*hands, variant="block", actions=actions) == "6-4 left"


def test_medium_leans_on_a_number_that_the_opponent_drew_on():
    hands = "3-2 2-2 2-0 4-3 5-1 6-3 3-0", "5-4 0-0 5-5 2-1 1-1 3-3 6-2"
    actions = "5-5, 5-1 right, 1-1 right, draw, 4-1 right"
    assert medium_plays(*hands, boneyard="4-1", actions=actions) == "5-4 right"


def test_medium_covers_the_number_that_its_partner_passed_on():
    hands = "6-6 6-1 5-1", "6-2 4-4 3-3", "1-1 3-1 4-1", "5-2 5-5 4-3"
    actions = "6-6, 6-2 left, pass, 5-2 left"
    assert medium_plays(*hands, variant="block", teams=True, actions=actions) == "6-1 right"


def test_medium_takes_points_in_all_fives():
    assert medium_plays("6-6 2-0 1-0", "6-5 6-3 4-4", variant="fives", actions="6-6") == "6-3 left"
