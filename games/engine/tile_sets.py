"""Tile sets, and bit masks that stand for some of a set's tiles."""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import combinations_with_replacement

from .tiles import Tile, Tiles

Mask = int  # Some tiles of one set, a bit for each.

HIGHEST_NUMBER = 12


class TileSet:
    """One tile for each way to choose `corners` numbers from 0 to `highest`."""

    def __init__(self, corners: int, highest: int) -> None:
        assert highest <= HIGHEST_NUMBER
        self.corners, self.numbers = corners, range(highest + 1)
        self.tiles: Tiles = tuple(
            map(Tile.of, combinations_with_replacement(self.numbers, corners))
        )
        # Bits rise with rank, so of two hands the greater mask holds the opening tile.
        ranked = sorted(self.tiles, key=lambda tile: tile.rank)
        self.bit_of: dict[Tile, Mask] = {tile: 1 << place for place, tile in enumerate(ranked)}
        self.tile_of: dict[Mask, Tile] = {bit: tile for tile, bit in self.bit_of.items()}
        self.whole: Mask = self.mask_of(self.tiles)
        self.suits = tuple(self.mask_of(t for t in self.tiles if n in t) for n in self.numbers)
        self._digits = [self.mask_of(t for t in self.tiles if t.pips >> n & 1) for n in range(5)]

    def numbers_within(self, mask: Mask) -> list[int]:
        """The numbers whose every tile is in the mask."""
        return [number for number, suit in enumerate(self.suits) if suit & mask == suit]

    def mask_of(self, tiles: Iterable[Tile]) -> Mask:
        return sum(map(self.bit_of.__getitem__, tiles))

    def tiles_in(self, mask: Mask) -> Tiles:
        return tuple(map(self.tile_of.__getitem__, bits_of(mask)))

    def pips(self, mask: Mask) -> int:
        """The total pips of the mask's tiles, summed one binary digit at a time for speed."""
        ones, twos, fours, eights, sixteens = self._digits
        return (
            (mask & ones).bit_count()
            + 2 * (mask & twos).bit_count()
            + 4 * (mask & fours).bit_count()
            + 8 * (mask & eights).bit_count()
            + 16 * (mask & sixteens).bit_count()
        )


def bits_of(mask: Mask) -> Iterator[Mask]:
    """Each tile of the mask, from the highest rank down."""
    while mask:
        tile = 1 << mask.bit_length() - 1
        mask ^= tile
        yield tile


@cache
def dominoes(highest: int) -> TileSet:
    return TileSet(2, highest)


DOUBLE_SIX = dominoes(6)
TRIANGLES = TileSet(3, 5)
