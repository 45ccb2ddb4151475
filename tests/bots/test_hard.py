from dataclasses import replace
from random import Random

import pytest

from games.bots import choose
from games.bots.choices import choices, moves
from games.bots.hard.solver import Solver, TooDeep
from games.bots.hard.stakes import Stakes
from games.bots.masks import mask_of
from games.engine import Rules, parse_tiles
from tests.positions import position, random_round


def open_endings(rules):
    """Positions with a choice, a few tiles from the end, in which nothing is hidden."""
    for seed in range(150):
        for now in random_round(rules, Random(seed)):
            small = now.legal and not now.boneyard and sum(map(len, now.hands)) <= 8
            if small and len(choices(now.view(now.turn))) > 1:
                yield now


def margin_with_perfect_play(now, seat):
    if now.turn is None:
        return now.scores[seat] - now.scores[1 - seat]
    margins = [margin_with_perfect_play(now.apply(a), seat) for a in choices(now.view(now.turn))]
    return max(margins) if now.turn == seat else min(margins)


def worth_of_going_out(left, banked, **options):
    view = replace(position("6-6", left, **options), banked=banked).view(0)
    return Stakes(view).worth([0, mask_of(parse_tiles(left))], 0, [0, 0])


def test_hard_plays_an_open_ending_perfectly():
    endings = list(open_endings(Rules(target=500)))
    assert len(endings) > 20
    for now in endings:
        after = now.apply(choose(now.view(now.turn), "hard", Random(0)))
        assert margin_with_perfect_play(after, now.turn) == margin_with_perfect_play(now, now.turn)


def test_the_solver_gives_up_when_its_work_runs_out():
    now = next(open_endings(Rules()))
    view = now.view(now.turn)
    move, *_ = moves(view).values()
    with pytest.raises(TooDeep):
        Solver(now.turn, Stakes(view), budget=0).worth(tuple(map(mask_of, now.hands)), move)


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
