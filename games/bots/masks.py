"""Sets of tiles as integers, a bit a tile, so that play-outs are fast."""

from collections.abc import Iterable, Iterator

from games.engine import Tile
from games.engine.tiles import DOMINOES, TRIANGLES

Mask = int

# Bits rise with rank, so of two hands the greater mask holds the opening tile.
BIT: dict[Tile, Mask] = {
    tile: 1 << place
    for tiles in (DOMINOES, TRIANGLES)
    for place, tile in enumerate(sorted(tiles, key=lambda tile: tile.rank))
}


def mask_of(tiles: Iterable[Tile]) -> Mask:
    return sum(map(BIT.__getitem__, tiles))


def bits_of(mask: Mask) -> Iterator[Mask]:
    """Each tile of the mask, from the highest rank down."""
    while mask:
        tile = 1 << mask.bit_length() - 1
        mask ^= tile
        yield tile


SUITS = tuple(mask_of(tile for tile in DOMINOES if number in tile) for number in range(7))


class Scale:
    """Weighs a hand in four steps, one for each binary digit of a tile's pips."""

    def __init__(self, tiles: Iterable[Tile]) -> None:
        self._digits = [mask_of(tile for tile in tiles if tile.pips >> n & 1) for n in range(4)]

    def pips(self, hand: Mask) -> int:
        ones, twos, fours, eights = self._digits
        return (
            (hand & ones).bit_count()
            + 2 * (hand & twos).bit_count()
            + 4 * (hand & fours).bit_count()
            + 8 * (hand & eights).bit_count()
        )
