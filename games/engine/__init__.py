"""The rules of dominoes as immutable values: no Django, no clock, no randomness of its own.

`replay` and `RecordError` are public. The other names are internal to this project.
"""

from .actions import Action, Play, Stop, Stuck
from .boards import Board
from .deal import Deal
from .errors import Fault, IllegalAction, MalformedAction, Objection, RecordError, RulesError
from .events import Event, this_turn
from .outcome import Ending, Outcome, Reason, ScoreItem
from .position import Position, next_start
from .records.match import Match
from .records.notation import parse_action
from .records.record import replay
from .rules import Rules
from .scoring.finish import Finish
from .state import RoundStart
from .styles import STYLES, style_of
from .tile_sets import Mask, TileSet
from .tiles import Tile, Tiles, parse_tiles, pips, write_tiles
from .variants import MOST_SEATS, VARIANTS, Variant
from .view import View
