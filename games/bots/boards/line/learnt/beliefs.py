"""A quick estimate of who holds each unseen tile, from the plays, draws and passes so far.

Training compiles this module with Numba, so it keeps to loops over numbers, lists and tuples.
"""

from collections.abc import Sequence
from typing import NamedTuple

from games.engine.tile_sets import Mask, TileSet

NO_END = -1  # Stands for an end's number before the lead.
BALANCING_STEPS = 3


class Suits(NamedTuple):
    """A set of dominoes as look-up tables. A tile is the place of its bit in a mask."""

    highs: Sequence[int]
    lows: Sequence[int]
    masks: Sequence[Mask]  # By number.
    tiles: Sequence[Sequence[int]]  # By their two numbers.


class Notes(NamedTuple):
    """What the whole table has seen of each seat. Every field is indexed by seat first."""

    sizes: list[int]
    odds: list[list[float]]  # Of holding each tile, beside a seat that has shown nothing.
    opened: list[list[int]]  # How often it has put each number at an end.


class Move(NamedTuple):
    tile: int
    covered: int  # The number that it is laid on.
    opened: int  # The number that it leaves at that end.
    other: int  # The number at the other end.


class Beliefs(NamedTuple):
    """One seat's estimate of each hand, by seat. Its own place stands for the boneyard."""

    holds: list[list[float]]  # The chance of each tile.
    counts: list[list[float]]  # The expected tiles with each number.
    pips: list[float]
    totals: list[float]  # Room for working out, by tile.


def suits_of(tile_set: TileSet) -> Suits:
    tiles = [sorted(tile) for _, tile in sorted(tile_set.tile_of.items())]
    numbers = tile_set.numbers
    return Suits(
        [high for _, high in tiles],
        [low for low, _ in tiles],
        tile_set.suits,
        [[tiles.index(sorted((a, b))) for b in numbers] for a in numbers],
    )


def note_miss(suits: Suits, notes: Notes, seat: int, fits: Mask, has_drawn: bool) -> None:
    """Note a draw or a pass. `has_drawn` is whether the seat drew a tile just before it."""
    odds, fresh = notes.odds[seat], has_drawn / notes.sizes[seat]
    for tile in range(len(suits.highs)):
        odds[tile] = 0.0 if fits >> tile & 1 else odds[tile] * (1 - fresh) + fresh


def note_play(suits: Suits, notes: Notes, seat: int, move: Move, was_free: bool) -> None:
    """Note a play. If the seat was free to choose, it probably had none that looked better."""
    notes.sizes[seat] -= 1
    if not was_free:
        return
    odds, after = notes.odds[seat], notes.odds[(seat + 1) % len(notes.sizes)]
    notes.opened[seat][move.opened] += 1
    for number in range(len(suits.masks)):
        odds[suits.tiles[move.opened][number]] *= 1.3
    if move.covered == NO_END:
        notes.opened[seat][move.other] += 1
        for number in range(len(suits.masks)):
            odds[suits.tiles[move.other][number]] *= 1.3
            odds[suits.tiles[number][number]] *= 0.8 if move.opened == move.other else 0.3
        return
    chosen = _appeal(suits, after, move.covered, move.opened, move.other)
    for end, other in (move.covered, move.other), (move.other, move.covered):
        for number in range(len(suits.masks)):
            lead = chosen - _appeal(suits, after, end, number, other)
            odds[suits.tiles[end][number]] *= 0.55 + 0.5 * lead / (3 + abs(lead))
        if end == other:
            break


def _appeal(suits: Suits, next_odds: list[float], covered: int, opened: int, other: int) -> float:
    """How good a play looks to most players, whatever else they hold."""
    double = suits.tiles[opened][opened]
    return (
        0.7 * (covered + opened)
        + 4.5 * (covered == opened)
        + 7.0 * (opened == other)
        + 3.0 * (next_odds[double] == 0)
        + 3.0 * (next_odds[suits.tiles[other][other]] == 0)
    )


def estimate(suits: Suits, notes: Notes, seat: int, unseen: Mask, beliefs: Beliefs) -> None:
    """Fill in the seat's beliefs: the odds, scaled until each hand has the size that it has."""
    players, holds, totals = len(notes.sizes), beliefs.holds, beliefs.totals
    spare, tiles = unseen.bit_count() + notes.sizes[seat] - sum(notes.sizes), len(totals)
    for each in range(players):
        row, odds = holds[each], notes.odds[each]
        for tile in range(tiles):
            row[tile] = (unseen >> tile & 1) * (1.0 if each == seat else odds[tile])
    for _ in range(BALANCING_STEPS):
        for tile in range(tiles):
            totals[tile] = 1e-9
        for each in range(players):
            row, size = holds[each], 1e-9
            for tile in range(tiles):
                size += row[tile]
            scale = (spare if each == seat else notes.sizes[each]) / size
            for tile in range(tiles):
                row[tile] *= scale
                totals[tile] += row[tile]
        for each in range(players):
            row = holds[each]
            for tile in range(tiles):
                row[tile] /= totals[tile]
    for each in range(players):
        row, counts = holds[each], beliefs.counts[each]
        beliefs.pips[each] = 0.0
        for number in range(len(suits.masks)):
            count = 0.0
            for tile in suits.tiles[number]:
                count += row[tile]
            counts[number] = count
            beliefs.pips[each] += number * (count + row[suits.tiles[number][number]])
