"""What a pad, its seats and its sides are called."""

from collections.abc import Sequence
from typing import NamedTuple

from django.utils.safestring import SafeString

from games.engine import Rules
from games.models import Pad
from games.pads.facts import PadFacts
from games.render.lists import listed
from games.render.words import seat_name, side_name


class PadSeat(NamedTuple):
    index: int  # type: ignore[assignment]
    name: str


def seats_of(names: Sequence[str]) -> list[PadSeat]:
    return [PadSeat(*each) for each in enumerate(names)]


def named_sides(rules: Rules, names: Sequence[str]) -> list[list[PadSeat]]:
    """The seats that name each side. A pair with one name, such as "Us", goes by that alone."""
    seats = seats_of(names)
    sides = [[seats[index] for index in side] for side in rules.sides]
    return [[seat for seat in side if seat.name] or side for side in sides]


def side_names(pad: PadFacts) -> list[str]:
    """Each side's name as plain text."""
    return [listed(list(map(seat_name, side))) for side in named_sides(pad.rules, pad.names)]


def all_sides(pad: Pad) -> SafeString:
    """Every side's name on one line, for a list of pads."""
    return SafeString(" · ".join(map(side_name, named_sides(pad.rules, pad.seat_names))))


def side_markup(pad: PadFacts) -> list[SafeString]:
    """Each side's name as HTML."""
    return [side_name(side) for side in named_sides(pad.rules, pad.names)]
