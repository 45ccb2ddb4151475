"""The tiles on the table: where one fits, and how laying it there is written."""

from .board import Board
from .grid import Grid, Spot
from .line import End, Line, SpinnerLine
from .trains import OnTrain, Train, Trains

__all__ = ["Board", "End", "Grid", "Line", "OnTrain", "SpinnerLine", "Spot", "Train", "Trains"]
