from random import Random

import pytest

from games.bots import choose
from games.bots.boards import strategy_for
from games.bots.fast.solver import Solver, TooDeep
from games.bots.fast.stakes import PlayOutStakes
from games.bots.fast.strategy import FastStrategy
from games.bots.hard import appraise
from games.bots.search.stakes import Odds
from games.engine import VARIANTS, Rules, parse_tiles
from games.engine.tile_sets import DOUBLE_SIX
from tests.positions import position, random_round


def open_endings(rules):
    """Positions with a choice, a few tiles from the end, in which nothing is hidden."""
    for seed in range(150):
        for now in random_round(rules, Random(seed)):
            small = now.legal and not now.boneyard and sum(map(len, now.hands)) <= 8
            if small and len(now.view(now.turn).choices) > 1:
                yield now


def margin_with_perfect_play(now, seat):
    if now.turn is None:
        return now.scores[seat] - now.scores[1 - seat]
    margins = [margin_with_perfect_play(now.apply(a), seat) for a in now.view(now.turn).choices]
    return max(margins) if now.turn == seat else min(margins)


def worth_of_going_out(left, banked, **options):
    view = position("6-6", left, scores=banked, **options).view(0)
    return PlayOutStakes(view, Odds()).worth_of_hands(
        [0, DOUBLE_SIX.mask_of(parse_tiles(left))], 0, [0, 0]
    )


def test_hard_plays_an_open_ending_perfectly():
    endings = list(open_endings(Rules(target=500)))
    assert len(endings) > 20
    for now in endings:
        after = now.apply(choose(now.view(now.turn), "hard", Random(0)))
        assert margin_with_perfect_play(after, now.turn) == margin_with_perfect_play(now, now.turn)


def test_the_solver_gives_up_when_its_work_runs_out():
    now = next(open_endings(Rules()))
    view = now.view(now.turn)
    move, *_ = strategy_for(view.rules).fast_moves(view).values()
    with pytest.raises(TooDeep):
        Solver(now.turn, PlayOutStakes(view, Odds()), budget=0).worth(
            tuple(map(DOUBLE_SIX.mask_of, now.hands)), move
        )


def test_hard_closes_the_line_to_make_the_opponent_draw_everything():
    now = position(
        "6-6 3-2 6-4 6-5 1-0 5-5 4-4", "6-2 6-3 5-4 6-1 6-0 1-1 2-1",
        actions="6-6, 6-2 left, 3-2 left, 6-3 left, 6-4 left, 5-4 left, 6-5 left, 6-1 left,"
        "1-0 left",
    )  # fmt: skip
    assert str(choose(now.view(1), "hard", Random(0))) == "6-0 left"


def test_the_points_that_reach_the_target_are_worth_most():
    short, enough, more = (worth_of_going_out(left, (90, 90)) for left in ("5-4", "6-4", "6-5"))
    assert enough == pytest.approx(1, abs=0.01)
    assert enough - short > 100 * (more - enough) > 0


def test_a_lead_is_worth_more_late_in_the_game():
    assert worth_of_going_out("6-4", (80, 80)) > worth_of_going_out("6-4", (0, 0)) > 0.5


def test_a_single_round_is_won_by_any_amount():
    assert worth_of_going_out("0-0", (0, 0), target=None) == 1


def test_hard_values_its_choices_with_its_own_pick_first():
    hands = "6-6 5-4 4-2 3-1 2-0 1-0 3-3", "6-5 6-2 5-5 4-3 2-2 4-4 5-2"
    view = position(*hands, reserve=2).view(0)  # No network knows this, so every play is tried.
    best, *others = appraise(view, Random(0))
    assert {best.action, *(other.action for other in others)} == set(view.choices)
    assert best.action == choose(view, "hard", Random(0))
    assert all(0.3 < other.worth < 0.7 for other in others)


@pytest.mark.parametrize(
    "variant", [v for v in VARIANTS if isinstance(strategy_for(Rules(2, v)), FastStrategy)]
)
def test_on_the_engine_hard_values_a_position_much_as_its_fast_model_does(variant, monkeypatch):
    rules = Rules(3, variant, target=None)
    played = [now.view(now.turn) for now in random_round(rules, Random(2)) if now.legal]
    view = [view for view in played if len(view.choices) > 1][-1]
    fast = appraise(view, Random(0))[0].worth
    monkeypatch.setattr(FastStrategy, "models", lambda self, rules: False)
    assert appraise(view, Random(0))[0].worth == pytest.approx(fast, abs=0.2)
