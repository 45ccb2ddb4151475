"""Swiss pairing and standings, as pure functions of entrants' ids."""

from .matching import load_networkx
from .meetings import Seating
from .pairing import pair_round
from .standings import SeatResult, Standing, standings_of
