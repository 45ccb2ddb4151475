"""Helpers for boards that are one zoomable SVG: laid tiles, their frame, and the controls."""

from collections.abc import Sequence
from functools import lru_cache
from html import escape
from typing import NamedTuple

from django.utils.translation import gettext, ngettext

from games.engine import Play, Tile
from games.render.caching import cached
from games.render.tiles import tile_name
from games.render.tiles.sprites import HALF, shape_of, symbol_of

POSES_KEPT = 8192


class Pose(NamedTuple):
    """A tile's centre in SVG units, and how far it is turned clockwise from upright."""

    tile: Tile
    x: int
    y: int
    degrees: int


class Box(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int

    def frame(self) -> str:
        """Attributes that fit an SVG to the box. Its size is in em, so CSS can cap a tile's."""
        width, height = self.right - self.left, self.bottom - self.top
        return (
            f'viewBox="{self.left} {self.top} {width} {height}" '
            f'width="{width / HALF:g}em" height="{height / HALF:g}em"'
        )


def render_tiles(poses: Sequence[Pose], live: bool) -> str:
    """The tiles in the order laid, with a ring around the last."""
    *earlier, last = poses
    ring = f'<use href="#{shape_of(last.tile)}-base" class="ring" {placing(last)}/>'
    tiles = "".join(_tile(pose, live) for pose in earlier)
    return f'{tiles}<g class="last">{_tile(last, live)}{ring}</g>'


def arrangement(kind: str, box: Box, label: str, content: str) -> str:
    return (
        f'<svg class="board {kind}" {box.frame()} role="img" aria-label="{label}">'
        f"<g>{content}</g></svg>"
    )


def describe(laid: Sequence[Play]) -> str:
    label = ngettext(
        "%(count)d tile on the table: %(tile)s",
        "%(count)d tiles on the table, the last %(tile)s",
        len(laid),
    )
    return escape(label % {"count": len(laid), "tile": tile_name(laid[-1].tile)})


def empty_table(kind: str, outline: str, box: Box) -> str:
    """An empty board, which shows the outline of the first tile."""
    return arrangement(kind, box, escape(gettext("No tiles on the table yet")), outline)


@cached()
def zoom_controls(first: str = "") -> str:
    labels = {"out": gettext("Zoom out"), "in": gettext("Zoom in"), "fit": gettext("Show all")}
    buttons = "".join(
        f'<button type="button" data-zoom="{zoom}" aria-label="{escape(label)}"></button>'
        for zoom, label in labels.items()
    )
    return f'<div class="board-controls" data-repeatable="">{first}{buttons}</div>'


@lru_cache(POSES_KEPT)
def _tile(pose: Pose, live: bool) -> str:
    turned = f' class="r{pose.degrees}"' if pose.degrees else ""
    marked = f' data-tile="{pose.tile}"' if live else ""
    return f'<use href="#{symbol_of(pose.tile)}"{turned}{marked} {placing(pose)}/>'


def placing(pose: Pose) -> str:
    turn = f"rotate({pose.degrees})" if pose.degrees else ""
    return f'transform="translate({pose.x} {pose.y}){turn}"'


def ghost(pose: Pose) -> str:
    """The preview of a domino at a place that it fits."""
    return (
        f'<g class="r{pose.degrees}" {placing(pose)}><use href="#{symbol_of(pose.tile)}"/>'
        '<use href="#domino-base" class="ring"/></g>'
    )


def mark_layer(kind: str, frame: Box, content: str) -> str:
    """An SVG overlay with the board's own frame, so that it lines up at any size."""
    return f'<svg class="{kind}" {frame.frame()} aria-hidden="true">{content}</svg>'
