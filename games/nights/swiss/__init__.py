"""The arithmetic of a club night: who meets whom, and who is ahead. It knows people by number."""

from .meetings import Seating
from .pairing import pair_round, prepare
from .standings import SeatResult, Standing, standings_of

__all__ = ["SeatResult", "Seating", "Standing", "pair_round", "prepare", "standings_of"]
