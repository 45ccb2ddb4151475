"""Triangles for points, on positions small enough to read."""

from dataclasses import replace

import pytest

from games.engine import VARIANTS, Ending, Fault, IllegalAction, Stuck, parse_action
from games.engine.boards.grid import Grid, cells_round
from tests.positions import position


def points_game(*hands, **options):
    return position(*hands, variant="triangle-points", **options)


def bonus_for_the_last(*cells):
    """Figures go by the cells alone, so every tile here is the same."""
    grid = Grid()
    for x, y in cells:
        grid = grid.lay(parse_action(f"1-1-1 at {x},{y}"))
    _own, *bonus = VARIANTS["triangle-points"].score_tile(grid, 0)
    return [(item.reason, item.points, set(item.cells)) for item in bonus]


@pytest.mark.parametrize(
    ("lead", "other", "points"),
    [("4-4-4", "4-5-5", 22), ("0-0-0", "4-5-5", 40), ("4-5-5", "0-0-1", 14)],
)
def test_the_opening_tile_must_be_led_and_a_triple_scores_more(lead, other, points):
    now = points_game(f"{lead} 0-1-2", other)
    [play] = now.legal
    assert (str(play.tile), now.apply(play).scores) == (lead, (points, 0))


def test_a_tile_whose_far_corner_touches_is_a_bridge():
    assert bonus_for_the_last((0, 0), (4, 0), (1, 0)) == []
    assert bonus_for_the_last((0, 0), (2, 0), (1, 0)) == []  # It shares two sides.
    assert bonus_for_the_last((0, 0), (3, 0), (1, 0)) == [("bridge", 40, {(0, 0), (1, 0), (3, 0)})]


@pytest.mark.parametrize(("hexagons", "points"), [(1, 50), (2, 60), (3, 70)])
def test_one_tile_that_closes_several_hexagons_scores_one_bonus(hexagons, points):
    corners = [(0, 0), (1, 1), (-1, 1)][:hexagons]
    cells = {cell for corner in corners for cell in cells_round(corner)}
    assert bonus_for_the_last(*cells - {(0, 0)}, (0, 0)) == [("hexagon", points, cells)]


def stuck(boneyard):
    """Seat 1 cannot follow the lead, and the boneyard holds only these tiles."""
    now = points_game("5-5-5 4-5-5", "0-0-1", boneyard=boneyard, actions="5-5-5 at 0,0")
    return replace(now, boneyard=now.boneyard[: len(boneyard.split())])


def test_three_draws_and_a_pass_cost_25_and_a_fourth_draw_is_refused():
    now = stuck("0-0-2 0-0-3 0-0-4 0-1-1").apply_all([Stuck.DRAW] * 3)
    with pytest.raises(IllegalAction) as refusal:
        now.apply(Stuck.DRAW)
    assert refusal.value.fault is Fault.DRAWN_ENOUGH
    assert now.apply(Stuck.PASS).scores == (25, -25)


def test_a_pass_is_free_when_the_boneyard_runs_out_first():
    assert stuck("0-0-2 0-0-3").apply_all([Stuck.DRAW, Stuck.DRAW, Stuck.PASS]).scores == (25, -10)


def test_a_block_ends_the_round_before_any_pass_is_paid_for():
    now = points_game("5-5-5 0-1-2", "0-0-1", boneyard="0-0-2 0-0-3 0-0-4", actions="5-5-5 at 0,0")
    now = replace(now, boneyard=now.boneyard[:3]).apply_all([Stuck.DRAW] * 3)
    assert (now.outcome.end, now.scores) == (Ending.BLOCKED, (25 + 10 - 3, -15))


def test_one_round_goes_to_the_highest_score_and_not_to_whoever_went_out():
    options = {"actions": "1-1-1 at 0,0", "target": None}
    assert points_game("1-1-1", "0-0-2", scores=(0, 41), **options).winners == (1,)
    assert points_game("1-1-1", "0-0-2", scores=(0, 40), **options).winners == ()
