"""Weighting a supposed deal by the plays seen: a seat that took 2 probably could not take 8."""

from collections.abc import Sequence
from typing import NamedTuple

from games.bots.boards.line.reading import TURNS_READ, chance_of
from games.bots.knowledge import Knowledge, SeenPlay
from games.engine import Mask, Play, View

from .ends import NO_TARGET, CountedEnds, Move, ends_of, move_to

TRUST = 0.8  # For each point of merit.


class _Turn(NamedTuple):
    """Another seat's play, and all that was public when it was chosen."""

    seen: SeenPlay
    before: CountedEnds
    move: Move
    need: float
    next_holds: int
    next_needs: float


class PeggingReader:
    def __init__(self, view: View, knowledge: Knowledge) -> None:
        rules, variant, turns = view.rules, view.rules.variant, []
        needs = [(rules.target or NO_TARGET) - score for score in view.start.scores]
        held = [len(slots) for slots in knowledge.slots]
        events = (event for event in view.events if isinstance(event.action, Play))
        for seen, event in zip(knowledge.plays, events, strict=True):
            seat, after = seen.seat, rules.seat_after(seen.seat)
            if seat != view.seat:
                ends, move = (
                    ends_of(seen.board, variant),
                    move_to(seen.board.lay(seen.play), variant),
                )
                turns.append(_Turn(seen, ends, move, needs[seat], held[after], needs[after]))
            held[seat] -= 1
            for each in rules.side_of(seat):
                needs[each] -= sum(item.points for item in event.scored)
        self._turns = turns[-TURNS_READ:]

    def likelihood(self, taken: Sequence[Sequence[Mask]]) -> float:
        """The chance of the plays seen, had each seat been dealt these tiles."""
        chance = 1.0
        for seen, before, (tile, after, _), need, next_holds, next_needs in self._turns:
            hand = sum(taken[seen.seat]) & seen.unlaid
            merits = before.merits(hand, need, seen.feared & ~hand, next_holds, next_needs)
            chance *= chance_of(tile, after, merits, TRUST)
        return chance
