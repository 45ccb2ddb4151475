from collections import Counter
from random import Random

import pytest
from hypothesis import given

from games.bots.boards import strategy_for
from games.bots.knowledge import Knowledge
from games.bots.search.sampling import Dealer
from games.engine import Deal, Play, Position, Stuck, Tile, parse_tiles
from games.engine.tile_sets import DOUBLE_SIX
from tests.positions import any_rules, position, random_round, seeds


def dealer_for(view):
    return Dealer(view, Knowledge(view), Random(1))


def whole_deal(now, taken, world):
    """The deal that a sample stands for, with the tiles of the seat to act as they really came."""
    tile_of = now.rules.tile_set.tile_of
    queues = [[tile_of[bit] for bit in bits] for bits in taken]
    queues[now.turn] = [*now.deal.hands[now.turn], *now.view(now.turn).drawn]
    hands = tuple(tuple(its.pop(0) for _ in range(len(now.deal.hands[0]))) for its in queues)
    boneyard = [queues[seat].pop(0) for seat, action, _ in now.events if action is Stuck.DRAW]
    boneyard += [tile_of[bit] for bit in world.stock]
    rest = set(now.rules.variant.tiles_dealt(now.rules, 1)).difference(boneyard, *hands)
    return Deal(hands, (*boneyard, *sorted(rest)))


def share_holding(view, seat, tile, deals=1500):
    dealer, weights = dealer_for(view), Counter()
    likelihood = strategy_for(view.rules).likelihood(view, Knowledge(view))
    for _ in range(deals):
        taken, world = dealer.deal()
        weights[bool(world.hands[seat] & DOUBLE_SIX.bit_of[Tile.parse(tile)])] += likelihood(taken)
    return weights[True] / weights.total()


@given(any_rules, seeds)
def test_every_sampled_deal_replays_to_the_same_view(rules, seed):
    random = Random(seed)
    positions = list(random_round(rules, random))[:-1]
    for now in random.sample([now for now in positions if isinstance(now.legal[0], Play)], 2):
        view = now.view(now.turn)
        dealer = dealer_for(view)
        for _ in range(3):
            taken, world = dealer.deal()
            deal = whole_deal(now, taken, world)
            deal.check(rules)
            again = Position.dealt(rules, deal).apply_all(event.action for event in now.events)
            assert again.view(now.turn) == view
            assert list(map(rules.tile_set.mask_of, again.hands)) == world.hands
            assert len(world.stock) == view.drawable


@given(any_rules, seeds)
def test_no_seat_holds_what_it_is_known_to_lack(rules, seed):
    for now in list(random_round(rules, Random(seed)))[::4]:
        lacks = Knowledge(now.view(None)).lacks
        assert not any(
            rules.tile_set.mask_of(hand) & lacks[seat] for seat, hand in enumerate(now.hands)
        )


def test_a_tile_drawn_later_is_free_of_what_was_known_before_it():
    now = position(
        "6-6 6-3 1-0 1-1", "2-1 2-0", boneyard="6-5 4-4 3-0",
        actions="6-6, draw, 6-5 left, 6-3 right",
    )  # fmt: skip
    assert Knowledge(now.view(0)).lacks[1] & DOUBLE_SIX.bit_of[Tile.parse("6-2")]
    later = now.apply(Stuck.DRAW)
    assert not Knowledge(later.view(0)).lacks[1] & DOUBLE_SIX.bit_of[Tile.parse("6-2")]


def test_unseen_tiles_are_equally_likely_when_nothing_is_known():
    view = position("6-6 6-5 6-4 6-3 6-2 6-1 6-0", "5-5 5-4 5-3 5-2 5-1 5-0 4-4").view(0)
    for tile in "0-0", "5-5", "4-2":
        assert share_holding(view, 1, tile) == pytest.approx(1 / 3, abs=0.04)


def test_a_leader_who_beat_double_five_holds_double_six():
    now = position("5-5 3-1 2-0", "6-6 4-3 1-0", actions="4-3")
    assert share_holding(now.view(0), 1, "6-6", deals=50) == 1


def test_a_tile_that_would_have_been_played_is_thought_less_likely():
    now = position("6-6 4-1 3-2 1-1", "6-0 5-4 2-1 3-1", actions="6-6, 6-0 left")
    now = now.apply(Stuck.DRAW)
    assert now.hands[0][-1] == parse_tiles("0-0")[0]
    assert share_holding(now.view(0), 1, "6-5") < 0.8 * share_holding(now.view(0), 1, "5-3")
