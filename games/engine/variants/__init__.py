"""The games that can be played, a file each."""

from typing import Any

from games.engine.options import Option

from .block import Block
from .chickenfoot import Chickenfoot
from .draw import Draw
from .fives import AllFives
from .fives_threes import FivesAndThrees
from .train import MexicanTrain
from .triangle_points import TrianglePoints
from .triangles import Triangles
from .variant import MOST_SEATS, Unknown, Variant

VARIANTS: dict[str, Variant] = {
    variant.name: variant
    for variant in (
        Draw(),
        Block(),
        AllFives(),
        FivesAndThrees(),
        Triangles(),
        TrianglePoints(),
        MexicanTrain(),
        Chickenfoot(),
    )
}


def every_option(preferred: Variant | None = None) -> dict[str, Option[Any]]:
    """Every variant's options, by name. On a clash the preferred variant's wins, or the first."""
    options: dict[str, Option[Any]] = {}
    for variant in VARIANTS.values():
        for option in variant.options:
            options.setdefault(option.name, option)
    return options | {option.name: option for option in (preferred.options if preferred else ())}


def player_counts() -> list[int]:
    """Each number of players that some variant seats."""
    return sorted({players for variant in VARIANTS.values() for players in variant.players})
