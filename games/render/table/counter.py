"""The tile counter: what the viewer's seat could work out for itself, and nothing more."""

from typing import Any

from games.bots.knowledge import Knowledge
from games.engine import View


def count_tiles(view: View) -> dict[str, Any]:
    """The unseen tiles, how many of them bear each number, and the numbers that each seat lacks."""
    known, tile_set = Knowledge(view), view.rules.tile_set
    suits = list(enumerate(tile_set.suits))
    lacks = {
        seat: [number for number, suit in suits if not suit & ~known.lacks[seat]]
        for seat in view.rules.seats
        if seat != view.seat
    }
    return {
        "unseen": sorted(tile_set.tiles_in(known.unseen), reverse=True),
        "numbers": [(number, (known.unseen & suit).bit_count()) for number, suit in suits],
        "lacks": lacks,
    }
