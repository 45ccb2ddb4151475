"""A variant is a tile set, a kind of board and a scoring rule."""

from dataclasses import dataclass

from games.engine.boards.board import Board
from games.engine.boards.grid import Grid
from games.engine.boards.line import Line, SpinnerLine
from games.engine.scoring import FivesScoring, Scoring
from games.engine.tiles import DOMINOES, TRIANGLES, Tiles


@dataclass(frozen=True)
class Variant:
    tiles: Tiles
    empty_board: Board
    scoring: Scoring
    draws: bool = True


VARIANTS = {
    "draw": Variant(DOMINOES, Line(), Scoring()),
    "block": Variant(DOMINOES, Line(), Scoring(), draws=False),
    "fives": Variant(DOMINOES, SpinnerLine(), FivesScoring()),
    "triangles": Variant(TRIANGLES, Grid(), Scoring()),
}
