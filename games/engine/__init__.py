"""The rules of dominoes as immutable values: no Django, no clock, no randomness of its own.

`replay` and `RecordError` are public. The other names are internal to this project.
"""

from .actions import Action, End, Play, Spot, Stuck, parse_action
from .boards.board import Board
from .boards.grid import Grid
from .boards.line import Line, SpinnerLine
from .deal import Deal
from .errors import Fault, IllegalAction, MalformedAction, RecordError, RulesError
from .match import Match
from .outcome import Ending, Outcome
from .position import Position
from .record import replay, write_record
from .rules import Rules
from .tiles import Tile, Tiles, parse_tiles, pips, write_tiles
from .variants import VARIANTS
from .view import Event, View

__all__ = [
    "VARIANTS", "Action", "Board", "Deal", "End", "Ending", "Event", "Fault", "Grid",
    "IllegalAction", "Line", "MalformedAction", "Match", "Outcome", "Play", "Position",
    "RecordError", "Rules", "RulesError", "SpinnerLine", "Spot", "Stuck", "Tile", "Tiles", "View",
    "parse_action", "parse_tiles", "pips", "replay", "write_record", "write_tiles",
]  # fmt: skip
