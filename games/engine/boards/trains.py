"""The trains that run out from an engine: one for each seat, and the Mexican train."""

import re
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import ClassVar, NamedTuple, Self

from games.engine.actions import Play
from games.engine.tile_sets import Mask, TileSet
from games.engine.tiles import NUMBER, Tile

from .board import Board

_PLAY = re.compile(rf"({NUMBER}-{NUMBER}) on (mexican|[0-9])")


class OnTrain(NamedTuple):
    """A tile's place in Mexican Train: a seat's train, or the Mexican train if None."""

    owner: int | None

    def write(self, tile: Tile) -> str:
        return f"{tile} on {'mexican' if self.owner is None else self.owner}"


class Train(NamedTuple):
    owner: int | None  # None for the Mexican train.
    end: int  # The open number.
    tiles: tuple[tuple[int, int], ...] = ()  # From the engine out, each with its nearer half first.
    marked: bool = False

    @property
    def place(self) -> OnTrain:
        return OnTrain(self.owner)


@dataclass(frozen=True)
class Trains(Board):
    """The board of Mexican Train: the engine, the trains and their markers."""

    engine: Tile
    trains: tuple[Train, ...]  # Each seat's, in order, and then the Mexican train.
    # For each number, how many of the tiles that show it are not on the table.
    to_come: tuple[int, ...] = field(compare=False)
    # The seats that have not ended their opening turn. One that goes out in it stays here.
    openers: frozenset[int] = frozenset()
    laid: tuple[Play, ...] = ()
    doubles: tuple[OnTrain, ...] = ()  # The trains that end in a double, the earliest first.

    examples: ClassVar[tuple[str, ...]] = ("12-5 on 2", "12-5 on mexican")

    @classmethod
    def starting(cls, tile_set: TileSet, engine: Tile, players: int, chain: bool) -> Self:
        """The empty board. With `chain`, every seat starts with an opening turn."""
        trains = tuple(Train(owner, engine[0]) for owner in (*range(players), None))
        to_come = tuple(len(tile_set.numbers) - (n in engine) for n in tile_set.numbers)
        return cls(engine, trains, to_come, frozenset(range(players) if chain else ()))

    @staticmethod
    def parse_play(text: str) -> Play | None:
        if not (found := _PLAY.fullmatch(text)):
            return None
        return Play(Tile.parse(found[1]), OnTrain(None if found[2] == "mexican" else int(found[2])))

    def train(self, owner: int | None) -> Train:
        return self.trains[-1 if owner is None else owner]

    @property
    def in_opening(self) -> bool:
        """Whether the seat to act is in its opening turn."""
        return bool(self.openers)

    def has_begun_opening(self, seat: int) -> bool:
        """Whether the seat is in its opening turn and has laid a tile in it."""
        return seat in self.openers and bool(self.trains[seat].tiles)

    @cached_property
    def open_doubles(self) -> tuple[Train, ...]:
        """The trains that end in a double which some tile could still cover, the earliest first."""
        ending_so = (self.train(place.owner) for place in self.doubles)
        return tuple([train for train in ending_so if self.to_come[train.end]])

    @property
    def to_cover(self) -> Train | None:
        """The train whose double must be covered before anything else is played."""
        return self.open_doubles[0] if self.open_doubles and not self.openers else None

    def open_to(self, seat: int) -> tuple[Train, ...]:
        """The trains that the seat may play on, if it is to act."""
        if self.openers:
            return (self.trains[seat],)
        if self.open_doubles:
            return self.open_doubles[:1]
        return tuple([each for each in self.trains if each.marked or each.owner in (seat, None)])

    def fits(self, tile: Tile) -> bool:
        return any(train.end in tile for train in self.trains)

    def fitting(self, tile_set: TileSet) -> Mask:
        return fitting_any(tile_set, self.trains)

    def plays(self, tile: Tile) -> list[Play]:
        """A play on every train that the tile fits, including those closed to the seat."""
        return [Play(tile, train.place) for train in self.trains if train.end in tile]

    def lay(self, play: Play) -> Self:
        tile, place = play
        assert isinstance(place, OnTrain)
        owner, end, tiles, marked = self.train(place.owner)
        far = tile.pips - end
        to_come = list(self.to_come)
        for number in {end, far}:
            to_come[number] -= 1
        doubles = tuple([other for other in self.doubles if other != place])
        return type(self)(
            self.engine,
            self._trains_with(Train(owner, far, (*tiles, (end, far)), marked)),
            tuple(to_come),
            self.openers,
            (*self.laid, play),
            (*doubles, place) if tile.is_double else doubles,
        )

    def with_marker(self, seat: int, marked: bool) -> Self:
        train = self.trains[seat]
        if train.marked == marked:
            return self
        return replace(self, trains=self._trains_with(train._replace(marked=marked)))

    def with_opening_ended(self, seat: int) -> Self:
        return replace(self, openers=self.openers - {seat}) if self.openers else self

    def _trains_with(self, changed: Train) -> tuple[Train, ...]:
        return tuple([changed if each.owner == changed.owner else each for each in self.trains])


def fitting_any(tile_set: TileSet, trains: tuple[Train, ...]) -> Mask:
    """Every tile of the set that fits one of these trains."""
    tiles = 0
    for train in trains:
        tiles |= tile_set.suits[train.end]
    return tiles
