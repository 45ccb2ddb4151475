"""What a seat can tell about the other hands from the round so far."""

from dataclasses import dataclass
from typing import NamedTuple

from games.engine import Board, Mask, Play, Stuck, View


@dataclass(slots=True)
class Slot:
    """One hidden tile of a seat, dealt or drawn, and what is known about it."""

    dealt: bool
    lacks: Mask = 0  # Tiles that it cannot be: those that fitted when the seat was later stuck.
    laid: Mask = 0  # The tiles that the seat has laid and that this one may have been.


class Miss(NamedTuple):
    """A draw or a pass, which shows that the seat held none of the tiles in `fits`."""

    seat: int
    action: Stuck
    fits: Mask


class SeenPlay(NamedTuple):
    """A play, and how things stood when it was chosen."""

    seat: int
    play: Play
    board: Board
    taken: int  # How many tiles the seat had been dealt and had drawn.
    unlaid: Mask
    feared: Mask  # What the table could not rule out of the next seat's hand.


class Knowledge:
    """What a view shows about each seat's hidden tiles, worked out from the round's events."""

    def __init__(self, view: View) -> None:
        self.slots = [[Slot(True) for _ in range(size)] for size in _dealt_sizes(view)]
        self.misses: list[Miss] = []
        self.plays: list[SeenPlay] = []
        self.laid = [0] * view.rules.players
        mask_of = view.rules.tile_set.mask_of
        self.unlaid = mask_of(view.rules.variant.tiles_dealt(view.rules, view.start.number))
        self._held = [list(slots) for slots in self.slots]
        self._follow(view)
        self.unseen = self.unlaid - mask_of(view.hand)
        self.lacks = [self._lacks(seat) for seat in view.rules.seats]

    def _lacks(self, seat: int) -> Mask:
        """The tiles that everyone can tell the seat does not hold."""
        return self._held[seat][-1].lacks if self._held[seat] else 0

    def _follow(self, view: View) -> None:
        rules = view.rules
        for board, (seat, action, _) in view.past():
            if isinstance(action, Play):
                feared = self.unlaid & ~self._lacks(rules.seat_after(seat))
                taken = len(self.slots[seat])
                self.plays.append(SeenPlay(seat, action, board, taken, self.unlaid, feared))
                self._note_play(seat, rules.tile_set.bit_of[action.tile])
            elif isinstance(action, Stuck):
                self._note_miss(Miss(seat, action, rules.variant.playable(rules, board, seat)))

    def _note_play(self, seat: int, tile: Mask) -> None:
        self.laid[seat] |= tile
        self.unlaid ^= tile
        for slot in self.slots[seat]:
            slot.laid |= tile & ~slot.lacks
        # An older slot lacks all that a newer one does, so giving up the oldest assumes least.
        held = self._held[seat]
        del held[next(place for place, slot in enumerate(held) if not tile & slot.lacks)]

    def _note_miss(self, miss: Miss) -> None:
        self.misses.append(miss)
        for slot in self.slots[miss.seat]:
            slot.lacks |= miss.fits
        if miss.action is Stuck.DRAW:
            drawn = Slot(False)
            self.slots[miss.seat].append(drawn)
            self._held[miss.seat].append(drawn)


def _dealt_sizes(view: View) -> list[int]:
    sizes = list(view.hand_sizes)
    for seat, action, _ in view.events:
        sizes[seat] += isinstance(action, Play) - (action is Stuck.DRAW)
    return sizes
