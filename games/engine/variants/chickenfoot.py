from dataclasses import replace

from games.engine.actions import Action, Play
from games.engine.boards import Board
from games.engine.boards.tree import OnTile, Tree
from games.engine.errors import Fault
from games.engine.options import DIRECTION
from games.engine.rule_options import RuleOptions
from games.engine.state import RoundState
from games.engine.tile_sets import TileSet, dominoes

from . import countdown

ROUNDS = replace(
    countdown.ROUNDS, values=(*range(1, 11), None), allowed="a whole number from 1 to 10, or null"
)
BLANK = replace(countdown.BLANK, default=50)


class Chickenfoot(countdown.Countdown):
    """Every double must get its toes before play goes on, and each toe starts a branch."""

    name = "chickenfoot"
    options = (ROUNDS, BLANK, DIRECTION)
    board = Tree

    def tile_set(self, rules: RuleOptions) -> TileSet:
        return dominoes(9)

    def usual_hand_size(self, rules: RuleOptions) -> int:
        return {7: 6, 8: 5}.get(rules.players, 7)

    def empty_board(self, rules: RuleOptions, round_number: int) -> Tree:
        return Tree.starting(rules.tile_set, self.opening_double(rules, round_number))

    def fault(self, now: RoundState, seat: int, action: Action) -> Fault:
        fault, foot = super().fault(now, seat, action), tree_of(now.board).foot
        elsewhere = foot and isinstance(action, Play) and action.place != OnTile(foot.double)
        return Fault.MUST_FINISH_FOOT if fault is Fault.NO_FIT and elsewhere else fault


def tree_of(board: Board) -> Tree:
    assert isinstance(board, Tree)
    return board
