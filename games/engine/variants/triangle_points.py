from __future__ import annotations

from collections.abc import Sequence
from itertools import chain
from typing import TYPE_CHECKING

from games.engine.actions import Action, Stuck
from games.engine.boards import Board, Grid, Spot
from games.engine.events import this_turn
from games.engine.finish import Finish
from games.engine.options import DIRECTION, TARGET, TEAMS
from games.engine.outcome import Reason, ScoreItem

from .triangles import Triangles

if TYPE_CHECKING:
    from games.engine.position import Position
    from games.engine.rules import Rules

TRIPLE_LEAD = 10
BLANK_LEAD = 40  # For 0-0-0, in place of that.
BRIDGE = 40
HEXAGONS = (0, 50, 60, 70)  # By how many one tile closes.
GOING_OUT = 25
MOST_DRAWS = 3  # In a turn.
DRAW_COST = 5
PASS_COST = 10  # After the most draws.


class TrianglePoints(Triangles):
    """Every tile scores its pips, a bridge or hexagon scores more, and being stuck costs."""

    name = "triangle-points"
    players = range(2, 7)
    options = (TARGET, TEAMS, DIRECTION)

    def usual_hand_size(self, rules: Rules) -> int:
        return 9 if rules.players == 2 else 7 if rules.players <= 4 else 6

    def leader(self, rules: Rules, last_round: Position | None) -> int | None:
        return None

    def forces_opening(self, rules: Rules) -> bool:
        return True

    def may_draw(self, now: Position) -> bool:
        return super().may_draw(now) and _draws_so_far(now) < MOST_DRAWS

    def score_tile(self, board: Board, seat: int) -> tuple[ScoreItem, ...]:
        assert isinstance(board, Grid)
        own = ScoreItem(seat, Reason.TILE, board.laid[-1].tile.pips)
        return tuple([item for item in (own, _bonus(board, seat)) if item and item.points])

    def score_action(
        self, before: Position, board: Board, seat: int, action: Action
    ) -> tuple[ScoreItem, ...]:
        if action is Stuck.DRAW:
            return (ScoreItem(seat, Reason.DRAW, -DRAW_COST),)
        if action is Stuck.PASS and _draws_so_far(before) == MOST_DRAWS:
            return (ScoreItem(seat, Reason.PASS, -PASS_COST),)
        return super().score_action(before, board, seat, action)

    def winners_bonuses(self, rules: Rules, finish: Finish, winner: int) -> tuple[ScoreItem, ...]:
        return (ScoreItem(winner, Reason.OUT, GOING_OUT),) if finish.out else ()

    def final_merits(
        self, rules: Rules, round_number: int, scores: Sequence[int], round_winner: int | None
    ) -> Sequence[int] | None:
        if rules.target is None:
            return scores
        return super().final_merits(rules, round_number, scores, round_winner)


def _draws_so_far(now: Position) -> int:
    # Anything but a draw ends a turn.
    return len(this_turn(now.events, now.turn))


def _bonus(grid: Grid, seat: int) -> ScoreItem | None:
    """For the latest tile."""
    tile, spot = grid.laid[-1]
    assert isinstance(spot, Spot)
    if len(grid.laid) == 1:
        points = TRIPLE_LEAD if tile.pips else BLANK_LEAD
        return ScoreItem(seat, Reason.TRIPLE, points) if tile.is_double else None
    if hexagons := grid.hexagons_at(spot.cell):
        cells = tuple(dict.fromkeys(chain(*hexagons)))
        return ScoreItem(seat, Reason.HEXAGON, HEXAGONS[len(hexagons)], cells=cells)
    cells = grid.bridge_at(spot.cell)
    return ScoreItem(seat, Reason.BRIDGE, BRIDGE, cells=cells) if cells else None
