"""A variant is a tile set, a kind of board and a scoring rule."""

from dataclasses import dataclass

from .board import Board
from .grid import Grid
from .line import Line, SpinnerLine
from .scoring import FivesScoring, Scoring
from .tiles import DOMINOES, TRIANGLES, Tiles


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
