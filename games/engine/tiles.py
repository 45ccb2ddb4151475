"""Tiles, and how they are written."""

import re
from collections.abc import Iterable

Numbers = tuple[int, ...]

NUMBER = "(?:[1-9]?[0-9])"  # A regular expression for one of a tile's numbers.

_NUMBERS = re.compile(rf"{NUMBER}(-{NUMBER}){{1,2}}")


class Tile(Numbers):
    """A domino, higher number first, or a triangle, clockwise from its lowest number."""

    __slots__ = ()

    @classmethod
    def of(cls, numbers: Numbers) -> "Tile":
        """The tile that shows these numbers, however it is turned."""
        return cls(max(turns(numbers)) if len(numbers) == 2 else min(turns(numbers)))

    @classmethod
    def parse(cls, text: str) -> "Tile":
        return cls.of(parse_numbers(text))

    @property
    def pips(self) -> int:
        return sum(self)

    @property
    def is_double(self) -> bool:
        """Whether all its numbers are equal: a double, or among triangles a triple."""
        return self[0] == self[-1]

    @property
    def rank(self) -> tuple[bool, int, list[int]]:
        """A sort key under which the opening tile is the greatest."""
        return self.is_double, self.pips, sorted(self, reverse=True)

    def __str__(self) -> str:
        return write_numbers(self)

    def __repr__(self) -> str:
        return f"<{self}>"


Tiles = tuple[Tile, ...]


def turns(numbers: Numbers) -> list[Numbers]:
    """Each distinct rotation of the numbers."""
    return list(dict.fromkeys(numbers[n:] + numbers[:n] for n in range(len(numbers))))


def parse_numbers(text: str) -> Numbers:
    if not _NUMBERS.fullmatch(text := text.strip()):
        raise ValueError("not a tile")
    return tuple(int(number) for number in text.split("-"))


def write_numbers(numbers: Numbers) -> str:
    return "-".join(map(str, numbers))


def parse_tiles(text: str) -> Tiles:
    return tuple(Tile.parse(word) for word in text.split())


def write_tiles(tiles: Iterable[Tile]) -> str:
    return " ".join(map(str, tiles))


def pips(tiles: Iterable[Tile]) -> int:
    return sum(map(sum, tiles))


def opening_tile(hands: Iterable[Tiles]) -> Tile:
    """The highest-ranking tile in any hand, whose holder leads."""
    return max((tile for hand in hands for tile in hand), key=lambda tile: tile.rank)
