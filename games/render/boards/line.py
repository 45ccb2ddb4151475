"""The line of dominoes as SVG."""

from games.engine import End, Line, SpinnerLine

from .arm import EAST, NORTH, SOUTH, WEST, Placed
from .layout import TALL, WIDE, Layout, lay_out
from .sprites import HALF
from .stage import Box, Pose, arrangement, describe, draw_tiles, empty_table, zoom_controls

END_SHAPES = {End.LEFT: "▲", End.RIGHT: "■", End.UP: "●", End.DOWN: "◆"}

# The same shapes as paths, since fonts disagree about the size and baseline of those characters.
_END_PATHS = {
    End.LEFT: "M0-5 4.8 3.3H-4.8Z",
    End.RIGHT: "M-3.7-3.7h7.4v7.4h-7.4Z",
    End.UP: "M-4.3 0a4.3 4.3 0 1 0 8.6 0a4.3 4.3 0 1 0-8.6 0",
    End.DOWN: "M0-5.2 5.2 0 0 5.2-5.2 0Z",
}
_DEGREES = {NORTH: 0, EAST: 90, SOUTH: 180, WEST: 270}  # By where the higher half lies.
_MARGIN = HALF // 2 + 3  # From the centre of a half to the frame, with room for ring and shadow.
_OUTLINE = '<use href="#domino-base" class="outline" transform="rotate(90)"/>'


def draw_line(line: Line, live: bool) -> str:
    if not live:
        return _arrangements(line, live)
    controls = zoom_controls() if isinstance(line, SpinnerLine) else ""
    return f'<div class="stage">{_arrangements(line, live)}</div>{controls}'


def box_of(layout: Layout) -> Box:
    halves = [half for placed in layout.tiles for half in (placed.high, placed.low)]
    points = [*halves, *layout.tips.values()]
    xs, ys = [point.real for point in points], [point.imag for point in points]
    left, top, right, bottom = (round(n * HALF) for n in (min(xs), min(ys), max(xs), max(ys)))
    return Box(left - _MARGIN, top - _MARGIN, right + _MARGIN, bottom + _MARGIN)


def _arrangements(line: Line, live: bool) -> str:
    if not line.laid:
        return empty_table("empty" if live else "example", _OUTLINE, Box(-23, -13, 23, 13))
    label = describe(line.laid)
    reaches = {"tall": TALL, "wide": WIDE} if live else {"example": TALL}
    return "".join(_draw(kind, lay_out(line, at), label, live) for kind, at in reaches.items())


def _draw(kind: str, layout: Layout, label: str, live: bool) -> str:
    tiles = draw_tiles([_pose(placed) for placed in layout.tiles], live)
    tips = "".join(_tip(end, point) for end, point in layout.tips.items())
    return arrangement(kind, box_of(layout), label, tiles + tips)


def _pose(placed: Placed) -> Pose:
    centre = placed.centre * HALF
    degrees = _DEGREES[placed.high - placed.low]
    return Pose(placed.tile, round(centre.real), round(centre.imag), degrees)


def _tip(end: End, point: complex) -> str:
    x, y = round(point.real * HALF), round(point.imag * HALF)
    return (
        f'<g class="tip" data-end="{end}" transform="translate({x} {y})">'
        f'<circle r="8"/><path d="{_END_PATHS[end]}"/></g>'
    )
