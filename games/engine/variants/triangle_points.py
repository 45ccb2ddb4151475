from itertools import chain

from games.engine.boards import Board
from games.engine.boards.grid import Cell, Grid, Spot, bridge_at, hexagons_at
from games.engine.options import DIRECTION, TARGET, TEAMS
from games.engine.outcome import Reason, ScoreItem
from games.engine.rule_options import RuleOptions
from games.engine.scoring.finish import Finish
from games.engine.state import LastRound

from .triangles import Triangles
from .variant import DrawRules

TRIPLE_LEAD = 10
BLANK_LEAD = 40  # For leading 0-0-0, in place of TRIPLE_LEAD.
BRIDGE = 40
HEXAGONS = (0, 50, 60, 70)  # Indexed by how many hexagons one tile closes.
GOING_OUT = 25


class TrianglePoints(Triangles):
    """Every tile scores its pips, a bridge or hexagon scores more, and being stuck costs."""

    name = "triangle-points"
    players = range(2, 7)
    tiles_score = True
    options = (TARGET, TEAMS, DIRECTION)
    drawing = DrawRules(most=3, cost=5, pass_cost=10)

    def usual_hand_size(self, rules: RuleOptions) -> int:
        return 9 if rules.players == 2 else 7 if rules.players <= 4 else 6

    def leader(self, rules: RuleOptions, last_round: LastRound | None) -> int | None:
        return None

    def forces_opening(self, rules: RuleOptions) -> bool:
        return True

    def score_tile(self, board: Board, seat: int) -> tuple[ScoreItem, ...]:
        assert isinstance(board, Grid)
        own = ScoreItem(seat, Reason.TILE, board.laid[-1].tile.pips)
        return tuple([item for item in (own, _bonus(board, seat)) if item and item.points])

    def winners_bonuses(
        self, rules: RuleOptions, finish: Finish, winner: int
    ) -> tuple[ScoreItem, ...]:
        return (ScoreItem(winner, Reason.OUT, GOING_OUT),) if finish.out else ()


def _bonus(grid: Grid, seat: int) -> ScoreItem | None:
    """The bonus that the latest tile earns, if any."""
    tile, spot = grid.laid[-1]
    assert isinstance(spot, Spot)
    if len(grid.laid) == 1:
        points = TRIPLE_LEAD if tile.pips else BLANK_LEAD
        return ScoreItem(seat, Reason.TRIPLE, points) if tile.is_double else None
    return figure_at(grid.filled, spot.cell, seat)


def figure_at(filled: frozenset[Cell], cell: Cell, seat: int) -> ScoreItem | None:
    """The bonus for the hexagons, or else the bridge, that the seat made by filling the cell."""
    if hexagons := hexagons_at(filled, cell):
        cells = tuple(dict.fromkeys(chain(*hexagons)))
        return ScoreItem(seat, Reason.HEXAGON, HEXAGONS[len(hexagons)], cells=cells)
    cells = bridge_at(filled, cell)
    return ScoreItem(seat, Reason.BRIDGE, BRIDGE, cells=cells) if cells else None
