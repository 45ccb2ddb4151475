"""The line of dominoes as SVG. A "ghost" is the preview of a tile at a place that it fits."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from games.engine import Play, Tile
from games.engine.boards.line import End, Line, SpinnerLine
from games.render.boards.stage import (
    Box,
    Pose,
    arrangement,
    describe,
    empty_table,
    mark_layer,
    placing,
    render_tiles,
    zoom_controls,
)
from games.render.tiles.sprites import HALF, symbol_of

from .arm import EAST, NORTH, SOUTH, WEST, Arm, Placed
from .layout import TALL, WIDE, Layout, Reach, lay_out

POSES_KEPT = 8192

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
_EMPTY = Box(-23, -13, 23, 13)
_ARRANGEMENTS = {"tall": TALL, "wide": WIDE}


def render_line(line: Line, live: bool) -> str:
    if not live:
        return _arrangements(line, live)
    return f'<div class="stage">{_arrangements(line, live)}</div>{zoom_controls()}'


def full_height(line: Line) -> int:
    """In half-tiles: the height at which an upright phone shows the line at its full size."""
    if not line.laid:
        return 0
    box = frame_of(line, lay_out(line, TALL), TALL)
    return -((box.top - box.bottom) // HALF)


def render_mark(line: Line, play: Play) -> str:
    """SVG for the play's ghost, with a wider tap area in a layer beneath it."""
    layers = ""
    for kind, frame, pose in ghosts_on_line(line, play):
        margin = f'<path d="M0-10V10" {placing(pose)}/>'
        ghost = (
            f'<g class="r{pose.degrees}" {placing(pose)}><use href="#{symbol_of(pose.tile)}"/>'
            '<use href="#domino-base" class="ring"/></g>'
        )
        layers += mark_layer(f"{kind} margin", frame, margin) + mark_layer(kind, frame, ghost)
    return layers


def ghosts_on_line(line: Line, play: Play) -> Iterator[tuple[str, Box, Pose]]:
    """For each arrangement, its name, its frame and the pose of the play's ghost."""
    if not isinstance(play.place, End):
        yield "empty", _EMPTY, _pose(lay_out(line.lay(play), TALL).tiles[0])
        return
    for kind, reach in _ARRANGEMENTS.items():
        layout = lay_out(line, reach)
        frame = frame_of(line, layout, reach)
        yield kind, frame, _ghost(layout.arms[play.place].lay(play.tile)[0], frame)


def frame_of(line: Line, layout: Layout, reach: Reach) -> Box:
    """The box round the tiles and their ghosts.

    A spinner line that fills a phone omits the ghosts.
    """
    taken = [*_halves(layout.tiles), *layout.tips.values()]
    roomy = _around([*taken, *_halves(_next_tiles(line, layout))])
    width, height = (roomy.right - roomy.left) / HALF, (roomy.bottom - roomy.top) / HALF
    is_full = width > reach.fills.real or height > reach.fills.imag
    return _around(taken) if is_full and isinstance(line, SpinnerLine) else roomy


def _next_tiles(line: Line, layout: Layout) -> Iterator[Placed]:
    """The tiles that could come next at each end, as if laid: a plain one and the double."""
    laid = [play.tile for play in line.laid]
    numbers = [number for tile in laid if not tile.is_double for number in tile]
    plain_to_a_number = max([6, *numbers])
    for arm in layout.arms.values():
        plain, double = _samples(arm)
        if numbers.count(arm.number) < plain_to_a_number:
            yield plain
        if double.tile not in laid:
            yield double


@lru_cache(POSES_KEPT)
def _samples(arm: Arm) -> tuple[Placed, Placed]:
    """A plain tile that joins the arm by its lower half, and the arm's double, each as if laid."""
    plain, double = Tile.of((arm.number + 1, arm.number)), Tile.of((arm.number, arm.number))
    return arm.lay(plain)[0], arm.lay(double)[0]


def _halves(tiles: Iterable[Placed]) -> list[complex]:
    return [half for placed in tiles for half in (placed.high, placed.low)]


def _around(points: list[complex]) -> Box:
    xs, ys = [point.real for point in points], [point.imag for point in points]
    left, top, right, bottom = (round(n * HALF) for n in (min(xs), min(ys), max(xs), max(ys)))
    return Box(left - _MARGIN, top - _MARGIN, right + _MARGIN, bottom + _MARGIN)


def _arrangements(line: Line, live: bool) -> str:
    if not line.laid:
        return empty_table("empty" if live else "example", _OUTLINE, _EMPTY)
    label = describe(line.laid)
    reaches = _ARRANGEMENTS if live else {"example": TALL}
    return "".join(_render(kind, line, reach, label, live) for kind, reach in reaches.items())


def _render(kind: str, line: Line, reach: Reach, label: str, live: bool) -> str:
    layout = lay_out(line, reach)
    if live:
        frame = frame_of(line, layout, reach)
    else:
        frame = _around([*_halves(layout.tiles), *layout.tips.values()])
    tiles = render_tiles([_pose(placed) for placed in layout.tiles], live)
    tips = "".join(_tip(end, arm, frame) for end, arm in layout.arms.items())
    return arrangement(kind, frame, label, tiles + tips)


@lru_cache(POSES_KEPT)
def _pose(placed: Placed) -> Pose:
    centre = placed.centre * HALF
    degrees = _DEGREES[placed.high - placed.low]
    return Pose(placed.tile, round(centre.real), round(centre.imag), degrees)


def _ghost(placed: Placed, frame: Box) -> Pose:
    """Where the tile would lie, slid into a frame that has no room for it there."""
    tile, x, y, degrees = _pose(placed)
    across, down = (HALF, HALF // 2) if degrees % 180 else (HALF // 2, HALF)
    x = max(frame.left + across, min(frame.right - across, x))
    y = max(frame.top + down, min(frame.bottom - down, y))
    return Pose(tile, x, y, degrees)


def _tip(end: End, arm: Arm, frame: Box) -> str:
    """The mark at an open end.

    Its `data-next` gives the script the open number, and x, y and degrees for each of `_samples`.
    """
    point = arm.next_step()[0] * HALF
    poses = (f"{n}" for placed in _samples(arm) for n in _ghost(placed, frame)[1:])
    return (
        f'<g class="tip" data-end="{end}" data-next="{arm.number} {" ".join(poses)}" '
        f'transform="translate({round(point.real)} {round(point.imag)})">'
        f'<circle r="8"/><path d="{_END_PATHS[end]}"/></g>'
    )
