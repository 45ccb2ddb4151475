"""A line reduced to its open ends. Equal ends are one object, which remembers its moves."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple, cast

from games.engine import Line, SpinnerLine, Tile
from games.engine.tiles import DOMINOES

from ..masks import BIT, SUITS, Mask
from .layout import Move

# What a move is worth in a play-out, in pips shed.
DOUBLE = 8.0
POINT = 2.0
BY_FOLLOW_UPS = (0.0, 6.0, 9.0, 11.0, *[12.0] * 25)
BY_ANSWERS = tuple(30 * 0.8**answers for answers in range(29))

_TILES = {BIT[tile]: tile for tile in DOMINOES}

Option = tuple[float, Mask, Move]  # The merit that no hand changes, and the tiles that then fit.


class Arm(NamedTuple):
    number: int
    worth: int = 0  # What it adds to the count.
    bare_spinner: bool = False


class Ends:
    __slots__ = ("_arms", "_counted", "_options", "fits")

    def __init__(self, arms: tuple[Arm, ...], counted: bool) -> None:
        self._arms = arms
        self._counted = counted
        self._options: dict[Mask, list[Option]] = {}
        self.fits = 0
        for arm in arms:
            self.fits |= SUITS[arm.number]

    def moves(self, tile: Mask) -> Sequence[Move]:
        return [move for _, _, move in self._options.get(tile) or self._work_out(tile)]

    def pick(self, hand: Mask, feared: Mask) -> Move:
        playable, best = hand & self.fits, -1000.0
        while playable:
            tile = playable & -playable
            playable ^= tile
            for merit, fits, move in self._options.get(tile) or self._work_out(tile):
                merit += BY_FOLLOW_UPS[(fits & hand).bit_count()]
                merit += BY_ANSWERS[(fits & feared).bit_count()]
                if merit > best:
                    best, chosen = merit, move
        return chosen

    def _work_out(self, bit: Mask) -> list[Option]:
        tile = _TILES[bit]
        options: list[Option] = []
        for arm in dict.fromkeys(self._arms):
            if arm.number in tile:
                arms = self._arms_after(tile, arm)
                after = _ends(arms, self._counted)
                count = sum(arm.worth for arm in arms)
                points = 0 if count % 5 else count
                merit = tile.pips + DOUBLE * tile.is_double + POINT * points
                options.append((merit, after.fits & ~bit, (bit, after, points)))
        self._options[bit] = options
        return options

    def _arms_after(self, tile: Tile, covered: Arm) -> tuple[Arm, ...]:
        arms = list(self._arms)
        arms.remove(covered)
        number = tile.pips - covered.number
        if not self._counted:
            return tuple(sorted([*arms, Arm(number)]))
        if covered.bare_spinner and covered not in arms:
            arms += [Arm(covered.number)] * 2
        has_spinner = len(arms) > 1 or covered.bare_spinner or arms[0].bare_spinner
        worth = tile.pips if tile.is_double else number
        return tuple(sorted([*arms, Arm(number, worth, tile.is_double and not has_spinner)]))


_ends = cache(Ends)


def ends_of(line: Line) -> Ends:
    if isinstance(line, SpinnerLine):
        kinds = (cast(tuple[int, int, bool], line.kind_of(end)) for end in line.tips)
        return _ends(tuple(sorted(map(Arm._make, kinds))), True)
    return _ends(tuple(sorted(Arm(tip.number) for tip in line.tips.values())), False)
