"""What the engine refuses, and why."""

from enum import StrEnum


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


class IllegalAction(ValueError):
    def __init__(self, fault: Fault) -> None:
        super().__init__(fault)
        self.fault = fault


class RulesError(ValueError):
    """An option, or a deal, that the rules do not allow."""


class RecordError(ValueError):
    """A record that is not a legal game. The message names the place and the cause."""
