from .daily import DailyDeal, DailyTry
from .days import Invitation, InvitationStop, Note
from .games import Attention, Game, Level, Seat, SeatChange, Status
from .learning import FinishedLesson, Mistake, PuzzleTry
from .nights import Absence, Decision, Entrant, Night, Pairing, Place, Season, Table
from .notifications import Notification, PushKey, Subscription
from .pads import Pad, PadWriter
from .players import NAME_LENGTH, Device, DeviceKind, DeviceLink, Face, KeyOffer, Player, PlayerKey
from .results import Category, GameResult, Result
from .reviews import Accuracy, Review, ReviewedChoice
from .rooms import Member, Mode, Occasion, Pace, Presence, RequestEnd, RollbackReason, Room
from .rounds import Chooser, Hand, Move, Round, Score
