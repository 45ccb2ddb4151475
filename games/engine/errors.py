"""The engine's exceptions, and the reasons that they carry."""

from enum import Enum, StrEnum, auto


class MalformedAction(ValueError):
    """The text is not an action in the notation."""


class Fault(StrEnum):
    """Why a well-formed action is illegal."""

    ROUND_OVER = "the round has ended"
    NOT_IN_HAND = "the player to act does not hold that tile"
    NO_FIT = "the tile does not fit there"
    MUST_LEAD_OPENING = "the opening tile must be led"
    MUST_PLAY = "a player who can play must"
    MUST_DRAW = "there are still tiles to draw"
    NOTHING_TO_DRAW = "there is nothing to draw"
    DRAWN_ENOUGH = "no more tiles may be drawn in this turn"
    MUST_COVER = "the open double must be covered first"
    MUST_FINISH_FOOT = "the unfinished foot must get its toes first"
    PRIVATE_TRAIN = "that train is another seat's, and has no marker"
    OWN_TRAIN_ONLY = "an opening turn is played on the seat's own train"
    MUST_END_OPENING = "an opening turn in which a tile was laid ends with done"
    NOTHING_TO_END = "done only ends an opening turn in which a tile was laid"


class IllegalAction(ValueError):
    def __init__(self, fault: Fault) -> None:
        super().__init__(fault)
        self.fault = fault


class Objection(Enum):
    """Why a set of options is invalid, as a code that a form turns into its own message."""

    BAD_VALUE = auto()
    NOT_TAKEN = auto()  # The variant has no such option.
    PLAYERS = auto()  # The variant seats no more than `RulesError.most`.
    TEAMS_NEED_FOUR = auto()
    HANDS_TOO_BIG = auto()  # The set has no more than `most` tiles for each player.
    TOO_MANY_ROUNDS = auto()  # The set has doubles for no more than `most` rounds.
    NEEDS_BLOCK_WITH_TEAMS = auto()
    TALLY_WITH_BONUSES = auto()


class RulesError(ValueError):
    """An option, or a deal, that the rules do not allow. `option` names the one to change."""

    def __init__(
        self,
        message: str,
        objection: Objection = Objection.BAD_VALUE,
        option: str | None = None,
        most: int | None = None,
    ) -> None:
        super().__init__(message)
        self.objection, self.option, self.most = objection, option, most


class RecordError(ValueError):
    """A record that is not a legal game. The message names the place and the cause."""
