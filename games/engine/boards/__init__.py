"""The tiles on the table: where one fits, and how laying it there is written."""

from .board import Board
