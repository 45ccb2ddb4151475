"""The networks of the line, what they are told, and their say in Hard's search."""

from dataclasses import replace
from random import Random

import pytest

from games.bots import advise, choose
from games.bots.boards.line.learnt.beliefs import suits_of
from games.bots.boards.line.learnt.judge import TRAINED_ON, beliefs_of, judge_for, notes_on
from games.bots.knowledge import Knowledge
from games.bots.network import Network
from games.bots.search.race import Effort, race
from games.daily import challenge
from games.engine import STYLES, Rules, Tile
from games.engine.tile_sets import DOUBLE_SIX
from tests.positions import position, random_round, with_hidden_tiles_exchanged

SUITS = suits_of(DOUBLE_SIX)


def merits(view):
    found = judge_for(view.rules).merits(view, Knowledge(view))
    return {str(play): merit for play, merit in found.items()}


def chances(view, seat):
    """The chance, as the view's seat sees it, that the other seat holds each tile."""
    knowledge = Knowledge(view)
    beliefs = beliefs_of(SUITS, notes_on(SUITS, view, knowledge), view.seat, knowledge.unseen)
    return {str(t): beliefs.holds[seat][SUITS.tiles[t[0]][t[1]]] for t in DOUBLE_SIX.tiles}


class Steady:
    """A trial in which each action is worth the same on every deal."""

    def __init__(self, merits, worths, **effort):
        self.merits, self._worths = merits, worths
        self.effort = Effort(play_outs=100, horizon=1, shortlist=3, glance=0, **effort)

    def on_a_new_deal(self, actions):
        return 1, [self._worths[action] for action in actions]


def test_a_network_rectifies_its_hidden_units(tmp_path):
    (path := tmp_path / "two.json").write_text("[[[1, 2], [-1, 0]], [[10, 100]]]")
    assert (Network(path).score([1, 1]), Network(path).score([-1, 0])) == (30, 100)


@pytest.mark.parametrize(
    ("effort", "order"),
    [({}, "cba"), ({"doubt": 2}, "ba"), ({"doubt": 0}, "ab"), ({"credit": 0.05}, "bac")],
)
def test_merit_limits_what_play_outs_may_overturn(effort, order):
    trial = Steady({"a": 9, "b": 8, "c": 0}, {"a": 0.4, "b": 0.5, "c": 0.6}, **effort)
    assert "".join(each.action for each in race(trial)) == order


def test_a_network_judges_only_rules_that_it_has_met():
    known = Rules(target=250), Rules(4, "block", teams=True), STYLES["international"]
    assert all(map(judge_for, known))
    others = (
        Rules(3),
        Rules(variant="block"),
        Rules(variant="fives"),
        Rules(reserve=2),
        Rules(set=9),
    )
    assert not any(map(judge_for, (*others, STYLES["jamaica"], STYLES["puerto-rico-500"])))


def test_no_network_has_a_say_in_a_daily_deal():
    assert judge_for(challenge.RULES) is None


def test_a_seat_is_thought_to_lack_what_it_passed_on_and_a_double_that_it_did_not_lay():
    now = position(
        "6-6 4-1 0-0 3-0 2-0 1-0 4-0", "5-5 3-3 2-2 1-1 5-3 3-2 2-1",
        "6-4 6-5 6-3 5-4 4-4 4-3 4-2", "6-2 6-1 6-0 5-2 5-1 5-0 3-1",
        teams=True, actions="6-6, pass, 6-5 left, 5-0 left",
    )  # fmt: skip
    passed, played = chances(now.view(0), 1), chances(now.view(0), 3)
    assert not any(chance for tile, chance in passed.items() if 6 in Tile.parse(tile))
    assert played["5-5"] < played["3-3"] / 2
    assert (sum(passed.values()), sum(played.values())) == pytest.approx((7, 6), abs=0.2)


def test_a_tile_that_was_drawn_and_kept_may_be_what_the_seat_lacked_before():
    hands = "6-6 5-4 3-0 1-0", "2-2 1-1"
    first = position(*hands, boneyard="6-5 3-3 4-2", actions="6-6, draw, 6-5 left")
    later = position(
        *hands,
        boneyard="6-5 3-3 4-2",
        actions="6-6, draw, 6-5 left, 5-4 left, draw, draw, 4-2 left",
    )
    assert chances(first.view(0), 1)["5-3"] > 0 == chances(first.view(0), 1)["6-3"]
    assert chances(later.view(0), 1)["5-3"] > 0 == chances(later.view(0), 1)["4-3"]


def test_the_network_alone_leaves_open_only_what_the_other_drew_on():
    now = position(
        "6-6 6-4 4-2 6-1 3-0 2-0 1-0", "5-5 3-3 2-2 1-1 5-3 3-2 2-1",
        boneyard="5-1 5-0 5-4 6-5", actions="6-6, draw, draw, draw, draw, 6-5 left, 6-1 right,"
        "5-4 left",
    )  # fmt: skip
    found = merits(now.view(0))
    assert max(found, key=found.get) == "6-4 left"


@pytest.mark.parametrize("name", TRAINED_ON)
def test_a_network_sees_no_hidden_tile_and_the_coach_follows_it(name):
    random = Random(1)
    played = random_round(TRAINED_ON[name][0], random)
    with_a_choice = [now for now in played if now.legal and len(now.view(now.turn).choices) > 1]
    for now in with_a_choice[::3]:
        other = with_hidden_tiles_exchanged(now, now.turn, random)
        assert merits(now.view(now.turn)) == merits(other.view(now.turn))
    view = with_a_choice[0].view(with_a_choice[0].turn)
    found = merits(view)
    assert advise(view).action == choose(view, "hard", Random(5))
    assert str(advise(view).action) == max(found, key=found.get)


def test_a_far_target_is_judged_as_the_furthest_that_the_network_has_met():
    view = position("6-6 5-4 3-1", "2-2 1-0").view(0)
    assert merits(replace(view, rules=Rules(target=500))) == merits(view)
    assert merits(replace(view, scores=(0, 95))) != merits(view)
