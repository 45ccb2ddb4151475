"""The tile counter: what the viewer's seat could work out for itself, and nothing more."""

from collections.abc import Sequence
from typing import Any

from games.bots.knowledge import Knowledge
from games.engine import View
from games.render.boards import renderer_for


def count_tiles(view: View) -> dict[str, Any]:
    """The unseen tiles, how many of them bear each number, and the numbers that each seat lacks."""
    known, tile_set = Knowledge(view), view.rules.tile_set
    suits = list(enumerate(tile_set.suits))
    lacks = {
        seat: tile_set.numbers_within(known.lacks[seat])
        for seat in view.rules.seats
        if seat != view.seat
    }
    return {
        "unseen": sorted(tile_set.tiles_in(known.unseen), reverse=True),
        "numbers": [(number, (known.unseen & suit).bit_count()) for number, suit in suits],
        "lacks": lacks,
    }


def counter_of(view: View, names: Sequence[str]) -> dict[str, Any]:
    """What the counter's panel shows. `names` go by seat."""
    counted = count_tiles(view)
    lacks = [(names[seat], numbers) for seat, numbers in counted["lacks"].items()]
    return {**counted, "lacks": lacks if renderer_for(view.board).shows_lacks else []}
