from .games import Attention, Game, Level, Seat, SeatChange, Status
from .nights import Absence, Decision, Entrant, Night, Pairing, Place, Table
from .players import NAME_LENGTH, Device, DeviceLink, Player
from .rooms import Member, Mode, Occasion, Pace, Presence, RequestEnd, Room, Setback
from .rounds import Chooser, Hand, Move, Round, Score

__all__ = [
    "NAME_LENGTH", "Absence", "Attention", "Chooser", "Decision", "Device", "DeviceLink", "Entrant",
    "Game", "Hand", "Level", "Member", "Mode", "Move", "Night", "Occasion", "Pace", "Pairing",
    "Place", "Player", "Presence", "RequestEnd", "Room", "Round", "Score", "Seat", "SeatChange",
    "Setback", "Status", "Table",
]  # fmt: skip
