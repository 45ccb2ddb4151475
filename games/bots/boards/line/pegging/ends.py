"""The fast model of two counted ends. The engine works out each move once, and it is kept."""

from collections.abc import Hashable, Iterator
from functools import cached_property
from math import inf

from games.engine import Board, Mask, Variant
from games.engine.boards.line import CountedLine
from games.engine.tile_sets import DOUBLE_SIX, bits_of
from games.engine.variants.fives_threes import CHIPPING_OUT

# The weights of a move, in points. RISK was chosen by self-play, and the rest by judgement.
WIN = 50
RISK = 0.9  # For each point that the next seat can expect to score in reply.
THREAT = 12  # Times the chance that the next seat can win in reply.
FOLLOW_UP = 0.5  # For keeping a tile that fits.

NO_TARGET = inf  # In place of the target, in a game of one round.

Move = tuple[Mask, "CountedEnds", int]  # The tile, the ends after it, and what their count pays.


def paid(points: int, need: float, is_last: bool) -> int:
    """What a side that needs so many gets for a play whose ends pay these points."""
    points += CHIPPING_OUT * is_last
    return points if points <= need else 0


class CountedEnds:
    """All the lines whose ends show and count the same."""

    def __init__(self, line: CountedLine, variant: Variant) -> None:
        self._line, self._variant = line, variant
        self.fits = line.fitting(DOUBLE_SIX)

    @cached_property
    def moves(self) -> dict[Mask, list[Move]]:
        """For each tile that fits, a move for each different result."""
        line, found = self._line, {}
        for bit in bits_of(self.fits):
            boards = map(line.lay, line.choices(DOUBLE_SIX.tile_of[bit]))
            found[bit] = [move_to(board, self._variant) for board in boards]
        return found

    @cached_property
    def paying(self) -> dict[int, Mask]:
        """The tiles that could score each number of points here, the most points first."""
        tiles: dict[int, Mask] = {}
        for moves in self.moves.values():
            for tile, _, points in moves:
                tiles[points] = tiles.get(points, 0) | tile
        return {points: tiles[points] for points in sorted(tiles, reverse=True) if points}

    def merits(
        self, hand: Mask, need: float, feared: Mask, held: int, their_need: float
    ) -> Iterator[tuple[float, Move]]:
        """Each move of the hand with its merit.

        The next seat holds `held` of the tiles in `feared`, and its side needs `their_need`.
        """
        lacking = 1 - held / max(feared.bit_count(), held)  # The chance, for any one of them.
        for tile in bits_of(hand & self.fits):
            kept = hand ^ tile
            for move in self.moves[tile]:
                _, after, points = move
                merit: float = paid(points, need, not kept)
                if merit == need:
                    merit = WIN
                elif kept:
                    merit += FOLLOW_UP * bool(after.fits & kept)
                    merit -= after._danger(feared, lacking, their_need)
                yield merit, move

    def _danger(self, feared: Mask, lacking: float, need: float) -> float:
        """What the next seat's best reply is expected to cost."""
        danger, no_better = 0.0, 1.0
        for points, tiles in self.paying.items():
            if points <= need and tiles & feared:
                none = lacking ** (tiles & feared).bit_count()
                danger += no_better * (1 - none) * (THREAT if points == need else RISK * points)
                no_better *= none
        return danger


_KNOWN: dict[Hashable, CountedEnds] = {}


def ends_of(line: Board, variant: Variant) -> CountedEnds:
    assert isinstance(line, CountedLine)
    key = variant, frozenset(map(line.kind_of, line.tips))
    return _KNOWN.get(key) or _KNOWN.setdefault(key, CountedEnds(line, variant))


def move_to(line: Board, variant: Variant) -> Move:
    """The move that laid the line's latest tile."""
    points = sum(item.points for item in variant.score_tile(line, 0))
    return DOUBLE_SIX.bit_of[line.laid[-1].tile], ends_of(line, variant), points
