"""Sampling deals of the hidden tiles that agree with everything a seat has seen."""

from collections.abc import Sequence
from itertools import accumulate, pairwise
from random import Random
from typing import NamedTuple

from games.bots.knowledge import Knowledge
from games.bots.prospects import seat_to_act
from games.engine import Play, Tiles, View
from games.engine.tile_sets import Mask, bits_of

STIRS_BEFORE_STARTING_AFRESH = 40


class SupposedDeal(NamedTuple):
    """One guess at the hands and the boneyard."""

    hands: Sequence[Mask]
    stock: Sequence[Mask]  # The tiles that may be drawn, the next one first.


class Dealer:
    """Samples deals: it fills every hidden slot with a tile, then swaps tiles at random.

    Laid tiles take part too: which slot a laid tile came from decides what the others may hold.
    The seat must have a play, which is what shows that the round has not been blocked.
    """

    def __init__(self, view: View, knowledge: Knowledge, random: Random) -> None:
        self._view, self._random, self._drawable = view, random, view.drawable
        self._seat, self._unseen = seat_to_act(view), knowledge.unseen
        mask_of = view.rules.tile_set.mask_of
        self._hand = mask_of(view.hand)
        self._own_deal = (self._hand | knowledge.laid[self._seat]) - mask_of(view.drawn)
        slots = [[] if seat == self._seat else its for seat, its in enumerate(knowledge.slots)]
        self._spans = list(pairwise(accumulate(map(len, slots), initial=0)))
        self._dealt_sizes = [sum(slot.dealt for slot in its) for its in slots]
        self._allowed = [self._unseen & ~slot.lacks | slot.laid for its in slots for slot in its]
        self._allowed += [self._unseen] * view.boneyard_size
        self._opening = self._opening_tile()
        if self._opening:
            self._allow_nothing_dealt_above(self._opening)
        self._tiles = self._matching()

    def deal(self) -> tuple[list[list[Mask]], SupposedDeal]:
        """Sample a deal. Returns the tiles that each other seat took, in order, and the deal."""
        self._redeal()
        taken = [self._tiles[start:stop] for start, stop in self._spans]
        hands = [sum(tiles) & self._unseen for tiles in taken]
        hands[self._seat] = self._hand
        boneyard = self._spans[-1][1]
        return taken, SupposedDeal(hands, self._tiles[boneyard : boneyard + self._drawable])

    def deal_tiles(self) -> tuple[tuple[Tiles, ...], Tiles]:
        """Sample a deal, as tiles: each hand, and the whole boneyard."""
        _, world = self.deal()
        tile_set, boneyard = self._view.rules.tile_set, self._tiles[self._spans[-1][1] :]
        hands = tuple(map(tile_set.tiles_in, world.hands))
        return hands, tuple(tile_set.tile_of[bit] for bit in boneyard)

    def _redeal(self) -> None:
        while True:
            for _ in range(STIRS_BEFORE_STARTING_AFRESH):
                self._stir()
                if self._has_right_leader():
                    return
            self._tiles = self._matching()

    def _stir(self) -> None:
        tiles, allowed, random = self._tiles, self._allowed, self._random.random
        size = len(tiles)
        for a, takes in enumerate(allowed):
            b = int(random() * size)
            if tiles[b] & takes:
                if tiles[a] & allowed[b]:
                    tiles[a], tiles[b] = tiles[b], tiles[a]
                    continue
                # Three hands can each hold a tile that only the next may take.
                c = int(random() * size)
                if tiles[c] & allowed[b] and tiles[a] & allowed[c] and c != b:
                    tiles[a], tiles[b], tiles[c] = tiles[b], tiles[c], tiles[a]

    def _matching(self) -> list[Mask]:
        """Find any valid way to fill the slots, by bipartite matching."""
        slot_of: dict[Mask, int] = {}

        def fill(slot: int, tried: set[Mask]) -> bool:
            tiles = list(bits_of(self._allowed[slot]))
            self._random.shuffle(tiles)
            for tile in sorted(tiles, key=slot_of.__contains__):
                if tile not in tried:
                    tried.add(tile)
                    if tile not in slot_of or fill(slot_of[tile], tried):
                        slot_of[tile] = slot
                        return True
            return False

        if not all(fill(slot, set()) for slot in range(len(self._allowed))):
            raise ValueError("no deal agrees with this view")
        return sorted(slot_of, key=slot_of.__getitem__)

    def _opening_tile(self) -> Mask | None:
        """The tile that won the lead, if this seat can tell."""
        view = self._view
        if view.led_by_opening and view.leader == self._seat:
            return next(bits_of(self._own_deal))
        if view.lead_was_forced:
            lead = view.events[0].action
            assert isinstance(lead, Play)
            return view.rules.tile_set.bit_of[lead.tile]
        return None

    def _allow_nothing_dealt_above(self, tile: Mask) -> None:
        for (start, _), size in zip(self._spans, self._dealt_sizes, strict=True):
            for slot in range(start, start + size):
                self._allowed[slot] &= 2 * tile - 1

    def _has_right_leader(self) -> bool:
        if self._opening or not self._view.led_by_opening:
            return True
        dealt = [
            sum(self._tiles[start : start + size])
            for (start, _), size in zip(self._spans, self._dealt_sizes, strict=True)
        ]
        return dealt.index(highest := max(dealt)) == self._view.leader and highest > self._own_deal
