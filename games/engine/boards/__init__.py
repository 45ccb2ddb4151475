"""The tiles on the table: where one fits, and how laying it there is written."""

from .board import Board
from .grid import Grid, Spot
from .line import End, Line, SpinnerLine

__all__ = ["Board", "End", "Grid", "Line", "SpinnerLine", "Spot"]
