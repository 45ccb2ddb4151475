"""The fast model of a line: only its open ends. Equal ones are shared, and cache their moves."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple, cast

from games.bots.fast.board import FastMove
from games.bots.fast.weights import Weights
from games.engine import Tile
from games.engine.boards.line import Line, SpinnerLine
from games.engine.tile_sets import DOUBLE_SIX, Mask, bits_of

# A cached move: its merit whatever the hand, the tiles that then fit, those of them that would
# score, and the move itself.
Candidate = tuple[float, Mask, Mask, FastMove]


class OpenEnd(NamedTuple):
    number: int
    worth: int = 0  # What it adds to the count.
    bare_spinner: bool = False


class Ends:
    """A line as a FastBoard."""

    __slots__ = ("_arms", "_count", "_counted", "_options", "_scoring", "_weights", "fits")

    def __init__(self, arms: tuple[OpenEnd, ...], counted: bool, weights: Weights) -> None:
        self._arms, self._counted, self._weights = arms, counted, weights
        self._options: dict[Mask, list[Candidate]] = {}
        self._count = sum(arm.worth for arm in arms)
        self.fits = 0 if arms else weights.tile_set.whole
        self._scoring = 0
        for arm in arms:
            self.fits |= weights.tile_set.suits[arm.number]
            self._scoring |= _making_five(arm.number, self._count - arm.worth) if counted else 0

    def moves(self, tile: Mask) -> Sequence[FastMove]:
        return [move for *_, move in self._options.get(tile) or self._work_out(tile)]

    def merits(self, hand: Mask, feared: Mask) -> Iterator[tuple[float, FastMove]]:
        weights = self._weights
        for tile in bits_of(hand & self.fits):
            for merit, fits, scoring, move in self._options.get(tile) or self._work_out(tile):
                merit += weights.by_follow_ups[(fits & hand).bit_count()]
                merit += weights.by_answers[(fits & feared).bit_count()]
                yield merit + weights.risk * (scoring & feared).bit_count(), move

    def pick(self, hand: Mask, feared: Mask) -> FastMove:
        # This is the maximum of `merits`, inlined because Hard spends most of its time here.
        playable, weights, best = hand & self.fits, self._weights, -1000.0
        if not playable & (playable - 1) and len(only := self._options.get(playable, [])) == 1:
            return only[0][-1]  # Most turns have no choice to weigh.
        while playable:
            tile = playable & -playable
            playable ^= tile
            for merit, fits, scoring, move in self._options.get(tile) or self._work_out(tile):
                merit += weights.by_follow_ups[(fits & hand).bit_count()]
                merit += weights.by_answers[(fits & feared).bit_count()]
                if scoring:
                    merit += weights.risk * (scoring & feared).bit_count()
                if merit > best:
                    best, chosen = merit, move
        return chosen

    def _work_out(self, bit: Mask) -> list[Candidate]:
        weights = self._weights
        tile = weights.tile_set.tile_of[bit]
        options: list[Candidate] = []
        for arms in self._results(tile):
            after = _ends(tuple(sorted(arms)), self._counted, weights)
            count = after._count if self._arms else tile.pips * self._counted
            points = 0 if count % 5 else count
            merit = (
                weights.pip * tile.pips + weights.double * tile.is_double + weights.point * points
            )
            options.append((merit, after.fits & ~bit, after._scoring, (bit, after, points)))
        self._options[bit] = options
        return options

    def _results(self, tile: Tile) -> list[list[OpenEnd]]:
        if not self._arms:
            return [[self._arm(tile, number, has_spinner=False) for number in tile]]
        return [self._cover(arm, tile) for arm in dict.fromkeys(self._arms) if arm.number in tile]

    def _cover(self, covered: OpenEnd, tile: Tile) -> list[OpenEnd]:
        arms = list(self._arms)
        arms.remove(covered)
        if covered.bare_spinner and covered not in arms:
            arms += [OpenEnd(covered.number)] * 2
        has_spinner = len(arms) > 1 or arms[0].bare_spinner
        return [*arms, self._arm(tile, tile.pips - covered.number, has_spinner)]

    def _arm(self, tile: Tile, number: int, has_spinner: bool) -> OpenEnd:
        if not self._counted:
            return OpenEnd(number)
        return OpenEnd(number, _worth(tile, number), tile.is_double and not has_spinner)


_ends = cache(Ends)


def ends_of(line: Line, weights: Weights) -> Ends:
    if isinstance(line, SpinnerLine):
        kinds = (cast(tuple[int, int, bool], line.kind_of(end)) for end in line.tips)
        return _ends(tuple(sorted(map(OpenEnd._make, kinds))), True, weights)
    return _ends(tuple(sorted(OpenEnd(tip.number) for tip in line.tips.values())), False, weights)


def _worth(tile: Tile, outward: int) -> int:
    return tile.pips if tile.is_double else outward


@cache
def _making_five(number: int, others: int) -> Mask:
    """The tiles that, laid on this number, bring the other ends' count to a multiple of five."""
    suit = (tile for tile in DOUBLE_SIX.tiles if number in tile)
    scoring = (tile for tile in suit if (others + _worth(tile, tile.pips - number)) % 5 == 0)
    return DOUBLE_SIX.mask_of(scoring)
