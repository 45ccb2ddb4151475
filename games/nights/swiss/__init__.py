"""Swiss pairing and standings, as pure functions of entrants' ids."""

from .byes import pair_with_byes
from .matching import load_networkx
from .meetings import Seating
from .pairing import pair_round
from .standings import SeatResult, Standing, standings_of
