from .games import Game, Level, Seat, SeatChange, Status
from .players import NAME_LENGTH, Device, DeviceLink, Player
from .rooms import Member, Mode, Pace, Presence, Room
from .rounds import Chooser, Hand, Move, Round, Score

__all__ = [
    "NAME_LENGTH", "Chooser", "Device", "DeviceLink", "Game", "Hand", "Level", "Member", "Mode",
    "Move", "Pace", "Player", "Presence", "Room", "Round", "Score", "Seat", "SeatChange", "Status",
]  # fmt: skip
