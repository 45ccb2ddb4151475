"""Swiss pairing and standings, as pure functions of entrants' ids."""

from .meetings import Seating
from .pairing import pair_round, prepare
from .standings import SeatResult, Standing, standings_of
