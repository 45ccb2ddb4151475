"""The computer plays to the rules in force."""

from random import Random

import pytest

from games.bots import HintReason, advise, choose
from games.bots.fast.stakes import PlayOutStakes
from games.bots.knowledge import Knowledge
from games.bots.search.sampling import Dealer
from games.bots.search.stakes import Odds
from games.engine import STYLES, Deal, Position, Tile, parse_tiles
from tests.positions import position

thinking_levels = pytest.mark.parametrize("level", ["medium", "hard"])


def choice(now, level):
    return str(choose(now.view(now.turn), level, Random(0)))


@thinking_levels
def test_a_bot_leaves_the_ends_that_make_its_last_tile_a_capicua(level):
    hands = "6-6 6-1 1-0", "6-2 5-5 3-3", "5-2 4-4 2-2", "5-0 4-3 5-4"
    actions = "6-6, 6-2 left, 5-2 left, 5-0 left"
    now = position(*hands, actions=actions, style="puerto-rico-500")
    after = now.apply(choose(now.view(0), level, Random(0)))
    assert sorted(after.board.ends) == sorted(after.hands[0][0])


@thinking_levels
def test_a_bot_blocks_only_if_the_hands_that_are_compared_favour_it(level):
    """Seat 1 can block. It is far lighter than any other, but its partner holds five tiles."""
    hands = "6-6 6-4 1-0 1-1", "6-2 5-4 6-0 0-0 2-0", "3-2 6-5 5-5", "6-3 6-1 3-3 4-4 2-2 4-3 5-3"
    actions = "6-6, 6-2 left, 3-2 left, 6-3 left, 6-4 left, 5-4 left, 6-5 left, 6-1 left, 1-0 left"

    def blocks(blocked):
        options = {"variant": "block", "teams": True, "target": None, "blocked": blocked}
        return choice(position(*hands, actions=actions, **options), level) == "6-0 left"

    assert (blocks("blocker"), blocks("hand"), blocks("side")) == (True, True, False)


def test_under_a_tally_a_round_is_worth_the_same_whatever_the_pips():
    view = position("6-6", "5-5", "4-4", "3-3", style="jamaica").view(0)
    light, heavy = (view.rules.tile_set.mask_of(parse_tiles(t)) for t in ("1-0", "6-5 5-4"))
    stakes, none = PlayOutStakes(view, Odds()), [0] * 4
    won = stakes.worth_of_hands([0, light, light, light], 0, none)
    assert won == stakes.worth_of_hands([0, heavy, light, heavy], 0, none)
    assert won > 0.5 > stakes.worth_of_hands([light, 0, light, light], 1, none)


def test_at_a_cuban_table_hard_allows_for_the_fifteen_tiles_that_nobody_holds():
    rules = STYLES["cuba"]
    now = Position.dealt(rules, Deal.shuffled(rules, Random(1)))
    view = now.view(now.turn)
    dealer = Dealer(view, Knowledge(view), Random(1))
    tile = next(tile for tile in now.boneyard if not tile.is_double)
    asleep = [dealer.deal_tiles()[1] for _ in range(400)]
    assert {len(tiles) for tiles in asleep} == {15}
    assert sum(tile in tiles for tiles in asleep) / 400 == pytest.approx(15 / 45, abs=0.08)


def test_the_coach_names_a_capicua_only_where_it_is_paid():
    hands, actions = (
        ("6-6 6-0", "6-2 5-5", "5-2 4-4", "5-0 3-3"),
        "6-6, 6-2 left, 5-2 left, 5-0 left",
    )
    hint = advise(position(*hands, actions=actions, style="dominican").view(0))
    assert hint.action.tile == Tile.parse("6-0")
    assert (hint.reason, hint.values) == (HintReason.CAPICUA, {"points": 25})
    assert advise(position(*hands, actions=actions, style="venezuela").view(0)).reason == "goes_out"
