"""The line of dominoes: plain, with its ends counted, and with a spinner too."""

import re
from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import ClassVar, NamedTuple, Self

from games.engine.actions import Play
from games.engine.tile_sets import Mask, TileSet
from games.engine.tiles import NUMBER, Tile

from .board import Board

_PLAY = re.compile(rf"({NUMBER}-{NUMBER})(?: (left|right|up|down))?")


class End(StrEnum):
    """The name of an end of the line. Only a spinner opens UP and DOWN."""

    LEFT = "left"
    RIGHT = "right"
    UP = "up"
    DOWN = "down"

    def write(self, tile: Tile) -> str:
        return f"{tile} {self}"


class Tip(NamedTuple):
    """The open end of one arm of the line."""

    number: int
    length: int = 0  # Tiles laid on this arm, the first tile of the round not among them.
    double: bool = False


@dataclass(frozen=True)
class Line(Board):
    """The board of Draw and Block: one line of tiles with two open ends."""

    laid: tuple[Play, ...] = ()
    tips: Mapping[End, Tip] = field(default_factory=dict, compare=False)

    examples: ClassVar[tuple[str, ...]] = ("6-5", "6-5 left")

    @staticmethod
    def parse_play(text: str) -> Play | None:
        found = _PLAY.fullmatch(text)
        return Play(Tile.parse(found[1]), End(found[2]) if found[2] else None) if found else None

    @property
    def ends(self) -> list[int]:
        return [tip.number for tip in self.tips.values()]

    def fits(self, tile: Tile) -> bool:
        return not self.laid or any(tip.number in tile for tip in self.tips.values())

    def fitting(self, tile_set: TileSet) -> Mask:
        tiles = 0 if self.laid else tile_set.whole
        for tip in self.tips.values():
            tiles |= tile_set.suits[tip.number]
        return tiles

    def plays(self, tile: Tile) -> list[Play]:
        if not self.laid:
            return [Play(tile)]
        return [Play(tile, end) for end, tip in self.tips.items() if tip.number in tile]

    def choices(self, tile: Tile) -> list[Play]:
        """One play for each different result. Of equivalent ends, the shorter arm's is used."""
        if not self.laid:
            return self.plays(tile)
        results: dict[Hashable, End] = {}
        for end, tip in sorted(self.tips.items(), key=lambda item: item[1].length):
            if tip.number in tile:
                results.setdefault(self.kind_of(end), end)
        return [Play(tile, end) for end in self.tips if end in results.values()]

    def choice_for(self, play: Play) -> Play:
        if not isinstance(play.place, End):
            return play
        kind = self.kind_of(play.place)
        alike = (end for end in self.tips if self.kind_of(end) == kind)
        return Play(play.tile, min(alike, key=lambda end: self.tips[end].length))

    def kind_of(self, end: End) -> Hashable:
        """A key that is equal for two ends exactly when playing on either gives the same game."""
        return self.tips[end].number

    def lay(self, play: Play) -> Self:
        return type(self)((*self.laid, play), self._tips_after(play))

    def _tips_after(self, play: Play) -> dict[End, Tip]:
        tile, end = play
        if not isinstance(end, End):
            high, low = tile
            return {End.LEFT: Tip(high, 0, high == low), End.RIGHT: Tip(low, 0, high == low)}
        tip = self.tips[end]
        return {**self.tips, end: Tip(tile.pips - tip.number, tip.length + 1, tile.is_double)}


@dataclass(frozen=True)
class CountedLine(Line):
    """A line whose ends are added up. A double at an end counts both its halves."""

    @property
    def count(self) -> tuple[int, ...]:
        if len(self.laid) == 1:
            return tuple(self.laid[0].tile)
        return tuple(self._worth(end) for end in self.tips if self._is_counted(end))

    def kind_of(self, end: End) -> Hashable:
        return self.tips[end].number, self._worth(end)

    def _is_counted(self, end: End) -> bool:
        return end in (End.LEFT, End.RIGHT) or self.tips[end].length > 0

    def _worth(self, end: End) -> int:
        tip = self.tips[end]
        return tip.number * (2 if tip.double else 1) if self._is_counted(end) else 0


@dataclass(frozen=True)
class SpinnerLine(CountedLine):
    """A line whose first double opens two more arms once both its sides are covered."""

    @property
    def spinner(self) -> Play | None:
        return next((play for play in self.laid if play.tile.is_double), None)

    def kind_of(self, end: End) -> Hashable:
        return self.tips[end].number, self._worth(end), self._is_bare_spinner(end)

    def _is_bare_spinner(self, end: End) -> bool:
        """Whether this end is a side of the spinner that nothing covers yet."""
        tip, spinner = self.tips[end], self.spinner
        return spinner is not None and tip.double and tip.number == spinner.tile[0]

    def _tips_after(self, play: Play) -> dict[End, Tip]:
        tips = super()._tips_after(play)
        spinner = self.spinner
        if spinner and End.UP not in tips:
            number = spinner.tile[0]
            if not any(tip.double and tip.number == number for tip in tips.values()):
                tips[End.UP] = tips[End.DOWN] = Tip(number)
        return tips
