"""The reasons for refusing a request, each with its HTTP status and its message."""

from enum import Enum
from typing import TYPE_CHECKING

from django.utils.translation import gettext_lazy as _

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


class BaseRefusal(Enum):
    """The base of each enum of refusals. A member is an HTTP status and a message."""

    def __init__(self, status: int, words: "StrOrPromise") -> None:
        self.status = status
        self.words = words


class Refusal(BaseRefusal):
    TOO_FAST = 429, _("That was too much at once. Wait a moment, then try again.")
    COACH_BUSY = 429, _("The coach is busy. Ask again in a moment.")
    TOO_MANY_WATCHERS = 429, _("Too many people are watching this table. Try again in a while.")

    NO_SEAT = 403, _("You have no seat in this game, so you can only watch.")
    NOT_YOUR_TURN = 403, _("It is not your turn.")
    HAND_KNOWN = 403, _("Someone else has seen this hand, so the computer plays it to its end.")
    NOT_HOST = 403, _("Only the host can do that.")
    REMOVED = 403, _("The host removed you from this room.")
    OPTIONS_LOCKED = 403, _("The rules of this game cannot be changed.")
    PRIVATE = 403, _("This game is played on one device, so others can only watch.")
    NO_HELP = 403, _("There are no hints or undo at this table.")
    NO_JOINING = 403, _("The seats at this table are set, so others can only watch.")
    NO_REMATCH = 403, _("This table is for one game only.")
    NOT_ORGANISER = 403, _("Only the organiser can do that.")

    STALE = 409, _("The table had already moved on. This is how it stands now.")
    PLAYER_GONE = 409, _("This browser’s player was forgotten or linked just now. Try again.")
    PLAYER_CHANGED = 409, _("That page was opened as another player, so nothing was done.")
    KEY_CANCELLED = 409, _("That is no longer your key, so it was not saved.")
    STARTED = 409, _("The game has already started.")
    ROOM_FULL = 409, _("Too many people are waiting for a seat here. You can still watch.")
    SEAT_TAKEN = 409, _("That seat is not free any more.")
    NOT_ASKING = 409, _("They are no longer asking for a seat.")
    NOT_ABSENT = 409, _("They have not been away for long enough.")
    DAMAGED = 409, _("This game is damaged, so it cannot go on. Your other games are safe.")
    TOO_MANY_GAMES = 409, _("You have 100 games over days already. Finish or leave one first.")
    TOO_FEW_SEATS = 409, _("More people are seated than that. Remove someone first.")

    MALFORMED = 422, _("That request could not be read, so nothing has changed.")
    NO_SEAT_CHOSEN = 422, _("Choose the seat that you want.")
    NOT_IN_PLAY = 422, _("No round is being played just now.")
    # From here to NOTHING_TO_END, each is found by the name of one of the engine's Faults.
    NOT_IN_HAND = 422, _("You do not have that tile.")
    NO_FIT = 422, _("That tile does not fit there.")
    MUST_LEAD_OPENING = 422, _("You must lead the opening tile.")
    MUST_PLAY = 422, _("You have a tile that fits, so you must play.")
    MUST_DRAW = 422, _("You must draw before you can pass.")
    NOTHING_TO_DRAW = 422, _("There is nothing to draw, so you must pass.")
    DRAWN_ENOUGH = 422, _("You have drawn all that you may in this turn, so you must pass.")
    MUST_COVER = 422, _("The open double must be covered first.")
    MUST_FINISH_FOOT = 422, _("The foot must get all its toes before anything else is played.")
    PRIVATE_TRAIN = 422, _("That train has no marker, so only its owner may play on it.")
    OWN_TRAIN_ONLY = 422, _("In your opening turn, you may only play on your own train.")
    MUST_END_OPENING = 422, _("You have started your train, so lay another tile or choose Done.")
    NOTHING_TO_END = 422, _("Done only ends an opening turn in which you have laid a tile.")
    NOTHING_TO_UNDO = 422, _("There is no tile that you can take back.")

    NOT_SAVED = 503, _("The server could not save that. Your game is safe: try again shortly.")


class Refused(Exception):
    """Raised to turn a request down. Views show its `words`, by default its refusal's."""

    def __init__(self, refusal: BaseRefusal, words: str = "") -> None:
        super().__init__(refusal.name)
        self.refusal, self.status = refusal, refusal.status
        self.words = words or str(refusal.words)


def require(condition: object, refusal: BaseRefusal) -> None:
    if not condition:
        raise Refused(refusal)
