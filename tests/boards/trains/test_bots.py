from itertools import pairwise
from random import Random

import pytest

from games.bots import LEVELS, advise, choose
from games.bots.boards.trains.planning import THOROUGH, planner_for
from games.bots.boards.trains.quick_round import QuickRound
from games.bots.boards.trains.trial import TrainStakes
from games.bots.knowledge import Knowledge
from games.bots.search.stakes import Odds
from games.engine import Play, Rules, parse_tiles, write_tiles
from tests.boards.trains.positions import EVERY_TABLE, rounds_at, trains
from tests.positions import with_hidden_tiles_exchanged

PLANNERS = ["medium", "hard"]
STARTED = "9-1 on 0, 9-8 on 1"


def chosen(now, level):
    return str(choose(now.view(now.turn), level, Random(0)))


def planned(hand, number):
    rules = Rules(2, "train")
    plan = planner_for(rules).plan(rules.tile_set.mask_of(parse_tiles(hand)), number)
    return write_tiles(rules.tile_set.tile_of[bit] for bit in plan)


def test_a_plan_is_the_longest_train_and_then_the_heaviest():
    assert planned("12-11 12-1 2-1 2-2 3-2 11-10", 12) == "12-1 2-1 2-2 3-2"
    assert planned("12-1 2-1 12-5 6-5", 12) == "12-5 6-5"
    assert planned("2-1", 12) == ""


def test_planning_a_hand_of_thirty_takes_a_bounded_number_of_steps(monkeypatch):
    class Counting(dict):
        asked = 0

        def __getitem__(self, tile):
            self.asked += 1
            return super().__getitem__(tile)

    rules = Rules(2, "train")
    planner, hand = planner_for(rules), rules.tile_set.tiles[:30]
    monkeypatch.setattr(planner, "costs", Counting(planner.costs))
    assert len(planner.plan(rules.tile_set.mask_of(hand), 0)) > 8
    assert THOROUGH <= planner.costs.asked <= THOROUGH + len(hand)


@pytest.mark.slow
def test_the_quick_table_follows_the_engine_move_for_move():
    for positions in rounds_at(EVERY_TABLE, 3):
        for start in 0, len(positions) // 2:
            now, tile_set = positions[start], positions[0].rules.tile_set
            hands, boneyard = (
                map(tile_set.mask_of, now.hands),
                map(tile_set.bit_of.get, now.boneyard),
            )
            table = QuickRound(now.view(now.turn)).dealt(list(hands), list(boneyard))
            for now, after in pairwise(positions[start:]):
                plays = [table.move_of(each) for each in now.legal if isinstance(each, Play)]
                assert (table.over, table.turn) == (False, now.turn)
                assert sorted(table.moves()) == sorted(plays)
                table.apply(after.events[-1].action)
            assert (table.over, tuple(table.penalties())) == (True, after.points)


@pytest.mark.slow
def test_no_choice_or_hint_depends_on_a_hidden_tile_at_any_table():
    random = Random(4)
    for positions in rounds_at(EVERY_TABLE, 4):
        now = random.choice([now for now in positions if len(now.legal) > 1])
        view = now.view(now.turn)
        other = with_hidden_tiles_exchanged(now, now.turn, random).view(now.turn)
        for level in LEVELS:
            assert choose(view, level, Random(1)) == choose(other, level, Random(1)) in view.legal
        assert advise(view) == advise(other)


@pytest.mark.parametrize("level", PLANNERS)
def test_an_opening_turn_lays_the_longest_train_and_ends(level):
    now, laid = trains("9-8 9-1 2-1 2-2 3-2 7-6", "9-4 5-5", chain=True), []
    while now.turn == 0:
        action = choose(now.view(0), level, Random(0))
        assert advise(now.view(0)).action == action
        now, laid = now.apply(action), [*laid, str(action)]
    assert laid == ["9-1 on 0", "2-1 on 0", "2-2 on 0", "3-2 on 0", "done"]


@pytest.mark.parametrize("level", PLANNERS)
def test_a_spare_tile_goes_elsewhere_and_a_planned_one_is_kept(level):
    now = trains("9-1 2-1 9-2 9-7 7-6 6-0", "9-8 5-5 4-4 3-3 5-4 5-3 4-3", actions=STARTED)
    assert chosen(now, level) == "2-1 on 0"
    now = trains("9-1 2-1 3-2 4-3 9-7", "9-8 5-5 4-4 3-3 5-4 5-3", actions=STARTED)
    assert chosen(now, level) == "9-7 on mexican"


def test_medium_takes_its_marker_off_before_shedding_more():
    now = trains(
        "9-1 5-0 8-7", "9-8 9-7 5-1 4-4 3-3", boneyard="2-2 6-6",
        actions=f"{STARTED}, draw, pass, 5-1 on 0",
    )  # fmt: skip
    assert (now.board.train(0).marked, chosen(now, "medium")) == (True, "5-0 on 0")


def test_hard_lays_a_double_that_it_can_cover_where_medium_sheds_pips():
    now = trains("9-1 2-2 2-0 8-2", "9-2 5-5 4-4 5-4", actions="9-1 on 0, 9-2 on mexican")
    assert (chosen(now, "medium"), chosen(now, "hard")) == ("8-2 on mexican", "2-2 on mexican")


def test_a_draw_shows_only_what_was_open_and_done_shows_nothing():
    now = trains("9-1 5-3", "9-8 4-4", actions=f"{STARTED}, draw")
    suits = now.rules.tile_set.suits
    assert [miss.fits for miss in Knowledge(now.view(1)).misses] == [suits[1] | suits[9]]
    stopped = trains("9-1 5-1", "9-8 4-4", chain=True, actions="9-1 on 0, done")
    assert Knowledge(stopped.view(1)).lacks == [0, 0]


def test_the_lowest_total_is_worth_most_and_a_lead_less_the_more_rounds_are_left():
    def worth(rounds, scores):
        return TrainStakes(trains("9-1", "9-8", rounds=rounds).view(0), Odds()).worth(None, scores)

    assert worth(1, (0, 30)) > worth(2, (0, 30)) > worth(9, (0, 30)) > worth(1, (30, 30)) == 0.5
    assert worth(1, (30, 0)) < 0.01
