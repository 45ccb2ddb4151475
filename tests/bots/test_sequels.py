"""What a trial tells of a play-out."""

from random import Random

import pytest

from games.bots.boards import strategy_for
from games.bots.knowledge import Knowledge
from games.bots.search.stakes import Odds
from games.bots.strategy import Strategy
from games.engine import VARIANTS, Ending, Rules, parse_action
from tests.positions import position, random_round


def trial_of(view, strategy=None):
    strategy = strategy or strategy_for(view.rules)
    return strategy.trial(view, Knowledge(view), Random(0), Odds())


@pytest.mark.parametrize("variant", VARIANTS)
def test_foreseeing_a_deal_values_it_as_hard_does(variant):
    views = (now.view(now.turn) for now in random_round(Rules(variant=variant), Random(1)))
    view = next(view for view in views if len(view.choices) > 1)
    weight, sequels = trial_of(view).foresee(view.choices)
    assert (weight, [each.worth for each in sequels]) == trial_of(view).on_a_new_deal(view.choices)


@pytest.mark.parametrize("strategy", [None, Strategy()], ids=["fast", "engine"])
def test_a_sequel_tells_who_was_stuck_and_who_went_out(strategy):
    now = position("6-6 6-4 6-1 6-5", "4-1 3-3", variant="block",
                   actions="6-6, pass, 6-1 left, 4-1 left")  # fmt: skip
    view = now.view(0)
    _, [sequel] = trial_of(view, strategy).foresee([parse_action("6-4 left")])
    assert (sequel.end, sequel.stuck) == (Ending.OUT, 0b10)
    assert [hand.bit_count() for hand in sequel.hands] == [0, 1]
