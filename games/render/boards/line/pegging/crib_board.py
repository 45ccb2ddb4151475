"""The crib board as SVG: a lane of holes for each side, in fives, and the game hole at its end.

A lane has 60 holes, so a longer game goes round again, as on a real board.
"""

from collections.abc import Sequence
from typing import NamedTuple

from django.utils.safestring import SafeString

from games.engine import View
from games.render.caching import cached
from games.render.jinja import render_jinja

LAP = 60
# In SVG units.
PITCH = 5  # From one hole to the next,
GAP = 3  # and more between fives.
START = 9  # Where a peg waits before its first point.
APART = 11  # From there to the first hole, and from the last to the game hole.
LANES = {2: 13, 3: 10, 4: 9}  # The height of one, by the number of sides.
RIM = 3


class Pegs(NamedTuple):
    """A side's score, and where its back peg stands: the score before its latest play."""

    side: int
    front: int
    back: int


class Lane(NamedTuple):
    side: int
    y: float
    last_hole: int
    front: int
    back: int | None
    lapped: bool


def pegs_of(view: View, first: int) -> tuple[Pegs, ...]:
    """Each side's pegs, in the order of play from seat `first`."""
    rules, latest = view.rules, {}
    for event in view.events:
        if points := sum(item.points for item in event.scored):
            latest[rules.side_number(event.seat)] = points
    sides = ((first + step) % len(rules.sides) for step in range(len(rules.sides)))
    return tuple(Pegs(s, view.scores[s], view.scores[s] - latest.get(s, 0)) for s in sides)


@cached()
def render_crib_board(pegs: Sequence[Pegs], target: int | None) -> SafeString:
    height = LANES[len(pegs)]
    game_hole = _hole(min(LAP, target - 1) if target else LAP) + APART
    facts = {
        "lanes": [
            _lane(each, target, RIM + height * (number + 0.5), game_hole)
            for number, each in enumerate(pegs)
        ],
        "lane_height": height,
        "start": START,
        "first_hole": _hole(1),
        "spacing": " ".join([f"0 {PITCH}"] * 4 + [f"0 {PITCH + GAP}"]),
        "game_hole": game_hole if target else None,
        "width": game_hole + START,
        "height": height * len(pegs) + 2 * RIM,
    }
    return render_jinja("boards/line/pegging/crib_board.jinja", facts)


def _hole(number: int) -> int:
    """How far along the lane a hole is, counting from 1."""
    return START + APART + (number - 1) * PITCH + (number - 1) // 5 * GAP


def _lane(pegs: Pegs, target: int | None, y: float, game_hole: int) -> Lane:
    side, front, back = pegs
    has_won = front == target
    before = max(front - has_won - 1, 0) // LAP * LAP  # The points of its earlier laps.
    holes = min(LAP, target - 1 - before) if target else LAP
    return Lane(
        side,
        y,
        last_hole=_hole(holes),
        front=game_hole if has_won else _hole(front - before) if front else START,
        back=_hole(back - before) if before < back < front else None,
        lapped=before > 0,
    )
