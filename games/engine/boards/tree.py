"""The board of Chickenfoot: a tree that grows from the opening double, and forks at each double."""

import re
from dataclasses import dataclass, field
from functools import cached_property
from typing import ClassVar, NamedTuple, Self

from games.engine.actions import Play
from games.engine.tile_sets import Mask, TileSet
from games.engine.tiles import NUMBER, Tile

from .board import Board

OPENING_TOES, TOES = 4, 3  # How many tiles the opening double takes, and each later one.

_PLAY = re.compile(rf"({NUMBER}-{NUMBER}) on ({NUMBER}-{NUMBER})")


class OnTile(NamedTuple):
    """A tile's place in a tree: the tile that it joins."""

    joined: Tile

    def write(self, tile: Tile) -> str:
        return f"{tile} on {self.joined}"


class Tip(NamedTuple):
    """The end of a branch: its last tile, and the number that is free."""

    tile: Tile
    number: int


class Foot(NamedTuple):
    """A double that is still short of toes."""

    double: Tile
    missing: int

    @property
    def number(self) -> int:
        return self.double[0]


@dataclass(frozen=True)
class Tree(Board):
    """The opening double, the tiles that branch from it, and any foot that must be finished."""

    root: Tile
    foot: Foot | None
    # For each number, how many of the tiles that show it are not on the table.
    to_come: tuple[int, ...] = field(compare=False)
    tips: tuple[Tip, ...] = ()  # The oldest first.
    laid: tuple[Play, ...] = ()

    examples: ClassVar[tuple[str, ...]] = ("9-5 on 9-9",)

    @classmethod
    def starting(cls, tile_set: TileSet, root: Tile) -> Self:
        to_come = tuple(len(tile_set.numbers) - (n in root) for n in tile_set.numbers)
        return cls(root, Foot(root, OPENING_TOES), to_come)

    @staticmethod
    def parse_play(text: str) -> Play | None:
        if not (found := _PLAY.fullmatch(text)):
            return None
        return Play(Tile.parse(found[1]), OnTile(Tile.parse(found[2])))

    @cached_property
    def open_tips(self) -> tuple[Tip, ...]:
        """Where a tile may go now: an unfinished foot, or each tip that some tile could follow."""
        if self.foot:
            return (Tip(self.foot.double, self.foot.number),)
        return tuple([tip for tip in self.tips if self.to_come[tip.number]])

    @cached_property
    def oldest_tips(self) -> dict[int, Tip]:
        """For each open number, the tip that has shown it longest."""
        return {tip.number: tip for tip in reversed(self.open_tips)}

    @property
    def ends(self) -> tuple[int, ...]:
        return tuple([tip.number for tip in self.open_tips])

    def fits(self, tile: Tile) -> bool:
        return tile[0] in self.oldest_tips or tile[1] in self.oldest_tips

    def fitting(self, tile_set: TileSet) -> Mask:
        tiles = 0
        for number in self.oldest_tips:
            tiles |= tile_set.suits[number]
        return tiles

    def plays(self, tile: Tile) -> list[Play]:
        return [Play(tile, OnTile(tip.tile)) for tip in self.open_tips if tip.number in tile]

    def choices(self, tile: Tile) -> list[Play]:
        tips = (self.oldest_tips.get(number) for number in dict.fromkeys(tile))
        return [Play(tile, OnTile(tip.tile)) for tip in tips if tip]

    def choice_for(self, play: Play) -> Play:
        return Play(play.tile, OnTile(self.oldest_tips[number_joined(play)].tile))

    def lay(self, play: Play) -> Self:
        tile, joined, near = play.tile, joined_by(play), number_joined(play)
        far = tile.pips - near
        to_come = tuple([left - (n in tile) for n, left in enumerate(self.to_come)])
        tips = tuple([tip for tip in self.tips if tip.tile != joined])
        if tile.is_double:
            foot: Foot | None = Foot(tile, TOES)
        else:
            foot = self.foot and Foot(self.foot.double, self.foot.missing - 1)
            tips = (*tips, Tip(tile, far))
        if foot and not (foot.missing and to_come[foot.number]):
            foot = None
        return type(self)(self.root, foot, to_come, tips, (*self.laid, play))


def joined_by(play: Play) -> Tile:
    """The tile that the play's tile is laid against."""
    assert isinstance(play.place, OnTile)
    return play.place.joined


def number_joined(play: Play) -> int:
    """The number that the play's tile is laid against. Two tiles share no more than one."""
    high, low = play.tile
    return high if high in joined_by(play) else low
