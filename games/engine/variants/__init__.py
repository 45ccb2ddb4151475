"""The games that can be played, a file each."""

from typing import Any

from games.engine.options import Option

from .block import Block
from .draw import Draw
from .fives import AllFives
from .triangle_points import TrianglePoints
from .triangles import Triangles
from .variant import MOST_SEATS, Unknown, Variant

__all__ = ["MOST_SEATS", "VARIANTS", "Unknown", "Variant", "every_option", "player_counts"]

VARIANTS: dict[str, Variant] = {
    variant.name: variant
    for variant in (Draw(), Block(), AllFives(), Triangles(), TrianglePoints())
}


def every_option() -> dict[str, Option[Any]]:
    """By name. Where variants differ over an option, this is the first one's."""
    options: dict[str, Option[Any]] = {}
    for variant in VARIANTS.values():
        for option in variant.options:
            options.setdefault(option.name, option)
    return options


def player_counts() -> list[int]:
    """Each number of players that some variant seats."""
    return sorted({players for variant in VARIANTS.values() for players in variant.players})
