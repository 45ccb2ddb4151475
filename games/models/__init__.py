from .games import Attention, Game, Level, Seat, SeatChange, Status
from .players import NAME_LENGTH, Device, DeviceLink, Player
from .rooms import Member, Mode, Occasion, Pace, Presence, RequestEnd, Room, Setback
from .rounds import Chooser, Hand, Move, Round, Score

__all__ = [
    "NAME_LENGTH", "Attention", "Chooser", "Device", "DeviceLink", "Game", "Hand", "Level",
    "Member", "Mode", "Move", "Occasion", "Pace", "Player", "Presence", "RequestEnd", "Room",
    "Round", "Score", "Seat", "SeatChange", "Setback", "Status",
]  # fmt: skip
