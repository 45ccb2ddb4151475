from typing import NamedTuple

from .hand import HandStyle
from .lobby.options import RefusedOptions


class Viewer(NamedTuple):
    """What rendering a table needs to know about the browser that it is for."""

    origin: str  # The site's address, for invitations.
    hand: HandStyle
    coached: bool  # Whether they asked for a hint on every turn.
    counts_tiles: bool = False
    time_zone: str = "UTC"
    name: str = ""  # To offer when they are asked for one.
    refused_options: RefusedOptions | None = None
