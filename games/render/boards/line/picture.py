"""The line of dominoes as SVG. A "ghost" is the preview of a tile at a place that it fits.

The tiles are drawn in one layout, and `data-layouts` lists them all for the script, which knows
the size of the board.
"""

from functools import lru_cache
from typing import NamedTuple

from games.engine import Play
from games.engine.boards.line import CountedLine, End, Line, SpinnerLine
from games.render.boards.stage import (
    POSES_KEPT,
    Box,
    arrangement,
    describe,
    empty_table,
    ghost,
    mark_layer,
    placing,
    render_tiles,
    zoom_controls,
)
from games.render.tiles.sprites import HALF

from .arm import Placed
from .frames import Frame, Opening, frames_of, pose_of, spot_of
from .layout import lay_out


class Room(NamedTuple):
    """The room that a picture is expected to have, in px, where no script can measure it."""

    width: int
    height: int
    tile: int  # The short side of the largest tile that is shown there.


_UNSCRIPTED = {"tall": Room(352, 330, 42), "wide": Room(700, 280, 48)}
_EXAMPLE = Room(300, 260, 26)
_OUTLINE = '<use href="#domino-base" class="outline" transform="rotate(90)"/>'
_EMPTY = Box(-23, -13, 23, 13)

# Up to each number of tiles: how many half-tiles should span a square board. They are what the
# sizes of tile in docs/architecture.md come to.
_SPANS = ((8, 11.2), (16, 13.7), (99, 16.3))
_SPINNER_SPANS = ((4, 12.5), (99, 17.5))


def render_line(line: Line, grows: bool) -> str:
    if not line.laid:
        return f'<div class="stage">{empty_table("empty", _OUTLINE, _EMPTY)}</div>{zoom_controls()}'
    frames = [frame if grows else frame.bare() for frame in frames_of(line)]
    spans = _SPINNER_SPANS if isinstance(line, SpinnerLine) else _SPANS
    span = next(span for most, span in spans if len(line.laid) <= most)
    layouts = ",".join(_listed(frame, frame.roomy_box if grows else frame.box) for frame in frames)
    board = _render("tall", line, _best(frames, _UNSCRIPTED["tall"]))
    return (
        f'<div class="stage" data-span="{span}" data-layouts="[{layouts}]">{board}</div>'
        f"{zoom_controls()}"
    )


def render_wide(line: Line) -> str:
    """A second picture, which takes the first's place on a wide board when there is no script."""
    if not line.laid:
        return ""
    frame = _best(frames_of(line), _UNSCRIPTED["wide"])
    return f'<noscript><div class="stage">{_render("wide", line, frame)}</div></noscript>'


def render_example(line: Line) -> str:
    if not line.laid:
        return empty_table("example", _OUTLINE, _EMPTY)
    frames = [frame.bare() for frame in frames_of(line)]
    return _render("example", line, _best(frames, _EXAMPLE))


def render_mark(line: Line, play: Play) -> str:
    """SVG for the play's ghost, with a wider tap area in a layer beneath it."""
    if not isinstance(play.place, End):
        return _mark("empty", _EMPTY, lay_out(line.lay(play))[0].tiles[0])
    frames, layers = frames_of(line), ""
    for kind, room in _UNSCRIPTED.items():
        frame = _best(frames, room)
        layers += _mark(kind, frame.box, frame.layout.arms[play.place].lay(play.tile)[0])
    return layers


def _mark(kind: str, box: Box, placed: Placed) -> str:
    pose = pose_of(placed)
    margin = f'<path d="M0-10V10" {placing(pose)}/>'
    return mark_layer(f"{kind} margin", box, margin) + mark_layer(kind, box, ghost(pose))


def _best(frames: list[Frame], room: Room) -> Frame:
    """The frame that shows the largest tiles in the room. Of equals, the widest bends least."""

    def scale(frame: Frame) -> float:
        left, top, right, bottom = frame.box
        return min(room.tile / HALF, room.width / (right - left), room.height / (bottom - top))

    return max(reversed(frames), key=scale)


def _render(kind: str, line: Line, frame: Frame) -> str:
    poses = frame.poses
    lead = f'<use href="#domino-base" class="led" {placing(poses[0])}/>'
    tips = "".join(_tip(line, end, opening) for end, opening in frame.openings.items())
    tiles = render_tiles(poses, live=kind != "example")
    return arrangement(kind, frame.box, describe(line.laid), lead + tiles + tips)


def _tip(line: Line, end: End, opening: Opening) -> str:
    """An open end's number. Where the ends are counted, it shows if it counts twice or not at all.

    Ends that would give the same result share a `data-kind`.
    """
    tip, kinds = line.tips[end], [line.kind_of(each) for each in line.tips]
    is_counted = isinstance(line, CountedLine)
    uncounted = " uncounted" * (end in (End.UP, End.DOWN) and not tip.length)
    is_twice = is_counted and tip.double and tip.number and len(line.laid) > 1
    twice = '<text class="twice">×2</text>' if is_twice else ""
    return (
        f'<g class="tip{uncounted}" data-end="{end}" data-kind="{kinds.index(line.kind_of(end))}" '
        f'transform="translate({opening.x} {opening.y})">'
        f'<g><circle r="9.4"/><text>{tip.number}</text>{twice}</g></g>'
    )


def _listed(frame: Frame, roomy: Box) -> str:
    """A layout as a JSON list of numbers, which `layoutsIn` in fitting.js reads."""
    boxes = ",".join(map(str, (*frame.box, *roomy)))
    ends = ",".join(map(_listed_end, frame.openings.values()))
    tiles = ",".join([_listed_tile(high, low) for _, high, low in frame.layout.tiles])
    return f"[[{boxes}],[{ends}],[{tiles}]]"


@lru_cache(POSES_KEPT)
def _listed_end(end: Opening) -> str:
    return ",".join(map(str, (end.x, end.y, *end.plain, *end.double)))


@lru_cache(POSES_KEPT)
def _listed_tile(high: complex, low: complex) -> str:
    return ",".join(map(str, spot_of(high, low)))
