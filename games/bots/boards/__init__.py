"""The registry of each board's strategy. A board that has none gets the general one."""

from games.bots.strategy import Strategy
from games.engine import Board, Rules
from games.engine.boards.grid import Grid
from games.engine.boards.line import CountedLine, Line, SpinnerLine
from games.engine.boards.trains import Trains
from games.engine.boards.tree import Tree

from .grid.strategy import GridStrategy
from .line.pegging.strategy import PeggingStrategy
from .line.strategy import LineStrategy
from .trains.strategy import TrainStrategy
from .tree.strategy import TreeStrategy

STRATEGIES: dict[type[Board], Strategy] = {
    Line: LineStrategy(),
    CountedLine: PeggingStrategy(),
    SpinnerLine: LineStrategy(),
    Grid: GridStrategy(),
    Trains: TrainStrategy(),
    Tree: TreeStrategy(),
}


def strategy_for(rules: Rules) -> Strategy:
    return STRATEGIES.get(rules.variant.board) or Strategy()
