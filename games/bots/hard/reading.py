"""Reading the other hands from what their holders chose to play."""

from collections.abc import Iterable, Sequence
from math import exp

from games.bots.knowledge import Knowledge, Turn
from games.bots.masks import BIT, Mask
from games.engine import Line, View

from .model import Ends, Move, ends_of, style_of

TURNS_READ = 9
# People are not the model: its merits are softened, and any play may be a whim.
TRUST = 0.3
WHIM = 0.1


class Reader:
    def __init__(self, view: View, knowledge: Knowledge) -> None:
        style = style_of(view.rules)
        was_forced = view.led_by_opening and view.rules.opening == "highest"
        turns = [turn for turn in knowledge.turns[was_forced:] if turn.seat != view.seat]
        self._turns = [
            (turn, ends_of(board, style), ends_of(board.lay(turn.play), style))
            for turn in turns[-TURNS_READ:]
            if isinstance(board := turn.board, Line)
        ]

    def likelihood(self, taken: Sequence[Sequence[Mask]]) -> float:
        """The chance of the plays seen, had each seat taken these tiles in this order."""
        chance = 1.0
        for turn, before, after in self._turns:
            hand = sum(taken[turn.seat][: turn.taken]) & turn.unlaid
            chance *= _chance(turn, before.merits(hand, turn.feared & ~hand), after)
        return chance


def _chance(turn: Turn, merits: Iterable[tuple[float, Move]], after: Ends) -> float:
    played, chosen, total, options = BIT[turn.play.tile], 0.0, 0.0, 0
    for merit, (tile, layout, _) in merits:
        odds = exp(TRUST * merit)
        total += odds
        options += 1
        if tile == played and layout is after:
            chosen = odds
    return (1 - WHIM) * chosen / total + WHIM / options
