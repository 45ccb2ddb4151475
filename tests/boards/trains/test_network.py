"""The network of Mexican Train, and the chains that it chooses from."""

from copy import deepcopy
from random import Random

import pytest

from games.bots import advise, choose
from games.bots.boards.trains.learnt import chains, features, judge
from games.bots.boards.trains.planning import planner_for
from games.engine import Deal, Play, Position, Rules
from tests.boards.trains.positions import any_round, trains
from tests.positions import with_hidden_tiles_exchanged

RULES = judge.TRAINED_ON[0]


def numbers_of(chain):
    return [chains.end_of(0, chain >> 4 * n) for n in reversed(range(chains.length_of(chain)))]


def opening(hand):
    return trains(hand, "12-9 5-5 7-7 8-8", set=12, chain=True)


@pytest.mark.parametrize("seed", range(10))
def test_the_longest_chain_is_as_long_and_heavy_as_the_planners(seed):
    view = Position.dealt(RULES, Deal.shuffled(RULES, Random(seed))).view(0)
    planner, hand = planner_for(RULES), judge.turn_of(view).hand
    plan = planner.plan(RULES.tile_set.mask_of(view.hand), 12)
    numbers = numbers_of(chains.longest(hand, 12))
    assert len(numbers) == len(plan)
    assert sum(numbers) + sum([12, *numbers][:-1]) == sum(planner.pips[tile] for tile in plan)
    assert hand == judge.turn_of(view).hand


def test_a_search_that_is_cut_short_leaves_the_hand_whole(monkeypatch):
    monkeypatch.setattr(chains, "MOST_TRIED", 3)
    hand = [0b1111] * 4
    assert chains.length_of(chains.longest(hand, 0)) == 3
    assert hand == [0b1111] * 4


def test_the_shortlist_has_each_set_of_tiles_once_and_none_far_shorter_than_the_longest():
    hand = judge.turn_of(opening("12-1 2-1 3-2 3-1 4-1 12-6").view(0)).hand
    listed = [0] * chains.LENGTHS * chains.OF_EACH
    chains.shortlist(hand, 12, listed, listed.copy())
    assert sorted(map(numbers_of, filter(None, listed))) == [
        [1, 2], [1, 2, 3], [1, 3], [1, 3, 2], [1, 3, 2, 1], [1, 3, 2, 1, 4], [1, 4]
    ]  # fmt: skip


def test_hard_goes_out_in_its_opening_turn_if_it_can():
    now = opening("12-1 12-3 2-1 3-2 12-4")
    while now.turn == 0:
        now = now.apply(choose(now.view(0), "hard", Random(0)))
    assert not now.hands[0]


def test_the_network_is_used_only_at_tables_like_those_that_it_was_trained_on():
    assert all(map(judge.knows, judge.TRAINED_ON))
    others = {"chain": False}, {"set": 9}, {"players": 5}
    usual = {"players": 4, "variant": "train", "chain": True}
    assert not any(judge.knows(Rules(**usual | other)) for other in others)


def test_the_yard_follows_the_engine_and_no_hidden_tile_changes_a_score():
    random = Random(3)
    positions = [now for now in any_round(RULES, random) if len(now.legal) > 1]
    for now in positions[::3]:
        view = now.view(now.turn)
        other = with_hidden_tiles_exchanged(now, now.turn, random).view(now.turn)
        assert judge.merits(view) == judge.merits(other)
        yard, turn = judge.yard_of(view), judge.turn_of(view)
        play = next(action for action in now.legal if isinstance(action, Play))
        train = 4 if play.place.owner is None else play.place.owner
        chain, before = chains.extended(0, play.tile.pips - yard.ends[train]), deepcopy(yard)
        features.describe(yard, turn, train, chain, [])
        assert (yard, turn) == (before, judge.turn_of(view))
        features.lay(yard, now.turn, turn.hand, train, chain)
        after = now.apply(play)
        engines = judge.yard_of(after.view(now.turn))
        assert yard._replace(doubles=None) == engines._replace(doubles=None)
        assert features.to_cover(yard) == features.to_cover(engines)
    assert advise(view).action == choose(view, "hard", Random(1)) == judge.choice(view)
